//! Simulated groups come apart where blocks are removed.

mod gaps;
mod parts;
mod probe;

use std::collections::{BTreeMap, BTreeSet};

use glam::{DVec3, IVec3};
use zarith_core::fault::trap;
use zarith_core::grid::Grid;
use zarith_core::{CellId, GroupId};

use crate::group::Group;
use crate::physics::SavedBody;
use crate::{PhysicsError, Server, ServerError, Velocity};

/// A group that has come apart. Its blocks stay together until the host
/// [commits](Server::commit_split) it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Split {
    /// The group, which keeps the largest part.
    pub group: GroupId,
    /// The other parts, largest first.
    pub pieces: Vec<Piece>,
}

/// A part that is to become a group.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Piece {
    /// How many blocks it has.
    pub blocks: usize,
    /// The world position of its blocks' mean.
    pub world_position: DVec3,
}

/// Where solid blocks have gone from simulated groups, until it is settled what that parts.
#[derive(Debug, Default)]
pub(crate) struct Splits {
    unchecked: BTreeMap<GroupId, BTreeSet<[i32; 3]>>,
    offered: BTreeMap<GroupId, Offer>,
}

#[derive(Debug)]
struct Offer {
    cuts: BTreeSet<[i32; 3]>,
    pieces: Vec<Vec<CellId>>,
}

impl Splits {
    /// Notes an edit, which withdraws any offer, and where it removed solid blocks.
    pub(crate) fn note(&mut self, id: GroupId, cuts: impl IntoIterator<Item = IVec3>) {
        let withdrawn = self.offered.remove(&id).into_iter().flat_map(|offer| offer.cuts);
        for cut in withdrawn.chain(cuts.into_iter().map(|cut| cut.to_array())) {
            self.unchecked.entry(id).or_default().insert(cut);
        }
    }

    pub(crate) fn of(&self, id: GroupId) -> impl Iterator<Item = IVec3> {
        let offered = self.offered.get(&id).map(|offer| &offer.cuts);
        self.unchecked.get(&id).or(offered).into_iter().flatten().map(|&cut| cut.into())
    }

    pub(crate) fn forget(&mut self, id: GroupId) {
        self.unchecked.remove(&id);
        self.offered.remove(&id);
    }

    /// Takes the offers that the host has let pass as refused.
    pub(crate) fn tick(&mut self) {
        self.offered.clear();
    }
}

impl Server {
    /// The next group that has come apart. Commit it before the next [`tick`](Self::tick), or its
    /// parts stay attached. If the group is edited first, it is offered afresh.
    pub fn poll_split(&mut self) -> Option<Split> {
        loop {
            let (id, cuts) = self.cuts.unchecked.pop_first()?;
            let Some(group) = self.groups.get(id) else { continue };
            let grid = group.blocks.grid();
            let cut_edges = probe::cut_edges(grid, cuts.iter().map(|&cut| cut.into()));
            if cut_edges.iter().all(|edge| probe::is_connected(grid, edge)) {
                continue;
            }
            let pieces = parts::pieces(grid, &cut_edges);
            let describe = |cells: &Vec<CellId>| {
                let sum: DVec3 = positions(grid, cells).map(|at| at.as_dvec3() + 0.5).sum();
                let world_position = group.motion.pose().to_world(sum / cells.len() as f64);
                Piece { blocks: cells.len(), world_position }
            };
            let split = Split { group: id, pieces: pieces.iter().map(describe).collect() };
            self.cuts.offered.insert(id, Offer { cuts, pieces });
            return Some(split);
        }
    }

    /// Carries out a [`Split`], given an unused id for each piece.
    ///
    /// A piece keeps its blocks' grid positions and data, and has the group's pose, flags, owner
    /// and motion. Nobody tracks it yet.
    pub fn commit_split(&mut self, id: GroupId, ids: &[GroupId]) -> Result<(), ServerError> {
        let pieces = self.cuts.offered.get(&id).ok_or(PhysicsError::NoSplit(id))?.pieces.len();
        if ids.len() != pieces || BTreeSet::from_iter(ids).len() != pieces {
            return Err(PhysicsError::WrongIds { group: id, pieces }.into());
        }
        if let Some(&taken) = ids.iter().find(|&&piece| self.groups.get(piece).is_some()) {
            return Err(ServerError::GroupExists(taken));
        }
        let (body, mass) =
            self.saved_body(id).zip(self.mass(id)).ok_or(PhysicsError::NoSplit(id))?;
        let pieces = self.cuts.offered.remove(&id).map(|offer| offer.pieces).unwrap_or_default();
        let parent = self.groups.require(id)?;
        let copies = pieces.iter().map(|cells| copy_piece(parent, cells));
        let copies = copies.collect::<Result<Vec<_>, _>>()?;
        trap("split");
        ids.iter().zip(copies).for_each(|(&piece, copy)| self.groups.insert(piece, copy));
        for &piece in ids {
            self.safely(|server| {
                server.pass_arrows(id, piece);
                server.launch_piece(piece, body, mass.centre);
            });
        }
        self.remove_blocks(id, pieces.into_iter().flatten())?;
        self.safely(|server| {
            server.share_vehicle(id, ids);
            server.share_fire(id, ids);
        });
        self.cuts.forget(id);
        Ok(())
    }

    /// Gives a piece the motion it had as part of a `body` whose centre of mass was `centre`.
    fn launch_piece(&mut self, id: GroupId, mut body: SavedBody, centre: DVec3) {
        let Some((group, mass)) = self.groups.get(id).zip(self.mass(id)) else { return };
        let velocity = body.velocity.unwrap_or_default();
        let linear = velocity.at(group.motion.pose().rotation * (mass.centre - centre));
        body.velocity = Some(Velocity { linear, ..velocity });
        self.physics.restore(id, group, body);
    }
}

fn copy_piece(parent: &Group, cells: &[CellId]) -> Result<Group, ServerError> {
    let old = parent.blocks.grid();
    let block = |&cell: &CellId| old.position(cell).zip(old.block(cell));
    let mut piece = parent.offspring(Grid::from_blocks(cells.iter().filter_map(block))?);
    for position in positions(old, cells) {
        if let Some(extra) = parent.extras.get(position) {
            piece.extras.entry(position).clone_from(extra);
        }
    }
    Ok(piece)
}

fn positions(grid: &Grid, cells: &[CellId]) -> impl Iterator<Item = IVec3> {
    cells.iter().filter_map(|&cell| grid.position(cell))
}
