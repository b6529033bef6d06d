//! Writes a brick's vertices.

use glam::{DQuat, IVec3};

use super::Vertex;
use super::brick::{BrickMesh, Quad};
use super::points::POINTS_PER_BRICK;
use super::template::{Lighting, Template, UNSHADED};
use crate::Direction;
use crate::grid::offset_of;
use crate::light::{FaceLight, LightCache, Point, Sample, Window};

/// Writes the bricks of one group at one pose.
#[derive(Debug)]
pub(super) struct Emitter {
    samples: Box<[Sample; POINTS_PER_BRICK]>,
    /// Each tint under each shade, as the bytes of a colour.
    colours: Vec<[u32; UNSHADED as usize + 2]>,
}

/// What a brick's vertices are made of.
pub(super) struct Source<'a> {
    pub(super) templates: &'a [Template],
    pub(super) light: &'a LightCache,
    pub(super) window: &'a Window,
    pub(super) corner: IVec3,
}

impl Default for Emitter {
    fn default() -> Self {
        Self { samples: Box::new([Sample::default(); POINTS_PER_BRICK]), colours: Vec::new() }
    }
}

impl Emitter {
    /// Prepares for a group. `face_shades` are the world's, by direction.
    pub(super) fn begin(&mut self, rotation: DQuat, face_shades: [f32; 6], tints: &[u32]) {
        let mut shades = [face_shades[Direction::Up.index()]; UNSHADED as usize + 2];
        for side in Direction::ALL {
            // Weighting by squared components agrees with the game on the axes.
            let normal = rotation.as_quat() * side.normal();
            let part = |axis: usize| {
                normal[axis].powi(2)
                    * face_shades[Direction::along(axis, normal[axis] > 0.0).index()]
            };
            shades[side.index()] = (0..3).map(part).sum();
        }
        self.colours.clear();
        self.colours.extend(tints.iter().map(|tint| {
            let [_, red, green, blue] = tint.to_be_bytes();
            shades.map(|shade| {
                // The game rounds down; the nudge keeps 0.6 × 255 from landing just under 153.
                u32::from_le_bytes(
                    [red, green, blue, 0].map(|c| (f32::from(c) * shade + 0.01) as u8),
                )
            })
        }));
    }

    /// Writes colour and light, and with `GEOMETRY` positions and texture coordinates too.
    pub(super) fn write<const GEOMETRY: bool>(
        &mut self,
        mesh: &mut BrickMesh,
        source: &Source,
        buffer: &mut [[Vertex; 4]],
    ) {
        source.window.sample_all(source.light, &mesh.points, &mut self.samples[..]);
        mesh.light_version = source.light.version();
        let mut quads = &mesh.quads[..];
        for segment in &mesh.segments {
            let out = &mut buffer[segment.quads()];
            for (quad, out) in quads.iter().zip(&mut *out) {
                self.write_quad::<GEOMETRY>(quad, source, out);
            }
            quads = &quads[out.len()..];
        }
        for special in &mut mesh.specials {
            let sample = self.samples[usize::from(special.point)];
            special.block.light =
                FaceLight::new(sample).fill(sample).at_least(special.glow).light();
        }
    }

    #[inline(always)]
    fn write_quad<const GEOMETRY: bool>(
        &self,
        quad: &Quad,
        source: &Source,
        out: &mut [Vertex; 4],
    ) {
        let template = &source.templates[quad.template as usize];
        let samples = self.vertex_samples(quad, template, source);
        let colour = self.colours[usize::from(quad.tint)][usize::from(template.shade) & 7];
        let offset = (source.corner + offset_of(quad.place.into())).as_vec3();
        for ((out, model), sample) in out.iter_mut().zip(&template.vertices).zip(samples) {
            if GEOMETRY {
                out.position = (glam::Vec3::from(model.position) + offset).into();
                out.uv = model.uv;
            }
            out.colour = scaled(colour, sample.brightness());
            out.light = sample.light();
        }
    }

    #[inline(always)]
    fn vertex_samples(&self, quad: &Quad, template: &Template, source: &Source) -> [Sample; 4] {
        let mut samples =
            quad.points.map(|point| self.samples[usize::from(point) % POINTS_PER_BRICK]);
        if Sample::are_partly_lit(samples) {
            samples = beside_terrain(samples, quad, template, source);
        }
        match &template.lighting {
            Lighting::Corners => {}
            Lighting::Blended(weights) => samples = weights.map(|w| Sample::mean(samples, w)),
            Lighting::Flat => samples = [samples[0].undarkened(); 4],
        }
        if template.glow != [0; 2] {
            samples = samples.map(|sample| sample.at_least(template.glow));
        }
        samples
    }
}

#[cold]
fn beside_terrain(
    corners: [Sample; 4],
    quad: &Quad,
    template: &Template,
    source: &Source,
) -> [Sample; 4] {
    let cell = Point::key_of_cell(quad.place.into());
    let half_cells = |step| Point::new(cell.wrapping_add_signed(step), 0).half_cells();
    let centre = half_cells(template.centre);
    let face = FaceLight::new(source.window.sample(source.light, centre));
    std::array::from_fn(|i| {
        let corner = half_cells(template.points[i]);
        let walls = || source.window.walls(source.light, centre, corner, template.direction);
        face.seal(face.fill(corners[i]), walls)
    })
}

/// An opaque colour, `brightness` 256ths as bright.
#[inline(always)]
fn scaled(colour: u32, brightness: u32) -> [u8; 4] {
    let red_and_blue = ((colour & 0x00ff_00ff) * brightness) & 0xff00_ff00;
    let green = ((colour & 0x0000_ff00) * brightness) & 0x00ff_0000;
    ((red_and_blue | green) >> 8 | 0xff00_0000).to_le_bytes()
}
