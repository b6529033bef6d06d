use super::Client;
use crate::GroupId;
use crate::vehicle::Controls;

impl Client {
    /// Says what the player asks of the vehicle they drive, and how many gears to shift up. Call it
    /// each tick: it sends only a change. Returns whether the group has a driver's seat.
    pub fn drive(&mut self, group: GroupId, controls: Controls, shifts: i32) -> bool {
        self.replica.drive(group, controls, shifts)
    }

    /// Says that the player has left the seat.
    pub fn stop_driving(&mut self) {
        self.replica.stop_driving();
    }
}
