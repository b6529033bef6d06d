//! The facade. Only this folder sees a server's fields, and no other imports it.

mod blocks;
mod damage;
mod entities;
pub(crate) mod events;
mod floating;
mod groups;
mod impacts;
mod joints;
mod lifecycle;
mod loads;
mod looks;
mod mods;
mod physics;
mod players;
mod rights;
mod tracking;
mod vehicles;

use lifecycle::Features;
use zarith_core::fault::trap;
use zarith_core::track::GroupIds;

use crate::Outgoing;
use crate::damage::blast::Blasts;
use crate::damage::impact::injuries::Injuries;
use crate::entity::shelter::Shelters;
use crate::level::Level;

/// The groups of one level. It owns no socket and reads no clock.
///
/// Each game tick, in this order:
///
/// 1. For each player, [`update_player`](Self::update_player), in drag mode
///    [`update_aim`](Self::update_aim), and [`receive`](Self::receive).
/// 2. Commit or drop what [`poll_intent`](Self::poll_intent) gives. Edit, move and push groups.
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
    level: Level,
    features: Features,
    blasts: Blasts,
    injuries: Injuries,

    shelters: Shelters,
    ids: GroupIds,
    /// The game time of the last tick.
    game_time: Option<i64>,
}

impl Server {
    /// A level with no groups and no players.
    pub fn new() -> Self {
        Self::default()
    }

    /// Ends a tick: simulates, then queues the poses that changed, and the next spawn parts.
    ///
    /// Poses are stamped with `game_time`, or one past the last stamp if that is later, so groups
    /// still move on clients while the game's time is frozen or after it is set back. The
    /// simulation rests while `game_time` stays the same.
    pub fn tick(&mut self, game_time: i64) {
        let is_frozen = self.game_time.replace(game_time) == Some(game_time);
        let stamp =
            self.level.stamp.map_or(game_time, |last| game_time.max(last.saturating_add(1)));
        self.level.stamp = Some(stamp);
        self.level.ticks += 1;
        self.features.splits.tick();
        self.safely(|server| server.features.vehicles.follow_blocks(&mut server.level));
        self.safely(|server| server.features.floating.find_rooms(&mut server.level));
        self.safely(
            |Self { level, features: Features { joints, identities, halts, .. }, .. }| {
                joints.gather(level, identities, halts);
            },
        );
        self.level.simulate_safely(|level| {
            self.blasts.push_groups(level);
            self.features.dragging.carry_groups(level);
            self.features.joints.tick(level, is_frozen);
            if !is_frozen {
                self.features.moorings.tick(level);
            }
            level.physics.tick(
                &mut level.groups,
                &mut self.features.vehicles,
                level.ticks,
                is_frozen,
            );
        });
        if !is_frozen {
            self.safely(Self::check_loads);
        }
        self.safely(|server| server.end_group_ticks(stamp));
        self.safely(Self::send_spawns);
        self.safely(|Self { level, features: Features { looks, tracking, .. }, .. }| {
            looks.send(level, |player, id| tracking.is_arriving(player, id));
        });
    }

    /// The next payload to send. Send each before changing who tracks what.
    pub fn poll_outgoing(&mut self) -> Option<Outgoing> {
        self.level.outbox.poll(&self.level.groups)
    }

    fn end_group_ticks(&mut self, stamp: i64) {
        let Self {
            level,
            shelters,
            features: Features { tracking, vehicles, fire, floating, joints, .. },
            ..
        } = self;
        shelters.clear();
        // One pass for all that concerns every group, since thousands outgrow the processor's cache.
        level.groups.sweep(|id, group| {
            let step = group.motion.tick(group.blocks.centre());
            tracking.follow(id, group, step, stamp);
            shelters.follow(id, group);
        });
        trap("poses");
        tracking.send_poses(level, stamp);
        vehicles.send_wheels(level, stamp);
        fire.send_changes(level);
        floating.send_changes(level);
        joints.send_changes(level);
    }
}
