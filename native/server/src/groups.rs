use rustc_hash::FxHashMap;
use zarith_core::GroupId;

use crate::ServerError;
use crate::group::Group;

/// The groups of a level, by ascending id so that runs repeat.
///
/// They lie side by side, since a tick reads them all and thousands outgrow the processor's cache.
#[derive(Debug, Default)]
pub(crate) struct Groups {
    /// A removed group leaves a gap, until gaps are the majority.
    slots: Vec<(GroupId, Option<Group>)>,
    indices: FxHashMap<GroupId, u32>,
}

impl Groups {
    pub(crate) fn len(&self) -> usize {
        self.indices.len()
    }

    pub(crate) fn get(&self, id: GroupId) -> Option<&Group> {
        self.slots[*self.indices.get(&id)? as usize].1.as_ref()
    }

    pub(crate) fn get_mut(&mut self, id: GroupId) -> Option<&mut Group> {
        self.slots[*self.indices.get(&id)? as usize].1.as_mut()
    }

    pub(crate) fn require(&mut self, id: GroupId) -> Result<&mut Group, ServerError> {
        match self.get_mut(id) {
            Some(group) => Ok(group),
            None => Err(ServerError::NoSuchGroup(id)),
        }
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (GroupId, &Group)> {
        self.slots.iter().filter_map(|(id, group)| Some((*id, group.as_ref()?)))
    }

    pub(crate) fn iter_mut(&mut self) -> impl Iterator<Item = (GroupId, &mut Group)> {
        self.slots.iter_mut().filter_map(|(id, group)| Some((*id, group.as_mut()?)))
    }

    /// Quick where ids rise, as the game's do.
    pub(crate) fn insert(&mut self, id: GroupId, group: Group) {
        match self.slots.binary_search_by_key(&id, |slot| slot.0) {
            Ok(index) => {
                self.slots[index].1 = Some(group);
                self.indices.insert(id, index as u32);
            }
            Err(index) => {
                self.slots.insert(index, (id, Some(group)));
                self.number_from(index);
            }
        }
    }

    pub(crate) fn remove(&mut self, id: GroupId) -> Option<Group> {
        let group = self.slots[self.indices.remove(&id)? as usize].1.take();
        if self.slots.len() > 2 * self.len() {
            self.slots.retain(|(_, group)| group.is_some());
            self.slots.shrink_to(2 * self.len());
            self.number_from(0);
        }
        group
    }

    fn number_from(&mut self, first: usize) {
        let slots = self.slots.iter().enumerate().skip(first).filter(|(_, slot)| slot.1.is_some());
        self.indices.extend(slots.map(|(index, slot)| (slot.0, index as u32)));
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};
    use zarith_core::Pose;
    use zarith_core::grid::Grid;

    use super::*;
    use crate::GroupFlags;

    #[test]
    fn it_agrees_with_a_sorted_map_as_it_fills_and_empties() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        let (mut groups, mut owners) = (Groups::default(), BTreeMap::new());
        for step in 0..4000 {
            let id = GroupId(random.random_range(0..60));
            if random.random_bool([0.9, 0.1][step as usize / 500 % 2]) {
                let group = Group::new(Grid::default(), Pose::default(), GroupFlags::empty());
                groups.insert(id, Group { owner: Some(step), ..group });
                owners.insert(id, Some(step));
            } else {
                assert_eq!(groups.remove(id).map(|group| group.owner), owners.remove(&id));
            }
            assert!(groups.iter().map(|(id, group)| (id, group.owner)).eq(owners.clone()));
            assert!(owners.iter().all(|(&id, &owner)| groups.get(id).unwrap().owner == owner));
            assert!(groups.slots.len() <= 2 * owners.len());
        }
    }
}
