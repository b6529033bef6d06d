//! The local player at the wheel.

use super::Replica;
use crate::GroupId;
use crate::vehicle::{Controls, MAX_SHIFTS};
use crate::wire::ToServer;

#[doc(hidden)]
impl Replica {
    /// Says what the player asks of the vehicle they drive, and how many gears to shift up. Call it
    /// each tick: it sends only a change. Returns whether the group has a driver's seat.
    pub fn drive(&mut self, group: GroupId, controls: Controls, shifts: i32) -> bool {
        let drawn = self.group(group).and_then(|group| group.vehicle());
        if drawn.is_none_or(|drawn| drawn.vehicle().seat.is_none()) {
            self.stop_driving();
            return false;
        }
        let controls = controls.clamped();
        let shifts = shifts.clamp((-MAX_SHIFTS).into(), MAX_SHIFTS.into()) as i8;
        if self.driving.replace((group, controls)) != Some((group, controls)) || shifts != 0 {
            self.outgoing.push_back(ToServer::VehicleInput { group, controls, shifts }.encode());
        }
        true
    }

    /// Says that the player has left the seat. The server knows, and has let go of the controls.
    pub fn stop_driving(&mut self) {
        self.driving = None;
    }
}
