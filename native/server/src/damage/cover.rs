//! What groups do to an explosion that the host carries out in the world, with the game's own rays.

use std::collections::{BTreeMap, BTreeSet};

use glam::{DVec3, IVec3, Vec3};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use zarith_core::GroupId;
use zarith_core::pick::{self, Ray};

use super::blast::{
    Explosion, FADE, STRIDE, STRONGEST, Target, WEAKEST, ground_toll, targets, toll,
};
use super::fire::fuel_grid;
use crate::GroupFlags;
use crate::block::positions;
use crate::level::Level;

/// The game's rays go to the outer points of a cube with this many to an edge.
const EDGE: i32 = 16;
/// A charge that lies on a deck or bursts on a wall is this near to it, and not behind it.
const CLEARANCE: f64 = 0.05;

/// The cells of the world that rays reach only through groups, each with the least strength that
/// a ray has lost to them by then.
pub(crate) fn shadow(level: &Level, explosion: &Explosion) -> Vec<(IVec3, f64)> {
    let walls = walls(level, explosion);
    // A ray that the terrain has spent counts only where no other arrives.
    let mut least = BTreeMap::<[i32; 3], (bool, f64)>::new();
    for direction in directions().take_while(|_| !walls.is_empty()) {
        let crossed = Vec::from_iter(walls.iter().filter(|it| it.meets(explosion, direction)));
        let (mut strength, mut lost) = (explosion.power * STRONGEST, 0.0);
        for point in points(explosion, direction) {
            strength -= ground_toll(level, point).unwrap_or(0.0);
            lost += crossed.iter().map(|wall| wall_toll(level, wall, point)).sum::<f64>();
            let arrival = (strength <= 0.0, lost);
            let known = least.entry(point.floor().as_ivec3().to_array()).or_insert(arrival);
            if arrival < *known {
                *known = arrival;
            }
            strength -= FADE;
        }
    }
    let shaded = least.into_iter().filter(|&(_, (_, lost))| lost > 0.0);
    shaded.map(|(cell, (_, lost))| (cell.into(), lost)).collect()
}

/// Whether a group's collision shapes lie between each point and the explosion.
pub(crate) fn hidden(level: &Level, explosion: &Explosion, points: &[DVec3]) -> Vec<bool> {
    let walls = walls(level, explosion);
    let shape = |state| level.groups.facts.get(state).map(|facts| &facts.collision);
    let is_hidden = |&origin: &DVec3| {
        let direction = explosion.centre - origin;
        let ray = Ray { origin, direction, reach: direction.length() - CLEARANCE };
        walls.iter().any(|Target { group, .. }| {
            let (grid, pose) = (group.blocks.grid(), group.motion.pose());
            group.blocks.bounds().and_then(|it| pick::cast(grid, it, &pose, &ray, shape)).is_some()
        })
    };
    points.iter().map(is_hidden).collect()
}

/// Where a fiery explosion leaves fire, if they are empty then: a third of the floors that it reaches.
pub(crate) fn scorched(level: &Level, explosion: &Explosion, seed: u64) -> Vec<(GroupId, IVec3)> {
    let (targets, mut random) =
        (targets(level, explosion), Xoshiro256PlusPlus::seed_from_u64(seed));
    let mut reached = BTreeSet::new();
    for direction in directions() {
        let mut strength = explosion.power * random.random_range(WEAKEST..STRONGEST);
        for point in points(explosion, direction) {
            strength -= ground_toll(level, point).unwrap_or(f64::INFINITY);
            strength -= targets.iter().map(|wall| wall_toll(level, wall, point)).sum::<f64>();
            if strength <= 0.0 {
                break;
            }
            for Target { id, group, .. } in &targets {
                let spot = group.position_at(point);
                let has_floor = fuel_grid(group, &level.groups.facts).has_floor(spot);
                reached.extend(has_floor.then_some((*id, spot.to_array())));
            }
            strength -= FADE;
        }
    }
    let lit = reached.into_iter().filter(|_| random.random_ratio(1, 3));
    lit.map(|(id, spot)| (id, spot.into())).collect()
}

/// What entities pass through shields nothing.
fn walls<'a>(level: &'a Level, explosion: &Explosion) -> Vec<Target<'a>> {
    let mut walls = targets(level, explosion);
    walls.retain(|wall| wall.group.flags.contains(GroupFlags::SOLID));
    walls
}

fn wall_toll(level: &Level, wall: &Target, point: DVec3) -> f64 {
    let resistance = |(_, state)| level.groups.facts.material(state).blast_resistance;
    wall.block(point).map(resistance).map_or(0.0, toll)
}

/// Rounded as the game rounds them, so that they pass through the same cells.
fn directions() -> impl Iterator<Item = DVec3> {
    let is_outer = |at: &IVec3| at.min_element() == 0 || at.max_element() == EDGE - 1;
    let way = |at: IVec3| (at.as_vec3() / (EDGE - 1) as f32 * 2.0 - Vec3::ONE).as_dvec3();
    let outer = positions(IVec3::ZERO, IVec3::splat(EDGE - 1)).filter(is_outer);
    outer.map(way).map(|way| way / way.length())
}

/// As far as the strongest ray gets through air.
fn points(explosion: &Explosion, direction: DVec3) -> impl Iterator<Item = DVec3> {
    let stride = direction * f64::from(STRIDE as f32);
    let all = std::iter::successors(Some(explosion.centre), move |point| Some(point + stride));
    all.take((explosion.power * STRONGEST / FADE).ceil() as usize)
}
