//! Where a plane cuts a box.

use glam::DVec3;

/// The points `p` with `normal · p = height`. The normal has length 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Plane {
    pub(crate) normal: DVec3,
    pub(crate) height: f64,
}

impl Plane {
    pub(crate) fn meets(self, min: DVec3, max: DVec3) -> bool {
        let reach = self.normal.abs().dot(max - min) / 2.0;
        (self.normal.dot(min.midpoint(max)) - self.height).abs() <= reach
    }

    /// The cut as quads, counter-clockwise from where the normal points. Two corners may coincide.
    pub(crate) fn cut(self, min: DVec3, max: DVec3) -> impl Iterator<Item = [DVec3; 4]> {
        let axis = self.normal.abs().max_position();
        let (u, v) = ((axis + 1) % 3, (axis + 2) % 3);
        let lift = |(first, second): (DVec3, DVec3)| {
            let flat = DVec3::AXES[u] * first[u] + DVec3::AXES[v] * second[v];
            flat + DVec3::AXES[axis] * (self.height - self.normal.dot(flat)) / self.normal[axis]
        };
        let mut around = [(min, min), (max, min), (max, max), (min, max)].map(lift);
        if self.normal[axis] < 0.0 {
            around.reverse();
        }
        let above = clip(&around, |point| point[axis] - min[axis]);
        let corners = clip(&above, |point| max[axis] - point[axis]);
        let last = corners.len().saturating_sub(1);
        (1..last).step_by(2).map(move |i| [0, i, i + 1, last.min(i + 2)].map(|at| corners[at]))
    }
}

/// The part of a convex polygon in which `side` is not negative.
fn clip(corners: &[DVec3], side: impl Fn(DVec3) -> f64) -> Vec<DVec3> {
    let mut kept = Vec::with_capacity(corners.len() + 1);
    for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        let (here, there) = (side(from), side(to));
        kept.extend((here >= 0.0).then_some(from));
        kept.extend((here * there < 0.0).then(|| from.lerp(to, here / (here - there))));
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cuts_of_a_box_add_up_to_its_volume_and_face_the_normal() {
        let (min, max) = (DVec3::new(-1.0, 0.0, 2.0), DVec3::new(2.0, 1.0, 4.0));
        for way in [DVec3::Y, DVec3::NEG_X, DVec3::ONE, DVec3::new(0.2, -1.0, 0.1)] {
            let (normal, step) = (way.normalize(), 0.002);
            let planes =
                (-4000..4000).map(|i| Plane { normal, height: (f64::from(i) + 0.5) * step });
            let quads = planes.filter(|it| it.meets(min, max)).flat_map(|it| it.cut(min, max));
            let area: f64 = quads.map(|[a, b, c, d]| (c - a).cross(d - b).dot(normal) / 2.0).sum();
            assert!((area * step - 6.0).abs() < 0.01, "{way}: {}", area * step);
        }
    }
}
