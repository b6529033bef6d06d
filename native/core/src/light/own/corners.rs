//! The game's smooth-light rule on a group's own light, for four corners at once.

use bytemuck::{Pod, Zeroable, cast};
use glam::IVec3;
use wide::{u8x16, u16x8, u32x4};

use super::Surroundings;
use super::cells::{BENEATH, BLOCKING, DARKENS, FLAGS};
use crate::Direction;
use crate::light::{Corners, DARKEST};

/// Own light at the corners of a quad. A corner is four bytes from the lowest: block light (0 to
/// 240), exposure, sky, and darkening.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub(crate) struct OwnCorners([u32; 4]);

/// Which cells a quad reads, as steps from its block's index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Probe {
    /// The brighter of two cells.
    Flat([i16; 2]),
    Smooth {
        /// The cell that the corners lie around.
        base: i16,
        normal: i16,
        /// From `base`. Corner `i` lies between sides `i` and `i + 1`.
        sides: [i16; 4],
        /// From `base` to what the game reads in place of a diagonal that two walls close off.
        substitute: i16,
    },
}

impl Probe {
    pub(crate) const OWN_CELL: Self = Self::Flat([0; 2]);

    pub(crate) fn flat(cells: [IVec3; 2]) -> Self {
        Self::Flat(cells.map(Surroundings::step))
    }

    /// `corners` go round the face, in half cells from the middle of `base`.
    pub(crate) fn smooth(base: IVec3, side: Direction, corners: [IVec3; 4]) -> Self {
        use Direction::{Down, East, Up, West};
        Self::Smooth {
            base: Surroundings::step(base),
            normal: Surroundings::step(side.offset()),
            sides: std::array::from_fn(|i| {
                Surroundings::step((corners[(i + 3) % 4] + corners[i]) / 2)
            }),
            substitute: Surroundings::step([West, East, Up, West, Up, Down][side.index()].offset()),
        }
    }

    /// Own light for a quad of the block at `place`.
    #[inline(always)]
    pub(crate) fn read(&self, cells: &Surroundings, place: usize) -> OwnCorners {
        let block = Surroundings::index_of(place);
        let (base, normal, sides, substitute) = match *self {
            Self::Smooth { base, normal, sides, substitute } => {
                (block + base, normal, sides, substitute)
            }
            Self::Flat(steps) => {
                let [a, b] = steps
                    .map(|step| spread(u32x4::splat((cells.get(block + step) & !FLAGS).into())));
                return OwnCorners(cast(cast::<_, u32x4>(a.max(b)) << 4));
            }
        };
        let (at_base, in_front) = (cells.get(base), cells.get(block + normal));
        // To a face above the group's lowest layer, the cells beneath that layer are ground.
        let ground = !at_base & BENEATH;
        let lights_centre = if in_front & (BLOCKING | ground) == 0 { in_front } else { at_base };
        let centre = lights_centre & !DARKENS | at_base & DARKENS;

        let four = |step: &dyn Fn(usize) -> i16| {
            let cell = |i| u32::from(cells.get(base + step(i)));
            u32x4::from_array([cell(0), cell(1), cell(2), cell(3)])
        };
        let beyond = four(&|i| sides[i] + normal);
        let where_open = |walls: u16, bits: u16| {
            let is_open = (beyond & u32x4::splat(walls.into())).simd_eq(u32x4::ZERO);
            (is_open | next(is_open)) & u32x4::splat(bits.into())
        };
        // Ground closes off a diagonal's light, but not its darkening, in case there is no ground.
        let kept = where_open(BLOCKING | ground, !DARKENS) | where_open(BLOCKING, DARKENS);
        let diagonals = four(&|i| sides[i] + sides[(i + 1) % 4]);
        let diagonals =
            diagonals & kept | u32x4::splat(cells.get(base + substitute).into()) & !kept;

        // At level 2 and below, the game lets unlit cells count as dark.
        let is_bright = centre & 0x0f > 2 || centre & 0xf0 > 0x20;
        let filler =
            spread(u32x4::splat((centre & if is_bright { !FLAGS } else { 0x0f00 }).into()));
        let ground = u32x4::splat(ground.into());
        let levels = |cells: u32x4| -> u32x4 {
            let light = (cells & ground).simd_eq(u32x4::ZERO) & u32x4::splat((!FLAGS).into());
            let levels = spread(cells & (light | u32x4::splat(DARKENS.into())));
            cast(levels | levels.simd_eq(u8x16::ZERO) & filler)
        };
        let beside = levels(four(&|i| sides[i]));
        let centre: u32x4 = cast(spread(u32x4::splat((centre & (!FLAGS | DARKENS)).into())));
        let sum = centre + beside + next(beside) + levels(diagonals);
        let darkening =
            cast::<_, u16x8>(sum & u32x4::splat(0xff << 24)) * u16x8::splat(DARKEST as u16 / 4);
        OwnCorners(cast((sum & u32x4::splat(0x00ff_ffff)) << 2 | cast::<_, u32x4>(darkening)))
    }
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

/// Gives each four bits of a cell a byte: block light, exposure, sky, flags.
#[inline(always)]
fn spread(cells: u32x4) -> u8x16 {
    cast((cells | cells << 12) & u32x4::splat(0x0f0f_0f0f))
}

#[inline(always)]
fn next(lanes: u32x4) -> u32x4 {
    let [a, b, c, d] = lanes.to_array();
    u32x4::from_array([b, c, d, a])
}
