//! Takes one group's mesh through the stages of a fill.

use glam::{DVec3, IVec3, Vec3};

use super::brick::BrickMesh;
use super::draw::{LocalCamera, Viewpoint};
use super::geometry::Geometry;
use super::layout::Fit;
use super::looks::Looks;
use super::overtime::{Errand, Ticket};
use super::pace::Pace;
use super::revision::Revision;
use super::shading::Shading;
use super::{Buffer, Camera, DrawList, Mesher};
use crate::block::{GridBox, Layer};
use crate::client::Budget;
use crate::grid::{Grid, offset_of};
use crate::light::own::CellLight;
use crate::replica::ReplicaGroup;
use crate::wire::GroupFlags;
use crate::{Pose, StateId};

/// A repacked buffer with more than this fills in from the camera outward, as a new one does.
const BYTES_REWRITTEN_AT_ONCE: usize = 32 << 20;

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
    ticket: Ticket,
    /// Whether the last fill asked something of the host, so that the next goes on with it.
    is_asking: bool,
    /// The tick of the last fill that did any work.
    tick: u64,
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
            ticket: Ticket::default(),
            is_asking: false,
            tick,
        }
    }

    pub(crate) fn quads(&self) -> usize {
        self.geometry.layout.quads()
    }

    /// The group's own light, as of the last fill.
    pub(crate) fn light(&self, cell: IVec3) -> CellLight {
        self.geometry.own_light.at(cell)
    }

    /// A number that changes with the colours, and those by tint number.
    pub(crate) fn tints(&self) -> (u64, &[u32]) {
        (self.shading.tints.revision.0, self.shading.tints.colours())
    }

    /// A number that changes when quads come, go or move in the buffer.
    pub(crate) fn revision(&self) -> u64 {
        self.geometry.revision.0
    }

    /// What each brick draws lies within these, in the grid's frame.
    pub(crate) fn brick_bounds(&self) -> impl Iterator<Item = GridBox> {
        self.geometry.bricks.iter().filter_map(|brick| brick.bounds)
    }

    /// How many quads of `layer` a brick has in the buffer.
    pub(crate) fn quads_in(&self, slot: usize, layer: Layer) -> usize {
        let segments = self.written(slot).into_iter().flat_map(|brick| &brick.segments);
        segments.filter(|it| it.bucket.layer() == layer).map(|it| it.quads().len()).sum()
    }

    /// Visits those, each with the point that the game sorts it by. With a `viewpoint`, only those
    /// that may face it.
    pub(crate) fn for_each_centre(
        &self,
        (looks, grid): (&Looks, &Grid),
        (slot, layer): (usize, Layer),
        viewpoint: Option<Viewpoint>,
        mut visit: impl FnMut(u32, Vec3),
    ) {
        let Some(brick) = self.written(slot) else { return };
        let corner = grid.bricks()[slot].corner();
        for (segment, quads) in brick.by_segment().filter(|it| it.0.bucket.layer() == layer) {
            let facing = viewpoint.zip(brick.bounds).zip(segment.bucket.facing());
            if facing.is_some_and(|((from, bounds), facing)| !from.can_face(&bounds, facing)) {
                continue;
            }
            for (index, quad) in segment.quads().zip(quads) {
                let [a, _, c, _] = looks.templates[quad.template()].positions;
                let cell = (corner + offset_of(quad.place())).as_vec3();
                visit(index as u32, cell + (a + c).truncate() / 2.0);
            }
        }
    }

    fn written(&self, slot: usize) -> Option<&BrickMesh> {
        let Geometry { bricks, layout, unwritten, .. } = &self.geometry;
        bricks.get(slot).filter(|_| layout.is_placed() && !unwritten.contains(slot))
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
        buffer: Buffer,
        budget: Option<&mut Budget>,
    ) -> Progress {
        if buffer.format() != self.geometry.format {
            self.geometry.change_format(buffer.format());
            self.has_shown = false;
        }
        self.geometry.layout.expect(Some(buffer.len()));
        let pose = group.render_pose(1.0);
        let pace = &mut Pace::new(budget, &pose, mesher.workers.size());
        if !self.is_asking && !self.may_start(group.grid(), mesher, pace) {
            self.is_behind = true;
            return Progress::Done;
        }
        self.tick = mesher.ticks;
        let progress = self.work(group, pose, mesher, buffer, pace);
        self.is_asking = matches!(progress, Progress::Needs | Progress::Grow(_));
        progress
    }

    /// Whether there is time, overtime, or nothing to do.
    fn may_start(&mut self, grid: &Grid, mesher: &mut Mesher, pace: &mut Pace) -> bool {
        mesher.overtime.visit(&mut self.ticket);
        let errand = if !self.has_shown || !self.geometry.layout.has_buffer() {
            Errand::Arrival
        } else if self.has_new_geometry {
            Errand::Edit
        } else if self.is_behind || self.tick != mesher.ticks {
            Errand::Light
        } else {
            return true;
        };
        let bricks = grid.bricks().len().min(pace.batch / mesher.workers.size());
        pace.has_time() || mesher.overtime.admits(&mut self.ticket, errand, bricks)
    }

    fn work(
        &mut self,
        group: &ReplicaGroup,
        pose: Pose,
        mesher: &mut Mesher,
        buffer: Buffer,
        pace: &mut Pace,
    ) -> Progress {
        let grid = group.grid();
        let Self { geometry, shading, .. } = self;
        self.is_behind = true;

        let world_up = (pose.rotation.inverse() * DVec3::Y).as_vec3();
        let is_lit = geometry.classify(grid, &mut shading.tints, mesher, pace)
            && geometry.flood(grid, group.fire_spots().as_slice(), world_up, mesher, pace);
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
            Fit::Repacked => {
                geometry.unwritten.insert_range(..);
                geometry.revision = Revision::default();
                self.has_shown &= buffer.len() * buffer.quad_bytes() <= BYTES_REWRITTEN_AT_ONCE;
            }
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
