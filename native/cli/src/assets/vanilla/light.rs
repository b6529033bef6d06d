//! The light of the game's blocks, for packs whose facts file does not give it.

use zarith_formats::BlockState;

use super::{is, number, property};

const LEVELS: [(&str, u8); 10] = [
    ("lava lava_cauldron fire campfire glowstone shroomlight *_froglight beacon conduit", 15),
    ("lantern sea_lantern jack_o_lantern *copper_lantern redstone_lamp", 15),
    ("torch wall_torch copper_torch copper_wall_torch end_rod", 14),
    ("furnace blast_furnace smoker", 13),
    ("nether_portal", 11),
    ("soul_torch soul_wall_torch soul_lantern soul_fire soul_campfire crying_obsidian", 10),
    ("redstone_torch redstone_wall_torch enchanting_table ender_chest glow_lichen", 7),
    ("*oxidized_copper_bulb", 4),
    ("*weathered_copper_bulb", 8),
    ("*exposed_copper_bulb", 12),
];

pub(in crate::assets) fn light(state: &BlockState) -> u8 {
    match property(state, "lit") {
        "false" => 0,
        "true" if is(state, "*candle") => 3 * number(state, "candles"),
        "true" if is(state, "*candle_cake") => 3,
        "true" if is(state, "*redstone_ore") => 9,
        "true" if is(state, "copper_bulb waxed_copper_bulb") => 15,
        _ if is(state, "magma_block") => 3,
        _ if is(state, "light") => number(state, "level"),
        _ if is(state, "sea_pickle") && property(state, "waterlogged") == "true" => {
            3 + 3 * number(state, "pickles")
        }
        _ => LEVELS.into_iter().find(|(names, _)| is(state, names)).map_or(0, |(_, level)| level),
    }
}
