//! Explosions, as rays that break blocks and then push what is left.

use std::collections::{BTreeMap, BTreeSet};
use std::f64::consts::PI;

use glam::{DVec3, IVec3};
use rapier3d_f64::geometry::Aabb;
use zarith_core::limits::EXPLOSION_POWER;
use zarith_core::{CellId, GroupId, Pose, StateId};

use super::impact::near_misses::NearMisses;
use crate::PhysicsError;
use crate::error::Result;
use crate::group::Group;
use crate::level::Level;
use crate::physics::SectionRange;

/// The game's numbers: how many rays there are, their stride, and what each stride costs in air.
const RAYS: u32 = 1352;
pub(super) const STRIDE: f64 = 0.3;
pub(super) const FADE: f64 = 0.225;
/// A ray starts with between these shares of the explosion's power.
pub(super) const WEAKEST: f64 = 0.7;
pub(super) const STRONGEST: f64 = 1.3;
/// The N·s that a ray carries at the centre, for each unit of power.
const RAY_IMPULSE: f64 = 300.0;
/// The most m/s that one explosion adds to a group.
const MAX_KICK: f64 = 30.0;

/// A blast in the world.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Explosion {
    pub(super) centre: DVec3,
    pub(super) power: f64,
}

/// A block that an explosion would break.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Blasted {
    /// The block's group.
    pub group: GroupId,
    /// The block's cell.
    pub cell: CellId,
    /// What the block is.
    pub state: StateId,
    /// Where its middle is.
    pub world_position: DVec3,
}

#[derive(Debug, Default)]
pub(crate) struct Blasts {
    /// The explosions that have yet to push, each with the groups that it must leave alone.
    pending: Vec<(Explosion, BTreeSet<GroupId>)>,
    /// Those of the last explosion.
    pub(crate) near_misses: NearMisses,
}

/// A group within an explosion's reach.
pub(super) struct Target<'a> {
    pub(super) id: GroupId,
    pub(super) group: &'a Group,
    /// The middle of its bounds in the world, and the distance to their corners.
    sphere: (DVec3, f64),
}

impl Explosion {
    /// `power` is the game's (4 for TNT), from 0 to 64.
    pub fn new(centre: DVec3, power: f64) -> Result<Self> {
        let centre = Pose::checked(centre, Default::default())?.origin;
        Ok(Self { centre, power: PhysicsError::within("power", power, 0.0, EXPLOSION_POWER)? })
    }

    pub(crate) fn needs(&self, level: &Level) -> Vec<IVec3> {
        if targets(level, self).is_empty() {
            return Vec::new();
        }
        let centre = Aabb::new(self.centre, self.centre);
        level.physics.terrain().lacking(SectionRange::around(&centre, self.reach())).collect()
    }

    fn reach(&self) -> f64 {
        2.0 * self.power
    }

    /// The points of one ray, and their distances.
    fn ray(&self, direction: DVec3) -> impl Iterator<Item = (DVec3, f64)> {
        let distances = (0..).map(|step| f64::from(step) * STRIDE);
        let within = distances.take_while(|&distance| distance < self.reach());
        within.map(move |distance| (self.centre + direction * distance, distance))
    }
}

impl Blasts {
    pub(crate) fn explode(
        &mut self,
        level: &Level,
        explosion: &Explosion,
        seed: u64,
    ) -> Vec<Blasted> {
        let targets = targets(level, explosion);
        let (mut broken, mut state) = (BTreeSet::new(), seed);
        self.near_misses = NearMisses::default();

        for direction in directions() {
            let mut strength =
                explosion.power * (WEAKEST + (STRONGEST - WEAKEST) * next_unit(&mut state));
            let crossed: Vec<_> =
                targets.iter().filter(|at| at.meets(explosion, direction)).collect();
            for (point, _) in explosion.ray(direction).take_while(|_| !crossed.is_empty()) {
                let Some(ground) = ground_toll(level, point) else { break };
                strength -= ground;
                for (target, (cell, state)) in
                    crossed.iter().filter_map(|at| Some((at, at.block(point)?)))
                {
                    let toll = toll(level.groups.facts.material(state).blast_resistance);
                    self.near_misses.add(target.id, cell, strength / toll);
                    strength -= toll;
                    broken.extend((strength > 0.0).then_some((target.id, cell)));
                }
                strength -= FADE;
                if strength <= 0.0 {
                    break;
                }
            }
        }
        self.pending.push((*explosion, BTreeSet::new()));
        broken.into_iter().filter_map(|(group, cell)| blasted(level, group, cell)).collect()
    }

    pub(crate) fn last_targets(&self, level: &Level) -> Vec<GroupId> {
        let all =
            self.pending.last().into_iter().flat_map(|(explosion, _)| targets(level, explosion));
        all.map(|target| target.id).filter(|&id| level.physics.is_simulated(id)).collect()
    }

    pub(crate) fn spare(&mut self, groups: Vec<GroupId>) {
        if let Some((_, spared)) = self.pending.last_mut() {
            spared.extend(groups);
        }
    }

    pub(crate) fn split(&mut self, id: GroupId, pieces: &[GroupId]) {
        for (_, spared) in self.pending.iter_mut().filter(|(_, spared)| spared.contains(&id)) {
            spared.extend(pieces);
        }
    }

    /// Each ray gives its impulse to the first block it meets.
    pub(crate) fn push_groups(&mut self, level: &mut Level) {
        for (explosion, spared) in std::mem::take(&mut self.pending) {
            let targets = targets(level, &explosion);
            if targets.iter().all(|target| spared.contains(&target.id)) {
                continue;
            }
            let mut blows: BTreeMap<GroupId, Vec<(DVec3, DVec3)>> = BTreeMap::new();
            for direction in directions() {
                let crossed: Vec<_> =
                    targets.iter().filter(|at| at.meets(&explosion, direction)).collect();
                let is_open = |point: DVec3| {
                    let ground = level.physics.terrain().block(point.floor().as_ivec3());
                    !crossed.is_empty() && ground.is_some_and(|block| !block.is_solid_cube())
                };
                let mut open = explosion.ray(direction).take_while(|&(point, _)| is_open(point));
                let hit = open.find_map(|(point, distance)| {
                    Some((crossed.iter().find(|at| at.block(point).is_some())?.id, point, distance))
                });
                if let Some((id, point, distance)) = hit {
                    let strength = explosion.power * (1.0 - distance / explosion.reach());
                    blows.entry(id).or_default().push((direction * strength * RAY_IMPULSE, point));
                }
            }
            blows.retain(|id, _| !spared.contains(id));
            blows.into_iter().for_each(|(id, blows)| kick(level, id, &blows));
        }
    }
}

impl Target<'_> {
    /// Whether a ray may meet it.
    pub(super) fn meets(&self, explosion: &Explosion, direction: DVec3) -> bool {
        let offset = self.sphere.0 - explosion.centre;
        offset.distance(direction * offset.dot(direction).max(0.0)) <= self.sphere.1
    }

    pub(super) fn block(&self, point: DVec3) -> Option<(CellId, StateId)> {
        let grid = self.group.blocks.grid();
        let cell = grid.cell_at(self.group.position_at(point))?;
        Some((cell, grid.block(cell)?.state))
    }
}

fn kick(level: &mut Level, id: GroupId, blows: &[(DVec3, DVec3)]) {
    if !level.physics.is_simulated(id) {
        return;
    }
    let total: f64 = blows.iter().map(|(impulse, _)| impulse.length()).sum();
    let share = level
        .physics
        .mass(&level.groups, id)
        .map_or(0.0, |mass| (MAX_KICK * mass.kilograms / total).min(1.0));
    for &(impulse, point) in blows {
        // The group is simulated and the numbers are finite, so nothing is refused.
        _ = level.physics.apply_impulse(&level.groups, id, impulse * share, Some(point));
    }
}

/// What one stride in a block takes from a ray.
pub(super) fn toll(resistance: f32) -> f64 {
    (f64::from(resistance) + 0.3) * STRIDE
}

/// The same in the terrain, if that is known.
pub(super) fn ground_toll(level: &Level, point: DVec3) -> Option<f64> {
    let ground = level.physics.terrain().block(point.floor().as_ivec3())?;
    Some(if ground.is_void() { 0.0 } else { toll(ground.blast_resistance) })
}

pub(super) fn targets<'a>(level: &'a Level, explosion: &Explosion) -> Vec<Target<'a>> {
    let targets = level.groups.iter().filter_map(|(id, group)| {
        let bounds = group.blocks.bounds()?;
        let radius = f64::from(bounds.min.distance(bounds.max)) / 2.0;
        let sphere = (group.motion.pose().to_world(group.blocks.centre()), radius);
        let is_in_reach = group.distance(explosion.centre, bounds) < explosion.reach();
        is_in_reach.then_some(Target { id, group, sphere })
    });
    targets.collect()
}

fn blasted(level: &Level, id: GroupId, cell: CellId) -> Option<Blasted> {
    let group = level.groups.get(id)?;
    let grid = group.blocks.grid();
    let world_position = group.middle_of(grid.position(cell)?);
    Some(Blasted { group: id, cell, state: grid.block(cell)?.state, world_position })
}

/// Unit vectors spread evenly, along a golden spiral.
fn directions() -> impl Iterator<Item = DVec3> {
    (0..RAYS).map(f64::from).map(|index| {
        let y = 1.0 - (2.0 * index + 1.0) / f64::from(RAYS);
        let (sin, cos) = (index * PI * (3.0 - 5_f64.sqrt())).sin_cos();
        DVec3::new(cos, 0.0, sin) * (1.0 - y * y).sqrt() + DVec3::Y * y
    })
}

/// The next number from 0 to 1 of a linear congruential sequence.
fn next_unit(state: &mut u64) -> f64 {
    *state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
    (*state >> 11) as f64 / (1_u64 << 53) as f64
}
