//! The blocks that stop the rays of an explosion are worn by them.

use std::collections::BTreeMap;

use zarith_core::{CellId, GroupId};

use super::Blow;
use super::wear::Wear;
use crate::level::Level;

/// A ray with less than this share of what breaks a block leaves no mark. So obsidian, and what
/// stands in water, stay proof against TNT.
const FAINTEST: f64 = 0.2;
/// The wear of a ray that all but breaks its block.
const MOST_WEAR: f64 = 0.5;

/// By block, its strongest ray's share of what would break it.
#[derive(Debug, Default)]
pub(crate) struct NearMisses(BTreeMap<(GroupId, CellId), f64>);

impl NearMisses {
    pub(crate) fn add(&mut self, id: GroupId, cell: CellId, share: f64) {
        if share >= FAINTEST {
            let strongest = self.0.entry((id, cell)).or_default();
            *strongest = strongest.max(share);
        }
    }

    pub(crate) fn blows(&self, level: &Level, wear: &Wear) -> Vec<Blow> {
        let missed = self.0.iter().filter(|(_, share)| **share <= 1.0);
        let blows = missed.filter_map(|(&(group, cell), share)| {
            let position = level.groups.get(group)?.blocks.grid().position(cell)?;
            let wear = (wear.of(group, position) + share * MOST_WEAR).min(1.0);
            Some(Blow { group, position, wear })
        });
        blows.collect()
    }
}
