//! Lets a group be stopped by another, but not pushed by it.
//!
//! A group that someone steers cannot be made a fixed body, as a parked one is: any stranger could
//! then hold it still by coming near. So the first push is taken back, and from then on it *stands
//! firm*: it is immovable to other bodies, until it makes for the stranger or the two part.

use glam::DVec3;
use zarith_core::GroupId;

use super::scan::pushes;
use crate::physics::body::{group_of, is_solved};
use crate::physics::{Physics, Velocity};

/// A push that gives fewer m/s is let be.
const NUDGE: f64 = 0.02;
/// A group that stands firm would shove anything. So it yields again at this many m/s.
const ADVANCE: f64 = 0.3;

/// A stranger's push on a group.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shove {
    stranger: GroupId,
    place: DVec3,
    way: DVec3,
    impulse: f64,
}

impl Physics {
    /// Call it after each step.
    pub(in crate::physics) fn fend_off(&mut self) {
        for (id, Shove { stranger, place, way, .. }) in self.contacts.firm.clone() {
            let advances = self.speed_along(id, place, -way).is_none_or(|speed| speed > ADVANCE);
            if advances || !self.contacts.fenders.contains(&(id, stranger)) {
                self.stand_firm(id, None);
            }
        }
        for (id, stranger) in self.contacts.fenders.clone() {
            if !self.contacts.firm.contains_key(&id) {
                self.take_back_push(id, stranger);
            }
        }
    }

    fn take_back_push(&mut self, id: GroupId, stranger: GroupId) -> Option<()> {
        let shove @ Shove { place, way, impulse, .. } = self.shove(id, stranger)?;
        let lever = place - self.world.bodies[self.bodies.get(&id)?.handle].center_of_mass();
        let limit = self.contacts.velocity_before(id).at(lever).dot(way).max(0.0);
        if self.speed_along(id, place, way)? > limit + NUDGE {
            self.slow_down(id, shove, limit, impulse);
            self.slow_down(stranger, shove, limit, f64::INFINITY);
            self.stand_firm(stranger, None);
            self.stand_firm(id, Some(shove));
        }
        Some(())
    }

    /// In the last step.
    fn shove(&self, id: GroupId, stranger: GroupId) -> Option<Shove> {
        let body = self.bodies.get(&id).filter(|it| is_solved(&self.world.bodies[it.handle]))?;
        let (mut push, mut moment, mut total) = (DVec3::ZERO, DVec3::ZERO, 0.0);
        let pairs = body.pairs(&self.world);
        let pairs = pairs.filter(|it| it.1.map(group_of) == Some(stranger));
        for it in pairs.flat_map(|(pair, _)| pushes(body, pair, &self.world)) {
            push += it.normal * it.impulse;
            moment += it.points[0] * it.impulse;
            total += it.impulse;
        }
        let way = push.try_normalize()?;
        Some(Shove { stranger, place: moment / total, way, impulse: push.length() })
    }

    fn speed_along(&self, id: GroupId, place: DVec3, way: DVec3) -> Option<f64> {
        let rigid = &self.world.bodies[self.bodies.get(&id)?.handle];
        Some(rigid.velocity_at_point(place).dot(way))
    }

    /// Takes a body down to `limit` m/s at a shove, with at most `most` N·s.
    fn slow_down(&mut self, id: GroupId, shove: Shove, limit: f64, most: f64) -> Option<()> {
        let body = self.bodies.get(&id).filter(|it| is_solved(&self.world.bodies[it.handle]))?;
        let (pose, now) = (body.pose(&self.world), body.velocity(&self.world));
        let rigid = &mut self.world.bodies[body.handle];
        let (lever, way) = (shove.place - rigid.center_of_mass(), shove.way);
        let mobility = body.response(&pose, way, lever).at(lever).dot(way);
        let impulse = ((now.at(lever).dot(way) - limit) / mobility).min(most);
        if impulse > 0.0 && mobility > 0.0 {
            let Velocity { linear, angular } = now + body.response(&pose, -way * impulse, lever);
            rigid.set_linvel(linear, false);
            rigid.set_angvel(angular, false);
        }
        Some(())
    }

    fn stand_firm(&mut self, id: GroupId, against: Option<Shove>) {
        self.contacts.firm.remove(&id);
        if let Some(body) = self.bodies.get(&id) {
            self.contacts.firm.extend(against.map(|shove| (id, shove)));
            self.world.bodies[body.handle].set_dominance_group(against.is_some().into());
        }
    }
}
