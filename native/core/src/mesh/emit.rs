//! Writes a brick's vertices: it samples the world at the points, lights the faces from those, and
//! paints the quads from their faces.

use bytemuck::{cast, cast_mut};
use glam::{DQuat, IVec3, Vec4};
use wide::u32x4;

use super::Vertex;
use super::brick::{BrickMesh, Face, Quad};
use super::buffer::SharedBuffer;
use super::looks::Looks;
use super::template::UNSHADED;
use crate::Direction;
use crate::cpu::{self, Avx2};
use crate::grid::offset_of;
use crate::light::{Corners, FaceLight, LightCache, LightSnapshot, Point, Sample, Stencil, Window};

/// How far ahead the buffer is fetched. Past a segment's end lies that of the next brick.
pub(super) const QUADS_AHEAD: usize = 32;

/// By place.
static CELL_OFFSETS: [Vec4; 512] = {
    let (mut offsets, mut place) = ([Vec4::ZERO; 512], 0);
    while place < 512 {
        let IVec3 { x, y, z } = offset_of(place);
        offsets[place] = Vec4::new(x as f32, y as f32, z as f32, 0.0);
        place += 1;
    }
    offsets
};

/// One thread's scratch memory for writing bricks.
#[derive(Debug)]
pub(super) struct Emitter {
    snapshot: LightSnapshot,
    /// By point. It is so long that no index needs checking; only the start is ever touched.
    samples: Box<[Sample; 1 << 16]>,
    faces: Vec<Corners>,
    /// By face, its index among the relit ones.
    relit: Vec<Option<u16>>,
    /// The faces that see both lit and unlit cells, their middles, and the light there.
    partly_lit: Vec<usize>,
    centres: Vec<Point>,
    centre_samples: Vec<Sample>,
}

/// What the vertices of one group at one pose are made of.
pub(super) struct Source<'a> {
    pub(super) looks: &'a Looks,
    pub(super) light: &'a LightCache,
    /// By a template's `colour`.
    pub(super) colours: &'a [u32],
}

/// One brick to write.
#[derive(Clone, Copy, Debug)]
pub(super) struct Task {
    pub(super) slot: usize,
    pub(super) corner: IVec3,
    /// `None` if the processor reads no light for it.
    pub(super) window: Option<Window>,
    pub(super) work: Work,
    /// Afterwards, a bit for each bucket that differs from what the buffer held.
    pub(super) changed: u32,
}

/// What of a brick to write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Work {
    Everything,
    /// All but the positions.
    Light,
    /// The same, on the faces whose own light has changed.
    RelitFaces,
}

/// How bright each side of a group turned by `rotation` is, where the world's have `face_shades`.
pub(crate) fn shades(rotation: DQuat, face_shades: [f32; 6]) -> [u16; 8] {
    let mut shades = [0.0; 8];
    shades[usize::from(UNSHADED)] = face_shades[Direction::Up.index()];
    for side in Direction::ALL {
        // Weighting by squared components agrees with the game on the axes.
        let normal = rotation.as_quat() * side.normal();
        let shade = |axis: usize| face_shades[Direction::along(axis, normal[axis] > 0.0).index()];
        shades[side.index()] = (0..3).map(|axis| normal[axis].powi(2) * shade(axis)).sum();
    }
    // So that white comes out as in the game, at 255 × shade rounded down.
    shades.map(|shade| u16::from((shade * 255.0 + 0.01) as u8) + 1)
}

impl Default for Emitter {
    fn default() -> Self {
        Self {
            snapshot: LightSnapshot::default(),
            samples: bytemuck::zeroed_box(),
            faces: Vec::new(),
            relit: Vec::new(),
            partly_lit: Vec::new(),
            centres: Vec::new(),
            centre_samples: Vec::new(),
        }
    }
}

impl Emitter {
    /// Returns a bit for each bucket whose colour or light has changed.
    ///
    /// # Safety
    /// Nothing else reads or writes the segments of `mesh` in `buffer` meanwhile.
    pub(super) unsafe fn write(
        &mut self,
        task: &Task,
        mesh: &BrickMesh,
        source: &Source,
        buffer: &SharedBuffer<[Vertex; 4]>,
    ) -> u32 {
        let Some(window) = &task.window else { return 0 };
        // Face by face is slower, once they are many.
        let is_patch = task.work == Work::RelitFaces && mesh.relit.len() < mesh.faces.len() / 3;
        let patch = is_patch.then(|| mesh.relit_part());
        cpu::fastest(
            #[inline(always)]
            |avx2| self.light_faces(window, patch.as_ref().unwrap_or(mesh), source, avx2),
        );
        if is_patch {
            self.relit.clear();
            self.relit.resize(mesh.faces.len(), None);
            mesh.relit.iter().zip(0..).for_each(|(&at, n)| self.relit[usize::from(at)] = Some(n));
        }
        let mut changed = 0;
        for (segment, quads) in mesh.by_segment() {
            // SAFETY: the caller vouches for the segment, and the slice ends with this turn.
            let out = unsafe { buffer.slice(segment.quads()) };
            let differs = if is_patch {
                self.patch(quads, source, out)
            } else if task.work == Work::Everything {
                let corner = task.corner.as_vec3().extend(0.0);
                cpu::fastest(
                    #[inline(always)]
                    |avx2| place(quads, &self.faces, source, corner, out, avx2),
                );
                true
            } else {
                cpu::fastest(
                    #[inline(always)]
                    |avx2| paint(quads, &self.faces, source, out, avx2),
                )
            };
            changed |= u32::from(differs) << segment.bucket.index();
        }
        changed
    }

    #[inline(always)]
    fn light_faces(
        &mut self,
        window: &Window,
        mesh: &BrickMesh,
        source: &Source,
        avx2: Option<Avx2>,
    ) {
        let Self { snapshot, samples, faces, partly_lit, centres, centre_samples, .. } = self;
        snapshot.load(window, source.light);
        snapshot.sample_all(&mesh.points, &mut samples[..], avx2);
        faces.resize(faces.len().max(mesh.faces.len()), Corners::default());
        partly_lit.clear();
        let lit = mesh.face_points.iter().zip(&mesh.own_light).zip(&mut *faces);
        for (index, ((points, own_light), out)) in lit.enumerate() {
            let world = world_light(points, samples);
            *out = own_light.apply(world);
            if world.are_partly_lit() {
                partly_lit.push(index);
            }
        }

        let cell = |face: &Face| Point::of_cell(face.place());
        let centre = |face: &Face| cell(face) + source.looks.probe(face.probe()).centre;
        centres.clear();
        centres.extend(partly_lit.iter().map(|&index| centre(&mesh.faces[index])));
        centre_samples.resize(centres.len(), Sample::default());
        snapshot.sample_all(centres, centre_samples, avx2);
        for (&index, &centre) in partly_lit.iter().zip(&*centre_samples) {
            let (face, light) = (&mesh.faces[index], FaceLight::new(centre));
            let world = world_light(&mesh.face_points[index], samples);
            let world = light.seal(light.fill(world), |corner| {
                window.walls(source.light, cell(face), source.looks.probe(face.probe()), corner)
            });
            faces[index] = mesh.own_light[index].apply(world);
        }
    }

    /// As [`paint`], on the relit faces alone, which are all that it has lit.
    fn patch(&self, quads: &[Quad], source: &Source, out: &mut [[Vertex; 4]]) -> bool {
        let mut differs = false;
        for (quad, out) in quads.iter().zip(out) {
            if let Some(lit) = self.relit[quad.face()] {
                let (quad, out) = ([quad.on_face(lit)], std::slice::from_mut(out));
                differs |= paint(&quad, &self.faces, source, out, None);
            }
        }
        differs
    }
}

/// Writes whole vertices, for the brick at `corner`.
#[inline(always)]
fn place(
    quads: &[Quad],
    faces: &[Corners],
    source: &Source,
    corner: Vec4,
    out: &mut [[Vertex; 4]],
    avx2: Option<Avx2>,
) {
    let (templates, out) = (&source.looks.templates[..], &mut out[..quads.len()]);
    Stencil::paint(
        quads.len(),
        avx2,
        source.paints(quads, faces),
        #[inline(always)]
        move |index, ends| {
            let offset = corner + CELL_OFFSETS[quads[index].place()];
            let positions = &templates[quads[index].template()].positions;
            cpu::prefetch_past(&out[index], QUADS_AHEAD);
            for ((vertex, end), position) in out[index].iter_mut().zip(ends).zip(positions) {
                let words = cast_mut::<_, [f32; 7]>(vertex);
                // One wide store, whose fourth number the colour then overwrites.
                (position + offset).write_to_slice(words);
                words[3..].copy_from_slice(&cast::<_, [f32; 4]>(end));
            }
            u32x4::ZERO
        },
    );
}

/// Writes all but the positions. Returns whether `out` has changed.
#[inline(always)]
fn paint(
    quads: &[Quad],
    faces: &[Corners],
    source: &Source,
    out: &mut [[Vertex; 4]],
    avx2: Option<Avx2>,
) -> bool {
    let out = &mut out[..quads.len()];
    let difference = Stencil::paint(
        quads.len(),
        avx2,
        source.paints(quads, faces),
        #[inline(always)]
        move |index, ends| {
            cpu::prefetch_past(&out[index], QUADS_AHEAD);
            let mut difference = u32x4::ZERO;
            for (vertex, end) in out[index].iter_mut().zip(ends) {
                let [_, _, _, words @ ..] = cast_mut::<_, [u32; 7]>(vertex);
                difference |= u32x4::from_array(std::mem::replace(words, end.to_array())) ^ end;
            }
            difference
        },
    );
    difference != u32x4::ZERO
}

impl<'a> Source<'a> {
    /// Gives the stencil, the colour and the light of each of `quads`.
    #[inline(always)]
    fn paints(
        &'a self,
        quads: &'a [Quad],
        faces: &'a [Corners],
    ) -> impl Fn(usize) -> (&'a Stencil, u32, Corners) {
        let (templates, colours) = (&self.looks.templates[..], self.colours);
        #[inline(always)]
        move |index| {
            let template = &templates[quads[index].template()];
            (&template.stencil, colours[template.colour as usize], faces[quads[index].face()])
        }
    }
}

#[inline(always)]
fn world_light(points: &[u16; 4], samples: &[Sample; 1 << 16]) -> Corners {
    let sample = |i: usize| samples[usize::from(points[i])];
    Corners::new([sample(0), sample(1), sample(2), sample(3)])
}

impl BrickMesh {
    /// Its relit faces, each with four points of its own.
    fn relit_part(&self) -> Self {
        let indices = self.relit.iter().map(|&index| usize::from(index));
        let points = indices.clone().flat_map(|index| self.face_points[index]);
        let numbers = (0..self.relit.len() as u16).map(|n| [0, 1, 2, 3].map(|i| 4 * n + i));
        Self {
            faces: indices.clone().map(|index| self.faces[index]).collect(),
            own_light: indices.map(|index| self.own_light[index]).collect(),
            face_points: numbers.collect(),
            points: points.map(|point| self.points[usize::from(point)]).collect(),
            ..Self::default()
        }
    }

    pub(super) fn shade_specials(&mut self, light: &LightCache, window: &Window) {
        for special in &mut self.specials {
            let face = usize::from(special.face);
            let middle = Point::of_cell(self.faces[face].place());
            let sample = window.sample(light, middle.half_cells());
            let world = FaceLight::new(sample).fill(Corners::new([sample; 4]));
            special.block.light = self.own_light[face].apply(world).lights()[0];
        }
    }
}
