//! Finds the visible quads of a brick.

use glam::IVec3;

use super::brick::{BrickMesh, Face, Quad, Special};
use super::layout::Bucket;
use super::looks::{INNER, Looks};
use super::neighbourhood::Neighbourhood;
use super::pairs::Pairs;
use super::parts::Heap;
use super::points::PointSet;
use super::{Format, SpecialBlock, fluid, traits};
use crate::block::GridBox;
use crate::grid::{Mask, offset_of};
use crate::light::own::{Lanes, OwnCorners, OwnLight, PaddedCells};
use crate::light::{Point, PointBounds};
use crate::{Direction, StateId, cpu};

/// One thread's scratch memory for building bricks.
#[derive(Debug, Default)]
pub(super) struct Builder {
    pub(super) pairs: Pairs,
    heap: Heap,
    /// More than there are buckets, so that no index needs checking.
    buckets: [Vec<Quad>; 32],
    points: PointSet,
    light: PaddedCells,
    lanes: Lanes,
}

/// One brick to build, and what came of it.
#[derive(Debug, Default)]
pub(super) struct Job {
    pub(super) slot: usize,
    /// All but its segments, which the layout makes from `counts`.
    pub(super) mesh: BrickMesh,
    /// `None` unless it has been built.
    pub(super) counts: Option<[u32; Bucket::COUNT]>,
    /// The pairs of states that the host has not ruled on. Their faces are kept meanwhile.
    pub(super) unknown_pairs: Vec<(StateId, StateId)>,
}

/// How to build a group's bricks.
#[derive(Clone, Copy)]
pub(super) struct Style {
    pub(super) culls_inner_soft: bool,
    pub(super) format: Format,
}

impl Builder {
    pub(super) fn build(
        &mut self,
        job: &mut Job,
        around: &Neighbourhood,
        light: &OwnLight,
        style: Style,
    ) {
        let (brick, looks) = (around.brick, around.looks);
        self.pairs.keep_to(looks);
        cpu::fastest(
            #[inline(always)]
            |_| self.find_quads(job, around, style.culls_inner_soft),
        );
        let mesh = &mut job.mesh;
        job.counts = Some(self.sort_quads(&mut mesh.quads));
        self.heap.faces().clone_into(&mut mesh.faces);
        mesh.relit.clear();
        mesh.own_light.clear();
        (mesh.bounds, mesh.point_bounds) = (None, None);
        if mesh.faces.is_empty() {
            return;
        }
        mesh.own_light.reserve_exact(mesh.faces.len());
        let faces = mesh.faces.split_at(mesh.first_fluid_face);
        self.read_light(faces, brick.position(), looks, light, &mut mesh.own_light);
        self.find_points(mesh, looks, style.format);
        let reach = around.occluders.reach;
        mesh.bounds = brick.live().bounds().map(|(min, max)| {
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
        let BrickMesh { faces, own_light, relit, first_fluid_face, .. } = &mut job.mesh;
        let indices = Vec::from_iter((0..faces.len()).filter(|&i| cells.get(faces[i].place())));
        if indices.is_empty() {
            return;
        }
        let chosen = Vec::from_iter(indices.iter().map(|&index| faces[index]));
        let chosen = chosen.split_at(indices.partition_point(|index| index < first_fluid_face));
        let mut new = Vec::with_capacity(indices.len());
        self.read_light(chosen, position, looks, light, &mut new);
        for (index, new) in indices.into_iter().zip(new) {
            let is_changed = std::mem::replace(&mut own_light[index], new) != new;
            relit.extend(is_changed.then_some(index as u16));
        }
        relit.sort_unstable();
        relit.dedup();
    }

    /// Fills the heap and the job's specials.
    #[inline(always)]
    fn find_quads(&mut self, job: &mut Job, around: &Neighbourhood, culls_inner_soft: bool) {
        let (looks, own, heap) = (around.looks, around.occluders, &mut self.heap);
        heap.clear();
        let mut drawn = [Mask::EMPTY; 8];
        Direction::for_each(
            #[inline(always)]
            |side| {
                drawn[side.index()] =
                    around.visible(side, culls_inner_soft, &mut self.pairs, &mut job.unknown_pairs);
            },
        );
        let specials = own.with(traits::SPECIAL);
        (drawn[INNER], drawn[INNER + 1]) = (own.with(traits::DRAWN + INNER), specials);
        let (parts, entries, by_entry) =
            (&looks.parts[..], around.brick.palette_indices(), &own.looks[..]);
        for (part, cells) in drawn.into_iter().enumerate().filter(|it| !it.1.is_empty()) {
            let look = |place: usize| by_entry[usize::from(entries[place % 512])] as usize;
            heap.put(&looks.tails, cells.places(), |place| &parts[look(place)][part % 8]);
        }

        let mesh = &mut job.mesh;
        mesh.first_fluid_face = heap.faces().len();
        mesh.specials.clear();
        for (place, face) in specials.places().zip(mesh.first_fluid_face - specials.count()..) {
            let position = around.brick.corner() + offset_of(place);
            let block = SpecialBlock { position, state: around.brick.state(place), light: [0; 2] };
            mesh.specials.push(Special { block, face: face as u16 });
        }
        for &(kind, cells) in &own.fluids {
            fluid::put(around, kind, cells, heap);
        }
    }

    /// Sets `quads` to the heap's, by bucket. Returns how many each has.
    fn sort_quads(&mut self, quads: &mut Vec<Quad>) -> [u32; Bucket::COUNT] {
        let buckets = &mut self.buckets;
        self.heap.quads().iter().for_each(|&quad| buckets[quad.bucket()].push(quad));
        quads.clear();
        quads.reserve_exact(self.heap.quads().len());
        std::array::from_fn(|index| {
            let count = self.buckets[index].len() as u32;
            if count > 0 {
                quads.append(&mut self.buckets[index]);
            }
            count
        })
    }

    /// Appends the own light of faces of the brick at `position`: of models, then of fluids.
    fn read_light(
        &mut self,
        (models, fluids): (&[Face], &[Face]),
        position: IVec3,
        looks: &Looks,
        light: &OwnLight,
        out: &mut Vec<OwnCorners>,
    ) {
        light.copy_padded_cells(position, &mut self.light);
        let probes = looks.probes();
        let locate = move |face: &Face| (face.place(), &probes[usize::from(face.probe())].own);
        cpu::fastest(
            #[inline(always)]
            |avx2| self.light.read(models, locate, &mut self.lanes, out, avx2),
        );
        out.extend(fluids.iter().map(|face| self.light.of_fluid(face.place())));
    }

    /// Finds where the processor reads the world's light. For packed quads, a shader does that.
    fn find_points(&mut self, mesh: &mut BrickMesh, looks: &Looks, format: Format) {
        let BrickMesh { faces, face_points, points, specials, .. } = mesh;
        mesh.point_bounds = cpu::fastest(
            #[inline(always)]
            |_| {
                if format == Format::Vertices {
                    self.points.number(faces, looks, face_points, points);
                } else {
                    let place = |special: &Special| faces[usize::from(special.face)].place();
                    *face_points = Vec::new();
                    *points = specials.iter().map(place).map(Point::of_cell).collect();
                }
                (!points.is_empty()).then(|| PointBounds::of(points))
            },
        );
    }
}
