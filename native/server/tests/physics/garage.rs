//! Vehicles in a level, and a driver for them.

use glam::{DVec3, IVec3};
use zarith_core::vehicle::{Controls, Gauges, Vehicle};
use zarith_core::{Direction, GroupId, StateId};
use zarith_server::{PlayerView, Survey, car_blocks, wheels_for};

use crate::level::*;

pub const THROTTLE: Controls = pedal(1.0);
pub const BRAKE: Controls = pedal(-1.0);
pub const COAST: Controls = pedal(0.0);
pub const RIGHT: Controls = Controls { right: 1.0, ..COAST };
pub const CLIMB: Controls = Controls { lift: 1.0, ..COAST };
pub const SINK: Controls = Controls { lift: -1.0, ..COAST };

const fn pedal(accelerate: f32) -> Controls {
    Controls { accelerate, right: 0.0, handbrake: false, lift: 0.0 }
}

/// The stock car at rest on flat stone, with the player at the wheel.
pub fn car_on_stone(state: StateId) -> (Level, GroupId) {
    let mut level = Level::filled(STONE);
    let car = level.add_car(state, [0.0, 0.75, 0.0]);
    level.server.set_driver(car, Some(PLAYER)).unwrap();
    level.settle(200);
    (level, car)
}

pub fn ocean() -> Level {
    Level::filled(WATER)
}

/// A floor of 3 by 5 planks, with a wheel block in each corner.
pub fn cart() -> Blocks {
    let state = |at: IVec3| if at.x != 1 && at.z % 4 == 0 { COAL } else { PLANKS };
    cuboid([3, 1, 5], AIR).into_iter().map(|(at, _)| (at, state(at))).collect()
}

/// A wooden gondola with a campfire, and on one post two blocks above it an envelope of the same size.
pub fn balloon(size: [i32; 3]) -> Blocks {
    let [width, height, length] = size;
    let upturned = |(at, wool): (IVec3, _)| (at.with_y(2 * height + 1 - at.y), wool);
    let mut blocks = shell(size, PLANKS, false);
    blocks.extend(shell(size, WOOL, false).into_iter().map(upturned));
    blocks.extend([height, height + 1].map(|y| (IVec3::Y * y, PLANKS)));
    blocks.push((IVec3::new(width / 2, 1, length / 2), CAMPFIRE));
    blocks
}

impl Level {
    /// Fits a helm, and seats the player.
    pub fn helm(&mut self, id: GroupId, at: [i32; 3], facing: Direction) -> Survey {
        let survey = self.server.fit_helm(id, at.into(), facing).unwrap();
        self.server.set_driver(id, Some(PLAYER)).unwrap();
        self.run(1);
        survey
    }

    pub fn forward(&self, id: GroupId) -> DVec3 {
        self.pose(id).rotation * self.server.vehicle(id).unwrap().forward().as_dvec3()
    }

    /// Holds `controls` until `is_done`, which must be within `ticks`.
    #[track_caller]
    pub fn drive_until(
        &mut self,
        id: GroupId,
        controls: Controls,
        ticks: u32,
        mut is_done: impl FnMut(&Self) -> bool,
    ) {
        let is_in_time = (0..ticks).any(|_| {
            self.drive(id, controls, 0, 1);
            is_done(self)
        });
        assert!(is_in_time, "it has only come to {} at {}", self.centre(id), self.speed(id));
    }

    pub fn add_car(&mut self, state: StateId, origin: [f64; 3]) -> GroupId {
        let car = self.add(car_blocks().0.into_iter().map(|at| (at, state)).collect(), origin);
        self.fit(car, Direction::South);
        car
    }

    pub fn fit(&mut self, id: GroupId, facing: Direction) {
        let mut vehicle = Vehicle::new(Some(car_blocks().1), facing, OBSIDIAN);
        vehicle.wheels = wheels_for(self.server.grid(id).unwrap(), facing).unwrap();
        self.server.set_vehicle(id, Some(vehicle)).unwrap();
    }

    pub fn refit(&mut self, id: GroupId, change: impl FnOnce(&mut Vehicle)) {
        let mut vehicle = self.server.vehicle(id).unwrap().clone();
        change(&mut vehicle);
        self.server.set_vehicle(id, Some(vehicle)).unwrap();
    }

    /// Has the client ask for `controls` and `shifts`, and runs.
    pub fn drive(&mut self, id: GroupId, controls: Controls, shifts: i32, ticks: u32) {
        let view = PlayerView { eye: self.centre(id) + DVec3::Y, reach: 4.5 };
        self.server.update_player(PLAYER, view).unwrap();
        if self.client.group(id).is_none() {
            self.run(1);
        }
        assert!(self.client.drive(id, controls, shifts));
        self.run(ticks);
    }

    pub fn gauges(&self, id: GroupId) -> Gauges {
        self.server.vehicle_state(id).unwrap().gauges
    }
}
