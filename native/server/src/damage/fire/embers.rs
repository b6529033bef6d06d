//! Fire that passes between groups and the world. The host decides on each passage.

use glam::{DVec3, IVec3};
use rand::Rng;
use zarith_core::{Direction, GroupId, PlayerId, StateId};

use super::odds::{Heat, LEAP, OLDEST};
use super::spots::{Origin, Spark};
use super::{Fire, FireStep, fuel_grid, middle};
use crate::group::Group;
use crate::level::Level;

/// One turn of a fire reaches only the nearest so many groups, or a burning heap would cost its square.
const MOST_NEAR: usize = 32;

/// Who answers for a fire where it passes on. Nobody does for one of the world.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[doc(hidden)]
pub struct FireBlame {
    /// As in a [`Burn`](super::Burn).
    pub lighter: Option<PlayerId>,
    /// Who last steered or pushed the burning group, or else its owner.
    pub keeper: Option<u128>,
}

/// Fire that starts at a point if that is empty, and beside something that burns readily enough.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[doc(hidden)]
pub struct Ember {
    /// In the world.
    pub point: DVec3,
    /// The least ignite odds that it needs of a neighbour.
    pub least_odds: u8,
    /// That of the fire which it starts.
    pub age: u8,
    /// Who answers for it.
    pub blame: FireBlame,
}

/// The intent to light a group from outside. Carry it out with `Server::commit_catch`, or drop it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[doc(hidden)]
pub struct Catch {
    /// The group that would burn.
    pub group: GroupId,
    /// The fire's position in the grid.
    pub spot: IVec3,
    /// The same in the world.
    pub there: IVec3,
    /// The block that feeds it best.
    pub fuel: StateId,
    /// Where that is in the world.
    pub fuel_there: IVec3,
    /// The fire's age.
    pub age: u8,
    /// Who answers for it.
    pub blame: FireBlame,
}

/// A fire block of the world that has just had its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct WorldFire {
    /// Its cell.
    pub position: IVec3,
    /// From 0 to 15.
    pub age: u8,
    /// Whether the world gives it something to burn, without which it does not leap.
    pub is_fed: bool,
    /// As [`Climate::HUMID`](super::Climate::HUMID).
    pub is_humid: bool,
}

impl Fire {
    pub(crate) fn catch_from_world(
        &mut self,
        level: &Level,
        fires: &[WorldFire],
        difficulty: u8,
    ) -> Vec<Catch> {
        let mut catches = Vec::new();
        for &WorldFire { position, age, is_fed, is_humid } in fires {
            let (centre, heat) = (middle(position), Heat::new(age, is_humid, difficulty));
            let near = near(level, centre);
            if !near.is_empty() {
                let place = |step: IVec3| centre + step.as_dvec3();
                let embers = heat.embers(is_fed, place, FireBlame::default(), &mut self.drift);
                catches.extend(embers.iter().flat_map(|it| catches_of(level, &near, it, None)));
            }
        }
        catches
    }

    /// The next step lights it, if the weather allows.
    pub(crate) fn commit_catch(&mut self, level: &Level, catch: &Catch) {
        if level.groups.get(catch.group).is_some() && zarith_core::grid::Grid::reaches(catch.spot) {
            let origin = Origin::Outside(catch.blame.lighter);
            let spark = Spark { spot: catch.spot, age: catch.age.min(OLDEST), origin };
            self.fires.entry(catch.group).or_default().sparks.push(spark);
        }
    }

    /// Says that a player steers or has pushed a group.
    pub(crate) fn handle(&mut self, id: GroupId, actor: u128) {
        self.fires.entry(id).and_modify(|fire| fire.handler = Some(actor));
    }
}

impl Heat {
    /// What one turn throws. `place` gives the world's point for a step from the fire.
    pub(super) fn embers(
        self,
        is_fed: bool,
        place: impl Fn(IVec3) -> DVec3,
        blame: FireBlame,
        random: &mut impl Rng,
    ) -> Vec<Ember> {
        // Fire that touches another's fuel is that one's fire too.
        let mut embers =
            vec![Ember { point: place(IVec3::ZERO), least_odds: 1, age: self.age, blame }];
        for step in Self::steps().filter(|_| is_fed) {
            let roll = Self::roll(step, random);
            if self.leaps(u8::MAX, roll) {
                let least_odds = (1..u8::MAX).find(|&it| self.leaps(it, roll)).unwrap_or(u8::MAX);
                let age = self.older(5, random);
                embers.push(Ember { point: place(step), least_odds, age, blame });
            }
        }
        embers
    }
}

/// Offers one group's embers to the others and to the world, but not inside any group's block.
pub(super) fn scatter(level: &Level, from: GroupId, throws: &[Vec<Ember>], step: &mut FireStep) {
    for embers in throws {
        let near = embers.first().map(|ember| near(level, ember.point)).unwrap_or_default();
        for ember in embers {
            let is_free = |(_, group): &(GroupId, &Group)| {
                group.blocks.grid().cell_at(group.position_at(ember.point)).is_none()
            };
            if near.iter().all(is_free) {
                step.catches.extend(catches_of(level, &near, ember, Some(from)));
                step.embers.push(*ember);
            }
        }
    }
}

/// The intent to light a spot that has fuel with at least those ignite odds beside it.
pub(super) fn catch(
    level: &Level,
    (id, group): (GroupId, &Group),
    spot: IVec3,
    &Ember { least_odds, age, blame, .. }: &Ember,
) -> Option<Catch> {
    let fuel_grid = fuel_grid(group, &level.groups.facts);
    let beside = Direction::ALL.into_iter().map(|side| spot + side.offset());
    let best = beside.max_by_key(|&position| fuel_grid.own_ignite_odds(position))?;
    let fuel = group.blocks.grid().block_at(best)?.state;
    (fuel_grid.is_empty(spot) && fuel_grid.own_ignite_odds(best) >= least_odds).then(|| Catch {
        group: id,
        spot,
        there: group.world_cell(spot),
        fuel,
        fuel_there: group.world_cell(best),
        age,
        blame,
    })
}

fn catches_of(
    level: &Level,
    near: &[(GroupId, &Group)],
    ember: &Ember,
    from: Option<GroupId>,
) -> Vec<Catch> {
    let others = near.iter().filter(|(id, _)| Some(*id) != from);
    others.filter_map(|&it| catch(level, it, it.1.position_at(ember.point), ember)).collect()
}

/// The groups that a fire at a point could light.
fn near(level: &Level, point: DVec3) -> Vec<(GroupId, &Group)> {
    let mut near = Vec::from_iter(level.groups.iter().filter_map(|(id, group)| {
        let distance = group.distance(point, group.blocks.bounds()?);
        (distance <= f64::from(LEAP + 2)).then_some((distance, (id, group)))
    }));
    if near.len() > MOST_NEAR {
        near.select_nth_unstable_by(MOST_NEAR, |a, b| a.0.total_cmp(&b.0));
    }
    near.into_iter().take(MOST_NEAR).map(|it| it.1).collect()
}
