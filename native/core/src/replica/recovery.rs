//! Getting back what a bug has cost.

use super::Replica;
use crate::wire::ToServer;

impl Replica {
    /// Drops all that the server has sent.
    pub(crate) fn start_over(&mut self) {
        let old = std::mem::take(self);
        (self.outgoing, self.mismatch) = (old.outgoing, old.mismatch);
    }

    pub(crate) fn ask_to_resend(&mut self) {
        self.outgoing.push_back(ToServer::Resend.encode());
    }
}
