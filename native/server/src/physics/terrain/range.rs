use glam::IVec3;
use rapier3d_f64::geometry::Aabb;

use crate::block::positions;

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
