//! Sums from which mass, centre of mass and inertia follow.

use std::iter::Sum;
use std::ops::{Add, Mul};

use glam::{DMat3, DVec3};
use rapier3d_f64::dynamics::MassProperties;
use zarith_core::block::GridBox;

/// The integrals of 1, x and x·xᵀ over some matter, about the origin.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Moments {
    pub(crate) mass: f64,
    first: DVec3,
    second: DMat3,
}

impl Moments {
    /// A box of density 1.
    pub(crate) fn of_box(part: GridBox) -> Self {
        let size = (part.max - part.min).as_dvec3();
        let mass = size.element_product();
        let second = DMat3::from_diagonal(size * size * mass / 12.0);
        Self { mass, first: DVec3::ZERO, second }.moved(part.centre().as_dvec3())
    }

    pub(crate) fn moved(self, by: DVec3) -> Self {
        let first = self.first + by * self.mass;
        let second = self.second + outer(first, by) + outer(by, self.first);
        Self { mass: self.mass, first, second }
    }

    pub(crate) fn centre(&self) -> DVec3 {
        if self.mass > 0.0 { self.first / self.mass } else { DVec3::ZERO }
    }

    pub(crate) fn properties(&self) -> MassProperties {
        if self.mass <= 0.0 {
            return MassProperties::default();
        }
        let spread = self.moved(-self.centre()).second;
        let trace = spread.x_axis.x + spread.y_axis.y + spread.z_axis.z;
        let inertia = DMat3::from_diagonal(DVec3::splat(trace)) - spread;
        let (moments, frame) = super::inertia::principal(inertia);
        MassProperties::with_principal_inertia_frame(self.centre(), self.mass, moments, frame)
    }
}

fn outer(column: DVec3, row: DVec3) -> DMat3 {
    DMat3::from_cols(column * row.x, column * row.y, column * row.z)
}

impl Default for Moments {
    fn default() -> Self {
        Self { mass: 0.0, first: DVec3::ZERO, second: DMat3::ZERO }
    }
}

impl Add for Moments {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        let (first, second) = (self.first + other.first, self.second + other.second);
        Self { mass: self.mass + other.mass, first, second }
    }
}

impl Mul<f64> for Moments {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        Self { mass: self.mass * factor, first: self.first * factor, second: self.second * factor }
    }
}

impl Sum for Moments {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        parts.fold(Self::default(), Add::add)
    }
}
