//! Lets a broad body that lies still meet the terrain with a few bricks only.
//!
//! Its outermost contacts hold it as well as all would, so an edit or a falling piece that wakes it
//! costs little. It stays in the simulation, and gets all its bricks back as soon as it moves.

use std::collections::{BTreeMap, BTreeSet};
use std::f64::consts::TAU;

use glam::{DVec2, DVec3, IVec3};
use rapier3d_f64::geometry::Aabb;
use rapier3d_f64::parry::bounding_volume::BoundingVolume;
use rapier3d_f64::prelude::PhysicsWorld;
use zarith_core::{GroupId, Pose};

use crate::group::table::Groups;
use crate::physics::body::{PhysicsBody, to_rapier};
use crate::physics::contacts::pushes;
use crate::physics::{Physics, TICK, Velocity};

/// A body with fewer mounted bricks has little to gain.
const FEWEST_BRICKS: usize = 24;
/// It lies still after this many ticks below this many m/s, which is sooner than it sleeps.
const CALM_TICKS: u8 = 3;
const CALM: f64 = 0.05;
/// It has moved once a point of it is about to be this many blocks from where it lay.
const PLAY: f64 = 0.03;
/// It then keeps all bricks for this many ticks: time to fall asleep, if the few could not hold it.
const WARY_TICKS: u64 = 100;
/// The outermost contacts are looked for in this many directions.
const DIRECTIONS: u32 = 16;

#[derive(Debug, Default)]
pub(in crate::physics) struct Stance {
    /// The pose in which it lies, and the slots of the only bricks that need to meet the terrain.
    feet: Option<(Pose, BTreeSet<usize>)>,
    calm_ticks: u8,
    wary_until: u64,
}

impl Stance {
    pub(in crate::physics) fn feet(&mut self) -> Option<&mut BTreeSet<usize>> {
        self.feet.as_mut().map(|(_, slots)| slots)
    }

    /// These bricks may touch the terrain in a new way.
    pub(in crate::physics) fn include(&mut self, slots: impl IntoIterator<Item = usize>) {
        self.calm_ticks = 0;
        if let Some(feet) = self.feet() {
            feet.extend(slots);
        }
    }
}

impl Physics {
    /// Before a tick in which a body may move at `speed`. Returns whether it now needs fewer bricks.
    pub(in crate::physics) fn review_stance(&mut self, id: GroupId, speed: f64, tick: u64) -> bool {
        let Self { bodies, world, .. } = self;
        let Some(body) = bodies.get_mut(&id).filter(|it| it.form.is_large()) else { return false };
        let (pose, stance) = (body.pose(world), &mut body.stance);
        if let Some((lain, _)) = &stance.feet {
            let strayed = Velocity::between(lain, &pose, body.form.mass.local_com);
            if (strayed.fastest(body.form.radius()) + speed) * TICK > PLAY {
                *stance = Stance { wary_until: tick + WARY_TICKS, ..Stance::default() };
            }
            return false;
        }
        stance.calm_ticks = if speed < CALM { stance.calm_ticks.saturating_add(1) } else { 0 };
        let is_due = stance.calm_ticks > CALM_TICKS && tick >= stance.wary_until;
        if is_due && body.form.colliders.mounted.len() >= FEWEST_BRICKS {
            let feet = outermost(body, world);
            body.stance.feet = (!feet.is_empty()).then_some((pose, feet));
        }
        body.stance.feet.is_some()
    }

    /// Ends a body's stance if another, at `speed`, could knock it away. Returns whether it did.
    pub(in crate::physics) fn brace(&mut self, id: GroupId, other: GroupId, speed: f64) -> bool {
        let Some(other) = self.bodies.get(&other) else { return false };
        let mass = if other.is_simulated() { other.form.mass.mass() } else { f64::INFINITY };
        let yields = |inv_mass: f64| speed * (mass * inv_mass).min(1.0) * TICK > PLAY;
        self.bodies.get_mut(&id).filter(|it| yields(it.form.mass.inv_mass)).is_some_and(|body| {
            body.stance.calm_ticks = 0;
            body.stance.feet.take().is_some()
        })
    }

    /// Has the bricks around a changed cell of the world meet the terrain.
    pub(in crate::physics) fn feel_for(&mut self, groups: &Groups, cell: IVec3) {
        let area = Aabb::new(cell.as_dvec3(), cell.as_dvec3() + 1.0).loosened(1.0);
        for id in BTreeSet::from_iter(self.groups_in(area)) {
            if let Some((body, group)) = self.bodies.get_mut(&id).zip(groups.get(id)) {
                let area = area.transform_by(&to_rapier(&body.pose(&self.world)).inverse());
                body.stance.include(body.form.bricks_in(group.blocks.grid(), area).map(|it| it.0));
            }
        }
    }
}

/// The bricks on whose outermost points the terrain pushes, for each way in which it does.
fn outermost(body: &PhysicsBody, world: &PhysicsWorld) -> BTreeSet<usize> {
    let mut planes = BTreeMap::<_, Vec<(DVec2, usize)>>::new();
    for (&slot, brick) in &body.form.colliders.mounted {
        let pairs = brick.collider.into_iter().flat_map(|own| world.contact_pairs_with(own));
        let is_terrain = |it| world.colliders.get(it).is_some_and(|it| it.parent().is_none());
        let pairs = pairs.filter(|pair| is_terrain(pair.collider1) || is_terrain(pair.collider2));
        for push in pairs.flat_map(|pair| pushes(body, pair, world)) {
            let way = (push.normal * 2.0).round();
            let (u, v) = way.normalize_or(DVec3::Y).any_orthonormal_pair();
            let place = DVec2::new(push.points[0].dot(u), push.points[0].dot(v));
            planes.entry(way.as_ivec3().to_array()).or_default().push((place, slot));
        }
    }
    let mut feet = BTreeSet::new();
    for turn in 0..DIRECTIONS {
        let way = DVec2::from_angle(TAU * f64::from(turn) / f64::from(DIRECTIONS));
        for points in planes.values() {
            let farthest = points.iter().max_by(|a, b| a.0.dot(way).total_cmp(&b.0.dot(way)));
            feet.extend(farthest.map(|it| it.1));
        }
    }
    feet
}
