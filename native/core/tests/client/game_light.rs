//! The game's light engine and smooth-light rule, cell by cell, for blocks that are in its world.

use std::collections::VecDeque;

use glam::{DVec3, IVec3};
use zarith_core::block::{BlockFacts, BlockFlags};
use zarith_core::mesh::Vertex;
use zarith_core::{Direction, StateId};

use crate::blocks::{self, MIST};
use crate::scene::{Blocks, cuboid};
use crate::world::World;

/// The world spans this far from zero on each axis. Beyond is open sky.
const REACH: i32 = 20;
const SIZE: IVec3 = IVec3::splat(2 * REACH);

pub struct GameWorld {
    /// Facts and covered sides, by state. The last is air.
    kinds: Vec<(BlockFacts, [u64; 6])>,
    states: Vec<usize>,
    light: [Vec<u8>; 2],
}

#[derive(Debug)]
pub struct Corner {
    pub light: [u16; 2],
    grey: f64,
    pub is_pinched: bool,
}

impl Corner {
    pub fn light_error(&self, vertex: &Vertex) -> u16 {
        self.light[0].abs_diff(vertex.light[0]).max(self.light[1].abs_diff(vertex.light[1]))
    }

    pub fn grey_error(&self, vertex: &Vertex) -> f64 {
        (self.grey - f64::from(vertex.colour[0])).abs()
    }
}

fn index(at: IVec3) -> Option<usize> {
    let at = at + REACH;
    (at.cmpge(IVec3::ZERO) & at.cmplt(SIZE))
        .all()
        .then(|| (at.x + SIZE.x * (at.z + SIZE.z * at.y)) as usize)
}

impl GameWorld {
    pub fn new(blocks: &Blocks) -> Self {
        let kind = |state| {
            let facts = blocks::facts(state);
            // Full cubes stop light by their dampening, not by their shape.
            let is_shaped = facts.light_dampening < 15;
            (
                facts,
                Direction::ALL.map(|side| if is_shaped { blocks::covered(state, side) } else { 0 }),
            )
        };
        let mut kinds: Vec<_> = (0..=MIST.0).map(StateId).map(kind).collect();
        let all = || cuboid(IVec3::splat(-REACH), SIZE);
        let states: Vec<_> =
            all().map(|at| blocks.get(&at).map_or(kinds.len(), |s| s.0 as usize)).collect();
        kinds.push(Default::default());
        let mut world = Self { kinds, light: [(); 2].map(|()| vec![0; states.len()]), states };

        let lamps = all().map(|at| (at, world.facts(at).light_emission)).filter(|lamp| lamp.1 > 0);
        let columns = cuboid(IVec3::splat(-REACH), SIZE.with_y(1)).flat_map(|foot| {
            let sees_sky = |at: &IVec3| {
                world.facts(*at).light_dampening == 0 && world.is_open(*at, Direction::Up)
            };
            (-REACH..REACH).rev().map(move |y| foot.with_y(y)).take_while(sees_sky)
        });
        let sources = [lamps.collect(), columns.map(|at| (at, 15)).collect()];
        world.light = sources.map(|sources| world.flood(sources));
        world
    }

    /// This world as the host of a group.
    pub fn host(self) -> World {
        World::new(move |at| {
            let [block, sky] = self.light(at);
            (block, sky, self.facts(at).flags.contains(BlockFlags::DARKENS))
        })
    }

    /// Smooth light at the `corner` of a full face on `side`, from the cell `before` it.
    pub fn corner(&self, before: IVec3, side: Direction, corner: DVec3) -> Corner {
        let toward = |axis| Direction::along(axis, corner[axis] > f64::from(before[axis]) + 0.5);
        let [s, t] = side.tangents().map(|axis| toward(axis).offset());
        let is_pinched = [s, t]
            .iter()
            .all(|step| self.facts(before + step + side.offset()).light_dampening == 15);
        let substitute = match side {
            Direction::Down | Direction::South => IVec3::NEG_X,
            Direction::Up => IVec3::X,
            Direction::North | Direction::West => IVec3::Y,
            Direction::East => IVec3::NEG_Y,
        };
        let cells = [IVec3::ZERO, s, t, if is_pinched { substitute } else { s + t }]
            .map(|step| before + step);
        let centre = self.light(before);
        let light = [0, 1].map(|channel| {
            let level = |at| match self.light(at)[channel] {
                0 if centre[0] > 2 || centre[1] > 2 => centre[channel],
                level => level,
            };
            cells.into_iter().map(|at| u16::from(level(at)) * 16).sum::<u16>() / 4
        });
        let dark =
            cells.iter().filter(|&&at| self.facts(at).flags.contains(BlockFlags::DARKENS)).count();
        let grey = 255.0 * [0.5, 1.0, 0.8, 0.8, 0.6, 0.6][side.index()] * (1.0 - 0.2 * dark as f64);
        Corner { light, grey, is_pinched }
    }

    fn light(&self, at: IVec3) -> [u8; 2] {
        index(at).map_or([0, 15], |index| [self.light[0][index], self.light[1][index]])
    }

    fn kind(&self, at: IVec3) -> &(BlockFacts, [u64; 6]) {
        &self.kinds[index(at).map_or(self.kinds.len() - 1, |index| self.states[index])]
    }

    fn facts(&self, at: IVec3) -> &BlockFacts {
        &self.kind(at).0
    }

    fn is_open(&self, at: IVec3, side: Direction) -> bool {
        self.kind(at).1[side.index()] | self.kind(at + side.offset()).1[side.opposite().index()]
            != u64::MAX
    }

    fn flood(&self, mut queue: VecDeque<(IVec3, u8)>) -> Vec<u8> {
        let mut light = vec![0; self.states.len()];
        while let Some((at, level)) = queue.pop_front() {
            let Some(index) = index(at).filter(|&index| light[index] < level) else { continue };
            light[index] = level;
            for side in Direction::ALL.into_iter().filter(|&side| self.is_open(at, side)) {
                let next = at + side.offset();
                queue.push_back((
                    next,
                    level.saturating_sub(self.facts(next).light_dampening.max(1)),
                ));
            }
        }
        light
    }
}
