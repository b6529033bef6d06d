use glam::IVec3;

use super::Point;
use super::own::OwnProbe;
use crate::Direction;

/// Where a face reads light, from its block. There are about twenty, which all models share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Probe {
    /// From the cell's middle to the four points where it reads the world's light.
    pub(crate) points: [i16; 4],
    /// The same, to the middle of those four.
    pub(crate) centre: i16,
    pub(crate) side: Direction,
    pub(crate) own: OwnProbe,
}

impl Probe {
    /// The same light at all four corners: that of `cell`.
    pub(crate) fn flat(cell: IVec3) -> Self {
        let centre = Point::step(cell * 2);
        Self { points: [centre; 4], centre, side: Direction::Up, own: OwnProbe::flat(cell) }
    }

    /// The corners of a face on `side`, in the layer of `cell`. They go round it from the low end of
    /// both of its tangents, along the first.
    pub(crate) fn smooth(cell: IVec3, side: Direction) -> Self {
        let [u, v] = side.tangents().map(|axis| IVec3::AXES[axis]);
        let corners = [-u - v, u - v, u + v, v - u];
        Self {
            points: corners.map(|corner| Point::step(cell * 2 + corner)),
            centre: Point::step(cell * 2),
            side,
            own: OwnProbe::smooth(cell, side, corners),
        }
    }
}
