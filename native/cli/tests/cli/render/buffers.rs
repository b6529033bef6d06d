//! `render --buffers`, on files written here from the layout in `docs/dev/protocol.md`.

use zarith_cli::assets::Assets;

use super::studio::{BLUE, Picture, RED, Rgb, Studio, hue};

/// A unit square in the solid layer, facing south.
#[derive(Clone, Copy)]
struct Square {
    scenery: bool,
    origin: [f64; 3],
    rotation: [f32; 4],
    colour: Rgb,
    layer: f32,
    /// Block light, then sky light.
    light: [i16; 2],
}

const SQUARE: Square = Square {
    scenery: false,
    origin: [0.0; 3],
    rotation: [0.0, 0.0, 0.0, 1.0],
    colour: [255; 3],
    layer: 0.0,
    light: [0, 240],
};

// Where the fields of the first mesh start.
const ORIGIN: usize = 9;
const ROTATION: usize = 33;
const SOLID: usize = 49;

fn file(frames: &[&[Square]]) -> Vec<u8> {
    let mut bytes = b"ZVTX\x01\x00".to_vec();
    bytes.push(frames.len() as u8);
    for frame in frames {
        bytes.push(frame.len() as u8);
        for square in *frame {
            bytes.push(square.scenery.into());
            bytes.extend(square.origin.into_iter().flat_map(f64::to_le_bytes));
            bytes.extend(square.rotation.into_iter().flat_map(f32::to_le_bytes));
            bytes.push(112);
            for [x, y] in [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]] {
                bytes.extend([x, y, 0.0].into_iter().flat_map(f32::to_le_bytes));
                bytes.extend(square.colour.into_iter().chain([255]));
                bytes.extend([square.layer + 0.5, 0.5].into_iter().flat_map(f32::to_le_bytes));
                bytes.extend(square.light.into_iter().flat_map(i16::to_le_bytes));
            }
            bytes.extend([0, 0]);
        }
    }
    bytes
}

/// Draws white squares, so that only their vertices' colour and light show.
fn draw(studio: &Studio, frames: &[&[Square]]) -> Vec<Picture> {
    studio.cube("white", [255; 3], 255);
    let white = Assets::open(&[studio.path("pack")]).unwrap().bake(&"white".parse().unwrap());
    let layer = white.unwrap().model.quads[0].uvs[0].x.floor();
    let whiten = |frame: &&[Square]| frame.iter().map(|&s| Square { layer, ..s }).collect();
    let frames: Vec<Vec<Square>> = frames.iter().map(whiten).collect();
    studio.write("in.zvtx", &file(&frames.iter().map(Vec::as_slice).collect::<Vec<_>>()));
    let arguments = "render --buffers in.zvtx --assets pack --size 80x20 --yaw 0 --pitch 0";
    studio.develop(&mut studio.tool(arguments))
}

fn at(x: f64, colour: Rgb) -> Square {
    Square { origin: [x, 0.0, 0.0], colour, ..SQUARE }
}

#[test]
fn daylight_is_white_torchlight_warm_and_darkness_dim() {
    let Some(studio) = Studio::with_adapter() else { return };
    let lights = [[0, 240], [0, 120], [120, 0], [0, 0]];
    let row = [0, 1, 2, 3].map(|x| Square { light: lights[x], ..at(x as f64, [255; 3]) });
    let picture = draw(&studio, &[&row]).remove(0);
    let [noon, shade, torch, cave] = [12, 31, 49, 68].map(|x| picture.at(x, 10));
    assert_eq!(noon, [255; 3]);
    // Level 7.5 has the strength 0.2, which with 0.04 of ambient light is lifted to 0.45.
    assert!(shade.iter().all(|channel| (112..=119).contains(channel)), "{shade:?}");
    assert!(torch[0] > torch[1] + 10 && torch[1] > torch[2] + 10, "{torch:?}");
    assert!(cave.iter().all(|channel| (10..=30).contains(channel)), "{cave:?}");
}

#[test]
fn frames_share_one_camera_that_ignores_scenery() {
    let Some(studio) = Studio::with_adapter() else { return };
    let far = Square { scenery: true, ..at(1000.0, BLUE) };
    let behind = Square { scenery: true, origin: [1.5, 0.0, -0.1], ..far };
    let frames = draw(&studio, &[&[at(0.0, RED), far, behind], &[at(3.0, RED), far, behind], &[]]);
    let seen: Vec<_> =
        frames.iter().map(|frame| [12, 40, 68].map(|x| hue(frame.at(x, 10)))).collect();
    let sky = [255; 3];
    assert_eq!(seen, [[RED, BLUE, sky], [sky, BLUE, RED], [sky; 3]]);
}

#[test]
fn a_pose_turns_its_mesh_and_loses_nothing_at_the_edge_of_the_world() {
    let Some(studio) = Studio::with_adapter() else { return };
    let [home, away] = [0.0, 29_999_000.0].map(|x| {
        // A quarter turn about z, which puts the square to the left of its origin.
        let rotation = [0.0, 0.0, 0.5_f32.sqrt(), 0.5_f32.sqrt()];
        draw(&studio, &[&[at(x, RED), Square { rotation, ..at(x + 2.5, BLUE) }]]).remove(0)
    });
    let [red, blue] = [RED, BLUE].map(|colour| home.extent(|pixel| hue(pixel) == colour));
    let gap = (blue[0].start - red[0].end) as f64 / red[0].len() as f64;
    assert!((0.4..0.7).contains(&gap) && red[1] == blue[1], "{red:?} and {blue:?}");
    assert!(home.pixels() == away.pixels());
}

fn refusal(studio: &Studio, bytes: &[u8]) -> String {
    studio.write("in.zvtx", bytes);
    studio.refusal(&mut studio.tool("render --buffers in.zvtx -o out.png"))
}

#[test]
fn a_cut_file_is_refused_with_the_field_it_ends_in() {
    let (studio, whole) = (Studio::new(), file(&[&[SQUARE]]));
    let cuts = [
        (5, "version"),
        (6, "frame count"),
        (ORIGIN + 3, "origin"),
        (ROTATION + 13, "rotation"),
        (SOLID + 60, "solid layer"),
        (whole.len() - 1, "translucent layer"),
    ];
    for (length, field) in cuts {
        let line = refusal(&studio, &whole[..length]);
        assert!(line.contains(&format!("in.zvtx: cut short in the {field}")), "{line}");
    }
}

#[test]
fn a_corrupt_file_is_refused_with_the_cause() {
    let (studio, whole) = (Studio::new(), file(&[&[SQUARE]]));
    let with = |at: usize, patch: &[u8]| [&whole[..at], patch, &whole[at + patch.len()..]].concat();
    let cases = [
        (Vec::new(), "does not start with ZVTX"),
        (with(0, b"\x89PNG"), "does not start with ZVTX"),
        (with(4, &[2]), "it is version 2"),
        (with(6, &[0xFF, 0xFF, 0x7F]), "frame count is 2097151, over the limit of 10000"),
        (with(ORIGIN - 1, &[7]), "bad scenery flag"),
        (with(ORIGIN, &1e12_f64.to_le_bytes()), "not a position in the world"),
        (with(ROTATION, &3_f32.to_le_bytes()), "not a unit quaternion"),
        (with(SOLID, &[111]), "111 bytes are not whole quads"),
        (with(SOLID + 1 + 28, &f32::NAN.to_le_bytes()), "vertex 1 is not finite"),
        ([&whole[..], &[0, 0]].concat(), "2 bytes are left over"),
        (file(&[&[Square { layer: 5000.0, ..SQUARE }]]), "names texture layer 5000"),
        (file(&[&[Square { layer: -1.0, ..SQUARE }]]), "names texture layer -1"),
        (file(&[]), "nothing to draw"),
    ];
    for (bytes, cause) in cases {
        let line = refusal(&studio, &bytes);
        assert!(line.contains(cause), "expected {cause:?} in {line}");
    }
}
