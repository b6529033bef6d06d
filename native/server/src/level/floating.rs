//! How a group's rooms, its water and its trim follow the group.

use std::collections::{BTreeMap, BTreeSet};

use zarith_core::rooms::{Interior, Water, is_wall};
use zarith_core::wire::ToClient;

use super::feature::*;
use crate::group::trim::Trim;

pub(crate) const TRIM: [u8; 4] = *b"TRIM";
/// An edit of more than one block in this many pays for finding the rooms at once.
const LARGE_EDIT: usize = 50;
/// Viewers hear of rising water this often, in ticks, and in steps of this many blocks.
const NEWS_TICKS: u64 = 5;
const LEVEL_STEP: f32 = 1.0 / 32.0;

/// Each group keeps its own [hold](crate::group::hold), which the simulation floods.
#[derive(Debug, Default)]
pub(crate) struct Floating {
    /// The groups whose rooms are being found again.
    outdated: BTreeSet<GroupId>,
    /// The groups whose breaches may have changed, which viewers must learn along with the edit.
    urgent: BTreeSet<GroupId>,
    /// What viewers know apart from caulk, unless that is nothing.
    sent: BTreeMap<GroupId, Water>,
}

impl Floating {
    pub(crate) fn find_rooms(&mut self, Level { groups, physics, .. }: &mut Level) {
        self.outdated.retain(|&id| {
            physics.advance_rooms(groups, id, Interior::STEP);
            let is_outdated = groups.get(id).is_some_and(|it| it.hold.interior.is_outdated());
            self.urgent.insert(id);
            is_outdated
        });
    }

    pub(crate) fn send_changes(&mut self, level: &mut Level) {
        if level.ticks.is_multiple_of(NEWS_TICKS) {
            self.urgent.append(&mut level.physics.flooded);
        }
        for id in std::mem::take(&mut self.urgent) {
            let group = level.groups.get_mut(id).filter(|group| group.hold.interior.is_found());
            let Some(group) = group else { continue };
            let (water, caulk) = (shown(group), std::mem::take(&mut group.hold.new_caulk));
            if self.sent.remove(&id).unwrap_or_default() != water || !caulk.is_empty() {
                let water = Water { caulk, ..water.clone() };
                level.broadcast(id, &ToClient::Water { group: id, water });
            }
            self.sent.extend((!water.is_empty()).then_some((id, water)));
        }
    }

    /// What a viewer knows who has had every packet.
    fn known(&self, id: GroupId, group: &Group) -> Water {
        Water {
            caulk: group.hold.interior.caulk(),
            ..self.sent.get(&id).cloned().unwrap_or_default()
        }
    }

    fn restore(&mut self, level: &mut Level, id: GroupId, water: &Water, trim: Trim) {
        let Some(group) = level.groups.get_mut(id) else { return };
        group.hold.trim = trim;
        if !water.is_empty() {
            group.hold.restore(&group.blocks, water);
            self.outdated.insert(id);
        }
    }
}

impl Feature for Floating {
    fn on_edit(&mut self, Level { groups, physics, .. }: &mut Level, id: GroupId, edited: &Edited) {
        let Some(group) = groups.get_mut(id) else { return };

        for change in edited.changes.iter().filter(|it| is_wall(it.old) != is_wall(it.new)) {
            group.hold.note(change.position, is_wall(change.new));
            self.outdated.insert(id);
        }
        let is_large = edited.changes.len() * LARGE_EDIT > group.blocks.grid().len();
        if is_large && group.hold.interior.is_found() {
            physics.advance_rooms(groups, id, usize::MAX);
        }
    }

    /// Each part has the water of the rooms that went with it, and a share of the trim.
    fn on_split(&mut self, level: &mut Level, id: GroupId, pieces: &[GroupId]) {
        let Some(whole) = level.groups.get(id) else { return };
        let (water, trim) = (self.known(id, whole), whole.hold.trim);
        if water.is_empty() && trim == Trim::NONE {
            return;
        }
        let mass = |id| level.physics.mass(&level.groups, id).map(|it| it.kilograms);
        let masses: Vec<f64> =
            pieces.iter().chain([&id]).map(|&id| mass(id).unwrap_or(0.0)).collect();
        let total: f64 = masses.iter().sum();
        for (&part, mass) in pieces.iter().chain([&id]).zip(masses) {
            let water = if part == id { &Water::default() } else { &water };
            self.restore(level, part, water, trim.shared(mass / total));
        }
    }

    fn on_save(&self, level: &Level, id: GroupId, save: &mut Saving) -> Result {
        let Group { hold, blocks, .. } = level.groups.find(id)?;
        let water = Water { caulk: hold.interior.caulk(), ..hold.water(blocks) };
        if !water.is_empty() {
            water.encode(save.section(Water::TAG));
        }
        if hold.trim != Trim::NONE {
            hold.trim.encode(save.section(TRIM));
        }
        Ok(())
    }

    fn on_load(&mut self, level: &mut Level, id: GroupId, save: &mut Loading) -> Result {
        let water = save.take(Water::TAG, |input| Water::decode(input, usize::MAX))?;
        let trim = save.take(TRIM, Trim::decode)?;
        self.restore(level, id, &water.unwrap_or_default(), trim.unwrap_or_default());
        Ok(())
    }

    fn on_new_viewer(&mut self, level: &Level, id: GroupId, viewer: &mut NewViewer) {
        if let Some(water) =
            level.groups.get(id).map(|group| self.known(id, group)).filter(|it| !it.is_empty())
        {
            water.encode(viewer.extras.sections.entry(Water::TAG).or_default());
        }
    }

    fn on_despawn(&mut self, _: &mut Level, id: GroupId, _: &Group) {
        self.sent.remove(&id);
    }

    fn on_spawn(&mut self, _: &mut Level, _: GroupId) {}
    fn on_player_left(&mut self, _: &mut Level, _: PlayerId) {}
    fn on_recover(&mut self, _: &mut Level) {}
}

fn shown(group: &Group) -> Water {
    let mut water = group.hold.water(&group.blocks);
    water.breaches.truncate(Water::MOST_SENT);
    water.levels.truncate(Water::MOST_SENT);
    water
        .levels
        .iter_mut()
        .for_each(|(_, level)| *level = (*level / LEVEL_STEP).round() * LEVEL_STEP);
    water
}
