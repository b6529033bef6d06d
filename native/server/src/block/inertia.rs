//! Principal axes of inertia.
//!
//! Parry's closed formula mixes up the axes where two moments are equal, as they are in any square
//! wall. Jacobi's rotations have no such case.

use glam::{DMat3, DQuat, DVec3};

/// Each sweep squares what is left off the diagonal, so this is plenty.
const SWEEPS: usize = 8;

/// The principal moments of a symmetric `tensor`, and the rotation that takes x, y and z to their axes.
pub(super) fn principal(mut tensor: DMat3) -> (DVec3, DQuat) {
    let mut frame = DQuat::IDENTITY;
    for axis in (0..3).cycle().take(3 * SWEEPS) {
        let (u, v) = ((axis + 1) % 3, (axis + 2) % 3);
        let (along_u, along_v, across) = (tensor.col(u)[u], tensor.col(v)[v], tensor.col(u)[v]);
        if across.abs() > f64::EPSILON * (along_u + along_v).abs() {
            let angle = (2.0 * across / (along_u - along_v)).atan() / 2.0;
            let turn = DQuat::from_axis_angle(DVec3::AXES[axis], angle);
            tensor = DMat3::from_quat(turn.inverse()) * tensor * DMat3::from_quat(turn);
            frame *= turn;
        }
    }
    let moments = DVec3::new(tensor.x_axis.x, tensor.y_axis.y, tensor.z_axis.z);
    (moments.max(DVec3::ZERO), frame.normalize())
}

#[cfg(test)]
mod tests {
    use std::f64::consts::FRAC_PI_8;

    use super::*;

    #[test]
    fn moments_and_axes_give_the_tensor_back() {
        let turned = |moments: DVec3, frame: DQuat| {
            let axes = DMat3::from_quat(frame);
            axes * DMat3::from_diagonal(moments) * axes.transpose()
        };
        for moments in
            [[2.0, 1.0, 1.0], [1.0, 2.0, 2.0], [3.0; 3], [1.0, 5.0, 4.5], [1e-3, 9.0, 9.0]]
        {
            for step in 0..200 {
                let turn = DVec3::new((step % 5).into(), (step % 7).into(), (step % 11).into());
                let tensor = turned(moments.into(), DQuat::from_scaled_axis(turn * FRAC_PI_8));
                let (found, frame) = principal(tensor);
                assert!(turned(found, frame).abs_diff_eq(tensor, 1e-12), "{moments:?} {turn}");
            }
        }
    }
}
