//! The part of a group's mesh that follows its pose and the world, and the writing of vertices.

use fixedbitset::FixedBitSet;

use super::buffer::SharedBuffer;
use super::emit::{self, Source, Task, Work};
use super::geometry::Geometry;
use super::pace::{BRICKS_PER_CHUNK, Pace};
use super::schedule::{Due, Schedule};
use super::tints::Tints;
use super::{Mesher, Vertex, layout};
use crate::grid::Grid;
use crate::light::PreparedPose;
use crate::{Pose, StateId};

/// On a budget, the host is asked for the light of this many bricks at a time.
const BRICKS_PER_REQUEST: usize = 96;

#[derive(Debug, Default)]
pub(super) struct Shading {
    pub(super) tints: Tints,
    schedule: Schedule,
    /// Bricks whose colour and light are out of date.
    unshaded: FixedBitSet,
    /// Bricks to shade if the light around them has changed.
    unchecked: FixedBitSet,
    /// Bricks that were written, but not yet reported to the host.
    unreported: FixedBitSet,
}

impl Shading {
    pub(super) fn new(pose: Pose, tick: u64) -> Self {
        Self { schedule: Schedule::new(pose, tick), ..Self::default() }
    }

    pub(super) fn is_current(&self) -> bool {
        self.unshaded.is_clear() && self.unchecked.is_clear()
    }

    pub(super) fn supply_tint(&mut self, state: StateId, index: u8, rgb: u32) {
        if self.tints.supply(state, index, rgb) {
            self.unshaded.insert_range(..);
        }
    }

    /// Notes what own light and the ticks since the last call have made due.
    pub(super) fn advance(&mut self, geometry: &Geometry, pose: Pose, tick: u64) {
        let bricks = geometry.bricks.len();
        for set in [&mut self.unshaded, &mut self.unchecked, &mut self.unreported] {
            set.grow(bricks);
        }
        // A round that a budget cut short goes on first, or far bricks would never get a turn.
        if self.unshaded.is_clear() {
            match self.schedule.due(pose, tick, bricks, geometry.layout.quads()) {
                Due::Nothing => {}
                Due::Everything => self.unshaded.insert_range(..),
                Due::Share { first, count } => {
                    self.unchecked.extend((first..first + count).map(|slot| slot % bricks));
                }
            }
        }
        self.unchecked.union_with(&geometry.relit);
    }

    /// Lists the bricks to write in `mesher.tasks`, and the sections that others lack in `mesher.needs`.
    /// With `is_urgent`, all unwritten bricks come first. Returns whether the first batch, or any
    /// urgent brick, lacks a section.
    pub(super) fn plan(
        &mut self,
        geometry: &mut Geometry,
        (grid, pose): (&Grid, &Pose),
        is_urgent: bool,
        mesher: &mut Mesher,
        pace: &Pace,
    ) -> bool {
        mesher.tasks.clear();
        mesher.slots.clear();
        mesher.slots.extend(geometry.unwritten.ones());
        let urgent = if is_urgent { mesher.slots.len() } else { 0 };
        self.unchecked.union_with(&self.unshaded);
        mesher.slots.extend(self.unchecked.difference(&geometry.unwritten));
        pace.put_nearest_first(&mut mesher.slots[urgent..], grid);

        let (prepared, missing) = (PreparedPose::new(pose), &mut mesher.needs.light_sections);
        let (mut lacking, mut is_blocked) = (0, false);
        for (rank, &slot) in mesher.slots.iter().enumerate() {
            let (mesh, corner) = (&geometry.bricks[slot], grid.bricks()[slot].corner());
            if mesh.bounds.is_none() {
                self.settle(geometry, slot);
                continue;
            }
            let Some(window) =
                prepared.window(corner, mesh.point_bounds, &mut mesher.light, missing)
            else {
                is_blocked |= rank < urgent || mesher.tasks.len() < pace.batch;
                lacking += 1;
                if pace.is_limited() && rank >= urgent && lacking >= BRICKS_PER_REQUEST {
                    break;
                }
                continue;
            };
            let work = if geometry.unwritten.contains(slot) {
                Work::Everything
            } else if self.unshaded.contains(slot) || window.version() > mesh.light_version {
                Work::Light
            } else if geometry.relit.contains(slot) {
                Work::RelitFaces
            } else {
                self.settle(geometry, slot);
                continue;
            };
            mesher.tasks.push(Task { slot, corner, window, work });
        }
        is_blocked
    }

    /// Does `mesher.tasks` while there is time, and with `is_urgent` all those with geometry anyway.
    pub(super) fn write(
        &mut self,
        geometry: &mut Geometry,
        (buffer, pose): (&mut [[Vertex; 4]], &Pose),
        is_urgent: bool,
        mesher: &mut Mesher,
        pace: &mut Pace,
    ) {
        if mesher.tasks.is_empty() {
            return;
        }
        let source = Source {
            looks: &mesher.looks,
            light: &mesher.light,
            tints: self.tints.colours(),
            shades: emit::shades(pose.rotation, mesher.settings.face_shades),
        };
        let buffer = SharedBuffer::new(buffer);
        let mut write = |tasks: &mut [Task]| {
            let (workers, emitters) = (&mesher.workers, &mut mesher.emitters);
            workers.for_each(emitters, tasks, 2 * BRICKS_PER_CHUNK, |emitter, task| {
                // SAFETY: each task has a brick of its own, and the layout lets no segments overlap.
                unsafe { emitter.write(task, &geometry.bricks[task.slot], &source, &buffer) };
            });
        };
        let urgent =
            mesher.tasks.partition_point(|task| is_urgent && task.work == Work::Everything);
        write(&mut mesher.tasks[..urgent]);
        let done = urgent + pace.in_batches(&mut mesher.tasks[urgent..], write);

        for task in &mesher.tasks[..done] {
            let mesh = &mut geometry.bricks[task.slot];
            mesh.light_version = mesher.light.version();
            mesh.shade_specials(&mesher.light, &task.window);
            self.settle(geometry, task.slot);
            self.unreported.insert(task.slot);
        }
    }

    /// Lists in `mesher.written` what has been written since the last call.
    pub(super) fn report(&mut self, geometry: &Geometry, mesher: &mut Mesher) {
        if !self.unreported.is_clear() {
            let bricks = self.unreported.difference(&geometry.unwritten);
            bricks
                .flat_map(|slot| &geometry.bricks[slot].segments)
                .for_each(|s| mesher.runs.add(s));
            mesher.runs.drain().for_each(|(_, quads)| layout::join(&mut mesher.written, quads));
            self.unreported.clear();
        }
    }

    fn settle(&mut self, geometry: &mut Geometry, slot: usize) {
        for set in
            [&mut geometry.unwritten, &mut geometry.relit, &mut self.unshaded, &mut self.unchecked]
        {
            set.remove(slot);
        }
        geometry.bricks[slot].relit = Vec::new();
    }
}
