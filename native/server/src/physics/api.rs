//! What code can ask of the simulation.

use glam::DVec3;
use zarith_core::{GroupId, Pose};

use super::body::{PhysicsBody, State, Tuning};
use super::velocity::{Load, shortened};
use super::{Mode, Physics, PhysicsError, TICK, TOP_SPEED, Velocity, form};
use crate::{Server, ServerError};

/// The most blocks that a simulated group spans along an axis.
pub(super) const WIDEST_GROUP: f32 = 512.0;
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
    /// The share of the last tick that was simulated: below 1 when over the budget or paused.
    pub pace: f64,
}

impl Server {
    /// Hands a group to the simulation, which continues its last motion, or takes it back.
    pub fn set_mode(&mut self, id: GroupId, mode: Mode) -> Result<(), ServerError> {
        let velocity = self.velocity(id);
        let group = self.groups.require(id)?;
        let width = group.blocks.bounds().map_or(0.0, |all| (all.max - all.min).max_element());
        match (self.physics.is_simulated(id), mode) {
            (false, Mode::Simulated) if width > WIDEST_GROUP => {
                return Err(PhysicsError::TooWide(id, width).into());
            }
            (false, Mode::Simulated) => {
                self.physics.simulate(id, group, Tuning::default(), velocity)
            }
            (true, Mode::Driven) => self.stop_simulating(id),
            _ => {}
        }
        Ok(())
    }

    /// What moves a group.
    pub fn mode(&self, id: GroupId) -> Option<Mode> {
        let mode = if self.physics.is_simulated(id) { Mode::Simulated } else { Mode::Driven };
        self.groups.get(id).map(|_| mode)
    }

    /// A group's mass. For a driven or just edited group this visits every block.
    pub fn mass(&self, id: GroupId) -> Option<Mass> {
        let Physics { bodies, edited, materials, panics, .. } = &self.physics;
        let is_current = !edited.contains_key(&id) && !panics.is_frozen(id);
        let mass = match bodies.get(&id).filter(|_| is_current) {
            Some(body) => body.form.mass,
            None => form::weigh(self.groups.get(id)?.blocks.grid(), materials),
        };
        Some(Mass { kilograms: mass.mass(), centre: mass.local_com })
    }

    /// How a group moves. For a driven one, how it moved over the last tick.
    pub fn velocity(&self, id: GroupId) -> Option<Velocity> {
        let motion = &self.groups.get(id)?.motion;
        let Some(body) = self.physics.bodies.get(&id).filter(|body| body.is_simulated()) else {
            let (from, to) = motion.last_tick();
            let moving = || Some(Velocity::between(&from, &to, self.mass(id)?.centre));
            return if from == to { Some(Velocity::default()) } else { moving() };
        };
        let velocity = body.velocity(&self.physics.world);
        let shift = motion.pose().rotation * (self.mass(id)?.centre - body.form.mass.local_com);
        Some(Velocity { linear: velocity.at(shift), ..velocity })
    }

    /// Sets a simulated group's velocity, within the speed cap, and wakes it.
    pub fn set_velocity(&mut self, id: GroupId, velocity: Velocity) -> Result<(), ServerError> {
        PhysicsError::finite("velocity", velocity.linear)?;
        PhysicsError::finite("angular velocity", velocity.angular)?;
        self.change_velocity(id, |_, _, _| velocity)
    }

    /// Strikes a simulated group with `impulse` N·s at the world point `at`, or else at its centre
    /// of mass. A point outside the group's bounds counts as the nearest inside.
    pub fn apply_impulse(
        &mut self,
        id: GroupId,
        impulse: DVec3,
        at: Option<DVec3>,
    ) -> Result<(), ServerError> {
        PhysicsError::finite("impulse", impulse)?;
        PhysicsError::finite("point", at.unwrap_or_default())?;
        self.change_velocity(id, |body, pose, velocity| {
            let impulse = shortened(impulse, 2.0 * TOP_SPEED * body.form.mass.mass());
            velocity + body.response(pose, impulse, lever(body, pose, at))
        })
    }

    /// Pulls on a simulated group with `force` newtons during the coming tick. `at` is as for
    /// [`apply_impulse`](Self::apply_impulse). Forces add up.
    pub fn apply_force(
        &mut self,
        id: GroupId,
        force: DVec3,
        at: Option<DVec3>,
    ) -> Result<(), ServerError> {
        PhysicsError::finite("force", force)?;
        PhysicsError::finite("point", at.unwrap_or_default())?;
        self.change_velocity(id, |body, pose, velocity| {
            let force = shortened(force, 2.0 * TOP_SPEED * body.form.mass.mass() / TICK);
            let torque = body.load.torque + lever(body, pose, at).cross(force);
            body.load = Load { force: body.load.force + force, torque };
            velocity
        })
    }

    /// Scales gravity and buoyancy for a simulated group: −16 to 16, normally 1.
    pub fn set_gravity_scale(&mut self, id: GroupId, scale: f64) -> Result<(), ServerError> {
        Tuning { gravity_scale: scale, ..Tuning::default() }.checked()?;
        self.change_velocity(id, |body, _, velocity| {
            body.tuning.gravity_scale = scale;
            velocity
        })
    }

    /// Sets a simulated group's coefficient of friction: 0 to 4, normally 0.6.
    pub fn set_friction(&mut self, id: GroupId, friction: f64) -> Result<(), ServerError> {
        Tuning { friction, ..Tuning::default() }.checked()?;
        self.wake(id)?;
        let Physics { bodies, world, .. } = &mut self.physics;
        bodies.entry(id).and_modify(|body| {
            body.tuning.friction = friction;
            for collider in world.bodies[body.handle].colliders().to_vec() {
                world.colliders[collider].set_friction(friction);
            }
        });
        Ok(())
    }

    /// Whether a group is simulated and at rest.
    pub fn is_asleep(&self, id: GroupId) -> bool {
        let Physics { bodies, edited, moved, world, .. } = &self.physics;
        let is_touched = edited.contains_key(&id) || moved.contains(&id);
        !is_touched && bodies.get(&id).is_some_and(|body| body.is_asleep(world))
    }

    /// Wakes a simulated group.
    pub fn wake(&mut self, id: GroupId) -> Result<(), ServerError> {
        self.change_velocity(id, |_, _, velocity| velocity)
    }

    /// Stops a simulated group where it is, even in the air, until something wakes it.
    pub fn sleep(&mut self, id: GroupId) -> Result<(), ServerError> {
        self.wake(id)?;
        let Physics { bodies, world, is_changed, .. } = &mut self.physics;
        bodies.entry(id).and_modify(|body| body.put_to_sleep(world));
        *is_changed = true;
        Ok(())
    }

    /// Stops or resumes the simulation. Groups keep their velocity, and driven ones still move.
    /// Resuming also frees what was frozen after panics.
    pub fn set_paused(&mut self, is_paused: bool) {
        if self.physics.is_paused && !is_paused {
            self.physics.thaw(&self.groups);
        }
        self.physics.is_paused = is_paused;
    }

    /// Sets how many small groups may be awake before the simulation runs in slow motion: at
    /// least 1, normally 512.
    pub fn set_awake_budget(&mut self, groups: u32) {
        self.physics.budget = groups.max(1);
    }

    /// Figures about the simulation.
    pub fn physics_stats(&self) -> PhysicsStats {
        let Physics { bodies, terrain, simulated, is_paused, .. } = &self.physics;
        let states = || self.physics.awake.iter().filter_map(|id| Some(bodies.get(id)?.state));
        let awake = states().filter(|&state| state == State::Live).count();
        let waiting = states().filter(|state| matches!(state, State::Waiting(_))).count();
        let (asleep, pace) = (simulated - awake - waiting, self.physics.pace);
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
    pub(crate) fn mobility(&mut self, id: GroupId, at: DVec3, direction: DVec3) -> Option<f64> {
        let group = self.groups.get(id)?;
        self.physics.sync_one(id, group);
        let body = self.physics.bodies.get(&id).filter(|body| body.is_simulated())?;
        let pose = group.motion.pose();
        let offset = lever(body, &pose, Some(at));
        Some(body.response(&pose, direction, offset).at(offset).dot(direction))
    }

    /// Takes a simulated group's weight off it, or gives it back.
    pub(crate) fn set_carried(&mut self, id: GroupId, is_carried: bool) {
        self.physics.bodies.entry(id).and_modify(|body| body.is_carried = is_carried);
        self.physics.wake(id);
    }

    /// Forgets the body of a group. If the group stays, it returns as an obstacle.
    pub(crate) fn stop_simulating(&mut self, id: GroupId) {
        self.release_group(id);
        self.cuts.forget(id);
        self.physics.remove(id);
    }

    fn change_velocity(
        &mut self,
        id: GroupId,
        change: impl FnOnce(&mut PhysicsBody, &Pose, Velocity) -> Velocity,
    ) -> Result<(), ServerError> {
        let group = self.groups.require(id)?;
        self.physics.sync_one(id, group);
        let Physics { bodies, world, awake, .. } = &mut self.physics;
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
