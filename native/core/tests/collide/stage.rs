//! One group that a test moves by hand.

use std::collections::HashMap;

use zarith_core::block::{BlockFacts, Kind};
use zarith_core::collide::{Body, Carried, Deck, Need, Surroundings, Terrain, Walked, WorldBox};
use zarith_core::glam::{DQuat, DVec3, IVec3};
use zarith_core::grid::{Block, Grid};
use zarith_core::wire::GroupFlags;
use zarith_core::{GroupId, Pose, StateId};

use crate::walker::{Groups, STONE, Walker, facts, fill};

pub const GROUP: GroupId = GroupId(7);

pub struct Stage {
    pub grid: Grid,
    pub flags: GroupFlags,
    pub pose: Pose,
    previous: Pose,
    facts: HashMap<StateId, BlockFacts>,
}

pub fn grid(parts: &[Vec<(IVec3, StateId)>]) -> Grid {
    let block = |(position, state)| (position, Block { state, kind: facts(state).kind() });
    Grid::from_blocks(parts.concat().into_iter().map(block)).unwrap()
}

/// Stone whose top is at y = 0.
pub fn floor(radius: i32) -> Vec<(IVec3, StateId)> {
    fill([-radius, -1, -radius], [radius - 1, -1, radius - 1], STONE)
}

/// Raises the grid's +x by `pitch`, then turns it by `yaw`, in degrees.
pub fn turned(yaw: f64, pitch: f64) -> Pose {
    let rotation =
        DQuat::from_rotation_y(yaw.to_radians()) * DQuat::from_rotation_z(pitch.to_radians());
    Pose { origin: DVec3::ZERO, rotation }
}

pub fn solid(min: [f64; 3], max: [f64; 3]) -> WorldBox {
    WorldBox { min: min.into(), max: max.into() }
}

impl Stage {
    pub fn new(parts: &[Vec<(IVec3, StateId)>], pose: Pose) -> Self {
        let (grid, flags) = (grid(parts), GroupFlags::SOLID);
        Self { grid, flags, pose, previous: pose, facts: HashMap::new() }
    }

    /// A walker who has been dropped onto this point of the grid.
    pub fn walker(&mut self, x: f64, y: f64, z: f64) -> Walker {
        let mut walker = Walker::at(self.pose.to_world(DVec3::new(x, y, z)) + DVec3::Y * 0.7);
        self.run(&mut walker, 10);
        walker.longest_fall = 0.0;
        walker
    }

    /// Holds the keys that lead along the grid's x and z.
    pub fn steer(&self, walker: &mut Walker, x: f64, z: f64) {
        let way = self.pose.rotation * DVec3::new(x, 0.0, z);
        walker.input = zarith_core::glam::dvec2(way.x, way.z).normalize_or_zero();
    }

    pub fn local(&self, walker: &Walker) -> DVec3 {
        self.pose.to_local(walker.body.feet)
    }

    pub fn run(&mut self, walker: &mut Walker, ticks: usize) {
        (0..ticks).for_each(|_| self.advance(walker, self.pose));
    }

    pub fn advance(&mut self, walker: &mut Walker, pose: Pose) {
        self.previous = std::mem::replace(&mut self.pose, pose);
        walker.be_carried(self);
        walker.tick(self);
    }

    pub fn slide(&mut self, walker: &mut Walker, by: DVec3) {
        self.advance(walker, Pose { origin: self.pose.origin + by, ..self.pose });
    }

    pub fn deck(&self) -> Option<Deck<'_>> {
        Deck::new(GROUP, &self.grid, self.grid.bounds(), self.flags, (self.previous, self.pose))
    }

    /// Whether the body is over `depth` inside a block. It clips each one's edges to the other,
    /// which shares nothing with the code under test.
    pub fn buries(&self, body: &Body, depth: f64) -> bool {
        let (own, stance) =
            (Body { feet: DVec3::ZERO, ..*body }.bounds().grown(-depth), self.stance(body));
        let middle = stance.to_world((own.min + own.max) / 2.0);
        let reach = own.min.distance(own.max) / 2.0 + 2.1;
        let near = self.grid.blocks().filter(|(_, position, block)| {
            block.kind == Kind::Solid
                && self.pose.to_world(position.as_dvec3()).distance(middle) < reach
        });
        let mut parts = near.flat_map(|(_, position, block)| {
            facts(block.state).collision.0.into_iter().map(move |part| WorldBox {
                min: position.as_dvec3() + part.min.as_dvec3(),
                max: position.as_dvec3() + part.max.as_dvec3(),
            })
        });
        let to_body = |point| stance.to_local(self.pose.to_world(point));
        let to_grid = |point| self.pose.to_local(stance.to_world(point));
        parts.any(|part| {
            let hull = corners(part).map(to_body);
            let (min, max) =
                (hull.into_iter().reduce(DVec3::min), hull.into_iter().reduce(DVec3::max));
            if !own.meets(WorldBox { min: min.unwrap(), max: max.unwrap() }) {
                return false;
            }
            edges(own).any(|edge| pierces(edge.map(to_grid), part))
                || edges(part).any(|edge| pierces(edge.map(to_body), own))
        })
    }

    /// The frame of a body's box: it tilts with the deck up to 18°, and is upright from 36° on.
    fn stance(&self, body: &Body) -> Pose {
        let sides = DVec3::AXES.into_iter().flat_map(|axis| [axis, -axis]);
        let height = |side: &DVec3| (self.pose.rotation * *side).y;
        let top = sides.max_by(|a, b| height(a).total_cmp(&height(b))).unwrap();
        let up = self.pose.rotation * top;
        let tilt = up.with_y(0.0).length().asin();
        let kept = tilt.min(36f64.to_radians() - tilt).max(0.0);
        let own_up = up.with_y(0.0).normalize_or_zero() * kept.sin() + DVec3::Y * kept.cos();
        let back = DQuat::from_scaled_axis(up.cross(own_up).normalize_or_zero() * (tilt - kept));
        let rotation = back * self.pose.rotation * DQuat::from_rotation_arc(DVec3::Y, top);
        Pose { origin: body.feet + (DVec3::Y - own_up) * (body.width * 1.5).min(0.9), rotation }
    }

    /// Where in the grid the middle of the bottom of a walker's box is.
    pub fn sole(&self, walker: &Walker) -> DVec3 {
        self.pose.to_local(self.stance(&walker.body).origin)
    }

    pub fn ask<T>(&mut self, query: impl Fn(&Surroundings) -> Result<T, Need>) -> T {
        let states: Vec<_> = self.grid.blocks().map(|(_, _, block)| block.state).collect();
        states.into_iter().for_each(|state| self.supply(state));
        self.around(None, query).unwrap()
    }

    fn around<T>(&self, terrain: Option<&Terrain>, query: impl Fn(&Surroundings) -> T) -> T {
        let decks = self.deck().into_iter().collect();
        query(&Surroundings { decks, facts: &|state| self.facts.get(&state), terrain })
    }
}

impl Groups for Stage {
    fn walk(
        &mut self,
        body: &Body,
        motion: DVec3,
        terrain: Option<&Terrain>,
    ) -> Result<Walked, Need> {
        self.around(terrain, |around| around.walk(body, motion))
    }

    fn carry(&mut self, body: &Body, terrain: Option<&Terrain>) -> Result<Option<Carried>, Need> {
        self.around(terrain, |around| around.carry(body))
    }

    fn supply(&mut self, state: StateId) {
        self.facts.insert(state, facts(state));
    }
}

fn corners(of: WorldBox) -> [DVec3; 8] {
    std::array::from_fn(|bits| {
        DVec3::from(std::array::from_fn(|axis| [of.min, of.max][bits >> axis & 1][axis]))
    })
}

fn edges(of: WorldBox) -> impl Iterator<Item = [DVec3; 2]> {
    let corners = corners(of);
    let from = |bits: usize| {
        [1, 2, 4].into_iter().filter(move |bit| bits & bit == 0).map(move |bit| [bits, bits | bit])
    };
    (0..8).flat_map(from).map(move |ends| ends.map(|end| corners[end]))
}

fn pierces([from, to]: [DVec3; 2], solid: WorldBox) -> bool {
    let (a, b) = ((solid.min - from) / (to - from), (solid.max - from) / (to - from));
    a.min(b).max_element().max(0.0) < a.max(b).min_element().min(1.0)
}
