//! Changes to the blocks of a group.

use glam::IVec3;
use rustc_hash::{FxHashMap, FxHashSet};
use zarith_core::block::Kind;
use zarith_core::fault::trap;
use zarith_core::grid::{Block, Grid, GridError, place_of};
use zarith_core::wire::ToClient;
use zarith_core::{CellId, GroupId, StateId, limits};

use crate::block::facts::Facts;
use crate::group::Group;
use crate::{BLOCK_DATA_BYTES, PlayerId, Server, ServerError};

/// One step of [`Server::edit`], at a grid position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the variants explain their fields")]
pub enum Edit {
    /// Puts a block there, in place of whatever is there and all that it carries.
    Set { position: IVec3, state: StateId, data: Option<Vec<u8>> },
    /// Gives the block there another state. It keeps its data, unless it was a stand-in.
    SetState { position: IVec3, state: StateId },
    /// Gives the block there block entity data, or takes it away.
    SetData { position: IVec3, data: Option<Vec<u8>> },
    /// Removes the block there.
    Remove { position: IVec3, cause: Cause },
    /// Changes nothing, but has the list refused unless that state is there, or no block.
    Expect { position: IVec3, state: Option<StateId> },
}

/// Why a block is removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// An [`Intent::Mine`](crate::Intent::Mine), which counts against the player's pace.
    Mined(PlayerId),
    /// A [`Burn`](crate::Burn) of the last step, which may leave fire in its place.
    Burned,
    /// Anything else. Only this one may find the position empty.
    Other,
}

/// What a list of edits has done to one cell in the end.
struct Change {
    cell: CellId,
    position: IVec3,
    old: Option<Block>,
    new: Option<Block>,
}

/// What each edited position is to hold.
type Outcome = FxHashMap<IVec3, Option<Block>>;

impl Server {
    /// Makes all the edits in order or, if one is refused, none. Returns how many blocks have come,
    /// gone or changed their state. An emptied group stays until it is despawned.
    ///
    /// A sleeping group wakes only if its shape or its mass has changed.
    pub fn edit(&mut self, id: GroupId, edits: Vec<Edit>) -> Result<usize, ServerError> {
        let group = self.groups.require(id)?;
        let outcome = rehearse(id, group, &self.facts, &edits)?;
        check_room(group.blocks.grid(), &outcome)?;
        for edit in &edits {
            match *edit {
                Edit::Remove { cause: Cause::Mined(player), .. } => {
                    self.players.entry(player).and_modify(|it| it.last_mine = Some(self.ticks));
                }
                Edit::Remove { cause: Cause::Burned, position } => group.blaze.take_burn(position),
                _ => {}
            }
        }
        let changes = apply(group, edits, outcome);
        if !changes.is_empty() {
            self.safely(|server| server.note_edit(id, &changes));
        }
        Ok(changes.len())
    }

    /// Puts a block at a grid position, in place of whatever is there and its data, and returns
    /// its cell.
    pub fn set_block(
        &mut self,
        id: GroupId,
        position: IVec3,
        state: StateId,
    ) -> Result<CellId, ServerError> {
        self.edit(id, vec![Edit::Set { position, state, data: None }])?;
        let cell = self.grid(id).and_then(|grid| grid.cell_at(position));
        cell.ok_or(ServerError::NoBlockAt(id, position))
    }

    /// Removes the blocks of `cells`, and returns how many there were. An emptied group stays
    /// until it is despawned.
    pub fn remove_blocks(
        &mut self,
        id: GroupId,
        cells: impl IntoIterator<Item = CellId>,
    ) -> Result<usize, ServerError> {
        let grid = self.groups.require(id)?.blocks.grid();
        let positions = cells.into_iter().filter_map(|cell| grid.position(cell));
        let edits = positions.map(|position| Edit::Remove { position, cause: Cause::Other });
        let edits = edits.collect();
        self.edit(id, edits)
    }

    fn note_edit(&mut self, id: GroupId, changes: &[Change]) {
        let Some(group) = self.groups.get(id) else { return };
        let felt = self.physics.feels(group.blocks.grid());
        let reshaped = changes.iter().filter(|change| felt(change.old, change.new));
        let reshaped: Vec<_> = reshaped.map(|change| change.cell).collect();
        drop(felt);
        self.physics.note_edit(id, &reshaped);
        if self.physics.is_simulated(id) && changes.iter().any(Change::alters_kind) {
            let cuts = changes.iter().filter(|change| change.is_cut());
            self.cuts.note(id, cuts.map(|change| change.position));
        }
        trap("edit");
        packets(id, changes).for_each(|packet| self.outbox.broadcast(id, group, &packet));
        self.free_loose_arrows(id);
    }
}

impl Edit {
    fn position(&self) -> IVec3 {
        let (Self::Set { position, .. }
        | Self::SetState { position, .. }
        | Self::SetData { position, .. }
        | Self::Remove { position, .. }
        | Self::Expect { position, .. }) = self;
        *position
    }
}

impl Change {
    fn alters_kind(&self) -> bool {
        self.old.map(|block| block.kind) != self.new.map(|block| block.kind)
    }

    /// Whether a block that held others together has gone.
    fn is_cut(&self) -> bool {
        self.alters_kind() && self.old.is_some_and(|block| block.kind == Kind::Solid)
    }
}

/// Goes through the edits without making them.
fn rehearse(
    id: GroupId,
    group: &Group,
    facts: &Facts,
    edits: &[Edit],
) -> Result<Outcome, ServerError> {
    let mut outcome = Outcome::default();
    for edit in edits {
        let position = edit.position();
        let block =
            outcome.entry(position).or_insert_with(|| group.blocks.grid().block_at(position));
        let present = block.ok_or(ServerError::NoBlockAt(id, position));
        if let Edit::Set { data: Some(data), .. } | Edit::SetData { data: Some(data), .. } = edit
            && data.len() > BLOCK_DATA_BYTES
        {
            return Err(ServerError::TooMuchData(position, data.len()));
        }
        *block = match *edit {
            Edit::Set { .. } if !Grid::reaches(position) => Err(GridError::OutOfReach(position))?,
            Edit::Set { state, .. } => Some(facts.block(state)?),
            Edit::SetState { state, .. } => Some(present.and(facts.block(state))?),
            Edit::SetData { .. } => Some(present?),
            Edit::Remove { cause: Cause::Other, .. } => None,
            Edit::Remove { cause: Cause::Mined(_), .. } => present.map(|_| None)?,
            Edit::Remove { .. } if group.blaze.would_burn(position, present?.state) => None,
            Edit::Expect { state, .. } if state == block.map(|block| block.state) => *block,
            Edit::Remove { .. } | Edit::Expect { .. } => Err(ServerError::Outdated(id, position))?,
        };
    }
    Ok(outcome)
}

/// A removed block keeps its cell, so only cells that have never held one take room.
fn check_room(grid: &Grid, outcome: &Outcome) -> Result<(), GridError> {
    let (mut cells, mut bricks) = (0, FxHashSet::default());
    for (&position, _) in outcome.iter().filter(|(_, block)| block.is_some()) {
        let brick = grid.slot(position >> 3).map(|slot| &grid.bricks()[slot]);
        cells += usize::from(brick.is_none_or(|brick| !brick.present().get(place_of(position))));
        bricks.extend(brick.is_none().then_some(position >> 3));
    }
    let used = || grid.bricks().iter().map(|brick| brick.present().count()).sum::<usize>();
    if cells > 0 && used() + cells > limits::BLOCKS_PER_GROUP {
        Err(GridError::TooManyBlocks)
    } else if grid.bricks().len() + bricks.len() > limits::BRICKS_PER_GROUP {
        Err(GridError::TooManyBricks)
    } else {
        Ok(())
    }
}

fn apply(group: &mut Group, edits: Vec<Edit>, mut outcome: Outcome) -> Vec<Change> {
    let (bounds, mut changes) = (group.blocks.bounds(), Vec::new());
    for edit in edits {
        let (position, grid) = (edit.position(), group.blocks.grid());
        let (cell, old) = (grid.cell_at(position), grid.block_at(position));
        if let Some(new) = outcome.remove(&position).filter(|&new| new != old) {
            let place = |block| group.blocks.place(position, block).expect("room was checked");
            changes.extend(new.map(place).or(cell).map(|cell| Change { cell, position, old, new }));
        }
        match edit {
            Edit::Set { data, .. } => {
                group.extras.take(position);
                group.extras.set_data(position, data);
            }
            Edit::SetState { .. } => group.extras.drop_stand_in(position),
            Edit::SetData { data, .. } => group.extras.set_data(position, data),
            Edit::Remove { .. } => _ = group.extras.take(position),
            Edit::Expect { .. } => {}
        }
    }
    group.blocks.remove(removed(&changes));
    if group.blocks.bounds() != bounds {
        group.motion.report_again();
    }
    changes
}

fn removed(changes: &[Change]) -> impl Iterator<Item = CellId> {
    changes.iter().filter(|change| change.new.is_none()).map(|change| change.cell)
}

/// New blocks go in the order in which they took their cells, so that clients number them alike.
fn packets(group: GroupId, changes: &[Change]) -> impl Iterator<Item = ToClient> {
    let removals = Vec::from_iter(ToClient::removals(group, &Vec::from_iter(removed(changes))));
    removals.into_iter().chain(changes.iter().filter_map(move |change| {
        let (&Change { cell, position, .. }, block) = (change, change.new?);
        Some(match change.old {
            Some(_) => ToClient::State { group, cell, block },
            None => ToClient::Placed { group, position, block },
        })
    }))
}
