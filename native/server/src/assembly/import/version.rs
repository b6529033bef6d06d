//! Which game's names a file is written in.

use zarith_formats::{BlockState, Format, Structure};

use super::has;

/// What the game takes a structure block's file without a stamp for.
const UNSTAMPED: i32 = 500;
const V1_12_2: i32 = 1343;
/// The first release with today's kind of names.
const V1_13: i32 = 1519;
const V1_13_2: i32 = 1631;
const V1_14: i32 = 1952;
const V1_16: i32 = 2566;
const V1_18: i32 = 2860;
const V1_20: i32 = 3463;
const V1_20_5: i32 = 3837;

/// The data version to upgrade from. Converters stamp files with 1.12's, in formats that came
/// later. The fixers would then take a stone slab for a smooth one, and take every wall apart.
pub(super) fn of(structure: &Structure) -> i32 {
    let format_began = match structure.format {
        Format::Litematic(..=4) => return structure.data_version.unwrap_or(V1_12_2),
        Format::Sponge(1) | Format::Litematic(5) => V1_13_2,
        Format::Sponge(2) => V1_14,
        Format::Litematic(6) => V1_18,
        Format::Sponge(_) => V1_20,
        Format::Litematic(_) => V1_20_5,
        _ => return structure.data_version.unwrap_or(UNSTAMPED),
    };
    let names_began = if structure.palette.iter().any(is_newer_wall) { V1_16 } else { V1_13 };
    structure.data_version.filter(|&stamp| stamp >= V1_13).unwrap_or(format_began.max(names_began))
}

fn is_newer_wall(state: &BlockState) -> bool {
    state.name.ends_with("_wall") && ["none", "low", "tall"].iter().any(|it| has(state, "east", it))
}
