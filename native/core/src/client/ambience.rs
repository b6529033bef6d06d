//! What the groups make of a point of the world: its fluid, its light, and what is in a camera's way.

use glam::{DVec3, IVec3};

use super::Client;
use crate::block::Fluid;
use crate::grid::positions;
use crate::light::own::CellLight;
use crate::pick::{self, Ray};
use crate::replica::ReplicaGroup;
use crate::rooms::Bilge;
use crate::wire::GroupFlags;
use crate::{Direction, GroupId};

/// How much of its cell a fluid fills, with none above it.
const SOURCE_HEIGHT: f64 = 8.0 / 9.0;
/// The game keeps a cube of twice this size around its camera clear of blocks.
const CAMERA_RADIUS: f64 = 0.1;
const LAMP_REACH: f64 = 15.0;
/// One who jumps on a group's highest block is still on it.
const HEADROOM: f64 = 3.0;

/// What groups do to the light of the world at a point, in levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[doc(hidden)]
pub struct Lighting {
    /// The least block light.
    pub lamps: u8,
    /// The most block light that gets there from the world.
    pub exposure: u8,
    /// In or on a group, what its roofs take from the sky light. The shade that it casts on the
    /// ground is then to be left out.
    pub shade: Option<u8>,
}

#[doc(hidden)]
impl Client {
    /// How an entity stands in a room, if it is in one. One that `trails` has not moved with its group in this tick.
    pub fn bilge(&self, feet: DVec3, eye_height: f64, trails: bool) -> Option<Bilge> {
        self.solid_near(feet, eye_height).find_map(|group| {
            let pose = group.render_pose(if trails { 0.0 } else { 1.0 });
            group.interior().bilge(group.grid(), &pose, feet, eye_height)
        })
    }

    /// The fluid at a point of a frame: a group's own, or none in a dry room. Without an answer the world's counts.
    pub fn fluid_at(&self, point: DVec3, partial_tick: f64) -> Option<Fluid> {
        self.solid_near(point, 0.0).find_map(|group| {
            let point = group.render_pose(partial_tick).to_local(point);
            let (cell, grid, interior) = (point.floor().as_ivec3(), group.grid(), group.interior());
            let held = |cell| Some(self.facts.get(grid.block_at(cell)?.state)?.fluid);
            let is_under = |fluid: &Fluid| {
                point.y - f64::from(cell.y) < SOURCE_HEIGHT || held(cell + IVec3::Y) == Some(*fluid)
            };
            held(cell).filter(|&fluid| fluid != Fluid::NONE).filter(is_under).or_else(|| {
                let is_wet = point.y < interior.level(interior.room_at(grid, point)?);
                Some(if is_wet { Fluid::WATER } else { Fluid::NONE })
            })
        })
    }

    /// How far a camera gets along a ray from the eye, if a block stops it.
    pub fn camera_stop(&self, ray: &Ray, partial_tick: f64) -> Option<f64> {
        let stops = self.solid_near(ray.origin, ray.reach).filter_map(|group| {
            let (pose, bounds) = (group.render_pose(partial_tick), group.bounds()?);
            let shape = |state| self.facts.get(state).map(|facts| &facts.collision);
            let cast =
                |origin| pick::cast(group.grid(), bounds, &pose, &Ray { origin, ..*ray }, shape);
            // A seat can put the head through a roof, which would leave the camera in it.
            if cast(ray.origin).is_some_and(|hit| hit.distance == 0.0) {
                return None;
            }
            let corners = positions(IVec3::ZERO, IVec3::ONE).map(|it| (it * 2 - 1).as_dvec3());
            let hits = corners.filter_map(|corner| cast(ray.origin + corner * CAMERA_RADIUS));
            hits.map(|hit| hit.distance).min_by(f64::total_cmp)
        });
        stops.min_by(f64::total_cmp)
    }

    /// How the drawn groups light a point, if any does.
    pub fn lighting(&self, point: DVec3, partial_tick: f64) -> Option<Lighting> {
        let near = self.nearby.find(&self.replica, point - LAMP_REACH, point + LAMP_REACH);
        let each = near.into_iter().filter_map(|id| self.lighting_by(id, point, partial_tick));
        each.reduce(|a, b| Lighting {
            lamps: a.lamps.max(b.lamps),
            exposure: a.exposure.min(b.exposure),
            shade: a.shade.max(b.shade),
        })
    }

    fn lighting_by(&self, id: GroupId, point: DVec3, partial_tick: f64) -> Option<Lighting> {
        let (group, mesh) = (self.replica.group(id)?, self.meshes.get(&id)?);
        let (pose, bounds) = (group.render_pose(partial_tick), group.bounds()?);
        let point = pose.to_local(point);
        // Light is known up to a cell past the bounds, and beyond that nothing is in its way.
        let known = point.clamp(bounds.min.as_dvec3() - 0.5, bounds.max.as_dvec3() + 0.5);
        let cell = known.floor().as_ivec3();
        // An eye can dip into a heeled wall, where there is no light at all.
        let distance = |cell: &IVec3| (cell.as_dvec3() + 0.5).distance_squared(known);
        let around = Direction::ALL.map(|side| cell + side.offset()).into_iter().chain([cell]);
        let open = around.filter(|&cell| !mesh.light(cell).is_opaque);
        let nearest = open.min_by(|a, b| distance(a).total_cmp(&distance(b)));
        let CellLight { lamps, sky, exposure, is_beneath, .. } =
            mesh.light(nearest.unwrap_or(cell));

        let steps = (point.floor() - known.floor()).abs().element_sum();
        let lamps = lamps.saturating_sub(steps as u8);
        let off = pose.rotation * (point - known);
        if !is_beneath && off.y <= HEADROOM && off.y >= off.with_y(0.0).length() {
            Some(Lighting { lamps, exposure, shade: Some(15 - sky) })
        } else {
            (lamps > 0).then_some(Lighting { lamps, exposure: 15, shade: None })
        }
    }

    fn solid_near(&self, point: DVec3, reach: f64) -> impl Iterator<Item = &ReplicaGroup> {
        let near = self.nearby.find(&self.replica, point - reach, point + reach).into_iter();
        let groups = near
            .filter(|&id| self.replica.held() != Some(id))
            .filter_map(|id| self.replica.group(id));
        groups.filter(|group| group.flags().contains(GroupFlags::SOLID))
    }
}
