use super::{Deck, WorldBox};
use crate::block::GridBox;
use crate::{GroupId, Pose};

/// A group counts as moving for this many ticks after it stops, until clients have drawn it stop.
const SETTLING_TICKS: u8 = 10;

/// Where the solid groups can touch entities, so that the host need not ask about any others.
#[derive(Debug, Default)]
#[doc(hidden)]
pub struct Survey {
    /// By ascending group.
    entries: Vec<Entry>,
    spare: Vec<Entry>,
}

/// How the groups differ from the survey before.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Changes {
    /// The groups that are new, have other bounds, or are moving: each with its
    /// [reach](Deck::reach). Entities in there need to be [carried](super::Surroundings::carry).
    pub active: Vec<(GroupId, WorldBox)>,
    /// The groups that are gone, empty or no longer solid.
    pub gone: Vec<GroupId>,
    /// The groups that have teleported. Nobody is carried through that.
    pub leaps: Vec<Leap>,
}

/// A group's teleport.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Leap {
    /// The group.
    pub group: GroupId,
    /// Where it was.
    pub from: Pose,
    /// Where it is.
    pub to: Pose,
    /// Holds all who rode it before.
    pub reach: WorldBox,
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    id: GroupId,
    pose: Pose,
    bounds: GridBox,
    reach: WorldBox,
    active_ticks: u8,
}

impl Survey {
    /// Takes in a tick's groups, by ascending id. Those at rest are not measured again.
    pub fn update<'a>(&mut self, decks: impl Iterator<Item = Deck<'a>>) -> Changes {
        std::mem::swap(&mut self.entries, &mut self.spare);
        let (mut known, mut changes) = (self.spare.drain(..).peekable(), Changes::default());
        for deck in decks {
            while let Some(gone) = known.next_if(|entry| entry.id < deck.id) {
                changes.gone.push(gone.id);
            }
            let Deck { id, pose, bounds, .. } = deck;
            let last = known.next_if(|entry| entry.id == id);
            let left = last.filter(|last| last.pose != pose && !deck.has_moved());
            changes.leaps.extend(left.map(|it| Leap {
                group: id,
                from: it.pose,
                to: pose,
                reach: it.reach,
            }));
            let mut entry = last
                .filter(|entry| entry.pose == pose && entry.bounds == bounds && !deck.has_moved())
                .unwrap_or_else(|| {
                    let active_ticks = if deck.has_moved() { SETTLING_TICKS } else { 1 };
                    Entry { id, pose, bounds, reach: deck.reach(), active_ticks }
                });
            if entry.active_ticks > 0 {
                entry.active_ticks -= 1;
                changes.active.push((id, entry.reach));
            }
            self.entries.push(entry);
        }
        changes.gone.extend(known.map(|entry| entry.id));
        changes
    }

    /// The groups whose reach meets a region.
    pub fn near(&self, region: WorldBox) -> impl Iterator<Item = GroupId> {
        self.entries.iter().filter(move |entry| entry.reach.meets(region)).map(|entry| entry.id)
    }

    /// Whether a group moves, or has only just stopped.
    pub fn is_moving(&self, group: GroupId) -> bool {
        let found = self.entries.binary_search_by_key(&group, |entry| entry.id);
        found.is_ok_and(|index| self.entries[index].active_ticks > 0)
    }
}
