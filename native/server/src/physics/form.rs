//! The mass and the colliders of a group, kept current brick by brick.

use std::collections::BTreeSet;

use glam::{DVec3, IVec3};
use rapier3d_f64::geometry::{Aabb, ColliderBuilder, ColliderHandle, SharedShape};
use rapier3d_f64::parry::bounding_volume::BoundingVolume;
use rapier3d_f64::prelude::{
    CoefficientCombineRule, MassProperties, PhysicsWorld, RigidBodyHandle,
};
use zarith_core::block::{self, Kind};
use zarith_core::grid::{Brick, Grid, Mask, offset_of};

use super::boxes;
use super::material::{Material, Materials};
use super::moments::Moments;

/// A group with more colliding blocks than this is made of voxels. `benches/physics` measures why.
const MOST_BLOCKS_AS_BOXES: usize = 128;
/// A large group counts against the budget as one more small one for each this many blocks.
const BLOCKS_PER_WORK: usize = 512;
/// How many points of a group are tested for being buried.
const SAMPLES: usize = 16;

/// What a grid is to the simulation, in the grid's frame.
#[derive(Debug)]
pub(super) struct Form {
    pub(super) mass: MassProperties,
    /// Around all that collides. `None` for an empty group.
    pub(super) bounds: Option<Aabb>,
    /// Points inside colliding blocks, spread over the group.
    pub(super) samples: Vec<DVec3>,
    /// The firmest kind in the group. Only it collides, so a heap of leaves still lands.
    pub(super) firmest: Kind,
    /// What a step costs, in small groups.
    pub(super) work: u64,
    is_voxels: bool,
    bricks: Vec<BrickForm>,
    /// All the boxes of a small group, or the voxels of a large one.
    main: Option<ColliderHandle>,
}

#[derive(Clone, Debug)]
struct BrickForm {
    moments: Moments,
    bounds: Option<block::Aabb>,
    /// The cells that are voxels.
    cubes: Mask,
    /// In a group of voxels, the blocks that are no cubes.
    rest: Option<ColliderHandle>,
}

/// Where a form's colliders go.
pub(super) struct Mount<'a> {
    pub(super) world: &'a mut PhysicsWorld,
    pub(super) body: RigidBodyHandle,
    pub(super) friction: f64,
}

impl Form {
    pub(super) fn empty() -> Self {
        Self {
            mass: MassProperties::default(),
            bounds: None,
            samples: Vec::new(),
            firmest: Kind::Solid,
            work: 1,
            is_voxels: false,
            bricks: Vec::new(),
            main: None,
        }
    }

    /// Catches up with new bricks, and with those in the slots `edited`.
    pub(super) fn update(
        &mut self,
        grid: &Grid,
        mut edited: BTreeSet<usize>,
        materials: &Materials,
        mount: &mut Mount,
    ) {
        let firmest = firmest(grid);
        let count: usize = grid.bricks().iter().map(|brick| of_kind(brick, firmest).count()).sum();
        let is_voxels = count > MOST_BLOCKS_AS_BOXES;
        if (firmest, is_voxels) != (self.firmest, self.is_voxels) {
            self.bricks.drain(..).for_each(|mut brick| mount.replace(&mut brick.rest, None));
            mount.replace(&mut self.main, None);
            (self.firmest, self.is_voxels) = (firmest, is_voxels);
        }
        edited.extend(self.bricks.len()..grid.bricks().len());
        self.bricks.resize(grid.bricks().len(), BrickForm::EMPTY);

        let mut voxels = Vec::new();
        for slot in edited {
            let (brick, form) = (&grid.bricks()[slot], &mut self.bricks[slot]);
            form.moments = weigh_brick(brick, firmest, materials);
            form.bounds =
                boxes_of(brick, of_kind(brick, firmest), materials).reduce(block::Aabb::union);
            if is_voxels {
                form.split_into_voxels(brick, firmest, materials, mount, &mut voxels);
            }
        }
        if is_voxels {
            self.set_voxels(voxels, mount);
        } else {
            let of_brick = |brick| boxes_of(brick, of_kind(brick, firmest), materials);
            let all = boxes::merge(grid.bricks().iter().flat_map(of_brick).collect());
            mount.replace(&mut self.main, boxes::collider(&all));
        }

        self.mass = self.bricks.iter().map(|brick| brick.moments).sum::<Moments>().properties();
        let bounds = self.bricks.iter().filter_map(|brick| brick.bounds);
        self.bounds = bounds.map(widened).reduce(|all, part| all.merged(&part));
        self.work = 1 + (count / BLOCKS_PER_WORK) as u64;
        self.samples = samples(grid, firmest, count, materials);
    }

    /// How far the farthest part is from the centre of mass.
    pub(super) fn radius(&self) -> f64 {
        let centre = self.mass.local_com;
        self.bounds.map_or(0.0, |all| (all.maxs - centre).max(centre - all.mins).length())
    }

    fn set_voxels(&mut self, changes: Vec<(IVec3, bool)>, mount: &mut Mount) {
        if self.bricks.iter().all(|brick| brick.cubes.is_empty()) {
            return mount.replace(&mut self.main, None);
        }
        let Some(handle) = self.main else {
            let cubes: Vec<_> = changes.iter().map(|(cell, _)| cell.as_i64vec3()).collect();
            let shape = SharedShape::voxels(DVec3::ONE, &cubes);
            return mount.replace(&mut self.main, Some(ColliderBuilder::new(shape)));
        };
        if let Some(voxels) = mount.world.colliders[handle].shape_mut().as_voxels_mut() {
            for (cell, is_filled) in changes {
                voxels.set_voxel(cell.as_i64vec3(), is_filled);
            }
        }
    }
}

impl BrickForm {
    const EMPTY: Self =
        Self { moments: Moments::ZERO, bounds: None, cubes: Mask::EMPTY, rest: None };

    /// Lists the voxels that came or went, and gives the other blocks a collider of their own.
    fn split_into_voxels(
        &mut self,
        brick: &Brick,
        kind: Kind,
        materials: &Materials,
        mount: &mut Mount,
        changes: &mut Vec<(IVec3, bool)>,
    ) {
        let (colliding, mut cubes) = (of_kind(brick, kind), Mask::EMPTY);
        for place in colliding.places() {
            cubes.set(place, materials.get(brick.state(place)).is_cube);
        }
        let changed = (cubes & !self.cubes) | (self.cubes & !cubes);
        changes.extend(changed.places().map(|at| (brick.corner() + offset_of(at), cubes.get(at))));
        self.cubes = cubes;
        let rest = boxes::merge(boxes_of(brick, colliding & !cubes, materials).collect());
        mount.replace(&mut self.rest, boxes::collider(&rest));
    }
}

impl Mount<'_> {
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
pub(super) fn weigh(grid: &Grid, materials: &Materials) -> MassProperties {
    let firmest = firmest(grid);
    let bricks = grid.bricks().iter().map(|brick| weigh_brick(brick, firmest, materials));
    bricks.sum::<Moments>().properties()
}

/// The blocks of a brick that weigh, in a group whose firmest kind is `firmest`.
pub(super) fn weighing<'a>(
    brick: &'a Brick,
    firmest: Kind,
    materials: &'a Materials,
) -> impl Iterator<Item = (IVec3, &'a Material)> {
    let cells = if firmest == Kind::Loose { brick.live() } else { brick.live() & brick.weighs() };
    blocks_of(brick, cells, materials)
}

fn weigh_brick(brick: &Brick, firmest: Kind, materials: &Materials) -> Moments {
    let blocks = weighing(brick, firmest, materials);
    blocks.map(|(at, material)| material.volume.moved(at.as_dvec3()) * material.density).sum()
}

fn firmest(grid: &Grid) -> Kind {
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
    materials: &'a Materials,
) -> impl Iterator<Item = (IVec3, &'a Material)> {
    cells.places().map(|at| (brick.corner() + offset_of(at), materials.get(brick.state(at))))
}

fn boxes_of<'a>(
    brick: &'a Brick,
    cells: Mask,
    materials: &'a Materials,
) -> impl Iterator<Item = block::Aabb> {
    blocks_of(brick, cells, materials).flat_map(|(position, material)| material.boxes_at(position))
}

fn samples(grid: &Grid, kind: Kind, count: usize, materials: &Materials) -> Vec<DVec3> {
    let (stride, mut skip) = (count.div_ceil(SAMPLES).max(1), 0);
    let mut points = Vec::new();
    for brick in grid.bricks() {
        let cells = of_kind(brick, kind);
        while skip < cells.count() {
            let block = blocks_of(brick, cells, materials).nth(skip);
            points.extend(block.map(|(at, material)| at.as_dvec3() + material.volume.centre()));
            skip += stride;
        }
        skip -= cells.count();
    }
    points
}

pub(super) fn widened(part: block::Aabb) -> Aabb {
    Aabb::new(part.min.as_dvec3(), part.max.as_dvec3())
}
