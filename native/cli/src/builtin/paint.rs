//! Paints the built-in textures.

/// A 16×16 texture, as the colour of the texel in column `x` and row `y`.
pub(super) trait Painter: Fn(i32, i32) -> Rgba {}
impl<F: Fn(i32, i32) -> Rgba> Painter for F {}

pub(super) type Rgba = [u8; 4];

const SIDE: i32 = 16;
const CLEAR: Rgba = [0; 4];
const EARTH: u32 = 0x86603F;

/// Encodes a texture as a PNG file.
pub(super) fn png(painter: impl Painter) -> Vec<u8> {
    let texels: Vec<u8> = (0..SIDE * SIDE).flat_map(|i| painter(i % SIDE, i / SIDE)).collect();
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, SIDE as u32, SIDE as u32);
    encoder.set_color(png::ColorType::Rgba);
    encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(&texels))
        .expect("the texels match the header, and memory takes any write");
    file
}

pub(super) fn planks(colour: u32) -> impl Painter {
    move |x, y| {
        let board = y / 4;
        let along = (x + board * 7) % SIDE;
        let edge = match (along, y % 4) {
            (_, 3) => -0.2,
            (0, _) if board % 2 == 0 => -0.13,
            (_, 0) => 0.06,
            _ => 0.0,
        };
        let grain = 0.07 * noise((along + y * 3) / 5, y, 1) + 0.02 * noise(x, y, 2);
        shade(colour, edge + grain + 0.04 * noise(board, 0, 3))
    }
}

pub(super) fn bark(colour: u32) -> impl Painter {
    move |x, y| {
        let furrow = noise(x, (y + x * 5) % SIDE / 6, 4);
        shade(colour, if furrow < -0.5 { -0.26 } else { 0.1 * furrow } + 0.04 * noise(x, y, 5))
    }
}

pub(super) fn log_end(bark_colour: u32, wood: u32) -> impl Painter {
    move |x, y| match margin(x, y) {
        0 => bark(bark_colour)(x, y),
        ring => shade(wood, if ring % 2 == 0 { -0.13 } else { 0.03 } + 0.03 * noise(x, y, 6)),
    }
}

/// Stone, sand and the like: blotches under a fine speckle.
pub(super) fn grainy(colour: u32, contrast: f32) -> impl Painter {
    move |x, y| shade(colour, contrast * (noise((x + y / 2) / 3, y / 2, 7) + 0.7 * noise(x, y, 8)))
}

pub(super) fn dirt() -> impl Painter {
    grainy(EARTH, 0.11)
}

pub(super) fn cloth(colour: u32) -> impl Painter {
    move |x, y| {
        let weave = if (x + y) / 2 % 2 == 0 { 0.015 } else { -0.02 };
        let seam = if x == 0 { -0.07 } else { 0.0 };
        shade(colour, weave + seam + 0.015 * noise(x, y, 9))
    }
}

pub(super) fn metal(colour: u32) -> impl Painter {
    move |x, y| match margin(x, y) {
        0 => shade(colour, -0.2),
        _ => shade(colour, 0.1 - (x + y) as f32 / 150.0 + if glint(x, y) { 0.25 } else { 0.0 }),
    }
}

pub(super) fn glass(x: i32, y: i32) -> Rgba {
    match margin(x, y) {
        0 => shade(0xC4E2EA, 0.05 * noise(x, y, 10)),
        _ if glint(x, y) => shade(0xEAF8FC, 0.0),
        _ => CLEAR,
    }
}

pub(super) fn ice(x: i32, y: i32) -> Rgba {
    let streak = if glint(x, y) { 0.25 } else { 0.05 * noise((x + y) / 3, 0, 11) };
    with_alpha(shade(0x9CC0F8, streak), 185)
}

/// Grey, like the three after it, because it is tinted when drawn.
pub(super) fn leaves(x: i32, y: i32) -> Rgba {
    let leaf = noise((x + y / 2 % 2) / 2, y / 2, 12);
    let lit = if y % 2 == 0 { 0.08 } else { -0.08 };
    if noise(x, y, 13) < -0.6 { CLEAR } else { shade(0xB4B4B4, 0.22 * leaf + lit) }
}

pub(super) fn grass_top(x: i32, y: i32) -> Rgba {
    grainy(0xBEBEBE, 0.08)(x, y)
}

pub(super) fn grass_fringe(x: i32, y: i32) -> Rgba {
    if y as f32 <= 3.0 + 1.6 * noise(x, 0, 14) { grass_top(x, y) } else { CLEAR }
}

pub(super) fn water(x: i32, y: i32) -> Rgba {
    let turn = std::f32::consts::TAU / SIDE as f32;
    let ripple = (2.0 * turn * y as f32 + 1.5 * (turn * x as f32).sin()).sin();
    with_alpha(shade(0xE0E0E0, if ripple > 0.85 { 0.13 } else { 0.04 * ripple }), 205)
}

pub(super) fn flower(petals: u32) -> impl Painter {
    move |x, y| match ((x - 8).abs() + (y - 6).abs(), x, y) {
        (0, ..) => shade(0x5A3A16, 0.0),
        (1..=3, 6..=10, 4..=8) => shade(petals, 0.12 * noise(x, y, 15)),
        (_, 8, 9..) | (_, 9, 12) | (_, 10, 11) | (_, 7, 13) | (_, 6, 12) => shade(0x3F8A32, 0.0),
        _ => CLEAR,
    }
}

/// A glowing pane in columns 0 to 5 and rows 0 to 6; the rest is iron.
pub(super) fn lantern(x: i32, y: i32) -> Rgba {
    match (x, y) {
        (2..=3, 2..=4) => shade(0xFFF6C8, 0.0),
        (1..=4, 1..=5) => shade(0xFFC04A, 0.05 * noise(x, y, 16)),
        _ => grainy(0x3C4050, 0.08)(x, y),
    }
}

/// Three tongues, yellow at heart and red at the rim.
pub(super) fn flames(x: i32, y: i32) -> Rgba {
    let tongue = |(centre, top): (i32, i32)| y - top - (5 * (x - centre - y / 3 % 2).abs()) / 2;
    match [(2, 4), (7, 0), (12, 3)].map(tongue).into_iter().max().unwrap_or(0) {
        ..0 => CLEAR,
        0..3 => shade(0xF0561C, 0.05 * noise(x, y, 17)),
        3..7 => shade(0xFA9A24, 0.05 * noise(x, y, 17)),
        _ => shade(0xFFDC5A, 0.04 * noise(x, y, 17)),
    }
}

/// Crooked lines that run further out from the middle with each of ten stages.
pub(super) fn cracks(stage: i32) -> impl Painter {
    move |x, y| {
        let is_on = |line: i32| {
            let reach = (2 + stage - line / 2).max(0);
            (0..reach * 2).any(|step| {
                let angle = 2.4 * line as f32 + 0.3 * noise(line, step / 4, 18);
                let at = glam::Vec2::from_angle(angle) * step as f32 / 2.0 + 8.0;
                at.floor().as_ivec2() == glam::IVec2::new(x, y)
            })
        };
        if (0..9).any(is_on) { shade(0x404040, 0.0) } else { CLEAR }
    }
}

/// How many texels lie between this one and the nearest edge.
fn margin(x: i32, y: i32) -> i32 {
    x.min(y).min(SIDE - 1 - x).min(SIDE - 1 - y)
}

fn glint(x: i32, y: i32) -> bool {
    matches!((x + y, x), (7, 2..=5) | (10, 4..=6) | (23, 11..=12))
}

/// `0xRRGGBB`, lighter or darker by a share.
fn shade(colour: u32, change: f32) -> Rgba {
    let [_, red, green, blue] = colour.to_be_bytes().map(|c| (f32::from(c) * (1.0 + change)) as u8);
    [red, green, blue, u8::MAX]
}

fn with_alpha([red, green, blue, _]: Rgba, alpha: u8) -> Rgba {
    [red, green, blue, alpha]
}

/// A fixed, random-looking value from −1 to 1.
fn noise(x: i32, y: i32, seed: i32) -> f32 {
    let mixed = (0..3).fold((x + y * 131 + seed * 17_389) as u32, |hash, _| {
        (hash ^ hash >> 15).wrapping_mul(0x9E37_79B1)
    });
    (mixed >> 16) as f32 / 32_767.5 - 1.0
}
