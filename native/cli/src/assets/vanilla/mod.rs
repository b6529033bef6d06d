//! What the game decides in code, told here by a block's name.
//!
//! Namespaces are ignored, so a modded `_leaves` or `_pane` behaves like the game's own.

mod light;
mod tint;
mod upgrade;

pub(super) use light::light;
pub(super) use tint::tint;
pub(super) use upgrade::{add_unusual_defaults, upgrade};
use zarith_core::Direction;
use zarith_core::block::{BlockFlags, Fluid, Shape};
use zarith_formats::BlockState;

use super::model::Side;

/// The block's name without its namespace.
pub(super) fn name(state: &BlockState) -> &str {
    state.name.split_once(':').map_or(&state.name, |(_, name)| name)
}

/// A property's value, which is empty if the state lacks it.
pub(super) fn property<'a>(state: &'a BlockState, property: &str) -> &'a str {
    state.properties.get(property).map_or("", String::as_str)
}

/// A numbered property's value, up to 15, which is 0 if the state lacks it.
pub(super) fn number(state: &BlockState, key: &str) -> u8 {
    property(state, key).parse().unwrap_or(0).min(15)
}

/// Whether the name is one of the space-separated `patterns`. A leading `*` matches any start.
fn is(state: &BlockState, patterns: &str) -> bool {
    let name = name(state);
    patterns.split(' ').any(|pattern| match pattern.strip_prefix('*') {
        Some(ending) => name.ends_with(ending),
        None => name == pattern,
    })
}

/// Fluids and invisible blocks, which need no file in any pack.
pub(super) fn has_no_quads(state: &BlockState) -> bool {
    let names = "water lava bubble_column barrier light structure_void moving_piston";
    state.is_air() || (state.name.starts_with("minecraft:") && is(state, names))
}

pub(super) fn has_special_renderer(state: &BlockState) -> bool {
    is(state, "*chest *_bed *_sign *_banner *_head *_skull *shulker_box *golem_statue")
        || is(state, "conduit decorated_pot end_portal end_gateway")
}

pub(super) fn fluid_level(state: &BlockState) -> u8 {
    if is(state, "water lava") {
        number(state, "level").min(zarith_core::block::BlockFacts::FALLING)
    } else {
        0
    }
}

pub(super) fn fluid(state: &BlockState) -> Fluid {
    let always_wet = "water bubble_column kelp kelp_plant seagrass tall_seagrass";
    if is(state, "lava") {
        Fluid::LAVA
    } else if property(state, "waterlogged") == "true" || is(state, always_wet) {
        Fluid::WATER
    } else {
        Fluid::NONE
    }
}

pub(super) fn is_leaves(state: &BlockState) -> bool {
    is(state, "*_leaves")
}

/// Blocks that hide no other kind, even if a pack paints them opaque.
pub(super) fn is_see_through(state: &BlockState) -> bool {
    is_leaves(state) || skipping(state).is_some()
}

/// Which neighbours make a block drop a face.
enum Skipping {
    SameBlock,
    SameBlockVertically,
    JoinedPane,
    JoinedBars,
}

fn skipping(state: &BlockState) -> Option<Skipping> {
    let same_block = "*glass ice frosted_ice slime_block honey_block powder_snow *copper_grate";
    [
        (same_block, Skipping::SameBlock),
        ("mangrove_roots", Skipping::SameBlockVertically),
        ("*_pane", Skipping::JoinedPane),
        ("*_bars", Skipping::JoinedBars),
    ]
    .into_iter()
    .find_map(|(names, skipping)| is(state, names).then_some(skipping))
}

/// The game's `skipRendering` with leaves drawn cut out. The mesher joins fluids by itself.
pub(super) fn skips_face(state: &BlockState, neighbour: &BlockState, side: Direction) -> bool {
    let (same, vertical) = (state.name == neighbour.name, side.axis() == 1);
    let reaches = |state, side| property(state, Side(side).name()) == "true";
    let joined = || reaches(state, side) && reaches(neighbour, side.opposite());
    match skipping(state) {
        None => false,
        Some(Skipping::SameBlock) => same,
        Some(Skipping::SameBlockVertically) => same && vertical,
        Some(Skipping::JoinedPane) => same && (vertical || joined()),
        Some(Skipping::JoinedBars) => (same && vertical) || (is(neighbour, "*_bars") && joined()),
    }
}

pub(super) fn flags(state: &BlockState, collision: &Shape) -> BlockFlags {
    let darkens = (collision.is_full() && !is(state, "*glass *copper_grate barrier"))
        || is(state, "mud soul_sand")
        || (is(state, "snow") && number(state, "layers") == 8);
    let replaceable = "water lava bubble_column *fire light structure_void *short_grass *tall_grass \
                       *dry_grass fern large_fern dead_bush bush *seagrass vine glow_lichen leaf_litter";
    [
        (BlockFlags::SOFT, is_leaves(state)),
        (BlockFlags::DARKENS, darkens),
        (BlockFlags::EMISSIVE, is(state, "magma_block")),
        (BlockFlags::SKIPS_FACES, skipping(state).is_some()),
        (BlockFlags::CLIMBABLE, is(state, "ladder vine scaffolding *_vines *_vines_plant")),
        (BlockFlags::BURNS_FOREVER, is(state, "netherrack magma_block")),
        (BlockFlags::REPLACEABLE, collision.is_empty() && is(state, replaceable)),
    ]
    .into_iter()
    .filter_map(|(flag, holds)| holds.then_some(flag))
    .collect()
}

/// The odds of catching fire and of burning away, for the commonest fuels.
pub(super) fn fire_odds(state: &BlockState) -> (u8, u8) {
    let starts = |starts: &[&str]| starts.iter().any(|start| name(state).starts_with(start));
    let is_wood = starts(&["oak_", "spruce_", "birch_", "jungle_", "acacia_", "dark_oak_"])
        || starts(&["mangrove_", "cherry_", "pale_oak_", "bamboo_"]);
    if fluid(state) != Fluid::NONE {
        (0, 0)
    } else if is(state, "*_leaves *_wool") {
        (30, 60)
    } else if is(state, "tnt") {
        (15, 100)
    } else if is(state, "*_log *_wood") {
        (5, 5)
    } else if is_wood && is(state, "*_planks *_slab *_stairs *_fence *_fence_gate") {
        (5, 20)
    } else {
        (0, 0)
    }
}
