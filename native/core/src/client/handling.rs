use glam::Vec2;

use super::Client;
use crate::GroupId;

#[doc(hidden)]
impl Client {
    /// As [`Replica::drop_held`](crate::replica::Replica::drop_held).
    pub fn drop_held(&mut self) -> bool {
        self.replica.drop_held()
    }

    /// As [`Replica::throw_held`](crate::replica::Replica::throw_held).
    pub fn throw_held(&mut self) -> bool {
        self.replica.throw_held()
    }

    /// As [`Replica::push`](crate::replica::Replica::push).
    pub fn push(&mut self, group: GroupId, direction: Vec2) -> bool {
        self.replica.push(group, direction)
    }

    /// As [`Replica::land`](crate::replica::Replica::land).
    pub fn land(&mut self, group: GroupId, speed: f32) -> bool {
        self.replica.land(group, speed)
    }
}
