use glam::{Vec2, Vec3};

use crate::bytes::{DecodeError, Put, Reader};
use crate::{Direction, limits};

/// How one block state is drawn.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct BlockModel {
    /// Whether the model asks for smooth light.
    pub ambient_occlusion: bool,
    /// Whether the host draws it block by block (chests, beds, signs). Its quads are then ignored.
    pub special: bool,
    /// How to draw the cell's fluid. Fluids have no quads; the mesher makes them.
    pub fluid: Option<FluidLook>,
    /// The baked quads.
    pub quads: Vec<ModelQuad>,
}

/// One baked quad, counter-clockwise seen from the front.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ModelQuad {
    /// The corners, in a cell that spans 0 to 1.
    pub positions: [Vec3; 4],
    /// The corners' texture coordinates, copied to the vertices as they are.
    pub uvs: [Vec2; 4],
    /// The side it faces most nearly.
    pub direction: Direction,
    /// The side whose neighbour can hide it.
    pub cull_face: Option<Direction>,
    /// The pass that draws it.
    pub layer: Layer,
    /// Which of the state's tints colours it. Below [`FLUID_TINT`].
    pub tint_index: Option<u8>,
    /// Whether it is darkened by the way it faces.
    pub shade: bool,
    /// A floor on both light channels, 0 to 15.
    pub light_emission: u8,
}

/// The tint index under which the colour of a state's fluid is asked for.
pub const FLUID_TINT: u8 = 254;
const ABSENT: u8 = 255;
/// Above any texture coordinate, even one whose whole part names a layer.
const UV_REACH: f32 = 65_536.0;

/// The textures of a fluid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FluidLook {
    /// The texture of the top and the bottom.
    pub still: UvRect,
    /// The texture of the sides. As in the game, a side shows its top left quarter.
    pub flowing: UvRect,
    /// The pass that draws it.
    pub layer: Layer,
    /// Whether it is coloured by the tint [`FLUID_TINT`].
    pub tinted: bool,
}

/// Where a texture is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct UvRect {
    /// The top left corner.
    pub min: Vec2,
    /// The bottom right corner.
    pub max: Vec2,
}

/// The game's three passes, in the order they are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[repr(u8)]
pub enum Layer {
    /// Alpha is ignored.
    Solid,
    /// Texels under half alpha are dropped.
    Cutout,
    /// Blended.
    Translucent,
}

impl Layer {
    /// All three, by number.
    pub const ALL: [Self; 3] = [Self::Solid, Self::Cutout, Self::Translucent];
}

impl BlockModel {
    /// This model without the quads and the fluid whose numbers must not reach a vertex.
    pub(crate) fn confined(mut self) -> Self {
        let is_near = |at: &Vec3| at.abs().cmple(Vec3::splat(limits::BLOCK_REACH)).all();
        let is_uv = |uv: &Vec2| uv.abs().cmple(Vec2::splat(UV_REACH)).all();
        self.quads.retain(|quad| quad.positions.iter().all(is_near) && quad.uvs.iter().all(is_uv));
        self.fluid = self.fluid.filter(|FluidLook { still, flowing, .. }| {
            [still.min, still.max, flowing.min, flowing.max].iter().all(is_uv)
        });
        self
    }

    /// Appends the fields in the order they are declared. The fluid follows a presence byte, and
    /// the quads a count.
    #[doc(hidden)]
    pub fn encode(&self, out: &mut Vec<u8>) {
        out.put_bool(self.ambient_occlusion);
        out.put_bool(self.special);
        out.put_bool(self.fluid.is_some());
        if let Some(FluidLook { still, flowing, layer, tinted }) = self.fluid {
            [still.min, still.max, flowing.min, flowing.max].iter().for_each(|uv| put_uv(out, *uv));
            out.put_u8(layer as u8);
            out.put_bool(tinted);
        }
        out.put_count(self.quads.len());
        self.quads.iter().for_each(|quad| quad.encode(out));
    }

    /// Reads what [`encode`](Self::encode) wrote.
    #[doc(hidden)]
    pub fn decode(input: &mut Reader) -> Result<Self, DecodeError> {
        Ok(Self {
            ambient_occlusion: input.bool("ambient occlusion flag")?,
            special: input.bool("special renderer flag")?,
            fluid: input.bool("fluid flag")?.then(|| FluidLook::decode(input)).transpose()?,
            quads: input.list(limits::QUADS_PER_MODEL, "quad count", ModelQuad::decode)?,
        })
    }
}

impl FluidLook {
    fn decode(input: &mut Reader) -> Result<Self, DecodeError> {
        Ok(Self {
            still: UvRect { min: read_uv(input)?, max: read_uv(input)? },
            flowing: UvRect { min: read_uv(input)?, max: read_uv(input)? },
            layer: input.choice(&Layer::ALL, "fluid layer")?,
            tinted: input.bool("fluid tint flag")?,
        })
    }
}

impl ModelQuad {
    /// Four times x, y, z, u, v; then a byte for each other field, with 255 for "none".
    fn encode(&self, out: &mut Vec<u8>) {
        for (position, uv) in self.positions.into_iter().zip(self.uvs) {
            out.put_vec3(position);
            put_uv(out, uv);
        }
        out.put_u8(self.direction as u8);
        out.put_u8(self.cull_face.map_or(ABSENT, |side| side as u8));
        out.put_u8(self.layer as u8);
        out.put_u8(self.tint_index.unwrap_or(ABSENT));
        out.put_bool(self.shade);
        out.put_u8(self.light_emission);
    }

    fn decode(input: &mut Reader) -> Result<Self, DecodeError> {
        let (mut positions, mut uvs) = ([Vec3::ZERO; 4], [Vec2::ZERO; 4]);
        for (position, uv) in positions.iter_mut().zip(&mut uvs) {
            (*position, *uv) = (input.vec3("quad position")?, read_uv(input)?);
        }
        Ok(Self {
            positions,
            uvs,
            direction: input.choice(&Direction::ALL, "quad direction")?,
            cull_face: match input.u8("cull face")? {
                ABSENT => None,
                side => Some(Reader::new(&[side]).choice(&Direction::ALL, "cull face")?),
            },
            layer: input.choice(&Layer::ALL, "quad layer")?,
            tint_index: Some(input.u8("tint index")?).filter(|&index| index < FLUID_TINT),
            shade: input.bool("shade flag")?,
            light_emission: input.u8("quad light emission")?.min(15),
        })
    }
}

fn put_uv(out: &mut Vec<u8>, uv: Vec2) {
    out.put_f32(uv.x);
    out.put_f32(uv.y);
}

fn read_uv(input: &mut Reader) -> Result<Vec2, DecodeError> {
    Ok(Vec2::new(input.f32("texture coordinate")?, input.f32("texture coordinate")?))
}
