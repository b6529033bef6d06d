//! What becomes of a vehicle when its group comes apart.

use glam::Vec3;
use zarith_core::GroupId;
use zarith_core::vehicle::VehicleData;

use super::{MountedVehicle, Vehicles};
use crate::level::Level;

impl Vehicles {
    /// Hands each seat and wheel to the part with the nearest block: `id`, or one of the `pieces`
    /// that have just left it. What else pushes the vehicle goes with the driver's seat.
    pub(super) fn share(&mut self, level: &mut Level, id: GroupId, pieces: &[GroupId]) {
        let Some(mounted) = self.mounted.get(&id) else { return };
        if mounted.vehicle().follows_blocks {
            return pieces.iter().chain([&id]).for_each(|&part| self.follow(level, id, part));
        }
        let memory = mounted.memory.clone();
        let (whole, unknown_state) = (mounted.data.clone(), mounted.unknown_state.clone());
        let parts = [&[id], pieces].concat();
        let holder = |point: Vec3| {
            let distances = parts.iter().map(|&part| (nearest_block(level, part, point), part));
            distances.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, part)| part)
        };
        let seat_holder = whole.vehicle.seat.and_then(holder);
        let passenger_holders =
            Vec::from_iter(whole.vehicle.passenger_seats.iter().map(|&it| holder(it)));
        let wheel_holders = Vec::from_iter(whole.vehicle.wheels.iter().map(|it| holder(it.hub())));

        for part in parts {
            let VehicleData { mut vehicle, mut state } = whole.clone();
            vehicle.seat = vehicle.seat.filter(|_| seat_holder == Some(part));
            if seat_holder.unwrap_or(id) != part {
                (vehicle.parts, vehicle.helm) = (Vec::new(), None);
            }
            let seats = passenger_holders.iter().map(|&holder| holder == Some(part));
            vehicle.passenger_seats = keep(vehicle.passenger_seats, seats);
            let kept = || wheel_holders.iter().map(|&holder| holder == Some(part));
            vehicle.wheels = keep(vehicle.wheels, kept());
            state.wheels = keep(state.wheels, kept());
            if part == id && vehicle == whole.vehicle {
                return;
            }
            state.gauges.gear = 0;
            let has_any =
                vehicle.seat.is_some() || !vehicle.wheels.is_empty() || !vehicle.parts.is_empty();
            let mut mounted = MountedVehicle::new(VehicleData { vehicle, state });
            mounted.unknown_state.clone_from(&unknown_state);
            mounted.memory.clone_from(&memory);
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
