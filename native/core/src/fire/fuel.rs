use glam::IVec3;
use rustc_hash::FxHashMap;

use super::FireFrame;
use crate::block::{BlockFacts, BlockFlags, Fluid};
use crate::grid::Grid;
use crate::{Direction, StateId};

/// How each state burns.
#[derive(Debug, Default)]
pub struct Fuels(FxHashMap<StateId, Fuel>);

/// A grid as its fire sees it.
#[derive(Clone, Copy, Debug)]
pub struct FuelGrid<'a> {
    grid: &'a Grid,
    fuels: &'a Fuels,
    frame: FireFrame,
}

/// One fire block to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Flame {
    /// Its position in the grid.
    pub spot: IVec3,
    /// A bit for each [`Direction`] of the [`FireFrame`] that it clings to, which are the fire
    /// block's properties. With none, it stands on the block below.
    pub sides: u8,
}

/// How one state burns, and how it holds fire.
#[derive(Clone, Copy, Debug, Default)]
struct Fuel {
    ignite_odds: u8,
    burn_odds: u8,
    /// A bit for each side that fire can stand on.
    full_sides: u8,
    burns_forever: bool,
    is_lava: bool,
}

impl Fuels {
    /// Says what a state is.
    pub fn supply(&mut self, state: StateId, facts: &BlockFacts) {
        let is_dry = u8::from(facts.fluid != Fluid::WATER);
        let fuel = Fuel {
            ignite_odds: facts.ignite_odds * is_dry,
            burn_odds: facts.burn_odds * is_dry,
            full_sides: Direction::bits_where(|side| facts.collision.face(side).is_full()),
            burns_forever: facts.flags.contains(BlockFlags::BURNS_FOREVER),
            is_lava: facts.fluid == Fluid::LAVA,
        };
        self.0.insert(state, fuel);
    }
}

impl<'a> FuelGrid<'a> {
    /// A state that `fuels` lacks holds fire on every side, and never burns away.
    pub fn new(grid: &'a Grid, fuels: &'a Fuels, frame: FireFrame) -> Self {
        Self { grid, fuels, frame }
    }

    /// The neighbour on one of the fire's own sides.
    pub fn beside(&self, spot: IVec3, side: Direction) -> IVec3 {
        spot + self.frame.turn(side.offset())
    }

    /// Whether fire can be there: it is empty, and has a floor or something beside it that burns.
    pub fn holds_fire(&self, spot: IVec3) -> bool {
        self.is_empty(spot) && (self.ignite_odds(spot) > 0 || self.has_floor(spot))
    }

    /// Whether it is a position of the grid with no block.
    pub fn is_empty(&self, spot: IVec3) -> bool {
        Grid::reaches(spot) && self.grid.cell_at(spot).is_none()
    }

    /// The highest ignite odds of the six neighbours.
    pub fn ignite_odds(&self, spot: IVec3) -> u8 {
        self.neighbours(spot).map(|fuel| fuel.ignite_odds).max().unwrap_or(0)
    }

    /// The ignite odds of the block at `position`.
    pub fn own_ignite_odds(&self, position: IVec3) -> u8 {
        self.fuel(position).ignite_odds
    }

    /// Whether the block at `position` is lava.
    pub fn is_lava(&self, position: IVec3) -> bool {
        self.fuel(position).is_lava
    }

    /// The burn odds of the block at `position`.
    pub fn burn_odds(&self, position: IVec3) -> u8 {
        self.fuel(position).burn_odds
    }

    /// Whether the block on one of the fire's own sides can catch fire.
    pub fn is_fed_from(&self, spot: IVec3, side: Direction) -> bool {
        self.fuel(self.beside(spot, side)).ignite_odds > 0
    }

    /// Whether it is above a block such as netherrack.
    pub fn burns_forever(&self, spot: IVec3) -> bool {
        self.fuel(self.beside(spot, Direction::Down)).burns_forever
    }

    /// Whether a neighbour is lava.
    pub fn is_beside_lava(&self, spot: IVec3) -> bool {
        self.neighbours(spot).any(|fuel| fuel.is_lava)
    }

    /// How fire there is drawn, if anything holds it.
    pub fn flame(&self, spot: IVec3) -> Option<Flame> {
        let stands = self.has_floor(spot) || self.is_fed_from(spot, Direction::Down);
        let sides = Direction::bits_where(|side| !stands && self.is_fed_from(spot, side));
        self.holds_fire(spot).then_some(Flame { spot, sides })
    }

    /// The side of the grid on which a block holds the fire there.
    pub(crate) fn support(&self, spot: IVec3) -> Option<Direction> {
        let first = self.flame(spot)?.sides.trailing_zeros() as usize;
        Some(self.frame.side(Direction::from_index(first).unwrap_or(Direction::Down)))
    }

    /// Whether it is above a full face.
    pub fn has_floor(&self, spot: IVec3) -> bool {
        let top = self.frame.side(Direction::Up);
        self.fuel(spot - top.offset()).full_sides >> top.index() & 1 == 1
    }

    fn neighbours(&self, spot: IVec3) -> impl Iterator<Item = Fuel> {
        Direction::ALL.into_iter().map(move |side| self.fuel(spot + side.offset()))
    }

    fn fuel(&self, position: IVec3) -> Fuel {
        let unknown = Fuel { ignite_odds: 1, ..Fuel::default() };
        let block = self.grid.block_at(position);
        block.map_or_else(Fuel::default, |block| {
            self.fuels.0.get(&block.state).copied().unwrap_or(unknown)
        })
    }
}
