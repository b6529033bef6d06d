//! Finds the visible quads of a brick.

use std::ops::Range;

use super::brick::{BrickMesh, Quad, Special};
use super::layout::{Bucket, Layout};
use super::looks::Look;
use super::neighbourhood::Neighbourhood;
use super::points::PointSet;
use super::tints::Tints;
use super::{SpecialBlock, cull, fluid};
use crate::block::{Aabb, BlockFlags, Fluid};
use crate::grid::{Brick, Mask, offset_of};
use crate::light::{Point, PointBounds};
use crate::{Direction, StateId};

/// Scratch memory for building bricks.
#[derive(Debug, Default)]
pub(super) struct Builder {
    pub(super) entries: Vec<Mask>,
    buckets: [Vec<Quad>; Bucket::COUNT],
    points: PointSet,
}

/// One brick being built.
pub(super) struct Job<'a> {
    pub(super) around: Neighbourhood<'a>,
    pub(super) culls_inner_soft: bool,
    pub(super) tints: &'a mut Tints,
    /// Gets the pairs of states that the host has not ruled on. Their faces are kept meanwhile.
    pub(super) unknown_pairs: &'a mut Vec<(StateId, StateId)>,
}

/// What lies against one side of each cell.
struct Cover {
    full: Mask,
    partial: Mask,
    anything: Mask,
    /// Soft blocks that face another, if the group culls those.
    inner_soft: Mask,
}

impl Builder {
    pub(super) fn build(&mut self, job: &mut Job, mesh: &mut BrickMesh, layout: &mut Layout) {
        let (brick, looks) = (job.around.brick, job.around.looks);
        let covers = Direction::ALL.map(|side| Cover::new(job, side));
        let mut entries = std::mem::take(&mut self.entries);
        cull::split_by_palette(brick, &mut entries);
        let mut reach = Aabb::UNIT;
        mesh.specials.clear();
        for (&index, &cells) in job.around.occluders.looks.iter().zip(&entries) {
            let look = looks.look(index);
            reach = reach.union(look.bounds);
            self.add(job, look, look.inner.clone(), cells);
            for (side, cover) in Direction::ALL.into_iter().zip(&covers) {
                let templates = look.faces[side.index()].clone();
                if !templates.is_empty() {
                    let visible = cover.visible_faces(job, look, side, cells);
                    self.add(job, look, templates, visible);
                }
                self.add_fluid(job, look, side, cells, cover);
            }
            if look.is_special {
                mesh.specials.extend(cells.places().map(|place| self.special(brick, look, place)));
            }
        }
        self.entries = entries;

        layout.resize(&mut mesh.segments, self.buckets.each_ref().map(Vec::len));
        mesh.quads.clear();
        mesh.quads.reserve_exact(self.buckets.iter().map(Vec::len).sum());
        self.buckets.iter_mut().for_each(|bucket| mesh.quads.append(bucket));
        mesh.points.clear();
        mesh.bounds =
            brick.live().bounds().filter(|_| !self.points.is_empty()).map(|(min, max)| {
                let corner = brick.corner();
                Aabb {
                    min: (corner + min).as_vec3() + reach.min,
                    max: (corner + max).as_vec3() + reach.max,
                }
            });
        if mesh.bounds.is_some() {
            self.points.drain(&job.around.darkening_rows(), &mut mesh.points);
            mesh.point_bounds = PointBounds::of(&mesh.points);
        }
    }

    fn add(&mut self, job: &mut Job, look: &Look, templates: Range<usize>, cells: Mask) {
        if cells.is_empty() {
            return;
        }
        for index in templates {
            let template = &job.around.looks.templates[index];
            let tint = job.tints.slot(look.state, template.tint_index);
            let bucket = &mut self.buckets[template.bucket.index()];
            for place in cells.places() {
                let cell = Point::key_of_cell(place);
                let mut point =
                    |i: usize| self.points.number(cell.wrapping_add_signed(template.points[i]));
                let points = [point(0), point(1), point(2), point(3)];
                bucket.push(Quad { template: index as u32, place: place as u16, tint, points });
            }
        }
    }

    fn add_fluid(
        &mut self,
        job: &mut Job,
        look: &Look,
        side: Direction,
        cells: Mask,
        cover: &Cover,
    ) {
        let Some(first) = look.first_fluid_template else { return };
        let mut cells = cells;
        if look.fluid == Fluid::WATER {
            cells = cells & !job.around.beside(side, |_, occluders| occluders.water);
        }
        // The surface lies below the cell's top, so no block covers it.
        if side != Direction::Up {
            let is_walled_in = look.full_sides >> side.index() & 1 == 1;
            cells = if is_walled_in { Mask::EMPTY } else { cells & !cover.full };
        }
        for place in cells.places() {
            let cell = offset_of(place);
            if !job.around.holds(cell + side.offset(), look.fluid) {
                let index =
                    first + fluid::quad_index(side, fluid::shape(&job.around, cell, look.fluid));
                let mut one = Mask::EMPTY;
                one.set(place, true);
                self.add(job, look, index..index + 1, one);
            }
        }
    }

    fn special(&mut self, brick: &Brick, look: &Look, place: usize) -> Special {
        let position = brick.corner() + offset_of(place);
        Special {
            block: SpecialBlock { position, state: look.state, light: [0; 2] },
            point: self.points.number(Point::key_of_cell(place)),
            glow: [u16::from(look.light_emission) * 16, 0],
        }
    }
}

impl Cover {
    fn new(job: &Job, side: Direction) -> Self {
        let soft = |brick: &Brick| brick.live() & brick.weighs() & !brick.collides();
        let around = &job.around;
        Self {
            full: around.beside(side, |_, occluders| occluders.full[side.opposite().index()]),
            partial: around.beside(side, |_, occluders| occluders.partial),
            anything: around.beside(side, |brick, _| brick.live()),
            inner_soft: if job.culls_inner_soft {
                soft(around.brick) & around.beside(side, |brick, _| soft(brick))
            } else {
                Mask::EMPTY
            },
        }
    }

    /// Those of `cells` whose face on `side` the game would draw.
    fn visible_faces(&self, job: &mut Job, look: &Look, side: Direction, cells: Mask) -> Mask {
        let mut visible = cells & !self.full & !self.inner_soft;
        let may_skip = look.flags.contains(BlockFlags::SKIPS_FACES);
        let is_partial = (look.touched_sides & !look.full_sides) >> side.index() & 1 == 1;
        let doubtful = match (may_skip, is_partial) {
            (true, _) => self.anything,
            (false, true) => self.partial,
            (false, false) => return visible,
        };
        for place in (visible & doubtful).places() {
            let Some(other) = job.around.look(offset_of(place) + side.offset()) else { continue };
            let is_hidden = is_partial
                && other.covers[side.opposite().index()].hides(&look.covers[side.index()])
                || may_skip && job.skipped_faces(look.state, other.state) >> side.index() & 1 == 1;
            visible.set(place, !is_hidden);
        }
        visible
    }
}

impl Job<'_> {
    fn skipped_faces(&mut self, state: StateId, neighbour: StateId) -> u8 {
        self.around.looks.skipped_faces(state, neighbour).unwrap_or_else(|| {
            self.unknown_pairs.push((state, neighbour));
            0
        })
    }
}
