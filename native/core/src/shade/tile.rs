//! The cover of one chunk, with the light that comes in from the side.

use glam::IVec3;
use rustc_hash::FxHashMap;

use super::Chunk;
use super::roof::Heights;

/// The most levels of sky light that shade takes.
pub const DEEPEST_SHADE: usize = 8;
/// The height of a column that nothing covers.
pub const OPEN: i16 = i16::MIN;

const MARGIN: usize = DEEPEST_SHADE - 1;
const WINDOW: usize = 16 + 2 * MARGIN;

/// What covers the columns `x + 16z` of one chunk.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ShadeTile {
    /// The lowest y that rain reaches.
    pub rain: [i16; 256],
    /// Falling heights. A cell loses one level of sky light for each that is above its y: as in the
    /// game, one for each step sideways to a cell that sees the sky.
    pub steps: [[i16; DEEPEST_SHADE]; 256],
}

impl ShadeTile {
    pub(super) fn new(chunk: Chunk, heights: &FxHashMap<Chunk, Heights>) -> Option<Box<Self>> {
        let rain = heights.get(&chunk)?.rain;
        let nine = around(chunk).map(|chunk| heights.get(&chunk));
        let mut window = square(|x, z| {
            let (x, z) = (x + 16 - MARGIN, z + 16 - MARGIN);
            nine[x / 16 + z / 16 * 3].map_or(OPEN, |near| near.light[x % 16 + z % 16 * 16])
        });
        let mut steps = [[OPEN; DEEPEST_SHADE]; 256];
        for step in 0..DEEPEST_SHADE {
            for (column, heights) in steps.iter_mut().enumerate() {
                heights[step] = window[column / 16 + MARGIN][column % 16 + MARGIN];
            }
            // The rim goes wrong one cell a pass, which the margin allows for.
            let sides = |at: usize| [at.saturating_sub(1), (at + 1).min(WINDOW - 1)];
            window = square(|x, z| {
                let ([west, east], [north, south]) = (sides(x), sides(z));
                let row = window[z][west].min(window[z][x]).min(window[z][east]);
                row.min(window[north][x]).min(window[south][x])
            });
        }
        Some(Box::new(Self { rain, steps }))
    }
}

/// A chunk and the eight around it, row by row.
pub(super) fn around([x, z]: Chunk) -> [Chunk; 9] {
    std::array::from_fn(|i| [x + i as i32 % 3 - 1, z + i as i32 / 3 - 1])
}

/// The box of the cells that two covers of `chunk` shade differently.
pub(super) fn relit(
    chunk: Chunk,
    old: Option<&ShadeTile>,
    new: Option<&ShadeTile>,
) -> Option<(IVec3, IVec3)> {
    let of_column = |column: usize| {
        let [old, new] =
            [old, new].map(|tile| tile.map_or([OPEN; DEEPEST_SHADE], |tile| tile.steps[column]));
        let (x, z) = (chunk[0] * 16 + column as i32 % 16, chunk[1] * 16 + column as i32 / 16);
        let cell = move |y: i16| IVec3::new(x, y.into(), z);
        let changed = old.into_iter().zip(new).filter(|(old, new)| old != new);
        changed.map(move |(old, new)| (cell(old.min(new)), cell(old.max(new) - 1)))
    };
    (0..256).flat_map(of_column).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
}

fn square(height: impl Fn(usize, usize) -> i16) -> [[i16; WINDOW]; WINDOW] {
    std::array::from_fn(|z| std::array::from_fn(|x| height(x, z)))
}
