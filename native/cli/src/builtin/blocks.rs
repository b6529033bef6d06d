//! The built-in block set, as the files of a resource pack.

use std::collections::BTreeMap;

use serde_json::{Map, Value, json};

use super::paint::{self, Painter};

/// The built-in resource pack: each file's path within the pack, and its bytes.
pub fn pack() -> BTreeMap<String, Vec<u8>> {
    let mut pack = Pack::default();
    for (wood, colour) in WOODS {
        let planks = format!("{wood}_planks");
        pack.cube(&planks, paint::planks(colour));
        pack.stairs(&format!("{wood}_stairs"), &planks);
        pack.slab(&format!("{wood}_slab"), &planks);
        pack.fence(&format!("{wood}_fence"), &planks);
    }
    pack.log("oak_log", 0x74593A, 0xC09A5E);
    pack.log("spruce_log", 0x6A4A2C, 0x8A6238);
    for (dye, colour) in [("white", 0xFFFAEE), ("red", 0xDC4436), ("blue", 0x2F62C4)] {
        pack.cube(&format!("{dye}_wool"), paint::cloth(colour));
    }
    pack.cube("stone", paint::grainy(0x8A8C90, 0.07));
    pack.cube("sand", paint::grainy(0xE2D3A2, 0.035));
    pack.cube("dirt", paint::dirt());
    pack.cube("gold_block", paint::metal(0xF2C53D));
    pack.cube("glass", paint::glass);
    pack.cube("ice", paint::ice);
    pack.flower("poppy", 0xE0352B);
    pack.flower("dandelion", 0xFAD733);
    pack.leaves("oak_leaves");
    pack.grass_block();
    pack.lantern();
    pack.lectern();
    pack.water();
    pack.fire();
    (0..10).for_each(|stage| pack.texture(&format!("destroy_stage_{stage}"), paint::cracks(stage)));
    pack.files
}

const WOODS: [(&str, u32); 6] = [
    ("oak", 0xC09A5E),
    ("spruce", 0x8A6238),
    ("birch", 0xE0CE96),
    ("dark_oak", 0x64442A),
    ("mangrove", 0xA8443A),
    ("warped", 0x2F8A8C),
];

/// Each face with its axis and the coordinate at which it touches the neighbour.
const FACES: [(&str, usize, u8); 6] = [
    ("down", 1, 0),
    ("up", 1, 16),
    ("north", 2, 0),
    ("south", 2, 16),
    ("west", 0, 0),
    ("east", 0, 16),
];

/// Clockwise from above, so that each is a quarter turn from the last.
const COMPASS: [&str; 4] = ["north", "east", "south", "west"];

/// Two opposite corners, in sixteenths of a block.
type Bounds = [[u8; 3]; 2];

const FULL: Bounds = [[0; 3], [16; 3]];
const LOWER_HALF: Bounds = [[0; 3], [16, 8, 16]];

#[derive(Default)]
struct Pack {
    files: BTreeMap<String, Vec<u8>>,
}

impl Pack {
    fn cube(&mut self, name: &str, painter: impl Painter) {
        self.texture(name, painter);
        self.single(name, &[cuboid(FULL, name)]);
    }

    fn log(&mut self, name: &str, bark: u32, wood: u32) {
        let end = format!("{name}_top");
        self.texture(name, paint::bark(bark));
        self.texture(&end, paint::log_end(bark, wood));
        let model = self.model(name, &[capped(cuboid(FULL, name), &end, &end)]);
        self.variants(
            name,
            json!({
                "axis=x": {"model": model, "x": 90, "y": 90},
                "axis=y": {"model": model},
                "axis=z": {"model": model, "x": 90},
            }),
        );
    }

    fn slab(&mut self, name: &str, texture: &str) {
        let kinds = [("bottom", LOWER_HALF), ("top", [[0, 8, 0], [16; 3]]), ("double", FULL)];
        let variants = kinds.into_iter().map(|(kind, bounds)| {
            let model = self.model(&format!("{name}_{kind}"), &[cuboid(bounds, texture)]);
            (format!("type={kind}"), json!({"model": model}))
        });
        let variants = variants.collect();
        self.variants(name, variants);
    }

    fn stairs(&mut self, name: &str, texture: &str) {
        // The models face north, and their corners are the right-hand ones.
        let back = [[0, 8, 0], [16, 16, 8]];
        let shapes: [(&str, &[Bounds]); 3] = [
            ("straight", &[back]),
            ("outer", &[[[8, 8, 0], [16, 16, 8]]]),
            ("inner", &[back, [[8; 3], [16; 3]]]),
        ];
        let mut variants = Map::new();
        for (shape, steps) in shapes {
            let mut elements = vec![cuboid(LOWER_HALF, texture)];
            elements.extend(steps.iter().map(|&step| without(cuboid(step, texture), &["down"])));
            let model = self.model(&format!("{name}_{shape}"), &elements);
            // Quarter turns when upright, and when flipped, which swaps left and right.
            let hands: &[_] = match shape {
                "straight" => &[("", 0, 2)],
                _ => &[("_right", 0, 3), ("_left", 3, 2)],
            };
            for (turns, facing) in COMPASS.into_iter().enumerate() {
                for &(hand, upright, flipped) in hands {
                    for (half, x, extra) in [("bottom", 0, upright), ("top", 180, flipped)] {
                        let y = (turns + extra) % 4 * 90;
                        variants.insert(
                            format!("facing={facing},half={half},shape={shape}{hand}"),
                            json!({"model": model, "x": x, "y": y, "uvlock": true}),
                        );
                    }
                }
            }
        }
        self.variants(name, variants.into());
    }

    fn fence(&mut self, name: &str, texture: &str) {
        let post = cuboid([[6, 0, 6], [10, 16, 10]], texture);
        let post = self.model(&format!("{name}_post"), &[post]);
        let bars =
            [5, 12].map(|y| without(cuboid([[7, y, 0], [9, y + 3, 6]], texture), &["south"]));
        let bars = self.model(&format!("{name}_bars"), &bars);
        let mut parts = vec![json!({"apply": {"model": post}})];
        parts.extend(COMPASS.into_iter().enumerate().map(|(turns, side)| {
            json!({"when": {side: "true"}, "apply": {"model": bars, "y": turns * 90, "uvlock": true}})
        }));
        self.json("blockstates", name, &json!({"multipart": parts}));
    }

    fn leaves(&mut self, name: &str) {
        self.texture(name, paint::leaves);
        self.single(name, &[on_faces(cuboid(FULL, name), "tintindex", &json!(0))]);
    }

    fn grass_block(&mut self) {
        self.texture("grass_block_top", paint::grass_top);
        self.texture("grass_block_side_overlay", paint::grass_fringe);
        let mut earth = capped(cuboid(FULL, "dirt"), "grass_block_top", "dirt");
        earth["faces"]["up"]["tintindex"] = json!(0);
        let fringe = without(cuboid(FULL, "grass_block_side_overlay"), &["up", "down"]);
        self.single("grass_block", &[earth, on_faces(fringe, "tintindex", &json!(0))]);
    }

    fn flower(&mut self, name: &str, petals: u32) {
        self.texture(name, paint::flower(petals));
        let sheets = [-45, 45].map(|angle| {
            let sheet = cuboid([[0, 0, 8], [16, 16, 8]], name);
            let mut sheet = without(sheet, &["up", "down", "west", "east"]);
            sheet["rotation"] = json!({"origin": [8, 8, 8], "axis": "y", "angle": angle});
            sheet["shade"] = json!(false);
            sheet
        });
        self.single(name, &sheets);
    }

    fn lantern(&mut self) {
        self.texture("lantern", paint::lantern);
        let part = |bounds, uv: [u8; 4]| on_faces(cuboid(bounds, "lantern"), "uv", &json!(uv));
        let iron = [8, 8, 14, 14];
        let variants = [(false, 0, 11), (true, 2, 16)].into_iter().map(|(hanging, y, top)| {
            let elements = [
                part([[5, y, 5], [11, y + 7, 11]], [0, 0, 6, 7]),
                part([[4, y + 7, 4], [12, y + 8, 12]], iron),
                part([[7, y + 8, 7], [9, top, 9]], iron),
            ];
            let model = self.model(&format!("lantern_{y}"), &elements);
            (format!("hanging={hanging}"), json!({"model": model}))
        });
        let variants = variants.collect();
        self.variants("lantern", variants);
    }

    fn lectern(&mut self) {
        let parts = [[[0; 3], [16, 2, 16]], [[4, 2, 4], [12, 12, 12]], [[1, 12, 1], [15, 14, 15]]];
        self.single("lectern", &parts.map(|part| cuboid(part, "spruce_planks")));
    }

    fn water(&mut self) {
        self.texture("water_still", paint::water);
        self.texture("water_flow", |x, y| paint::water(y, x));
        self.json("models/block", "water", &json!({"textures": {"particle": "block/water_still"}}));
        self.variants("water", json!({"": {"model": "block/water"}}));
    }

    fn fire(&mut self) {
        self.texture("fire", paint::flames);
        let sheet = |bounds, edges: [&str; 4]| {
            let mut sheet =
                on_faces(without(cuboid(bounds, "fire"), &edges), "uv", &json!([0, 0, 16, 16]));
            sheet["shade"] = json!(false);
            sheet
        };
        let upright = |z| sheet([[0, 0, z], [16, 16, z]], ["up", "down", "west", "east"]);
        let floor = self.model("fire_floor", &[upright(5)]);
        let wall = self.model("fire_wall", &[upright(1)]);
        let ceiling = sheet([[0, 15, 0], [16, 15, 16]], COMPASS);
        let ceiling = self.model("fire_ceiling", &[ceiling]);
        let stands: Value = COMPASS.into_iter().chain(["up"]).map(|side| (side, "false")).collect();
        let mut parts = vec![json!({"when": {"up": "true"}, "apply": {"model": ceiling}})];
        for (turns, side) in COMPASS.into_iter().enumerate() {
            let clings = json!({"OR": [{side: "true"}, stands]});
            parts.push(json!({"when": stands, "apply": {"model": floor, "y": turns * 90}}));
            parts.push(json!({"when": clings, "apply": {"model": wall, "y": turns * 90}}));
        }
        self.json("blockstates", "fire", &json!({"multipart": parts}));
    }

    /// A block that looks the same in every state.
    fn single(&mut self, name: &str, elements: &[Value]) {
        let model = self.model(name, elements);
        self.variants(name, json!({"": {"model": model}}));
    }

    fn variants(&mut self, name: &str, variants: Value) {
        self.json("blockstates", name, &json!({"variants": variants}));
    }

    /// Adds a model whose texture variables are named after their textures, and returns its id.
    fn model(&mut self, name: &str, elements: &[Value]) -> String {
        let textures: Value = elements
            .iter()
            .filter_map(|element| element["faces"].as_object())
            .flat_map(Map::values)
            .filter_map(|face| face["texture"].as_str()?.strip_prefix('#'))
            .map(|texture| (texture, format!("block/{texture}")))
            .collect();
        self.json("models/block", name, &json!({"textures": textures, "elements": elements}));
        format!("block/{name}")
    }

    fn texture(&mut self, name: &str, painter: impl Painter) {
        let path = format!("assets/minecraft/textures/block/{name}.png");
        self.files.insert(path, paint::png(painter));
    }

    fn json(&mut self, folder: &str, name: &str, value: &Value) {
        let path = format!("assets/minecraft/{folder}/{name}.json");
        self.files.insert(path, value.to_string().into_bytes());
    }
}

/// A model element. Its faces on the block's boundary can be culled.
fn cuboid([from, to]: Bounds, texture: &str) -> Value {
    let mut element = json!({"from": from, "to": to});
    for (side, axis, boundary) in FACES {
        let face = &mut element["faces"][side];
        face["texture"] = json!(format!("#{texture}"));
        if boundary == if boundary == 0 { from[axis] } else { to[axis] } {
            face["cullface"] = json!(side);
        }
    }
    element
}

fn capped(mut element: Value, top: &str, bottom: &str) -> Value {
    for (side, texture) in [("up", top), ("down", bottom)] {
        element["faces"][side]["texture"] = json!(format!("#{texture}"));
    }
    element
}

fn without(mut element: Value, sides: &[&str]) -> Value {
    if let Some(faces) = element["faces"].as_object_mut() {
        faces.retain(|side, _| !sides.contains(&side.as_str()));
    }
    element
}

fn on_faces(mut element: Value, key: &str, value: &Value) -> Value {
    for face in element["faces"].as_object_mut().into_iter().flat_map(Map::values_mut) {
        face[key] = value.clone();
    }
    element
}
