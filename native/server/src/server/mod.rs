pub(crate) mod events;
mod pick;
pub(crate) mod recovery;

use std::collections::{BTreeMap, VecDeque};

use glam::IVec3;
use zarith_core::block::GridBox;
use zarith_core::fault::trap;
use zarith_core::grid::Grid;
use zarith_core::{GroupId, Pose, StateId};

use crate::block::facts::Facts;
use crate::damage::fire::Fire;
use crate::damage::split::Splits;
use crate::entity::arrows::Arrows;
use crate::entity::riding::Riding;
use crate::entity::shelter::Shelter;
use crate::group::Group;
use crate::group::table::Groups;
use crate::level::outbox::Outbox;
use crate::level::players::Player;
use crate::net::Tracking;
use crate::physics::Physics;
use crate::player::intent::Request;
use crate::{Explosion, GroupFlags, Outgoing, PlayerId, ServerError};

/// The groups of one level. It owns no socket and reads no clock.
///
/// Each game tick, in this order:
///
/// 1. For each player, [`update_player`](Self::update_player), in drag mode
///    [`update_aim`](Self::update_aim), and [`receive`](Self::receive).
/// 2. Commit or drop what [`poll_intent`](Self::poll_intent) gives. Edit, move and push groups.
///    [`step_fire`](Self::step_fire), and commit or drop its burns.
/// 3. Commit what [`poll_split`](Self::poll_split) gives, and despawn emptied groups.
/// 4. Answer [`terrain_needs`](Self::terrain_needs), once.
/// 5. [`tick`](Self::tick), and send what [`poll_outgoing`](Self::poll_outgoing) gives.
///
/// As they happen:
///
/// - A player joins: [`set_view_distance`](Self::set_view_distance), unless the host decides who
///   tracks what. Before that, if they lack the mod, [`add_vanilla_player`](Self::add_vanilla_player).
/// - A block of the world changes: [`set_terrain_block`](Self::set_terrain_block).
/// - A chunk unloads: [`unload_chunk`](Self::unload_chunk).
/// - Something explodes, before the world's blocks break: answer
///   [`explosion_needs`](Self::explosion_needs), then [`explode`](Self::explode).
/// - A player in drag mode right-clicks a group: [`pick_up`](Self::pick_up).
///
/// A group is driven by code until [`set_mode`](Self::set_mode) hands it to the simulation. A host
/// that never does so can leave out all that concerns terrain and splits.
#[derive(Debug, Default)]
pub struct Server {
    pub(crate) facts: Facts,
    pub(crate) groups: Groups,
    pub(crate) players: BTreeMap<PlayerId, Player>,
    pub(crate) outbox: Outbox,
    pub(crate) tracking: Tracking,
    pub(crate) requests: VecDeque<Request>,
    pub(crate) physics: Physics,
    pub(crate) cuts: Splits,
    pub(crate) arrows: Arrows,
    pub(crate) shelters: Vec<Shelter>,
    pub(crate) fire: Fire,
    pub(crate) riding: Riding,
    /// Those that have yet to push.
    pub(crate) explosions: Vec<Explosion>,
    /// How often it has ticked.
    pub(crate) ticks: u64,
    /// The game time of the last tick.
    game_time: Option<i64>,
    /// The time on the last tick's poses.
    pub(crate) stamp: Option<i64>,
    /// The number of the last spawn sent.
    pub(crate) transfers: u32,
}

impl Server {
    /// A level with no groups and no players.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a group, which nobody tracks yet. Of two blocks at one position, the later stays.
    pub fn spawn(
        &mut self,
        id: GroupId,
        blocks: impl IntoIterator<Item = (IVec3, StateId)>,
        pose: Pose,
        flags: GroupFlags,
    ) -> Result<(), ServerError> {
        if self.groups.get(id).is_some() {
            return Err(ServerError::GroupExists(id));
        }
        let pose = Pose::checked(pose.origin, pose.rotation)?;
        let mut grid = Grid::default();
        for (position, state) in blocks {
            grid.place(position, self.facts.block(state)?)?;
        }
        // Clients refuse the bits that are kept for later.
        let flags = flags & GroupFlags::all();
        self.groups.insert(id, Group::new(grid, pose, flags));
        Ok(())
    }

    /// Removes a group, here and for its trackers. Returns whether there was one.
    pub fn despawn(&mut self, id: GroupId) -> bool {
        let Some(group) = self.groups.remove(id) else { return false };
        self.safely(|server| {
            server.arrows.strand(id, &group);
            server.stop_simulating(id);
        });
        self.physics.rigs.remove(&id);
        self.physics.panics.forget(id);
        self.safely(|server| server.untrack_group(id, &group));
        true
    }

    /// The ids of all groups, ascending.
    pub fn groups(&self) -> impl Iterator<Item = GroupId> {
        self.groups.iter().map(|(id, _)| id)
    }

    /// A group's blocks.
    pub fn grid(&self, group: GroupId) -> Option<&Grid> {
        self.groups.get(group).map(|group| group.blocks.grid())
    }

    /// The smallest box around a group's blocks, in its grid's frame.
    pub fn bounds(&self, group: GroupId) -> Option<GridBox> {
        self.groups.get(group)?.blocks.bounds()
    }

    /// A group's settings.
    pub fn flags(&self, group: GroupId) -> Option<GroupFlags> {
        self.groups.get(group).map(|group| group.flags)
    }

    /// The UUID of the player whom a group belongs to, as the host has set it.
    pub fn owner(&self, group: GroupId) -> Option<u128> {
        self.groups.get(group)?.owner
    }

    /// Sets a group's owner, which its saves and the pieces that split off it keep.
    pub fn set_owner(&mut self, group: GroupId, owner: Option<u128>) -> Result<(), ServerError> {
        self.groups.require(group)?.owner = owner;
        Ok(())
    }

    /// Ends a tick: simulates, then queues the poses that changed, and the next spawn parts.
    ///
    /// Poses are stamped with `game_time`, or one past the last stamp if that is later, so groups
    /// still move on clients while the game's time is frozen or after it is set back. The
    /// simulation rests while `game_time` stays the same.
    pub fn tick(&mut self, game_time: i64) {
        let is_frozen = self.game_time.replace(game_time) == Some(game_time);
        let game_time = self.stamp.map_or(game_time, |last| game_time.max(last.saturating_add(1)));
        self.stamp = Some(game_time);
        self.ticks += 1;
        self.cuts.tick();
        self.simulate_safely(|server| {
            server.push_blasted_groups();
            server.carry_groups();
            server.physics.tick(&mut server.groups, server.ticks, is_frozen);
        });
        self.safely(|server| {
            let has_fire = server.end_group_ticks(game_time);
            trap("poses");
            server.send_poses(game_time);
            server.send_wheels(game_time);
            if has_fire {
                server.send_fires();
            }
        });
        self.safely(|server| {
            server.resend();
            server.send_spawns();
        });
    }

    /// One pass for all that concerns every group, since thousands outgrow the processor's cache.
    /// Returns whether any has fire to tell of.
    fn end_group_ticks(&mut self, game_time: i64) -> bool {
        self.shelters.clear();
        let mut has_fire = false;
        self.groups.sweep(|id, group| {
            let step = group.motion.tick(group.blocks.centre());
            self.tracking.follow(id, group, step, game_time);
            self.shelters.extend(group.tick_rest(id));
            has_fire |= !group.blaze.is_idle();
        });
        has_fire
    }

    /// The next payload to send. Send each before changing who tracks what.
    pub fn poll_outgoing(&mut self) -> Option<Outgoing> {
        self.outbox.poll(&self.groups)
    }
}
