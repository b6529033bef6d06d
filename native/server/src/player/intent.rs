//! The rules for breaking, placing and using a block.

use std::collections::{BTreeMap, VecDeque};

use glam::{DVec3, IVec3, Vec3};
use zarith_core::block::GridBox;
use zarith_core::limits::PACKET_BURST;
use zarith_core::wire::ToServer;
use zarith_core::{CellId, Direction, StateId};

use crate::Cause;
use crate::damage::fire::Fire;
use crate::level::feature::*;

/// Something a player may do as far as the server's rules go. The host asks its own rules, and
/// commits it if they agree. Dropping it changes nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    /// Break a block. Commit it with [`commit_mine`](crate::Server::commit_mine).
    #[non_exhaustive]
    Mine {
        /// Who breaks it.
        player: PlayerId,
        /// The block's group.
        group: GroupId,
        /// The block's cell.
        cell: CellId,
        /// What the block is.
        state: StateId,
        /// Where its middle is.
        world_position: DVec3,
        /// Twice the ticks since this player's last committed mine, `u32::MAX` before the first.
        /// Refuse a block that takes the player's tool longer than this.
        longest_break_ticks: u32,
    },
    /// Put the held block against another. Commit it with [`set_block`](crate::Server::set_block).
    #[non_exhaustive]
    Place {
        /// Who places it.
        player: PlayerId,
        /// The group it joins.
        group: GroupId,
        /// The grid position of the block that was clicked.
        against: IVec3,
        /// The side that was clicked, in the grid's frame.
        side: Direction,
        /// Where it was clicked, from that block's corner: 0 to 1.
        point: Vec3,
        /// Whether the block is in the off hand.
        off_hand: bool,
    },
    /// Use a block, or an axe or a lighter on it. Commit it with [`set_block`](crate::Server::set_block) or
    /// `Server::ignite`.
    #[non_exhaustive]
    Use {
        /// Who uses it.
        player: PlayerId,
        /// The block's group.
        group: GroupId,
        /// Its grid position.
        position: IVec3,
        /// The side that was clicked, in the grid's frame.
        side: Direction,
        /// Whether it is done with the off hand.
        off_hand: bool,
    },
    /// Punch a fire. Commit it with `Server::put_out`.
    #[non_exhaustive]
    PutOut {
        /// Who does it.
        player: PlayerId,
        /// The group that burns.
        group: GroupId,
        /// The fire's grid position.
        spot: IVec3,
    },
}

#[derive(Debug, Default)]
pub(crate) struct Intents {
    requests: VecDeque<(PlayerId, ToServer)>,
    askers: BTreeMap<PlayerId, Asker>,
}

#[derive(Debug, Default)]
struct Asker {
    /// The tick count at the last committed mine.
    last_mine: Option<u64>,
    /// Requests that the host has not polled yet.
    waiting: usize,
}

impl Intents {
    pub(crate) fn waiting(&self) -> usize {
        self.requests.len()
    }

    pub(crate) fn poll(&mut self, level: &Level, fire: &Fire) -> Option<Intent> {
        loop {
            let (player, request) = self.requests.pop_front()?;
            self.askers.entry(player).or_default().waiting -= 1;
            if let Some(intent) = self.judge(level, fire, player, &request) {
                return Some(intent);
            }
        }
    }

    pub(crate) fn request(&mut self, level: &Level, fire: &Fire, player: PlayerId, ask: ToServer) {
        if self.judge(level, fire, player, &ask).is_some()
            && let asker = self.askers.entry(player).or_default()
            && asker.waiting < PACKET_BURST
        {
            asker.waiting += 1;
            self.requests.push_back((player, ask));
        }
    }

    fn judge(
        &self,
        level: &Level,
        fire: &Fire,
        player: PlayerId,
        ask: &ToServer,
    ) -> Option<Intent> {
        let view = level.view(player)?;
        let reach =
            |id, at| level.groups.get(id).filter(|it| it.is_within(view, GridBox::of_cell(at)));
        // The position and the state of a live block in reach.
        let block = |id, cell| {
            let position = level.groups.get(id)?.blocks.grid().position(cell)?;
            Some((position, reach(id, position)?.blocks.grid().block_at(position)?.state))
        };
        Some(match *ask {
            ToServer::Mine { group, cell } => {
                let ((position, state), pose) =
                    (block(group, cell)?, level.groups.get(group)?.motion.pose());
                let world_position = pose.to_world(position.as_dvec3() + 0.5);
                let last = self.askers.get(&player).and_then(|asker| asker.last_mine);
                let ticks = last.and_then(|last| (2 * (level.ticks - last)).try_into().ok());
                let longest_break_ticks = ticks.unwrap_or(u32::MAX);
                Intent::Mine { player, group, cell, state, world_position, longest_break_ticks }
            }
            ToServer::Place { group, cell, side, point, off_hand } => {
                let point = (Vec3::from(point.map(f32::from)) + 0.5) / 256.0;
                Intent::Place {
                    player,
                    group,
                    against: block(group, cell)?.0,
                    side,
                    point,
                    off_hand,
                }
            }
            ToServer::Use { group, cell, side, off_hand } => {
                Intent::Use { player, group, position: block(group, cell)?.0, side, off_hand }
            }
            ToServer::PutOut { group, spot } if fire.burns_at(group, spot) => {
                reach(group, spot).map(|_| Intent::PutOut { player, group, spot })?
            }
            _ => return None,
        })
    }
}

impl Feature for Intents {
    fn on_edit(&mut self, level: &mut Level, _: GroupId, edited: &Edited) {
        for &(_, cause) in &edited.causes {
            if let Cause::Mined(player) = cause
                && level.players.contains_key(&player)
            {
                self.askers.entry(player).or_default().last_mine = Some(level.ticks);
            }
        }
    }

    fn on_player_left(&mut self, _: &mut Level, player: PlayerId) {
        self.requests.retain(|request| request.0 != player);
        self.askers.remove(&player);
    }

    fn on_spawn(&mut self, _: &mut Level, _: GroupId) {}
    fn on_split(&mut self, _: &mut Level, _: GroupId, _: &[GroupId]) {}
    fn on_save(&self, _: &Level, _: GroupId, _: &mut Saving) -> Result {
        Ok(())
    }
    fn on_load(&mut self, _: &mut Level, _: GroupId, _: &mut Loading) -> Result {
        Ok(())
    }
    fn on_new_viewer(&mut self, _: &Level, _: GroupId, _: &mut NewViewer) {}
    fn on_despawn(&mut self, _: &mut Level, _: GroupId, _: &Group) {}
    fn on_recover(&mut self, _: &mut Level) {}
}
