//! The simulation, and the terrain that it needs.

use glam::{DMat3, DVec3, IVec2, IVec3};
use zarith_core::{GroupId, StateId};

use crate::error::Result;
use crate::{GroupCost, Mass, Mode, PhysicsStats, Server, ServerError, Velocity};

impl Server {
    /// Hands a group to the simulation, which continues its last motion, or takes it back.
    pub fn set_mode(&mut self, id: GroupId, mode: Mode) -> Result {
        match (self.mode(id).ok_or(ServerError::NoSuchGroup(id))?, mode) {
            (Mode::Driven, Mode::Simulated) => {
                self.level.physics.take_over(&self.level.groups, id)?
            }
            (Mode::Simulated, Mode::Driven) => {
                self.features.dragging.release(&mut self.level, id);
                self.features.splits.forget(id);
                self.level.physics.remove(id);
            }
            _ => {}
        }
        Ok(())
    }

    /// Keeps a simulated group from moving, and any group from splitting, until it is let go. It
    /// keeps its velocity, and its save does not show it.
    #[doc(hidden)]
    pub fn set_fixed(&mut self, id: GroupId, is_fixed: bool) -> Result {
        self.features.halts.set_fixed(&mut self.level, id, is_fixed)
    }

    /// Stops a simulated group where it is, and keeps it from moving and splitting until it is let
    /// go, also across saves. It starts again from rest.
    pub fn set_frozen(&mut self, id: GroupId, is_frozen: bool) -> Result {
        if is_frozen || self.level.physics.is_simulated(id) {
            // This also wakes it. A sleeper could be nudged before it is held.
            self.set_velocity(id, Velocity::default())?;
        }
        self.features.halts.set_frozen(&mut self.level, id, is_frozen)
    }

    /// Whether a group has been [frozen](Self::set_frozen).
    pub fn is_frozen(&self, id: GroupId) -> bool {
        self.features.halts.is_frozen(id)
    }

    /// What moves a group.
    pub fn mode(&self, id: GroupId) -> Option<Mode> {
        let mode = if self.level.physics.is_simulated(id) { Mode::Simulated } else { Mode::Driven };
        self.level.groups.get(id).map(|_| mode)
    }

    /// A group's mass. For a driven group this may visit every block.
    pub fn mass(&self, id: GroupId) -> Option<Mass> {
        self.level.physics.mass(&self.level.groups, id)
    }

    /// A group's inertia tensor about its centre of mass, in kg·m² along the world's axes.
    pub fn inertia(&self, id: GroupId) -> Option<DMat3> {
        self.level.physics.inertia(&self.level.groups, id)
    }

    /// How a group moves. For a driven one, how it moved over the last tick.
    pub fn velocity(&self, id: GroupId) -> Option<Velocity> {
        self.level.physics.velocity(&self.level.groups, id)
    }

    /// Sets a simulated group's velocity, within the speed cap, and wakes it.
    pub fn set_velocity(&mut self, id: GroupId, velocity: Velocity) -> Result {
        self.level.physics.set_velocity(&self.level.groups, id, velocity)
    }

    /// Strikes a simulated group with `impulse` N·s at the world point `at`, or else at its centre
    /// of mass. A point outside the group's bounds counts as the nearest inside.
    pub fn apply_impulse(&mut self, id: GroupId, impulse: DVec3, at: Option<DVec3>) -> Result {
        self.level.physics.apply_impulse(&self.level.groups, id, impulse, at)
    }

    /// Pulls on a simulated group with `force` newtons during the coming tick. `at` is as for
    /// [`apply_impulse`](Self::apply_impulse). Forces add up.
    pub fn apply_force(&mut self, id: GroupId, force: DVec3, at: Option<DVec3>) -> Result {
        self.level.physics.apply_force(&self.level.groups, id, force, at)
    }

    /// Turns a simulated group with `torque` N·m during the coming tick. Torques add up.
    pub fn apply_torque(&mut self, id: GroupId, torque: DVec3) -> Result {
        self.level.physics.apply_torque(&self.level.groups, id, torque)
    }

    /// Scales gravity and buoyancy for a simulated group: −16 to 16, normally 1.
    pub fn set_gravity_scale(&mut self, id: GroupId, scale: f64) -> Result {
        self.level.physics.set_gravity_scale(&self.level.groups, id, scale)
    }

    /// Sets a simulated group's coefficient of friction: 0 to 4, normally 0.6.
    pub fn set_friction(&mut self, id: GroupId, friction: f64) -> Result {
        self.level.physics.set_friction(&self.level.groups, id, friction)
    }

    /// Whether a group is simulated and at rest.
    pub fn is_asleep(&self, id: GroupId) -> bool {
        self.level.physics.is_asleep(id)
    }

    /// Wakes a simulated group.
    pub fn wake(&mut self, id: GroupId) -> Result {
        self.level.physics.wake_simulated(&self.level.groups, id)
    }

    /// Stops a simulated group where it is, even in the air, until something wakes it.
    pub fn sleep(&mut self, id: GroupId) -> Result {
        self.level.physics.sleep(&self.level.groups, id)
    }

    /// Wakes a group that came to rest by itself, so that it falls if its support has gone.
    #[doc(hidden)]
    pub fn check_support(&mut self, id: GroupId) {
        if !self.level.physics.is_stopped(id) {
            self.level.physics.wake(id);
        }
    }

    /// Says that a box of the world holds a group that is not loaded, or takes that back. Simulated
    /// groups that touch the box wait.
    #[doc(hidden)]
    pub fn set_absent(&mut self, min: DVec3, max: DVec3, is_absent: bool) {
        self.level.physics.set_absent(min, max, is_absent);
    }

    /// Stops or resumes the simulation. Groups keep their velocity, and driven ones still move.
    /// Resuming also frees what was frozen after panics.
    pub fn set_paused(&mut self, is_paused: bool) {
        self.level.physics.set_paused(&self.level.groups, is_paused);
    }

    /// Sets the work that a tick may do, where a small group in free fall costs 0.25: at least 1,
    /// normally 512. Beyond that, the groups that cost the most run in slow motion.
    pub fn set_awake_budget(&mut self, groups: u32) {
        self.level.physics.set_awake_budget(groups);
    }

    /// Sets the m/s that no simulated group exceeds: 1 to 80, normally 80.
    pub fn set_speed_limit(&mut self, speed: f64) -> Result {
        self.level.physics.set_speed_limit(speed)
    }

    /// At most `count` of the groups that are awake, the costliest first.
    pub fn costliest(&self, count: usize) -> Vec<GroupCost> {
        self.level.physics.costliest(count)
    }

    /// Figures about the simulation.
    pub fn physics_stats(&self) -> PhysicsStats {
        self.level.physics.stats()
    }

    /// The sections (block positions shifted right by 4) that moving groups lack, at most 64.
    /// Answer each with [`supply_terrain`](Self::supply_terrain) or
    /// [`terrain_unloaded`](Self::terrain_unloaded), and never load a chunk for it.
    pub fn terrain_needs(&mut self) -> Vec<IVec3> {
        self.blasts.push_groups(&mut self.level);
        self.level.physics.needs(&self.level.groups, &self.features.vehicles)
    }

    /// Hands over a section. `indices` holds a palette index for each cell, by `x + 16z + 256y`,
    /// and may be empty if the palette has one state. Above and below the world, supply air.
    pub fn supply_terrain(
        &mut self,
        section: IVec3,
        palette: &[StateId],
        indices: &[u16],
    ) -> Result {
        self.level.physics.supply_terrain(&self.level.groups, section, palette, indices)
    }

    /// Says that a section is not loaded. Groups beside it wait, and it is asked for again about
    /// every 10 ticks.
    pub fn terrain_unloaded(&mut self, section: IVec3) {
        self.level.physics.terrain_unloaded(section);
    }

    /// Says that the game has loaded a chunk, so that groups need not wait for the next retry.
    pub fn load_chunk(&mut self, chunk: IVec2) {
        self.level.physics.load_chunk(chunk);
    }

    /// Drops the sections of a chunk that the game has unloaded. Sleeping groups stay asleep.
    pub fn unload_chunk(&mut self, chunk: IVec2) {
        self.level.physics.unload_chunk(chunk);
    }

    /// Says that a block of the world has changed, which wakes the groups beside it. Report every
    /// change in the level. If the facts of `state` are missing, its section is asked for again.
    pub fn set_terrain_block(&mut self, position: IVec3, state: StateId) {
        self.features.moorings.note_block(&self.level, position, state);
        self.level.physics.set_terrain_block(&self.level.groups, position, state);
    }
}
