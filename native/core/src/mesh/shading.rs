//! The part of a group's mesh that follows its pose and the world, and the writing of its buffer.

use fixedbitset::FixedBitSet;

use super::buffer::SharedBuffer;
use super::emit::{self, Source, Task, Work};
use super::geometry::Geometry;
use super::pace::{BRICKS_PER_CHUNK, Pace};
use super::revision::Revision;
use super::schedule::{Due, Schedule};
use super::tints::Tints;
use super::{Buffer, Format, Mesher, layout};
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
        let is_packed = geometry.format == Format::Packed;
        // A round that a budget cut short goes on first, or far bricks would never get a turn.
        if self.unshaded.is_clear() {
            let shaded_quads = if is_packed { 0 } else { geometry.layout.quads() };
            match self.schedule.due(pose, tick, bricks, shaded_quads) {
                Due::Nothing => {}
                Due::Everything => self.unshaded.insert_range(..),
                Due::Share { first, count } => {
                    self.unchecked.extend((first..first + count).map(|slot| slot % bricks));
                }
            }
        }
        if is_packed {
            self.unshaded.intersect_with(&geometry.sampling);
            self.unchecked.intersect_with(&geometry.sampling);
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
            let find = |bounds| prepared.window(corner, bounds, &mut mesher.light, missing);
            let window = mesh.point_bounds.map(find);
            if matches!(window, Some(None)) {
                is_blocked |= rank < urgent || mesher.tasks.len() < pace.batch;
                lacking += 1;
                if pace.is_limited() && rank >= urgent && lacking >= BRICKS_PER_REQUEST {
                    break;
                }
                continue;
            }
            let window = window.flatten();
            let is_outdated = window.is_some_and(|window| window.version() > mesh.light_version);
            let work = if geometry.unwritten.contains(slot) {
                Work::Everything
            } else if self.unshaded.contains(slot) || is_outdated {
                Work::Light
            } else if geometry.relit.contains(slot) {
                Work::RelitFaces
            } else {
                self.settle(geometry, slot);
                continue;
            };
            mesher.tasks.push(Task { slot, corner, window, work, changed: 0 });
        }
        is_blocked
    }

    /// Does `mesher.tasks` while there is time, and with `is_urgent` all those with geometry anyway.
    pub(super) fn write(
        &mut self,
        geometry: &mut Geometry,
        (buffer, pose): (Buffer, &Pose),
        is_urgent: bool,
        mesher: &mut Mesher,
        pace: &mut Pace,
    ) {
        if mesher.tasks.is_empty() {
            return;
        }
        let Mesher { workers, emitters, tasks, looks, light, settings, colours, .. } = mesher;
        let bricks = &geometry.bricks;
        let urgent = tasks.partition_point(|task| is_urgent && task.work == Work::Everything);
        let mut in_turn = |write: &mut dyn FnMut(&mut [Task])| {
            write(&mut tasks[..urgent]);
            urgent + pace.in_batches(&mut tasks[urgent..], write)
        };
        let done = match buffer {
            Buffer::Vertices(buffer) => {
                self.tints.shade(emit::shades(pose.rotation, settings.face_shades), colours);
                let source = Source { looks, light, colours: colours.as_flattened() };
                let buffer = SharedBuffer::new(buffer);
                in_turn(&mut |tasks| {
                    workers.for_each(emitters, tasks, 2 * BRICKS_PER_CHUNK, |emitter, task| {
                        let mesh = &bricks[task.slot];
                        // SAFETY: each task has a brick of its own, and no segments overlap.
                        task.changed = unsafe { emitter.write(task, mesh, &source, &buffer) };
                    });
                })
            }
            Buffer::Packed(buffer) => {
                let buffer = SharedBuffer::new(buffer);
                in_turn(&mut |tasks| {
                    workers.for_each(&mut Vec::new(), tasks, 4 * BRICKS_PER_CHUNK, |(), task| {
                        let mesh = &bricks[task.slot];
                        if task.work == Work::Everything {
                            // SAFETY: each task has a brick of its own, and no segments overlap.
                            unsafe { mesh.pack(task.corner, &buffer) };
                            task.changed = u32::MAX;
                        } else if !mesh.relit.is_empty() {
                            // SAFETY: as above.
                            task.changed = unsafe { mesh.pack_light(&buffer) };
                        }
                    });
                })
            }
        };

        for task in &tasks[..done] {
            let mesh = &mut geometry.bricks[task.slot];
            mesh.light_version = light.version();
            mesh.unreported |= task.changed;
            task.window.iter().for_each(|window| mesh.shade_specials(light, window));
            self.settle(geometry, task.slot);
            if task.changed != 0 {
                self.unreported.insert(task.slot);
            }
        }
    }

    /// Lists in `mesher.written` what has changed since the last call.
    pub(super) fn report(&mut self, geometry: &mut Geometry, mesher: &mut Mesher) {
        if !self.unreported.is_clear() {
            for slot in self.unreported.difference(&geometry.unwritten) {
                let mesh = &mut geometry.bricks[slot];
                let buckets = std::mem::take(&mut mesh.unreported);
                let changed = mesh.segments.iter().filter(|s| buckets >> s.bucket.index() & 1 == 1);
                changed.for_each(|segment| mesher.runs.add(segment));
            }
            mesher.runs.drain().for_each(|(_, quads)| layout::join(&mut mesher.written, quads));
            self.unreported.clear();
        }
    }

    fn settle(&mut self, geometry: &mut Geometry, slot: usize) {
        if geometry.unwritten.contains(slot) {
            geometry.revision = Revision::default();
        }
        for set in
            [&mut geometry.unwritten, &mut geometry.relit, &mut self.unshaded, &mut self.unchecked]
        {
            set.remove(slot);
        }
        geometry.bricks[slot].relit = Vec::new();
    }
}
