//! Which groups have broken off others, and how long they have lain still.

use std::collections::BTreeMap;

use glam::DVec3;

use crate::level::feature::*;

/// Empty.
const DEBRIS: [u8; 4] = *b"DBRS";
const MOST_BLOCKS: usize = 7;
/// A piece is looked at once in so many ticks,
const LOOK_TICKS: u64 = 20;
/// and is due when so many looks in a row have found it near one place.
const LOOKS: u8 = 60;
/// Bobbing on water is no movement, but drifting is.
const NEAR: f64 = 0.5;

/// The pieces that nothing has been added to.
#[derive(Debug, Default)]
pub(crate) struct Debris(BTreeMap<GroupId, Stay>);

#[derive(Debug, Default)]
struct Stay {
    place: DVec3,
    looks: u8,
}

impl Debris {
    /// Call it once a tick. Gives the small pieces that have been at rest for another minute, and
    /// hold nothing but their blocks. One that `is_used` is not at rest.
    pub(crate) fn tick(
        &mut self,
        level: &Level,
        is_used: impl Fn(GroupId) -> bool,
    ) -> Vec<GroupId> {
        let mut due = Vec::new();
        let has_turn = |id: GroupId| u64::from(id.0) % LOOK_TICKS == level.ticks % LOOK_TICKS;
        for (&id, stay) in self.0.iter_mut().filter(|(id, _)| has_turn(**id)) {
            let Some(group) = level.groups.get(id) else { continue };
            let place = group.motion.pose().to_world(group.blocks.centre());
            let is_idle = is_bare(group) && level.physics.is_simulated(id) && !is_used(id);
            if !is_idle || place.distance(stay.place) > NEAR {
                *stay = Stay { place, looks: 0 };
            } else if level.physics.is_running() {
                stay.looks = (stay.looks + 1) % LOOKS;
                due.extend((stay.looks == 0).then_some(id));
            }
        }
        due
    }

    pub(crate) fn keep(&mut self, id: GroupId) {
        self.0.remove(&id);
    }
}

fn is_bare(group: &Group) -> bool {
    group.blocks.grid().len() <= MOST_BLOCKS
        && group.extras.iter().next().is_none()
        && group.unknown_sections.is_empty()
        && group.tracked.passengers.is_empty()
        && !group.tracked.burning
        && !group.is_fixed
}

impl Feature for Debris {
    /// The largest part is still the build, and stays what it was.
    fn on_split(&mut self, _: &mut Level, _: GroupId, pieces: &[GroupId]) {
        self.0.extend(pieces.iter().map(|&piece| (piece, Stay::default())));
    }

    fn on_edit(&mut self, level: &mut Level, id: GroupId, edited: &Edited) {
        let facts = &level.groups.facts;
        if self.0.contains_key(&id)
            && edited.changes.iter().any(|change| change.new.is_some() && change.ends_block(facts))
        {
            self.keep(id);
        }
    }

    fn on_save(&self, _: &Level, id: GroupId, save: &mut Saving) -> Result {
        if self.0.contains_key(&id) {
            save.section(DEBRIS);
        }
        Ok(())
    }

    fn on_load(&mut self, _: &mut Level, id: GroupId, save: &mut Loading) -> Result {
        let is_debris = save.take(DEBRIS, |_| Ok(()))?;
        self.0.extend(is_debris.map(|()| (id, Stay::default())));
        Ok(())
    }

    fn on_despawn(&mut self, _: &mut Level, id: GroupId, _: &Group) {
        self.0.remove(&id);
    }

    fn on_spawn(&mut self, _: &mut Level, _: GroupId) {}
    fn on_new_viewer(&mut self, _: &Level, _: GroupId, _: &mut NewViewer) {}
    fn on_player_left(&mut self, _: &mut Level, _: PlayerId) {}
    fn on_recover(&mut self, _: &mut Level) {}
}
