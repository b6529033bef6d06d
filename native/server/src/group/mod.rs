//! Groups: their blocks, and where they are.

pub(crate) mod edits;
pub(crate) mod extras;
pub(crate) mod hold;
pub(crate) mod motion;
mod rest;
pub(crate) mod table;
pub(crate) mod trim;

use std::collections::BTreeMap;
use std::sync::OnceLock;

use extras::Extras;
use glam::{DVec3, IVec3};
use hold::Hold;
use motion::Motion;
use rest::Rest;
use zarith_core::block::GridBox;
use zarith_core::grid::{BoundedGrid, Grid};
use zarith_core::track::{Footprint, IdSet, PoseFeed};
use zarith_core::wire::Passenger;
use zarith_core::{CellId, Pose, StateId};

use crate::block::facts::Facts;
use crate::error::Result;
use crate::limits::{HEARING_DISTANCE, REACH_SLACK};
use crate::{GroupFlags, PlayerId, PlayerView};

/// The parts of a save, by tag.
pub(crate) type Sections = BTreeMap<[u8; 4], Vec<u8>>;

/// A group's blocks as its last save held them. They are good until its next edit.
#[derive(Debug)]
pub(crate) struct SavedBlocks {
    pub(crate) palette: Vec<String>,
    pub(crate) bytes: Vec<u8>,
}

/// What every group has. What only some have, their [feature](crate::level::feature) keeps.
#[derive(Debug)]
pub(crate) struct Group {
    pub(crate) blocks: BoundedGrid,
    pub(crate) extras: Extras,
    pub(crate) hold: Box<Hold>,
    /// The sections of its save that no feature has taken, which are saved back.
    pub(crate) unknown_sections: Sections,
    pub(crate) saved_blocks: OnceLock<Box<SavedBlocks>>,
    pub(crate) motion: Motion,
    pub(crate) rest: Rest,
    pub(crate) flags: GroupFlags,
    /// Whether the host keeps it from moving and splitting for now.
    pub(crate) is_fixed: bool,
    pub(crate) uuid: u128,
    pub(crate) owner: Option<u128>,
    pub(crate) trackers: IdSet<PlayerId>,
    pub(crate) tracked: Tracked,
}

/// What those who track a group are shown besides its blocks.
#[derive(Debug, Default)]
pub(crate) struct Tracked {
    pub(crate) feed: PoseFeed,
    /// The bounds that the tracker has, once it has the group.
    pub(crate) filed: Option<GridBox>,
    pub(crate) footprint: Option<Footprint>,
    /// Whether the last tick was a teleport.
    pub(crate) teleported: bool,
    pub(crate) passengers: Vec<Passenger>,
    /// The passenger who drives, if it is a vehicle without a helm.
    pub(crate) lead: Option<PlayerId>,
    pub(crate) name: Option<String>,
    pub(crate) burning: bool,
}

impl Group {
    fn new(grid: Grid, pose: Pose, flags: GroupFlags) -> Self {
        Self {
            blocks: BoundedGrid::new(grid),
            extras: Extras::default(),
            hold: Box::default(),
            unknown_sections: Sections::new(),
            saved_blocks: OnceLock::new(),
            motion: Motion::new(pose),
            rest: Rest::new(pose),
            flags,
            is_fixed: false,
            uuid: 0,
            owner: None,
            trackers: IdSet::default(),
            tracked: Tracked::default(),
        }
    }

    pub(crate) fn of_states(
        facts: &Facts,
        blocks: impl IntoIterator<Item = (IVec3, StateId)>,
        pose: Pose,
        flags: GroupFlags,
    ) -> Result<Self> {
        let pose = Pose::checked(pose.origin, pose.rotation)?;
        let mut grid = Grid::default();
        for (position, state) in blocks {
            grid.place(position, facts.block(state)?)?;
        }
        // Clients refuse the bits that are kept for later.
        Ok(Self::new(grid, pose, flags & GroupFlags::all()))
    }

    /// A copy of some blocks and all that they carry, with this group's pose and flags.
    pub(crate) fn piece(&self, cells: &[CellId]) -> Result<Self> {
        let old = self.blocks.grid();
        let blocks = || cells.iter().filter_map(|&cell| old.position(cell).zip(old.block(cell)));
        let flags = self.flags - GroupFlags::REPORTS_MESH;
        let mut piece = Self::new(Grid::from_blocks(blocks())?, self.motion.pose(), flags);
        for (position, extra) in blocks().filter_map(|(at, _)| Some((at, self.extras.get(at)?))) {
            piece.extras.entry(position).clone_from(extra);
        }
        Ok(piece)
    }

    /// Where the middle of a grid position is in the world.
    pub(crate) fn middle_of(&self, position: IVec3) -> DVec3 {
        self.motion.pose().to_world(position.as_dvec3() + 0.5)
    }

    /// The cell of the world that holds that middle.
    pub(crate) fn world_cell(&self, position: IVec3) -> IVec3 {
        self.middle_of(position).floor().as_ivec3()
    }

    /// The grid position that holds a point of the world.
    pub(crate) fn position_at(&self, point: DVec3) -> IVec3 {
        self.motion.pose().to_local(point).floor().as_ivec3()
    }

    /// How far the world point `from` is from a box of this group's grid.
    pub(crate) fn distance(&self, from: DVec3, to: GridBox) -> f64 {
        let local = self.motion.pose().to_local(from);
        local.distance(local.clamp(to.min.as_dvec3(), to.max.as_dvec3()))
    }

    /// Whether a player is near enough to act on a `cube` of its grid.
    pub(crate) fn is_within(&self, view: PlayerView, cube: GridBox) -> bool {
        let is_heard = |bounds| self.distance(view.eye, bounds) <= HEARING_DISTANCE;
        self.blocks.bounds().is_some_and(is_heard)
            && self.distance(view.eye, cube) <= view.reach + REACH_SLACK
    }
}
