//! The built-in ship. Her bow points along +x, and z is 0 on the keel until she is launched.

use std::ops::RangeInclusive;

use zarith_core::Direction::{self, East, North, South, West};
use zarith_formats::Structure;

use super::yard::{Half, Piece, Yard};

/// A three-masted ship in one piece, with a watertight hull and a garden on deck.
pub fn ship() -> Structure {
    let mut yard = Yard::default();
    hull(&mut yard);
    cabin(&mut yard);
    garden(&mut yard);
    rigging(&mut yard);
    yard.launch()
}

const DECK: i32 = 6;
const CABIN_FRONT: i32 = 7;
const CABIN_ROOF: i32 = DECK + 4;
const FORECASTLE: i32 = 26;
const STEM: i32 = 33;

const GOLD: Piece = Piece::Cube("gold_block");
const GLASS: Piece = Piece::Cube("glass");
const CANVAS: Piece = Piece::Cube("white_wool");
const RED: Piece = Piece::Cube("red_wool");
const BLUE: Piece = Piece::Cube("blue_wool");
const TRIM: Piece = Piece::Planks("dark_oak");
const RAIL: Piece = Piece::Fence("spruce");
const SPAR: Piece = Piece::Fence("dark_oak");
const MAST: Piece = Piece::Log("spruce", "y");
const LANTERN: Piece = Piece::Lantern { hanging: false };

/// Whether a cell is within the hull's lines, which run straight up above the deck.
fn in_lines(x: i32, y: i32, z: i32) -> bool {
    // For each level from the keel up: the stern, the stem, and half the beam.
    const LINES: [(i32, i32, f32); 7] = [
        (5, 26, 2.4),
        (4, 28, 4.4),
        (3, 30, 5.4),
        (2, 31, 6.4),
        (1, 32, 6.4),
        (0, STEM, 6.4),
        (0, STEM, 6.4),
    ];
    let (stern, stem, beam) = LINES[y.clamp(0, DECK) as usize];
    let fore = ((x - stem + 13).max(0) as f32 / 13.4).powf(2.3);
    let aft = 0.3 * ((stern + 9 - x).max(0) as f32 / 9.0).powi(2);
    y >= 0 && (stern..=stem).contains(&x) && z.abs() as f32 <= beam * (1.0 - fore - aft) + 0.3
}

/// Whether a cell is on the outline of its level. Diagonals count, so the outline has no gaps.
fn on_outline(x: i32, y: i32, z: i32) -> bool {
    in_lines(x, y, z) && (0..9).any(|i| !in_lines(x + i % 3 - 1, y, z + i / 3 - 1))
}

fn level(lengthwise: RangeInclusive<i32>, y: i32) -> impl Iterator<Item = (i32, i32)> {
    lengthwise.flat_map(move |x| (-7..=7).filter(move |&z| in_lines(x, y, z)).map(move |z| (x, z)))
}

fn hull(yard: &mut Yard) {
    let strakes = ["mangrove", "mangrove", "mangrove", "dark_oak", "spruce", "birch", "dark_oak"];
    for (y, wood) in (0..).zip(strakes) {
        for (x, z) in level(0..=STEM, y) {
            if on_outline(x, y, z) || !in_lines(x, y - 1, z) {
                let porthole = y == DECK - 1 && z.abs() == 6 && x % 3 == 0;
                yard.set([x, y, z], if porthole { BLUE } else { Piece::Planks(wood) });
            } else if y == DECK {
                yard.set([x, y, z], Piece::Planks("oak"));
            } else if y == 1 && z.abs() <= 1 {
                yard.set([x, y, z], Piece::Cube("stone"));
            }
        }
        // Upside-down stairs fair each overhang into the level below.
        for (x, z) in level(0..=STEM, y + 1).filter(|&(x, z)| !in_lines(x, y, z)) {
            let inward = |side: &Direction| in_lines(x + side.offset().x, y, z + side.offset().z);
            if let Some(facing) = [North, South, East, West].into_iter().find(inward) {
                yard.set([x, y, z], Piece::Stairs(wood, facing, Half::Top));
            }
        }
    }
    yard.fill([1, 0, 0], [4, 1, 0], TRIM);
    yard.fill([1, 2, 0], [2, 2, 0], TRIM);

    for (x, z) in level(CABIN_FRONT + 1..=FORECASTLE - 1, DECK) {
        if on_outline(x, DECK, z) {
            yard.set([x, DECK + 1, z], RAIL);
        }
    }
    raised_deck(yard, FORECASTLE..=STEM, DECK + 1);
    yard.fill([FORECASTLE, DECK + 1, -2], [FORECASTLE, DECK + 1, 2], step("oak", East));
    for z in [-6, 6] {
        yard.set([16, DECK + 2, z], LANTERN);
    }
}

fn raised_deck(yard: &mut Yard, lengthwise: RangeInclusive<i32>, y: i32) {
    for (x, z) in level(lengthwise, y) {
        if on_outline(x, y, z) {
            yard.set([x, y, z], Piece::Planks("mangrove"));
            yard.set([x, y + 1, z], RAIL);
        } else {
            yard.set([x, y, z], Piece::Planks("oak"));
        }
    }
}

fn step(wood: &'static str, facing: Direction) -> Piece {
    Piece::Stairs(wood, facing, Half::Bottom)
}

fn cabin(yard: &mut Yard) {
    for y in DECK + 1..CABIN_ROOF {
        for (x, z) in level(0..=CABIN_FRONT, y) {
            let across = x == 0 || x == CABIN_FRONT;
            let window = if across { z.abs() == 2 || x == 0 && z.abs() < 2 } else { x % 3 != 1 };
            if across || on_outline(x, y, z) {
                let wall = if y == DECK + 1 { "spruce" } else { "birch" };
                let glazed = window && y == DECK + 2;
                yard.set([x, y, z], if glazed { GLASS } else { Piece::Planks(wall) });
            }
        }
    }
    raised_deck(yard, 0..=CABIN_FRONT, CABIN_ROOF);
    yard.clear([CABIN_FRONT, DECK + 1, 0]);
    yard.clear([CABIN_FRONT, DECK + 2, 0]);
    let (front, above) = (CABIN_FRONT, CABIN_ROOF + 1);
    yard.fill([front, above, -4], [front, above, 4], RAIL);
    let eave = Piece::Slab("mangrove", Half::Bottom);
    yard.fill([front + 1, CABIN_ROOF, -4], [front + 1, CABIN_ROOF, 4], eave);
    yard.fill([-1, DECK + 1, -3], [-1, DECK + 1, 3], Piece::Stairs("dark_oak", East, Half::Top));
    yard.fill([-1, CABIN_ROOF, -3], [-1, CABIN_ROOF, 3], step("mangrove", East));
    yard.set([3, CABIN_ROOF - 1, 0], Piece::Lantern { hanging: true });
    for side in [-1, 1] {
        yard.set([front + 1, CABIN_ROOF - 1, side], Piece::Lantern { hanging: true });
        yard.set([0, above, 4 * side], GOLD);
        yard.set([0, above + 1, 4 * side], LANTERN);
    }
    // A flight of steps up to the quarterdeck, on the port side.
    for rise in 1..=4 {
        let x = front + 5 - rise;
        yard.fill([x, DECK + 1, -4], [x, DECK + rise, -4], Piece::Planks("spruce"));
        yard.set([x, DECK + rise, -4], step("spruce", West));
    }
    yard.clear([front, above, -4]);
}

fn garden(yard: &mut Yard) {
    yard.fill([10, DECK - 1, -3], [17, DECK - 1, 4], Piece::Cube("dirt"));
    yard.fill([10, DECK, -3], [17, DECK, 4], Piece::Grass);
    yard.fill([13, DECK - 2, 0], [17, DECK - 1, 4], Piece::Cube("stone"));
    yard.fill([13, DECK, 0], [17, DECK, 4], Piece::Cube("sand"));
    yard.fill([14, DECK - 1, 1], [16, DECK, 3], Piece::Water);
    for (x, z) in [(10, 4), (12, 2), (16, -2)] {
        yard.set([x, DECK + 1, z], Piece::Flower("poppy"));
    }
    for (x, z) in [(11, 3), (15, -1), (10, 2)] {
        yard.set([x, DECK + 1, z], Piece::Flower("dandelion"));
    }
    let [x, y, z] = [12, DECK + 4, -1];
    for i in 0..100 {
        let (dx, dy, dz) = (i % 5 - 2, i / 25 - 1, i / 5 % 5 - 2);
        if dy >= 0 && dx * dx + dz * dz <= [5, 4, 1][dy as usize] {
            yard.set([x + dx, y + dy, z + dz], Piece::Leaves);
        }
    }
    yard.fill([x, DECK + 1, z], [x, y + 1, z], Piece::Log("oak", "y"));
}

fn rigging(yard: &mut Yard) {
    mast(yard, 19, 1, 27, RED);
    square_sail(yard, 19, 12..=18, 6);
    square_sail(yard, 19, 21..=25, 4);
    mast(yard, 27, DECK + 2, 23, BLUE);
    square_sail(yard, 27, 12..=16, 5);
    square_sail(yard, 27, 19..=21, 3);

    // The mizzen carries a triangular sail, fore and aft.
    mast(yard, 5, CABIN_ROOF + 1, 22, BLUE);
    yard.fill([-2, 13, 0], [4, 13, 0], SPAR);
    for y in 14..=21 {
        let leech = -2 + (y - 14) * 6 / 7;
        yard.fill([leech, y, 0], [4, y, 0], if y == 15 { RED } else { CANVAS });
    }

    // The bowsprit climbs by half blocks from a gilded figurehead.
    yard.set([STEM + 1, DECK, 0], GOLD);
    yard.fill([STEM - 1, DECK + 2, 0], [STEM + 2, DECK + 2, 0], Piece::Log("spruce", "x"));
    yard.set([STEM + 1, DECK + 1, 0], Piece::Stairs("dark_oak", West, Half::Top));
    yard.fill([STEM + 3, DECK + 2, 0], [STEM + 4, DECK + 2, 0], SPAR);
    yard.set([STEM + 4, DECK + 1, 0], Piece::Lantern { hanging: true });
}

/// A mast topped by a pennant that streams forward, with the wind.
fn mast(yard: &mut Yard, x: i32, foot: i32, head: i32, pennant: Piece) {
    yard.fill([x, foot, 0], [x, head, 0], MAST);
    yard.fill([x, head + 1, 0], [x, head + 3, 0], SPAR);
    yard.fill([x + 1, head + 3, 0], [x + 2, head + 3, 0], pennant);
    yard.fill([x + 2, head + 2, 0], [x + 3, head + 2, 0], pennant);
}

/// A striped sail that bellies forward from the yard above it.
fn square_sail(yard: &mut Yard, mast: i32, rows: RangeInclusive<i32>, reach: i32) {
    let (foot, head) = (*rows.start(), *rows.end());
    yard.fill([mast + 1, head + 1, -reach - 1], [mast + 1, head + 1, reach + 1], SPAR);
    let belly = |y: i32| i32::from(y < head) + i32::from(y > foot && y < head - 1 && reach > 4);
    for y in rows {
        for z in -reach..=reach {
            // Where the curve steps, the cloth doubles, so that it hangs together by faces.
            let (here, above) = (belly(y), belly(y + 1));
            let cloth = if (z + 8) % 4 == 2 { RED } else { CANVAS };
            yard.fill(
                [mast + 1 + here.min(above), y, z],
                [mast + 1 + here.max(above), y, z],
                cloth,
            );
        }
    }
}
