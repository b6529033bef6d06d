//! What block entities show to those who track their group. The host makes each update tag from a
//! block's data, and only once somebody sees the group. The data itself never leaves the server.

use std::collections::{BTreeMap, BTreeSet};

use glam::IVec3;
use zarith_core::limits::TAG_BYTES;
use zarith_core::wire::{LOOKS_PER_PACKET, Look, ToClient};

use crate::level::feature::*;
use crate::{Edit, FoundBlock};

/// What one group's looks may weigh. Blocks past that stay plain.
const BYTES_PER_GROUP: usize = 4 << 20;
/// A player is sent looks in a tick until they weigh this much.
const BYTES_PER_TICK: usize = 32 << 10;
/// The host is given blocks in a tick until it has this many, or this much of their data.
const STALE_PER_TICK: usize = 128;
const STALE_BYTES_PER_TICK: usize = 256 << 10;
/// A level's further block events of a tick are dropped.
const EVENTS_PER_TICK: usize = 256;

type Positions = BTreeSet<[i32; 3]>;

#[derive(Debug, Default)]
pub(crate) struct Looks {
    /// A group is here from when it first has both data and a viewer.
    groups: BTreeMap<GroupId, Shown>,
    /// The blocks whose data has been set since the host last made their tags.
    stale: BTreeMap<GroupId, Positions>,
    unsent: BTreeMap<(PlayerId, GroupId), Positions>,
    events: usize,
}

#[derive(Debug, Default)]
struct Shown {
    looks: BTreeMap<[i32; 3], Look>,
    weight: usize,
}

impl Looks {
    /// Call it with every list of edits, since setting data alone changes no cell.
    pub(crate) fn note_edits(&mut self, level: &Level, id: GroupId, edits: &[Edit]) {
        let Some(group) = level.groups.get(id) else { return };
        for edit in edits {
            if let Edit::Set { position, data, .. } | Edit::SetData { position, data } = edit
                && (self.groups.contains_key(&id) || (data.is_some() && !group.trackers.is_empty()))
            {
                self.begin(id, group);
                self.stale.entry(id).or_default().insert(position.to_array());
            }
        }
    }

    pub(crate) fn has_stale(&self) -> bool {
        !self.stale.is_empty()
    }

    /// A tick's share of the blocks that need a new tag.
    pub(crate) fn take_stale(&mut self, level: &Level) -> Vec<(GroupId, FoundBlock)> {
        let (mut blocks, mut bytes) = (Vec::new(), 0);
        for _ in 0..STALE_PER_TICK {
            let has_room = bytes < STALE_BYTES_PER_TICK;
            let Some(mut entry) = self.stale.first_entry().filter(|_| has_room) else { break };
            let (id, position) = (*entry.key(), entry.get_mut().pop_first().map(IVec3::from));
            if entry.get().is_empty() {
                entry.remove();
            }
            let Some((at, group)) = position.zip(level.groups.get(id)) else { continue };
            match group.blocks_in(at, at).pop() {
                Some(block) if block.data.is_some() && block.unknown_state.is_none() => {
                    bytes += block.data.as_ref().map_or(0, Vec::len);
                    blocks.push((id, block));
                }
                _ => self.set_tag(level, id, at, Vec::new()),
            }
        }
        blocks
    }

    pub(crate) fn set_tag(&mut self, level: &Level, id: GroupId, position: IVec3, tag: Vec<u8>) {
        let tag = if tag.len() > TAG_BYTES { Vec::new() } else { tag };
        self.change(level, id, position, |look| look.tag = tag);
    }

    pub(crate) fn set_lid(&mut self, level: &Level, id: GroupId, position: IVec3, is_open: bool) {
        self.change(level, id, position, |look| look.is_open = is_open);
    }

    pub(crate) fn send_event(&mut self, level: &mut Level, id: GroupId, event: &ToClient) {
        self.events += 1;
        if self.events <= EVENTS_PER_TICK {
            level.broadcast(id, event);
        }
    }

    /// Ends a tick. A client ignores the looks of a group that `is_arriving` in parts, so those wait.
    pub(crate) fn send(
        &mut self,
        level: &mut Level,
        is_arriving: impl Fn(PlayerId, GroupId) -> bool,
    ) {
        self.events = 0;
        let (mut served, mut sent) = (None, 0);
        self.unsent.retain(|&(player, id), positions| {
            let tracks = level.groups.get(id).is_some_and(|group| group.trackers.contains(player));
            let Some(shown) = self.groups.get(&id).filter(|_| tracks) else { return false };
            if served.replace(player) != Some(player) {
                sent = 0;
            }
            if is_arriving(player, id) {
                return true;
            }
            let mut looks = Vec::new();
            while sent < BYTES_PER_TICK
                && looks.len() < LOOKS_PER_PACKET
                && let Some(position) = positions.pop_first()
            {
                let look = shown.looks.get(&position).cloned().unwrap_or_default();
                sent += look.weight();
                looks.push((position.into(), look));
            }
            if !looks.is_empty() {
                level.send(player, &ToClient::Looks { group: id, looks });
            }
            !positions.is_empty()
        });
    }

    fn change(&mut self, level: &Level, id: GroupId, at: IVec3, how: impl FnOnce(&mut Look)) {
        let Some(group) = level.groups.get(id) else { return };
        let key = at.to_array();
        let old = self.groups.get(&id).and_then(|shown| shown.looks.get(&key));
        let old = old.cloned().unwrap_or_default();
        let mut look = old.clone();
        how(&mut look);
        let rest = self.groups.get(&id).map_or(0, |shown| shown.weight) - old.weight();
        if group.blocks_in(at, at).is_empty() || rest + look.weight() > BYTES_PER_GROUP {
            look = Look::default();
        }
        if look == old {
            return;
        }
        let shown = self.begin(id, group);
        shown.weight = rest + look.weight();
        match look.weight() {
            0 => shown.looks.remove(&key),
            _ => shown.looks.insert(key, look),
        };
        for player in group.trackers.iter() {
            self.unsent.entry((player, id)).or_default().insert(key);
        }
    }

    fn begin(&mut self, id: GroupId, group: &Group) -> &mut Shown {
        self.groups.entry(id).or_insert_with(|| {
            self.stale.insert(id, group.extras.with_data().collect());
            Shown::default()
        })
    }
}

impl Feature for Looks {
    fn on_edit(&mut self, level: &mut Level, id: GroupId, edited: &Edited) {
        for change in &edited.changes {
            let has_look = |it: &Shown| it.looks.contains_key(&change.position.to_array());
            if self.groups.get(&id).is_some_and(has_look) && change.ends_block(&level.groups.facts)
            {
                self.change(level, id, change.position, |look| *look = Look::default());
                self.stale.entry(id).or_default().insert(change.position.to_array());
            }
        }
    }

    /// The pieces keep their tags, so that no sign goes blank while the host makes them anew.
    fn on_split(&mut self, level: &mut Level, id: GroupId, pieces: &[GroupId]) {
        for &piece in pieces {
            let Some((shown, group)) = self.groups.get(&id).zip(level.groups.get(piece)) else {
                continue;
            };
            let tag_at = |at| Some((at, shown.looks.get(&at)?.tag.clone()));
            for (at, tag) in Vec::from_iter(group.extras.with_data().filter_map(tag_at)) {
                self.set_tag(level, piece, at.into(), tag);
            }
        }
    }

    fn on_new_viewer(&mut self, level: &Level, id: GroupId, viewer: &mut NewViewer) {
        if let Some(group) = level.groups.get(id)
            && (self.groups.contains_key(&id) || group.extras.with_data().next().is_some())
        {
            let all = self.begin(id, group).looks.keys().copied().collect();
            self.unsent.insert((viewer.player, id), all);
        }
    }

    fn on_despawn(&mut self, _: &mut Level, id: GroupId, _: &Group) {
        self.groups.remove(&id);
        self.stale.remove(&id);
    }

    /// Everyone is sent their groups again, which starts their looks over.
    fn on_recover(&mut self, _: &mut Level) {
        *self = Self::default();
    }

    fn on_spawn(&mut self, _: &mut Level, _: GroupId) {}
    fn on_save(&self, _: &Level, _: GroupId, _: &mut Saving) -> Result {
        Ok(())
    }
    fn on_load(&mut self, _: &mut Level, _: GroupId, _: &mut Loading) -> Result {
        Ok(())
    }
    fn on_player_left(&mut self, _: &mut Level, _: PlayerId) {}
}
