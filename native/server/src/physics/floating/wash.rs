//! Which bodies of a level are in a current, and which have splashed.

use zarith_core::{GroupId, Pose};

use super::current::Current;
use super::splash::Splash;

use crate::physics::body::PhysicsBody;
use crate::physics::terrain::{Survey, Terrain};
use crate::physics::{Physics, Velocity};

/// Only the largest so many splashes of a tick are reported.
const SPLASHES_PER_TICK: usize = 2;

#[derive(Debug, Default)]
pub(in crate::physics) struct Wash {
    pub(in crate::physics) ignores_currents: bool,
    /// Those that were in a current in the last tick.
    caught: Vec<GroupId>,
    splashes: Vec<Splash>,
}

impl Wash {
    pub(in crate::physics) fn start_tick(&mut self) {
        self.caught.clear();
        self.splashes.clear();
    }

    /// For a body that is about to move, with the terrain that it has been `surveyed` for.
    pub(in crate::physics) fn follow(
        &mut self,
        (id, body): (GroupId, &mut PhysicsBody),
        (pose, velocity): (&Pose, Velocity),
        terrain: &Terrain,
        surveyed: Survey,
    ) {
        let (own, centre) = (&mut body.flotation, body.form.mass.local_com);
        (own.is_near_flow, own.current) = (surveyed.has_flow, Current::default());
        let entry = own.plunge.follow(velocity, body.form.radius(), own.is_submerged);
        let Some(hull) = own.hull.as_ref().filter(|_| surveyed.has_fluid) else { return };
        if let Some(velocity) = entry.filter(|_| own.carried > 0.0) {
            self.splashes.extend(own.plunge.splash(hull, (pose, centre), velocity, terrain));
        }
        let may_drift = std::mem::take(&mut own.may_drift);
        if surveyed.has_flow && !self.ignores_currents {
            let current = Current::around(hull, centre, pose, terrain);
            self.caught.extend((current != Current::default()).then_some(id));
            own.current = if may_drift { current } else { Current::default() };
        }
    }
}

impl Physics {
    pub(crate) fn set_currents(&mut self, are_on: bool) {
        if std::mem::replace(&mut self.wash.ignores_currents, !are_on) == are_on {
            Vec::from_iter(self.bodies.keys().copied())
                .into_iter()
                .for_each(|id| self.wake_near_flow(id));
        }
    }

    /// Lets currents push, in the coming tick, those in them that `may_drift`.
    pub(crate) fn allow_drift(&mut self, mut may_drift: impl FnMut(GroupId) -> bool) {
        for &id in &self.wash.caught {
            self.bodies.entry(id).and_modify(|body| body.flotation.may_drift = may_drift(id));
        }
    }

    /// For a group that a current may now act on otherwise.
    pub(crate) fn wake_near_flow(&mut self, id: GroupId) {
        let is_near = self.bodies.get(&id).is_some_and(|body| body.flotation.is_near_flow);
        if is_near && !self.is_stopped(id) {
            self.wake(id);
        }
    }

    pub(crate) fn take_splashes(&mut self) -> Vec<Splash> {
        let mut all = std::mem::take(&mut self.wash.splashes);
        all.sort_by(|a, b| (b.width * b.speed).total_cmp(&(a.width * a.speed)));
        all.truncate(SPLASHES_PER_TICK);
        all
    }
}
