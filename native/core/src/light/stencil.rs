//! Turns the light at a face's corners into the colour and light of a quad's vertices.

use bytemuck::cast;
use wide::{u8x16, u16x8, u32x4};

use super::corners::EVEN_BYTES;
use super::{Corners, Sample};
use crate::cpu::Avx2;

/// All of a model's quad that painting needs.
#[derive(Clone, Debug)]
#[repr(C)]
pub(crate) struct Stencil {
    /// The weights by vertex, then corner. They are negated, since 128 fits no `i8`.
    pub(super) negated: [i8; 16],
    /// Bounds on each byte of the light.
    pub(super) least: u8x16,
    pub(super) most: u8x16,
    /// Each in the middle, where a vertex has them between its colour and its light.
    pub(super) uvs: [u32x4; 4],
    /// The weights in 256ths, by corner.
    by_corner: [u16x8; 4],
}

/// `rgb`, red lowest, times `shade` 256ths.
#[inline(always)]
pub(crate) fn shaded(rgb: u32, shade: u16) -> u32 {
    let scaled = |bytes: u32| ((rgb & bytes) * u32::from(shade)) >> 8 & bytes;
    scaled(0x00ff_00ff) | scaled(0xff00)
}

impl Stencil {
    /// Each vertex takes so much of 128 from each corner. `bounds` has the least light, and the most
    /// darkening.
    pub(crate) fn new(weights: [[u8; 4]; 4], bounds: Sample, uvs: [[f32; 2]; 4]) -> Self {
        let of_corner = |corner: usize| weights.map(|weights| [2 * u16::from(weights[corner]); 2]);
        let bounds: u32 = cast(bounds);
        Self {
            negated: cast(cast::<_, [u8; 16]>(weights).map(u8::wrapping_neg)),
            least: cast([bounds & 0x00ff_ffff; 4]),
            most: cast([bounds | 0x00ff_ffff; 4]),
            uvs: uvs.map(|[u, v]| cast([0.0, u, v, 0.0])),
            by_corner: [0, 1, 2, 3].map(|corner| cast(of_corner(corner))),
        }
    }

    /// Paints `count` quads, of which `get` gives the stencil, the colour and the face's light. In
    /// turn, `put` gets the index, and each vertex's last 16 bytes: colour, texture coordinates and light.
    /// Returns all bits that `put` has returned.
    #[inline(always)]
    pub(crate) fn paint<'a>(
        count: usize,
        avx2: Option<Avx2>,
        get: impl Fn(usize) -> (&'a Self, u32, Corners),
        mut put: impl FnMut(usize, [u32x4; 4]) -> u32x4,
    ) -> u32x4 {
        match avx2 {
            #[cfg(target_arch = "x86_64")]
            Some(avx2) => avx2.paint(count, get, put),
            _ => (0..count).fold(u32x4::ZERO, |bits, index| {
                let (stencil, rgb, face) = get(index);
                bits | put(index, stencil.paint_one(rgb, face))
            }),
        }
    }

    #[inline(always)]
    fn paint_one(&self, rgb: u32, face: Corners) -> [u32x4; 4] {
        let bounded = cast::<_, u8x16>(face).max(self.least).min(self.most);
        let light = Corners::mean(cast::<_, [u32; 4]>(bounded).map(u32x4::splat), self.by_corner).0;
        let darkening = light >> 24;
        let brightness = u16x8::splat(256) - cast::<_, u16x8>(darkening | darkening << 16);
        let scaled = |bytes: u32| {
            cast::<_, u32x4>((cast::<_, u16x8>([bytes & 0x00ff_00ff; 4]) * brightness) >> 8)
        };
        let colours: u32x4 = scaled(rgb) | scaled(rgb >> 8) << 8 | u32x4::splat(0xff << 24);
        let (colours, lights) = (colours.to_array(), (light & EVEN_BYTES).to_array());
        std::array::from_fn(|i| self.uvs[i] | u32x4::from_array([colours[i], 0, 0, lights[i]]))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::cpu;

    type Finish = [u32; 4];

    #[derive(Debug)]
    struct Case {
        face: [[u8; 4]; 4],
        uvs: [[u32; 2]; 4],
        weights: [[u8; 4]; 4],
        bounds: [u8; 4],
        rgb: [u8; 3],
        shade: u16,
    }

    fn case() -> impl Strategy<Value = Case> {
        let weights = prop::array::uniform3(prop_oneof![0..=128u8, Just(0), Just(128)]);
        let weights = prop::array::uniform4(weights.prop_map(|mut cuts| {
            cuts.sort_unstable();
            [cuts[0], cuts[1] - cuts[0], cuts[2] - cuts[1], 128 - cuts[2]]
        }));
        (
            any::<[[u8; 4]; 4]>(),
            any::<[[u32; 2]; 4]>(),
            weights,
            any::<[u8; 4]>(),
            any::<[u8; 3]>(),
            0..=256u16,
        )
            .prop_map(|(face, uvs, weights, bounds, rgb, shade)| Case {
                face,
                uvs,
                weights,
                bounds,
                rgb,
                shade,
            })
    }

    fn plainly(case: &Case) -> [Finish; 4] {
        let &Case { face: bytes, weights, bounds, rgb, shade, uvs } = case;
        let mean = |vertex: usize, byte: usize| {
            let bound = if byte == 3 { u8::min } else { u8::max };
            let term = |i: usize| {
                u16::from(bound(bytes[i][byte], bounds[byte])) * u16::from(weights[vertex][i])
            };
            ((0..4).map(term).sum::<u16>() + 64) / 128
        };
        let colour = |vertex, part: u8| {
            (u16::from(part) * shade / 256 * (256 - mean(vertex, 3)) / 256) as u8
        };
        [0, 1, 2, 3].map(|i| {
            let colour = [colour(i, rgb[0]), colour(i, rgb[1]), colour(i, rgb[2]), 255];
            [cast(colour), uvs[i][0], uvs[i][1], cast([mean(i, 0), mean(i, 2)])]
        })
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn painting_equals_plain_arithmetic(cases in prop::collection::vec(case(), 0..6)) {
            let stencil = |case: &Case| Stencil::new(case.weights, cast(case.bounds), cast(case.uvs));
            let stencils: Vec<_> = cases.iter().map(stencil).collect();
            let get = |index: usize| {
                let Case { rgb: [red, green, blue], shade, face, .. } = cases[index];
                let colour = shaded(u32::from_le_bytes([red, green, blue, 0]), shade);
                (&stencils[index], colour, cast(face))
            };
            let expected: Vec<_> = cases.iter().map(plainly).collect();
            for avx2 in [None, cpu::fastest(|avx2| avx2)] {
                let mut painted = Vec::new();
                let bits = Stencil::paint(cases.len(), avx2, get, |index, quad| {
                    assert_eq!(index, painted.len());
                    painted.push(cast::<_, [Finish; 4]>(quad));
                    u32x4::splat(1 << index)
                });
                prop_assert_eq!(bits, u32x4::splat((1 << cases.len()) - 1));
                prop_assert_eq!(&painted, &expected);
            }
        }
    }
}
