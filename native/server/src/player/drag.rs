//! Players who pick groups up, carry them and throw them.

use std::collections::BTreeMap;

use glam::DVec3;
use zarith_core::pick::{self, Ray};
use zarith_core::wire::ToClient;

use crate::level::feature::*;
use crate::limits::{HEARING_DISTANCE, REACH_SLACK};
use crate::{PhysicsError, Velocity};

const THROW_SPEED: f64 = 20.0;
/// A held group closes the distance to where it should be at this rate per second...
const PULL: f64 = 8.0;
/// ...up to this many m/s.
const TOP_CARRYING_SPEED: f64 = 30.0;
/// The share of its spin that a held group keeps each tick.
const SPIN_KEPT: f64 = 0.6;
/// Nearer to its place than this, a held group is left to fall asleep.
const SLACK: f64 = 0.01;
/// Sneaking shortens the hold by this many blocks a tick, down to [`SHORTEST_HOLD`].
const REEL: f64 = 0.2;
const SHORTEST_HOLD: f64 = 2.0;

/// What dragging needs to know about a player, besides the [view](crate::PlayerView).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Aim {
    /// Where the player looks. Any length but zero.
    pub look: DVec3,
    /// Whether the player sneaks, which reels in.
    pub is_sneaking: bool,
}

#[derive(Debug, Default)]
pub(crate) struct Dragging {
    draggers: BTreeMap<PlayerId, Dragger>,
}

#[derive(Debug, Default)]
struct Dragger {
    is_on: bool,
    /// With a unit `look`.
    aim: Option<Aim>,
    grip: Option<Grip>,
}

#[derive(Clone, Copy, Debug)]
struct Grip {
    group: GroupId,
    /// The point that is held, in the grid's frame.
    point: DVec3,
    /// How far from the eyes it is held.
    distance: f64,
}

impl Dragging {
    pub(crate) fn set_drag_mode(&mut self, level: &mut Level, player: PlayerId, on: bool) {
        if !on {
            self.let_go(level, player);
        }
        self.draggers.entry(player).or_default().is_on = on;
        level.send(player, &ToClient::DragMode { on });
    }

    /// For a player whose client may have lost track: lets go, and repeats their mode.
    pub(crate) fn start_over(&mut self, level: &mut Level, player: PlayerId) {
        self.let_go(level, player);
        let on = self.draggers.get(&player).is_some_and(|player| player.is_on);
        level.send(player, &ToClient::DragMode { on });
    }

    pub(crate) fn update_aim(&mut self, player: PlayerId, aim: Aim) -> Result {
        let look = aim.look.try_normalize().ok_or(PhysicsError::BadLook(aim.look))?;
        self.draggers.entry(player).or_default().aim = Some(Aim { look, ..aim });
        Ok(())
    }

    pub(crate) fn pick_up(&mut self, level: &mut Level, player: PlayerId, id: GroupId) -> bool {
        let Some(grip) = self.find_grip(level, player, id) else { return false };
        self.let_go(level, player);
        self.draggers.entry(player).or_default().grip = Some(grip);
        set_held(level, id, true);
        level.send(player, &ToClient::Held { group: Some(id) });
        true
    }

    pub(crate) fn let_go(&mut self, level: &mut Level, player: PlayerId) -> Option<GroupId> {
        let Grip { group, .. } = self.draggers.get_mut(&player)?.grip.take()?;
        set_held(level, group, false);
        level.send(player, &ToClient::Held { group: None });
        Some(group)
    }

    pub(crate) fn holder(&self, id: GroupId) -> Option<PlayerId> {
        let holds = |grip: Grip| grip.group == id;
        self.draggers.iter().find(|(_, player)| player.grip.is_some_and(holds)).map(|at| *at.0)
    }

    pub(crate) fn throw(&mut self, level: &mut Level, player: PlayerId) -> Option<()> {
        let look = self.draggers.get(&player)?.aim?.look;
        let group = self.let_go(level, player)?;
        level.physics.set_velocity(&level.groups, group, Velocity::linear(look * THROW_SPEED)).ok()
    }

    pub(crate) fn release(&mut self, level: &mut Level, id: GroupId) {
        if let Some(player) = self.holder(id) {
            self.let_go(level, player);
        }
    }

    /// Steers each held group for the coming tick.
    pub(crate) fn carry_groups(&mut self, level: &mut Level) {
        let holders = self.draggers.iter().filter(|(_, player)| player.grip.is_some());
        for player in holders.map(|(&id, _)| id).collect::<Vec<_>>() {
            if self.steer_held(level, player).is_none() {
                self.let_go(level, player);
            }
        }
    }

    /// `None` if the group has got stuck far behind.
    fn steer_held(&mut self, level: &mut Level, player: PlayerId) -> Option<()> {
        let holder = self.draggers.get_mut(&player)?;
        let (eye, aim, grip) = (level.view(player)?.eye, holder.aim?, holder.grip.as_mut()?);
        if aim.is_sneaking {
            grip.distance = (grip.distance - REEL).max(SHORTEST_HOLD);
        }
        let Grip { group, point, distance } = *grip;
        let gap =
            eye + aim.look * distance - level.groups.get(group)?.motion.pose().to_world(point);
        if gap.length() > HEARING_DISTANCE {
            return None;
        }
        let velocity = level.physics.velocity(&level.groups, group)?;
        if gap.length() > SLACK || velocity != Velocity::default() {
            let linear = (gap * PULL).clamp_length_max(TOP_CARRYING_SPEED);
            let steered = Velocity { linear, angular: velocity.angular * SPIN_KEPT };
            let is_there = gap.length() <= SLACK && velocity.angular.length() <= SLACK;
            let velocity = if is_there { Velocity::default() } else { steered };
            level.physics.set_velocity(&level.groups, group, velocity).ok()?;
        }
        Some(())
    }

    fn find_grip(&self, level: &Level, player: PlayerId, id: GroupId) -> Option<Grip> {
        let (holder, group) = (self.draggers.get(&player)?, level.groups.get(id)?);
        let (view, aim, bounds) = (level.view(player)?, holder.aim?, group.blocks.bounds()?);
        let (pose, reach) = (group.motion.pose(), view.reach + REACH_SLACK);
        let is_free = level.physics.is_simulated(id) && self.holder(id).is_none();
        if !holder.is_on || !is_free || group.distance(view.eye, bounds) > reach {
            return None;
        }
        // A moving group may have left the line of sight since the client drew it.
        let ray = Ray { origin: view.eye, direction: aim.look, reach };
        let hit = pick::cast(group.blocks.grid(), bounds, &pose, &ray, |_| None);
        let nearest = pose.to_local(view.eye).clamp(bounds.min.as_dvec3(), bounds.max.as_dvec3());
        let point = hit.map_or(nearest, |hit| hit.local_point);
        let distance = pose.to_world(point).distance(view.eye).max(SHORTEST_HOLD);
        Some(Grip { group: id, point, distance })
    }
}

impl Feature for Dragging {
    fn on_new_viewer(&mut self, level: &Level, id: GroupId, viewer: &mut NewViewer) {
        if level.groups.get(id).is_some_and(|group| group.rest.is_held) {
            viewer.packets.push(ToClient::Lifted { group: id, lifted: true });
        }
    }

    fn on_player_left(&mut self, level: &mut Level, player: PlayerId) {
        self.let_go(level, player);
        self.draggers.remove(&player);
    }

    fn on_despawn(&mut self, level: &mut Level, id: GroupId, _: &Group) {
        self.release(level, id);
    }

    fn on_spawn(&mut self, _: &mut Level, _: GroupId) {}
    fn on_edit(&mut self, _: &mut Level, _: GroupId, _: &Edited) {}
    fn on_split(&mut self, _: &mut Level, _: GroupId, _: &[GroupId]) {}
    fn on_save(&self, _: &Level, _: GroupId, _: &mut Saving) -> Result {
        Ok(())
    }
    fn on_load(&mut self, _: &mut Level, _: GroupId, _: &mut Loading) -> Result {
        Ok(())
    }
    fn on_recover(&mut self, _: &mut Level) {}
}

/// A held group weighs nothing and gives no shelter.
fn set_held(level: &mut Level, id: GroupId, is_held: bool) {
    level.physics.set_carried(id, is_held);
    _ = level.groups.require(id).map(|group| group.rest.is_held = is_held);
    level.broadcast(id, &ToClient::Lifted { group: id, lifted: is_held });
}
