//! The game's block colours, in a plains biome.

use zarith_core::block::FLUID_TINT;
use zarith_formats::BlockState;

use super::{is, number};

const WHITE: u32 = 0xFFFFFF;
const GRASS: u32 = 0x91BD59;
const WATER: u32 = 0x3F76E4;

/// The first match counts.
const COLOURS: [(&str, u32); 9] = [
    ("grass_block *grass *fern bush sugar_cane pink_petals wildflowers", GRASS),
    ("spruce_leaves", 0x619961),
    ("birch_leaves", 0x80A755),
    ("cherry_leaves pale_oak_leaves *azalea_leaves", WHITE),
    ("*_leaves vine", 0x77AB2F),
    ("leaf_litter", 0xA37546),
    ("lily_pad", 0x208030),
    ("water_cauldron", WATER),
    ("attached_melon_stem attached_pumpkin_stem", 0xE0C71C),
];

pub(in crate::assets) fn tint(state: &BlockState, index: u8) -> u32 {
    let rgb = |[red, green, blue]: [u8; 3]| u32::from_be_bytes([0, red, green, blue]);
    if index == FLUID_TINT {
        WATER
    } else if index == 0 && is(state, "pink_petals wildflowers") {
        WHITE
    } else if is(state, "melon_stem pumpkin_stem") {
        let age = number(state, "age").min(7);
        rgb([age * 32, 255 - age * 8, age * 4])
    } else if is(state, "redstone_wire") {
        let power = f32::from(number(state, "power")) / 15.0;
        let red = if power > 0.0 { 0.4 + 0.6 * power } else { 0.3 };
        rgb([red, 0.7 * power * power - 0.5, 0.0].map(|share| (share * 255.0) as u8))
    } else {
        COLOURS.into_iter().find(|(names, _)| is(state, names)).map_or(WHITE, |(_, colour)| colour)
    }
}
