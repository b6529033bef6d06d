use std::hash::Hash;

use glam::IVec2;
use rustc_hash::FxHashMap;

use super::area::Area;
use super::{Footprint, IdSet, View};
use crate::{GroupId, PlayerId};

/// A group stays in sight until it is this many chunks past the view, so a border does not flap.
const MARGIN: i32 = 1;
/// Players are filed under squares of 8 × 8 chunks, since a view covers hundreds of chunks.
const REGION_SHIFT: i32 = 3;

/// Decides which players see which groups of one level.
///
/// Tell it where things are, in any order, then call [`update`](Self::update) once per tick. An
/// update costs only for what has crossed a chunk border since the last.
#[derive(Debug, Default)]
pub struct Tracker {
    groups: AreaIndex<GroupId, PlayerId>,
    players: AreaIndex<PlayerId, GroupId>,
    sightings: Vec<Sighting>,
}

/// A player starts or stops seeing a group.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Sighting {
    /// True if the group has come into sight, false if it has left or is gone.
    pub sees: bool,
    /// The player.
    pub player: PlayerId,
    /// The group.
    pub group: GroupId,
}

impl Tracker {
    /// Adds a group or moves it. Only a change of its footprint needs a call.
    pub fn place_group(&mut self, group: GroupId, footprint: Footprint) {
        self.groups.place(group, footprint.0);
    }

    /// Removes a group. The next update tells those who saw it.
    pub fn remove_group(&mut self, group: GroupId) {
        for player in self.groups.remove(group, 0).iter() {
            self.players.set_link(player, group, false);
            self.sightings.push(Sighting { sees: false, player, group });
        }
    }

    /// Adds a player or moves them.
    pub fn set_view(&mut self, player: PlayerId, view: View) {
        self.players.place(player, view.area);
    }

    /// Forgets a player who has left the level. No update mentions them.
    pub fn remove_player(&mut self, player: PlayerId) {
        for group in self.players.remove(player, REGION_SHIFT).iter() {
            self.groups.set_link(group, player, false);
        }
        self.sightings.retain(|sighting| sighting.player != player);
    }

    /// What has changed since the last update: first all that leave sight, then all that enter it,
    /// each by player and group.
    pub fn update(&mut self) -> Vec<Sighting> {
        let moved_groups = self.groups.reindex(0);
        let moved_players = self.players.reindex(REGION_SHIFT);
        let mut changes = Vec::new();
        for (group, old) in moved_groups {
            let Entry { area, links } = &self.groups.entries[&group];
            let view = |player| self.players.entries[&player].area;
            // Crossing a border takes two moves: the footprint grows, and later shrinks.
            if !old.is_some_and(|old| old.holds(*area)) {
                let near = self.players.filed_under(area.coarse(REGION_SHIFT).without(None));
                let new = near.filter(|&it| !links.contains(it) && view(it).touches(*area));
                changes.extend(new.map(|player| Sighting { sees: true, player, group }));
            }
            if !old.is_some_and(|old| area.holds(old)) {
                let lost = links.iter().filter(|&it| !view(it).grown(MARGIN).touches(*area));
                changes.extend(lost.map(|player| Sighting { sees: false, player, group }));
            }
        }
        for (player, old) in moved_players {
            let Entry { area, links } = &self.players.entries[&player];
            // What stands still in the chunks that both views cover is in sight already.
            let new = self.groups.filed_under(area.without(old)).filter(|&it| !links.contains(it));
            changes.extend(new.map(|group| Sighting { sees: true, player, group }));
            let kept = area.grown(MARGIN);
            let lost = links.iter().filter(|group| !kept.touches(self.groups.entries[group].area));
            changes.extend(lost.map(|group| Sighting { sees: false, player, group }));
        }
        changes.sort_unstable();
        changes.dedup();
        for &Sighting { sees, player, group } in &changes {
            self.players.set_link(player, group, sees);
            self.groups.set_link(group, player, sees);
        }
        self.sightings.append(&mut changes);
        self.sightings.sort_unstable();
        std::mem::take(&mut self.sightings)
    }

    /// The players who saw a group at the last update, ascending.
    pub fn viewers(&self, group: GroupId) -> impl Iterator<Item = PlayerId> {
        self.groups.links(group)
    }

    /// The groups that a player saw at the last update, ascending.
    pub fn seen_by(&self, player: PlayerId) -> impl Iterator<Item = GroupId> {
        self.players.links(player)
    }
}

/// All groups or all players: where each is, and which of the other side it is linked with.
#[derive(Debug)]
struct AreaIndex<Id, Other> {
    entries: FxHashMap<Id, Entry<Other>>,
    index: FxHashMap<IVec2, IdSet<Id>>,
    /// Not yet looked up: doing them all at once lets the waits for memory overlap.
    placed: Vec<(Id, Area)>,
}

#[derive(Debug)]
struct Entry<Other> {
    area: Area,
    links: IdSet<Other>,
}

impl<Id: Copy + Ord + Hash, Other: Copy + Ord> AreaIndex<Id, Other> {
    fn place(&mut self, id: Id, area: Area) {
        self.placed.push((id, area));
    }

    /// Returns its links.
    fn remove(&mut self, id: Id, shift: i32) -> IdSet<Other> {
        self.placed.retain(|(other, _)| *other != id);
        let Some(entry) = self.entries.remove(&id) else { return IdSet::default() };
        entry.area.coarse(shift).without(None).for_each(|square| self.unfile(id, square));
        entry.links
    }

    /// Brings the index up to date. Returns those that have moved, each with its old area.
    fn reindex(&mut self, shift: i32) -> Vec<(Id, Option<Area>)> {
        let mut moves = Vec::with_capacity(self.placed.len());
        for (id, area) in self.placed.drain(..) {
            let old =
                self.entries.get_mut(&id).map(|entry| std::mem::replace(&mut entry.area, area));
            if old.is_none() {
                self.entries.insert(id, Entry { area, links: IdSet::default() });
            }
            moves.extend((old != Some(area)).then_some((id, old, area)));
        }
        for &(id, old, new) in &moves {
            let (old, new) = (old.map(|old| old.coarse(shift)), new.coarse(shift));
            new.without(old)
                .for_each(|square| _ = self.index.entry(square).or_default().insert(id));
            let left = old.into_iter().flat_map(|old| old.without(Some(new)));
            left.for_each(|square| self.unfile(id, square));
        }
        moves.into_iter().map(|(id, old, _)| (id, old)).collect()
    }

    fn unfile(&mut self, id: Id, square: IVec2) {
        let filed = self.index.entry(square).or_default();
        filed.remove(id);
        if filed.is_empty() {
            self.index.remove(&square);
        }
    }

    fn filed_under(&self, squares: impl Iterator<Item = IVec2>) -> impl Iterator<Item = Id> {
        squares.filter_map(|square| self.index.get(&square)).flat_map(IdSet::iter)
    }

    fn set_link(&mut self, id: Id, other: Other, is_linked: bool) {
        if let Some(Entry { links, .. }) = self.entries.get_mut(&id) {
            _ = if is_linked { links.insert(other) } else { links.remove(other) };
        }
    }

    fn links(&self, id: Id) -> impl Iterator<Item = Other> {
        self.entries.get(&id).into_iter().flat_map(|entry| entry.links.iter())
    }
}

impl<Id, Other> Default for AreaIndex<Id, Other> {
    fn default() -> Self {
        Self { entries: FxHashMap::default(), index: FxHashMap::default(), placed: Vec::new() }
    }
}
