//! Takes one group's mesh through the stages of a fill.

use glam::{DVec3, IVec3};

use super::draw::LocalCamera;
use super::geometry::Geometry;
use super::layout::Fit;
use super::pace::Pace;
use super::shading::Shading;
use super::{Camera, DrawList, Mesher, Vertex};
use crate::client::Budget;
use crate::grid::Grid;
use crate::light::own::CellLight;
use crate::replica::ReplicaGroup;
use crate::wire::GroupFlags;
use crate::{Pose, StateId};

#[derive(Debug)]
pub(crate) struct GroupMesh {
    geometry: Geometry,
    shading: Shading,
    /// Whether all of it has been drawable. From then on, no brick may go missing for a frame.
    has_shown: bool,
    /// Whether the last fill left work for want of time.
    is_behind: bool,
    /// Whether it has been edited since it was last current.
    has_new_geometry: bool,
}

/// How far a fill got.
pub(crate) enum Progress {
    /// As far as time allowed.
    Done,
    Needs,
    Grow(usize),
    TooLarge,
}

impl GroupMesh {
    pub(crate) fn new(group: &ReplicaGroup, tick: u64) -> Self {
        Self {
            geometry: Geometry::default(),
            shading: Shading::new(group.render_pose(1.0), tick),
            has_shown: false,
            is_behind: true,
            has_new_geometry: true,
        }
    }

    pub(crate) fn quads(&self) -> usize {
        self.geometry.layout.quads()
    }

    /// The group's own light, as of the last fill.
    pub(crate) fn light(&self, cell: IVec3) -> CellLight {
        self.geometry.own_light.at(cell)
    }

    pub(crate) fn is_behind(&self) -> bool {
        self.is_behind
    }

    /// Whether it has become current after arriving or an edit, since this was last asked.
    pub(crate) fn take_completion(&mut self) -> bool {
        !self.is_behind && std::mem::take(&mut self.has_new_geometry)
    }

    /// Notes that the block at `position` came, went or changed.
    pub(crate) fn edited(&mut self, grid: &Grid, position: IVec3) {
        self.geometry.edited(grid, position);
        self.has_new_geometry = true;
    }

    pub(crate) fn supply_tint(&mut self, state: StateId, index: u8, rgb: u32) {
        self.shading.supply_tint(state, index, rgb);
    }

    /// Brings `buffer` up to date, as far as the host's answers and the budget allow.
    pub(crate) fn fill(
        &mut self,
        group: &ReplicaGroup,
        mesher: &mut Mesher,
        buffer: &mut [[Vertex; 4]],
        budget: Option<&mut Budget>,
    ) -> Progress {
        let (grid, pose) = (group.grid(), group.render_pose(1.0));
        let pace = &mut Pace::new(budget, &pose, mesher.workers.size());
        let Self { geometry, shading, .. } = self;
        self.is_behind = true;

        let world_up = (pose.rotation.inverse() * DVec3::Y).as_vec3();
        let is_lit = geometry.classify(grid, &mut shading.tints, mesher, pace)
            && geometry.flood(grid, world_up, mesher, pace);
        if is_lit {
            let culls_inner_soft = group.flags().contains(GroupFlags::CULLS_INNER_SOFT);
            geometry.build(grid, culls_inner_soft, mesher, pace);
        }
        if geometry.is_too_large() {
            return Progress::TooLarge;
        } else if !mesher.needs.is_empty() {
            return Progress::Needs;
        } else if !geometry.is_built() && !geometry.layout.has_buffer() && !self.has_shown {
            // Its size is not known yet, so a buffer would only have to grow again.
            return Progress::Done;
        }
        match geometry.layout.fit(&mut geometry.bricks, buffer.len()) {
            Fit::Unchanged => {}
            Fit::Repacked => geometry.unwritten.insert_range(..),
            Fit::TooSmall(quads) => return Progress::Grow(quads),
        }

        shading.advance(geometry, pose, mesher.ticks);
        let centre = group.bounds().map(|bounds| bounds.centre().as_dvec3()).unwrap_or_default();
        let needs = &mut mesher.needs;
        needs.tint_position = pose.to_world(centre).floor().as_ivec3();
        needs.tints.extend(shading.tints.unanswered(needs.tint_position, mesher.ticks));
        let is_blocked = shading.plan(geometry, (grid, &pose), self.has_shown, mesher, pace);
        if is_blocked || !mesher.needs.tints.is_empty() {
            return Progress::Needs;
        }
        shading.write(geometry, (buffer, &pose), self.has_shown, mesher, pace);
        if !mesher.needs.is_empty() && pace.has_time() {
            return Progress::Needs;
        }
        shading.report(geometry, mesher);
        let is_written = geometry.unwritten.is_clear();
        self.has_shown |= is_written;
        self.is_behind = !(is_lit && is_written && geometry.is_built() && shading.is_current());
        Progress::Done
    }

    /// Adds what `camera` can see of the bricks that are in the buffer.
    pub(crate) fn draw(
        &self,
        pose: &Pose,
        camera: Option<&Camera>,
        mesher: &mut Mesher,
        list: &mut DrawList,
    ) {
        let Geometry { bricks, layout, unwritten, .. } = &self.geometry;
        if layout.is_placed() {
            let written = unwritten.zeroes().map(|slot| &bricks[slot]);
            // Taken, so that a panic leaves no run for the next group.
            let mut runs = std::mem::take(&mut mesher.runs);
            list.add(written, camera.map(|camera| LocalCamera::new(camera, pose)), &mut runs);
            mesher.runs = runs;
        }
    }
}
