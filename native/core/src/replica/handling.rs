//! What the local player does to groups as bodies: pushing, landing, carrying, putting out.

use glam::{IVec3, Vec2};

use super::Replica;
use crate::GroupId;
use crate::wire::ToServer;

#[doc(hidden)]
impl Replica {
    /// Whether the player is in drag mode, where clicks pick groups up and throw them.
    pub fn drag_mode(&self) -> bool {
        self.drag_mode
    }

    /// The group that the player holds.
    pub fn held(&self) -> Option<GroupId> {
        self.held
    }

    /// Whether any player holds a group.
    pub(crate) fn is_lifted(&self, group: GroupId) -> bool {
        self.lifted.contains(&group)
    }

    pub(super) fn set_lifted(&mut self, group: GroupId, lifted: bool) {
        if lifted && self.knows_of(group) {
            self.lifted.insert(group);
        } else {
            self.lifted.remove(&group);
        }
    }

    /// Asks the server to let go of the held group. Returns whether there is one.
    pub fn drop_held(&mut self) -> bool {
        self.send_if(self.held.is_some(), &ToServer::Drop)
    }

    /// Asks the server to throw the held group. Returns whether there is one.
    pub fn throw_held(&mut self) -> bool {
        self.send_if(self.held.is_some(), &ToServer::Throw)
    }

    /// Says that the player walks into a group along the world's x and z in `direction`, whose
    /// length up to 1 is the effort. Returns whether there is such a group and direction.
    pub fn push(&mut self, group: GroupId, direction: Vec2) -> bool {
        let is_valid = direction.is_finite() && direction != Vec2::ZERO;
        self.send_if(is_valid && self.group(group).is_some(), &ToServer::Push { group, direction })
    }

    /// Says that the player has fallen onto a group at `speed` m/s. Returns whether there is such
    /// a group and speed.
    pub fn land(&mut self, group: GroupId, speed: f32) -> bool {
        let is_valid = speed.is_finite() && speed > 0.0;
        self.send_if(is_valid && self.group(group).is_some(), &ToServer::Land { group, speed })
    }

    /// Asks the server to put out the fire at a grid position. Returns whether there is one.
    pub fn put_out(&mut self, group: GroupId, spot: IVec3) -> bool {
        let burns =
            self.group(group).is_some_and(|group| group.fire_spots().as_slice().contains(&spot));
        self.send_if(burns, &ToServer::PutOut { group, spot })
    }

    pub(super) fn send_if(&mut self, is_due: bool, packet: &ToServer) -> bool {
        self.outgoing.extend(is_due.then(|| packet.encode()));
        is_due
    }
}
