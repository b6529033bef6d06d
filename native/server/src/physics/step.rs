//! One tick of the simulation.

use glam::DVec3;
use rapier3d_f64::geometry::Aabb;
use rapier3d_f64::prelude::PhysicsWorld;
use zarith_core::Pose;
use zarith_core::fault::trap;

use super::body::{PhysicsBody, State, group_of, to_rapier};
use super::budget::{Parked, Shift, Work};
use super::drives::{Drives, Medium};
use super::floating::{air_drag, feels_air};
use super::needs::{ASKED_MARGIN, MAX_SECTIONS};
use super::plan::{FEWEST_STEPS, Plan, Runner, steps_for};
use super::seams::Seams;
use super::settling::Watch;
use super::terrain::Terrain;
use super::velocity::Load;
use super::{GRAVITY, Physics, SectionRange, TICK, Velocity, burial};
use crate::group::Group;
use crate::group::table::Groups;

/// A body moves only if the terrain is known this far around its way.
const NEEDED_MARGIN: f64 = 0.75;
/// While a body is faster than this many m/s, and for [`IMPACT_TICKS`] after, contacts are solved
/// with extra care.
const IMPACT_SPEED: f64 = 5.0;
const IMPACT_TICKS: u8 = 4;
const AIR_SPIN_DAMPING: f64 = 0.05;
const RETRY_TICKS: u64 = 10;
const EVICTION_TICKS: u64 = 100;

pub(super) fn new_world() -> Box<PhysicsWorld> {
    let mut world = Box::new(PhysicsWorld::new());
    world.gravity = DVec3::NEG_Y * GRAVITY;

    // Rapier sweeps a fast body against every voxel in reach. Shorter steps stand in for that.
    world.integration_parameters.max_ccd_substeps = 0;
    world
}

impl Physics {
    /// Nothing moves if the simulation is paused, or if the game's time `is_frozen`.
    pub(crate) fn tick(
        &mut self,
        groups: &mut Groups,
        drives: &mut impl Drives,
        ticks: u64,
        is_frozen: bool,
    ) {
        let runs = !self.is_paused && !is_frozen && !self.panics.is_halted;
        self.is_running = runs;
        self.sync(groups);
        let mut plan = Plan::default();
        if runs {
            self.announce_changed();
            self.untangle(groups, drives);
            // A deck that code is about to move must not leave without what is parked on it.
            if !self.moved.is_empty() {
                self.wake_drives(drives);
            }
            self.admit(groups, drives, &mut plan);
            self.pass_intruders(groups, ticks);
            self.is_changed |= self.simulated > 0 && self.terrain.flush(&mut self.world);
        }
        self.plan_glides(groups, &mut plan);
        self.pace = 0.0;
        let mut shifts = Vec::new();
        if runs {
            self.announce_changed();
            self.mount(groups, drives, &plan, ticks);
            self.hook_tangles();
            self.settle(drives, &mut plan, ticks);
            shifts = self.afford(drives, &mut plan, ticks);
        }
        if shifts.iter().any(|shift| shift.taken > 0) {
            self.expect_contacts(&plan);
            self.run(groups, drives, &plan, &shifts);
            self.collect(groups, drives);
        } else {
            plan.gliders.iter().for_each(|glider| self.teleport(groups, glider.id));
        }
        self.wake_drives(drives);
        if !self.is_changed {
            self.wake_disturbed();
        }
        self.drop_loads();
        self.report_contacts(groups, ticks);
        // With a backlog, asking again would keep the later groups from ever having their turn.
        if ticks.is_multiple_of(RETRY_TICKS) && !self.has_backlog {
            self.terrain.retry();
        }
        if ticks.is_multiple_of(EVICTION_TICKS) {
            let ranges = self.bodies.values().filter_map(|body| body.terrain);
            self.terrain.keep_only(ranges, &mut self.world);
        }
    }

    /// Lets the awake bodies whose terrain is known move, and holds the others.
    fn admit(&mut self, groups: &mut Groups, drives: &impl Drives, plan: &mut Plan) {
        let mut stalled = Vec::new();
        self.wash.start_tick();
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
            let motion = (&group.motion.pose(), body.velocity(&self.world));
            self.wash.follow((id, body), motion, &self.terrain, survey);
            self.panics.busy_with = None;
            let is_pushed = body.load != Load::default()
                || drives.acts_on(id)
                || feels_air(body, speed)
                || body.has_riders()
                || body.is_strung();
            if survey.has_fluid || is_pushed || is_loaded(body, &self.world) {
                plan.loaded.push((id, survey.has_fluid));
            }
            let steps = steps_for(body, speed);
            body.impact_ticks = if speed > IMPACT_SPEED {
                IMPACT_TICKS
            } else {
                body.impact_ticks.saturating_sub(1)
            };
            plan.runners.push(Runner {
                id,
                speed,
                is_lively: steps > FEWEST_STEPS || body.impact_ticks > 0,
            });
            plan.steps = plan.steps.max(steps);
        }
        let mut held = self.hold_tied(groups, &mut stalled);
        held.extend(self.hold_cargo(stalled));
        plan.loaded.retain(|load| !held.contains(&load.0));
        plan.runners.retain(|runner| !held.contains(&runner.id));
    }

    /// Takes the steps of all shifts.
    fn run(&mut self, groups: &Groups, drives: &mut impl Drives, plan: &Plan, shifts: &[Shift]) {
        let (mut parked, lightweights) = (Parked::default(), self.lightweights(plan));
        for (index, shift) in shifts.iter().enumerate() {
            let parameters = &mut self.world.integration_parameters;
            parameters.dt = TICK / shift.steps as f64;
            parameters.normalized_max_linear_velocity = self.speed_limit;
            parameters.num_internal_pgs_iterations = shift.passes;
            parameters.num_internal_stabilization_iterations = shift.passes;
            for step in 1..=shift.taken {
                self.park(shift.idle_in(step), &mut parked);
                if index + 1 == shifts.len() {
                    self.aim_gliders(plan, step as f64 / shift.taken as f64);
                }
                self.step(groups, drives, plan, &parked);
                self.scan_contacts();
                self.fend_off();
                self.is_changed = false;
                self.tend_parked(&mut parked).into_iter().for_each(|id| self.charge(id, shift));
                lightweights
                    .iter()
                    .filter(|id| !parked.contains_key(id))
                    .for_each(|&id| self.bear(id));
            }
        }
        self.park(Vec::new(), &mut parked);
        self.lulled.clone().into_iter().for_each(|id| self.end_lull(id));
    }

    fn step(&mut self, groups: &Groups, drives: &mut impl Drives, plan: &Plan, parked: &Parked) {
        for (id, is_wet) in plan.loaded.iter().filter(|load| !parked.contains_key(&load.0)) {
            if let Some((body, group)) = self.bodies.get_mut(id).zip(groups.get(*id)) {
                self.panics.busy_with = Some(*id);
                trap(format_args!("forces on {id}"));
                let (fluids, is_vehicle) = (is_wet.then_some(&self.terrain), drives.acts_on(*id));
                let medium = apply_loads(body, group, fluids, is_vehicle, &mut self.world);
                drives.push(*id, body, medium, &mut self.world, self.is_changed);
            }
        }
        self.panics.busy_with = None;
        trap("step");
        self.set_gauges();
        let Self { terrain, tangles, bodies, world, .. } = self;
        world.step_with_events(&Seams { terrain, tangles, groups, bodies }, &());
        self.read_gauges();
    }

    /// Hands the new poses to the groups, and learns who woke and who fell asleep.
    fn collect(&mut self, groups: &mut Groups, drives: &impl Drives) {
        for handle in Vec::from_iter(self.world.islands.active_bodies()) {
            let rigid = &self.world.bodies[handle];
            if rigid.is_dynamic() {
                self.awake.insert(group_of(rigid));
                // It was lulled, but Rapier has kept its island going.
                if rigid.is_sleeping() {
                    self.world.bodies[handle].wake_up(false);
                }
            }
        }
        self.awake.retain(|&id| {
            let (Some(body), Some(group)) = (self.bodies.get_mut(&id), groups.get_mut(id)) else {
                return false;
            };
            if body.state == State::Live {
                let (last, share) = (group.motion.pose(), body.account.share);
                if share > 0.0 {
                    body.account.work = Work::count(body, drives.acts_on(id), &self.world);
                    body.account.has_run = true;
                    self.tangles.watch(id, body, &self.world);
                }
                self.is_changed |= correct(body, &last, &self.terrain, &mut self.world);
                let pose = body.pose(&self.world);
                body.watch.get_or_insert(Watch::new(last)).follow(&pose, &body.form, share);
                group.motion.set(pose);
            }
            let is_asleep = body.is_asleep(&self.world);
            if is_asleep {
                (body.watch, body.account.share, body.account.credit) = (None, 1.0, 0.0);
            }
            !is_asleep
        });
    }

    fn drop_loads(&mut self) {
        for id in &self.awake {
            self.bodies.entry(*id).and_modify(|body| body.load = Load::default());
        }
    }
}

/// Whether Rapier holds other forces for the body than it should in open air.
fn is_loaded(body: &PhysicsBody, world: &PhysicsWorld) -> bool {
    let rigid = &world.bodies[body.handle];
    (rigid.user_force(), rigid.user_torque()) != (DVec3::ZERO, DVec3::ZERO)
        || rigid.angular_damping() != AIR_SPIN_DAMPING
        || rigid.gravity_scale() != body.gravity_scale() / body.heft
}

/// The forces stay while the body sleeps, so that it is still afloat when a bump wakes it.
fn apply_loads(
    body: &mut PhysicsBody,
    group: &Group,
    fluids: Option<&Terrain>,
    is_vehicle: bool,
    world: &mut PhysicsWorld,
) -> Medium {
    let (pose, velocity) = (body.pose(world), body.velocity(world));
    let immerse = |terrain| body.flotation.immerse(group, &body.form, &pose, terrain);
    let immersion = fluids.map(immerse).unwrap_or_default();
    let seconds = world.integration_parameters.dt;
    let water = immersion.drag(&body.form, velocity.linear, seconds);
    let drag = water.force + air_drag(body, &pose, velocity.linear, seconds);
    let (riders, (ropes, rope_damping)) =
        (body.riders_load(is_vehicle, world), body.rope_drag(velocity.linear));
    let (rigid, gravity) = (&mut world.bodies[body.handle], body.gravity_scale());
    rigid.reset_forces(false);
    rigid.reset_torques(false);
    rigid.add_force(
        body.load.force + (immersion.buoyancy.force + riders.force) * gravity + drag + ropes,
        false,
    );
    rigid.add_torque(
        body.load.torque + (immersion.buoyancy.torque + riders.torque) * gravity + water.torque,
        false,
    );
    rigid.set_angular_damping(AIR_SPIN_DAMPING + immersion.spin_damping() + rope_damping);
    rigid.set_gravity_scale(gravity / body.heft, false);
    Medium { buoyancy: immersion.buoyancy.force.y, drag, current: immersion.current.velocity }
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
