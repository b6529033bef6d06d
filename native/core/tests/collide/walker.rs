//! A stand-in for the game's movement of a player: input, gravity, friction, jumps and ladders, and
//! the flags that the game derives from what a move did.

#![allow(dead_code, reason = "two test binaries use it, each a part")]

use zarith_core::block::{BlockFacts, BlockFlags, Fluid, GridBox, Shape};
use zarith_core::client::Client;
use zarith_core::collide::{Body, Carried, Need, Terrain, Walked, WorldBox};
use zarith_core::glam::{DQuat, DVec2, DVec3, IVec3};
use zarith_core::{Pose, StateId};

pub const STONE: StateId = StateId(1);
pub const SLAB: StateId = StateId(2);
pub const CARPET: StateId = StateId(3);
pub const STAIRS: StateId = StateId(4);
pub const FENCE: StateId = StateId(5);
pub const LADDER: StateId = StateId(6);
pub const LEAVES: StateId = StateId(7);
pub const TORCH: StateId = StateId(8);
pub const DOOR: StateId = StateId(9);
pub const TRAPDOOR: StateId = StateId(10);
pub const TOP_SLAB: StateId = StateId(11);
pub const POWDER_SNOW: StateId = StateId(12);
pub const LAVA: StateId = StateId(13);
pub const FAR: DVec3 = DVec3::new(29_999_000.0, 0.0, -29_999_000.0);

/// Stairs rise towards +x, a ladder and an open trapdoor hang on the block at +x, and an open door
/// is on the side at -z.
pub fn facts(state: StateId) -> BlockFacts {
    let part = GridBox::in_sixteenths;
    let slab = part([0.0; 3], [16.0, 8.0, 16.0]);
    let (boxes, flags) = match state {
        SLAB => (vec![slab], BlockFlags::empty()),
        CARPET => (vec![part([0.0; 3], [16.0, 1.0, 16.0])], BlockFlags::empty()),
        STAIRS => (vec![slab, part([8.0, 8.0, 0.0], [16.0; 3])], BlockFlags::empty()),
        FENCE => (vec![part([6.0, 0.0, 6.0], [10.0, 24.0, 10.0])], BlockFlags::empty()),
        LADDER => (vec![part([13.0, 0.0, 0.0], [16.0; 3])], BlockFlags::CLIMBABLE),
        LEAVES => (vec![GridBox::UNIT], BlockFlags::SOFT),
        TORCH | POWDER_SNOW | LAVA => (vec![], BlockFlags::empty()),
        DOOR => (vec![part([0.0; 3], [16.0, 16.0, 3.0])], BlockFlags::empty()),
        TRAPDOOR => (vec![part([13.0, 0.0, 0.0], [16.0; 3])], BlockFlags::empty()),
        TOP_SLAB => (vec![part([0.0, 8.0, 0.0], [16.0; 3])], BlockFlags::empty()),
        _ => (vec![GridBox::UNIT], BlockFlags::empty()),
    };
    let name = match state {
        TRAPDOOR => "minecraft:oak_trapdoor",
        POWDER_SNOW => "minecraft:powder_snow",
        _ => "test:block",
    };
    let fluid = if state == LAVA { Fluid::LAVA } else { Fluid::NONE };
    BlockFacts { collision: Shape(boxes), flags, fluid, ..BlockFacts::cube(name) }
}

/// The blocks from `min` to `max`, both included.
pub fn fill(min: [i32; 3], max: [i32; 3], state: StateId) -> Vec<(IVec3, StateId)> {
    let row = |y, z| (min[0]..=max[0]).map(move |x| (IVec3::new(x, y, z), state));
    (min[1]..=max[1]).flat_map(|y| (min[2]..=max[2]).flat_map(move |z| row(y, z))).collect()
}

/// Whoever answers for the groups.
pub trait Groups {
    fn walk(
        &mut self,
        body: &Body,
        motion: DVec3,
        terrain: Option<&Terrain>,
    ) -> Result<Walked, Need>;
    fn carry(&mut self, body: &Body, terrain: Option<&Terrain>) -> Result<Option<Carried>, Need>;
    fn supply(&mut self, state: StateId);
}

/// The walker is its local player.
impl Groups for Client {
    fn walk(
        &mut self,
        body: &Body,
        motion: DVec3,
        terrain: Option<&Terrain>,
    ) -> Result<Walked, Need> {
        self.walk_player(body, motion, terrain)
    }

    fn carry(&mut self, body: &Body, terrain: Option<&Terrain>) -> Result<Option<Carried>, Need> {
        Client::carry(self, body, terrain)
    }

    fn supply(&mut self, state: StateId) {
        self.supply_facts(state, facts(state));
    }
}

#[derive(Clone, Debug)]
pub struct Walker {
    pub body: Body,
    /// The direction of the keys held, along x and z.
    pub input: DVec2,
    pub jumps: bool,
    pub terrain: Vec<WorldBox>,
    pub yaw: f64,
    pub is_blocked: bool,
    pub climbs: bool,
    /// The longest fall that it has landed from, which is what the game would hurt it for.
    pub longest_fall: f64,
    fall: f64,
}

impl Walker {
    pub fn at(feet: DVec3) -> Self {
        Self {
            body: Body {
                feet,
                width: 0.6,
                height: 1.8,
                velocity: DVec3::ZERO,
                step_height: 0.6,
                on_ground: false,
                holds_edges: false,
                gait: Default::default(),
                ride: None,
            },
            input: DVec2::ZERO,
            jumps: false,
            terrain: Vec::new(),
            yaw: 0.0,
            is_blocked: false,
            climbs: false,
            longest_fall: 0.0,
            fall: 0.0,
        }
    }

    pub fn be_carried<G: Groups>(&mut self, groups: &mut G) {
        if let Some(carried) = self.ask(groups, |groups, terrain| groups.carry(&self.body, terrain))
        {
            self.body.feet += carried.shift;
            self.body.velocity = carried.velocity;
            self.yaw += carried.yaw;
        }
    }

    pub fn tick(&mut self, groups: &mut impl Groups) {
        let Body { on_ground, holds_edges, mut velocity, .. } = self.body;
        if self.jumps && on_ground {
            velocity.y = 0.42;
        }
        let push = self.input
            * if on_ground { 0.098 } else { 0.0196 }
            * if holds_edges { 0.3 } else { 1.0 };
        velocity += DVec3::new(push.x, 0.0, push.y);
        if self.climbs {
            self.fall = 0.0;
            velocity = velocity.clamp(DVec3::splat(-0.15), DVec3::new(0.15, 1.0, 0.15));
        }
        self.body.velocity = velocity;
        self.go(groups, velocity);
        let velocity = &mut self.body.velocity;
        if self.climbs && (self.is_blocked || self.jumps) {
            velocity.y = 0.2;
        }
        let friction = if on_ground { 0.546 } else { 0.91 };
        *velocity = (*velocity * friction).with_y((velocity.y - 0.08) * 0.98);
    }

    fn go(&mut self, groups: &mut impl Groups, asked: DVec3) {
        let walked = self.ask(groups, |groups, terrain| groups.walk(&self.body, asked, terrain));
        self.body.feet += walked.shift;
        let moved = walked.stride.map_or_else(|| self.collide_with_terrain(asked), |it| it.motion);
        let mut is_cut = (moved - asked).abs().cmpge(DVec3::splat(1e-5));
        is_cut.y = moved.y != asked.y;
        let body = &mut self.body;
        if moved.length_squared() > 1e-7 || asked.length_squared() - moved.length_squared() < 1e-7 {
            body.feet += moved;
        }
        body.on_ground = is_cut.y && asked.y < 0.0;
        body.velocity = DVec3::select(is_cut, DVec3::ZERO, body.velocity);
        self.is_blocked = is_cut.x || is_cut.z;
        self.fall -= moved.y.min(0.0);
        if body.on_ground {
            self.longest_fall = self.longest_fall.max(std::mem::take(&mut self.fall));
        }
        if let Some(stride) = walked.stride {
            (body.velocity.x, body.velocity.z) = stride.velocity.into();
            self.is_blocked = stride.is_blocked;
        }
        body.velocity += walked.inherited;
        (body.ride, self.climbs) = (walked.ride, walked.climbs);
    }

    /// Axis by axis. Like the game, it passes through a box that it overlaps by over 1e-7.
    fn collide_with_terrain(&self, asked: DVec3) -> DVec3 {
        let (own, mut moved) = (self.body.bounds(), DVec3::ZERO);
        for axis in [1, 0, 2] {
            let mut way = asked[axis];
            for block in &self.terrain {
                let (ahead, behind) = (block.min - own.max - moved, block.max - own.min - moved);
                if (0..3)
                    .all(|other| other == axis || (ahead[other] < -1e-7 && behind[other] > 1e-7))
                {
                    if ahead[axis] >= -1e-7 {
                        way = way.min(ahead[axis].max(0.0));
                    } else if behind[axis] <= 1e-7 {
                        way = way.max(behind[axis].min(0.0));
                    }
                }
            }
            moved[axis] = way;
        }
        moved
    }

    fn ask<G: Groups, T>(
        &self,
        groups: &mut G,
        query: impl Fn(&mut G, Option<&Terrain>) -> Result<T, Need>,
    ) -> T {
        let mut terrain = None;
        for _ in 0..12 {
            match query(groups, terrain.as_ref()) {
                Ok(answer) => return answer,
                Err(Need::States(states)) => {
                    states.into_iter().for_each(|state| groups.supply(state))
                }
                Err(Need::Terrain(region)) => {
                    let boxes = self.terrain.iter().copied().filter(|part| part.meets(region));
                    terrain = Some(Terrain { region, boxes: boxes.collect() });
                }
            }
        }
        panic!("the needs do not end");
    }
}

/// How far the deck of a [`voyage`] turns in a tick, in radians: nearly five times round in all.
pub const TURN: f64 = 0.05;

/// A deck that sails, bobs and turns, and rolls and pitches by up to `sway` radians. It is level on
/// every 100th tick.
pub fn voyage(start: DVec3, sway: f64, tick: u32) -> Pose {
    let time = f64::from(tick);
    let wave = |period: f64| (time / period * std::f64::consts::TAU).sin();
    // Heeled to one side, so that errors cannot cancel out.
    let heel = DQuat::from_rotation_x(sway * wave(100.0).powi(2));
    let rotation =
        DQuat::from_rotation_y(time * TURN) * heel * DQuat::from_rotation_z(sway * wave(50.0));
    Pose { origin: start + DVec3::new(0.4 * time, wave(25.0), 0.1 * time), rotation }
}
