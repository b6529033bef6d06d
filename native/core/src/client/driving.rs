use super::Client;
use crate::GroupId;
use crate::vehicle::Controls;

impl Client {
    /// As [`Replica::drive`](crate::replica::Replica::drive).
    pub fn drive(&mut self, group: GroupId, controls: Controls, shifts: i32) -> bool {
        self.replica.drive(group, controls, shifts)
    }

    /// As [`Replica::stop_driving`](crate::replica::Replica::stop_driving).
    pub fn stop_driving(&mut self) {
        self.replica.stop_driving();
    }
}
