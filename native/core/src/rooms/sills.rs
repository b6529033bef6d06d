//! The edges over which water runs into basins.

use std::collections::BTreeMap;

use glam::DVec3;

use super::Opening;
use super::layer::Layer;

/// Deeper water over a rim comes in no wider, as the room is soon full anyway.
const HEIGHT: f64 = 2.0;

/// The sills of the basins that have `ended` in the layer `below`, one for each brick that a rim
/// crosses. `above` is layer `y`.
pub(super) fn find(
    below: &Layer,
    above: &Layer,
    y: i32,
    ended: &BTreeMap<usize, Option<usize>>,
) -> Vec<Opening> {
    let mut sills = BTreeMap::new();
    for span in &below.spans {
        let Some(&beyond) = ended.get(&span.basin) else { continue };
        let mut edge = |x: i32, dx: i32, dz: i32| {
            if !above.is_wall(x, span.z) && !above.is_wall(x + dx, span.z + dz) {
                let [x_at, z_at] =
                    [(x, dx), (span.z, dz)].map(|(at, d)| f64::from(2 * at + 1 + d) / 2.0);
                let at = DVec3::new(x_at, y.into(), z_at);
                let empty = Opening { room: span.basin, beyond, at, width: 0.0, height: HEIGHT };
                let sill = sills.entry((span.basin, x >> 3, span.z >> 3)).or_insert(empty);
                sill.width += 1.0;
                sill.at += (at - sill.at) / sill.width;
            }
        };
        edge(span.from, -1, 0);
        edge(span.to - 1, 1, 0);
        for dz in [-1, 1] {
            let mut from = span.from;
            for beside in below.overlapping(span.z + dz, span.from..span.to) {
                (from..below.spans[beside].from).for_each(|x| edge(x, 0, dz));
                from = below.spans[beside].to;
            }
            (from..span.to).for_each(|x| edge(x, 0, dz));
        }
    }
    sills.into_values().collect()
}
