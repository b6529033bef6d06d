//! One tick of the simulation.

use glam::{DVec3, IVec3};
use rapier3d_f64::geometry::Aabb;
use rapier3d_f64::parry::bounding_volume::BoundingVolume;
use rapier3d_f64::prelude::PhysicsWorld;
use rustc_hash::FxHashSet;
use zarith_core::fault::trap;
use zarith_core::{GroupId, Pose};

use super::body::{PhysicsBody, State, to_rapier};
use super::drives::{Drives, Medium};
use super::floating::{air_drag, feels_air};
use super::seams::Seams;
use super::terrain::Terrain;
use super::velocity::Load;
use super::{GRAVITY, Physics, SectionRange, TICK, TOP_SPEED, Velocity, burial};
use crate::group::Group;
use crate::group::table::Groups;

/// Steps in a tick, unless something is fast.
const FEWEST_STEPS: u64 = 3;
/// Enough for [`LONGEST_STRIDE`] at the top speed.
const MAX_STEPS: u64 = 10;
/// The farthest a body should move in one step: short of the middle of a block it runs into.
const LONGEST_STRIDE: f64 = 0.4;
/// A body moves only if the terrain is known this far around its way...
const NEEDED_MARGIN: f64 = 0.75;
/// ...and it is asked for this far, so that the body seldom has to wait.
const ASKED_MARGIN: f64 = 2.0;
/// Spreads the building of colliders over several ticks.
const NEEDS_PER_CALL: usize = 64;
/// A group that edits have stretched over more sections than this waits.
const MAX_SECTIONS: f64 = 200_000.0;
/// A body slower than this many m/s wakes no dormant one.
const ROUSING_SPEED: f64 = 0.1;
/// A driven group that moves farther than this in a tick does not shove what is in between.
const LONGEST_GLIDE: f64 = TOP_SPEED * TICK;
/// While a body is faster than this many m/s, and for [`IMPACT_TICKS`] after, contacts are solved
/// [`IMPACT_PASSES`] times over. With one pass, a flat landing skids by centimetres.
const IMPACT_SPEED: f64 = 5.0;
const IMPACT_TICKS: u8 = 4;
const IMPACT_PASSES: usize = 6;
const AIR_SPIN_DAMPING: f64 = 0.05;
const RETRY_TICKS: u64 = 10;
const EVICTION_TICKS: u64 = 100;

/// What a tick has to do.
#[derive(Default)]
struct Plan {
    /// The bodies that need their forces set before each step, and whether fluid is near.
    loaded: Vec<(GroupId, bool)>,
    /// Driven groups, and the poses that they go between.
    gliders: Vec<(GroupId, Pose, Pose)>,
    /// The cost of one step, in small bodies.
    work: u64,
    steps: u64,
}

pub(super) fn new_world() -> Box<PhysicsWorld> {
    let mut world = Box::new(PhysicsWorld::new());
    world.gravity = DVec3::NEG_Y * GRAVITY;

    // Rapier sweeps a fast body against every voxel in reach. Shorter steps stand in for that.
    world.integration_parameters.max_ccd_substeps = 0;
    world
}

impl Physics {
    pub(crate) fn needs(&mut self, groups: &Groups, drives: &impl Drives) -> Vec<IVec3> {
        if self.is_paused {
            return Vec::new();
        }
        self.sync(groups);
        let (mut needs, mut seen) = (Vec::new(), FxHashSet::default());
        let mut queue: Vec<_> = self.awake.iter().rev().copied().collect();
        while let Some(id) = queue.pop() {
            let Some((way, speed)) = self.way(drives, id) else { continue };
            if speed > ROUSING_SPEED {
                queue.extend(self.rouse(way));
            }
            let range = Some(SectionRange::around(&way, ASKED_MARGIN));
            let lacking = range.filter(|range| range.count() <= MAX_SECTIONS).into_iter();
            let lacking = lacking.flat_map(|range| self.terrain.lacking(range));
            let room = NEEDS_PER_CALL - needs.len();
            needs.extend(lacking.filter(|&section| seen.insert(section)).take(room));
        }
        self.has_backlog = needs.len() == NEEDS_PER_CALL;
        needs
    }

    /// Nothing moves if the simulation is paused, or if the game's time `is_frozen`.
    pub(crate) fn tick(
        &mut self,
        groups: &mut Groups,
        drives: &mut impl Drives,
        ticks: u64,
        is_frozen: bool,
    ) {
        let runs = !self.is_paused && !is_frozen && !self.panics.is_halted;
        self.sync(groups);
        let mut plan = Plan::default();
        if runs {
            // A deck that code is about to move must not leave without what is parked on it.
            if !self.moved.is_empty() {
                self.wake_drives(drives);
            }
            self.admit(groups, drives, &mut plan);
            self.is_changed |= self.simulated > 0 && self.terrain.flush(&mut self.world);
        }
        self.plan_glides(groups, &mut plan);
        self.pace = 0.0;
        let steps = if runs { self.afford(&plan) } else { 0 };
        for step in 1..=steps {
            self.step(groups, drives, &plan, step as f64 / steps as f64);
            self.is_changed = false;
        }
        if steps > 0 {
            self.collect(groups);
        } else {
            plan.gliders.iter().for_each(|&(id, ..)| self.teleport(groups, id));
        }
        self.wake_drives(drives);
        if !self.is_changed {
            self.wake_disturbed();
        }
        self.drop_loads();
        // With a backlog, asking again would keep the later groups from ever having their turn.
        if ticks.is_multiple_of(RETRY_TICKS) && !self.has_backlog {
            self.terrain.retry();
        }
        if ticks.is_multiple_of(EVICTION_TICKS) {
            let ranges = self.bodies.values().filter_map(|body| body.terrain);
            self.terrain.keep_only(ranges, &mut self.world);
        }
    }

    /// The box that an awake body may pass through in the coming tick, and its fastest point's speed.
    fn way(&self, drives: &impl Drives, id: GroupId) -> Option<(Aabb, f64)> {
        let body = self.bodies.get(&id).filter(|body| !body.is_asleep(&self.world))?;
        let (area, velocity) = (body.area(&body.pose(&self.world))?, body.velocity(&self.world));
        let area = self.drive_area(drives, id).map_or(area, |wheels| area.merged(&wheels));
        let swing = velocity.angular.length() * body.form.radius();
        let way = area.merged(&area.translated(velocity.linear * TICK)).loosened(swing * TICK);
        Some((way, velocity.fastest(body.form.radius())))
    }

    /// Lets the awake bodies whose terrain is known move, and holds the others.
    fn admit(&mut self, groups: &mut Groups, drives: &impl Drives, plan: &mut Plan) {
        let mut stalled = Vec::new();
        for id in self.awake.clone() {
            let way = self.way(drives, id);
            let (Some(body), Some((group, facts))) =
                (self.bodies.get_mut(&id), groups.with_facts(id))
            else {
                continue;
            };
            let Some((way, speed)) = way else {
                // It has been put to sleep, or emptied.
                body.put_to_sleep(&mut self.world);
                self.awake.remove(&id);
                continue;
            };
            self.stopped.remove(&id);
            let asked = SectionRange::around(&way, ASKED_MARGIN);
            body.terrain = Some(asked).filter(|range| range.count() <= MAX_SECTIONS);
            let survey = self.terrain.survey(SectionRange::around(&way, NEEDED_MARGIN));
            let may_move = survey.is_known && !group.is_fixed && !self.absences.touch(&way);
            self.is_changed |= body.set_live(may_move, &mut self.world);
            if !may_move {
                stalled.push(id);
                continue;
            }
            body.is_near_flimsy = survey.has_yielding;
            self.panics.busy_with = Some(id);
            if body.flotation.tick(group, &body.form, facts, &self.terrain, survey.has_fluid) {
                body.set_velocity(body.velocity(&self.world), &mut self.world);
                self.flooded.insert(id);
            }
            self.panics.busy_with = None;
            let is_pushed =
                body.load != Load::default() || drives.acts_on(id) || feels_air(body, speed);
            if survey.has_fluid || is_pushed || is_loaded(body, &self.world) {
                plan.loaded.push((id, survey.has_fluid));
            }
            plan.work += 1 + body.form.extra_work;
            if speed > IMPACT_SPEED {
                self.impact_ticks = IMPACT_TICKS;
            }
            plan.steps = plan.steps.max(steps_for(body, speed));
        }
        let held = self.hold_cargo(stalled);
        plan.loaded.retain(|load| !held.contains(&load.0));
    }

    fn plan_glides(&mut self, groups: &Groups, plan: &mut Plan) {
        for id in std::mem::take(&mut self.moved) {
            let (Some(body), Some(group)) = (self.bodies.get(&id), groups.get(id)) else {
                continue;
            };
            let (from, to) = (body.pose(&self.world), group.motion.pose());
            let distance = Velocity::between(&from, &to, body.form.mass.local_com).linear * TICK;
            let way = body.area(&from).zip(body.area(&to)).map(|(from, to)| from.merged(&to));
            match way.filter(|_| !group.motion.teleports() && distance.length() <= LONGEST_GLIDE) {
                Some(way) => {
                    plan.work += 1 + body.form.extra_work;
                    self.rouse(way);
                    plan.gliders.push((id, from, to));
                    plan.steps = plan.steps.max(FEWEST_STEPS);
                }
                None => self.teleport(groups, id),
            }
        }
    }

    /// Sets the steps up and returns how many to take: over the budget, fewer than planned.
    fn afford(&mut self, plan: &Plan) -> u64 {
        let allowance = u64::from(self.budget) * FEWEST_STEPS;
        self.credit = (self.credit + allowance).min(allowance + plan.work);
        let steps = plan.steps.min(self.credit.checked_div(plan.work).unwrap_or(u64::MAX));
        self.credit -= steps * plan.work;
        let passes = if self.impact_ticks > 0 { IMPACT_PASSES } else { 1 };
        self.impact_ticks = self.impact_ticks.saturating_sub(1);
        let parameters = &mut self.world.integration_parameters;
        parameters.dt = TICK / plan.steps.max(FEWEST_STEPS) as f64;
        parameters.normalized_max_linear_velocity = self.speed_limit;
        parameters.num_internal_pgs_iterations = passes;
        parameters.num_internal_stabilization_iterations = passes;
        self.pace = if plan.steps == 0 { 1.0 } else { steps as f64 / plan.steps as f64 };
        if plan.steps == 0 { u64::from(self.is_changed && self.simulated > 0) } else { steps }
    }

    /// Takes one step, which ends `progress` of the way through the tick.
    fn step(&mut self, groups: &Groups, drives: &mut impl Drives, plan: &Plan, progress: f64) {
        for (id, from, to) in &plan.gliders {
            let Some(body) = self.bodies.get(id) else { continue };
            let between = from.interpolate(to, progress, body.form.mass.local_com);
            let pose = if progress < 1.0 { &between } else { to };
            self.world.bodies[body.handle].set_next_kinematic_position(to_rapier(pose));
        }
        for (id, is_wet) in &plan.loaded {
            if let Some((body, group)) = self.bodies.get_mut(id).zip(groups.get(*id)) {
                self.panics.busy_with = Some(*id);
                trap(format_args!("forces on {id}"));
                let medium =
                    apply_loads(body, group, is_wet.then_some(&self.terrain), &mut self.world);
                drives.push(*id, body, medium, &mut self.world, self.is_changed);
            }
        }
        self.panics.busy_with = None;
        trap("step");
        let seams = Seams { terrain: &self.terrain, groups, bodies: &self.bodies };
        self.world.step_with_events(&seams, &());
    }

    /// Hands the new poses to the groups, and learns who woke and who fell asleep.
    fn collect(&mut self, groups: &mut Groups) {
        let active = self.world.islands.active_bodies().map(|handle| &self.world.bodies[handle]);
        let active = active.filter(|body| body.is_dynamic());
        self.awake.extend(active.map(|body| GroupId(body.user_data as u32)));
        self.awake.retain(|id| {
            let (Some(body), Some(group)) = (self.bodies.get_mut(id), groups.get_mut(*id)) else {
                return false;
            };
            if body.state == State::Live {
                let last = group.motion.pose();
                self.is_changed |= correct(body, &last, &self.terrain, &mut self.world);
                group.motion.set(body.pose(&self.world));
            }
            !body.is_asleep(&self.world)
        });
    }

    fn drop_loads(&mut self) {
        for id in &self.awake {
            self.bodies.entry(*id).and_modify(|body| body.load = Load::default());
        }
    }
}

fn steps_for(body: &PhysicsBody, speed: f64) -> u64 {
    let thickness = body.form.bounds.map_or(1.0, |bounds| bounds.extents().min_element());
    let stride = LONGEST_STRIDE.min(0.1 + thickness / 2.0);
    ((speed * TICK / stride).ceil() as u64).clamp(FEWEST_STEPS, MAX_STEPS)
}

/// Whether Rapier holds other forces for the body than it should in open air.
fn is_loaded(body: &PhysicsBody, world: &PhysicsWorld) -> bool {
    let rigid = &world.bodies[body.handle];
    (rigid.user_force(), rigid.user_torque()) != (DVec3::ZERO, DVec3::ZERO)
        || rigid.angular_damping() != AIR_SPIN_DAMPING
        || rigid.gravity_scale() != body.gravity_scale()
}

/// The forces stay while the body sleeps, so that it is still afloat when a bump wakes it.
fn apply_loads(
    body: &mut PhysicsBody,
    group: &Group,
    fluids: Option<&Terrain>,
    world: &mut PhysicsWorld,
) -> Medium {
    let (pose, velocity) = (body.pose(world), body.velocity(world));
    let immerse = |terrain| body.flotation.immerse(group, &body.form, &pose, terrain);
    let immersion = fluids.map(immerse).unwrap_or_default();
    let seconds = world.integration_parameters.dt;
    let drag = immersion.drag(&body.form, velocity.linear, seconds)
        + air_drag(body, &pose, velocity.linear, seconds);
    let (rigid, gravity) = (&mut world.bodies[body.handle], body.gravity_scale());
    rigid.reset_forces(false);
    rigid.reset_torques(false);
    rigid.add_force(body.load.force + immersion.buoyancy.force * gravity + drag, false);
    rigid.add_torque(body.load.torque + immersion.buoyancy.torque * gravity, false);
    rigid.set_angular_damping(AIR_SPIN_DAMPING + immersion.spin_damping());
    rigid.set_gravity_scale(gravity, false);
    Medium { buoyancy: immersion.buoyancy.force.y, drag }
}

/// Undoes what a tick must not do to a body that was at `last`. Returns whether it was moved.
fn correct(
    body: &mut PhysicsBody,
    last: &Pose,
    terrain: &Terrain,
    world: &mut PhysicsWorld,
) -> bool {
    let (pose, velocity) = (body.pose(world), body.velocity(world));
    if velocity.capped(body.form.radius()) != velocity {
        body.set_velocity(velocity, world);
    }
    let is_known = |area: Aabb| terrain.survey(SectionRange::around(&area, 0.0)).is_known;
    let escape = burial::escape(body, &pose, terrain);
    let rescued = Pose { origin: pose.origin + escape.unwrap_or_default(), ..pose };
    let corrected = if Pose::checked(rescued.origin, rescued.rotation).is_err() {
        body.put_to_sleep(world);
        last
    } else if !body.area(&pose).is_some_and(is_known) {
        // A blow has sent it farther than the terrain was asked for.
        body.set_live(false, world);
        last
    } else if escape.is_some() {
        body.set_velocity(Velocity::default(), world);
        &rescued
    } else {
        return false;
    };
    world.bodies[body.handle].set_position(to_rapier(corrected), false);
    true
}
