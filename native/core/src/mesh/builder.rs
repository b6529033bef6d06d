//! Finds the visible quads of a brick.

use std::ops::Range;

use glam::IVec3;

use super::brick::{BrickMesh, Quad, Special};
use super::layout::Bucket;
use super::looks::{Look, Looks};
use super::neighbourhood::Neighbourhood;
use super::points::PointSet;
use super::template::TWINS;
use super::{SpecialBlock, fluid};
use crate::block::{Aabb, BlockFlags, Fluid};
use crate::grid::{Brick, Mask, offset_of, place_of};
use crate::light::own::{OwnCorners, OwnLight, Probe, Surroundings};
use crate::light::{Point, PointBounds};
use crate::{Direction, StateId};

/// One thread's scratch memory for building bricks.
#[derive(Debug, Default)]
pub(super) struct Builder {
    buckets: [Vec<Quad>; Bucket::COUNT],
    points: PointSet,
    light: Surroundings,
    /// What the first quads of the current cell read, for their twins.
    corners: [(OwnCorners, [u16; 4]); TWINS],
}

/// One brick to build, and what came of it.
#[derive(Debug, Default)]
pub(super) struct Job {
    pub(super) slot: usize,
    /// All but its segments, which the layout makes from `counts`.
    pub(super) mesh: BrickMesh,
    pub(super) counts: [u32; Bucket::COUNT],
    /// For a brick that keeps its quads: whether the own light of any has changed.
    pub(super) is_relit: bool,
    /// The pairs of states that the host has not ruled on. Their faces are kept meanwhile.
    pub(super) unknown_pairs: Vec<(StateId, StateId)>,
}

/// What lies against one side of each cell.
struct Cover {
    side: Direction,
    full: Mask,
    /// `full`, and soft blocks that face another if the group culls those.
    hidden: Mask,
}

impl Builder {
    pub(super) fn build(
        &mut self,
        job: &mut Job,
        around: &Neighbourhood,
        light: &OwnLight,
        culls_inner_soft: bool,
    ) {
        let (brick, looks) = (around.brick, around.looks);
        light.surroundings(brick.position(), &mut self.light);
        let covers = Direction::ALL.map(|side| Cover::new(around, side, culls_inner_soft));
        let mut reach = Aabb::UNIT;
        job.mesh.specials.clear();
        for &(index, cells) in &around.occluders.entries {
            let look = looks.look(index);
            reach = reach.union(look.bounds);
            self.add(looks, look, look.inner.clone(), cells);
            for (cover, templates) in covers.iter().zip(&look.faces) {
                if !templates.is_empty() {
                    let visible = cover.visible_faces(around, look, cells, &mut job.unknown_pairs);
                    self.add(looks, look, templates.clone(), visible);
                }
                if let Some(first) = look.first_fluid_template {
                    self.add_fluid(around, look, first, cells, cover);
                }
            }
            if look.is_special {
                job.mesh
                    .specials
                    .extend(cells.places().map(|place| self.special(brick, look, place)));
            }
        }

        let mesh = &mut job.mesh;
        job.counts = self.buckets.each_ref().map(|bucket| bucket.len() as u32);
        mesh.quads.clear();
        mesh.quads.reserve_exact(self.buckets.iter().map(Vec::len).sum());
        self.buckets.iter_mut().for_each(|bucket| mesh.quads.append(bucket));
        self.points.drain(&mut mesh.points);
        mesh.point_bounds = PointBounds::of(&mesh.points);
        mesh.bounds =
            brick.live().bounds().filter(|_| !mesh.points.is_empty()).map(|(min, max)| {
                let [min, max] = [min, max].map(|cell| (brick.corner() + cell).as_vec3());
                Aabb { min: min + reach.min, max: max + reach.max }
            });
    }

    /// Reads own light again for the blocks in `cells` of the brick at `position`.
    pub(super) fn relight(
        &mut self,
        job: &mut Job,
        position: IVec3,
        cells: Mask,
        looks: &Looks,
        light: &OwnLight,
    ) {
        light.surroundings(position, &mut self.light);
        let mut read = |own_light: &mut OwnCorners, probe: &Probe, place: usize| {
            let new = probe.read(&self.light, place);
            job.is_relit |= std::mem::replace(own_light, new) != new;
        };
        for quad in job.mesh.quads.iter_mut().filter(|quad| cells.get(quad.place.into())) {
            read(
                &mut quad.own_light,
                &looks.templates[quad.template as usize].probe,
                quad.place.into(),
            );
        }
        for special in &mut job.mesh.specials {
            read(&mut special.own_light, &Probe::OWN_CELL, place_of(special.block.position));
        }
    }

    #[inline(always)]
    fn add(&mut self, looks: &Looks, look: &Look, templates: Range<usize>, cells: Mask) {
        if !templates.is_empty() && !cells.is_empty() {
            for place in cells.places() {
                self.add_quads(looks, look, templates.clone(), place);
            }
        }
    }

    #[inline(always)]
    fn add_quads(&mut self, looks: &Looks, look: &Look, templates: Range<usize>, place: usize) {
        let cell = Point::of_cell(place);
        for (rank, template) in looks.templates[templates.clone()].iter().enumerate() {
            let (own_light, points) = if let Some(twin) = template.twin {
                self.corners[usize::from(twin) % TWINS]
            } else {
                let [a, b, c, d] = template.points;
                let points = self.points.number([cell + a, cell + b, cell + c, cell + d]);
                let corners = (template.probe.read(&self.light, place), points);
                if let Some(kept) = self.corners.get_mut(rank) {
                    *kept = corners;
                }
                corners
            };
            self.buckets[template.bucket.index()].push(Quad {
                own_light,
                points,
                template: (templates.start + rank) as u32,
                place: place as u16,
                tint: template.tint_index.map_or(0, |index| look.tint(index)),
            });
        }
    }

    fn add_fluid(
        &mut self,
        around: &Neighbourhood,
        look: &Look,
        first: usize,
        mut cells: Mask,
        cover: &Cover,
    ) {
        let side = cover.side;
        if look.fluid == Fluid::WATER {
            cells = cells & !around.beside(side, |_, occluders| occluders.water);
        }
        // The surface lies below the cell's top, so no block covers it.
        if side != Direction::Up {
            let is_walled_in = look.full_sides >> side.index() & 1 == 1;
            cells = if is_walled_in { Mask::EMPTY } else { cells & !cover.full };
        }
        for place in cells.places() {
            let cell = offset_of(place);
            if !around.holds(cell + side.offset(), look.fluid) {
                let index = first + fluid::quad_index(side, fluid::shape(around, cell, look.fluid));
                self.add_quads(around.looks, look, index..index + 1, place);
            }
        }
    }

    fn special(&mut self, brick: &Brick, look: &Look, place: usize) -> Special {
        let (position, point) = (brick.corner() + offset_of(place), Point::of_cell(place));
        // Numbered so that the brick's window reaches it.
        self.points.number([point]);
        Special {
            block: SpecialBlock { position, state: look.state, light: [0; 2] },
            own_light: Probe::OWN_CELL.read(&self.light, place),
            point,
        }
    }
}

impl Cover {
    fn new(around: &Neighbourhood, side: Direction, culls_inner_soft: bool) -> Self {
        let full = around.beside(side, |_, occluders| occluders.full[side.opposite().index()]);
        let soft = |brick: &Brick| brick.live() & brick.weighs() & !brick.collides();
        let inner_soft = || soft(around.brick) & around.beside(side, |brick, _| soft(brick));
        Self { side, full, hidden: if culls_inner_soft { full | inner_soft() } else { full } }
    }

    /// Those of `cells` whose face on this side the game would draw.
    #[inline(always)]
    fn visible_faces(
        &self,
        around: &Neighbourhood,
        look: &Look,
        cells: Mask,
        unknown_pairs: &mut Vec<(StateId, StateId)>,
    ) -> Mask {
        let (side, mut visible) = (self.side, cells & !self.hidden);
        let may_skip = look.flags.contains(BlockFlags::SKIPS_FACES);
        let is_partial = (look.touched_sides & !look.full_sides) >> side.index() & 1 == 1;
        let doubtful = match (may_skip, is_partial) {
            (true, _) => around.beside(side, |brick, _| brick.live()),
            (false, true) => around.beside(side, |_, occluders| occluders.partial),
            (false, false) => return visible,
        };
        for place in (visible & doubtful).places() {
            let Some(other) = around.look(offset_of(place) + side.offset()) else { continue };
            let mut is_skipped = || {
                let sides = around.looks.skipped_faces(look.state, other.state);
                unknown_pairs.extend(sides.is_none().then_some((look.state, other.state)));
                sides.is_some_and(|sides| sides >> side.index() & 1 == 1)
            };
            let is_covered =
                || other.covers[side.opposite().index()].hides(&look.covers[side.index()]);
            visible.set(place, !(is_partial && is_covered() || may_skip && is_skipped()));
        }
        visible
    }
}
