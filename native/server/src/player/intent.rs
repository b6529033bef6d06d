//! The rules for breaking, placing and using a block.

use glam::{DVec3, IVec3, Vec3};
use zarith_core::block::GridBox;
use zarith_core::limits::PACKET_BURST;
use zarith_core::{CellId, Direction, GroupId, StateId};

use crate::group::Group;
use crate::{Cause, Edit, PlayerId, PlayerView, Server, ServerError};

/// A packet about a group whose bounds are farther than this from its sender is ignored.
pub(crate) const HEARING_DISTANCE: f64 = 64.0;
/// Added to a player's reach, since the client draws a moving group where it was a moment ago.
pub(crate) const REACH_SLACK: f64 = 2.5;

/// Something a player may do as far as the server's rules go. The host asks its own rules, and
/// commits it if they agree. Dropping it changes nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Intent {
    /// Break a block. Commit it with [`Server::commit_mine`].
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
    /// Put the held block against another. Commit it with [`Server::set_block`].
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
    /// Use a block, or an axe or a lighter on it. Commit it with [`Server::set_block`] or
    /// [`Server::ignite`].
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
    /// Punch a fire. Commit it with [`Server::put_out`].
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

/// What a player asks to do to a block.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Request {
    pub(crate) player: PlayerId,
    pub(crate) group: GroupId,
    pub(crate) action: Action,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Action {
    Block(CellId, OnBlock),
    PutOut(IVec3),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum OnBlock {
    Mine,
    Place { side: Direction, point: Vec3, off_hand: bool },
    Use { side: Direction, off_hand: bool },
}

impl Server {
    /// The next intent. It is judged again now, so commit or drop each before polling the next.
    pub fn poll_intent(&mut self) -> Option<Intent> {
        loop {
            let request = self.requests.pop_front()?;
            self.players.entry(request.player).and_modify(|player| player.waiting_requests -= 1);
            if let Some(intent) = self.judge(request) {
                return Some(intent);
            }
        }
    }

    /// Carries out an [`Intent::Mine`].
    pub fn commit_mine(
        &mut self,
        player: PlayerId,
        group: GroupId,
        cell: CellId,
    ) -> Result<(), ServerError> {
        let grid = self.groups.require(group)?.blocks.grid();
        let position = grid.position(cell).filter(|_| grid.is_live(cell));
        let position = position.ok_or(ServerError::NoBlock(group, cell))?;
        self.edit(group, vec![Edit::Remove { position, cause: Cause::Mined(player) }]).map(drop)
    }

    pub(crate) fn request(&mut self, request: Request) {
        if self.judge(request).is_some()
            && let Some(player) = self.players.get_mut(&request.player)
            && player.waiting_requests < PACKET_BURST
        {
            player.waiting_requests += 1;
            self.requests.push_back(request);
        }
    }

    fn judge(&self, Request { player, group, action }: Request) -> Option<Intent> {
        let (cell, action) = match action {
            Action::Block(cell, action) => (cell, action),
            Action::PutOut(spot) => return self.judge_put_out(player, group, spot),
        };
        let (actor, target) = (self.players.get(&player)?, self.groups.get(group)?);
        let (view, grid) = (actor.view?, target.blocks.grid());
        let position = grid.position(cell)?;
        let block = grid.block_at(position)?;
        let cube = GridBox::of_cell(position);
        target.is_within(view, cube).then(|| match action {
            OnBlock::Mine => Intent::Mine {
                player,
                group,
                cell,
                state: block.state,
                world_position: target.motion.pose().to_world(cube.centre().as_dvec3()),
                longest_break_ticks: actor
                    .last_mine
                    .and_then(|last| (2 * (self.ticks - last)).try_into().ok())
                    .unwrap_or(u32::MAX),
            },
            OnBlock::Place { side, point, off_hand } => {
                Intent::Place { player, group, against: position, side, point, off_hand }
            }
            OnBlock::Use { side, off_hand } => {
                Intent::Use { player, group, position, side, off_hand }
            }
        })
    }
}

impl Group {
    /// Whether a player is near enough to act on a `cube` of its grid.
    pub(crate) fn is_within(&self, view: PlayerView, cube: GridBox) -> bool {
        let is_heard = |bounds| self.distance(view.eye, bounds) <= HEARING_DISTANCE;
        self.blocks.bounds().is_some_and(is_heard)
            && self.distance(view.eye, cube) <= view.reach + REACH_SLACK
    }
}
