//! Finds the visible quads of a brick.

use glam::IVec3;

use super::brick::{BrickMesh, Face, Special, Strip};
use super::cover::Cover;
use super::layout::Bucket;
use super::looks::{Look, Looks, Part};
use super::neighbourhood::Neighbourhood;
use super::points::PointSet;
use super::{SpecialBlock, fluid};
use crate::block::{Fluid, GridBox};
use crate::grid::{Mask, offset_of};
use crate::light::PointBounds;
use crate::light::own::{OwnLight, PaddedCells};
use crate::{Direction, StateId, cpu};

/// Follows the bits of a block's six sides.
const INNER: u8 = 6;

/// One thread's scratch memory for building bricks.
#[derive(Debug, Default)]
pub(super) struct Builder {
    buckets: [Vec<Strip>; Bucket::COUNT],
    faces: Vec<Face>,
    /// The place of each block of one look, and a bit for each of its parts to draw.
    blocks: Vec<(u16, u8)>,
    points: PointSet,
    light: PaddedCells,
}

/// One brick to build, and what came of it.
#[derive(Debug, Default)]
pub(super) struct Job {
    pub(super) slot: usize,
    /// All but its segments, which the layout makes from `counts`.
    pub(super) mesh: BrickMesh,
    pub(super) counts: [u32; Bucket::COUNT],
    /// The pairs of states that the host has not ruled on. Their faces are kept meanwhile.
    pub(super) unknown_pairs: Vec<(StateId, StateId)>,
}

impl Builder {
    pub(super) fn build(
        &mut self,
        job: &mut Job,
        around: &Neighbourhood,
        light: &OwnLight,
        culls_inner_soft: bool,
    ) {
        let brick = around.brick;
        let reach = cpu::fastest(
            #[inline(always)]
            |_| self.find_quads(job, around, culls_inner_soft),
        );
        let mesh = &mut job.mesh;
        job.counts =
            self.buckets.each_ref().map(|strips| strips.iter().map(|it| u32::from(it.len)).sum());
        mesh.relit.clear();
        mesh.strips.clear();
        mesh.strips.reserve_exact(self.buckets.iter().map(Vec::len).sum());
        self.buckets.iter_mut().for_each(|bucket| mesh.strips.append(bucket));

        if !self.faces.is_empty() {
            light.copy_padded_cells(brick.position(), &mut self.light);
        }
        cpu::fastest(
            #[inline(always)]
            |_| self.probe_faces(mesh, around.looks),
        );
        mesh.bounds =
            brick.live().bounds().filter(|_| !mesh.points.is_empty()).map(|(min, max)| {
                let [min, max] = [min, max].map(|cell| (brick.corner() + cell).as_vec3());
                GridBox { min: min + reach.min, max: max + reach.max }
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
        let BrickMesh { faces, own_light, relit, .. } = &mut job.mesh;
        let indices =
            Vec::from_iter((0..faces.len()).filter(|&i| cells.get(faces[i].place.into())));
        if indices.is_empty() {
            return;
        }
        light.copy_padded_cells(position, &mut self.light);
        let locate = |&i: &usize| (faces[i].place.into(), &looks.probe(faces[i].probe).own);
        let mut new = Vec::with_capacity(indices.len());
        cpu::fastest(
            #[inline(always)]
            |_| self.light.read(&indices, locate, &mut new),
        );
        for (index, new) in indices.into_iter().zip(new) {
            let is_changed = std::mem::replace(&mut own_light[index], new) != new;
            relit.extend(is_changed.then_some(index as u16));
        }
        relit.sort_unstable();
        relit.dedup();
    }

    /// Fills the buckets, the faces and the job's specials. Returns what a cell's quads reach.
    #[inline(always)]
    fn find_quads(
        &mut self,
        job: &mut Job,
        around: &Neighbourhood,
        culls_inner_soft: bool,
    ) -> GridBox {
        let (looks, cover) = (around.looks, Cover::new(around, culls_inner_soft));
        let mut reach = GridBox::UNIT;
        job.mesh.specials.clear();
        for &(index, cells) in &around.occluders.entries {
            let look = looks.look(index);
            reach = reach.union(look.bounds);
            let inner = u8::from(!look.inner.faces.is_empty()) << INNER;
            let mut any_parts = 0;
            self.blocks.clear();
            for place in (if inner == 0 { cells & cover.open } else { cells }).places() {
                let parts =
                    inner | cover.visible_sides(around, look, place, &mut job.unknown_pairs);
                self.blocks.push((place as u16, parts));
                any_parts |= parts;
            }
            while any_parts != 0 {
                let bit = any_parts.trailing_zeros();
                any_parts &= any_parts - 1;
                self.add(looks, look, look.sides.get(bit as usize).unwrap_or(&look.inner), bit);
            }
            if let Some(parts) = &look.fluid_parts {
                for side in Direction::ALL {
                    self.add_fluid(around, look, parts, (side, cells), &cover);
                }
            }
            if let Some(probe) = look.special_probe {
                for place in cells.places() {
                    let position = around.brick.corner() + offset_of(place);
                    let block = SpecialBlock { position, state: look.state, light: [0; 2] };
                    job.mesh.specials.push(Special { block, face: self.faces.len() as u16 });
                    self.faces.push(Face { points: [0; 4], place: place as u16, probe });
                }
            }
        }
        reach
    }

    /// Gives each face its own light, and numbers the points where it reads the world's.
    #[inline(always)]
    fn probe_faces(&mut self, mesh: &mut BrickMesh, looks: &Looks) {
        mesh.faces.clear();
        mesh.faces.reserve_exact(self.faces.len());
        mesh.faces.append(&mut self.faces);
        mesh.own_light.clear();
        mesh.own_light.reserve_exact(mesh.faces.len());
        let locate = |face: &Face| (face.place.into(), &looks.probe(face.probe).own);
        self.light.read(&mesh.faces, locate, &mut mesh.own_light);
        self.points.number(&mut mesh.faces, looks, &mut mesh.points);
        mesh.point_bounds = PointBounds::of(&mesh.points);
    }

    /// Draws `part` on those of the blocks that have `bit`.
    #[inline(always)]
    fn add(&mut self, looks: &Looks, look: &Look, part: &Part, bit: u32) {
        let Some((&probe, other_probes)) = part.faces.split_first() else { return };
        let (first, mut len) = (self.faces.len(), 0);
        self.faces.resize(first + self.blocks.len(), Face { points: [0; 4], place: 0, probe });
        let faces = &mut self.faces[first..];
        // Which blocks have it cannot be predicted, so this has no branch on that.
        for &(place, parts) in &self.blocks {
            faces[len].place = place;
            len += usize::from(parts >> bit & 1);
        }
        self.faces.truncate(first + len);
        for &probe in other_probes {
            self.faces.extend_from_within(first..first + len);
            self.faces.iter_mut().rev().take(len).for_each(|face| face.probe = probe);
        }
        for (index, summary) in part.templates.clone().zip(&looks.summaries[part.templates.clone()])
        {
            self.buckets[summary.bucket.index()].push(Strip {
                template: index as u32,
                first_face: (first + usize::from(summary.face) * len) as u16,
                len: len as u16,
                tint: summary.tint_index.map_or(0, |index| look.tint(index)),
            });
        }
    }

    fn add_fluid(
        &mut self,
        around: &Neighbourhood,
        look: &Look,
        parts: &[Part],
        (side, mut cells): (Direction, Mask),
        cover: &Cover,
    ) {
        if look.fluid == Fluid::WATER {
            cells = cells & !around.beside(side, |_, occluders| occluders.water);
        }
        // The surface lies below the cell's top, so no block covers it.
        if side != Direction::Up {
            let is_walled_in = look.full_sides >> side.index() & 1 == 1;
            cells = if is_walled_in { Mask::EMPTY } else { cells & !cover.full[side.index()] };
        }
        let quad = |place: usize| {
            let cell = offset_of(place);
            let is_seen = !around.holds(cell + side.offset(), look.fluid);
            is_seen.then(|| (fluid::shape(around, cell, look.fluid), place as u16))
        };
        // Neighbours mostly have one shape, and then share a strip.
        for alike in Vec::from_iter(cells.places().filter_map(quad)).chunk_by(|a, b| a.0 == b.0) {
            self.blocks.clear();
            self.blocks.extend(alike.iter().map(|&(_, place)| (place, 1)));
            self.add(around.looks, look, &parts[fluid::quad_index(side, alike[0].0)], 0);
        }
    }
}
