//! What becomes of a vehicle when its group comes apart.

use glam::Vec3;
use zarith_core::GroupId;
use zarith_core::vehicle::VehicleData;

use super::{MountedVehicle, Vehicles};
use crate::level::Level;

impl Vehicles {
    /// Hands the seat and each wheel to the part with the nearest block: `id`, or one of the
    /// `pieces` that have just left it.
    pub(super) fn share(&mut self, level: &mut Level, id: GroupId, pieces: &[GroupId]) {
        let Some(mounted) = self.mounted.get(&id) else { return };
        let (whole, unknown_state) = (mounted.data.clone(), mounted.unknown_state.clone());
        let parts = [&[id], pieces].concat();
        let holder = |point: Vec3| {
            let distances = parts.iter().map(|&part| (nearest_block(level, part, point), part));
            distances.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, part)| part)
        };
        let seat_holder = whole.vehicle.seat.and_then(holder);
        let wheel_holders = Vec::from_iter(whole.vehicle.wheels.iter().map(|it| holder(it.hub())));

        for part in parts {
            let VehicleData { mut vehicle, mut state } = whole.clone();
            vehicle.seat = vehicle.seat.filter(|_| seat_holder == Some(part));
            let kept = || wheel_holders.iter().map(|&holder| holder == Some(part));
            vehicle.wheels = keep(vehicle.wheels, kept());
            state.wheels = keep(state.wheels, kept());
            if part == id && vehicle == whole.vehicle {
                return;
            }
            state.gauges.gear = 0;
            let has_any = vehicle.seat.is_some() || !vehicle.wheels.is_empty();
            let mut mounted = MountedVehicle::new(VehicleData { vehicle, state });
            mounted.unknown_state.clone_from(&unknown_state);
            self.replace(level, part, has_any.then_some(mounted));
        }
    }
}

fn keep<T>(items: Vec<T>, is_kept: impl Iterator<Item = bool>) -> Vec<T> {
    items.into_iter().zip(is_kept).filter_map(|(item, is_kept)| is_kept.then_some(item)).collect()
}

/// The squared distance from a point of the grid to the middle of a group's nearest block.
fn nearest_block(level: &Level, id: GroupId, point: Vec3) -> f32 {
    let blocks = level.groups.get(id).into_iter().flat_map(|group| group.blocks.grid().blocks());
    let distances = blocks.map(|(_, at, _)| point.distance_squared(at.as_vec3() + 0.5));
    distances.fold(f32::INFINITY, f32::min)
}
