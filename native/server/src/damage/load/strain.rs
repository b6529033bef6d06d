//! A group that has been damaged or loaded since it was built.

use std::collections::{BTreeMap, BTreeSet};

use super::NOBODY;
use super::cargo::Cargo;
use super::footing::Footing;
use super::fracture::Fracture;
use super::history::History;
use super::inquiry::{Inquiry, Verdict};
use super::reading::Subject;
use crate::Blame;
use crate::level::feature::*;

/// Who has had a hand in what has yet to stand a check.
#[derive(Clone, Debug, Default)]
pub(super) struct Culprits {
    pub(super) players: BTreeSet<PlayerId>,
    pub(super) actors: BTreeSet<u128>,
    /// Whether something was no player's doing. The group's driver or owner answers for that.
    pub(super) has_mishap: bool,
    pub(super) has_stray_cargo: bool,
}

#[derive(Debug, Default)]
pub(super) struct Strain {
    pub(super) history: History,
    pub(super) culprits: Culprits,
    /// Whether it has changed since the last check began.
    pub(super) is_due: bool,
    /// Whether it has gained a block since then, which may be the prop that it lacked.
    pub(super) is_mended: bool,
    cargo: BTreeMap<GroupId, Cargo>,
    inquiry: Option<Box<Inquiry>>,
}

impl Culprits {
    /// An owner who has had no hand in it lends no rights, since a stranger may have.
    pub(super) fn name_mishap(&mut self, blame: impl FnOnce() -> Blame) {
        if let Some(Blame { actor, has_handled }) = std::mem::take(&mut self.has_mishap).then(blame)
        {
            self.actors.insert(actor.unwrap_or(NOBODY));
            self.actors.extend((!has_handled).then_some(NOBODY));
        }
    }
}

impl Strain {
    pub(super) fn is_busy(&self) -> bool {
        self.is_due || self.inquiry.is_some()
    }

    pub(super) fn is_begun(&self) -> bool {
        self.inquiry.is_some()
    }

    /// Cargo that has not shifted is still the doing of whoever put it there.
    pub(super) fn take_on(&mut self, level: &Level, id: GroupId, other: GroupId, cargo: Cargo) {
        if !self.cargo.get(&other).is_some_and(|known| known.is_in_place(level, other, id)) {
            self.culprits.actors.insert(cargo.blame.actor.unwrap_or(NOBODY));
            self.culprits.has_stray_cargo |= !cargo.blame.has_handled;
            self.cargo.insert(other, cargo);
            (self.is_due, self.inquiry) = (true, None);
        }
    }

    /// All that is there now counts as built. Cargo stays known, so that it is not blamed on another.
    pub(super) fn pardon(&mut self) {
        self.history.rebase();
        self.cargo.values_mut().filter(|it| !it.is_new).for_each(Cargo::waive);
    }

    /// Goes on with the check, or begins one. Gives what breaks, and who is to blame.
    pub(super) fn check(
        &mut self,
        level: &Level,
        id: GroupId,
        is_ship: bool,
        budget: &mut usize,
    ) -> Option<(Fracture, Culprits)> {
        let is_ship = self.inquiry.as_ref().map_or(is_ship, |it| it.is_ship);
        let (footing, facts) = (Footing::new(level, id, is_ship)?, &level.groups.facts);
        if self.inquiry.is_none() {
            (self.is_due, self.is_mended) = (false, false);
            let grid = footing.group.blocks.grid();
            self.history.catch_up(grid, facts, is_ship);
            self.cargo.retain(|&other, cargo| cargo.is_in_place(level, other, id));
            *budget = budget.saturating_sub(4 * self.history.len()).max(1);
            if !self.history.is_untried(grid, facts) && !self.cargo.values().any(|it| it.is_new) {
                self.culprits = Culprits::default();
                return None;
            }
        }
        let subject = Subject { footing, history: &self.history, facts };
        let begin = || Inquiry::new(&subject, self.cargo.values().cloned().collect(), is_ship);
        let inquiry = self.inquiry.get_or_insert_with(|| Box::new(begin()));
        let verdict = inquiry.advance(&subject, budget)?;
        self.inquiry = None;
        let fracture = match verdict {
            Verdict::Stands => None,
            Verdict::Breaks(_) if self.is_mended => return None,
            Verdict::Breaks(fracture) => Some(fracture),
            Verdict::StoodWorse => {
                self.pardon();
                self.is_due = true;
                return None;
            }
        };
        self.history.accept();
        self.cargo.values_mut().for_each(|cargo| cargo.is_new = false);
        let culprits =
            if self.is_due { self.culprits.clone() } else { std::mem::take(&mut self.culprits) };
        fracture.map(|fracture| (fracture, culprits))
    }
}
