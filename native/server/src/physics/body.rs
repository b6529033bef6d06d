//! One group in the simulation.

use std::collections::BTreeSet;

use glam::DVec3;
use rapier3d_f64::geometry::{Aabb, ContactPair};
use rapier3d_f64::math::Pose as RapierPose;
use rapier3d_f64::prelude::{
    PhysicsWorld, RigidBody, RigidBodyBuilder, RigidBodyHandle, RigidBodyType,
};
use zarith_core::{GroupId, Pose};

use super::budget::Account;
use super::colliders::ColliderOwner;
use super::floating::Flotation;
use super::form::Form;
use super::resting::Stance;
use super::settling::Watch;
use super::velocity::Load;
use super::{FRICTION, SectionRange, Velocity};
use crate::block::facts::Facts;
use crate::group::Group;

/// Rapier lets a body sleep below twice this speed, in m/s.
const SLEEP_THRESHOLD: f64 = 0.01;
/// After an edit that changes the mass by less than this share, the hull is measured over some ticks.
const SMALL_EDIT: f64 = 0.02;

/// What moves a group.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mode {
    /// Only [`set_pose`](crate::Server::set_pose). Simulated groups bump into it.
    #[default]
    Driven,
    /// The simulation.
    Simulated,
}

/// What code may adjust about a simulated group.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Tuning {
    pub(super) gravity_scale: f64,
    pub(super) friction: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum State {
    /// Kinematic.
    Driven,
    /// Dynamic, with its terrain mirrored. Rapier decides whether it sleeps.
    Live,
    /// Fixed until its terrain is known. It will then have this velocity.
    Waiting(Velocity),
    /// Asleep without terrain, and so fixed. Whatever comes near must wake it first.
    Dormant,
}

#[derive(Debug)]
pub(crate) struct PhysicsBody {
    pub(crate) handle: RigidBodyHandle,
    pub(super) state: State,
    pub(crate) form: Form,
    pub(super) tuning: Tuning,
    /// Whether a player holds it, which takes its weight.
    pub(crate) is_carried: bool,
    /// The sections it keeps mirrored.
    pub(super) terrain: Option<SectionRange>,
    /// What code applies during the coming tick.
    pub(super) load: Load,
    pub(super) flotation: Flotation,
    /// Whether blocks that may give way to it are near.
    pub(super) is_near_flimsy: bool,
    /// For how many more ticks its contacts are solved with extra care.
    pub(super) impact_ticks: u8,
    /// How many times its own inertia it has, while it [bears](super::bearing) a load.
    pub(super) heft: f64,
    /// How many ropes are tied to it.
    pub(super) ropes: u32,
    pub(super) account: Account,
    pub(super) stance: Stance,
    /// Since it was last woken, at the longest.
    pub(super) watch: Option<Watch>,
}

impl PhysicsBody {
    /// A driven body without a shape yet.
    pub(super) fn new(id: GroupId, pose: &Pose, world: &mut PhysicsWorld) -> Self {
        let builder = RigidBodyBuilder::kinematic_position_based().pose(to_rapier(pose));
        let mut body = builder.user_data(id.0.into()).build();
        body.activation_mut().normalized_linear_threshold = SLEEP_THRESHOLD;
        Self {
            handle: world.insert_body(body),
            state: State::Driven,
            form: Form::default(),
            tuning: Tuning::default(),
            is_carried: false,
            terrain: None,
            load: Load::default(),
            flotation: Flotation::default(),
            is_near_flimsy: false,
            impact_ticks: 0,
            heft: 1.0,
            ropes: 0,
            account: Account::default(),
            stance: Stance::default(),
            watch: None,
        }
    }

    pub(super) fn is_simulated(&self) -> bool {
        self.state != State::Driven
    }

    pub(super) fn is_asleep(&self, world: &PhysicsWorld) -> bool {
        match self.state {
            State::Live => world.bodies[self.handle].is_sleeping(),
            state => state == State::Dormant,
        }
    }

    pub(crate) fn gravity_scale(&self) -> f64 {
        if self.is_carried { 0.0 } else { self.tuning.gravity_scale }
    }

    pub(crate) fn pose(&self, world: &PhysicsWorld) -> Pose {
        pose_of(&world.bodies[self.handle])
    }

    /// The box of the world that it takes up in `pose`.
    pub(super) fn area(&self, pose: &Pose) -> Option<Aabb> {
        self.form.bounds.map(|bounds| bounds.transform_by(&to_rapier(pose)))
    }

    pub(crate) fn velocity(&self, world: &PhysicsWorld) -> Velocity {
        let body = &world.bodies[self.handle];
        match self.state {
            State::Live => Velocity { linear: body.linvel(), angular: body.angvel() },
            State::Waiting(velocity) => velocity,
            State::Driven | State::Dormant => Velocity::default(),
        }
    }

    /// Also wakes it. Only for a simulated body.
    pub(super) fn set_velocity(&mut self, velocity: Velocity, world: &mut PhysicsWorld) {
        let velocity = velocity.capped(self.form.radius());
        self.watch = None;
        if self.state == State::Live {
            let body = &mut world.bodies[self.handle];
            body.set_linvel(velocity.linear, false);
            body.set_angvel(velocity.angular, false);
            body.wake_up(true);
        } else {
            self.state = State::Waiting(velocity);
        }
    }

    /// Moves between [`State::Live`] and [`State::Waiting`]. Returns whether it did.
    pub(super) fn set_live(&mut self, is_live: bool, world: &mut PhysicsWorld) -> bool {
        if is_live == (self.state == State::Live) {
            return false;
        }
        let velocity = self.velocity(world);
        self.enter(if is_live { State::Live } else { State::Waiting(velocity) }, world);
        self.set_velocity(velocity, world);
        true
    }

    pub(super) fn put_to_sleep(&mut self, world: &mut PhysicsWorld) {
        self.enter(State::Dormant, world);
    }

    pub(super) fn enter(&mut self, state: State, world: &mut PhysicsWorld) {
        let kind = match state {
            State::Driven => RigidBodyType::KinematicPositionBased,
            State::Live => RigidBodyType::Dynamic,
            State::Waiting(_) | State::Dormant => RigidBodyType::Fixed,
        };
        world.bodies[self.handle].set_body_type(kind, true);
        (self.state, self.stance) = (state, Stance::default());
        if matches!(state, State::Driven | State::Dormant) {
            (self.terrain, self.load) = (None, Load::default());
        }
    }

    /// Follows edits of the bricks in `slots`. Each point of the group keeps its velocity.
    pub(super) fn reshape(
        &mut self,
        group: &Group,
        slots: BTreeSet<usize>,
        facts: &Facts,
        world: &mut PhysicsWorld,
    ) {
        let (before, velocity) = (self.form.mass, self.velocity(world));
        let mut owner = self.owner(world);
        self.stance.include(slots.iter().copied());
        self.form.update(group, slots, facts, &mut owner);
        let after = self.form.mass;
        self.set_heft(self.heft, world);

        self.flotation.outdate((after.mass() - before.mass()).abs() <= SMALL_EDIT * before.mass());
        if self.is_simulated() {
            let shift = self.pose(world).rotation * (after.local_com - before.local_com);
            self.set_velocity(Velocity { linear: velocity.at(shift), ..velocity }, world);
        }
    }

    pub(super) fn owner<'a>(&self, world: &'a mut PhysicsWorld) -> ColliderOwner<'a> {
        ColliderOwner { world, body: self.handle, friction: self.tuning.friction }
    }

    /// Its weight stays the same.
    pub(super) fn set_heft(&mut self, heft: f64, world: &mut PhysicsWorld) {
        let (mut mass, rigid) = (self.form.mass, &mut world.bodies[self.handle]);
        mass.inv_mass /= heft;
        mass.inv_principal_inertia /= heft;
        rigid.set_additional_mass_properties(mass, false);
        rigid.set_gravity_scale(self.gravity_scale() / heft, false);
        self.heft = heft;
    }

    /// Each pair of one of its colliders and another that is near, with the other's body.
    pub(super) fn pairs<'a>(
        &self,
        world: &'a PhysicsWorld,
    ) -> impl Iterator<Item = (&'a ContactPair, Option<&'a RigidBody>)> + use<'a> {
        world.bodies[self.handle].colliders().iter().flat_map(move |&own| {
            world.contact_pairs_with(own).map(move |pair| {
                let other = if pair.collider1 == own { pair.collider2 } else { pair.collider1 };
                let other =
                    world.colliders.get(other).and_then(|it| world.bodies.get(it.parent()?));
                (pair, other)
            })
        })
    }

    /// The N·s that one of those pairs has given it in the last step, without friction.
    pub(super) fn impulse_from(&self, pair: &ContactPair, world: &PhysicsWorld) -> DVec3 {
        let is_first = world.colliders[pair.collider1].parent() == Some(self.handle);
        if is_first { -pair.total_impulse() } else { pair.total_impulse() }
    }

    /// What an impulse at `offset` from the centre of mass adds to the velocity.
    pub(crate) fn response(&self, pose: &Pose, impulse: DVec3, offset: DVec3) -> Velocity {
        let turn = pose.rotation.inverse() * offset.cross(impulse);
        let angular = pose.rotation * (self.form.mass.reconstruct_inverse_inertia_matrix() * turn);
        Velocity { linear: impulse * self.form.mass.inv_mass, angular }
    }
}

impl Default for Tuning {
    fn default() -> Self {
        Self { gravity_scale: 1.0, friction: FRICTION }
    }
}

pub(super) fn group_of(body: &RigidBody) -> GroupId {
    GroupId(body.user_data as u32)
}

pub(super) fn pose_of(body: &RigidBody) -> Pose {
    Pose { origin: body.position().translation, rotation: body.position().rotation }
}

/// Other bodies' contacts and joints keep the impulses of the last step that they took part in.
pub(super) fn is_solved(body: &RigidBody) -> bool {
    body.is_dynamic() && !body.is_sleeping()
}

pub(super) fn to_rapier(pose: &Pose) -> RapierPose {
    RapierPose::from_parts(pose.origin, pose.rotation)
}
