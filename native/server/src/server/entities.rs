//! Projectiles, riders and rain.

use glam::{DVec3, IVec3};
use zarith_core::collide::{Body, Carried, Footing, Need, Terrain, Walked};
use zarith_core::wire::{ArrowPose, Pin, Spot};

use crate::entity::arrows;
use crate::error::Result;
use crate::{Aboard, ArrowEvent, Flight, GroupFlags, Passage, PlayerId, Server, Strike};

impl Server {
    /// The first collision shape of a solid group that a projectile meets.
    ///
    /// The flight is taken in each group's own frame, from its pose before its last move to its
    /// pose after it. So a wall cannot jump over a projectile between two ticks.
    pub fn strike(&self, flight: &Flight) -> Option<Strike> {
        let solid = self.level.groups.iter().filter(|(_, it)| it.flags.contains(GroupFlags::SOLID));
        let strikes = solid
            .filter_map(|(id, group)| arrows::strike(id, group, &self.level.groups.facts, flight));
        strikes.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, strike)| strike)
    }

    /// Sticks the entity `arrow` in the block at a grid position, in place of any pin it had.
    /// Returns where it then is, or `None` if no such block touches the pin's point.
    ///
    /// Pins are not in a group's save: the host keeps each with its arrow, and pins it again.
    pub fn pin(&mut self, arrow: u32, pin: Pin, block: IVec3) -> Result<Option<ArrowPose>> {
        self.features.arrows.pin(&mut self.level, arrow, pin, block)
    }

    /// Drops the pin of an arrow that was picked up or has left. Returns whether it had one.
    pub fn unpin(&mut self, arrow: u32) -> bool {
        self.features.arrows.unpin(&mut self.level, arrow)
    }

    /// What has become of pinned arrows. Call it once after each [`tick`](Self::tick). Arrows in
    /// groups that stand still are left out.
    pub fn follow_arrows(&mut self) -> Vec<ArrowEvent> {
        self.features.arrows.follow(&mut self.level)
    }
}

#[doc(hidden)]
impl Server {
    /// Moves a body by `motion`, or as near to that as it can.
    pub fn walk_entity(
        &self,
        body: &Body,
        motion: DVec3,
        terrain: Option<&Terrain>,
    ) -> Result<Walked, Need> {
        self.features.riding.walk_entity(&self.level, body, motion, terrain)
    }

    /// Takes a body along with the group it rides, and out of the way of the others. Call it once
    /// after each tick. Trackers hear where on its group the `entity` is.
    pub fn carry_entity(
        &mut self,
        entity: u32,
        body: &Body,
        terrain: Option<&Terrain>,
    ) -> Result<Option<Carried>, Need> {
        self.features.riding.carry_entity(&mut self.level, entity, body, terrain)
    }

    /// Where a player is on a group, if their claim fits where the game has their `body`. Trackers
    /// hear of it. Call it once a tick.
    pub fn check_aboard(&mut self, player: PlayerId, body: &Body) -> Result<Option<Aboard>, Need> {
        self.check_mover_aboard(player, player.0, body)
    }

    /// The same for the entity that a player's client moves: their own, or a horse that they steer.
    pub fn check_mover_aboard(
        &mut self,
        player: PlayerId,
        entity: u32,
        body: &Body,
    ) -> Result<Option<Aboard>, Need> {
        self.features.riding.check_aboard(&mut self.level, player, entity, body)
    }

    /// Takes a move to `target`, which a player's client has made on a group as it drew it, to where
    /// the group is now. Nothing if their spot has not been at `target` in the last ten seconds.
    pub fn passage(&self, player: PlayerId, body: &Body, target: DVec3) -> Option<Passage> {
        self.features.riding.passage(&self.level, player, body, target)
    }

    /// The blocks of groups that a body stands on and in.
    pub fn footing(&self, body: &Body) -> Result<Footing, Need> {
        self.features.riding.footing(&self.level, body)
    }

    /// Whether a body is clear of the groups' blocks.
    pub fn fits(&self, body: &Body) -> Result<bool, Need> {
        self.features.riding.fits(&self.level, body)
    }

    /// Has a player's client hold them still for three seconds, or until it can put them on `spot`.
    /// Returns where that is in the world, if its group is here.
    pub fn board(&mut self, player: PlayerId, spot: Option<Spot>) -> Option<DVec3> {
        spot.inspect(|spot| self.injuries.note_rider(&self.level, player.0, spot.group));
        self.features.riding.board(&mut self.level, player, spot)
    }

    /// Whether a group keeps the rain off a cell of the world. One does from its 20th still tick on,
    /// while nobody holds it, with all its blocks that have a collision shape.
    pub fn is_sheltered(&self, cell: IVec3) -> bool {
        self.shelters.is_sheltered(&self.level, cell)
    }
}
