//! What a hull does to the water that is drawn: it hides the sea's surface, and shows its own.

use std::collections::BTreeSet;

use glam::{DVec3, IVec3, Vec3};
use rustc_hash::FxHashMap;

use super::{Client, FactsTable};
use crate::GroupId;
use crate::block::GridBox;
use crate::collide::WorldBox;
use crate::grid::{Mask, offset_of, positions};
use crate::light::own::CellLight;
use crate::replica::ReplicaGroup;
use crate::rooms::Plane;
use crate::wire::GroupFlags;

/// The mask's two sheets lie this far from the surface, which a depth buffer tells apart at 90 blocks.
const CLEARANCE: f64 = 0.01;
/// Neighbouring quads of the mask overlap by twice this, so that no pixel slips between them.
const OVERLAP: f64 = 0.002;

/// A square of the surface of a room's water, level in the grid.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[doc(hidden)]
pub struct Puddle {
    /// Its lowest corner.
    pub corner: Vec3,
    /// The length of its sides: 1, or a half in a cell that holds a block.
    pub size: f32,
    /// The block light of the group's lamps.
    pub lamps: u8,
    /// How much sky light gets there, of 15.
    pub sky: u8,
}

/// The rooms of one group as boxes, layer by layer. A layer is made when water first reaches it.
#[derive(Debug, Default)]
pub(super) struct RoomBoxes {
    revision: u64,
    layers: FxHashMap<i32, Vec<(GridBox, usize)>>,
}

#[doc(hidden)]
impl Client {
    /// The drawn groups that have rooms, each with the box of the world that it takes up.
    pub fn hulls(&self) -> impl Iterator<Item = (GroupId, WorldBox)> {
        self.meshes.keys().filter_map(|&id| {
            let group =
                self.replica.group(id).filter(|it| it.flags().contains(GroupFlags::SOLID))?;
            let bounds = group.bounds().filter(|_| !group.rooms().is_empty())?;
            Some((id, WorldBox::around(bounds, &group.render_pose(1.0))))
        })
    }

    /// Quads in a group's grid that hide a fluid's surface, at a height of the world, inside its
    /// rooms. They are drawn to the depth buffer alone, before the world's water.
    pub fn sea_mask(&mut self, id: GroupId, partial_tick: f64, surface: f64) -> Vec<[Vec3; 4]> {
        let Some(group) = self.replica.group(id) else { return Vec::new() };
        let Some(GridBox { min, max }) = group.bounds() else { return Vec::new() };
        let (pose, boxes) =
            (group.render_pose(partial_tick), self.room_boxes.entry(id).or_default());
        let normal = pose.rotation.inverse() * DVec3::Y;
        let (sea, lift) = (Plane { normal, height: surface - pose.origin.y }, normal * CLEARANCE);
        let mut mask = Vec::new();
        for y in min.y as i32..max.y as i32 {
            if !sea.meets(min.as_dvec3().with_y(y.into()), max.as_dvec3().with_y((y + 1).into())) {
                continue;
            }
            for &(part, room) in boxes.layer(group, &self.facts, y) {
                let (min, max) = (part.min.as_dvec3() - OVERLAP, part.max.as_dvec3() + OVERLAP);
                if sea.meets(min, max) && !group.interior().is_full(group.grid(), room) {
                    for [a, b, c, d] in sea.cut(min, max) {
                        mask.push([a, b, c, d].map(|corner| (corner + lift).as_vec3()));
                        mask.push([d, c, b, a].map(|corner| (corner - lift).as_vec3()));
                    }
                }
            }
        }
        mask
    }

    /// The surface of the water in the rooms that are partly flooded.
    pub fn puddles(&mut self, id: GroupId) -> Vec<Puddle> {
        let Some(group) = self.replica.group(id) else { return Vec::new() };
        let (interior, boxes) = (group.interior(), self.room_boxes.entry(id).or_default());
        let level = |room| {
            let level = interior.level(room);
            (level.is_finite() && !interior.is_full(group.grid(), room)).then_some(level as f32)
        };
        let layers = (0..group.rooms().all().len()).filter_map(level).map(|it| it.floor() as i32);
        let mut puddles = Vec::new();
        for y in layers.collect::<BTreeSet<_>>() {
            for &(GridBox { min, max }, room) in boxes.layer(group, &self.facts, y) {
                let Some(level) = level(room).filter(|it| (min.y..max.y).contains(it)) else {
                    continue;
                };
                let size = max.z - min.z;
                puddles.extend((0..((max.x - min.x) / size) as i32).map(|step| {
                    let corner = Vec3::new(min.x + step as f32 * size, level, min.z);
                    let light = self.meshes.get(&id).map(|it| it.light(corner.floor().as_ivec3()));
                    let CellLight { lamps, sky, .. } = light.unwrap_or(CellLight::OPEN_AIR);
                    Puddle { corner, size, lamps, sky }
                }));
            }
        }
        puddles
    }
}

impl RoomBoxes {
    fn layer(&mut self, group: &ReplicaGroup, facts: &FactsTable, y: i32) -> &[(GridBox, usize)] {
        if std::mem::replace(&mut self.revision, group.rooms_revision()) != self.revision {
            self.layers.clear();
        }
        self.layers.entry(y).or_insert_with(|| {
            let air = group.rooms().runs_at(y).map(|run| {
                let (min, max) = ([run.x.start, y, run.z], [run.x.end, y + 1, run.z + 1]);
                let [min, max] = [min, max].map(|corner| IVec3::from(corner).as_vec3());
                (GridBox { min, max }, run.room)
            });
            let furnished = partly_filled(group, facts, y).flat_map(|cell| {
                positions(IVec3::ZERO, IVec3::ONE).filter_map(move |eighth| {
                    let min = cell.as_vec3() + eighth.as_vec3() / 2.0;
                    let room = group.interior().room_at(group.grid(), min.as_dvec3() + 0.25)?;
                    Some((GridBox { min, max: min + 0.5 }, room))
                })
            });
            air.chain(furnished).collect()
        })
    }
}

/// The solid cells of a layer in which water could be seen.
fn partly_filled(group: &ReplicaGroup, facts: &FactsTable, y: i32) -> impl Iterator<Item = IVec3> {
    let layer = Mask::between(IVec3::new(0, y & 7, 0), IVec3::new(7, y & 7, 7));
    let bricks = group.grid().bricks().iter().filter(move |brick| brick.corner().y == y & !7);
    bricks.flat_map(move |brick| {
        let is_whole = |place| {
            facts.get(brick.block(place).state).is_some_and(|it| it.collision.0 == [GridBox::UNIT])
        };
        let places = (brick.live() & brick.collides() & layer).places();
        places.filter(move |&place| !is_whole(place)).map(|place| brick.corner() + offset_of(place))
    })
}
