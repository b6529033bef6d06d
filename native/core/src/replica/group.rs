use glam::IVec3;

use super::interior::ReplicaInterior;
use crate::block::GridBox;
use crate::fire::FireSpots;
use crate::grid::{Block, BoundedGrid, Brick, Grid, GridError};
use crate::playback::{REST_TICKS, Track};
use crate::rooms::{Interior, Rooms, Water, is_wall};
use crate::vehicle::{DrawnVehicle, VehicleData, VehicleState};
use crate::wire::{GroupFlags, PoseUpdate, SpawnData};
use crate::{CellId, Pose, StateId};

/// A block that the player broke returns after this many ticks, unless the server confirms.
const PREDICTION_TICKS: u32 = 30;

/// The client's copy of one group.
#[derive(Clone, Debug)]
pub struct ReplicaGroup {
    blocks: BoundedGrid,
    /// The lowest and the highest position that holds a block or once did.
    extent: Option<(IVec3, IVec3)>,
    flags: GroupFlags,
    fires: FireSpots,
    pub(super) interior: Box<ReplicaInterior>,
    pub(super) track: Track,
    vehicle: Option<Box<DrawnVehicle>>,
    /// Cells that are live on the server but broken here, with the ticks until each returns.
    predictions: Vec<(CellId, u32)>,
    /// The transfer that brought it, if it came in parts.
    pub(super) transfer: Option<u32>,
}

/// A change that the server made to a group.
#[derive(Clone, Debug)]
pub(super) enum Edit {
    Remove(Vec<CellId>),
    Replace(CellId, Block),
    Place(IVec3, Block),
    Fires(FireSpots),
    Water(Water),
    Vehicle(i64, Option<Box<VehicleData>>),
    Wheels(i64, Box<VehicleState>),
}

impl Edit {
    /// The state that it brings, if any.
    pub(super) fn state(&self) -> Option<StateId> {
        match self {
            Self::Replace(_, block) | Self::Place(_, block) => Some(block.state),
            Self::Vehicle(_, Some(data)) => Some(data.vehicle.wheel_state),
            _ => None,
        }
    }
}

impl ReplicaGroup {
    /// Its blocks, without those the local player has just broken.
    pub fn grid(&self) -> &Grid {
        self.blocks.grid()
    }

    /// Where it burns.
    #[doc(hidden)]
    pub fn fire_spots(&self) -> &FireSpots {
        &self.fires
    }

    /// The air that its hull keeps dry.
    #[doc(hidden)]
    pub fn rooms(&self) -> &Rooms {
        self.interior.interior.rooms(self.grid())
    }

    pub(crate) fn interior(&self) -> &Interior {
        &self.interior.interior
    }

    /// Rises when its rooms or their water change.
    #[doc(hidden)]
    pub fn rooms_revision(&self) -> u64 {
        self.interior.revision
    }

    /// The grid height of the water in the room that a cell is in: minus infinity if it is dry.
    /// `None` outside its rooms, where the world's water counts.
    pub fn water_level(&self, cell: IVec3) -> Option<f32> {
        self.interior.interior.water_level(self.grid(), cell)
    }

    /// Its settings.
    pub fn flags(&self) -> GroupFlags {
        self.flags
    }

    /// Its seat and wheels, if it is a vehicle.
    pub fn vehicle(&self) -> Option<&DrawnVehicle> {
        self.vehicle.as_deref()
    }

    /// The smallest box around its blocks, in the grid's frame.
    pub fn bounds(&self) -> Option<GridBox> {
        self.blocks.bounds()
    }

    /// Where to draw it in a frame `partial_tick` (0 to 1) after the last tick.
    pub fn render_pose(&self, partial_tick: f64) -> Pose {
        self.track.render_pose(partial_tick, self.blocks.centre())
    }

    /// The last pose from the server, about two ticks ahead of the drawn one.
    pub fn newest_pose(&self) -> Pose {
        self.track.newest_pose()
    }

    /// Ticks since any of its blocks was drawn moving by a millimetre: 0 while it moves.
    pub fn still_ticks(&self) -> u32 {
        self.track.still_ticks()
    }

    /// Whether it has been still for [`REST_TICKS`].
    pub fn is_at_rest(&self) -> bool {
        self.still_ticks() >= REST_TICKS
    }

    /// How many bricks its light fills: those of its box, or if fewer, the 27 around each of its own.
    pub(crate) fn lit_bricks(&self) -> usize {
        let Some((min, max)) = self.extent else { return 0 };
        let sides: IVec3 = ((max + 1) >> 3) - ((min - 1) >> 3) + 1;
        (sides.element_product() as usize).min(27 * self.grid().bricks().len())
    }

    pub(super) fn new(data: SpawnData, transfer: Option<u32>) -> Self {
        let extents = data.grid.bricks().iter().filter_map(Brick::extent);
        Self {
            extent: extents.reduce(|(low, high), (min, max)| (low.min(min), high.max(max))),
            interior: ReplicaInterior::new(&data.grid, data.extras.sections.get(&Water::TAG))
                .into(),
            blocks: BoundedGrid::new(data.grid),
            flags: data.flags,
            fires: data.extras.fires,
            track: Track::new(data.game_time, data.pose),
            vehicle: data.extras.vehicle.map(|it| DrawnVehicle::new(data.game_time, it).into()),
            predictions: Vec::new(),
            transfer,
        }
    }

    pub(crate) fn is_about_to_teleport(&self) -> bool {
        self.track.has_teleport_ahead()
    }

    pub(super) fn follow(&mut self, update: &PoseUpdate) {
        if self.track.push(update.game_time, update.pose, update.teleported) {
            self.flags.set(GroupFlags::SOLID, update.solid);
        }
    }

    /// Returns the positions that now look different.
    pub(super) fn apply(&mut self, edit: Edit) -> Result<Vec<IVec3>, GridError> {
        match edit {
            Edit::Fires(spots) => {
                self.fires = spots;
                Ok(Vec::new())
            }
            Edit::Water(water) => {
                self.interior.set_water(self.blocks.grid(), water);
                Ok(Vec::new())
            }
            Edit::Vehicle(game_time, data) => {
                self.vehicle = data.map(|data| DrawnVehicle::new(game_time, *data).into());
                Ok(Vec::new())
            }
            Edit::Wheels(game_time, state) => {
                if let Some(vehicle) = &mut self.vehicle {
                    vehicle.push(game_time, *state);
                }
                Ok(Vec::new())
            }
            Edit::Remove(cells) => {
                self.predictions.retain(|(cell, _)| !cells.contains(cell));
                Ok(self.remove(cells))
            }
            Edit::Replace(cell, block) => {
                // A predicted break stands: if it fails, the block returns as the new one.
                let shows = self.grid().is_live(cell) && self.grid().block(cell) != Some(block);
                let (was_wall, position) =
                    (is_wall(self.grid().block(cell)), self.grid().position(cell));
                self.blocks.replace(cell, block)?;
                if let Some(position) =
                    position.filter(|_| shows && was_wall != is_wall(Some(block)))
                {
                    self.interior.note(position, !was_wall);
                }
                Ok(position.filter(|_| shows).into_iter().collect())
            }
            Edit::Place(position, block) => {
                let shows = self.grid().block_at(position) != Some(block);
                let was_wall = is_wall(self.grid().block_at(position));
                let placed = self.blocks.place(position, block)?;
                if was_wall != is_wall(Some(block)) {
                    self.interior.note(position, !was_wall);
                }
                let (min, max) = self.extent.unwrap_or((position, position));
                self.extent = Some((min.min(position), max.max(position)));
                self.predictions.retain(|&(cell, _)| cell != placed);
                Ok(shows.then_some(position).into_iter().collect())
            }
        }
    }

    /// Returns the block's position, if there was one to break.
    pub(super) fn predict_break(&mut self, cell: CellId) -> Option<IVec3> {
        let position = self.remove([cell]).pop()?;
        self.predictions.push((cell, PREDICTION_TICKS));
        Some(position)
    }

    /// Advances to the server time `time`, and reports each block that returns.
    pub(super) fn tick(&mut self, time: f64, mut returned: impl FnMut(IVec3)) {
        self.predictions.iter_mut().for_each(|(_, ticks_left)| *ticks_left -= 1);
        for (cell, _) in self.predictions.extract_if(.., |(_, ticks_left)| *ticks_left == 0) {
            let Some(position) = self.blocks.restore(cell) else { continue };
            if is_wall(self.blocks.grid().block(cell)) {
                self.interior.note(position, true);
            }
            returned(position);
        }
        let grid = self.blocks.grid();
        let walls = self.predictions.iter().filter(|(cell, _)| is_wall(grid.block(*cell)));
        self.interior.tick(grid, walls.filter_map(|&(cell, _)| grid.position(cell)));
        self.vehicle.iter_mut().for_each(|vehicle| vehicle.tick(time));
        self.track.tick(time, self.bounds().unwrap_or(GridBox::UNIT));
    }

    /// Returns the positions of those that were live.
    fn remove(&mut self, cells: impl IntoIterator<Item = CellId>) -> Vec<IVec3> {
        let removed = self.blocks.remove(cells);
        let walls = removed.iter().filter(|(cell, _)| is_wall(self.blocks.grid().block(*cell)));
        walls.for_each(|&(_, position)| self.interior.note(position, false));
        removed.into_iter().map(|(_, position)| position).collect()
    }
}
