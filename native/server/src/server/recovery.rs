//! What a panic costs a server. `docs/dev/architecture.md` gives the rules.
//!
//! Blocks are never rolled back, for those mined since would exist twice. Instead an edit changes
//! the grid in one short step, with all that may fail either before it or [contained](Server::safely)
//! after it. Everything else is made anew from the grids and their poses.

use zarith_core::fault::contain;
use zarith_core::wire::ToClient;

use crate::{PlayerId, Server};

/// Ticks between two resends to one player. The wait doubles with each, from the first to the last.
const FIRST_WAIT: u64 = 20;
const LAST_WAIT: u64 = 12_000;
/// The wait starts over once a player has needed no resend for this many ticks past it.
const CALM_TICKS: u64 = 1200;

/// Whether a player is to be sent all their groups again, and how soon that may be.
#[derive(Debug, Default)]
pub(crate) struct Resend {
    pub(crate) is_wanted: bool,
    earliest: u64,
    wait: u64,
}

impl Server {
    /// Call it after catching a panic of a method that takes `&mut self`. No block has changed in
    /// that call. The simulation is rebuilt, and every player is sent their groups again.
    pub fn recover(&mut self) {
        self.physics.recover(&self.groups, self.ticks);
        self.restart_poses();
        self.players.values_mut().for_each(|player| player.resend.is_wanted = true);
    }

    /// Runs `work`, and recovers if it panics.
    pub(crate) fn safely(&mut self, work: impl FnOnce(&mut Self)) {
        if contain(|| work(self)).is_none() {
            self.recover();
        }
    }

    /// The same for `work` that tells players nothing.
    pub(crate) fn simulate_safely(&mut self, work: impl FnOnce(&mut Self)) {
        if contain(|| work(self)).is_none() {
            self.physics.recover(&self.groups, self.ticks);
        }
    }

    pub(crate) fn resend(&mut self) {
        let due = self
            .players
            .iter_mut()
            .filter_map(|(&id, it)| it.resend.take(self.ticks).then_some(id));
        for player in Vec::from_iter(due) {
            self.resend_to(player);
        }
    }

    fn resend_to(&mut self, player: PlayerId) {
        let tracked = self.groups.iter().filter(|(_, group)| group.trackers.contains(player));
        for id in Vec::from_iter(tracked.map(|(id, _)| id)) {
            // One group that cannot be sent must not cost the others.
            contain(|| self.start_tracking(player, id));
        }
        self.let_go(player);
        self.outbox.send(player, ToClient::DragMode { on: self.drag_mode(player) }.encode());
    }
}

impl Resend {
    fn take(&mut self, now: u64) -> bool {
        let is_due = self.is_wanted && now >= self.earliest;
        if is_due {
            let doubled = if now > self.earliest + CALM_TICKS { 0 } else { self.wait * 2 };
            let wait = doubled.clamp(FIRST_WAIT, LAST_WAIT);
            *self = Self { is_wanted: false, earliest: now + wait, wait };
        }
        is_due
    }
}
