//! Holds a parked group still while a group of someone who may not move it comes at it.
//! `docs/dev/simulation.md` gives the rules.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use glam::IVec3;
use zarith_core::StateId;
use zarith_core::bytes::Put;

use super::jams::Jams;
use crate::level::feature::*;

const MOORING: [u8; 4] = *b"MOOR";
/// Below this many m/s a group is at rest.
const SLOW: f64 = 0.3;
/// A group is in someone's hands for this many ticks after they last steered or pushed it.
const HANDLING_TICKS: u64 = 40;
/// The host is asked again after this many ticks, since claims change.
const VERDICT_TICKS: u64 = 100;
/// It is asked this many ticks ahead, so that its answer is mostly there before the contact.
const LOOK_AHEAD: f64 = 3.0;
/// A group stays held this many ticks after a blow, while what struck it backs out of it.
const AFTER_TICKS: u64 = 20;
/// A slow group looks this often whether it has come to rest on the world.
const BERTHING_TICKS: u64 = 10;

/// The player who answers for a group's motion, if any.
pub(crate) type Actor = Option<u128>;

/// In whose name a moving group does harm.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Blame {
    /// Who has last set it moving, or else its owner.
    pub actor: Option<u128>,
    /// Whether they did so themselves, by steering, pushing or a blast, since it last slept.
    pub has_handled: bool,
}

#[derive(Debug, Default)]
pub(crate) struct Moorings {
    /// Nothing is held for a host that does not answer.
    pub(crate) is_on: bool,
    /// Who last set a group moving, and until which tick it is in their hands.
    handlers: BTreeMap<GroupId, (Actor, u64)>,
    /// Those that came to rest on no other group. What is slid under them does not make them cargo.
    berthed: BTreeSet<GroupId>,
    held: BTreeSet<GroupId>,
    /// Until which tick each stays held in any case.
    struck: BTreeMap<GroupId, u64>,
    jams: Jams,
    /// Whether an actor may move a group, and at which tick the host was asked.
    verdicts: BTreeMap<(GroupId, Actor), (Option<bool>, u64)>,
    pub(crate) questions: Vec<(GroupId, Actor)>,
}

/// A group in motion, or one that passes such a group's push on.
#[derive(Clone, Copy)]
struct Mover {
    id: GroupId,
    actor: Actor,
    is_handled: bool,
}

impl Moorings {
    pub(crate) fn handle(&mut self, level: &mut Level, id: GroupId, actor: Actor) {
        self.handlers.insert(id, (actor, level.ticks + HANDLING_TICKS));
        self.berthed.remove(&id);
        self.struck.remove(&id);
        self.jams.forget(id);
        if self.held.remove(&id) {
            level.physics.wake(id);
        }
    }

    pub(crate) fn blame(&self, level: &Level, id: GroupId) -> Blame {
        let owner = || level.groups.get(id).and_then(|group| group.owner);
        let (actor, until) = self.handlers.get(&id).copied().unwrap_or_else(|| (owner(), 0));
        Blame { actor, has_handled: until > 0 }
    }

    /// What is knocked away goes on in the striker's name, unless it is in someone's hands.
    pub(crate) fn note_knock(&mut self, level: &Level, striker: GroupId, struck: GroupId) {
        let actor = self.blame(level, striker).actor;
        if !self.is_handled(struck, level.ticks) && self.blame(level, struck).actor != actor {
            self.handlers.insert(struck, (actor, 0));
        }
    }

    pub(crate) fn answer(&mut self, id: GroupId, actor: Actor, allows: bool) {
        self.verdicts.entry((id, actor)).and_modify(|verdict| verdict.0 = Some(allows));
    }

    pub(crate) fn forget_verdicts(&mut self, id: GroupId) {
        self.verdicts.retain(|key, _| key.0 != id);
        self.struck.remove(&id);
    }

    pub(crate) fn note_block(&mut self, level: &Level, cell: IVec3, state: StateId) {
        let material = level.groups.facts.find_material(state);
        if material.is_some_and(|it| it.obstacle().is_empty()) {
            self.jams.clear_cell(cell);
        } else if self.is_on {
            for id in level.physics.at_cell(cell) {
                let is_at_rest = self.berthed.contains(&id) || level.physics.is_asleep(id);
                if is_at_rest && !self.is_handled(id, level.ticks) {
                    self.jams.add(level, id, cell);
                }
            }
        }
    }

    /// Call it just before the simulation's tick.
    pub(crate) fn tick(&mut self, level: &mut Level) {
        let now = level.ticks;
        // Anyone can pour out a bucket of water.
        level.physics.allow_drift(|id| {
            !self.is_on || self.is_handled(id, now) || self.ask(id, None, now) == Some(true)
        });
        if !self.is_on || !level.physics.is_running() {
            return;
        }
        let speeds: BTreeMap<_, _> = level.physics.stirring().into_iter().collect();
        self.verdicts.retain(|_, verdict| now < verdict.1 + 2 * VERDICT_TICKS);
        let asleep =
            self.handlers.extract_if(.., |id, last| now >= last.1 && !speeds.contains_key(id));
        let left: Vec<_> = asleep.filter(|(_, last)| last.1 > 0).map(|(id, _)| id).collect();
        left.into_iter().for_each(|id| self.berth(level, id));
        let (mut held, fenders) = self.find_threatened(level, &speeds);
        level.physics.contacts.fenders = fenders;
        self.struck.retain(|_, until| now < *until);
        held.extend(self.struck.keys());
        for id in self.jams.jammed(level) {
            if self.ask(id, None, now) == Some(true) {
                self.jams.forget(id);
            } else {
                held.insert(id);
            }
        }
        for &id in held.difference(&self.held.clone()) {
            self.berth(level, id);
        }
        for id in std::mem::take(&mut self.held) {
            if held.contains(&id) || is_weighed_down(level, id) {
                held.insert(id);
            } else {
                level.physics.wake(id);
            }
        }
        held.iter().for_each(|&id| level.physics.pin(id));
        for (&id, &speed) in speeds.iter().filter(|(id, _)| !held.contains(id)) {
            if speed > SLOW {
                self.berthed.remove(&id);
            } else if (now + u64::from(id.0)).is_multiple_of(BERTHING_TICKS)
                && !self.is_handled(id, now)
            {
                self.berth(level, id);
            }
        }
        self.held = held;
    }

    fn berth(&mut self, level: &Level, id: GroupId) {
        if !self.berthed.contains(&id) && carrier(level, id).is_none() {
            self.berthed.insert(id);
        }
    }

    /// The parked groups to hold, and the pairs of a steered group and one that may not push it.
    fn find_threatened(
        &mut self,
        level: &Level,
        speeds: &BTreeMap<GroupId, f64>,
    ) -> (BTreeSet<GroupId>, BTreeSet<(GroupId, GroupId)>) {
        let owner = |id| level.groups.get(id).and_then(|group| group.owner);
        let is_slow = |id| speeds.get(&id).is_none_or(|&speed| speed <= SLOW);
        let as_mover = |&id: &GroupId| {
            let is_handled = self.is_handled(id, level.ticks) || is_carried(level, id);
            let actor = self.blame(level, id).actor;
            (is_handled || !is_slow(id)).then_some(Mover { id, actor, is_handled })
        };
        let (handled, loose): (Vec<_>, Vec<_>) =
            speeds.keys().filter_map(as_mover).partition(|mover| mover.is_handled);
        let mut queue: VecDeque<_> = handled.into_iter().chain(loose).collect();
        let mut seen: BTreeSet<_> = queue.iter().map(|mover| mover.id).collect();
        let (mut held, mut fenders) = (BTreeSet::new(), BTreeSet::new());
        while let Some(mover) = queue.pop_front() {
            if held.contains(&mover.id) {
                continue;
            }
            let mut near = None;
            for id in level.physics.ahead_of(mover.id, LOOK_AHEAD) {
                if held.contains(&id) || is_carried(level, id) {
                    continue;
                }
                if self.is_handled(id, level.ticks) {
                    fenders.extend(self.fends_off(level, id, mover).then_some((id, mover.id)));
                    continue;
                }
                let is_parked = || {
                    self.berthed.contains(&id)
                        || ((is_slow(id) || mover.is_handled)
                            && carrier(level, id).is_none_or(|deck| self.held.contains(&deck)))
                };
                let is_free = mover.actor == owner(id) || !is_parked();
                let verdict =
                    if is_free { Some(true) } else { self.ask(id, mover.actor, level.ticks) };
                if verdict == Some(true) {
                    // What is knocked away must not go on with its own owner's rights.
                    if is_slow(id) && mover.actor != owner(id) {
                        self.handlers.insert(id, (mover.actor, 0));
                    }
                    if speeds.contains_key(&id) && seen.insert(id) {
                        queue.push_back(Mover { id, ..mover });
                    }
                } else if near
                    .get_or_insert_with(|| level.physics.ahead_of(mover.id, 1.0))
                    .contains(&id)
                {
                    held.insert(id);
                    self.struck.extend(verdict.map(|_| (id, level.ticks + AFTER_TICKS)));
                }
            }
        }
        (held, fenders)
    }

    /// Whether a group that is in someone's hands is kept from a mover's push. It bears its cargo.
    fn fends_off(&mut self, level: &Level, id: GroupId, mover: Mover) -> bool {
        let owner = level.groups.get(id).and_then(|group| group.owner);
        ![owner, self.blame(level, id).actor].contains(&mover.actor)
            && (mover.is_handled || !level.physics.contacts.carries(id, mover.id))
            && self.ask(id, mover.actor, level.ticks) != Some(true)
    }

    /// `None` until the host has answered for the first time.
    fn ask(&mut self, id: GroupId, actor: Actor, now: u64) -> Option<bool> {
        let known = self.verdicts.get(&(id, actor)).copied();
        let allows = known.and_then(|verdict| verdict.0);
        if known.is_none_or(|verdict| now >= verdict.1 + VERDICT_TICKS) {
            self.verdicts.insert((id, actor), (allows, now));
            self.questions.push((id, actor));
        }
        allows
    }

    fn is_handled(&self, id: GroupId, now: u64) -> bool {
        self.handlers.get(&id).is_some_and(|last| now < last.1)
    }
}

fn is_carried(level: &Level, id: GroupId) -> bool {
    level.groups.get(id).is_some_and(|group| group.rest.is_held)
}

fn carrier(level: &Level, id: GroupId) -> Option<GroupId> {
    let mut near = level.physics.ahead_of(id, 0.0).into_iter();
    near.find(|&other| level.physics.lies_on(&level.groups, id, other))
}

/// Someone else's load would sink it, or tip it over.
fn is_weighed_down(level: &Level, id: GroupId) -> bool {
    let owner = |id| level.groups.get(id).and_then(|group| group.owner);
    let mut near = level.physics.ahead_of(id, 0.0).into_iter();
    near.any(|other| owner(other) != owner(id) && level.physics.lies_on(&level.groups, other, id))
}

impl Feature for Moorings {
    fn on_split(&mut self, _: &mut Level, id: GroupId, pieces: &[GroupId]) {
        if let Some(&last) = self.handlers.get(&id) {
            self.handlers.extend(pieces.iter().map(|&piece| (piece, last)));
        }
    }

    fn on_save(&self, _: &Level, id: GroupId, save: &mut Saving) -> Result {
        self.jams.save(id, save);
        let marks = [&self.berthed, &self.held].map(|all| all.contains(&id));
        if marks.contains(&true) {
            marks.into_iter().for_each(|mark| save.section(MOORING).put_bool(mark));
        }
        Ok(())
    }

    fn on_load(&mut self, _: &mut Level, id: GroupId, save: &mut Loading) -> Result {
        let marks = save.take(MOORING, |input| Ok((input.bool("berth")?, input.bool("hold")?)))?;
        let (is_berthed, is_held) = marks.unwrap_or_default();
        self.berthed.extend(is_berthed.then_some(id));
        self.held.extend(is_held.then_some(id));
        self.jams.load(id, save)
    }

    fn on_despawn(&mut self, _: &mut Level, id: GroupId, _: &Group) {
        self.handlers.remove(&id);
        self.berthed.remove(&id);
        self.held.remove(&id);
        self.jams.forget(id);
        self.forget_verdicts(id);
    }

    fn on_spawn(&mut self, _: &mut Level, _: GroupId) {}
    fn on_edit(&mut self, _: &mut Level, _: GroupId, _: &Edited) {}
    fn on_new_viewer(&mut self, _: &Level, _: GroupId, _: &mut NewViewer) {}
    fn on_player_left(&mut self, _: &mut Level, _: PlayerId) {}
    fn on_recover(&mut self, _: &mut Level) {}
}
