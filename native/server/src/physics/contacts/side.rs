//! The blocks on one side of a contact.

use glam::{DVec3, IVec3};
use zarith_core::Pose;
use zarith_core::block::{GridBox, Kind};
use zarith_core::grid::Grid;

use super::Pair;
use crate::block::facts::Facts;
use crate::block::material::Material;
use crate::block::positions;
use crate::group::table::Groups;
use crate::physics::Physics;
use crate::physics::terrain::Terrain;

/// A contact's block is looked for this far under the surface.
const SKIN: f64 = 0.02;

/// A group or the terrain, in the pose that it had at a contact.
pub(crate) struct Side<'a> {
    pub(crate) pose: Pose,
    blocks: Blocks<'a>,
}

enum Blocks<'a> {
    /// With the kind that collides.
    Group(&'a Grid, Kind, &'a Facts),
    Terrain(&'a Terrain),
}

impl Physics {
    /// `None` once a group of the pair has gone.
    pub(crate) fn sides<'a>(
        &'a self,
        groups: &'a Groups,
        pair: Pair,
        poses: [Pose; 2],
    ) -> Option<[Side<'a>; 2]> {
        let of_group = |id| {
            let kind = self.bodies.get(&id)?.form.kind?;
            Some(Blocks::Group(groups.get(id)?.blocks.grid(), kind, &groups.facts))
        };
        let other = pair.1.map_or(Some(Blocks::Terrain(&self.terrain)), of_group)?;
        Some([
            Side { pose: poses[0], blocks: of_group(pair.0)? },
            Side { pose: poses[1], blocks: other },
        ])
    }
}

impl Side<'_> {
    /// The block in a cell, if it collides.
    pub(crate) fn block(&self, cell: IVec3) -> Option<&Material> {
        match self.blocks {
            Blocks::Group(grid, kind, facts) => {
                grid.block_at(cell).filter(|it| it.kind == kind).map(|it| facts.material(it.state))
            }
            Blocks::Terrain(terrain) => terrain.block(cell).filter(|it| !it.obstacle().is_empty()),
        }
    }

    /// The block nearest to a `point` of the surface, which faces along `outwards` in the world.
    pub(crate) fn cell_at(&self, point: DVec3, outwards: DVec3) -> Option<IVec3> {
        let point = point - self.pose.rotation.inverse() * outwards * SKIN;
        let middle = point.floor().as_ivec3();
        let near = positions(middle - 1, middle + 1);
        let distances = near.filter_map(|cell| Some((self.distance(point, cell)?, cell)));
        distances.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, cell)| cell)
    }

    /// The block whose shape holds a point of the world.
    pub(crate) fn cell_around(&self, place: DVec3) -> Option<IVec3> {
        let point = self.pose.to_local(place);
        let cell = point.floor().as_ivec3();
        (self.distance(point, cell)? <= 0.0).then_some(cell)
    }

    fn distance(&self, point: DVec3, cell: IVec3) -> Option<f32> {
        let point = (point - cell.as_dvec3()).as_vec3();
        let to = |part: &GridBox| point.distance(point.clamp(part.min, part.max));
        self.block(cell)?.boxes.iter().map(to).reduce(f32::min)
    }
}
