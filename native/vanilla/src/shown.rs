//! The entities that show one group to one player.

use std::collections::BTreeMap;

use glam::DVec3;
use zarith_core::block::GridBox;
use zarith_core::{Pose, StateId};

use crate::carriers::Carriers;
use crate::choose::{self, Choice, ClientState};
use crate::edition::{Block, Frame, Link, Marker, Place};
use crate::scene::{GroupView, NAME_CHARS};
use crate::viewer::Connection;

/// A client draws no entity in a chunk that it lacks, so the carrier of a large group stays about
/// this near to the part that is closest to the player.
const ANCHOR_REACH: f64 = 16.0;
/// The blocks of a group that is shown in part are chosen anew when the player has moved this far
/// along it, but not within this many ticks.
const CHOICE_DISTANCE: f64 = 4.0;
const CHOICE_TICKS: u32 = 10;
/// Each block costs a packet when it moves, so every this many add a tick between such moves.
const BLOCKS_PER_TICK: usize = 256;
/// While a group is under way, its blocks may be off by this much before they are told.
const SLACK: f64 = 0.02;
/// A client ignores a link to an entity that it has not met yet, so links are repeated.
const LINK_TICKS: u32 = 40;

#[derive(Debug)]
pub(crate) struct ShownGroup {
    carriers: Carriers,
    /// What the blocks were last told.
    frame: Frame,
    ticks_in_frame: u32,
    last_pose: Pose,
    blocks: BTreeMap<[i32; 3], Block>,
    chosen: Option<ChoiceInputs>,
    label: (Option<String>, bool),
    /// Each with its passenger, and what the client was told of the two.
    seats: Vec<(Marker, u32, Link)>,
    ticks_since_links: u32,
}

/// What the blocks were chosen for.
#[derive(Clone, Copy, Debug)]
struct ChoiceInputs {
    revision: u64,
    eye: DVec3,
    share: usize,
    is_whole: bool,
    ticks: u32,
}

impl ShownGroup {
    /// Adds the first carrier. [`tick`](Self::tick) adds the rest.
    pub(crate) fn new(client: &mut Connection, group: &GroupView, eye: DVec3) -> Self {
        let frame = Frame { uuid: group.uuid, pose: group.pose, anchor: anchor(group, eye) };
        Self {
            carriers: Carriers::new(client, group.uuid, place(group, frame.anchor)),
            frame,
            ticks_in_frame: 0,
            last_pose: group.pose,
            blocks: BTreeMap::new(),
            chosen: None,
            label: (None, false),
            seats: Vec::new(),
            ticks_since_links: 0,
        }
    }

    /// Whether the carrier is too far from the player's part of the group.
    pub(crate) fn is_badly_anchored(&self, group: &GroupView, eye: DVec3) -> bool {
        anchor(group, eye).distance(self.frame.anchor) > ANCHOR_REACH
    }

    pub(crate) fn block_count(&self) -> usize {
        self.blocks.len()
    }

    /// Unseats the passengers, and returns the entities to remove.
    pub(crate) fn end(self, client: &mut Connection) -> impl Iterator<Item = u32> + use<> {
        for (seat, passenger, _) in &self.seats {
            client.edition.link(&mut client.out, seat.id, *passenger, Link::Leaves);
        }
        let seats = self.seats.into_iter().map(|(seat, ..)| seat.id);
        self.blocks.into_values().map(|block| block.id).chain(seats).chain(self.carriers.into_ids())
    }

    /// Catches up with `group`, showing at most `share` blocks.
    pub(crate) fn tick(
        &mut self,
        client: &mut Connection,
        group: &GroupView,
        eye: DVec3,
        share: usize,
        shows: &impl Fn(StateId) -> Option<ClientState>,
    ) {
        let at = place(group, self.frame.anchor);
        self.carriers.follow(client, at, group.teleported);
        self.move_blocks(client, group);
        let (revision, eye) = (group.blocks.revision(), group.pose.to_local(eye));
        if self.must_choose(revision, eye, share) {
            let choice = choose::nearest_visible(group.blocks.grid(), eye, share, shows);
            self.chosen =
                Some(ChoiceInputs { revision, eye, share, is_whole: choice.is_whole, ticks: 0 });
            self.show(client, choice);
        }
        self.relabel(client, group);
        self.seat(client, group);
    }

    fn move_blocks(&mut self, client: &mut Connection, group: &GroupView) {
        let has_stopped = std::mem::replace(&mut self.last_pose, group.pose) == group.pose;
        self.ticks_in_frame = self.ticks_in_frame.saturating_add(1);
        let (from, to) = (self.frame, Frame { pose: group.pose, ..self.frame });
        let drift = |corner: DVec3| {
            if client.edition.carries_blocks() {
                let arm = corner - from.anchor;
                (from.pose.rotation * arm).distance(to.pose.rotation * arm)
            } else {
                from.pose.to_world(corner).distance(to.pose.to_world(corner))
            }
        };
        let drift = bounds(group).corners().map(|corner| drift(corner.as_dvec3()));
        let drift = drift.into_iter().fold(0.0, f64::max);
        let interval = (1 + self.blocks.len() / BLOCKS_PER_TICK) as u32;
        let is_due = self.ticks_in_frame >= interval && (has_stopped || drift >= SLACK);
        if drift > 0.0 && (is_due || group.teleported) {
            // One tick more than the interval, so that a late packet does not stop the glide.
            let ticks = if group.teleported { 0 } else { interval + 1 };
            for block in self.blocks.values() {
                client.edition.move_block(&mut client.out, block, &from, &to, ticks);
            }
            (self.frame, self.ticks_in_frame) = (to, 0);
        } else if client.edition.carries_blocks() {
            self.frame.pose.origin = to.pose.to_world(to.anchor) - from.pose.rotation * to.anchor;
        }
    }

    fn must_choose(&mut self, revision: u64, eye: DVec3, share: usize) -> bool {
        let Some(chosen) = &mut self.chosen else { return true };
        chosen.ticks = chosen.ticks.saturating_add(1);
        let could_improve = share > chosen.share || eye.distance(chosen.eye) >= CHOICE_DISTANCE;
        revision != chosen.revision
            || self.blocks.len() > share
            || (!chosen.is_whole && could_improve && chosen.ticks >= CHOICE_TICKS)
    }

    fn show(&mut self, client: &mut Connection, choice: Choice) {
        let wanted = BTreeMap::from_iter(choice.blocks.iter().map(|&b| (b.0.to_array(), b)));
        let gone = self.blocks.extract_if(.., |position, _| !wanted.contains_key(position));
        let gone = Vec::from_iter(gone.map(|(_, block)| block.id));
        client.remove(gone.clone());
        let mut new = Vec::new();
        for (key, (position, state)) in wanted {
            let block = self.blocks.entry(key).or_insert_with(|| {
                let block = Block { id: client.new_id(), position, state };
                client.edition.add_block(&mut client.out, &block, &self.frame);
                new.push(block.id);
                block
            });
            if std::mem::replace(&mut block.state, state) != state {
                client.edition.change_block(&mut client.out, block, &self.frame);
            }
        }
        self.carriers.exchange(client, gone, new);
    }

    fn relabel(&mut self, client: &mut Connection, group: &GroupView) {
        let end = |name: &str| name.char_indices().nth(NAME_CHARS).map_or(name.len(), |cut| cut.0);
        let name = group.name.map(|name| &name[..end(name)]);
        if (name, group.burning) != (self.label.0.as_deref(), self.label.1) {
            client.edition.label(&mut client.out, self.carriers.first_id(), name, group.burning);
            self.label = (name.map(str::to_owned), group.burning);
        }
    }

    /// Each passenger rides a marker of their own, since the carrier would put them at its anchor.
    fn seat(&mut self, client: &mut Connection, group: &GroupView) {
        self.ticks_since_links = (self.ticks_since_links + 1) % LINK_TICKS;
        let has_left = |(_, rider, _): &mut (Marker, u32, Link)| {
            group.passengers.iter().all(|other| other.entity != *rider)
        };
        for (seat, passenger, _) in self.seats.extract_if(.., has_left) {
            client.edition.link(&mut client.out, seat.id, passenger, Link::Leaves);
            client.remove(vec![seat.id]);
        }
        for (index, &passenger) in group.passengers.iter().enumerate() {
            let at = place(group, passenger.seat.as_dvec3());
            let known = self.seats.iter().position(|seat| seat.1 == passenger.entity);
            let slot = known.unwrap_or_else(|| {
                self.seats.push((
                    client.add_marker(group.uuid, at),
                    passenger.entity,
                    Link::Leaves,
                ));
                self.seats.len() - 1
            });
            let (seat, _, sent) = &mut self.seats[slot];
            seat.follow(&*client.edition, &mut client.out, at, group.teleported);
            let link = if index == 0 { Link::Drives } else { Link::Rides };
            if std::mem::replace(sent, link) != link || self.ticks_since_links == 0 {
                client.edition.link(&mut client.out, seat.id, passenger.entity, link);
            }
        }
    }
}

fn bounds(group: &GroupView) -> GridBox {
    group.blocks.bounds().unwrap_or(GridBox::UNIT)
}

fn place(group: &GroupView, grid_point: DVec3) -> Place {
    Place::new(group.pose.to_world(grid_point), group.pose.rotation, group.on_ground)
}

/// The middle of a small group. In a large one, the point well inside that is nearest to `eye`.
fn anchor(group: &GroupView, eye: DVec3) -> DVec3 {
    let bounds = bounds(group);
    let play = ((bounds.max - bounds.min).as_dvec3() / 2.0 - ANCHOR_REACH).max(DVec3::ZERO);
    let middle = bounds.centre().as_dvec3();
    middle + (group.pose.to_local(eye) - middle).clamp(-play, play)
}
