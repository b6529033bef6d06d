//! The game's smooth-light rule on a group's own light.
//!
//! The cells that many faces read are first laid side by side, so that the compiler can apply the
//! rule to a whole vector of faces at once.

use bytemuck::{Pod, Zeroable, cast};
use glam::IVec3;
use wide::{i16x8, u8x16, u32x4};

use super::PaddedCells;
use super::cells::{Around, BENEATH, BLOCKING, DARKENS, FLAGS, Offset};
use crate::Direction;
use crate::cpu::Avx2;
use crate::light::{Corners, DARKEST};

const FACES_PER_BATCH: usize = 64;
const FACES_PER_VECTOR: usize = 16;

// The cells that a face reads, in order.
/// The cell that the corners lie around.
const BASE: usize = 0;
const IN_FRONT: usize = 1;
/// What the game reads in place of a diagonal that two walls close off.
const SUBSTITUTE: usize = 2;
/// Four of each. Corner `i` lies between sides `i` and `i + 1`.
const SIDES: usize = 3;
/// The sides, one cell further from the face.
const BEYOND: usize = 7;
const DIAGONALS: usize = 11;
/// With one to spare, for two whole vectors.
const CELLS: usize = 16;

/// Own light at the corners of a face. A corner is four bytes from the lowest: block light (0 to
/// 240), exposure, sky, and darkening.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub(crate) struct OwnCorners([u32; 4]);

/// Which of the cells around its block a face reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, align(32))]
pub(crate) struct OwnProbe {
    offsets: [Offset; CELLS],
    /// They all lie in the nine [`Around::rows`]. For each, which bytes to take.
    #[cfg(target_arch = "x86_64")]
    pub(super) shuffles: [[u8; 2 * CELLS]; 9],
}

/// Scratch memory for a batch of faces.
#[derive(Debug, Zeroable)]
#[repr(C, align(32))]
pub(crate) struct Lanes {
    by_face: [[i16x8; 2]; FACES_PER_BATCH],
    by_cell: [[u16; FACES_PER_BATCH]; CELLS],
    halves: [[u16; FACES_PER_BATCH]; 8],
    corners: [[i16x8; 8]; FACES_PER_BATCH / 8],
}

impl Default for Lanes {
    fn default() -> Self {
        Self::zeroed()
    }
}

impl OwnProbe {
    pub(crate) fn flat(cell: IVec3) -> Self {
        Self::new([cell; CELLS])
    }

    /// `corners` go round the face, in half cells from the middle of `base`.
    pub(crate) fn smooth(base: IVec3, side: Direction, corners: [IVec3; 4]) -> Self {
        use Direction::{Down, East, Up, West};
        let mut cells = [base; CELLS];
        cells[IN_FRONT] = side.offset();
        cells[SUBSTITUTE] += [West, East, Up, West, Up, Down][side.index()].offset();
        for i in 0..4 {
            cells[SIDES + i] += (corners[(i + 3) % 4] + corners[i]) / 2;
            cells[BEYOND + i] = cells[SIDES + i] + side.offset();
            cells[DIAGONALS + i] += corners[i];
        }
        Self::new(cells)
    }

    fn new(cells: [IVec3; CELLS]) -> Self {
        Self {
            offsets: cells.map(Offset::of),
            #[cfg(target_arch = "x86_64")]
            shuffles: std::array::from_fn(|row| {
                cast(cells.map(|cell| {
                    let IVec3 { x, y, z } = cell - cells[BASE] + 1;
                    if 3 * x + y == row as i32 { [2 * z as u8, 2 * z as u8 + 1] } else { [0x80; 2] }
                }))
            }),
        }
    }

    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    pub(super) fn base(&self) -> Offset {
        self.offsets[BASE]
    }

    #[inline(always)]
    fn gather(&self, around: Around, avx2: Option<Avx2>) -> [i16x8; 2] {
        match avx2 {
            #[cfg(target_arch = "x86_64")]
            Some(avx2) => avx2.gather(self, around),
            _ => cast(self.offsets.map(|offset| around.get(offset))),
        }
    }
}

impl PaddedCells {
    /// Appends the own light of each of `faces`, whose place and probe `locate` gives.
    #[inline(always)]
    pub(crate) fn read<'a, T>(
        &self,
        faces: &[T],
        locate: impl Fn(&T) -> (usize, &'a OwnProbe),
        Lanes { by_face, by_cell, halves, corners }: &mut Lanes,
        out: &mut Vec<OwnCorners>,
        avx2: Option<Avx2>,
    ) {
        for batch in faces.chunks(FACES_PER_BATCH) {
            for (cells, face) in by_face.iter_mut().zip(batch) {
                let (place, probe) = locate(face);
                *cells = probe.gather(self.around(place), avx2);
            }
            let blocks = batch.len().div_ceil(8).min(FACES_PER_BATCH / 8);
            for (block, faces) in by_face.as_chunks::<8>().0.iter().enumerate().take(blocks) {
                for (half, rows) in by_cell.as_chunks_mut::<8>().0.iter_mut().enumerate() {
                    let cells = transposed(|face| faces[face][half]);
                    for (row, cells) in rows.iter_mut().zip(cells) {
                        row.as_chunks_mut().0[block] = cast::<_, [u16; 8]>(cells);
                    }
                }
            }
            for lane in 0..batch.len().next_multiple_of(FACES_PER_VECTOR).min(FACES_PER_BATCH) {
                let light = smooth_light(
                    #[inline(always)]
                    |cell| by_cell[cell][lane],
                );
                halves.iter_mut().zip(light).for_each(|(row, half)| row[lane] = half);
            }
            for (block, corners) in corners.iter_mut().enumerate().take(blocks) {
                *corners =
                    transposed(|half| cast::<[u16; 8], _>(halves[half].as_chunks().0[block]));
            }
            out.extend_from_slice(&bytemuck::cast_slice(corners)[..batch.len()]);
        }
    }

    /// A fluid has the light of its own cell or the one above, whichever is brighter.
    #[inline(always)]
    pub(crate) fn of_fluid(&self, place: usize) -> OwnCorners {
        let around = self.around(place);
        let (own, above) = (around.get(Offset::of(IVec3::ZERO)), around.get(Offset::of(IVec3::Y)));
        let brighter = |bits: u16| u32::from((own & bits).max(above & bits));
        OwnCorners([(brighter(0x00f) | brighter(0xf00)) << 4 | brighter(0x0f0) << 16; 4])
    }
}

#[inline(always)]
fn transposed(row: impl Fn(usize) -> i16x8) -> [i16x8; 8] {
    i16x8::transpose([row(0), row(1), row(2), row(3), row(4), row(5), row(6), row(7)])
}

/// Gives the low and the high half of each corner.
/// It has no branch and works in 16 bits, or it would not fit a vector.
#[inline(always)]
fn smooth_light(cell: impl Fn(usize) -> u16) -> [u16; 8] {
    let all_if = |condition: bool| u16::from(condition).wrapping_neg();
    let pick = |bits: u16, set: u16, unset: u16| set & bits | unset & !bits;
    let (base, in_front) = (cell(BASE), cell(IN_FRONT));
    // To a face above the group's lowest layer, the cells beneath that layer are ground.
    let ground = !base & BENEATH;
    let centre = pick(all_if(in_front & (BLOCKING | ground) == 0) & !DARKENS, in_front, base);
    // At level 2 and below, the game lets unlit cells count as dark.
    let is_bright = (centre & 0x0f > 2) | (centre & 0xf0 > 0x20);
    let filler = centre & pick(all_if(is_bright), !FLAGS, 0x0f00);

    // Gives each level a byte: block light and exposure, then sky and darkening.
    let spread = |cell: u16| [cell & 0x0f0f, cell >> 4 & 0x010f];
    let filled = |cell: u16| {
        let light = cell & all_if(cell & ground == 0) & !FLAGS;
        let pairs = light | light >> 2 & 0x333;
        let is_lit = (pairs | pairs >> 1) & 0x111;
        spread(light | filler & !(is_lit * 15) | cell & DARKENS)
    };
    let sides = [
        filled(cell(SIDES)),
        filled(cell(SIDES + 1)),
        filled(cell(SIDES + 2)),
        filled(cell(SIDES + 3)),
    ];
    let mut halves = [0; 8];
    for (i, corner) in halves.as_chunks_mut().0.iter_mut().enumerate() {
        let next = (i + 1) % 4;
        let is_open =
            |walls| all_if((cell(BEYOND + i) & walls == 0) | (cell(BEYOND + next) & walls == 0));
        // Ground closes off a diagonal's light, but not its darkening, in case there is no ground.
        let kept = pick(DARKENS, is_open(BLOCKING), is_open(BLOCKING | ground));
        let diagonal = filled(pick(kept, cell(DIAGONALS + i), cell(SUBSTITUTE)));
        let sum = |half: usize| {
            spread(centre)[half] + sides[i][half] + sides[next][half] + diagonal[half]
        };
        let darkening = (sum(1) & 0xff00) * (DARKEST as u16 / 4);
        *corner = [sum(0) << 2, (sum(1) & 0xff) << 2 | darkening];
    }
    halves
}

impl OwnCorners {
    /// The light of corners where the world has `world`.
    #[inline(always)]
    pub(crate) fn apply(self, world: Corners) -> Corners {
        let (own, bytes) = (u32x4::from_array(self.0), cast::<u32x4, u8x16>);
        let exposure = bytes(own >> 8 | u32x4::splat(0xffff_ff00));
        let shade = bytes(u32x4::splat(240 << 16)).saturating_sub(bytes(own));
        let light = bytes(world.0).min(exposure).max(bytes(own & u32x4::splat(0xff)));
        Corners(cast(
            light.saturating_sub(shade).saturating_add(bytes(own & u32x4::splat(0xff << 24))),
        ))
    }
}
