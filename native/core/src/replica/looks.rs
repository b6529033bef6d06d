//! What the groups' block entities show. The host asks for the looks that it draws, and hears of changes.

use std::collections::BTreeMap;

use glam::IVec3;

use super::Replica;
use crate::quota::Quota;
use crate::wire::{Look, SignLines, ToServer};
use crate::{GroupId, StateId, limits};

/// Beyond this many, all that wait become one [`LookNews::All`].
const MAX_NEWS: usize = 8192;

#[derive(Debug, Default)]
pub(super) struct Looks {
    groups: BTreeMap<GroupId, BTreeMap<[i32; 3], Look>>,
    memory: Quota<{ limits::LOOK_BYTES_PER_CLIENT }>,
    news: Vec<LookNews>,
    editor: Option<LookNews>,
}

/// Something that whoever draws block entities must catch up with.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the variants explain their fields")]
#[doc(hidden)]
pub enum LookNews {
    /// Any look may have changed.
    All,
    /// One block's has.
    Changed { group: GroupId, position: IVec3 },
    /// A block does something once, as a bell swings.
    Event { group: GroupId, position: IVec3, action: u8, parameter: u8 },
    /// The player may write on a side of this sign.
    EditSign { group: GroupId, position: IVec3, state: StateId, is_front: bool, tag: Vec<u8> },
}

impl Looks {
    pub(super) fn forget(&mut self, group: GroupId) {
        self.memory.release(group);
        if self.groups.remove(&group).is_some() {
            self.tell(LookNews::All);
        }
    }

    pub(super) fn tell(&mut self, news: LookNews) {
        if self.news.len() == MAX_NEWS {
            self.news = vec![LookNews::All];
        }
        self.news.push(news);
    }
}

#[doc(hidden)]
impl Replica {
    /// What the block at a grid position shows, if anything.
    pub fn look(&self, group: GroupId, position: IVec3) -> Option<&Look> {
        self.looks.groups.get(&group)?.get(&position.to_array())
    }

    /// All since the last call, oldest first.
    pub fn take_look_news(&mut self) -> Vec<LookNews> {
        self.looks.news.drain(..).chain(self.looks.editor.take()).collect()
    }

    /// Answers a [`LookNews::EditSign`].
    pub fn write_sign(&mut self, position: IVec3, lines: SignLines) {
        self.outgoing.push_back(ToServer::SignText { position, lines }.encode());
    }

    /// The block that a passenger's seat is in, such as a sleeper's bed.
    pub fn block_at_seat(&self, group: GroupId, entity: u32) -> Option<StateId> {
        let seat = self.passengers.get(&group)?.iter().find(|it| it.entity == entity)?.seat;
        Some(self.group(group)?.grid().block_at(seat.floor().as_ivec3())?.state)
    }

    /// A look for which there is no room leaves its block plain.
    pub(super) fn take_looks(&mut self, group: GroupId, looks: Vec<(IVec3, Look)>) {
        if self.group(group).is_none() {
            return;
        }
        for (position, look) in looks {
            let Looks { groups, memory, .. } = &mut self.looks;
            let kept = groups.entry(group).or_default();
            let old = kept.remove(&position.to_array()).unwrap_or_default();
            let (rest, is_news) = (memory.share(group) - old.weight(), look != old);
            if look.weight() > 0 && memory.claim(group, rest + look.weight()) {
                kept.insert(position.to_array(), look);
            } else {
                memory.claim(group, rest);
            }
            if is_news {
                self.looks.tell(LookNews::Changed { group, position });
            }
        }
    }

    pub(super) fn edit_sign(&mut self, group: GroupId, at: IVec3, is_front: bool, tag: Vec<u8>) {
        if let Some(block) = self.group(group).and_then(|it| it.grid().block_at(at)) {
            let (position, state) = (at, block.state);
            self.looks.editor = Some(LookNews::EditSign { group, position, state, is_front, tag });
        }
    }
}
