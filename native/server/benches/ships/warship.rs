//! A warship of any size, as the benchmarks and the tests of large groups use it.

use glam::IVec3;

/// What a cell of it is made of.
#[derive(Clone, Copy, PartialEq)]
pub enum Stuff {
    Plank,
    Slab,
    Stair,
    Cloth,
}

/// Blocks from one deck to the next, and from one bulkhead or mast to the next.
const STOREY: i32 = 4;
const BAY: i32 = 16;
const MAST: i32 = 12;

/// Along x, with a bow and a stern that taper. It has decks, bulkheads, cabins with stairs in them,
/// a rail, and on every bulkhead a mast with a flag.
#[derive(Clone, Copy)]
pub struct Warship {
    pub length: i32,
    pub beam: i32,
    /// Of the top deck.
    pub height: i32,
}

impl Warship {
    /// About 30,000 blocks, as a battleship has.
    pub const LARGE: Self = Self { length: 192, beam: 33, height: 16 };
    /// About ten times as many.
    pub const HUGE: Self = Self { length: 416, beam: 71, height: 40 };

    pub fn blocks(self) -> Vec<(IVec3, Stuff)> {
        let cells = (0..=self.height + MAST).flat_map(|y| {
            let row = move |z| (0..self.length).map(move |x| IVec3::new(x, y, z));
            (-self.beam / 2..=self.beam / 2).flat_map(row)
        });
        cells.filter_map(|at| Some((at, self.stuff(at)?))).collect()
    }

    fn stuff(self, at: IVec3) -> Option<Stuff> {
        let above = at.y - self.height;
        let is_in = |step: IVec3| self.encloses(at + step);
        let is_side = ![IVec3::X, IVec3::NEG_X, IVec3::Z, IVec3::NEG_Z].into_iter().all(is_in);
        let (along, is_deck) = (at.x % BAY, at.y % STOREY == 0);
        match above {
            _ if !self.encloses(at) => None,
            ..=0 if is_side || is_deck || along == BAY / 2 => Some(Stuff::Plank),
            ..=0 => (at.y % STOREY == 1 && (at.x + 3 * at.z) % 7 == 0).then_some(Stuff::Stair),
            1 if is_side => Some(Stuff::Slab),
            _ if at.z == 0 && along == BAY / 2 => Some(Stuff::Plank),
            _ => (above == MAST && at.z == 0 && (6..8).contains(&along)).then_some(Stuff::Cloth),
        }
    }

    fn encloses(self, at: IVec3) -> bool {
        let from_end = at.x.min(self.length - 1 - at.x);
        let half = (self.beam / 2).min(from_end / 2).min(self.beam / 4 + at.y / STOREY * 2);
        from_end >= 0 && at.z.abs() <= half
    }
}
