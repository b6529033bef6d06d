use glam::IVec3;
use rapier3d_f64::geometry::Aabb;

/// A box of sections, both corners included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SectionRange {
    min: IVec3,
    max: IVec3,
}

impl SectionRange {
    /// The sections within `margin` blocks of a box of the world.
    pub(crate) fn around(area: &Aabb, margin: f64) -> Self {
        let min = (area.mins - margin).floor().as_ivec3() >> 4;
        Self { min, max: (area.maxs + margin).floor().as_ivec3() >> 4 }
    }

    pub(crate) fn count(&self) -> f64 {
        (self.max - self.min + 1).as_dvec3().element_product()
    }

    pub(crate) fn contains(&self, section: IVec3) -> bool {
        section.cmpge(self.min).all() && section.cmple(self.max).all()
    }

    pub(crate) fn sections(self) -> impl Iterator<Item = IVec3> {
        positions(self.min, self.max)
    }
}

/// Every position of a box, both corners included.
pub(crate) fn positions(min: IVec3, max: IVec3) -> impl Iterator<Item = IVec3> {
    let rows = (min.x..=max.x).flat_map(move |x| (min.z..=max.z).map(move |z| (x, z)));
    rows.flat_map(move |(x, z)| (min.y..=max.y).map(move |y| IVec3::new(x, y, z)))
}
