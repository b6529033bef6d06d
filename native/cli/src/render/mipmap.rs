//! Makes the mip levels of one texture.

type Texel = [u8; 4];

/// The levels of a square RGBA image, from `side` texels (a power of two) down to one.
pub(super) fn chain(rgba: &[u8], size: usize, side: usize) -> Vec<Vec<Texel>> {
    let source: &[Texel] = bytemuck::cast_slice(rgba);
    let mut width = side.max(size.next_power_of_two());
    let stretch = |i| source[i / width * size / width * size + i % width * size / width];
    let mut levels: Vec<Vec<Texel>> = vec![(0..width * width).map(stretch).collect()];
    while width > 1 {
        levels.push(halve(&levels[levels.len() - 1], width));
        width /= 2;
    }
    colour_the_holes(&mut levels);
    if source.iter().all(|texel| matches!(texel[3], 0 | u8::MAX)) {
        let coverage = source.iter().filter(|texel| texel[3] > 0).count();
        for level in levels.iter_mut().filter(|level| level.len() < source.len()) {
            let keep = (coverage * level.len()).div_ceil(source.len());
            keep_most_opaque(level, keep);
        }
    }
    levels.retain(|level| level.len() <= side * side);
    levels
}

/// Colours are weighted by alpha, so that the black of holes does not darken what is left.
fn halve(level: &[Texel], width: usize) -> Vec<Texel> {
    let half = width / 2;
    let merge = |i: usize| {
        let corner = i / half * 2 * width + i % half * 2;
        let mut sums = [0; 4];
        for offset in [0, 1, width, width + 1] {
            let [red, green, blue, alpha] = level[corner + offset].map(u32::from);
            sums = [
                sums[0] + red * alpha,
                sums[1] + green * alpha,
                sums[2] + blue * alpha,
                sums[3] + alpha,
            ];
        }
        let mean = |sum: u32| ((sum + sums[3] / 2) / sums[3].max(1)) as u8;
        [mean(sums[0]), mean(sums[1]), mean(sums[2]), sums[3].div_ceil(4) as u8]
    };
    (0..half * half).map(merge).collect()
}

/// Gives clear texels the colour around them, since filtering mixes them in.
fn colour_the_holes(levels: &mut [Vec<Texel>]) {
    for fine in (0..levels.len() - 1).rev() {
        let width = levels[fine].len().isqrt();
        for i in 0..width * width {
            if levels[fine][i][3] == 0 {
                let [red, green, blue, _] =
                    levels[fine + 1][i / width / 2 * (width / 2) + i % width / 2];
                levels[fine][i] = [red, green, blue, 0];
            }
        }
    }
}

/// Averaged alpha would sink below the alpha test, and thin things would vanish with distance.
fn keep_most_opaque(level: &mut [Texel], keep: usize) {
    let mut order: Vec<usize> = (0..level.len()).collect();
    // Ties are scattered, or an even pattern would be kept in the top rows alone.
    order.sort_by_key(|&i| (u8::MAX - level[i][3], (i as u32).wrapping_mul(0x9E37_79B1)));
    for (rank, i) in order.into_iter().enumerate() {
        level[i][3] = if rank < keep { u8::MAX } else { 0 };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RED: Texel = [200, 0, 0, 255];

    #[test]
    fn thin_bars_neither_vanish_nor_darken_with_distance() {
        let bars: Vec<Texel> = (0..256).map(|i| if i % 4 == 0 { RED } else { [0; 4] }).collect();
        let levels = chain(bars.as_flattened(), 16, 16);
        let opaque = levels.iter().map(|level| level.iter().filter(|&&t| t == RED).count());
        assert_eq!(opaque.collect::<Vec<_>>(), [64, 16, 4, 1, 1]);
        assert!(levels.iter().flatten().all(|texel| texel[0] == RED[0]));
    }

    #[test]
    fn any_size_is_fitted_to_the_array() {
        for size in [1, 3, 8, 24] {
            let levels = chain(vec![RED; size * size].as_flattened(), size, 8);
            assert_eq!(levels, [64, 16, 4, 1].map(|texels| vec![RED; texels]), "{size}");
        }
    }
}
