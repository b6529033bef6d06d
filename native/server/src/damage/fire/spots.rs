//! The fire of one group.

use std::collections::BTreeMap;

use glam::IVec3;
use rand::{Rng, RngExt};
use zarith_core::StateId;
use zarith_core::bytes::{DecodeError, Put, Reader};
use zarith_core::fire::{FireFrame, FireSpots, FuelGrid, SPOTS_PER_GROUP};
use zarith_core::grid::Grid;

use super::odds::OLDEST;
use crate::PlayerId;
use crate::save::{put_position, read_position};

/// A packet lists all spots, so a large fire is sent less often: this many spots a tick at most.
const SENT_PER_TICK: usize = 128;

#[derive(Clone, Debug, Default)]
pub(super) struct GroupFire {
    pub(super) spots: BTreeMap<[i32; 3], Spot>,
    /// Fire that the next step starts, once the host has said what the world is like there.
    pub(super) sparks: Vec<Spark>,
    /// The last step's intents: a block, and the age of the fire that takes its place.
    pub(super) burns: BTreeMap<[i32; 3], (StateId, Option<u8>)>,
    pub(super) lighter: Option<PlayerId>,
    /// Who last steered or pushed the group while it burned.
    pub(super) handler: Option<u128>,
    /// The grid's revision and the frame for which all spots are known to be held.
    pub(super) ground: Option<(u64, FireFrame)>,
    has_news: bool,
    quiet_until: u64,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Spot {
    pub(super) age: u8,
    /// Steps until its next turn.
    pub(super) wait: u8,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Spark {
    pub(super) spot: IVec3,
    pub(super) age: u8,
    pub(super) origin: Origin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Origin {
    /// The group's own fire.
    Own,
    /// Lava, if there is any.
    Lava,
    /// A fire that the host has let pass, and its lighter.
    Outside(Option<PlayerId>),
}

impl GroupFire {
    pub(super) fn burns_at(&self, spot: IVec3) -> bool {
        self.spots.contains_key(&spot.to_array())
    }

    pub(super) fn save(&self, out: &mut Vec<u8>) {
        out.put_count(self.spots.len());
        for (spot, age) in self.ages() {
            put_position(out, spot);
            out.put_u8(age);
        }
    }

    pub(super) fn read(input: &mut Reader) -> Result<Self, DecodeError> {
        let saved = input.list(SPOTS_PER_GROUP, "fire count", |input| {
            Ok((read_position(input)?, input.u8("fire age")?.min(OLDEST)))
        })?;
        let spots = saved.into_iter().filter(|fire| Grid::reaches(fire.0)).zip((30..40).cycle());
        let spots = spots.map(|((spot, age), wait)| (spot.to_array(), Spot { age, wait }));
        Ok(Self { spots: spots.collect(), ..Self::default() })
    }

    pub(super) fn ages(&self) -> impl Iterator<Item = (IVec3, u8)> {
        self.spots.iter().map(|(&spot, fire)| (spot.into(), fire.age))
    }

    pub(super) fn is_idle(&self) -> bool {
        self.spots.is_empty() && !self.has_news
    }

    pub(super) fn light(&mut self, spot: IVec3, age: u8, random: &mut impl Rng) -> bool {
        let has_room = self.spots.len() < SPOTS_PER_GROUP && !self.burns_at(spot);
        if has_room {
            self.spots.insert(spot.to_array(), Spot { age, wait: next_wait(random) });
            self.has_news = true;
        }
        has_room
    }

    pub(super) fn put_out(&mut self, spot: IVec3) -> bool {
        let burned = self.spots.remove(&spot.to_array()).is_some();
        self.has_news |= burned;
        burned
    }

    pub(super) fn keep_held(&mut self, fuel_grid: FuelGrid) {
        let before = self.spots.len();
        self.spots.retain(|&spot, _| fuel_grid.holds_fire(spot.into()));
        self.sparks.retain(|spark| fuel_grid.holds_fire(spark.spot));
        self.has_news |= self.spots.len() != before;
    }

    pub(super) fn take_burn(&mut self, spot: IVec3) {
        let fire = self.burns.remove(&spot.to_array()).and_then(|(_, age)| age);
        self.sparks.extend(fire.map(|age| Spark { spot, age, origin: Origin::Own }));
    }

    /// The spots, if it is time to send them.
    pub(super) fn news(&mut self, tick: u64) -> Option<FireSpots> {
        (self.has_news && tick >= self.quiet_until).then(|| {
            self.has_news = false;
            self.quiet_until = tick + self.spots.len().div_ceil(SENT_PER_TICK) as u64;
            self.ages().map(|(spot, _)| spot).collect()
        })
    }
}

pub(super) fn next_wait(random: &mut impl Rng) -> u8 {
    random.random_range(30..40)
}
