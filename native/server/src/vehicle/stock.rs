//! A ready-made vehicle of each kind. All face +z.

use glam::{IVec3, Vec3};
use zarith_core::bytes::DecodeError;
use zarith_core::grid::Grid;
use zarith_core::vehicle::{
    Drive, EngineSetting, HandlingSetting, Part, Settings, Vehicle, WheelSetting,
};
use zarith_core::{Direction, StateId};

use super::helm::Build;
use super::wheels::fitting::wheels_for;
use crate::PhysicsError;
use crate::block::positions;

const FACING: Direction = Direction::South;
const PLANKS: &str = "oak_planks";
const FENCE: &str = "oak_fence";
const WHITE: &str = "white_wool";
const RED: &str = "red_wool";
const HELM: IVec3 = IVec3::new(2, 1, 2);

/// The first and last cell of a box, and the block that fills it. Later boxes replace earlier ones.
type Fill = ([i32; 3], [i32; 3], &'static str);

fn fills(drive: Drive) -> &'static [Fill] {
    match drive {
        Drive::Car => &[([0, 0, 0], [2, 0, 4], PLANKS), ([0, 1, 0], [2, 1, 0], PLANKS)],
        Drive::Boat => &[
            ([0, 0, 0], [4, 1, 7], PLANKS),
            ([1, 0, 8], [3, 1, 8], PLANKS),
            ([2, 0, 9], [2, 1, 9], PLANKS),
            ([1, 1, 1], [3, 1, 7], "air"),
            ([2, 1, 2], [2, 1, 2], "lectern"),
            ([2, 1, 5], [2, 3, 5], FENCE),
            ([0, 4, 5], [4, 6, 5], WHITE),
        ],
        Drive::Airship => &[
            ([0, 0, 0], [4, 0, 6], PLANKS),
            ([0, 1, 0], [4, 4, 6], FENCE),
            ([1, 1, 0], [3, 4, 6], "air"),
            ([0, 1, 1], [4, 4, 5], "air"),
            ([2, 1, 2], [2, 1, 2], "lectern"),
            ([2, 1, 4], [2, 1, 4], "campfire"),
            ([0, 5, 0], [4, 8, 6], RED),
            ([0, 6, 0], [4, 6, 6], WHITE),
            ([1, 5, 1], [3, 7, 5], "air"),
        ],
        Drive::Motorcycle => &[([0, 0, 0], [0, 0, 2], RED), ([0, 1, 2], [0, 1, 2], FENCE)],
        Drive::Hover => &[([0, 0, 0], [2, 0, 3], WHITE), ([0, 1, 0], [2, 1, 0], RED)],
        Drive::Plane => &[
            ([3, 0, 0], [5, 0, 6], PLANKS),
            ([0, 1, 4], [8, 1, 5], WHITE),
            ([2, 1, 0], [6, 1, 0], WHITE),
            ([4, 2, 0], [4, 2, 0], RED),
        ],
        Drive::Helicopter => &[
            ([2, 0, 4], [4, 0, 7], PLANKS),
            ([3, 1, 0], [3, 1, 4], RED),
            ([3, 2, 4], [3, 3, 4], FENCE),
            ([0, 4, 4], [6, 4, 4], "oak_slab"),
            ([3, 4, 1], [3, 4, 7], "oak_slab"),
        ],
        Drive::Rocket => &[
            ([0, 0, 1], [2, 1, 1], RED),
            ([1, 0, 0], [1, 1, 2], RED),
            ([1, 0, 1], [1, 4, 1], WHITE),
        ],
    }
}

/// Where the blocks of a stock vehicle are, and their names in the game.
#[doc(hidden)]
pub fn stock_blocks(drive: Drive) -> Vec<(IVec3, &'static str)> {
    let mut blocks: Vec<(IVec3, &str)> = Vec::new();
    for &(first, last, name) in fills(drive) {
        let (first, last) = (IVec3::from(first), IVec3::from(last));
        blocks.retain(|&(at, _)| at != at.clamp(first, last));
        blocks.extend(positions(first, last).filter(|_| name != "air").map(|at| (at, name)));
    }
    blocks
}

/// The positions of the stock car's blocks, and its seat.
#[doc(hidden)]
pub fn car_blocks() -> (Vec<IVec3>, Vec3) {
    (stock_blocks(Drive::Car).into_iter().map(|(at, _)| at).collect(), Vec3::new(1.5, 1.0, 2.0))
}

impl Build<'_> {
    /// The vehicle for a build of [`stock_blocks`].
    pub(crate) fn stock(&self, drive: Drive, wheel: StateId) -> Result<Vehicle, PhysicsError> {
        if matches!(drive, Drive::Boat | Drive::Airship) {
            return Ok(self.with_helm(HELM, FACING)?.0);
        }
        let mut vehicle = Vehicle::new(Some(car_blocks().1), FACING, wheel);
        equip(&mut vehicle, drive, self.grid)?;
        vehicle.parts.push(Part::Hull(Settings::default()));
        Ok(vehicle)
    }
}

fn equip(vehicle: &mut Vehicle, drive: Drive, grid: &Grid) -> Result<(), PhysicsError> {
    let wheel = |hub: [f32; 3], steering: f32, driven: f32| {
        let wheel = Settings::at(hub.into())?.with(WheelSetting::Steering, steering)?;
        wheel.with(WheelSetting::Driven, driven)?.with(WheelSetting::Handbrake, 1.0 - steering)
    };
    if drive == Drive::Car {
        vehicle.wheels = wheels_for(grid, FACING)?;
    }
    let mut equip = || -> Result<(), DecodeError> {
        let (seat, part) = match drive {
            Drive::Motorcycle => {
                vehicle.wheels =
                    vec![wheel([0.5, -0.2, 2.8], 1.0, 0.0)?, wheel([0.5, -0.2, 0.2], 0.0, 1.0)?];
                vehicle.passenger_seats = vec![Vec3::new(0.5, 1.0, 0.4)];
                vehicle.engine = vehicle.engine.with(EngineSetting::TopGearSpeed, 45.0)?;
                ([0.5, 1.0, 1.3], Some(Part::Balance(Settings::default())))
            }
            Drive::Hover => {
                vehicle.handling = vehicle.handling.with(HandlingSetting::HoverSpeed, 4.0)?;
                vehicle.engine = vehicle.engine.with(EngineSetting::TopGearSpeed, 25.0)?;
                ([1.5, 1.0, 2.0], None)
            }
            Drive::Plane => {
                for (x, z) in [(3.0, 6.0), (6.0, 6.0), (3.0, 1.0), (6.0, 1.0)] {
                    vehicle.wheels.push(wheel([x, -0.2, z], f32::from(z > 3.0), 0.0)?);
                }
                vehicle.passenger_seats = vec![Vec3::new(4.5, 1.0, 1.8)];
                ([4.5, 1.0, 3.2], Some(Part::Wings(Settings::default())))
            }
            Drive::Helicopter => {
                vehicle.passenger_seats = vec![Vec3::new(2.9, 1.0, 6.5)];
                ([4.1, 1.0, 6.5], Some(Part::Rotor(Settings::default())))
            }
            Drive::Rocket => ([1.5, 5.0, 1.5], Some(Part::Rocket(Settings::default()))),
            _ => return Ok(()),
        };
        vehicle.seat = Some(seat.into());
        vehicle.parts.extend(part);
        Ok(())
    };
    equip().map_err(PhysicsError::BadVehicle)
}
