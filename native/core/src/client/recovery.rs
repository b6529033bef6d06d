//! What a panic costs a client. It owns nothing that the server cannot send again.

use super::Client;
use crate::GroupId;
use crate::fault::contain;
use crate::mesh::Mesher;
use crate::replica::Replica;

/// A group that has caused this many panics is not taken again.
const MAX_PANICS: u8 = 3;

impl Client {
    /// Runs `action` on the replica, unless its `subject` has panicked too often. If it panics, the
    /// subject is dropped, or else every group, and the server is asked to send again.
    pub(super) fn change_safely<T>(
        &mut self,
        subject: Option<GroupId>,
        action: impl FnOnce(&mut Replica) -> T,
    ) -> Option<T> {
        if subject.and_then(|id| self.panics.get(&id)).is_some_and(|&n| n >= MAX_PANICS) {
            return None;
        }
        contain(|| self.change(action)).or_else(|| {
            self.recover(subject);
            None
        })
    }

    fn recover(&mut self, subject: Option<GroupId>) {
        if subject.and_then(|id| contain(|| self.forget(id))).is_none() {
            // Shade is not started over, since the host holds its tiles until they are taken back.
            self.replica.groups().for_each(|(id, _)| _ = contain(|| self.shade.forget(id)));
            self.replica.start_over();
            self.forget_meshes();
            self.nearby = Default::default();
        }
        if let Some(id) = subject {
            let panics = self.panics.entry(id).or_default();
            *panics += 1;
            if *panics == MAX_PANICS {
                log::error!("{id} keeps causing panics, and is hidden until this level is left");
                return;
            }
        }
        self.replica.ask_to_resend();
    }
}

/// Replaces the scratch memory that a panic in meshing may have left half written.
pub(super) fn reset_scratch(mesher: &mut Mesher) {
    let old = std::mem::take(mesher);
    (mesher.settings, mesher.ticks, mesher.workers) = (old.settings, old.ticks, old.workers);
    (mesher.looks, mesher.light) = (old.looks, old.light);
}
