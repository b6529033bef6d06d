//! One game tick of every fire.

use glam::{DVec3, IVec3};
use rand::seq::{IndexedRandom, IteratorRandom};
use zarith_core::fire::Hearth;
use zarith_core::grid::offset_of;
use zarith_core::pick::{self, Ray};
use zarith_core::{Direction, GroupId};

use super::odds::{Fate, Turn};
use super::spots::{Spark, Spot, next_wait};
use super::{Burn, Climate, Fire, FireStep, middle};
use crate::Server;
use crate::group::Group;

/// Between its turns, a fire looks for water this often.
const WATER_STEPS: u8 = 5;
/// Each group feels for lava this often, at one face for every few blocks.
const LAVA_STEPS: u32 = 20;
const BLOCKS_PER_FEELER: usize = 16;
const MAX_FEELERS: usize = 64;
const HARD: u8 = 3;

impl Server {
    /// The world positions that the next [`step_fire`](Self::step_fire) asks about, if no group
    /// moves or catches fire before it.
    pub fn fire_needs(&self) -> Vec<IVec3> {
        let mut needs = Vec::new();
        for (_, group) in self.groups.iter() {
            let due = group.blaze.spots.iter().filter(|(_, fire)| fire.looks_around());
            let sparks = group.blaze.sparks.iter().map(|spark| spark.spot);
            let spots = due.map(|(&spot, _)| spot.into()).chain(sparks);
            needs.extend(spots.map(|spot| group.world_block(spot)));
        }
        needs
    }

    /// Advances all fire by one game tick. `difficulty` is 0 for peaceful to 3 for hard.
    pub fn step_fire(&mut self, difficulty: u8, climate: impl Fn(IVec3) -> Climate) -> FireStep {
        let mut step = FireStep::default();
        self.fire.steps = self.fire.steps.wrapping_add(1);
        for (id, group) in self.groups.iter_mut() {
            group.blaze.start_step();
            if !group.blaze.spots.is_empty() || !group.blaze.sparks.is_empty() {
                let sparks = std::mem::take(&mut group.blaze.sparks);
                self.fire.advance(group, difficulty.min(HARD), &climate, &mut step.quenched);
                sparks.into_iter().for_each(|spark| self.fire.kindle(group, spark, &climate));
                step.burns.extend(group.intents(id));
            }
            if id.0 % LAVA_STEPS == self.fire.steps % LAVA_STEPS {
                self.fire.feel_for_lava(group);
            }
        }
        step
    }
}

impl Fire {
    fn advance(
        &mut self,
        group: &mut Group,
        difficulty: u8,
        climate: impl Fn(IVec3) -> Climate,
        quenched: &mut Vec<DVec3>,
    ) {
        let mut due = Vec::new();
        for (&spot, fire) in &mut group.blaze.spots {
            let has_turn = fire.wait == 1;
            due.extend(fire.looks_around().then_some((IVec3::from(spot), fire.age, has_turn)));
            fire.wait = if has_turn { next_wait(&mut self.random) } else { fire.wait - 1 };
        }
        for (spot, age, has_turn) in due {
            let climate = climate(group.world_block(spot));
            if climate.contains(Climate::WATER) {
                group.blaze.put_out(spot);
                quenched.push(group.motion.pose().to_world(middle(spot)));
            } else if has_turn && climate.contains(Climate::SPREADS) {
                self.take_turn(group, (spot, age), climate, difficulty);
            }
        }
    }

    fn take_turn(
        &mut self,
        group: &mut Group,
        (spot, age): (IVec3, u8),
        climate: Climate,
        difficulty: u8,
    ) {
        let (grid, frame, random) = (group.blocks.grid(), group.fire_frame(), &mut self.random);
        let hearth = Hearth::new(grid, &self.fuels, frame);
        let is_humid = climate.contains(Climate::HUMID);
        let turn = Turn { hearth, frame, spot, age, is_humid, difficulty };
        let fate = turn.fate(group.is_rained_on(&hearth, spot, climate), random);
        let blaze = &mut group.blaze;
        blaze.spots.entry(spot.to_array()).and_modify(|fire| fire.age = turn.older(3, random));
        if fate == Fate::Dies {
            blaze.put_out(spot);
        } else if fate == Fate::Burns {
            for (position, fire) in turn.burns(random) {
                let state = grid.block_at(position).map(|block| block.state);
                blaze.burns.extend(state.map(|state| (position.to_array(), (state, fire))));
            }
            let leaps = turn.leaps(random).into_iter();
            blaze.sparks.extend(leaps.map(|(spot, age)| Spark { spot, age, needs_lava: false }));
        }
    }

    fn kindle(&mut self, group: &mut Group, spark: Spark, climate: impl Fn(IVec3) -> Climate) {
        let Spark { spot, age, needs_lava } = spark;
        let (hearth, climate) = (group.hearth(&self.fuels), climate(group.world_block(spot)));
        if climate.contains(Climate::SPREADS)
            && !climate.contains(Climate::WATER)
            && (!needs_lava || climate.contains(Climate::LAVA) || hearth.is_beside_lava(spot))
            && hearth.holds_fire(spot)
            && !group.is_rained_on(&hearth, spot, climate)
        {
            group.blaze.light(spot, age, &mut self.random);
        }
    }

    fn feel_for_lava(&mut self, group: &mut Group) {
        let (grid, random) = (group.blocks.grid(), &mut self.random);
        let hearth = Hearth::new(grid, &self.fuels, group.fire_frame());
        let feel = |_| {
            let brick = grid.bricks().choose(random)?;
            let block = brick.corner() + offset_of(brick.live().places().choose(random)?);
            let spot = block + Direction::ALL.choose(random)?.offset();
            let can_catch = hearth.is_empty(spot) && hearth.ignite_odds(spot) > 0;
            can_catch.then_some(Spark { spot, age: 0, needs_lava: true })
        };
        let feelers = grid.len().div_ceil(BLOCKS_PER_FEELER).min(MAX_FEELERS);
        (0..feelers).filter_map(feel).for_each(|spark| group.blaze.sparks.push(spark));
    }
}

impl Spot {
    /// Whether the coming step asks about its place. That of its turn does.
    fn looks_around(&self) -> bool {
        self.wait % WATER_STEPS == 1
    }
}

impl Group {
    fn world_block(&self, spot: IVec3) -> IVec3 {
        self.motion.pose().to_world(middle(spot)).floor().as_ivec3()
    }

    fn intents(&self, group: GroupId) -> impl Iterator<Item = Burn> {
        let lighter = self.blaze.lighter;
        let burns = self.blaze.burns.iter();
        burns.map(move |(&at, &(state, _))| Burn { group, position: at.into(), state, lighter })
    }

    /// As in the world, rain on the cell or on one of the four around it counts.
    fn is_rained_on(&self, hearth: &Hearth, spot: IVec3, climate: Climate) -> bool {
        let around = Direction::ALL.into_iter().filter(|side| side.axis() != 1);
        let mut cells = around.map(|side| hearth.beside(spot, side)).chain([spot]);
        climate.contains(Climate::RAIN) && cells.any(|cell| self.sees_sky(cell))
    }

    fn sees_sky(&self, cell: IVec3) -> bool {
        let pose = self.motion.pose();
        let ray = Ray { origin: pose.to_world(middle(cell)), direction: DVec3::Y, reach: f64::MAX };
        let roof = |bounds| pick::cast(self.blocks.grid(), bounds, &pose, &ray, |_| None);
        self.blocks.bounds().and_then(roof).is_none()
    }
}
