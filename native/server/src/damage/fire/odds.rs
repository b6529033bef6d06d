//! One turn of one fire, by the game's odds.

use glam::IVec3;
use rand::{Rng, RngExt};
use zarith_core::Direction;
use zarith_core::fire::{FireFrame, FuelGrid};

use super::spots::OLDEST;

/// Fire with nothing to burn lasts until it is older than this.
const UNFED_AGE: u8 = 3;
/// How far above itself fire can start another.
const LEAP: i32 = 4;

/// A fire whose turn it is.
pub(super) struct Turn<'a> {
    pub(super) fuel_grid: FuelGrid<'a>,
    pub(super) frame: FireFrame,
    pub(super) spot: IVec3,
    pub(super) age: u8,
    pub(super) is_humid: bool,
    pub(super) difficulty: u8,
}

/// What becomes of a fire in its turn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fate {
    Dies,
    /// It has nothing to burn.
    Smoulders,
    Burns,
}

impl Turn<'_> {
    pub(super) fn fate(&self, is_rained_on: bool, random: &mut impl Rng) -> Fate {
        let Self { fuel_grid, spot, age, .. } = *self;
        if fuel_grid.burns_forever(spot) {
            Fate::Burns
        } else if is_rained_on && random.random_ratio(20 + 3 * u32::from(age), 100) {
            Fate::Dies
        } else if fuel_grid.ignite_odds(spot) == 0 {
            if age > UNFED_AGE { Fate::Dies } else { Fate::Smoulders }
        } else if age == OLDEST
            && !fuel_grid.is_fed_from(spot, Direction::Down)
            && random.random_ratio(1, 4)
        {
            Fate::Dies
        } else {
            Fate::Burns
        }
    }

    /// Its age, which one time in `one_in` has risen by one.
    pub(super) fn older(&self, one_in: u32, random: &mut impl Rng) -> u8 {
        OLDEST.min(self.age + u8::from(random.random_ratio(1, one_in)))
    }

    /// The neighbours that it burns away, each with the age of the fire that it leaves there.
    pub(super) fn burns(&self, random: &mut impl Rng) -> Vec<(IVec3, Option<u8>)> {
        let burn = |side: Direction| {
            let position = self.fuel_grid.beside(self.spot, side);
            let range = if side.axis() == 1 { 250 } else { 300 } - 50 * u32::from(self.is_humid);
            (random.random_range(0..range) < self.fuel_grid.burn_odds(position).into()).then(|| {
                let leaves_fire = random.random_ratio(5, u32::from(self.age) + 10);
                (position, leaves_fire.then(|| self.older(5, random)))
            })
        };
        Direction::ALL.into_iter().filter_map(burn).collect()
    }

    /// The empty positions that it leaps to, each with the new fire's age.
    pub(super) fn leaps(&self, random: &mut impl Rng) -> Vec<(IVec3, u8)> {
        let layer = |y| (0..9).map(move |index| IVec3::new(index % 3 - 1, y, index / 3 - 1));
        let leap = |step: IVec3| {
            let target = self.spot + self.frame.turn(step);
            let is_free = step != IVec3::ZERO && self.fuel_grid.is_empty(target);
            let fuel =
                is_free.then(|| self.fuel_grid.ignite_odds(target)).filter(|&odds| odds > 0)?;
            let heat = u32::from(fuel) + 40 + 7 * u32::from(self.difficulty);
            let odds = (heat / (u32::from(self.age) + 30)) >> u32::from(self.is_humid);
            let range = 100 * step.y.max(1).unsigned_abs();
            (odds > 0 && random.random_range(0..range) <= odds)
                .then(|| (target, self.older(5, random)))
        };
        (-1..=LEAP).flat_map(layer).filter_map(leap).collect()
    }
}
