//! Frees groups from the inside of terrain, where voxels make no contacts.

use glam::DVec3;
use zarith_core::{Direction, Pose};

use super::body::PhysicsBody;
use super::terrain::Terrain;
use crate::block::material::{Firmness, Material};

/// A point is buried under this much terrain on every side. Contacts undo anything shallower.
const DEPTH: f64 = 0.45;
/// Ways out are tried at multiples of this distance, up to [`FARTHEST`] of them.
const STRIDE: f64 = 0.25;
const FARTHEST: u32 = 8;

/// How to move a body out of the ground, if it is buried.
pub(super) fn escape(body: &PhysicsBody, pose: &Pose, terrain: &Terrain) -> Option<DVec3> {
    let (samples, breaks_ice) = (&body.form.samples, body.flotation.breaks_ice());
    let holds = |block: &Material| {
        block.is_solid_cube() && (block.firmness == Firmness::Firm || !breaks_ice)
    };
    let block = |point: DVec3| terrain.block(point.floor().as_ivec3());
    let is_rock = |point| block(point).is_some_and(holds);
    let sides = || Direction::ALL.into_iter().map(|side| side.offset().as_dvec3());
    let points = || samples.iter().map(|&sample| pose.to_world(sample));
    let is_buried = |at: &DVec3| is_rock(*at) && sides().all(|side| is_rock(at + side * DEPTH));
    let buried = points().filter(is_buried).count();
    if buried == 0 {
        return None;
    }

    let is_open = |point| block(point).is_some_and(|block| !holds(block));
    let along = |side: DVec3| (1..=FARTHEST).map(move |step| side * STRIDE * f64::from(step));
    let frees = |shift: &DVec3| points().all(|point| is_open(point + shift));
    // Up is the likeliest way back, so it counts as a third of the distance.
    let cost = |shift: &DVec3| shift.length() / if shift.y > 0.0 { 3.0 } else { 1.0 };
    let ways_out = sides().filter_map(|side| along(side).find(frees));
    let nearest = ways_out.min_by(|a, b| cost(a).total_cmp(&cost(b)));
    // Failing that it rises a block a tick, unless most of it is free: then it is merely stuck.
    nearest.or((2 * buried >= samples.len()).then_some(DVec3::Y))
}
