use glam::IVec3;
use rustc_hash::FxHashMap;
use zarith_core::grid::Grid;
use zarith_core::{GroupId, Pose, prefetch};

use crate::block::facts::Facts;
use crate::error::Result;
use crate::group::Group;
use crate::group::motion::Motion;
use crate::{GroupFlags, ServerError};

/// Moving this many groups takes longer than one takes to arrive from memory.
const MOVE_LOOKAHEAD: usize = 12;
/// The same for a sweep, which spends longer on each.
const SWEEP_LOOKAHEAD: usize = 3;

/// The groups of a level, by ascending id so that runs repeat.
///
/// They lie side by side, since a tick reads them all and thousands outgrow the processor's cache.
#[derive(Debug, Default)]
pub(crate) struct Groups {
    /// What their blocks are.
    pub(crate) facts: Facts,
    slots: Vec<Slot>,
    /// By slot.
    groups: Vec<Group>,
    indices: FxHashMap<GroupId, u32>,
    /// The slot after the one last moved.
    next_to_move: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Slot {
    id: GroupId,
    /// A removed group leaves a gap with an empty one, until gaps are the majority.
    is_used: bool,
}

impl Groups {
    pub(crate) fn len(&self) -> usize {
        self.indices.len()
    }

    pub(crate) fn get(&self, id: GroupId) -> Option<&Group> {
        Some(&self.groups[self.index(id)?])
    }

    pub(crate) fn get_mut(&mut self, id: GroupId) -> Option<&mut Group> {
        self.index(id).map(|index| &mut self.groups[index])
    }

    pub(crate) fn with_facts(&mut self, id: GroupId) -> Option<(&mut Group, &Facts)> {
        self.index(id).map(|index| (&mut self.groups[index], &self.facts))
    }

    pub(crate) fn find(&self, id: GroupId) -> Result<&Group> {
        self.get(id).ok_or(ServerError::NoSuchGroup(id))
    }

    pub(crate) fn require(&mut self, id: GroupId) -> Result<&mut Group> {
        self.get_mut(id).ok_or(ServerError::NoSuchGroup(id))
    }

    pub(crate) fn has_block(&self, id: GroupId, position: IVec3) -> bool {
        self.get(id).is_some_and(|group| group.blocks.grid().cell_at(position).is_some())
    }

    /// Which of a split's pieces has taken the block at a grid position.
    pub(crate) fn piece_with(&self, pieces: &[GroupId], position: IVec3) -> Option<GroupId> {
        pieces.iter().copied().find(|&piece| self.has_block(piece, position))
    }

    /// Quickest where a host moves its groups by ascending id, as the mod does.
    #[inline]
    pub(crate) fn require_motion(&mut self, id: GroupId) -> Result<&mut Motion> {
        let is_next = self.slots.get(self.next_to_move) == Some(&Slot { id, is_used: true });
        let Some(index) = is_next.then_some(self.next_to_move).or_else(|| self.index(id)) else {
            return Err(ServerError::NoSuchGroup(id));
        };
        self.next_to_move = index + 1;
        self.groups.get(index + MOVE_LOOKAHEAD).inspect(|later| later.motion.prefetch_pose());
        Ok(&mut self.groups[index].motion)
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (GroupId, &Group)> {
        self.slots.iter().zip(&self.groups).filter_map(Slot::label)
    }

    pub(crate) fn iter_mut(&mut self) -> impl Iterator<Item = (GroupId, &mut Group)> {
        self.slots.iter().zip(&mut self.groups).filter_map(Slot::label)
    }

    /// As [`iter_mut`](Self::iter_mut), for a pass that reads most of each group.
    pub(crate) fn sweep(&mut self, mut visit: impl FnMut(GroupId, &mut Group)) {
        for (index, slot) in self.slots.iter().enumerate().filter(|(_, slot)| slot.is_used) {
            self.groups.get(index + SWEEP_LOOKAHEAD).inspect(|later| prefetch(*later));
            self.groups.get(index + 1).inspect(|next| next.trackers.prefetch());
            visit(slot.id, &mut self.groups[index]);
        }
    }

    /// Quick where ids rise, as the game's do.
    pub(crate) fn insert(&mut self, id: GroupId, group: Group) {
        let slot = Slot { id, is_used: true };
        match self.slots.binary_search_by_key(&id, |slot| slot.id) {
            Ok(index) => {
                (self.slots[index], self.groups[index]) = (slot, group);
                self.indices.insert(id, index as u32);
            }
            Err(index) => {
                self.slots.insert(index, slot);
                self.groups.insert(index, group);
                self.number_from(index);
            }
        }
    }

    pub(crate) fn remove(&mut self, id: GroupId) -> Option<Group> {
        let index = self.indices.remove(&id)? as usize;
        self.slots[index].is_used = false;
        let empty = Group::new(Grid::default(), Pose::default(), GroupFlags::empty());
        let group = std::mem::replace(&mut self.groups[index], empty);
        if self.slots.len() > 2 * self.len() {
            let pairs = self.slots.drain(..).zip(self.groups.drain(..));
            (self.slots, self.groups) = pairs.filter(|(slot, _)| slot.is_used).unzip();
            self.number_from(0);
        }
        Some(group)
    }

    fn index(&self, id: GroupId) -> Option<usize> {
        self.indices.get(&id).map(|&index| index as usize)
    }

    fn number_from(&mut self, first: usize) {
        let numbered = self.slots.iter().zip(0..).skip(first);
        self.indices.extend(numbered.filter_map(Slot::label));
    }
}

impl Slot {
    fn label<T>((slot, value): (&Self, T)) -> Option<(GroupId, T)> {
        slot.is_used.then_some((slot.id, value))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn it_agrees_with_a_sorted_map_as_it_fills_and_empties() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        let (mut groups, mut owners) = (Groups::default(), BTreeMap::new());
        let place = |id: GroupId| Pose::at(glam::DVec3::splat(id.0.into()));
        for step in 0..4000 {
            let id = GroupId(random.random_range(0..60));
            if random.random_bool([0.9, 0.1][step as usize / 500 % 2]) {
                let group = Group::new(Grid::default(), place(id), GroupFlags::empty());
                groups.insert(id, Group { owner: Some(step), ..group });
                owners.insert(id, Some(step));
            } else {
                assert_eq!(groups.remove(id).map(|group| group.owner), owners.remove(&id));
            }
            assert!(groups.iter().map(|(id, group)| (id, group.owner)).eq(owners.clone()));
            assert!(owners.iter().all(|(&id, &owner)| groups.get(id).unwrap().owner == owner));
            for id in (0..60).map(GroupId) {
                let pose = groups.require_motion(id).ok().map(|motion| motion.pose());
                assert_eq!(pose, owners.contains_key(&id).then(|| place(id)));
            }
            assert!(groups.slots.len() <= 2 * owners.len());
        }
    }
}
