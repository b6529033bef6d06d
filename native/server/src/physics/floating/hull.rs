//! What a group displaces: its blocks, and the air that water cannot reach.

use std::ops::{Add, Mul};

use glam::{DVec3, IVec3};
use rapier3d_f64::prelude::MassProperties;
use rustc_hash::FxHashMap;
use zarith_core::Pose;
use zarith_core::block::Kind;

use super::fluid::WATER;
use crate::block::facts::Facts;
use crate::group::Group;
use crate::physics::form;

/// Probes are merged until there are no more than this.
const MAX_PROBES: usize = 768;
/// This few probes are each cut in eight, so that a small group feels which way it leans.
const FEW_PROBES: usize = 16;
/// A probe is at least this tall, or a carpet would bob faster than the steps can follow.
const LOWEST_PROBE: f64 = 0.5;
/// A group is a boat if its air could carry this share of its weight.
const BOAT_AIR: f64 = 0.1;
/// A boat's buoyancy acts at least this far above its centre of mass.
pub(super) const KEEL: f64 = 1.0;

/// A group as a few hundred lumps, in its grid's frame.
#[derive(Debug)]
pub(super) struct Hull {
    pub(super) probes: Vec<Probe>,

    /// How far up the grid the buoyancy is moved. Builders give ships masts but no ballast, so
    /// without this most would capsize.
    pub(super) keel: f64,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Probe {
    pub(super) centre: DVec3,
    pub(super) volume: f64,
    min: DVec3,
    max: DVec3,
    /// Whether it stands for the air of rooms, wet or dry, or for blocks.
    pub(super) is_air: bool,
}

/// A volume or a mass, and that times its centre.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Bulk {
    pub(super) amount: f64,
    pub(super) moment: DVec3,
}

/// Makes a hull, over several ticks if need be.
#[derive(Debug)]
pub(super) struct Measuring {
    firmest: Kind,
    /// The next brick, and after the last of those the next layer of rooms.
    slot: usize,
    layer: i32,
    /// The probes are kept by the cube of `1 << shift` blocks that they lie in.
    shift: u32,
    probes: FxHashMap<(IVec3, bool), Probe>,
}

impl Hull {
    fn new(mut probes: Vec<Probe>, mass: &MassProperties) -> Self {
        if probes.len() <= FEW_PROBES {
            probes = probes.into_iter().flat_map(Probe::eighths).collect();
        }
        probes.sort_by(|a, b| a.centre.y.total_cmp(&b.centre.y));
        let draught = mass.mass() / WATER.density;
        let air: f64 = probes.iter().filter(|probe| probe.is_air).map(|probe| probe.volume).sum();
        let lacking = mass.local_com.y + KEEL - height_of_buoyancy(&probes, draught);
        let keel = if air >= BOAT_AIR * draught { lacking.max(0.0) } else { 0.0 };
        Self { probes, keel }
    }

    pub(super) fn volume(&self) -> f64 {
        self.probes.iter().map(|probe| probe.volume).sum()
    }
}

/// The mean height of the lowest `volume` cubic metres of `probes`, which ascend.
fn height_of_buoyancy(probes: &[Probe], volume: f64) -> f64 {
    let (mut taken, mut moment) = (0.0, 0.0);
    for probe in probes {
        let share = probe.volume.min(volume - taken);
        taken += share;
        moment += share * probe.centre.y;
    }
    moment / taken
}

impl Probe {
    /// How tall it is while `up` is up in its grid.
    pub(super) fn height(&self, up: DVec3) -> f64 {
        (up * self.size()).length().max(LOWEST_PROBE)
    }

    /// The bottom and the length of the upright line through it in the world.
    pub(super) fn upright(&self, pose: &Pose) -> (DVec3, f64) {
        let height = self.height(pose.rotation.inverse() * DVec3::Y);
        (pose.to_world(self.centre) - DVec3::Y * height / 2.0, height)
    }

    pub(super) fn size(&self) -> DVec3 {
        self.max - self.min
    }

    fn eighths(self) -> [Self; 8] {
        let quarter = self.size() / 4.0;
        std::array::from_fn(|index| {
            let signs = IVec3::from([1, 2, 4].map(|bit| if index & bit == 0 { -1 } else { 1 }));
            let centre = self.centre + quarter * signs.as_dvec3();
            let (min, max) = (centre - quarter, centre + quarter);
            Self { centre, volume: self.volume / 8.0, min, max, is_air: self.is_air }
        })
    }
}

impl Bulk {
    pub(super) fn centre(&self) -> DVec3 {
        if self.amount > 0.0 { self.moment / self.amount } else { DVec3::ZERO }
    }
}

impl Add for Bulk {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self { amount: self.amount + other.amount, moment: self.moment + other.moment }
    }
}

impl Mul<f64> for Bulk {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        Self { amount: self.amount * factor, moment: self.moment * factor }
    }
}

impl Measuring {
    pub(super) fn new(group: &Group) -> Self {
        let firmest = form::firmest(group.blocks.grid());
        Self { firmest, slot: 0, layer: i32::MIN, shift: 0, probes: FxHashMap::default() }
    }

    /// Goes on for about `budget` blocks and pieces of air, and gives the hull if that was enough.
    pub(super) fn advance(
        &mut self,
        group: &Group,
        mass: &MassProperties,
        facts: &Facts,
        mut budget: usize,
    ) -> Option<Hull> {
        let grid = group.blocks.grid();
        while let Some(brick) = grid.bricks().get(self.slot) {
            budget = budget.checked_sub(1)?;
            for (position, material) in form::weighing(brick, self.firmest, facts) {
                let around = material.boxes_at(position).reduce(|all, part| all.union(part));
                let Some(around) = around.map(form::widened) else { continue };
                let centre = position.as_dvec3() + material.volume.centre();
                let (min, max, volume) = (around.mins, around.maxs, material.volume.mass);
                self.add(Probe { centre, volume, min, max, is_air: false });
                budget = budget.saturating_sub(1);
            }
            self.slot += 1;
        }
        let rooms = group.hold.interior.rooms(grid);
        for y in self.layer.max(rooms.heights().start)..rooms.heights().end {
            budget = budget.checked_sub(1)?;
            for run in rooms.runs_at(y) {
                let mut x = run.x.start;
                while x < run.x.end {
                    let min = IVec3::new(x, y, run.z).as_dvec3();
                    x = run.x.end.min(((x >> self.shift) + 1) << self.shift);
                    let max = IVec3::new(x, y + 1, run.z + 1).as_dvec3();
                    let (centre, volume) = (min.midpoint(max), max.x - min.x);
                    self.add(Probe { centre, volume, min, max, is_air: true });
                    budget = budget.saturating_sub(1);
                }
            }
            self.layer = y + 1;
        }
        Some(Hull::new(self.probes.values().copied().collect(), mass))
    }

    fn add(&mut self, probe: Probe) {
        self.merge(probe);
        while self.probes.len() > MAX_PROBES {
            self.shift += 1;
            std::mem::take(&mut self.probes).into_values().for_each(|probe| self.merge(probe));
        }
    }

    fn merge(&mut self, probe: Probe) {
        let key = (probe.centre.floor().as_ivec3() >> self.shift, probe.is_air);
        let lump = self.probes.entry(key).or_insert(Probe { volume: 0.0, ..probe });
        lump.volume += probe.volume;
        lump.centre = lump.centre.lerp(probe.centre, probe.volume / lump.volume);
        (lump.min, lump.max) = (lump.min.min(probe.min), lump.max.max(probe.max));
    }
}
