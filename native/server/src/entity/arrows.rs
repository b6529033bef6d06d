//! Projectiles that hit groups, and arrows that stay in them.

use std::collections::{BTreeMap, BTreeSet};

use glam::{DVec3, IVec3};
use zarith_core::Direction;
use zarith_core::block::{GridBox, Kind};
use zarith_core::pick::{self, Ray};
use zarith_core::wire::{ArrowPose, Pin, ToClient};

use crate::ServerError;
use crate::block::facts::Facts;
use crate::level::feature::*;
use crate::level::outbox::Outbox;
use crate::level::players::Player;

/// As in the game, an arrow stays this far short of the surface,
const STAND_OFF: f64 = 0.05;
/// and holds while its block has a shape this near.
const GRIP: f32 = 0.06;
/// A tracker hears of a new pin once they are within this many blocks of it.
const PIN_RANGE: f64 = 160.0;

/// One tick of a projectile's flight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flight {
    /// Where it starts, in the world.
    pub from: DVec3,
    /// Where it ends, or meets something else.
    pub to: DVec3,
    /// Whether it was launched in this tick, after the groups last moved.
    pub is_first: bool,
}

/// Where a projectile meets a group.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Strike {
    /// How an arrow would stick there.
    pub pin: Pin,
    /// The block's position in the grid.
    pub block: IVec3,
    /// The point in the world.
    pub point: DVec3,
    /// The world's direction that is nearest to the way the surface faces.
    pub side: Direction,
    /// The way that it faces in the grid.
    pub face: Direction,
}

/// What the host must do to a pinned arrow.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "the variants explain their fields")]
pub enum ArrowEvent {
    /// Put it here. Its group is another than before if its block has split off.
    Moved { arrow: u32, group: GroupId, pose: ArrowPose },
    /// Its block has gone, and so has its pin. `motion` is that of the spot, in blocks per tick.
    Freed { arrow: u32, motion: DVec3 },
    /// As `Freed`, but its whole group was despawned, and may only have been unloaded.
    Stranded { arrow: u32, motion: DVec3 },
}

#[derive(Debug, Default)]
pub(crate) struct Arrows {
    stuck: BTreeMap<u32, Stuck>,
    ended: Vec<ArrowEvent>,
}

#[derive(Debug)]
struct Stuck {
    pin: Pin,
    block: IVec3,
    /// Whether the host has yet to hear of this pin's group.
    is_new: bool,
    /// The trackers who have been too far away to be told.
    untold: BTreeSet<PlayerId>,
}

impl Arrows {
    pub(crate) fn pin(
        &mut self,
        level: &mut Level,
        arrow: u32,
        pin: Pin,
        block: IVec3,
    ) -> Result<Option<ArrowPose>> {
        let pin = pin.checked().map_err(ServerError::BadPin)?;
        level.groups.find(pin.group)?;
        self.unpin(level, arrow);
        let group = level.groups.find(pin.group)?;
        let mut stuck =
            Stuck { pin, block, is_new: false, untold: group.trackers.iter().collect() };
        if !stuck.is_held_by(group, &level.groups.facts) {
            return Ok(None);
        }
        stuck.tell_those_near(arrow, group, &level.players, &mut level.outbox);
        self.stuck.insert(arrow, stuck);
        Ok(Some(pin.at(&group.motion.ticked_pose())))
    }

    pub(crate) fn unpin(&mut self, level: &mut Level, arrow: u32) -> bool {
        self.ended.retain(|event| event.arrow() != arrow);
        let Some(stuck) = self.stuck.remove(&arrow) else { return false };
        if let Some(group) = level.groups.get(stuck.pin.group) {
            stuck.recall(arrow, None, group, &mut level.outbox);
        }
        true
    }

    pub(crate) fn follow(&mut self, level: &mut Level) -> Vec<ArrowEvent> {
        let mut events = std::mem::take(&mut self.ended);
        for (&arrow, stuck) in &mut self.stuck {
            let pin = stuck.pin;
            let Some(group) = level.groups.get(pin.group) else { continue };
            stuck.tell_those_near(arrow, group, &level.players, &mut level.outbox);
            if std::mem::take(&mut stuck.is_new) || group.motion.has_moved() {
                let pose = pin.at(&group.motion.ticked_pose());
                events.push(ArrowEvent::Moved { arrow, group: pin.group, pose });
            }
        }
        events
    }
}

impl Feature for Arrows {
    /// Frees the arrows that are left with nothing to stick in.
    fn on_edit(&mut self, level: &mut Level, id: GroupId, _: &Edited) {
        let Some(group) = level.groups.get(id) else { return };
        let is_loose = |_: &u32, stuck: &mut Stuck| {
            stuck.pin.group == id && !stuck.is_held_by(group, &level.groups.facts)
        };
        for (arrow, stuck) in self.stuck.extract_if(.., is_loose) {
            let motion = stuck.motion(group);
            self.ended.push(ArrowEvent::Freed { arrow, motion });
            stuck.recall(arrow, Some(motion), group, &mut level.outbox);
        }
    }

    /// A piece's trackers get its arrows with it.
    fn on_split(&mut self, level: &mut Level, id: GroupId, pieces: &[GroupId]) {
        let Some(parent) = level.groups.get(id) else { return };
        for (&arrow, stuck) in self.stuck.iter_mut().filter(|(_, stuck)| stuck.pin.group == id) {
            if let Some(to) = level.groups.piece_with(pieces, stuck.block) {
                stuck.recall(arrow, None, parent, &mut level.outbox);
                (stuck.pin.group, stuck.is_new, stuck.untold) = (to, true, BTreeSet::new());
            }
        }
    }

    fn on_new_viewer(&mut self, _: &Level, id: GroupId, viewer: &mut NewViewer) {
        for (&arrow, stuck) in self.stuck.iter_mut().filter(|(_, stuck)| stuck.pin.group == id) {
            stuck.untold.remove(&viewer.player);
            viewer.packets.push(ToClient::Pin { arrow, pin: stuck.pin });
        }
    }

    /// Clients need no packet: they drop a group's pins with the group.
    fn on_despawn(&mut self, _: &mut Level, id: GroupId, group: &Group) {
        for (arrow, stuck) in self.stuck.extract_if(.., |_, stuck| stuck.pin.group == id) {
            self.ended.push(ArrowEvent::Stranded { arrow, motion: stuck.motion(group) });
        }
    }

    fn on_spawn(&mut self, _: &mut Level, _: GroupId) {}
    fn on_save(&self, _: &Level, _: GroupId, _: &mut Saving) -> Result {
        Ok(())
    }
    fn on_load(&mut self, _: &mut Level, _: GroupId, _: &mut Loading) -> Result {
        Ok(())
    }
    fn on_player_left(&mut self, _: &mut Level, _: PlayerId) {}
    fn on_recover(&mut self, _: &mut Level) {}
}

impl ArrowEvent {
    fn arrow(&self) -> u32 {
        let (Self::Moved { arrow, .. } | Self::Freed { arrow, .. } | Self::Stranded { arrow, .. }) =
            self;
        *arrow
    }
}

impl Stuck {
    /// A player whose place the host has not given counts as near.
    fn tell_those_near(
        &mut self,
        arrow: u32,
        group: &Group,
        players: &BTreeMap<PlayerId, Player>,
        outbox: &mut Outbox,
    ) {
        let pin = self.pin;
        let is_near = |player: &PlayerId| {
            let point = group.motion.ticked_pose().to_world(pin.point.as_dvec3());
            let view = players.get(player).and_then(|player| player.view);
            view.is_none_or(|view| view.eye.distance(point) <= PIN_RANGE)
        };
        for player in self.untold.extract_if(.., is_near) {
            if group.trackers.contains(player) {
                outbox.send(player, ToClient::Pin { arrow, pin }.encode());
            }
        }
    }

    fn recall(&self, arrow: u32, motion: Option<DVec3>, group: &Group, outbox: &mut Outbox) {
        let packet = ToClient::Unpin { arrow, motion: motion.map(|motion| motion.as_vec3()) };
        let told = group.trackers.iter().filter(|player| !self.untold.contains(player));
        told.for_each(|to| outbox.send(to, packet.encode()));
    }

    fn is_held_by(&self, group: &Group, facts: &Facts) -> bool {
        let Some(block) = group.blocks.grid().block_at(self.block) else { return false };
        let point = self.pin.point - self.block.as_vec3();
        let is_near = |part: &GridBox| point.clamp(part.min, part.max).abs_diff_eq(point, GRIP);
        match facts.get(block.state) {
            Some(facts) => facts.collision.0.iter().any(is_near),
            None => block.kind != Kind::Loose && is_near(&GridBox::UNIT),
        }
    }

    fn motion(&self, group: &Group) -> DVec3 {
        let (before, after) = group.motion.last_tick();
        self.pin.at(&after).point - self.pin.at(&before).point
    }
}

/// Also gives the share of the flight that comes before the strike.
pub(crate) fn strike(
    id: GroupId,
    group: &Group,
    facts: &Facts,
    flight: &Flight,
) -> Option<(f64, Strike)> {
    let bounds = group.blocks.bounds()?;
    let (before, pose) = group.motion.last_tick();
    let stays = flight.is_first || before == pose;
    let origin = if stays { flight.from } else { pose.to_world(before.to_local(flight.from)) };
    let direction = flight.to - origin;
    let reach = direction.length();
    let radius = f64::from(bounds.min.abs().max(bounds.max.abs()).length());
    if origin.distance(pose.origin) > radius + reach {
        return None;
    }
    let ray = Ray { origin, direction, reach };
    let shape = |state| facts.get(state).map(|facts| &facts.collision);
    let hit = pick::cast(group.blocks.grid(), bounds, &pose, &ray, shape)?;

    let to_local = |way: DVec3| (pose.rotation.inverse() * way).try_normalize();
    let approach = to_local(direction)?;
    let heading = to_local(flight.to - flight.from).unwrap_or(approach).as_vec3();
    let point = (hit.local_point - approach * STAND_OFF).as_vec3();
    let side = Direction::nearest((pose.rotation * hit.side.offset().as_dvec3()).as_vec3());
    let pin = Pin { group: id, point, heading };
    let strike = Strike { pin, block: hit.position, point: hit.point, side, face: hit.side };
    Some((hit.distance / reach, strike))
}
