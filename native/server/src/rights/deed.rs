//! What an owner has decided about a group.

use std::collections::BTreeMap;

use zarith_core::bytes::Put;

use crate::level::feature::*;

const DEED: [u8; 4] = *b"DEED";
/// Only a damaged save has a larger crew.
const LARGEST_CREW: usize = 1024;

/// Kept in a group's saves, and by the pieces that split off it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[doc(hidden)]
pub struct Deed {
    /// Whether it has had a helm or a seat, or is a piece of something that had.
    pub is_ship: bool,
    /// Whether its owner has opened it to everybody.
    pub is_unlocked: bool,
    /// Whether it has been moved out of someone's way since its crew last steered it.
    pub is_evicted: bool,
    /// The players whom its owner has shared it with.
    pub crew: Vec<u128>,
}

#[derive(Debug, Default)]
pub(crate) struct Deeds(BTreeMap<GroupId, Deed>);

impl Deeds {
    pub(crate) fn get(&self, id: GroupId) -> Deed {
        self.0.get(&id).cloned().unwrap_or_default()
    }

    pub(crate) fn set(&mut self, id: GroupId, mut deed: Deed) {
        deed.crew.truncate(LARGEST_CREW);
        if deed == Deed::default() {
            self.0.remove(&id);
        } else {
            self.0.insert(id, deed);
        }
    }
}

impl Feature for Deeds {
    fn on_split(&mut self, _: &mut Level, id: GroupId, pieces: &[GroupId]) {
        pieces.iter().for_each(|&piece| self.set(piece, self.get(id)));
    }

    fn on_save(&self, _: &Level, id: GroupId, save: &mut Saving) -> Result {
        if let Some(deed) = self.0.get(&id) {
            let out = save.section(DEED);
            [deed.is_ship, deed.is_unlocked, deed.is_evicted]
                .into_iter()
                .for_each(|it| out.put_bool(it));
            out.put_count(deed.crew.len());
            deed.crew.iter().for_each(|member| out.put_bytes(&member.to_be_bytes()));
        }
        Ok(())
    }

    fn on_load(&mut self, _: &mut Level, id: GroupId, save: &mut Loading) -> Result {
        let deed = save.take(DEED, |input| {
            Ok(Deed {
                is_ship: input.bool("ship")?,
                is_unlocked: input.bool("lock")?,
                is_evicted: input.bool("eviction")?,
                crew: input.list(LARGEST_CREW, "crew count", |input| {
                    input.array("crew").map(u128::from_be_bytes)
                })?,
            })
        })?;
        self.set(id, deed.unwrap_or_default());
        Ok(())
    }

    fn on_despawn(&mut self, _: &mut Level, id: GroupId, _: &Group) {
        self.0.remove(&id);
    }

    fn on_spawn(&mut self, _: &mut Level, _: GroupId) {}
    fn on_edit(&mut self, _: &mut Level, _: GroupId, _: &Edited) {}
    fn on_new_viewer(&mut self, _: &Level, _: GroupId, _: &mut NewViewer) {}
    fn on_player_left(&mut self, _: &mut Level, _: PlayerId) {}
    fn on_recover(&mut self, _: &mut Level) {}
}
