//! Groups on wheels. `docs/play/vehicles.md` gives the rules.

mod api;
mod chassis;
mod fitting;
mod gearbox;
mod hover;
mod loads;
mod sharing;

use std::sync::Arc;

pub use fitting::{car_blocks, wheels_for};
use glam::{DVec3, Vec3};
use rapier3d_f64::geometry::Aabb;
use rapier3d_f64::parry::bounding_volume::BoundingVolume;
use zarith_core::GroupId;
use zarith_core::vehicle::{Controls, Gauges, Vehicle, VehicleData, VehicleState, WheelSetting};

use crate::PlayerId;
use crate::physics::Physics;
use crate::physics::body::to_rapier;
use crate::physics::velocity::Load;

/// A body faster than this many m/s wakes a vehicle that may be standing on it.
const WAKING_SPEED: f64 = 0.05;

/// A group's vehicle, as the server holds it. It outlasts the group's body.
#[derive(Debug)]
pub(crate) struct MountedVehicle {
    pub(crate) data: VehicleData,
    /// The state that the wheels really have, if the host does not know it and shows a stand-in.
    pub(crate) unknown_state: Option<Arc<str>>,
    driver: Option<PlayerId>,
    controls: Controls,
    /// Where the steering wheel is: −1 to 1, following the controls.
    steering: f64,
    /// Around all that the wheels can touch, in the grid's frame.
    reach: Option<Aabb>,
    /// What the wheels did to the body in the last step, and its mass then, unless that was a repeat.
    load: Option<(Load, f64)>,
    /// The state that trackers have.
    sent: VehicleState,
}

impl MountedVehicle {
    pub(crate) fn new(data: VehicleData) -> Self {
        let reach = data.vehicle.wheels.iter().map(|wheel| {
            let down = f64::from(wheel.get(WheelSetting::Radius)) + chassis::sag(&data.vehicle);
            let hub = wheel.hub().as_dvec3();
            Aabb::new(
                hub - DVec3::Y * down,
                hub + DVec3::Y * f64::from(wheel.get(WheelSetting::Travel)),
            )
        });
        Self {
            reach: reach.reduce(|all, wheel| all.merged(&wheel)),
            sent: data.state.clone(),
            data,
            unknown_state: None,
            driver: None,
            controls: Controls::default(),
            steering: 0.0,
            load: None,
        }
    }

    fn vehicle(&self) -> &Vehicle {
        &self.data.vehicle
    }

    fn gauges(&mut self) -> &mut Gauges {
        &mut self.data.state.gauges
    }

    /// Whether it must stay awake although it may stand still.
    fn is_busy(&self) -> bool {
        let Controls { accelerate, right, lift, .. } = self.controls;
        accelerate != 0.0 || lift != 0.0 || self.steering != f64::from(right)
    }

    /// The lowest point of a tyre at rest, in the grid's frame.
    pub(crate) fn tread(&self) -> Option<f32> {
        let wheels = self.vehicle().wheels.iter();
        let treads = wheels.map(|wheel| wheel.hub() - Vec3::Y * wheel.get(WheelSetting::Radius));
        treads.map(|tread| tread.y).reduce(f32::min)
    }
}

impl Physics {
    /// The box of the world that a body's wheels can touch.
    pub(crate) fn wheel_area(&self, id: GroupId) -> Option<Aabb> {
        let pose = self.bodies.get(&id)?.pose(&self.world);
        Some(self.rigs.get(&id)?.reach?.transform_by(&to_rapier(&pose)))
    }

    /// Wheels are rays, so Rapier does not know that a vehicle rests on something, or is driven.
    pub(crate) fn wake_vehicles(&mut self) {
        let moves = |other: GroupId| {
            self.bodies.get(&other).is_some_and(|body| {
                let rigid = &self.world.bodies[body.handle];
                rigid.linvel().length() + rigid.angvel().length() * body.form.radius()
                    > WAKING_SPEED
            })
        };
        let is_disturbed = |id: GroupId| {
            self.wheel_area(id).is_some_and(|area| {
                self.disturbed.values().any(|changed| changed.intersects(&area))
                    || self.groups_in(area).any(|other| other != id && moves(other))
            })
        };
        let due = self.rigs.iter().filter(|&(&id, rig)| rig.is_busy() || is_disturbed(id));
        for id in Vec::from_iter(due.map(|(&id, _)| id)) {
            self.wake(id);
        }
    }
}
