//! The built-in ship. Her bow points along +x, and z is 0 on the keel until she is launched.

use std::ops::RangeInclusive;

use zarith_core::Direction::{self, East, North, South, West};
use zarith_formats::Structure;

use super::rigging;
use super::yard::{Half, Piece, Yard};

/// A schooner in one piece, with a watertight, ballasted hull and a garden on deck.
pub fn ship() -> Structure {
    let mut yard = Yard::default();
    hull(&mut yard);
    bulwarks(&mut yard);
    cabin(&mut yard);
    garden(&mut yard);
    rigging::rig(&mut yard);
    yard.launch()
}

pub(super) const DECK: i32 = 7;
pub(super) const CABIN_ROOF: i32 = DECK + 3;
pub(super) const STEM: i32 = 43;
const CABIN_FRONT: i32 = 9;
const FORECASTLE: i32 = 34;
const HALF_BEAM: i32 = 8;

const GLASS: Piece = Piece::Cube("glass");
const STONE: Piece = Piece::Cube("stone");
const DECKING: Piece = Piece::Planks("oak");
const RAIL: Piece = Piece::Fence("spruce");
const LANTERN: Piece = Piece::Lantern { hanging: false };

/// For each level from the keel to the deck: its wood, its ends, and half its beam.
const LINES: [(&str, i32, i32, f32); DECK as usize + 1] = [
    ("mangrove", 7, 35, 4.4),
    ("mangrove", 6, 37, 6.4),
    ("mangrove", 5, 38, 7.4),
    ("mangrove", 3, 39, 8.4),
    ("birch", 2, 40, 8.4),
    ("warped", 1, 41, 8.4),
    ("warped", 0, 42, 8.4),
    ("dark_oak", 0, STEM, 8.4),
];

/// Whether a cell is within the hull's lines, which run straight up above the deck.
fn in_lines(x: i32, y: i32, z: i32) -> bool {
    let (_, stern, stem, beam) = LINES[y.clamp(0, DECK) as usize];
    let fore = ((x - stem + 18).max(0) as f32 / 18.0).powi(2);
    let aft = 0.4 * ((stern + 12 - x).max(0) as f32 / 12.0).powi(2);
    y >= 0 && (stern..=stem).contains(&x) && z.abs() as f32 <= beam * (1.0 - fore - aft) + 0.3
}

/// Whether a cell is on the outline of its level. Diagonals count, so the outline has no gaps.
fn on_outline(x: i32, y: i32, z: i32) -> bool {
    in_lines(x, y, z) && (0..9).any(|i| !in_lines(x + i % 3 - 1, y, z + i / 3 - 1))
}

fn level(lengthwise: RangeInclusive<i32>, y: i32) -> impl Iterator<Item = (i32, i32)> {
    let across = move |x| (-HALF_BEAM..=HALF_BEAM).map(move |z| (x, z));
    lengthwise.flat_map(across).filter(move |&(x, z)| in_lines(x, y, z))
}

fn hull(yard: &mut Yard) {
    for (y, (wood, ..)) in (0..).zip(LINES) {
        for (x, z) in level(0..=STEM, y) {
            if on_outline(x, y, z) {
                let porthole = y == DECK - 1 && z.abs() == HALF_BEAM && x % 3 == 2;
                yard.set([x, y, z], if porthole { GLASS } else { Piece::Planks(wood) });
            } else if y == 0 || y == 1 && x >= 29 && in_lines(x, 0, z) {
                // Ballast outweighs the rig, and its second course balances the cabin.
                yard.set([x, y, z], STONE);
            } else if !in_lines(x, y - 1, z) {
                yard.set([x, y, z], Piece::Planks(wood));
            } else if y == DECK {
                yard.set([x, y, z], DECKING);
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
    // The rudder.
    for y in 0..=3 {
        yard.fill([3 - y / 2, y, 0], [LINES[y as usize].1 - 1, y, 0], Piece::Planks("dark_oak"));
    }
}

fn bulwarks(yard: &mut Yard) {
    for (x, z) in level(CABIN_FRONT + 1..=FORECASTLE - 1, DECK) {
        if on_outline(x, DECK, z) {
            yard.set([x, DECK + 1, z], RAIL);
        }
    }
    raised_deck(yard, FORECASTLE..=STEM, DECK + 1);
    yard.fill([FORECASTLE, DECK + 1, -5], [FORECASTLE, DECK + 1, 5], step("oak", East));
    for z in [-HALF_BEAM, HALF_BEAM] {
        for x in [15, 28] {
            yard.set([x, DECK + 2, z], LANTERN);
        }
    }
    yard.set([STEM + 1, DECK + 1, 0], Piece::Stairs("birch", West, Half::Top));
}

fn raised_deck(yard: &mut Yard, lengthwise: RangeInclusive<i32>, y: i32) {
    for (x, z) in level(lengthwise, y) {
        if on_outline(x, y, z) {
            yard.set([x, y, z], Piece::Planks("birch"));
            yard.set([x, y + 1, z], RAIL);
        } else {
            yard.set([x, y, z], DECKING);
        }
    }
}

fn step(wood: &'static str, facing: Direction) -> Piece {
    Piece::Stairs(wood, facing, Half::Bottom)
}

fn cabin(yard: &mut Yard) {
    let (front, above) = (CABIN_FRONT, CABIN_ROOF + 1);
    for y in DECK + 1..CABIN_ROOF {
        for (x, z) in level(0..=front, y).filter(|&(x, z)| x == front || on_outline(x, y, z)) {
            let window = match x {
                0 => z.abs() < 3,
                CABIN_FRONT => matches!(z.abs(), 2 | 3),
                _ => matches!(x, 2 | 5 | 8),
            };
            let glazed = window && y == DECK + 2;
            yard.set([x, y, z], if glazed { GLASS } else { Piece::Planks("warped") });
        }
    }
    raised_deck(yard, 0..=front, CABIN_ROOF);
    yard.clear([front, DECK + 1, 0]);
    yard.clear([front, DECK + 2, 0]);
    yard.fill([front, above, -5], [front, above, 5], RAIL);
    let eave = Piece::Slab("birch", Half::Bottom);
    yard.fill([front + 1, CABIN_ROOF, -5], [front + 1, CABIN_ROOF, 5], eave);
    yard.fill([-1, DECK + 1, -3], [-1, DECK + 1, 3], Piece::Stairs("dark_oak", East, Half::Top));
    yard.fill([-1, CABIN_ROOF, -3], [-1, CABIN_ROOF, 3], step("birch", East));
    yard.set([4, CABIN_ROOF - 1, 0], Piece::Lantern { hanging: true });
    for side in [-1, 1] {
        yard.set([front + 1, CABIN_ROOF - 1, side], Piece::Lantern { hanging: true });
        yard.set([0, above + 1, 5 * side], LANTERN);
        // A flight of steps up to the quarterdeck.
        for rise in 1..=3 {
            let [x, z] = [front + 4 - rise, 6 * side];
            yard.fill([x, DECK + 1, z], [x, DECK + rise, z], Piece::Planks("spruce"));
            yard.set([x, DECK + rise, z], step("spruce", West));
        }
    }
}

fn garden(yard: &mut Yard) {
    yard.fill([16, DECK, -4], [22, DECK, 4], Piece::Grass);
    yard.fill([23, DECK - 2, -4], [28, DECK, 4], Piece::Planks("birch"));
    yard.fill([24, DECK - 1, -3], [27, DECK, 3], Piece::Water);
    tree(yard, 18, 3);
    let beds =
        [("poppy", [(21, 4), (20, 1), (16, 4)]), ("dandelion", [(21, 2), (19, 4), (21, -1)])];
    for (flower, places) in beds {
        for (x, z) in places {
            yard.set([x, DECK + 1, z], Piece::Flower(flower));
        }
    }
}

fn tree(yard: &mut Yard, x: i32, z: i32) {
    for (y, reach) in (DECK + 3..).zip([4, 5, 4, 1]) {
        for (dx, dz) in (0..25).map(|i| (i % 5 - 2, i / 5 - 2)) {
            if dx * dx + dz * dz <= reach {
                yard.set([x + dx, y, z + dz], Piece::Leaves);
            }
        }
    }
    yard.fill([x, DECK + 1, z], [x, DECK + 4, z], Piece::Log("oak", "y"));
}
