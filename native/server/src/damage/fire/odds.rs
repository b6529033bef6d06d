//! One turn of one fire, by the game's odds.

use glam::IVec3;
use rand::{Rng, RngExt};
use zarith_core::Direction;
use zarith_core::fire::{FireFrame, FuelGrid};

pub(super) const OLDEST: u8 = 15;
const HARD: u8 = 3;

/// Fire with nothing to burn lasts until it is older than this.
const UNFED_AGE: u8 = 3;
/// How far above itself fire can start another.
pub(super) const LEAP: i32 = 4;

/// A fire whose turn it is.
pub(super) struct Turn<'a> {
    pub(super) fuel_grid: FuelGrid<'a>,
    pub(super) frame: FireFrame,
    pub(super) spot: IVec3,
    pub(super) heat: Heat,
}

/// What the odds of a fire depend on, wherever it is.
#[derive(Clone, Copy)]
pub(super) struct Heat {
    pub(super) age: u8,
    is_humid: bool,
    difficulty: u8,
}

/// What becomes of a fire in its turn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fate {
    Dies,
    /// It has nothing to burn.
    Smoulders,
    Burns,
}

impl Heat {
    pub(super) fn new(age: u8, is_humid: bool, difficulty: u8) -> Self {
        Self { age: age.min(OLDEST), is_humid, difficulty: difficulty.min(HARD) }
    }

    /// Its age, which one time in `one_in` has risen by one.
    pub(super) fn older(self, one_in: u32, random: &mut impl Rng) -> u8 {
        OLDEST.min(self.age + u8::from(random.random_ratio(1, one_in)))
    }

    /// Where fire can leap to, as it sees it.
    pub(super) fn steps() -> impl Iterator<Item = IVec3> {
        let layer = |y| (0..9).map(move |index| IVec3::new(index % 3 - 1, y, index / 3 - 1));
        (-1..=LEAP).flat_map(layer).filter(|&step| step != IVec3::ZERO)
    }

    /// The lower, the likelier is that leap.
    pub(super) fn roll(step: IVec3, random: &mut impl Rng) -> u32 {
        random.random_range(0..100 * step.y.max(1).unsigned_abs())
    }

    /// Whether a roll takes it to a place beside fuel of those ignite odds.
    pub(super) fn leaps(self, fuel: u8, roll: u32) -> bool {
        let heat = u32::from(fuel) + 40 + 7 * u32::from(self.difficulty);
        let odds = (heat / (u32::from(self.age) + 30)) >> u32::from(self.is_humid);
        fuel > 0 && odds > 0 && roll <= odds
    }
}

impl Turn<'_> {
    pub(super) fn fate(&self, is_rained_on: bool, random: &mut impl Rng) -> Fate {
        let Self { fuel_grid, spot, heat: Heat { age, .. }, .. } = *self;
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

    /// The neighbours that it burns away, each with the age of the fire that it leaves there.
    pub(super) fn burns(&self, random: &mut impl Rng) -> Vec<(IVec3, Option<u8>)> {
        let burn = |side: Direction| {
            let position = self.fuel_grid.beside(self.spot, side);
            let range =
                if side.axis() == 1 { 250 } else { 300 } - 50 * u32::from(self.heat.is_humid);
            (random.random_range(0..range) < self.fuel_grid.burn_odds(position).into()).then(|| {
                let leaves_fire = random.random_ratio(5, u32::from(self.heat.age) + 10);
                (position, leaves_fire.then(|| self.heat.older(5, random)))
            })
        };
        Direction::ALL.into_iter().filter_map(burn).collect()
    }

    /// The empty positions that it leaps to, each with the new fire's age.
    pub(super) fn leaps(&self, random: &mut impl Rng) -> Vec<(IVec3, u8)> {
        let leap = |step: IVec3| {
            let (target, heat) = (self.spot + self.frame.turn(step), self.heat);
            let fuel =
                self.fuel_grid.is_empty(target).then(|| self.fuel_grid.ignite_odds(target))?;
            (heat.leaps(fuel, 0) && heat.leaps(fuel, Heat::roll(step, random)))
                .then(|| (target, heat.older(5, random)))
        };
        Heat::steps().filter_map(leap).collect()
    }
}
