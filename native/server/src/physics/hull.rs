//! What a group displaces: its blocks, and the air that water cannot reach.

use glam::{DVec3, IVec3};
use rapier3d_f64::prelude::MassProperties;
use rustc_hash::FxHashMap;
use zarith_core::grid::Grid;

use super::fluid::WATER;
use super::{air, form};
use crate::block::facts::Facts;

/// Probes are merged until there are no more than this.
const MAX_PROBES: usize = 768;
/// This few probes are each cut in eight, so that a small group feels which way it leans.
const FEW_PROBES: usize = 16;
/// A group is a boat if its air could carry this share of its weight.
const BOAT_AIR: f64 = 0.1;
/// A boat's buoyancy acts at least this far above its centre of mass.
const KEEL: f64 = 1.0;

/// A group as a few hundred lumps, in its grid's frame.
#[derive(Debug)]
pub(super) struct Hull {
    pub(super) probes: Vec<Probe>,
    /// For each space of air, where water would come in. `None` if it is sealed.
    pub(super) rims: Vec<Option<DVec3>>,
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
    /// The space of air it is part of. `None` for blocks.
    pub(super) space: Option<usize>,
}

/// Probes by the cube of `1 << shift` blocks that they lie in.
struct Lumps {
    shift: u32,
    probes: FxHashMap<(IVec3, Option<usize>), Probe>,
}

impl Hull {
    pub(super) fn new(grid: &Grid, mass: &MassProperties, all: &Facts) -> Self {
        let mut lumps = Lumps { shift: 0, probes: FxHashMap::default() };
        let firmest = form::firmest(grid);
        let blocks = grid.bricks().iter().flat_map(|brick| form::weighing(brick, firmest, all));
        for (position, material) in blocks {
            let around = material.boxes_at(position).reduce(|all, part| all.union(part));
            let Some(around) = around.map(form::widened) else { continue };
            let centre = position.as_dvec3() + material.volume.centre();
            let (min, max, volume) = (around.mins, around.maxs, material.volume.mass);
            lumps.add(Probe { centre, volume, min, max, space: None });
        }
        // Puddles on a battleship's deck would only cost probes.
        let mut spaces = air::spaces(grid);
        spaces.retain(|space| space.cells.len() * 1000 >= grid.len());
        spaces.sort_by_key(|space| std::cmp::Reverse(space.cells.len()));
        spaces.truncate(MAX_PROBES / 16);
        for (index, space) in spaces.iter().enumerate() {
            for min in space.cells.iter().map(|at| at.as_dvec3()) {
                let (centre, max) = (min + 0.5, min + 1.0);
                lumps.add(Probe { centre, volume: 1.0, min, max, space: Some(index) });
            }
        }

        let mut probes: Vec<_> = lumps.probes.into_values().collect();
        if probes.len() <= FEW_PROBES {
            probes = probes.into_iter().flat_map(Probe::eighths).collect();
        }
        probes.sort_by(|a, b| a.centre.y.total_cmp(&b.centre.y));
        let draught = mass.mass() / WATER.density;
        let air: usize = spaces.iter().map(|space| space.cells.len()).sum();
        let lacking = mass.local_com.y + KEEL - height_of_buoyancy(&probes, draught);
        let keel = if air as f64 >= BOAT_AIR * draught { lacking.max(0.0) } else { 0.0 };
        Self { probes, rims: spaces.iter().map(|space| space.rim).collect(), keel }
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
    pub(super) fn size(&self) -> DVec3 {
        self.max - self.min
    }

    fn eighths(self) -> [Self; 8] {
        let quarter = self.size() / 4.0;
        std::array::from_fn(|index| {
            let signs = IVec3::from([1, 2, 4].map(|bit| if index & bit == 0 { -1 } else { 1 }));
            let centre = self.centre + quarter * signs.as_dvec3();
            let (min, max) = (centre - quarter, centre + quarter);
            Self { centre, volume: self.volume / 8.0, min, max, space: self.space }
        })
    }
}

impl Lumps {
    fn add(&mut self, probe: Probe) {
        self.merge(probe);
        while self.probes.len() > MAX_PROBES {
            self.shift += 1;
            std::mem::take(&mut self.probes).into_values().for_each(|probe| self.merge(probe));
        }
    }

    fn merge(&mut self, probe: Probe) {
        let key = (probe.centre.floor().as_ivec3() >> self.shift, probe.space);
        let lump = self.probes.entry(key).or_insert(Probe { volume: 0.0, ..probe });
        lump.volume += probe.volume;
        lump.centre = lump.centre.lerp(probe.centre, probe.volume / lump.volume);
        (lump.min, lump.max) = (lump.min.min(probe.min), lump.max.max(probe.max));
    }
}
