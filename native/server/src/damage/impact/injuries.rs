//! Whom fast groups run over, and how badly.

use glam::{DVec3, IVec3};
use rapier3d_f64::geometry::Aabb;
use rapier3d_f64::math::Pose as RapierPose;
use rustc_hash::FxHashMap;
use zarith_core::block::{GridBox, Kind};
use zarith_core::collide::WorldBox;
use zarith_core::{GroupId, Pose};

use crate::GroupFlags;
use crate::block::positions;
use crate::group::Group;
use crate::level::Level;
use crate::physics::{HARMLESS_SPEED, TICK};

/// Half hearts for each m/s over [`HARMLESS_SPEED`]: 20 m/s kills a player without armour.
const DAMAGE_PER_SPEED: f64 = 1.5;
/// A group of this many kilograms does half the damage of a heavy one.
const VICTIM_MASS: f64 = 80.0;
/// A group spares those who have been on it within this many ticks, as in a jump or a fall overboard.
const GRACE_TICKS: u64 = 100;
/// A block must reach this far into an entity's box.
const GRAZE: f64 = 0.12;
/// Only this far from its middle is a huge entity hit.
const LARGEST_REACH: f64 = 4.0;
/// The way of a tick is tested at places this many blocks apart, and at no more than so many.
const STRIDE: f64 = 0.3;
const MOST_STRIDES: f64 = 32.0;

/// An entity in the way of a fast group.
#[derive(Clone, Copy, Debug)]
#[doc(hidden)]
pub struct Bystander {
    /// The fast group.
    pub group: GroupId,
    /// The host's id for the entity.
    pub entity: u32,
    /// The lowest entity under it, such as its boat, or else itself.
    pub mount: u32,
    /// Its box.
    pub bounds: WorldBox,
    /// In blocks a tick.
    pub motion: DVec3,
}

/// By entity, the group that it was last on, and in which tick.
#[derive(Debug, Default)]
pub(crate) struct Injuries(FxHashMap<u32, (GroupId, u64)>);

impl Injuries {
    /// Notes who is on what. Returns the groups that were fast enough to hurt in the last tick,
    /// each with the box that it has passed through.
    pub(crate) fn follow(
        &mut self,
        level: &Level,
        riders: impl Iterator<Item = (u32, GroupId)>,
    ) -> Vec<(GroupId, WorldBox)> {
        self.0.retain(|_, (_, seen)| level.ticks < *seen + GRACE_TICKS);
        riders.for_each(|(entity, id)| self.note_rider(level, entity, id));
        let mut rushing = Vec::new();
        for id in level.physics.lately_moved() {
            let Some(group) = level.groups.get(id) else { continue };
            group.tracked.passengers.iter().for_each(|it| self.note_rider(level, it.entity, id));
            rushing.extend(swept(group).map(|way| (id, way)));
        }
        rushing
    }

    pub(crate) fn note_rider(&mut self, level: &Level, entity: u32, id: GroupId) {
        self.0.insert(entity, (id, level.ticks));
    }

    /// In half hearts, if the group has hit it in the last tick.
    pub(crate) fn damage(&self, level: &Level, victim: &Bystander) -> Option<f64> {
        let decks = [victim.entity, victim.mount].map(|it| self.0.get(&it).map(|last| last.0));
        let group =
            level.groups.get(victim.group).filter(|_| !decks.contains(&Some(victim.group)))?;
        let WorldBox { min, max } = victim.bounds;
        let (middle, half) = ((min + max) / 2.0, (max - min) / 2.0);
        let step = step_at(group, middle);
        let carried = decks.into_iter().flatten().filter_map(|id| level.groups.get(id));
        let motions = carried.map(|deck| step_at(deck, middle)).chain([victim.motion]);
        let way = step.try_normalize()?;
        let escape = motions.map(|motion| motion.dot(way)).fold(0.0, f64::max);
        // Code may have put it somewhere else, which hits nobody.
        let speed = level.physics.speed_before(victim.group, middle).min(step.length() / TICK);
        let excess = speed - escape / TICK - HARMLESS_SPEED;
        let half = (half - GRAZE).max(half / 2.0).min(DVec3::splat(LARGEST_REACH));
        let is_hit = excess > 0.0 && hits(level, group, middle, half.max(DVec3::ZERO));
        let mass = is_hit.then(|| level.physics.mass(&level.groups, victim.group))??.kilograms;
        Some(excess * DAMAGE_PER_SPEED * mass / (mass + VICTIM_MASS))
    }
}

/// `None` unless it can hurt.
fn swept(group: &Group) -> Option<WorldBox> {
    let can_hurt = group.flags.contains(GroupFlags::SOLID) && !group.rest.is_held;
    let GridBox { min, max } = group.blocks.bounds().filter(|_| can_hurt)?;
    let (from, to) = group.motion.last_tick();
    let (mut way, mut farthest) = (Aabb::new_invalid(), 0.0_f64);
    for corner in Aabb::new(min.as_dvec3(), max.as_dvec3()).vertices() {
        let ends = [from, to].map(|pose| pose.to_world(corner));
        farthest = farthest.max(ends[0].distance(ends[1]));
        ends.into_iter().for_each(|end| way.take_point(end));
    }
    (farthest > HARMLESS_SPEED * TICK).then_some(WorldBox { min: way.mins, max: way.maxs })
}

/// How far the last tick has taken the point of a group that is now at `place`.
fn step_at(group: &Group, place: DVec3) -> DVec3 {
    let (from, to) = group.motion.last_tick();
    place - from.to_world(to.to_local(place))
}

/// Whether a solid block has passed through a box in the last tick.
fn hits(level: &Level, group: &Group, middle: DVec3, half: DVec3) -> bool {
    let ((from, to), grid) = (group.motion.last_tick(), group.blocks.grid());
    let Some(bounds) = group.blocks.bounds() else { return false };
    let turn = |pose: Pose| RapierPose::from_parts(DVec3::ZERO, pose.rotation.inverse());
    let half = Aabb::from_half_extents(DVec3::ZERO, half).transform_by(&turn(to)).half_extents();
    let (start, end) = (from.to_local(middle), to.to_local(middle));
    let strides = (start.distance(end) / STRIDE).ceil().clamp(1.0, MOST_STRIDES);
    (1..=strides as u32).any(|stride| {
        let place = start.lerp(end, f64::from(stride) / strides);
        let (min, max) = ((place - half).as_vec3(), (place + half).as_vec3());
        let (low, high) = (min.max(bounds.min).floor(), max.min(bounds.max).floor());
        // Fences reach into the cell above.
        positions(low.as_ivec3().saturating_sub(IVec3::Y), high.as_ivec3()).any(|cell| {
            let block = grid.block_at(cell).filter(|block| block.kind == Kind::Solid);
            let material = block.map(|block| level.groups.facts.material(block.state));
            let mut boxes = material.into_iter().flat_map(|material| material.boxes_at(cell));
            boxes.any(|part| (part.min.cmplt(max) & part.max.cmpgt(min)).all())
        })
    })
}
