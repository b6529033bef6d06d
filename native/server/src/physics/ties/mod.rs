//! Joints in the simulation. They are stated anew before each tick, so a rebuilt world needs no care.

mod gauge;
mod spec;
mod strung;
mod tie;

use std::collections::{BTreeMap, BTreeSet};

use rapier3d_f64::dynamics::{GenericJoint, ImpulseJoint, RigidBodyBuilder, RigidBodyHandle};
pub use spec::{JointKind, JointSpec, Motor, Travel};
pub(crate) use tie::Tie;
use zarith_core::GroupId;

use super::body::State;
use super::{Physics, TICK};
use crate::group::table::Groups;

/// Marks the body that stands for the world. It has no collider.
const GROUND: u128 = u128::MAX;
/// A fixed body that waits with more than this many m/s holds up those that are tied to it.
const UNDER_WAY: f64 = 0.1;

#[derive(Debug, Default)]
pub(super) struct Ties {
    ground: Option<RigidBodyHandle>,
    /// Each both ways round.
    guarded: BTreeSet<(GroupId, GroupId)>,
    /// The groups that ropes are tied to.
    roped: Vec<GroupId>,
    gauge: gauge::Gauge,
}

impl Physics {
    /// Makes these all the joints, and wakes what they are about to pull.
    pub(crate) fn tie(&mut self, groups: &Groups, ties: &BTreeMap<u128, Tie>) {
        self.ties.guarded.clear();
        self.ties.gauge.watched.clear();
        self.count_ropes(ties);
        if self.simulated == 0 || (ties.is_empty() && self.world.impulse_joints.is_empty()) {
            return;
        }
        self.sync(groups);
        let known = self.world.impulse_joints().map(|(handle, it)| (it.data.user_data, handle));
        let mut unwanted: BTreeMap<_, _> = known.collect();
        for (&id, tie) in ties {
            let Some((moving, base)) = self.handles(tie) else { continue };
            let (mut wanted, is_running) = tie.build(groups);
            wanted.user_data = id;
            let joints = &mut self.world.impulse_joints;
            let fits = |it: &ImpulseJoint| (it.body1(), it.body2()) == (base, moving);
            let handle = unwanted.get(&id).copied().filter(|&it| joints.get(it).is_some_and(fits));
            if let Some(handle) = handle {
                unwanted.remove(&id);
                if joints.get(handle).is_some_and(|it| !is_same(&it.data, &wanted))
                    && let Some(joint) = joints.get_mut(handle, false)
                {
                    joint.data = wanted;
                }
            } else {
                joints.insert(base, moving, wanted, false);
                self.is_changed = true;
            }
            let (first, second) = tie.groups;
            let pairs = second.into_iter().flat_map(|it| [(first, it), (it, first)]);
            self.ties.guarded.extend(pairs.filter(|_| tie.is_guarded));
            for end in [Some(first), second].into_iter().flatten() {
                self.ties.gauge.watched.extend(tie.spec.breaking_force.map(|_| end));

                if is_running {
                    self.wake(end);
                }
            }
        }
        for handle in unwanted.into_values() {
            self.world.remove_impulse_joint(handle);
            self.is_changed = true;
        }
        self.wake_tied(groups);
    }

    /// The N that it takes to stop a rope's ends within the coming tick. A rope that
    /// cannot must break before it has stopped them.
    pub(crate) fn jerk(&mut self, groups: &Groups, tie: &Tie) -> f64 {
        let JointKind::Rope { length } = tie.spec.kind else { return 0.0 };
        let (direction, [moving, base]) = (tie.direction(groups), tie.placed(groups));
        let (mut parting, mut mobility) = (0.0, 0.0);
        for (id, at, sign) in [(Some(tie.groups.0), moving, 1.0), (tie.groups.1, base, -1.0)] {
            let Some(id) = id.filter(|&id| self.is_live(id)) else { continue };
            let velocity = self.bodies[&id].velocity(&self.world);
            parting += sign * velocity.at(at.origin - self.place(id)).dot(direction);
            mobility += self.mobility(groups, id, at.origin, direction).unwrap_or_default();
        }
        let tightens = mobility > 0.0 && tie.position(groups) + parting * TICK > length;
        if tightens { parting / mobility / TICK } else { 0.0 }
    }

    /// The groups at the other ends of a group's guarded joints.
    pub(super) fn guarded_by(&self, id: GroupId) -> impl Iterator<Item = GroupId> {
        self.ties.guarded.range((id, GroupId(0))..=(id, GroupId(u32::MAX))).map(|pair| pair.1)
    }

    pub(super) fn passes_through(&self, a: GroupId, b: GroupId) -> bool {
        let [a, b] = [a, b].map(|id| self.bodies[&id].handle);
        self.world.impulse_joints.joints_between(a, b).any(|it| !it.1.data.contacts_enabled)
    }

    /// Whether joints lead from a group to another, or else to the world, be it by way of others.
    pub(crate) fn are_joined(&self, id: GroupId, other: Option<GroupId>) -> bool {
        let (mut open, mut seen) = (vec![id], BTreeSet::from([id]));
        while let Some(id) = open.pop() {
            open.extend(self.partners(id).into_iter().filter(|&it| seen.insert(it)));
        }
        let is_moored = |id| {
            let ends = self.bodies.get(id).map(|body| body.handle).zip(self.ties.ground);
            ends.is_some_and(|(a, b)| self.world.impulse_joints.joints_between(a, b).count() > 0)
        };
        other.map_or_else(|| seen.iter().any(is_moored), |other| seen.contains(&other))
    }

    /// Holds all that is tied to a `stalled` body, which would else be an anchor at full speed.
    /// One that is frozen is meant to be. Adds them to `stalled`.
    pub(super) fn hold_tied(
        &mut self,
        groups: &Groups,
        stalled: &mut Vec<GroupId>,
    ) -> Vec<GroupId> {
        let speed = |id: &GroupId| self.bodies[id].velocity(&self.world).linear.length();
        let will_move = |id: &GroupId| !is_fixed(groups, *id) || speed(id) > UNDER_WAY;
        let mut open: Vec<_> = stalled.iter().copied().filter(will_move).collect();
        let mut held = Vec::new();
        while let Some(id) = open.pop() {
            for other in self.partners(id) {
                if let Some(body) = self.bodies.get_mut(&other).filter(|it| it.state == State::Live)
                {
                    self.is_changed |= body.set_live(false, &mut self.world);
                    self.awake.insert(other);
                    open.push(other);
                    held.push(other);
                }
            }
        }
        stalled.extend(&held);
        held
    }

    fn count_ropes(&mut self, ties: &BTreeMap<u128, Tie>) {
        let mut counts: BTreeMap<_, _> = self.ties.roped.drain(..).map(|id| (id, 0)).collect();
        for tie in ties.values().filter(|tie| matches!(tie.spec.kind, JointKind::Rope { .. })) {
            for id in [Some(tie.groups.0), tie.groups.1].into_iter().flatten() {
                *counts.entry(id).or_default() += 1;
            }
        }
        for (id, count) in counts {
            self.bodies.entry(id).and_modify(|body| body.set_ropes(count, &mut self.world));
            self.ties.roped.extend((count > 0).then_some(id));
        }
    }

    /// A dormant body is fixed, and so would hold back whatever is tied to it.
    fn wake_tied(&mut self, groups: &Groups) {
        let stirs = |id: GroupId| !is_fixed(groups, id) && !self.is_asleep(id);
        let stirring = self.awake.iter().filter(|id| stirs(**id));
        let mut open: Vec<_> = stirring.chain(&self.moved).copied().collect();
        while let Some(id) = open.pop() {
            for other in self.partners(id) {
                let body = &self.bodies[&other];
                if body.is_asleep(&self.world) && body.form.bounds.is_some() {
                    self.wake(other);
                    open.push(other);
                }
            }
        }
    }

    fn partners(&self, id: GroupId) -> Vec<GroupId> {
        let Some(own) = self.bodies.get(&id).map(|body| body.handle) else { return Vec::new() };
        let joints = self.world.impulse_joints.attached_joints(own);
        let others = joints.map(|(a, b, ..)| if a == own { b } else { a });
        let groups = others.filter(|&it| self.world.bodies[it].user_data != GROUND);
        groups.filter_map(|it| self.id_of(it)).collect()
    }

    /// `None` unless the simulation moves one of them.
    fn handles(&mut self, tie: &Tie) -> Option<(RigidBodyHandle, RigidBodyHandle)> {
        let (first, second) = tie.groups;
        if !self.is_simulated(first) && !second.is_some_and(|id| self.is_simulated(id)) {
            return None;
        }
        let base = match second {
            Some(id) => self.bodies.get(&id)?.handle,
            None => self.ground(),
        };
        Some((self.bodies.get(&first)?.handle, base))
    }

    fn ground(&mut self) -> RigidBodyHandle {
        let Self { ties, world, .. } = self;
        ties.ground.take_if(|&mut it| world.bodies.get(it).is_none_or(|it| it.user_data != GROUND));
        let builder = || RigidBodyBuilder::fixed().user_data(GROUND);
        *ties.ground.get_or_insert_with(|| world.insert_body(builder()))
    }
}

fn is_fixed(groups: &Groups, id: GroupId) -> bool {
    groups.get(id).is_some_and(|group| group.is_fixed)
}

/// Apart from the impulses that the solver leaves in it.
fn is_same(known: &GenericJoint, wanted: &GenericJoint) -> bool {
    let mut known = *known;
    known.limits.iter_mut().for_each(|limit| limit.impulse = 0.0);
    known.motors.iter_mut().for_each(|motor| motor.impulse = 0.0);
    known == *wanted
}
