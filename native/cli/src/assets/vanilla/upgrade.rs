//! Brings old and incomplete states up to date, as far as drawing needs.

use zarith_formats::BlockState;

use super::{is, number};

const RENAMED: [(&str, &str); 5] = [
    ("minecraft:grass", "minecraft:short_grass"),
    ("minecraft:grass_path", "minecraft:dirt_path"),
    ("minecraft:chain", "minecraft:iron_chain"),
    ("minecraft:sign", "minecraft:oak_sign"),
    ("minecraft:wall_sign", "minecraft:oak_wall_sign"),
];

/// A block is renamed only if the packs know it by its new name alone.
pub(in crate::assets) fn upgrade(state: &mut BlockState, is_known: impl Fn(&str) -> bool) {
    let renamed = RENAMED.into_iter().find(|(old, _)| *old == state.name);
    if let Some((_, new)) = renamed.filter(|(old, new)| !is_known(old) && is_known(new)) {
        state.name = new.to_owned();
    }
    let filled = "minecraft:water_cauldron";
    if state.name == "minecraft:cauldron" && number(state, "level") > 0 && is_known(filled) {
        state.name = filled.to_owned();
    }
    if state.name.starts_with("minecraft:") && is(state, "*_wall") {
        for side in ["north", "south", "west", "east"] {
            match state.properties.get_mut(side) {
                Some(height) if height == "true" => *height = "low".into(),
                Some(height) if height == "false" => *height = "none".into(),
                _ => {}
            }
        }
    }
}

/// The default values that a blockstate file would lead one to guess wrongly.
pub(in crate::assets) fn add_unusual_defaults(state: &mut BlockState) {
    for (names, property, value) in [
        ("redstone_torch redstone_wall_torch campfire soul_campfire", "lit", "true"),
        ("*_wall", "up", "true"),
        ("bamboo", "leaves", "none"),
        ("bell", "attachment", "floor"),
        ("composter", "level", "0"),
        ("pale_moss_carpet", "bottom", "true"),
        ("pink_petals wildflowers", "flower_amount", "1"),
        ("sea_pickle", "waterlogged", "true"),
    ] {
        if is(state, names) {
            state.properties.entry(property.to_owned()).or_insert_with(|| value.to_owned());
        }
    }
}
