//! Keeps one group's vertex buffer current.

use std::ops::Range;

use fixedbitset::FixedBitSet;
use glam::IVec3;

use super::brick::BrickMesh;
use super::builder::{Builder, Job};
use super::cull::Occluders;
use super::draw::View;
use super::emit::{Emitter, Source};
use super::layout::{self, Fit, Layout, Runs};
use super::looks::Looks;
use super::neighbourhood::Neighbourhood;
use super::schedule::{Due, Schedule};
use super::tints::Tints;
use super::{Camera, DrawList, Vertex};
use crate::client::{Needs, Settings};
use crate::grid::Grid;
use crate::light::{LightCache, Placement, Window};
use crate::replica::ReplicaGroup;
use crate::wire::GroupFlags;
use crate::{Pose, StateId, limits};

/// What all groups of a client share: the host's answers, and scratch memory.
#[derive(Debug, Default)]
pub(crate) struct Workshop {
    pub(crate) settings: Settings,
    pub(crate) ticks: u64,
    pub(crate) looks: Looks,
    pub(crate) light: LightCache,
    /// What the last fill lacked.
    pub(crate) needs: Needs,
    /// The quads that the last fill wrote.
    pub(crate) written: Vec<Range<u32>>,
    builder: Builder,
    emitter: Emitter,
    windows: Vec<(usize, Window)>,
    runs: Runs,
}

#[derive(Debug, Default)]
pub(crate) struct GroupMesh {
    occluders: Vec<Occluders>,
    bricks: Vec<BrickMesh>,
    layout: Layout,
    tints: Tints,
    schedule: Schedule,
    /// Bricks whose own blocks have changed.
    unclassified: FixedBitSet,
    /// Bricks with a change in or beside them.
    unbuilt: FixedBitSet,
    /// Bricks whose quads are not in the buffer.
    unwritten: FixedBitSet,
    /// Bricks whose colour and light are out of date.
    unshaded: FixedBitSet,
    /// Bricks to write, to shade, or to shade if the light around them has changed.
    due: FixedBitSet,
}

/// How far a fill got.
pub(crate) enum Progress {
    Done { has_new_geometry: bool },
    Needs,
    Grow(usize),
    TooLarge,
}

impl GroupMesh {
    pub(crate) fn new(group: &ReplicaGroup, tick: u64) -> Self {
        Self { schedule: Schedule::new(group.render_pose(1.0), tick), ..Self::default() }
    }

    pub(crate) fn quads(&self) -> usize {
        self.layout.quads()
    }

    /// Notes that the block at `position` came, went or changed.
    pub(crate) fn edited(&mut self, grid: &Grid, position: IVec3) {
        self.include_new_bricks(grid);
        self.unclassified.extend(grid.slot(position >> 3));
        // A block culls, darkens and raises fluid up to one cell away.
        let corner =
            |index: i32| position + (IVec3::splat(index) >> IVec3::new(0, 1, 2) & 1) * 2 - 1;
        self.unbuilt.extend((0..8).filter_map(|index| grid.slot(corner(index) >> 3)));
    }

    pub(crate) fn supply_tint(&mut self, state: StateId, index: u8, rgb: u32) {
        if self.tints.supply(state, index, rgb) {
            self.shade_all();
        }
    }

    /// Brings `buffer` up to date, or gets as far as the host's answers so far allow.
    pub(crate) fn fill(
        &mut self,
        group: &ReplicaGroup,
        shop: &mut Workshop,
        buffer: &mut [[Vertex; 4]],
    ) -> Progress {
        let (grid, pose) = (group.grid(), group.render_pose(1.0));
        self.include_new_bricks(grid);
        self.classify(grid, shop);
        if !shop.needs.is_empty() {
            return Progress::Needs;
        }
        self.build(group, shop);
        if self.quads() > limits::QUADS_PER_GROUP {
            return Progress::TooLarge;
        }
        if !shop.needs.is_empty() {
            return Progress::Needs;
        }
        match self.layout.fit(&mut self.bricks, buffer.len()) {
            Fit::Unchanged => {}
            Fit::Repacked => self.unwritten.insert_range(..),
            Fit::TooSmall(quads) => return Progress::Grow(quads),
        }
        self.plan_shading(group, pose, shop);
        if !shop.needs.is_empty() {
            return Progress::Needs;
        }
        let has_new_geometry = !self.unwritten.is_clear();
        self.write(grid, &pose, shop, buffer);
        Progress::Done { has_new_geometry }
    }

    /// Adds what `camera` can see. Adds nothing while a fill is unfinished.
    pub(crate) fn draw(
        &self,
        pose: &Pose,
        camera: Option<&Camera>,
        shop: &mut Workshop,
        list: &mut DrawList,
    ) {
        if self.layout.is_placed() && self.unwritten.is_clear() {
            list.add(&self.bricks, camera.map(|camera| View::new(camera, pose)), &mut shop.runs);
        }
    }

    fn include_new_bricks(&mut self, grid: &Grid) {
        let (known, count) = (self.bricks.len(), grid.bricks().len());
        if count > known {
            self.bricks.resize_with(count, BrickMesh::default);
            self.occluders.resize_with(count, Occluders::default);
            let Self { unclassified, unbuilt, unwritten, unshaded, due, .. } = self;
            for set in [unclassified, unbuilt, unwritten, unshaded, due] {
                set.grow(count);
                set.insert_range(known..);
            }
        }
    }

    fn classify(&mut self, grid: &Grid, shop: &mut Workshop) {
        retain(&mut self.unclassified, |slot| {
            let brick = &grid.bricks()[slot];
            let occluders = Occluders::of(brick, &shop.looks, &mut shop.builder.entries);
            if occluders.is_none() {
                let is_unknown = |state: &&StateId| shop.looks.index(**state).is_none();
                shop.needs.states.extend(brick.palette().iter().filter(is_unknown));
            }
            occluders.map(|occluders| self.occluders[slot] = occluders).is_none()
        });
    }

    fn build(&mut self, group: &ReplicaGroup, shop: &mut Workshop) {
        retain(&mut self.unbuilt, |slot| {
            // Past the limit, only what may shrink is built.
            if self.layout.quads() > limits::QUADS_PER_GROUP && self.bricks[slot].quads.is_empty() {
                return true;
            }
            let unknown_before = shop.needs.state_pairs.len();
            let mut job = Job {
                around: Neighbourhood::new(group.grid(), &self.occluders, &shop.looks, slot),
                culls_inner_soft: group.flags().contains(GroupFlags::CULLS_INNER_SOFT),
                tints: &mut self.tints,
                unknown_pairs: &mut shop.needs.state_pairs,
            };
            shop.builder.build(&mut job, &mut self.bricks[slot], &mut self.layout);
            self.unwritten.insert(slot);
            shop.needs.state_pairs.len() > unknown_before
        });
    }

    fn shade_all(&mut self) {
        self.unshaded.insert_range(..);
    }

    /// Finds the window of each brick that is due, and lists the tints and sections still lacking.
    fn plan_shading(&mut self, group: &ReplicaGroup, pose: Pose, shop: &mut Workshop) {
        let bricks = self.bricks.len();
        match self.schedule.due(pose, shop.ticks, bricks, self.quads()) {
            Due::Nothing => {}
            Due::Everything => self.shade_all(),
            Due::Share { first, count } => {
                self.due.extend((first..first + count).map(|i| i % bricks))
            }
        }
        let centre = group.bounds().map(|bounds| bounds.centre().as_dvec3()).unwrap_or_default();
        let needs = &mut shop.needs;
        needs.tint_position = pose.to_world(centre).floor().as_ivec3();
        needs.tints.extend(self.tints.unanswered(needs.tint_position, shop.ticks));

        self.due.union_with(&self.unwritten);
        self.due.union_with(&self.unshaded);
        let placement = Placement::new(&pose);
        shop.windows.clear();
        for slot in self.due.ones().filter(|&slot| self.bricks[slot].bounds.is_some()) {
            let (corner, points) =
                (group.grid().bricks()[slot].corner(), self.bricks[slot].point_bounds);
            let window =
                placement.window(corner, points, &mut shop.light, &mut needs.light_sections);
            shop.windows.extend(window.map(|window| (slot, window)));
        }
    }

    fn write(&mut self, grid: &Grid, pose: &Pose, shop: &mut Workshop, buffer: &mut [[Vertex; 4]]) {
        if !shop.windows.is_empty() {
            shop.emitter.begin(pose.rotation, shop.settings.face_shades, self.tints.colours());
        }
        for (slot, window) in &shop.windows {
            let (mesh, corner) = (&mut self.bricks[*slot], grid.bricks()[*slot].corner());
            let source =
                Source { templates: &shop.looks.templates, light: &shop.light, window, corner };
            if self.unwritten.contains(*slot) {
                shop.emitter.write::<true>(mesh, &source, buffer);
            } else if self.unshaded.contains(*slot) || window.version() > mesh.light_version {
                shop.emitter.write::<false>(mesh, &source, buffer);
            } else {
                continue;
            }
            mesh.segments.iter().for_each(|segment| shop.runs.add(segment));
        }
        shop.runs.drain().for_each(|(_, quads)| layout::join(&mut shop.written, quads));
        self.unwritten.clear();
        self.unshaded.clear();
        self.due.clear();
    }
}

/// Calls `keep` for each slot of `set`, ascending, and removes those it declines.
fn retain(set: &mut FixedBitSet, mut keep: impl FnMut(usize) -> bool) {
    if let Some(slots) = set.minimum().zip(set.maximum()) {
        for slot in slots.0..=slots.1 {
            set.set(slot, set.contains(slot) && keep(slot));
        }
    }
}
