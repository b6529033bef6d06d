//! What code can ask of the simulation.

use glam::{DMat3, DVec3};
use rapier3d_f64::prelude::MassProperties;
use zarith_core::{GroupId, Pose};

use super::body::{PhysicsBody, State, Tuning};
use super::velocity::{Load, shortened};
use super::{Physics, SavedBody, TICK, TOP_SPEED, Velocity, form};
use crate::PhysicsError;
use crate::error::Result;
use crate::group::table::Groups;
use crate::limits::WIDEST_GROUP;

pub(super) const MAX_FRICTION: f64 = 4.0;
const MAX_GRAVITY: f64 = 16.0;

/// How heavy a group is.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mass {
    /// In kg. Zero for an empty group.
    pub kilograms: f64,
    /// The centre of mass, in the grid's frame.
    pub centre: DVec3,
}

/// Figures about a level's simulation.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PhysicsStats {
    /// Simulated groups that are moving.
    pub awake: usize,
    /// Simulated groups that would move, but wait for terrain.
    pub waiting: usize,
    /// Simulated groups at rest.
    pub asleep: usize,
    /// Sections of terrain that are mirrored.
    pub sections: usize,
    /// Whether the simulation is paused.
    pub is_paused: bool,
    /// The share of the last tick that the slowest groups were simulated for: below 1 when over the budget or paused.
    pub pace: f64,
}

/// What one awake group asks of the [budget](crate::Server::set_awake_budget).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct GroupCost {
    /// Which one.
    pub group: GroupId,
    /// The work of a whole tick of it, in the budget's unit.
    pub work: f64,
    /// The share of full speed that it is given.
    pub pace: f64,
}

impl Physics {
    /// Starts to simulate a driven group, with its last motion.
    pub(crate) fn take_over(&mut self, groups: &Groups, id: GroupId) -> Result {
        let bounds = groups.find(id)?.blocks.bounds();
        let width = bounds.map_or(0.0, |all| (all.max - all.min).max_element());
        if width > WIDEST_GROUP {
            return Err(PhysicsError::TooWide(id, width).into());
        }
        let velocity = self.velocity(groups, id);
        self.simulate(groups, id, SavedBody { velocity, tuning: Tuning::default() });
        Ok(())
    }

    pub(crate) fn mass(&self, groups: &Groups, id: GroupId) -> Option<Mass> {
        let mass = self.mass_properties(groups, id)?;
        Some(Mass { kilograms: mass.mass(), centre: mass.local_com })
    }

    pub(crate) fn inertia(&self, groups: &Groups, id: GroupId) -> Option<DMat3> {
        let axes = DMat3::from_quat(groups.get(id)?.motion.pose().rotation);
        let in_grid = self.mass_properties(groups, id)?.reconstruct_inertia_matrix();
        Some(axes * in_grid * axes.transpose())
    }

    fn mass_properties(&self, groups: &Groups, id: GroupId) -> Option<MassProperties> {
        let group = groups.get(id)?;
        let body = self.bodies.get(&id).filter(|_| !self.panics.is_frozen(id));
        Some(match (body, self.edited.get(&id)) {
            (Some(body), None) => body.form.mass,
            (Some(body), Some(slots)) => body.form.mass_after(group, slots, &groups.facts),
            (None, _) => form::weigh(group.blocks.grid(), &group.extras, &groups.facts),
        })
    }

    pub(crate) fn velocity(&self, groups: &Groups, id: GroupId) -> Option<Velocity> {
        let motion = &groups.get(id)?.motion;
        let Some(body) = self.bodies.get(&id).filter(|body| body.is_simulated()) else {
            let (from, to) = motion.last_tick();
            let moving = || Some(Velocity::between(&from, &to, self.mass(groups, id)?.centre));
            return if from == to { Some(Velocity::default()) } else { moving() };
        };
        let velocity = body.velocity(&self.world);
        let shift =
            motion.pose().rotation * (self.mass(groups, id)?.centre - body.form.mass.local_com);
        Some(Velocity { linear: velocity.at(shift), ..velocity })
    }

    pub(crate) fn set_velocity(
        &mut self,
        groups: &Groups,
        id: GroupId,
        velocity: Velocity,
    ) -> Result {
        PhysicsError::finite("velocity", velocity.linear)?;
        PhysicsError::finite("angular velocity", velocity.angular)?;
        self.change_velocity(groups, id, |_, _, _| velocity)
    }

    pub(crate) fn apply_impulse(
        &mut self,
        groups: &Groups,
        id: GroupId,
        impulse: DVec3,
        at: Option<DVec3>,
    ) -> Result {
        PhysicsError::finite("impulse", impulse)?;
        PhysicsError::finite("point", at.unwrap_or_default())?;
        self.change_velocity(groups, id, |body, pose, velocity| {
            let impulse = shortened(impulse, 2.0 * TOP_SPEED * body.form.mass.mass());
            velocity + body.response(pose, impulse, lever(body, pose, at))
        })
    }

    pub(crate) fn apply_force(
        &mut self,
        groups: &Groups,
        id: GroupId,
        force: DVec3,
        at: Option<DVec3>,
    ) -> Result {
        PhysicsError::finite("force", force)?;
        PhysicsError::finite("point", at.unwrap_or_default())?;
        self.change_velocity(groups, id, |body, pose, velocity| {
            let force = shortened(force, 2.0 * TOP_SPEED * body.form.mass.mass() / TICK);
            let torque = body.load.torque + lever(body, pose, at).cross(force);
            body.load = Load { force: body.load.force + force, torque };
            velocity
        })
    }

    pub(crate) fn apply_torque(&mut self, groups: &Groups, id: GroupId, torque: DVec3) -> Result {
        PhysicsError::finite("torque", torque)?;
        self.change_velocity(groups, id, |body, _, velocity| {
            // What the greatest force does at the rim.
            let most = 2.0 * TOP_SPEED * body.form.mass.mass() / TICK * body.form.radius();
            body.load.torque += shortened(torque, most);
            velocity
        })
    }

    pub(crate) fn set_gravity_scale(&mut self, groups: &Groups, id: GroupId, scale: f64) -> Result {
        Tuning { gravity_scale: scale, ..Tuning::default() }.checked()?;
        self.change_velocity(groups, id, |body, _, velocity| {
            body.tuning.gravity_scale = scale;
            velocity
        })
    }

    pub(crate) fn set_friction(&mut self, groups: &Groups, id: GroupId, friction: f64) -> Result {
        Tuning { friction, ..Tuning::default() }.checked()?;
        self.wake_simulated(groups, id)?;
        let Self { bodies, world, .. } = self;
        bodies.entry(id).and_modify(|body| {
            body.tuning.friction = friction;
            for collider in world.bodies[body.handle].colliders().to_vec() {
                world.colliders[collider].set_friction(friction);
            }
        });
        Ok(())
    }

    pub(crate) fn is_asleep(&self, id: GroupId) -> bool {
        let Self { bodies, edited, moved, world, .. } = self;
        let is_touched = edited.contains_key(&id) || moved.contains(&id);
        !is_touched && bodies.get(&id).is_some_and(|body| body.is_asleep(world))
    }

    pub(crate) fn wake_simulated(&mut self, groups: &Groups, id: GroupId) -> Result {
        self.change_velocity(groups, id, |_, _, velocity| velocity)
    }

    pub(crate) fn sleep(&mut self, groups: &Groups, id: GroupId) -> Result {
        self.wake_simulated(groups, id)?;
        self.note_stopped(id);
        let Self { bodies, world, is_changed, .. } = self;
        bodies.entry(id).and_modify(|body| body.put_to_sleep(world));
        *is_changed = true;
        Ok(())
    }

    pub(crate) fn set_paused(&mut self, groups: &Groups, is_paused: bool) {
        if self.is_paused && !is_paused {
            self.thaw(groups);
        }
        self.is_paused = is_paused;
    }

    pub(crate) fn set_awake_budget(&mut self, groups: u32) {
        self.budget = groups.max(1);
    }

    pub(crate) fn set_speed_limit(&mut self, speed: f64) -> Result {
        self.speed_limit = PhysicsError::within("speed limit", speed, 1.0, TOP_SPEED)?;
        Ok(())
    }

    pub(crate) fn costliest(&self, count: usize) -> Vec<GroupCost> {
        let cost = |&group: &GroupId| {
            let account = self.bodies.get(&group)?.account;
            let moves = !self.is_paused && (self.is_live(group) || account.pace < 1.0);
            Some(GroupCost {
                group,
                work: account.cost,
                pace: if moves { account.pace } else { 0.0 },
            })
        };
        let mut costs: Vec<_> = self.awake.iter().filter_map(cost).collect();
        costs.sort_by(|a, b| b.work.total_cmp(&a.work));
        costs.truncate(count);
        costs
    }

    pub(crate) fn stats(&self) -> PhysicsStats {
        let Self { bodies, terrain, simulated, is_paused, .. } = self;
        let states = || self.awake.iter().filter_map(|id| Some(bodies.get(id)?.state));
        let awake = states().filter(|&state| state == State::Live).count();
        let waiting = states().filter(|state| matches!(state, State::Waiting(_))).count();
        let (asleep, pace) = (simulated - awake - waiting, self.pace);
        PhysicsStats {
            awake,
            waiting,
            asleep,
            sections: terrain.len(),
            is_paused: *is_paused,
            pace,
        }
    }

    /// The m/s that a world point of a simulated group gains along the unit vector `direction`,
    /// for each N·s applied there.
    pub(crate) fn mobility(
        &mut self,
        groups: &Groups,
        id: GroupId,
        at: DVec3,
        direction: DVec3,
    ) -> Option<f64> {
        let group = groups.get(id)?;
        self.sync_one(groups, id);
        let body = self.bodies.get(&id).filter(|body| body.is_simulated())?;
        let pose = group.motion.pose();
        let offset = lever(body, &pose, Some(at));
        Some(body.response(&pose, direction, offset).at(offset).dot(direction))
    }

    /// Whether the simulation moves a group in its steps.
    pub(crate) fn is_live(&self, id: GroupId) -> bool {
        self.bodies.get(&id).is_some_and(|it| it.state == State::Live && !it.is_asleep(&self.world))
    }

    /// The share of the last tick that a group was simulated for.
    pub(crate) fn pace(&self, id: GroupId) -> f64 {
        let body = self.bodies.get(&id).filter(|_| self.is_running);
        body.map_or(0.0, |body| body.account.share)
    }

    /// Takes a simulated group's weight off it, or gives it back.
    pub(crate) fn set_carried(&mut self, id: GroupId, is_carried: bool) {
        self.bodies.entry(id).and_modify(|body| body.is_carried = is_carried);
        self.wake(id);
    }

    fn change_velocity(
        &mut self,
        groups: &Groups,
        id: GroupId,
        change: impl FnOnce(&mut PhysicsBody, &Pose, Velocity) -> Velocity,
    ) -> Result {
        let group = groups.find(id)?;
        self.sync_one(groups, id);
        let Self { bodies, world, awake, .. } = self;
        let body = bodies.get_mut(&id).filter(|body| body.is_simulated());
        let body = body.ok_or(PhysicsError::NotSimulated(id))?;
        let before = body.velocity(world);
        let after = change(body, &group.motion.pose(), before);
        body.set_velocity(after, world);
        awake.insert(id);
        Ok(())
    }
}

impl Tuning {
    pub(super) fn checked(self) -> Result<Self, PhysicsError> {
        PhysicsError::within("gravity scale", self.gravity_scale, -MAX_GRAVITY, MAX_GRAVITY)?;
        PhysicsError::within("friction", self.friction, 0.0, MAX_FRICTION)?;
        Ok(self)
    }
}

/// From the centre of mass to the world point `at`, brought within the body's bounds.
fn lever(body: &PhysicsBody, pose: &Pose, at: Option<DVec3>) -> DVec3 {
    let Some((at, bounds)) = at.zip(body.form.bounds) else { return DVec3::ZERO };
    let near = pose.origin + shortened(at - pose.origin, zarith_core::limits::WORLD_REACH);
    pose.rotation * (pose.to_local(near).clamp(bounds.mins, bounds.maxs) - body.form.mass.local_com)
}
