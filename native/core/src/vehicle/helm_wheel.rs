//! The ship's wheel that is drawn on a helm.

use std::f32::consts::{FRAC_PI_4, FRAC_PI_8, PI};

use glam::{Affine3A, Mat3, Quat, Vec3};

use super::Vehicle;

const RADIUS: f32 = 0.3;
/// The spokes reach past the rim, as handles.
const SPOKE: Vec3 = Vec3::new(0.05, 0.9, 0.05);
const RIM_THICKNESS: f32 = 0.07;
const FULL_LOCK: f32 = 0.75 * PI;
/// From the seat, which leaves it just short of a lectern and below the driver's eyes.
const AHEAD: f32 = 0.44;
const ABOVE: f32 = 0.45;

impl Vehicle {
    /// For each spoke and piece of the rim, what takes a unit cube into the grid's frame.
    pub(super) fn helm_wheel(&self, steering: f32) -> impl Iterator<Item = Affine3A> + use<> {
        let heading = Mat3::from_cols(-self.right(), Vec3::Y, self.forward());
        let hub =
            self.helm.and(self.seat).map(|seat| seat + heading * Vec3::new(0.0, ABOVE, AHEAD));
        hub.into_iter().flat_map(move |hub| {
            let piece = move |index: u8, size: Vec3, rise: f32| {
                let turn =
                    Quat::from_rotation_z(steering * FULL_LOCK + f32::from(index) * FRAC_PI_4);
                // Pieces that overlap would flicker if they were equally deep.
                let size = size + Vec3::Z * 0.002 * f32::from(index);
                Affine3A::from_mat3_translation(heading, hub)
                    * Affine3A::from_scale_rotation_translation(size, turn, turn * Vec3::Y * rise)
                    * Affine3A::from_translation(Vec3::splat(-0.5))
            };
            let side = (2.0 * RADIUS + RIM_THICKNESS) * FRAC_PI_8.tan();
            let rim = Vec3::new(side, RIM_THICKNESS, RIM_THICKNESS);
            let spokes = (0..4).map(move |index| piece(index, SPOKE, 0.0));
            spokes.chain((0..8).map(move |index| piece(index, rim, RADIUS)))
        })
    }
}
