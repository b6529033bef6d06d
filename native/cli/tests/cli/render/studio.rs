//! A folder with a resource pack, where tests put a build and have the tool photograph it.

use std::fs;
use std::io::Cursor;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use serde_json::{Value, json};
use tempfile::TempDir;
use zarith_formats::{Block, Format, Structure};

pub type Rgb = [u8; 3];

pub const RED: Rgb = [255, 0, 0];
pub const GREEN: Rgb = [0, 255, 0];
pub const BLUE: Rgb = [0, 0, 255];
pub const YELLOW: Rgb = [255, 255, 0];
pub const SIDES: [&str; 6] = ["down", "up", "north", "south", "west", "east"];

pub struct Studio {
    folder: TempDir,
}

pub struct Picture {
    pub width: usize,
    pub height: usize,
    pixels: Vec<Rgb>,
}

impl Studio {
    /// Starts with the built-in pack, and cubes named `red`, `green` and `blue`.
    pub fn new() -> Self {
        let studio = Self { folder: TempDir::new().unwrap() };
        for (path, bytes) in zarith_cli::builtin::pack() {
            studio.write(&format!("pack/{path}"), &bytes);
        }
        for (name, colour) in [("red", RED), ("green", GREEN), ("blue", BLUE)] {
            studio.cube(name, colour, u8::MAX);
        }
        studio
    }

    /// As [`new`](Self::new), unless this machine cannot draw.
    pub fn with_adapter() -> Option<Self> {
        static FOUND: LazyLock<bool> = LazyLock::new(|| {
            let wanted = wgpu::InstanceDescriptor::new_without_display_handle();
            let instance = wgpu::Instance::new(wanted);
            pollster::block_on(instance.request_adapter(&Default::default())).is_ok()
        });
        if *FOUND { Some(Self::new()) } else { crate::skip("there is no graphics adapter") }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: &[u8]) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn texture(&self, name: &str, alpha: u8, paint: impl Fn(u32, u32) -> Rgb) {
        let texel = |i: u32| paint(i % 16, i / 16).into_iter().chain([alpha]);
        let texels: Vec<u8> = (0..256).flat_map(texel).collect();
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, 16, 16);
        encoder.set_color(png::ColorType::Rgba);
        encoder.write_header().unwrap().write_image_data(&texels).unwrap();
        self.write(&format!("pack/assets/minecraft/textures/block/{name}.png"), &file);
    }

    pub fn block(&self, name: &str, elements: &[Element]) {
        let faces = || elements.iter().flat_map(|element| &element.faces);
        let textures: Value = faces().map(|(_, name)| (*name, format!("block/{name}"))).collect();
        let elements: Value = elements.iter().map(Element::json).collect();
        let model = json!({"textures": textures, "elements": elements});
        let states = json!({"variants": {"": {"model": format!("block/{name}")}}});
        for (folder, value) in [("models/block", model), ("blockstates", states)] {
            let path = format!("pack/assets/minecraft/{folder}/{name}.json");
            self.write(&path, value.to_string().as_bytes());
        }
    }

    /// A block of one colour, with a texture of the same name.
    pub fn cube(&self, name: &str, colour: Rgb, alpha: u8) {
        self.texture(name, alpha, |_, _| colour);
        self.block(name, &[Element::cube([name; 6])]);
    }

    /// Saves blocks as `build.schem`.
    pub fn build<S: AsRef<str>>(&self, placed: impl IntoIterator<Item = ([i32; 3], S)>) {
        let (mut names, mut blocks, mut size) = (Vec::<String>::new(), Vec::new(), [1; 3]);
        for (position, name) in placed {
            let state =
                names.iter().position(|known| known == name.as_ref()).unwrap_or_else(|| {
                    names.push(name.as_ref().to_owned());
                    names.len() - 1
                });
            blocks.push(Block { position, state: state as u32 });
            size = [0, 1, 2].map(|axis| size[axis].max(position[axis] as u32 + 1));
        }
        let structure = Structure {
            format: Format::Sponge(3),
            data_version: Some(4790),
            size,
            palette: names.iter().map(|name| name.parse().unwrap()).collect(),
            blocks,
            block_entities: Vec::new(),
        };
        self.write("build.schem", &zarith_formats::write_sponge(&structure).unwrap());
    }

    /// The tool, to be run in this folder with these arguments.
    pub fn tool(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_zarith"));
        command.current_dir(self.folder.path()).args(arguments.split_whitespace());
        command
    }

    /// Runs a command that writes `out.png` and prints nothing on standard error.
    pub fn develop(&self, command: &mut Command) -> Vec<Picture> {
        let output = command.args(["-o", "out.png"]).output().unwrap();
        let stderr = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success() && stderr.is_empty(), "{stderr}");
        Picture::frames(&self.path("out.png"))
    }

    /// Draws the build with the pack.
    pub fn shoot(&self, size: &str, view: &str) -> Picture {
        let arguments = format!("render build.schem --assets pack --size {size} {view}");
        self.develop(&mut self.tool(&arguments)).remove(0)
    }

    /// The one line that a command fails with, leaving no picture.
    pub fn refusal(&self, command: &mut Command) -> String {
        let output = command.output().unwrap();
        let stderr = String::from_utf8(output.stderr).unwrap();
        assert_eq!((output.status.code(), stderr.lines().count()), (Some(1), 1), "{stderr}");
        assert!(!self.path("out.png").exists());
        stderr
    }
}

/// A box of a model, as wide and tall as the block.
pub struct Element<'a> {
    /// Where it starts and ends along z, in sixteenths.
    depth: [f64; 2],
    /// Sides and their textures.
    faces: Vec<(&'a str, &'a str)>,
}

impl<'a> Element<'a> {
    /// The textures are in the order of [`SIDES`].
    pub fn cube(textures: [&'a str; 6]) -> Self {
        Self { depth: [0.0, 16.0], faces: SIDES.into_iter().zip(textures).collect() }
    }

    /// One quad that faces south.
    pub fn sheet(z: f64, texture: &'a str) -> Self {
        Self { depth: [z, z], faces: vec![("south", texture)] }
    }

    fn json(&self) -> Value {
        let [near, far] = self.depth;
        let mut element = json!({"from": [0, 0, near], "to": [16, 16, far]});
        for (side, texture) in &self.faces {
            element["faces"][side] = json!({"texture": format!("#{texture}")});
            if near < far {
                element["faces"][side]["cullface"] = json!(side);
            }
        }
        element
    }
}

impl Picture {
    fn frames(path: &Path) -> Vec<Self> {
        let mut file = png::Decoder::new(Cursor::new(fs::read(path).unwrap())).read_info().unwrap();
        let count = file.info().animation_control.map_or(1, |animation| animation.num_frames);
        let mut bytes = vec![0; file.output_buffer_size().unwrap()];
        let frame = |_| {
            let info = file.next_frame(&mut bytes).unwrap();
            let pixels = bytes.chunks(info.color_type.samples()).map(|p| [p[0], p[1], p[2]]);
            let (width, height) = (info.width as usize, info.height as usize);
            Self { width, height, pixels: pixels.collect() }
        };
        (0..count).map(frame).collect()
    }

    pub fn at(&self, x: usize, y: usize) -> Rgb {
        self.pixels[y * self.width + x]
    }

    pub fn centre(&self) -> Rgb {
        self.at(self.width / 2, self.height / 2)
    }

    pub fn pixels(&self) -> &[Rgb] {
        &self.pixels
    }

    /// The columns and the rows that hold pixels of a kind.
    pub fn extent(&self, is_kind: impl Fn(Rgb) -> bool) -> [Range<usize>; 2] {
        let found: Vec<_> = (0..self.pixels.len()).filter(|&i| is_kind(self.pixels[i])).collect();
        let span = |along: &dyn Fn(&usize) -> usize| {
            let places = || found.iter().map(along);
            places().min().expect("no pixel is of that kind")..places().max().unwrap() + 1
        };
        [span(&|i| i % self.width), span(&|i| i / self.width)]
    }
}

/// A pure colour without its shading. The sky, and any mixture, comes out white.
pub fn hue(pixel: Rgb) -> Rgb {
    pixel.map(|channel| if channel > 2 { 255 } else { 0 })
}
