//! Getting back what a bug has cost.

use super::Replica;
use crate::wire::ToServer;

impl Replica {
    /// Drops all that the server has sent.
    pub(crate) fn start_over(&mut self) {
        let Self { has_greeted, outgoing, mismatch, .. } = std::mem::take(self);
        *self = Self { has_greeted, outgoing, mismatch, ..Self::default() };
    }

    pub(crate) fn ask_to_resend(&mut self) {
        self.outgoing.push_back(ToServer::Resend.encode());
    }
}
