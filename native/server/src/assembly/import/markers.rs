//! Blocks that only instruct the world's generator.

use std::collections::{BTreeMap, HashMap};

use zarith_formats::{BlockState, Format, Structure};

use super::has;

/// Does what the generator does: a jigsaw becomes its final state, and the other markers go.
pub(super) fn resolve(structure: &mut Structure) {
    replace_jigsaws(structure);
    let is_marker = |state: &BlockState| match &*state.name {
        "minecraft:structure_void" => true,
        "minecraft:structure_block" => {
            structure.format == Format::Vanilla && has(state, "mode", "data")
        }
        _ => state.is_air(),
    };
    let markers: Vec<_> = structure.palette.iter().map(is_marker).collect();
    structure.blocks.retain(|block| !markers[block.state as usize]);
}

fn replace_jigsaws(Structure { palette, blocks, block_entities, .. }: &mut Structure) {
    let are_jigsaws: Vec<_> = palette.iter().map(|it| it.name == "minecraft:jigsaw").collect();
    let jigsaws = blocks.iter_mut().filter(|block| are_jigsaws[block.state as usize]);
    let mut jigsaws: BTreeMap<_, _> = jigsaws.map(|it| (it.position, &mut it.state)).collect();
    let mut added = HashMap::new();
    block_entities.retain(|entity| {
        let Some(state) = jigsaws.remove(&entity.position) else { return true };
        *state = *added.entry(final_state(entity.text("final_state"))).or_insert_with_key(|it| {
            palette.push(it.clone());
            palette.len() as u32 - 1
        });
        false
    });
}

/// The game reads as far as the state goes, and places nothing if it cannot.
fn final_state(text: Option<String>) -> BlockState {
    let parsed = text.and_then(|text| {
        let state = text.split('{').next()?.split_inclusive(']').next()?;
        state.parse().ok()
    });
    parsed.unwrap_or(BlockState { name: "minecraft:air".into(), properties: BTreeMap::new() })
}
