//! How loads follow their groups through edits, splits and saves.

use super::felling::Felling;
use super::history::{History, MOST_CHANGES, Member};
use super::scatter::scatter;
use super::strain::Strain;
use super::{LOAD, Loads, NOBODY};
use crate::Cause;
use crate::level::feature::*;

impl Feature for Loads {
    fn on_spawn(&mut self, _: &mut Level, id: GroupId) {
        self.newborn.extend(self.is_on.then_some(id));
    }

    fn on_edit(&mut self, level: &mut Level, id: GroupId, edited: &Edited) {
        let is_split = self.splitting.take() == Some(id);
        if !self.is_on || !level.physics.is_simulated(id) {
            self.strains.remove(&id);
            return;
        }
        let member = |block| Member::of(block, &level.groups.facts);
        let changes = edited.changes.iter().map(|it| (it.position, member(it.old), member(it.new)));
        // Code may assemble a group block by block.
        let is_assembly = self.newborn.contains(&id);
        let counts = |old: Member, new: Member| old != new && (old.is_solid() || !is_assembly);
        let changes = Vec::from_iter(changes.filter(|&(_, old, new)| counts(old, new)));
        if changes.is_empty() {
            return;
        }
        let miner = edited.causes.iter().find_map(|it| match it.1 {
            Cause::Mined(player) => Some(player),
            _ => None,
        });
        let placer = self.hand.filter(|it| it.0 == id && level.ticks <= it.2 + 1);
        let hand = miner.or(placer.map(|it| it.1));
        let strain = self.strains.entry(id).or_default();
        let cuts = changes.iter().filter(|it| !it.2.is_solid()).map(|it| it.0);
        if !is_split {
            strain.culprits.players.extend(hand);
            strain.culprits.has_mishap |= hand.is_none();
            self.fellings.extend(cuts.clone().filter_map(|cut| Felling::new(level, id, cut, hand)));
            if cuts.count() > 0 && level.physics.stands(id) {
                self.falls.watch(level, id, strain.culprits.clone());
            }
        }
        if strain.history.len() + changes.len() > MOST_CHANGES {
            self.strains.remove(&id);
            return;
        }
        changes.iter().for_each(|&(position, old, _)| strain.history.note(position, old));
        strain.is_mended |= changes.iter().any(|(_, old, new)| new.strength > old.strength);
        strain.is_due = true;
        self.queue.insert(id);
    }

    /// A piece counts as built the way that it came off.
    fn on_split(&mut self, level: &mut Level, id: GroupId, pieces: &[GroupId]) {
        self.splitting = Some(id);
        self.falls.on_split(level, id, pieces);
        if let Some(cores) = self.bursting.remove(&id) {
            scatter(level, pieces.iter().copied().chain([id]), &cores);
        }
        for felling in self.fellings.iter_mut().filter(|it| it.group == id) {
            felling.group = level.groups.piece_with(pieces, felling.foot).unwrap_or(id);
        }
    }

    fn on_save(&self, _: &Level, id: GroupId, save: &mut Saving) -> Result {
        let strain = self.strains.get(&id).filter(|strain| strain.history.len() > 0);
        strain.inspect(|strain| strain.history.encode(save.section(LOAD)));
        Ok(())
    }

    /// Who made a change that has yet to be checked is not saved, so nobody's rights count for it.
    fn on_load(&mut self, level: &mut Level, id: GroupId, save: &mut Loading) -> Result {
        self.newborn.remove(&id);
        let Some(history) = save.take(LOAD, History::decode)? else { return Ok(()) };
        let mut strain = Strain::default();
        if history.is_untried(level.groups.find(id)?.blocks.grid(), &level.groups.facts) {
            strain.is_due = true;
            strain.culprits.actors.insert(NOBODY);
            self.queue.insert(id);
        }
        strain.history = history;
        self.strains.insert(id, strain);
        Ok(())
    }

    fn on_despawn(&mut self, _: &mut Level, id: GroupId, _: &Group) {
        self.strains.remove(&id);
        self.proposed.remove(&id);
        self.movers.forget(id);
        self.falls.forget(id);
        self.fellings.retain(|felling| felling.group != id);
    }

    /// Every group then counts as built the way that it is.
    fn on_recover(&mut self, _: &mut Level) {
        *self = Self { is_on: self.is_on, ..Self::default() };
    }

    fn on_new_viewer(&mut self, _: &Level, _: GroupId, _: &mut NewViewer) {}
    fn on_player_left(&mut self, _: &mut Level, _: PlayerId) {}
}
