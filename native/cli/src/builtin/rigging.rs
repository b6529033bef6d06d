//! The built-in ship's masts and sails.

use super::ship::{CABIN_ROOF, DECK, STEM};
use super::yard::{Half, Piece, Yard};

const CANVAS: Piece = Piece::Cube("white_wool");
const RED: Piece = Piece::Cube("red_wool");
const BLUE: Piece = Piece::Cube("blue_wool");
const SPAR: Piece = Piece::Planks("spruce");
const HALF_SPAR: Piece = Piece::Slab("spruce", Half::Bottom);
const POLE: Piece = Piece::Fence("spruce");

const MAIN_MAST: i32 = 14;
const FORE_MAST: i32 = 30;

/// A schooner's rig. Its sails face the sides, which the game shades less than bow and stern.
pub(super) fn rig(yard: &mut Yard) {
    gaff_sail(yard, MAIN_MAST, CABIN_ROOF + 4, 15, 10);
    mast(yard, MAIN_MAST, 31, RED);
    gaff_sail(yard, FORE_MAST, DECK + 5, 13, 11);
    mast(yard, FORE_MAST, 29, BLUE);
    bowsprit(yard);

    // The jib's luff runs from the masthead to the bowsprit, and the staysail's lies under it.
    for (row, y) in (0..).zip((DECK + 5..=29).rev()) {
        let luff = FORE_MAST + 2 + row;
        let leech = (FORE_MAST + 1 + row * 3 / 4).max(luff - 2 * (y - DECK - 5) - 1);
        yard.fill([leech, y, 0], [luff, y, 0], CANVAS);
    }
    for (row, y) in (0..).zip((DECK + 5..=21).rev()) {
        yard.fill([FORE_MAST + 1, y, 0], [FORE_MAST + 1 + row, y, 0], CANVAS);
    }
}

/// A mast on the keel, topped by a pennant.
fn mast(yard: &mut Yard, x: i32, head: i32, pennant: Piece) {
    yard.fill([x, 2, 0], [x, head, 0], Piece::Log("spruce", "y"));
    yard.fill([x, head + 1, 0], [x, head + 3, 0], POLE);
    yard.fill([x - 3, head + 3, 0], [x - 1, head + 3, 0], pennant);
    yard.fill([x - 5, head + 2, 0], [x - 3, head + 2, 0], pennant);
}

/// It climbs by half blocks.
fn bowsprit(yard: &mut Yard) {
    let tip = STEM + 7;
    for x in STEM - 1..=tip {
        let halves = 2 * (DECK + 2) + (x - STEM + 2) / 2;
        if halves % 2 == 0 {
            yard.set([x, halves / 2, 0], SPAR);
        } else {
            yard.set([x, halves / 2, 0], Piece::Slab("spruce", Half::Top));
            yard.set([x, halves / 2 + 1, 0], HALF_SPAR);
        }
    }
    yard.set([tip, DECK + 3, 0], Piece::Lantern { hanging: true });
}

/// A four-sided sail abaft a mast, between a level boom and a rising gaff.
fn gaff_sail(yard: &mut Yard, mast: i32, boom: i32, foot: i32, luff: i32) {
    let gaff = foot * 2 / 3;
    let peak = luff + gaff / 2;
    for up in 1..=peak {
        let leech = foot - (foot - gaff) * up / peak;
        for aft in (1..=leech).filter(|aft| up <= luff + aft / 2) {
            let cloth = if matches!(up, 3 | 4 | 6) { RED } else { CANVAS };
            yard.set([mast - aft, boom + up, 0], cloth);
        }
    }
    yard.fill([mast - foot - 1, boom, 0], [mast - 1, boom, 0], Piece::Log("spruce", "x"));
    for aft in 1..=gaff + 1 {
        let piece = if aft % 2 == 0 { HALF_SPAR } else { SPAR };
        yard.set([mast - aft, boom + luff + aft / 2 + 1, 0], piece);
    }
}
