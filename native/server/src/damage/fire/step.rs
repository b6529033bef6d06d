//! One game tick of every fire.

use glam::{DVec3, IVec3};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, RngExt};
use zarith_core::Direction;
use zarith_core::fire::FuelGrid;
use zarith_core::grid::{Grid, offset_of};
use zarith_core::pick::{self, Ray};

use super::embers::{self, Ember, FireBlame};
use super::odds::{Fate, Heat, Turn};
use super::spots::{GroupFire, Origin, Spark, Spot, next_wait};
use super::{Burn, Climate, Fire, FireStep, frame, fuel_grid};
use crate::group::Group;
use crate::level::Level;

/// Between its turns, a fire looks for water this often.
const WATER_STEPS: u8 = 5;
/// Each group feels for lava this often, at one face for every few blocks.
const LAVA_STEPS: u32 = 20;
const BLOCKS_PER_FEELER: usize = 16;
const MAX_FEELERS: usize = 64;

/// One group's fire, during its step.
struct Stepping<'a> {
    fire: &'a mut GroupFire,
    group: &'a Group,
    fuel_grid: FuelGrid<'a>,
    random: &'a mut Xoshiro256PlusPlus,
    drift: &'a mut Xoshiro256PlusPlus,
    /// The embers of each turn.
    throws: Vec<Vec<Ember>>,
}

impl Fire {
    pub(crate) fn needs(&self, level: &Level) -> Vec<IVec3> {
        let mut needs = Vec::new();
        for (&id, fire) in &self.fires {
            let Some(group) = level.groups.get(id) else { continue };
            let due = fire.spots.iter().filter(|(_, spot)| spot.looks_around());
            let spots =
                due.map(|(&spot, _)| spot.into()).chain(fire.sparks.iter().map(|it| it.spot));
            needs.extend(spots.map(|spot| group.world_cell(spot)));
        }
        needs
    }

    pub(crate) fn step(
        &mut self,
        level: &Level,
        difficulty: u8,
        climate: impl Fn(IVec3) -> Climate,
    ) -> FireStep {
        let (mut step, random, drift) = (FireStep::default(), &mut self.random, &mut self.drift);
        self.steps = self.steps.wrapping_add(1);
        self.fires.retain(|_, fire| {
            fire.burns.clear();
            !fire.is_idle() || !fire.sparks.is_empty()
        });
        for (id, group) in level.groups.iter() {
            let fuel_grid = || fuel_grid(group, &level.groups.facts);
            if let Some(fire) = self.fires.get_mut(&id) {
                let (sparks, lighter) = (std::mem::take(&mut fire.sparks), fire.lighter);
                let (fuel_grid, throws) = (fuel_grid(), Vec::new());
                let mut stepping = Stepping { fire, group, fuel_grid, random, drift, throws };
                stepping.advance(difficulty, &climate, &mut step.quenched);
                for spark in sparks {
                    let ember = stepping.kindle(spark, &climate);
                    let catch = |ember| embers::catch(level, (id, group), spark.spot, &ember);
                    step.catches.extend(ember.and_then(catch));
                }
                embers::scatter(level, id, &stepping.throws, &mut step);
                for (&at, &(state, _)) in &fire.burns {
                    step.burns.push(Burn { group: id, position: at.into(), state, lighter });
                }
            }
            if id.0 % LAVA_STEPS == self.steps % LAVA_STEPS {
                for spark in feel_for_lava(group.blocks.grid(), fuel_grid(), random) {
                    self.fires.entry(id).or_default().sparks.push(spark);
                }
                embers::scatter(level, id, &spit_lava(group, fuel_grid(), drift), &mut step);
            }
        }
        step
    }
}

impl Stepping<'_> {
    fn advance(
        &mut self,
        difficulty: u8,
        climate: impl Fn(IVec3) -> Climate,
        quenched: &mut Vec<DVec3>,
    ) {
        let mut due = Vec::new();
        for (&spot, fire) in &mut self.fire.spots {
            let has_turn = fire.wait == 1;
            due.extend(fire.looks_around().then_some((IVec3::from(spot), fire.age, has_turn)));
            fire.wait = if has_turn { next_wait(self.random) } else { fire.wait - 1 };
        }
        for (spot, age, has_turn) in due {
            let climate = climate(self.group.world_cell(spot));
            if climate.contains(Climate::WATER) {
                self.fire.put_out(spot);
                quenched.push(self.group.middle_of(spot));
            } else if has_turn && climate.contains(Climate::SPREADS) {
                self.take_turn((spot, age), climate, difficulty);
            }
        }
    }

    fn take_turn(&mut self, (spot, age): (IVec3, u8), climate: Climate, difficulty: u8) {
        let Self { group, fuel_grid, .. } = *self;
        let (grid, frame, random) = (group.blocks.grid(), frame(group), &mut *self.random);
        let heat = Heat::new(age, climate.contains(Climate::HUMID), difficulty);
        let turn = Turn { fuel_grid, frame, spot, heat };
        let fate = turn.fate(is_rained_on(group, &fuel_grid, spot, climate), random);
        self.fire.spots.entry(spot.to_array()).and_modify(|fire| fire.age = heat.older(3, random));
        if fate == Fate::Dies {
            self.fire.put_out(spot);
            return;
        }
        let place = |step| group.middle_of(spot + frame.turn(step));
        let blame =
            FireBlame { lighter: self.fire.lighter, keeper: self.fire.handler.or(group.owner) };
        self.throws.push(heat.embers(fate == Fate::Burns, place, blame, self.drift));
        if fate == Fate::Burns {
            for (position, fire) in turn.burns(random) {
                let state = grid.block_at(position).map(|block| block.state);
                self.fire.burns.extend(state.map(|state| (position.to_array(), (state, fire))));
            }
            let leaps = turn.leaps(random).into_iter();
            self.fire.sparks.extend(leaps.map(|(spot, age)| Spark {
                spot,
                age,
                origin: Origin::Own,
            }));
        }
    }

    /// Lights it, but gives an ember for what lava would light, which the host must allow.
    fn kindle(&mut self, spark: Spark, climate: impl Fn(IVec3) -> Climate) -> Option<Ember> {
        let Spark { spot, age, origin } = spark;
        let (fuel_grid, climate) = (self.fuel_grid, climate(self.group.world_cell(spot)));
        if !climate.contains(Climate::SPREADS)
            || climate.contains(Climate::WATER)
            || !fuel_grid.holds_fire(spot)
            || is_rained_on(self.group, &fuel_grid, spot, climate)
        {
            return None;
        }
        if origin == Origin::Lava {
            let point = self.group.middle_of(spot);
            let has_lava = climate.contains(Climate::LAVA) || fuel_grid.is_beside_lava(spot);
            return has_lava.then(|| Ember {
                point,
                least_odds: 1,
                age,
                blame: FireBlame::default(),
            });
        }
        if self.fire.light(spot, age, self.random)
            && let Origin::Outside(lighter) = origin
        {
            // Or a stranger's fire would burn with the rights of an owner who keeps a hearth.
            self.fire.lighter = lighter;
        }
        None
    }
}

/// Sparks at a few faces that can burn, which start fire if the next step finds lava there.
fn feel_for_lava(
    grid: &Grid,
    fuel_grid: FuelGrid,
    random: &mut impl Rng,
) -> impl Iterator<Item = Spark> {
    let feel = move |_| {
        let spot = any_block(grid, random)? + Direction::ALL.choose(random)?.offset();
        let can_catch = fuel_grid.is_empty(spot) && fuel_grid.ignite_odds(spot) > 0;
        can_catch.then_some(Spark { spot, age: 0, origin: Origin::Lava })
    };
    feelers(grid).filter_map(feel)
}

/// The group's own lava throws embers at the cells above it, about as often as the world's does.
fn spit_lava(group: &Group, fuel_grid: FuelGrid, random: &mut impl Rng) -> Vec<Vec<Ember>> {
    let (grid, blame) = (group.blocks.grid(), FireBlame { lighter: None, keeper: group.owner });
    let spit = |_| {
        let lava = any_block(grid, random).filter(|&it| fuel_grid.is_lava(it))?;
        let step = IVec3::new(random.random_range(-1..=1), 1, random.random_range(-1..=1));
        let point = group.middle_of(lava + frame(group).turn(step));
        random.random_ratio(1, 2).then(|| vec![Ember { point, least_odds: 1, age: 0, blame }])
    };
    feelers(grid).filter_map(spit).collect()
}

fn feelers(grid: &Grid) -> std::ops::Range<usize> {
    0..grid.len().div_ceil(BLOCKS_PER_FEELER).min(MAX_FEELERS)
}

fn any_block(grid: &Grid, random: &mut impl Rng) -> Option<IVec3> {
    let brick = grid.bricks().choose(random)?;
    Some(brick.corner() + offset_of(brick.live().places().choose(random)?))
}

impl Spot {
    /// Whether the coming step asks about its place. That of its turn does.
    fn looks_around(&self) -> bool {
        self.wait % WATER_STEPS == 1
    }
}

/// As in the world, rain on the cell or on one of the four around it counts.
fn is_rained_on(group: &Group, fuel_grid: &FuelGrid, spot: IVec3, climate: Climate) -> bool {
    let around = Direction::ALL.into_iter().filter(|side| side.axis() != 1);
    let mut cells = around.map(|side| fuel_grid.beside(spot, side)).chain([spot]);
    climate.contains(Climate::RAIN) && cells.any(|cell| sees_sky(group, cell))
}

fn sees_sky(group: &Group, cell: IVec3) -> bool {
    let pose = group.motion.pose();
    let ray = Ray { origin: group.middle_of(cell), direction: DVec3::Y, reach: f64::MAX };
    let roof = |bounds| pick::cast(group.blocks.grid(), bounds, &pose, &ray, |_| None);
    group.blocks.bounds().and_then(roof).is_none()
}
