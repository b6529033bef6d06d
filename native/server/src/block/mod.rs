//! What the server knows about block states.

pub(crate) mod density;
pub(crate) mod fabric;
pub(crate) mod facts;
mod inertia;
pub(crate) mod material;
pub(crate) mod moments;
pub(crate) mod role;

use glam::IVec3;

/// Every position of a box, both corners included.
pub(crate) fn positions(min: IVec3, max: IVec3) -> impl Iterator<Item = IVec3> {
    let rows = (min.x..=max.x).flat_map(move |x| (min.z..=max.z).map(move |z| (x, z)));
    rows.flat_map(move |(x, z)| (min.y..=max.y).map(move |y| IVec3::new(x, y, z)))
}
