//! The mass and the colliders of a group, kept current brick by brick.

use std::collections::BTreeSet;
use std::iter::Sum;

use glam::{DVec3, IVec3};
use rapier3d_f64::geometry::{Aabb, ColliderBuilder};
use rapier3d_f64::parry::bounding_volume::BoundingVolume;
use rapier3d_f64::prelude::MassProperties;
use rustc_hash::FxHashMap;
use zarith_core::block::{self, Kind};
use zarith_core::grid::{Brick, Grid, Mask, offset_of};

use super::colliders::{ColliderOwner, Colliders, envelope};
use super::{boxes, seams};
use crate::block::facts::Facts;
use crate::block::material::{Material, OVERHANG};
use crate::block::moments::Moments;
use crate::block::positions;
use crate::group::Group;
use crate::group::extras::Extras;

/// A group up to this size is one collider. A larger one has one for each brick, so that an edit
/// rebuilds little.
const MAX_BLOCKS_WHOLE: usize = 256;
const WIDEST_WHOLE: f32 = 24.0;
/// Bricks are summed in runs of this many, so that an edit adds up little.
const RUN: usize = 64;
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
    /// The kind that the colliders are made of.
    pub(super) kind: Option<Kind>,
    pub(super) colliders: Colliders,
    is_large: bool,
    bricks: Vec<Tally>,
    runs: Vec<Tally>,
}

/// Of some bricks.
#[derive(Clone, Copy, Debug, Default)]
struct Tally {
    moments: Moments,
    /// Of the blocks that collide.
    bounds: Option<block::GridBox>,
    count: usize,
}

impl Form {
    /// Catches up with new bricks, and with those in the slots `edited`.
    pub(super) fn update(
        &mut self,
        group: &Group,
        mut edited: BTreeSet<usize>,
        facts: &Facts,
        owner: &mut ColliderOwner,
    ) {
        let (grid, kind) = (group.blocks.grid(), firmest(group.blocks.grid()));
        let is_new = self.kind.replace(kind) != Some(kind);
        edited.extend(if is_new { 0 } else { self.bricks.len() }..grid.bricks().len());
        let all = self.tally(group, kind, &edited, facts);
        let is_narrow = |all: block::GridBox| (all.max - all.min).max_element() <= WIDEST_WHOLE;
        let is_large = all.count > MAX_BLOCKS_WHOLE || !grid.bounds().is_none_or(is_narrow);
        let (bounds, was_large) = (all.bounds.map(widened), self.is_large);
        if is_new || !is_large {
            self.colliders.unmount(u64::MAX, owner);
        }
        if !is_large {
            let all = grid.bricks().iter().flat_map(|brick| self.boxes(brick, facts)).collect();
            owner.replace(&mut self.colliders.whole, boxes::collider(all));
        } else if !was_large || bounds != self.bounds {
            owner.replace(&mut self.colliders.whole, bounds.map(envelope));
        }
        for slot in edited {
            if let Some(brick) = self.colliders.mounted.get_mut(&slot) {
                owner.replace(&mut brick.collider, collider_of(&grid.bricks()[slot], kind, facts));
            }
        }
        (self.mass, self.bounds, self.is_large) = (all.moments.properties(), bounds, is_large);
        self.samples = self.sample(grid, kind, all.count, facts);
    }

    /// The mass that [`update`](Self::update) would give it.
    pub(super) fn mass_after(
        &self,
        group: &Group,
        edited: &BTreeSet<usize>,
        facts: &Facts,
    ) -> MassProperties {
        let (grid, kind) = (group.blocks.grid(), firmest(group.blocks.grid()));
        let known = if self.kind == Some(kind) { self.bricks.len() } else { 0 };
        let of_brick = |slot: usize| match slot < known && !edited.contains(&slot) {
            true => self.bricks[slot].moments,
            false => weigh_brick(&grid.bricks()[slot], kind, &group.extras, facts),
        };
        let of_run = |first: usize| {
            let slots = first..grid.bricks().len().min(first + RUN);
            match slots.end <= known && edited.range(slots.clone()).next().is_none() {
                true => self.runs[first / RUN].moments,
                false => slots.map(of_brick).sum(),
            }
        };
        (0..grid.bricks().len()).step_by(RUN).map(of_run).sum::<Moments>().properties()
    }

    /// Whether its colliders are those of single bricks.
    pub(super) fn is_large(&self) -> bool {
        self.is_large
    }

    /// Has a brick of a large form collide, as of `tick`.
    pub(super) fn mount(
        &mut self,
        slot: usize,
        tick: u64,
        group: &Group,
        facts: &Facts,
        owner: &mut ColliderOwner,
    ) {
        let brick = self.colliders.mounted.entry(slot).or_default();
        brick.wanted = tick;
        if let Some(kind) = self.kind.filter(|_| brick.collider.is_none()) {
            let collider = collider_of(&group.blocks.grid().bricks()[slot], kind, facts);
            owner.replace(&mut brick.collider, collider);
        }
    }

    /// Around what collides of a brick.
    pub(super) fn brick_bounds(&self, slot: usize) -> Option<Aabb> {
        self.bricks.get(slot)?.bounds.map(widened)
    }

    /// The slots and bounds of the bricks that collide in a box of the grid.
    pub(super) fn bricks_in(&self, grid: &Grid, area: Aabb) -> impl Iterator<Item = (usize, Aabb)> {
        let within = self.bounds.and_then(|all| all.intersection(&area));
        let range = within.map(|it| it.loosened(OVERHANG.into())).into_iter();
        let brick = |corner: DVec3| corner.floor().as_ivec3() >> 3;
        let slots = range.flat_map(move |it| positions(brick(it.mins), brick(it.maxs)));
        let slots = slots.filter_map(|position| grid.slot(position));
        slots.filter_map(move |it| {
            Some((it, self.brick_bounds(it).filter(|it| it.intersects(&area))?))
        })
    }

    /// What collides of a brick.
    pub(super) fn boxes<'a>(
        &self,
        brick: &'a Brick,
        facts: &'a Facts,
    ) -> impl Iterator<Item = block::GridBox> + use<'a> {
        boxes_of(brick, self.kind.map_or(Mask::EMPTY, |kind| of_kind(brick, kind)), facts)
    }

    /// How far the farthest part is from the centre of mass.
    pub(super) fn radius(&self) -> f64 {
        let centre = self.mass.local_com;
        self.bounds.map_or(0.0, |all| (all.maxs - centre).max(centre - all.mins).length())
    }

    /// Counts the bricks in the slots `edited` again, and gives the sum of all.
    fn tally(
        &mut self,
        group: &Group,
        kind: Kind,
        edited: &BTreeSet<usize>,
        facts: &Facts,
    ) -> Tally {
        let bricks = group.blocks.grid().bricks();
        self.bricks.resize(bricks.len(), Tally::default());
        self.runs.resize(bricks.len().div_ceil(RUN), Tally::default());
        for &slot in edited {
            let (brick, cells) = (&bricks[slot], of_kind(&bricks[slot], kind));
            self.bricks[slot] = Tally {
                moments: weigh_brick(brick, kind, &group.extras, facts),
                bounds: boxes_of(brick, cells, facts).reduce(block::GridBox::union),
                count: cells.count(),
            };
        }
        for run in BTreeSet::from_iter(edited.iter().map(|slot| slot / RUN)) {
            self.runs[run] = self.bricks[run * RUN..].iter().take(RUN).copied().sum();
        }
        self.runs.iter().copied().sum()
    }

    fn sample(&self, grid: &Grid, kind: Kind, count: usize, facts: &Facts) -> Vec<DVec3> {
        let point = |mut index: usize| {
            let mut holds =
                |tally: &Tally| index.checked_sub(tally.count).map(|rest| index = rest).is_none();
            let first = self.runs.iter().position(&mut holds)? * RUN;
            let brick = &grid.bricks()[first + self.bricks[first..].iter().position(holds)?];
            let place = of_kind(brick, kind).places().nth(index)?;
            let centre = facts.material(brick.state(place)).volume.centre();
            Some((brick.corner() + offset_of(place)).as_dvec3() + centre)
        };
        (0..count).step_by(count.div_ceil(SAMPLES).max(1)).filter_map(point).collect()
    }
}

impl Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        parts.fold(Self::default(), |all, part| Self {
            moments: all.moments + part.moments,
            bounds: all.bounds.into_iter().chain(part.bounds).reduce(block::GridBox::union),
            count: all.count + part.count,
        })
    }
}

fn collider_of(brick: &Brick, kind: Kind, facts: &Facts) -> Option<ColliderBuilder> {
    boxes::collider(boxes_of(brick, of_kind(brick, kind), facts).collect()).map(seams::smoothed)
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

pub(super) fn widened(part: block::GridBox) -> Aabb {
    Aabb::new(part.min.as_dvec3(), part.max.as_dvec3())
}
