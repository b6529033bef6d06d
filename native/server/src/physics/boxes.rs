//! Collision shapes made of boxes.

use rapier3d_f64::geometry::{ColliderBuilder, SharedShape};
use rapier3d_f64::math::Pose;
use zarith_core::block::GridBox;

/// Joins boxes that continue one another along x, then z, then y.
fn merge(mut boxes: Vec<GridBox>) -> Vec<GridBox> {
    for axis in [0, 2, 1] {
        let (u, v) = ((axis + 1) % 3, (axis + 2) % 3);
        let profile =
            |part: &GridBox| [part.min[u], part.min[v], part.max[u], part.max[v]].map(f32::to_bits);
        boxes.sort_by(|a, b| profile(a).cmp(&profile(b)).then(a.min[axis].total_cmp(&b.min[axis])));
        boxes.dedup_by(|next, run| {
            let continues = profile(next) == profile(run) && next.min[axis] <= run.max[axis];
            if continues {
                *run = run.union(*next);
            }
            continues
        });
    }
    boxes
}

/// Merges `boxes`, and gives a plain cuboid for one, a compound for more, and nothing for none.
pub(super) fn collider(boxes: Vec<GridBox>) -> Option<ColliderBuilder> {
    let boxes = merge(boxes);
    let cuboid = |part: &GridBox| {
        let (min, max) = (part.min.as_dvec3(), part.max.as_dvec3());
        let half = (max - min) / 2.0;
        (Pose::from_translation(min + half), SharedShape::cuboid(half.x, half.y, half.z))
    };
    match &boxes[..] {
        [] => None,
        [only] => {
            let (middle, shape) = cuboid(only);
            Some(ColliderBuilder::new(shape).position(middle))
        }
        _ => Some(ColliderBuilder::compound(boxes.iter().map(cuboid).collect())),
    }
}
