//! Writes a brick's vertices.

use glam::{DQuat, IVec3, Vec4};

use super::Vertex;
use super::brick::{BrickMesh, Quad, Special};
use super::buffer::SharedBuffer;
use super::points::POINTS_PER_BRICK;
use super::template::{Template, UNSHADED};
use crate::Direction;
use crate::grid::offset_of;
use crate::light::{Corners, FaceLight, LightCache, Point, Sample, Volume, Window};

/// One thread's scratch memory for writing bricks.
#[derive(Debug)]
pub(super) struct Emitter {
    volume: Volume,
    samples: Box<[Sample; POINTS_PER_BRICK]>,
}

/// What the vertices of one group at one pose are made of.
pub(super) struct Source<'a> {
    pub(super) templates: &'a [Template],
    pub(super) light: &'a LightCache,
    pub(super) tints: &'a [u32],
    /// In 256ths, by a template's `shade`.
    pub(super) shades: [u16; 8],
}

/// One brick to write.
#[derive(Clone, Copy, Debug)]
pub(super) struct Task {
    pub(super) slot: usize,
    pub(super) corner: IVec3,
    pub(super) window: Window,
    /// Whether positions and texture coordinates are written too, beside colour and light.
    pub(super) has_geometry: bool,
}

/// How bright each side of a group turned by `rotation` is, where the world's have `face_shades`.
pub(super) fn shades(rotation: DQuat, face_shades: [f32; 6]) -> [u16; 8] {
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
        Self { volume: Volume::default(), samples: Box::new([Sample::default(); _]) }
    }
}

impl Emitter {
    /// # Safety
    /// Nothing else reads or writes the segments of `mesh` in `buffer` meanwhile.
    pub(super) unsafe fn write(
        &mut self,
        task: &Task,
        mesh: &BrickMesh,
        source: &Source,
        buffer: &SharedBuffer,
    ) {
        self.volume.sample_all(&task.window, source.light, &mesh.points, &mut self.samples[..]);
        let mut rest = &mesh.quads[..];
        for segment in &mesh.segments {
            // SAFETY: the caller vouches for the segment, and the slice ends with this turn.
            let out = unsafe { buffer.slice(segment.quads()) };
            let quads;
            (quads, rest) = rest.split_at(out.len());
            if task.has_geometry {
                self.write_quads::<true>(task, quads, source, out);
            } else {
                self.write_quads::<false>(task, quads, source, out);
            }
        }
    }

    #[inline(always)]
    fn write_quads<const GEOMETRY: bool>(
        &self,
        task: &Task,
        quads: &[Quad],
        source: &Source,
        out: &mut [[Vertex; 4]],
    ) {
        let mut last = None;
        for (quad, out) in quads.iter().zip(out) {
            let template = &source.templates[quad.template as usize];
            let sample = |i: usize| self.samples[usize::from(quad.points[i]) % POINTS_PER_BRICK];
            let mut world = Corners::new([sample(0), sample(1), sample(2), sample(3)]);
            if world.are_partly_lit() {
                // Twins follow one another.
                let face = (quad.points, template.direction);
                let known = last.filter(|&(last, _)| last == face).map(|(_, world)| world);
                world = known.unwrap_or_else(|| {
                    self.beside_terrain(world, quad, template, source.light, &task.window)
                });
                last = Some((face, world));
            }
            let mut light = quad.own_light.apply(world).clamp(template.least, template.most);
            if let Some(weights) = &template.weights {
                light = light.blend(weights);
            }
            let shade = source.shades[usize::from(template.shade) % 8];
            let colours = light.colours(source.tints[usize::from(quad.tint)], shade);
            let offset = (task.corner + offset_of(quad.place.into())).as_vec3().extend(0.0);
            for (i, (out, light)) in out.iter_mut().zip(light.lights()).enumerate() {
                if GEOMETRY {
                    // One wide store, whose fourth number the colour then overwrites.
                    let position: Vec4 = template.positions[i] + offset;
                    position.write_to_slice(bytemuck::cast_mut::<_, [f32; 7]>(out));
                    out.uv = template.uvs[i];
                }
                (out.colour, out.light) = (colours[i], light);
            }
        }
    }

    #[inline(never)]
    fn beside_terrain(
        &self,
        corners: Corners,
        quad: &Quad,
        template: &Template,
        light: &LightCache,
        window: &Window,
    ) -> Corners {
        let (cell, corners) = (Point::of_cell(quad.place.into()), corners.samples());
        let centre = (cell + template.centre).half_cells();
        let face = FaceLight::new(self.volume.sample(cell + template.centre));
        Corners::new(std::array::from_fn(|i| {
            let corner = (cell + template.points[i]).half_cells();
            face.seal(face.fill(corners[i]), || {
                window.walls(light, centre, corner, template.direction)
            })
        }))
    }
}

impl Special {
    pub(super) fn shade(&mut self, light: &LightCache, window: &Window) {
        let sample = window.sample(light, self.point.half_cells());
        let world = Corners::new([FaceLight::new(sample).fill(sample); 4]);
        self.block.light = self.own_light.apply(world).lights()[0];
    }
}
