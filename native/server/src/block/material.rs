//! What the simulation needs to know about block states.

use glam::{IVec3, Vec3};
use zarith_core::block::{BlockFacts, BlockFlags, Fluid, GridBox, Kind};

use super::density::Densities;
use super::fabric::Fabric;
use super::moments::Moments;
use super::role::Role;

/// No box is thinner than this, so that every block has a volume.
const THINNEST: f32 = 1.0 / 64.0;
/// How far a shape may stick out of its cell, as a fence does.
pub(crate) const OVERHANG: f32 = 0.5;
/// How well water and lava resist explosions, also in a waterlogged block or in kelp.
const FLUID_RESISTANCE: f32 = 100.0;
/// The joules that break a block of wood, for each unit of its hardness...
const JOULES_PER_HARDNESS: f64 = 50_000.0;
/// ...and that wood's density. A block that is four times as dense takes twice as many.
const WOOD: f64 = 500.0;
/// No block counts as softer than this, or as filling less of its cell.
const LEAST_HARDNESS: f32 = 0.1;
const LEAST_VOLUME: f64 = 0.25;
/// That of sandstone. Sand, dirt, gravel, snow and leaves have less.
const FIRM_HARDNESS: f32 = 0.8;
/// Stands in for a loose block in a group that holds nothing firmer.
const LOOSE_BOX: GridBox =
    GridBox { min: Vec3::new(0.25, 0.0, 0.25), max: Vec3::new(0.75, 0.5, 0.75) };

/// Which groups a block of the world holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Firmness {
    Firm,
    /// Those that do not float.
    Frozen,
    /// None.
    Flimsy,
}

/// One block state.
#[derive(Debug, PartialEq)]
pub(crate) struct Material {
    pub(crate) kind: Kind,
    /// Its collision shape. Never empty.
    pub(crate) boxes: Vec<GridBox>,
    /// Whether the shape is exactly the cell.
    pub(crate) is_cube: bool,
    /// Of the part of the shape inside the cell, at density 1.
    pub(crate) volume: Moments,
    pub(crate) density: f64,
    pub(crate) fluid: Fluid,
    /// 0 unless it flows.
    pub(crate) fluid_level: u8,
    pub(crate) role: Role,
    pub(crate) fabric: Fabric,
    pub(crate) firmness: Firmness,
    pub(crate) blast_resistance: f32,
    /// The joules of an impact that break it. Infinite for bedrock and the like.
    pub(crate) toughness: f64,
    /// Whether it cushions a group that runs into it in the world.
    pub(crate) is_soft: bool,
}

impl Material {
    pub(super) fn new(facts: &BlockFacts, densities: &Densities) -> Self {
        let confine = |part: &GridBox, overhang: f32| {
            let (low, high) = (Vec3::splat(-overhang), Vec3::splat(1.0 + overhang));
            let min = part.min.max(low).min(high - THINNEST);
            GridBox { min, max: part.max.min(high).max(min + THINNEST) }
        };
        let shape = if facts.collision.is_empty() { &[LOOSE_BOX][..] } else { &facts.collision.0 };
        let boxes: Vec<_> = shape.iter().map(|part| confine(part, OVERHANG)).collect();
        let volume: Moments = boxes.iter().map(|part| Moments::of_box(confine(part, 0.0))).sum();
        let density = densities.of(&facts.name);
        let hardness = if facts.hardness < 0.0 { f32::INFINITY } else { facts.hardness };
        Self {
            toughness: JOULES_PER_HARDNESS
                * f64::from(hardness.max(LEAST_HARDNESS))
                * (density / WOOD).sqrt()
                * volume.mass.clamp(LEAST_VOLUME, 1.0),
            is_soft: hardness < FIRM_HARDNESS,
            kind: facts.kind(),
            is_cube: boxes == [GridBox::UNIT],
            boxes,
            // Boxes may overlap.
            volume: volume * volume.mass.recip().min(1.0),
            density,
            fluid: facts.fluid,
            fluid_level: facts.fluid_level.min(BlockFacts::FALLING),
            role: Role::of(facts),
            fabric: Fabric::new(facts, density),
            firmness: match facts.flags {
                _ if facts.kind() != Kind::Solid => Firmness::Firm,
                flags if flags.contains(BlockFlags::FLIMSY) => Firmness::Flimsy,
                flags if flags.contains(BlockFlags::FROZEN) => Firmness::Frozen,
                _ => Firmness::Firm,
            },
            blast_resistance: facts.blast_resistance.max(if facts.fluid == Fluid::NONE {
                0.0
            } else {
                FLUID_RESISTANCE
            }),
        }
    }

    /// Whether bodies meet it as a whole cell of terrain.
    pub(crate) fn is_solid_cube(&self) -> bool {
        self.is_cube && !self.obstacle().is_empty()
    }

    /// What bodies hit of it as terrain.
    pub(crate) fn obstacle(&self) -> &[GridBox] {
        if self.kind == Kind::Solid && self.firmness != Firmness::Flimsy {
            &self.boxes
        } else {
            &[]
        }
    }

    /// Whether it is air, or as good as air.
    pub(crate) fn is_void(&self) -> bool {
        self.kind == Kind::Loose && self.fluid == Fluid::NONE
    }

    pub(crate) fn boxes_at(&self, position: IVec3) -> impl Iterator<Item = GridBox> {
        let corner = position.as_vec3();
        self.boxes
            .iter()
            .map(move |part| GridBox { min: part.min + corner, max: part.max + corner })
    }
}
