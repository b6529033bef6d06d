//! The stock car in a level, and a driver for it.

use glam::DVec3;
use zarith_core::vehicle::{Controls, Gauges, Vehicle};
use zarith_core::{Direction, GroupId, StateId};
use zarith_server::{PlayerView, car_blocks, wheels_for};

use crate::level::{Level, OBSIDIAN, PLAYER, STONE};

pub const THROTTLE: Controls = pedal(1.0);
pub const BRAKE: Controls = pedal(-1.0);
pub const COAST: Controls = pedal(0.0);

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

impl Level {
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
        assert!(self.client.drive(id, controls, shifts));
        self.run(ticks);
    }

    pub fn gauges(&self, id: GroupId) -> Gauges {
        self.server.vehicle_state(id).unwrap().gauges
    }
}
