//! Players who pick groups up, carry them and throw them.

use glam::DVec3;
use zarith_core::GroupId;
use zarith_core::pick::{self, Ray};
use zarith_core::wire::ToClient;

use crate::player::intent::{HEARING_DISTANCE, REACH_SLACK};
use crate::{PhysicsError, PlayerId, Server, ServerError, Velocity};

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

/// One player's dragging.
#[derive(Debug, Default)]
pub(crate) struct Dragger {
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

impl Server {
    /// Turns a player's drag mode on or off, and tells their client. Turning it off lets go.
    pub fn set_drag_mode(&mut self, player: PlayerId, on: bool) {
        if !on {
            self.let_go(player);
        }
        self.players.entry(player).or_default().hand.is_on = on;
        self.outbox.send(player, ToClient::DragMode { on }.encode());
    }

    /// Whether a player is in drag mode.
    pub fn drag_mode(&self, player: PlayerId) -> bool {
        self.players.get(&player).is_some_and(|player| player.hand.is_on)
    }

    /// Says where a player looks. Call it with [`update_player`](Self::update_player) for those in
    /// drag mode.
    pub fn update_aim(&mut self, player: PlayerId, aim: Aim) -> Result<(), ServerError> {
        let look = aim.look.try_normalize().ok_or(PhysicsError::BadLook(aim.look))?;
        self.players.entry(player).or_default().hand.aim = Some(Aim { look, ..aim });
        Ok(())
    }

    /// Has a player in drag mode take hold of a simulated group in reach that nobody holds.
    /// Returns whether they did. The host asks its own rules first.
    pub fn pick_up(&mut self, player: PlayerId, id: GroupId) -> bool {
        let Some(grip) = self.find_grip(player, id) else { return false };
        self.let_go(player);
        self.players.entry(player).or_default().hand.grip = Some(grip);
        self.set_carried(id, true);
        self.set_lifted(id, true);
        self.outbox.send(player, ToClient::Held { group: Some(id) }.encode());
        true
    }

    /// Has a player let go, and returns what they held.
    pub fn let_go(&mut self, player: PlayerId) -> Option<GroupId> {
        let Grip { group, .. } = self.players.get_mut(&player)?.hand.grip.take()?;
        self.set_carried(group, false);
        self.set_lifted(group, false);
        self.outbox.send(player, ToClient::Held { group: None }.encode());
        Some(group)
    }

    /// The player who holds a group.
    pub fn holder(&self, id: GroupId) -> Option<PlayerId> {
        let holds = |grip: Grip| grip.group == id;
        self.players.iter().find(|(_, player)| player.hand.grip.is_some_and(holds)).map(|at| *at.0)
    }

    pub(crate) fn throw(&mut self, player: PlayerId) -> Option<()> {
        let look = self.players.get(&player)?.hand.aim?.look;
        let group = self.let_go(player)?;
        self.set_velocity(group, Velocity::linear(look * THROW_SPEED)).ok()
    }

    pub(crate) fn release_group(&mut self, id: GroupId) {
        if let Some(player) = self.holder(id) {
            self.let_go(player);
        }
    }

    /// Steers each held group for the coming tick.
    pub(crate) fn carry_groups(&mut self) {
        let holders = self.players.iter().filter(|(_, player)| player.hand.grip.is_some());
        for player in holders.map(|(&id, _)| id).collect::<Vec<_>>() {
            if self.steer_held(player).is_none() {
                self.let_go(player);
            }
        }
    }

    /// `None` if the group has got stuck far behind.
    fn steer_held(&mut self, player: PlayerId) -> Option<()> {
        let holder = self.players.get_mut(&player)?;
        let (eye, aim, grip) = (holder.view?.eye, holder.hand.aim?, holder.hand.grip.as_mut()?);
        if aim.is_sneaking {
            grip.distance = (grip.distance - REEL).max(SHORTEST_HOLD);
        }
        let Grip { group, point, distance } = *grip;
        let gap = eye + aim.look * distance - self.pose(group)?.to_world(point);
        if gap.length() > HEARING_DISTANCE {
            return None;
        }
        let velocity = self.velocity(group)?;
        if gap.length() > SLACK || velocity != Velocity::default() {
            let linear = (gap * PULL).clamp_length_max(TOP_CARRYING_SPEED);
            let steered = Velocity { linear, angular: velocity.angular * SPIN_KEPT };
            let is_there = gap.length() <= SLACK && velocity.angular.length() <= SLACK;
            self.set_velocity(group, if is_there { Velocity::default() } else { steered }).ok()?;
        }
        Some(())
    }

    fn find_grip(&self, player: PlayerId, id: GroupId) -> Option<Grip> {
        let (holder, group) = (self.players.get(&player)?, self.groups.get(id)?);
        let (view, aim, bounds) = (holder.view?, holder.hand.aim?, group.blocks.bounds()?);
        let (pose, reach) = (group.motion.pose(), view.reach + REACH_SLACK);
        let is_free = self.physics.is_simulated(id) && self.holder(id).is_none();
        if !holder.hand.is_on || !is_free || group.distance(view.eye, bounds) > reach {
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
