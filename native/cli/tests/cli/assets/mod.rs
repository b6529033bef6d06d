//! Baking, on packs small enough to work out by hand and on the game's own models.

mod bake_file;
mod choosing;
mod facts;
mod geometry;
mod packs;
mod real;
mod textures;

use std::fs;
use std::path::PathBuf;

use serde_json::{Value, json};
use tempfile::TempDir;
use zarith_cli::assets::{Assets, Baked};

const SIDES: [&str; 6] = ["down", "up", "north", "south", "west", "east"];
const WHITE: [u8; 4] = [255; 4];

/// A pack in a folder. It starts with the white texture `block/plain`.
struct Pack(TempDir);

impl Pack {
    fn new() -> Self {
        let pack = Self(TempDir::new().unwrap());
        pack.texture("plain", [16, 16], |_, _| WHITE);
        pack
    }

    fn path(&self) -> PathBuf {
        self.0.path().to_owned()
    }

    fn file(&self, path: &str, bytes: impl AsRef<[u8]>) -> &Self {
        let path = self.0.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
        self
    }

    fn texture(&self, name: &str, size: [u32; 2], texel: impl Fn(u32, u32) -> [u8; 4]) -> &Self {
        let texels: Vec<u8> =
            (0..size[0] * size[1]).flat_map(|i| texel(i % size[0], i / size[0])).collect();
        self.file(&texture_path(name), png(size, png::ColorType::Rgba, &texels))
    }

    fn model(&self, name: &str, model: Value) -> &Self {
        self.file(&format!("assets/minecraft/models/block/{name}.json"), model.to_string())
    }

    fn blockstate(&self, name: &str, file: Value) -> &Self {
        self.file(&format!("assets/minecraft/blockstates/{name}.json"), file.to_string())
    }

    /// A block with one model, of the same name, for all its states.
    fn block(&self, name: &str, model: Value) -> &Self {
        self.model(name, model);
        self.blockstate(name, json!({"variants": {"": {"model": format!("block/{name}")}}}))
    }

    fn open(&self) -> Assets {
        Assets::open(&[self.path()]).unwrap()
    }

    fn bake(&self, state: &str) -> Baked {
        bake(&mut self.open(), state)
    }

    /// The message with which baking fails.
    fn refusal(&self, state: &str) -> String {
        let baked = Assets::open(&[self.path()]).and_then(|mut it| it.bake(&state.parse()?));
        format!("{:#}", baked.unwrap_err())
    }
}

fn bake(assets: &mut Assets, state: &str) -> Baked {
    assets.bake(&state.parse().unwrap()).unwrap()
}

fn texture_path(name: &str) -> String {
    format!("assets/minecraft/textures/block/{name}.png")
}

fn png([width, height]: [u32; 2], colour: png::ColorType, samples: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(colour);
    encoder.write_header().unwrap().write_image_data(samples).unwrap();
    file
}

/// An element whose six faces show the variable `all` and can be culled.
fn cuboid(from: [i32; 3], to: [i32; 3]) -> Value {
    let face = |side| (side, json!({"texture": "#all", "cullface": side}));
    json!({"from": from, "to": to, "faces": Value::from_iter(SIDES.map(face))})
}

fn model_of(texture: &str, elements: &[Value]) -> Value {
    json!({"textures": {"all": format!("block/{texture}")}, "elements": elements})
}

fn cube_of(texture: &str) -> Value {
    model_of(texture, &[cuboid([0; 3], [16; 3])])
}

/// The first texel of the texture on a state's first quad.
fn first_texel(assets: &mut Assets, state: &str) -> [u8; 4] {
    let layer = bake(assets, state).model.quads[0].uvs[0].x as usize;
    assets.textures().unwrap()[layer].rgba[..4].try_into().unwrap()
}
