//! When a player who may be out of step is sent all their groups again.

use super::Tracking;
use crate::PlayerId;

/// Ticks between two resends to one player. The wait doubles with each, from the first to the last.
const FIRST_WAIT: u64 = 20;
const LAST_WAIT: u64 = 12_000;
/// The wait starts over once a player has needed no resend for this many ticks past it.
const CALM_TICKS: u64 = 1200;

/// Whether a player is to be sent all their groups again, and how soon that may be.
#[derive(Debug, Default)]
pub(super) struct Resend {
    is_wanted: bool,
    earliest: u64,
    wait: u64,
}

impl Tracking {
    pub(crate) fn want_resend(&mut self, player: PlayerId) {
        self.resends.entry(player).or_default().is_wanted = true;
    }

    pub(crate) fn due_resends(&mut self, now: u64) -> Vec<PlayerId> {
        self.resends.iter_mut().filter_map(|(&player, it)| it.take(now).then_some(player)).collect()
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
