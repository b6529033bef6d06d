//! What a group's blocks carry besides their state. Clients never see it.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::IVec3;
use rustc_hash::FxHashMap;
use zarith_core::grid::{Mask, offset_of};
use zarith_core::{CellId, StateId, limits};

use crate::block::density::density;
use crate::block::positions;
use crate::group::Group;

/// What one block carries besides its state.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Extra {
    /// Its block entity's data, which only the host reads.
    pub(crate) data: Option<Vec<u8>>,
    /// The state that the block really has, if the host does not know it and shows a stand-in.
    pub(crate) unknown_state: Option<Arc<str>>,
}

/// A live block, as [`Server::blocks_in`](crate::Server::blocks_in) finds it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[doc(hidden)]
pub struct FoundBlock {
    /// Its position in the grid.
    pub position: IVec3,
    /// Its cell.
    pub cell: CellId,
    /// What it is.
    pub state: StateId,
    /// Its block entity's data.
    pub data: Option<Vec<u8>>,
    /// The state that it really has, if it shows a stand-in.
    pub unknown_state: Option<Arc<str>>,
}

/// The extras of one group, by grid position. Only live blocks have one.
#[derive(Debug, Default)]
pub(crate) struct Extras(BTreeMap<[i32; 3], Extra>);

impl Extras {
    pub(crate) fn get(&self, position: IVec3) -> Option<&Extra> {
        self.0.get(&position.to_array())
    }

    pub(crate) fn entry(&mut self, position: IVec3) -> &mut Extra {
        self.0.entry(position.to_array()).or_default()
    }

    pub(crate) fn take(&mut self, position: IVec3) -> Option<Extra> {
        self.0.remove(&position.to_array())
    }

    pub(crate) fn set_data(&mut self, position: IVec3, data: Option<Vec<u8>>) {
        let extra = Extra { data, ..self.take(position).unwrap_or_default() };
        self.0.extend((extra != Extra::default()).then_some((position.to_array(), extra)));
    }

    /// The positions of the blocks that have data.
    pub(crate) fn with_data(&self) -> impl Iterator<Item = [i32; 3]> {
        self.0.iter().filter(|(_, extra)| extra.data.is_some()).map(|(&position, _)| position)
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (IVec3, &Extra)> {
        self.0.iter().map(|(&at, extra)| (at.into(), extra))
    }

    fn in_brick(&self, corner: IVec3) -> impl Iterator<Item = (IVec3, &Extra)> {
        let ([left, y, z], last) = (corner.to_array(), corner + 7);
        let slices =
            (left..=last.x).flat_map(move |x| self.0.range([x, y, z]..=[x, last.y, last.z]));
        slices.filter(move |(at, _)| (z..=last.z).contains(&at[2])).map(|(&at, it)| (at.into(), it))
    }

    /// The stand-ins in the brick at `corner`, each with the density of the block that it stands for.
    pub(crate) fn stand_ins(&self, corner: IVec3) -> impl Iterator<Item = (IVec3, f64)> {
        let mut known = FxHashMap::default();
        self.in_brick(corner).filter_map(move |(at, extra)| {
            let block = extra.unknown_state.as_deref()?.split('[').next()?;
            Some((at, *known.entry(block).or_insert_with(|| density(block))))
        })
    }

    /// A stand-in's data is that of the block it stands for.
    pub(crate) fn drop_stand_in(&mut self, position: IVec3) {
        if self.get(position).is_some_and(|extra| extra.unknown_state.is_some()) {
            self.take(position);
        }
    }
}

impl Group {
    pub(crate) fn blocks_in(&self, min: IVec3, max: IVec3) -> Vec<FoundBlock> {
        let (grid, reach) = (self.blocks.grid(), IVec3::splat(limits::GRID_REACH + 1));
        let (min, max) = (min.clamp(-reach, reach), max.clamp(-reach, reach));
        let (first, last): (IVec3, IVec3) = (min >> 3, max >> 3);
        let span = (last - first + 1).max(IVec3::ZERO).as_i64vec3().element_product();
        let mut slots: Vec<_> = match span {
            0 => Vec::new(),
            _ if span > grid.bricks().len() as i64 => (0..grid.bricks().len()).collect(),
            _ => positions(first, last).filter_map(|brick| grid.slot(brick)).collect(),
        };
        slots.sort_unstable();
        let mut found = Vec::new();
        for slot in slots {
            let brick = &grid.bricks()[slot];
            let corner = brick.corner();
            let cells = brick.live() & Mask::between(min - corner, max - corner);
            // For many cells, one look at the brick is cheaper than one for each.
            let may_have_extras =
                cells.count() < 32 || self.extras.in_brick(corner).next().is_some();
            found.reserve(cells.count());
            for place in cells.places() {
                let (position, cell) = (corner + offset_of(place), CellId::new(slot, place));
                let extra = may_have_extras.then(|| self.extras.get(position)).flatten();
                let Extra { data, unknown_state } = extra.cloned().unwrap_or_default();
                found.push(FoundBlock {
                    position,
                    cell,
                    state: brick.state(place),
                    data,
                    unknown_state,
                });
            }
        }
        found
    }
}
