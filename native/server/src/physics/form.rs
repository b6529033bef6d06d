//! The mass and the colliders of a group, kept current brick by brick.

use std::collections::BTreeSet;

use glam::{DVec3, IVec3};
use rapier3d_f64::geometry::{Aabb, ColliderBuilder, ColliderHandle};
use rapier3d_f64::parry::bounding_volume::BoundingVolume;
use rapier3d_f64::prelude::{
    CoefficientCombineRule, MassProperties, PhysicsWorld, RigidBodyHandle,
};
use rustc_hash::FxHashMap;
use zarith_core::block::{self, Kind};
use zarith_core::grid::{Brick, Grid, Mask, offset_of};

use super::{boxes, seams};
use crate::block::facts::Facts;
use crate::block::material::Material;
use crate::block::moments::Moments;
use crate::group::Group;
use crate::group::extras::Extras;

/// A group up to this size is one collider. A larger one has one for each brick, so that an edit
/// rebuilds little.
const MAX_BLOCKS_WHOLE: usize = 256;
const WIDEST_WHOLE: f32 = 24.0;
/// A large group counts against the budget as one more small one for each this many blocks.
const BLOCKS_PER_WORK: usize = 512;
/// How many points of a group are tested for being buried.
const SAMPLES: usize = 16;

/// What a grid is to the simulation, in the grid's frame.
#[derive(Debug, Default)]
pub(crate) struct Form {
    pub(crate) mass: MassProperties,
    /// Around all that collides. `None` for an empty group.
    pub(crate) bounds: Option<Aabb>,
    /// Points inside colliding blocks, spread over the group.
    pub(super) samples: Vec<DVec3>,
    /// What a step costs beyond that of a small group, in small groups.
    pub(super) extra_work: u64,
    /// The kind that the colliders are made of, and whether there is one for all bricks.
    layout: Option<(Kind, bool)>,
    bricks: Vec<BrickForm>,
    whole: Option<ColliderHandle>,
}

#[derive(Clone, Debug, Default)]
struct BrickForm {
    moments: Moments,
    bounds: Option<block::GridBox>,
    collider: Option<ColliderHandle>,
}

/// Where a form's colliders go.
pub(super) struct ColliderOwner<'a> {
    pub(super) world: &'a mut PhysicsWorld,
    pub(super) body: RigidBodyHandle,
    pub(super) friction: f64,
}

impl Form {
    /// Catches up with new bricks, and with those in the slots `edited`.
    pub(super) fn update(
        &mut self,
        group: &Group,
        mut edited: BTreeSet<usize>,
        facts: &Facts,
        mount: &mut ColliderOwner,
    ) {
        let grid = group.blocks.grid();
        let firmest = firmest(grid);
        let count: usize = grid.bricks().iter().map(|brick| of_kind(brick, firmest).count()).sum();
        let is_narrow = |all: block::GridBox| (all.max - all.min).max_element() <= WIDEST_WHOLE;
        let is_whole = count <= MAX_BLOCKS_WHOLE && grid.bounds().is_none_or(is_narrow);
        if self.layout.replace((firmest, is_whole)) != Some((firmest, is_whole)) {
            self.bricks.drain(..).for_each(|mut brick| mount.replace(&mut brick.collider, None));
            mount.replace(&mut self.whole, None);
        }
        edited.extend(self.bricks.len()..grid.bricks().len());
        self.bricks.resize(grid.bricks().len(), BrickForm::default());

        let of_brick = |brick| boxes_of(brick, of_kind(brick, firmest), facts);
        for slot in edited {
            let (brick, form) = (&grid.bricks()[slot], &mut self.bricks[slot]);
            form.moments = weigh_brick(brick, firmest, &group.extras, facts);
            form.bounds = of_brick(brick).reduce(block::GridBox::union);
            if !is_whole {
                let boxes = boxes::collider(of_brick(brick).collect());
                mount.replace(&mut form.collider, boxes.map(seams::smoothed));
            }
        }
        if is_whole {
            let all = grid.bricks().iter().flat_map(of_brick);
            mount.replace(&mut self.whole, boxes::collider(all.collect()));
        }

        self.mass = self.bricks.iter().map(|brick| brick.moments).sum::<Moments>().properties();
        let bounds = self.bricks.iter().filter_map(|brick| brick.bounds);
        self.bounds = bounds.map(widened).reduce(|all, part| all.merged(&part));
        self.extra_work = (count / BLOCKS_PER_WORK) as u64;
        self.samples = samples(grid, firmest, count, facts);
    }

    /// How far the farthest part is from the centre of mass.
    pub(super) fn radius(&self) -> f64 {
        let centre = self.mass.local_com;
        self.bounds.map_or(0.0, |all| (all.maxs - centre).max(centre - all.mins).length())
    }
}

impl ColliderOwner<'_> {
    fn replace(&mut self, slot: &mut Option<ColliderHandle>, with: Option<ColliderBuilder>) {
        if let Some(old) = slot.take() {
            self.world.remove_collider(old);
        }
        // The body is given its mass whole, as Rapier would weigh all blocks alike.
        let with = with.map(|collider| {
            let weightless = collider.density(0.0).friction(self.friction);
            weightless.friction_combine_rule(CoefficientCombineRule::Min)
        });
        *slot = with.map(|collider| self.world.insert_collider(collider, Some(self.body)));
    }
}

/// The mass properties of a grid that has no form.
pub(crate) fn weigh(grid: &Grid, extras: &Extras, facts: &Facts) -> MassProperties {
    let firmest = firmest(grid);
    let bricks = grid.bricks().iter().map(|brick| weigh_brick(brick, firmest, extras, facts));
    bricks.sum::<Moments>().properties()
}

/// The blocks of a brick that weigh, in a group whose firmest kind is `firmest`.
pub(super) fn weighing<'a>(
    brick: &'a Brick,
    firmest: Kind,
    facts: &'a Facts,
) -> impl Iterator<Item = (IVec3, &'a Material)> {
    let cells = if firmest == Kind::Loose { brick.live() } else { brick.live() & brick.weighs() };
    blocks_of(brick, cells, facts)
}

fn weigh_brick(brick: &Brick, firmest: Kind, extras: &Extras, facts: &Facts) -> Moments {
    let stand_ins: FxHashMap<_, _> = extras.stand_ins(brick.corner()).collect();
    let weight = |(at, material): (IVec3, &Material)| {
        material.volume.moved(at.as_dvec3()) * *stand_ins.get(&at).unwrap_or(&material.density)
    };
    weighing(brick, firmest, facts).map(weight).sum()
}

/// The firmest kind in a group. Only it collides, so a heap of leaves still lands.
pub(super) fn firmest(grid: &Grid) -> Kind {
    let holds = |kind: &Kind| grid.bricks().iter().any(|brick| !of_kind(brick, *kind).is_empty());
    Kind::ALL.into_iter().find(holds).unwrap_or(Kind::Solid)
}

fn of_kind(brick: &Brick, kind: Kind) -> Mask {
    match kind {
        Kind::Solid => brick.live() & brick.collides(),
        Kind::Soft => brick.live() & brick.weighs() & !brick.collides(),
        Kind::Loose => brick.live() & !brick.weighs(),
    }
}

fn blocks_of<'a>(
    brick: &'a Brick,
    cells: Mask,
    facts: &'a Facts,
) -> impl Iterator<Item = (IVec3, &'a Material)> {
    cells.places().map(|at| (brick.corner() + offset_of(at), facts.material(brick.state(at))))
}

fn boxes_of<'a>(
    brick: &'a Brick,
    cells: Mask,
    facts: &'a Facts,
) -> impl Iterator<Item = block::GridBox> {
    blocks_of(brick, cells, facts).flat_map(|(position, material)| material.boxes_at(position))
}

fn samples(grid: &Grid, kind: Kind, count: usize, facts: &Facts) -> Vec<DVec3> {
    let (stride, mut skip) = (count.div_ceil(SAMPLES).max(1), 0);
    let mut points = Vec::new();
    for brick in grid.bricks() {
        let cells = of_kind(brick, kind);
        while skip < cells.count() {
            let block = blocks_of(brick, cells, facts).nth(skip);
            points.extend(block.map(|(at, material)| at.as_dvec3() + material.volume.centre()));
            skip += stride;
        }
        skip -= cells.count();
    }
    points
}

pub(super) fn widened(part: block::GridBox) -> Aabb {
    Aabb::new(part.min.as_dvec3(), part.max.as_dvec3())
}
