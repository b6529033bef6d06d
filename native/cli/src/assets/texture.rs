//! Block textures, and the layer that each has.

use std::collections::{BTreeSet, HashMap};
use std::io::Cursor;
use std::rc::Rc;

use anyhow::{Context, Result, ensure};
use glam::{UVec2, Vec2};
use png::Transformations;
use serde::Deserialize;
use zarith_core::block::{Layer, UvRect};

use super::pack::{Packs, ResourceId};

/// A square picture: of an animated texture, the first frame.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Texture {
    /// Texels along each side.
    pub size: u32,
    /// Four bytes for each texel, row by row from the top.
    pub rgba: Vec<u8>,
}

/// Layer 0 is the placeholder; the packs' block textures follow in order of path.
pub(super) struct Textures {
    paths: Vec<String>,
    sprites: HashMap<ResourceId, Rc<Sprite>>,
}

/// A texture in its layer.
pub(super) struct Sprite {
    layer: usize,
    texture: Texture,
}

/// The game's name for the placeholder texture.
pub(super) const PLACEHOLDER: &str = "missingno";
/// Two opposite corners of a whole texture.
pub(super) const WHOLE: [Vec2; 2] = [Vec2::ZERO, Vec2::ONE];

/// Keeps u off the whole numbers, which belong to two layers at once.
const INSET: f32 = 1.0 / 1024.0;
/// Past this, an `f32` no longer resolves [`INSET`].
const MAX_LAYERS: usize = 16_384;
const MAX_FRAME_SIDE: u32 = 4096;
const MAX_TEXELS: u64 = 1 << 26;

/// A name that no pack has, for the warning about a variable that leads to no texture.
pub(super) fn unbound(model: &ResourceId, variable: &str) -> ResourceId {
    ResourceId::new(&format!("{model}#{}", variable.trim_start_matches('#')))
}

impl Textures {
    pub(super) fn list(packs: &Packs) -> Result<Self> {
        let is_block_texture = |path: &&str| {
            path.ends_with(".png") && path.split('/').skip(2).take(2).eq(["textures", "block"])
        };
        let paths: BTreeSet<_> = packs.paths().filter(is_block_texture).collect();
        let (count, limit) = (paths.len(), MAX_LAYERS - 1);
        ensure!(count <= limit, "the assets have {count} block textures, and the limit is {limit}");
        Ok(Self { paths: paths.into_iter().map(str::to_owned).collect(), sprites: HashMap::new() })
    }

    pub(super) fn has(&self, id: &ResourceId) -> bool {
        self.index(id).is_some()
    }

    /// A texture that the packs lack gives the placeholder, and one warning.
    pub(super) fn sprite(&mut self, packs: &Packs, id: &ResourceId) -> Result<Rc<Sprite>> {
        if let Some(sprite) = self.sprites.get(id) {
            return Ok(sprite.clone());
        }
        let sprite = Rc::new(match self.index(id) {
            Some(index) => Sprite {
                layer: index + 1,
                texture: packs.with_metadata(&self.paths[index], Texture::decode)?,
            },
            None => {
                if id.name != PLACEHOLDER {
                    log::warn!("the assets have no block texture {id}; a placeholder is drawn");
                }
                Sprite { layer: 0, texture: Texture::placeholder() }
            }
        });
        self.sprites.insert(id.clone(), sprite.clone());
        Ok(sprite)
    }

    /// A broken file stops only the baking of blocks that use it, so here it is a placeholder.
    pub(super) fn decode_all(&self, packs: &Packs) -> Vec<Texture> {
        let decode = |path: &String| {
            packs.with_metadata(path, Texture::decode).unwrap_or_else(|error| {
                log::warn!("{error:#}");
                Texture::placeholder()
            })
        };
        std::iter::once(Texture::placeholder()).chain(self.paths.iter().map(decode)).collect()
    }

    fn index(&self, id: &ResourceId) -> Option<usize> {
        self.paths.binary_search(&id.path("textures", "png")).ok()
    }
}

impl Sprite {
    /// Turns coordinates within the texture into those of a vertex.
    pub(super) fn place(&self, uv: Vec2) -> Vec2 {
        uv.clamp(Vec2::splat(INSET), Vec2::splat(1.0 - INSET)) + Vec2::X * self.layer as f32
    }

    pub(super) fn whole(&self) -> UvRect {
        UvRect { min: self.place(Vec2::ZERO), max: self.place(Vec2::ONE) }
    }

    /// The pass that the texels between two corners need.
    pub(super) fn pass(&self, [a, b]: [Vec2; 2]) -> Layer {
        let size = self.texture.size;
        let from = (a.min(b) * size as f32).as_uvec2().min(UVec2::splat(size - 1));
        let to = (a.max(b) * size as f32).ceil().as_uvec2().clamp(from + 1, UVec2::splat(size));
        let texels = (from.y..to.y).flat_map(|y| (from.x..to.x).map(move |x| y * size + x));
        let pass = |texel: u32| match self.texture.rgba[texel as usize * 4 + 3] {
            u8::MAX => Layer::Solid,
            0 => Layer::Cutout,
            _ => Layer::Translucent,
        };
        texels.map(pass).max().unwrap_or(Layer::Solid)
    }
}

#[derive(Default, Deserialize)]
struct Metadata {
    animation: Option<Animation>,
}

#[derive(Default, Deserialize)]
struct Animation {
    width: Option<u32>,
    height: Option<u32>,
    #[serde(default)]
    frames: Vec<Frame>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a frame is neither a number nor an object with an `index`")]
enum Frame {
    Plain(u32),
    Timed { index: u32 },
}

impl Texture {
    fn placeholder() -> Self {
        let texel = |i: u32| match (i % 16 / 8 + i / 16 / 8) % 2 {
            0 => [0xF8, 0, 0xF8, 0xFF],
            _ => [0, 0, 0, 0xFF],
        };
        Self { size: 16, rgba: (0..16 * 16).flat_map(texel).collect() }
    }

    fn decode(file: &[u8], metadata: Metadata) -> Result<Self> {
        let mut decoder = png::Decoder::new(Cursor::new(file));
        decoder.set_transformations(
            Transformations::EXPAND | Transformations::ALPHA | Transformations::STRIP_16,
        );
        let mut reader = decoder.read_info().context("it is not a PNG picture")?;
        let sheet = UVec2::from(reader.info().size());
        let texel_count = sheet.as_u64vec2().element_product();
        ensure!(texel_count <= MAX_TEXELS, "it has more than the limit of {MAX_TEXELS} texels");
        // Copies of the game's textures often come without their metadata, so a strip of squares
        // counts as animated.
        let is_strip = sheet.y.is_multiple_of(sheet.x);
        let (corner, frame) = match metadata.animation.or(is_strip.then(Animation::default)) {
            Some(animation) => animation.first_frame(sheet)?,
            None => (UVec2::ZERO, sheet),
        };
        let size = frame.max_element();
        ensure!(
            size <= MAX_FRAME_SIDE,
            "it is more than the limit of {MAX_FRAME_SIDE} texels across"
        );

        let mut samples = vec![0; reader.output_buffer_size().context("it is too large")?];
        let output = reader.next_frame(&mut samples).context("the picture is damaged")?;
        let stride = output.color_type.samples();
        let mut rgba = Vec::with_capacity((size * size * 4) as usize);
        for y in (0..size).map(|y| corner.y + y * frame.y / size) {
            for x in (0..size).map(|x| corner.x + x * frame.x / size) {
                match samples[(y * sheet.x + x) as usize * stride..][..stride] {
                    [grey, alpha] => rgba.extend_from_slice(&[grey, grey, grey, alpha]),
                    ref colour => rgba.extend_from_slice(colour),
                }
            }
        }
        Ok(Self { size, rgba })
    }
}

impl Animation {
    /// Its top left corner and its size.
    fn first_frame(&self, sheet: UVec2) -> Result<(UVec2, UVec2)> {
        let frame = match (self.width, self.height) {
            (None, None) => UVec2::splat(sheet.min_element()),
            (width, height) => UVec2::new(width.unwrap_or(sheet.x), height.unwrap_or(sheet.y)),
        };
        let fits = frame.min_element() > 0 && frame.cmple(sheet).all();
        ensure!(fits, "frames of {} x {} texels do not fit in it", frame.x, frame.y);
        let grid = sheet / frame;
        let listed =
            self.frames.iter().map(|&(Frame::Plain(index) | Frame::Timed { index })| index);
        let first = listed.into_iter().find(|&index| index < grid.element_product()).unwrap_or(0);
        Ok((UVec2::new(first % grid.x, first / grid.x) * frame, frame))
    }
}
