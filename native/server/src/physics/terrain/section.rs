//! One 16×16×16 section of the world, and its colliders.

use std::collections::BTreeSet;
use std::sync::Arc;

use glam::{DVec3, I64Vec3, IVec3};
use rapier3d_f64::geometry::{ColliderBuilder, ColliderHandle, SharedShape};
use rapier3d_f64::parry::shape::Voxels;
use zarith_core::Direction;
use zarith_core::block::{Fluid, Kind};

use crate::block::material::{Firmness, Material};
use crate::physics::{boxes, seams};

/// Cells in a section.
pub(crate) const CELLS: usize = 4096;

/// Which cells of one outer layer are solid cubes.
pub(super) type Border = [u16; 16];

#[derive(Debug)]
pub(super) struct Section {
    palette: Vec<Arc<Material>>,
    /// By `x + 16z + 256y`. Empty while the palette has one entry.
    indices: Vec<u16>,
    pub(super) has_fluid: bool,
    /// How many cells hold fluid that flows.
    pub(super) flowing: usize,
    /// The cells whose blocks are not firm.
    pub(super) yielding: BTreeSet<u16>,
    /// For each side, the cubes that the colliders take to continue into the neighbour.
    pub(super) joins: [Border; 6],
    pub(super) colliders: Vec<ColliderHandle>,
}

impl Section {
    pub(super) fn new(palette: Vec<Arc<Material>>, indices: Vec<u16>) -> Self {
        let has_fluid = palette.iter().any(|material| material.fluid != Fluid::NONE);
        let yields = |entry: usize| palette[entry].firmness != Firmness::Firm;
        let cells = if (0..palette.len()).any(yields) { 0..CELLS as u16 } else { 0..0 };
        let entry = |cell: u16| indices.get(usize::from(cell)).map_or(0, |&index| index.into());
        let yielding = cells.filter(|&cell| yields(entry(cell))).collect();
        let flows = |entry: usize| palette[entry].fluid_level > 0;
        let cells = if (0..palette.len()).any(flows) { 0..CELLS as u16 } else { 0..0 };
        let flowing = cells.filter(|&cell| flows(entry(cell))).count();
        let (joins, colliders) = ([[0; 16]; 6], Vec::new());
        Self { palette, indices, has_fluid, flowing, yielding, joins, colliders }
    }

    /// The block at `position`, of which only the low four bits count.
    pub(super) fn get(&self, position: IVec3) -> &Arc<Material> {
        &self.palette[self.indices.get(index_of(position)).map_or(0, |&index| index.into())]
    }

    pub(super) fn set(&mut self, position: IVec3, material: &Arc<Material>) {
        self.indices.resize(CELLS, 0);
        self.has_fluid |= material.fluid != Fluid::NONE;
        self.flowing += usize::from(material.fluid_level > 0);
        self.flowing -= usize::from(self.get(position).fluid_level > 0);
        let index = self.palette.iter().position(|known| known == material).unwrap_or_else(|| {
            // Past this size some entry must be unused, and reusing it bounds the palette.
            let is_unused = |index: &usize| !self.indices.contains(&(*index as u16));
            let size = self.palette.len();
            let free = (size > CELLS).then(|| (0..size).find(is_unused)).flatten();
            match free {
                Some(index) => self.palette[index] = material.clone(),
                None => self.palette.push(material.clone()),
            }
            free.unwrap_or(size)
        });
        self.indices[index_of(position)] = index as u16;
        match (index_of(position) as u16, material.firmness) {
            (cell, Firmness::Firm) => self.yielding.remove(&cell),
            (cell, _) => self.yielding.insert(cell),
        };
    }

    pub(super) fn border(&self, side: Direction) -> Border {
        let bit = |u, v| u16::from(self.get(on_side(side, u, v)).is_solid_cube()) << u;
        std::array::from_fn(|v| (0..16).map(|u| bit(u, v)).sum())
    }

    /// Voxels for the cubes and boxes for the other solid blocks, from the section's corner.
    pub(super) fn build(&self) -> impl Iterator<Item = ColliderBuilder> + use<> {
        let (mut cubes, mut rest) = (Vec::new(), Vec::new());
        if self.palette.iter().any(|material| material.kind == Kind::Solid) {
            for index in 0..CELLS as u16 {
                let position = position_of(index);
                match self.get(position) {
                    block if block.is_solid_cube() => cubes.push(position.as_i64vec3()),
                    block if !block.obstacle().is_empty() => rest.extend(block.boxes_at(position)),
                    _ => {}
                }
            }
        }
        let is_hidden = cubes.len() == CELLS && self.joins == [[u16::MAX; 16]; 6];
        let voxels = (!cubes.is_empty() && !is_hidden).then(|| self.joined_voxels(&cubes));
        // Only the hook that smooths seams can let a ship through ice.
        let is_frozen = |&cell: &u16| self.get(position_of(cell)).firmness == Firmness::Frozen;
        let has_ice = self.yielding.iter().any(is_frozen);
        let voxels = voxels.map(|voxels| if has_ice { seams::smoothed(voxels) } else { voxels });
        voxels.into_iter().chain(boxes::collider(rest).map(seams::smoothed))
    }

    /// Tells each outer cube of its neighbour in the next section, so that nothing catches there.
    fn joined_voxels(&self, cubes: &[I64Vec3]) -> ColliderBuilder {
        let mut voxels = Voxels::new(DVec3::ONE, cubes);
        let mut neighbour = Voxels::new(DVec3::ONE, &[I64Vec3::ZERO]);
        for side in Direction::ALL {
            for (v, row) in self.joins[side.index()].into_iter().enumerate() {
                for u in (0..16).filter(|u| row >> u & 1 == 1) {
                    let beyond = (on_side(side, u, v) + side.offset()).as_i64vec3();
                    neighbour.propagate_voxel_change(&mut voxels, I64Vec3::ZERO, -beyond);
                }
            }
        }
        ColliderBuilder::new(SharedShape::new(voxels))
    }
}

fn index_of(position: IVec3) -> usize {
    let local = position & 15;
    (local.x + 16 * local.z + 256 * local.y) as usize
}

pub(super) fn position_of(index: u16) -> IVec3 {
    let index = i32::from(index);
    IVec3::new(index & 15, index >> 8, index >> 4 & 15)
}

fn on_side(side: Direction, u: usize, v: usize) -> IVec3 {
    let mut position = IVec3::splat(if side.is_positive() { 15 } else { 0 });
    let [first, second] = side.tangents();
    (position[first], position[second]) = (u as i32, v as i32);
    position
}
