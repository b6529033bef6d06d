//! Changes to the blocks of a group.

use glam::IVec3;
use rustc_hash::{FxHashMap, FxHashSet};
use zarith_core::grid::{Block, Grid, GridError, place_of};
use zarith_core::{CellId, GroupId, StateId, limits};

use crate::block::facts::Facts;
use crate::error::Result;
use crate::group::Group;
use crate::group::table::Groups;
use crate::{BLOCK_DATA_BYTES, PlayerId, ServerError};

/// One step of [`Server::edit`](crate::Server::edit), at a grid position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the variants explain their fields")]
#[doc(hidden)]
pub enum Edit {
    /// Puts a block there, in place of whatever is there and all that it carries.
    Set { position: IVec3, state: StateId, data: Option<Vec<u8>> },
    /// Gives the block there another state. It keeps its data, unless it was a stand-in.
    SetState { position: IVec3, state: StateId },
    /// Gives the block there block entity data, or takes it away.
    SetData { position: IVec3, data: Option<Vec<u8>> },
    /// Removes the block there.
    Remove { position: IVec3, cause: Cause },
}

/// Why a block is removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Cause {
    /// An [`Intent::Mine`](crate::Intent::Mine), which counts against the player's pace.
    Mined(PlayerId),
    /// A [`Burn`](crate::Burn) of the last step, which may leave fire in its place.
    Burned,
    /// Anything else. Only this one may find the position empty.
    Other,
}

/// What a list of edits has done.
#[derive(Default)]
pub(crate) struct Edited {
    /// New blocks are in the order in which they took their cells.
    pub(crate) changes: Vec<Change>,
    /// Where blocks were mined or burned.
    pub(crate) causes: Vec<(IVec3, Cause)>,
}

/// What has become of one cell in the end.
pub(crate) struct Change {
    pub(crate) cell: CellId,
    pub(crate) position: IVec3,
    pub(crate) old: Option<Block>,
    pub(crate) new: Option<Block>,
    /// If so, it did not weigh what its state does.
    pub(crate) was_stand_in: bool,
}

/// What each edited position is to hold.
type Outcome = FxHashMap<IVec3, Option<Block>>;

impl Groups {
    /// Makes all the edits or none. `would_burn` says whether fire may take a block.
    pub(crate) fn edit(
        &mut self,
        id: GroupId,
        edits: Vec<Edit>,
        would_burn: impl Fn(IVec3, StateId) -> bool,
    ) -> Result<Edited> {
        let grid = self.find(id)?.blocks.grid();
        let outcome = rehearse(id, grid, &self.facts, &edits, would_burn)?;
        check_room(grid, &outcome)?;
        Ok(apply(self.require(id)?, edits, outcome))
    }
}

impl Edit {
    /// Removes the blocks of `cells`.
    pub(crate) fn removals(grid: &Grid, cells: impl IntoIterator<Item = CellId>) -> Vec<Self> {
        let positions = cells.into_iter().filter_map(|cell| grid.position(cell));
        positions.map(|position| Self::Remove { position, cause: Cause::Other }).collect()
    }

    fn position(&self) -> IVec3 {
        let (Self::Set { position, .. }
        | Self::SetState { position, .. }
        | Self::SetData { position, .. }
        | Self::Remove { position, .. }) = self;
        *position
    }
}

/// Goes through the edits without making them.
fn rehearse(
    id: GroupId,
    grid: &Grid,
    facts: &Facts,
    edits: &[Edit],
    would_burn: impl Fn(IVec3, StateId) -> bool,
) -> Result<Outcome> {
    let mut outcome = Outcome::default();
    for edit in edits {
        let position = edit.position();
        let block = outcome.entry(position).or_insert_with(|| grid.block_at(position));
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
            Edit::Remove { .. } if would_burn(position, present?.state) => None,

            Edit::Remove { .. } => Err(ServerError::Outdated(id, position))?,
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

fn apply(group: &mut Group, edits: Vec<Edit>, mut outcome: Outcome) -> Edited {
    group.saved_blocks.take();
    let (bounds, mut edited) = (group.blocks.bounds(), Edited::default());
    for edit in edits {
        let (position, grid) = (edit.position(), group.blocks.grid());
        let (cell, old) = (grid.cell_at(position), grid.block_at(position));
        if let Some(new) = outcome.remove(&position).filter(|&new| new != old) {
            let place = |block| group.blocks.place(position, block).expect("room was checked");
            let cell = new.map(place).or(cell);
            let was_stand_in =
                group.extras.get(position).is_some_and(|it| it.unknown_state.is_some());
            edited.changes.extend(cell.map(|cell| Change {
                cell,
                position,
                old,
                new,
                was_stand_in,
            }));
        }
        match edit {
            Edit::Set { data, .. } => {
                group.extras.take(position);
                group.extras.set_data(position, data);
            }
            Edit::SetState { .. } => group.extras.drop_stand_in(position),
            Edit::SetData { data, .. } => group.extras.set_data(position, data),
            Edit::Remove { cause, .. } => {
                group.extras.take(position);
                edited.causes.extend((cause != Cause::Other).then_some((position, cause)));
            }
        }
    }
    group.blocks.remove(edited.removed());
    if group.blocks.bounds() != bounds {
        group.motion.report_again();
    }
    edited
}

impl Change {
    /// Whether the old block has gone, and has not just taken another state.
    pub(crate) fn ends_block(&self, facts: &Facts) -> bool {
        let name = |block: Option<Block>| Some(&facts.get(block?.state)?.name);
        self.new.is_none() || name(self.old) != name(self.new)
    }
}

impl Edited {
    pub(crate) fn removed(&self) -> impl Iterator<Item = CellId> {
        self.changes.iter().filter(|change| change.new.is_none()).map(|change| change.cell)
    }
}
