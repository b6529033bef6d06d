//! Making vehicles of groups. Positions are in a group's grid.

use zarith_core::block::GridBox;
use zarith_core::glam::{IVec3, Vec3};
use zarith_core::vehicle::{
    Condition, Drive, Gauges, HandlingSetting, Key, Part, Settings, Vehicle,
};
use zarith_core::{Direction, GroupId, StateId};
use zarith_server::{Lack, Server, ServerError, Survey, car_blocks, stock_blocks, wheels_for};

use super::BlockList;
use crate::failure::{Failure, Result};
use crate::schema::{mirror, operations, record};

operations!(
    mod throws_on_panic {
        /// Replaces a group's seat and wheels, or with no plan takes them off.
        fn set(server: &mut Server, group: GroupId, plan: Option<Plan>) {
            let vehicle = plan.map(|plan| build(server, group, plan)).transpose()?;
            server.set_vehicle(group, vehicle)?;
        }

        /// What a helm would make of blocks that are no group yet. Its driver looks toward `facing`.
        fn survey(server: &Server, blocks: BlockList, helm: IVec3, facing: Direction) -> Survey {
            server.survey_blocks(blocks.0, helm, facing)?
        }

        /// The same for a group.
        fn survey_group(server: &Server, group: GroupId, helm: IVec3, facing: Direction) -> Survey {
            server.survey(group, helm, facing)?
        }

        /// Makes that vehicle of a group. It follows the group's blocks from now on.
        fn fit_helm(server: &mut Server, group: GroupId, helm: IVec3, facing: Direction) -> Survey {
            server.fit_helm(group, helm, facing)?
        }

        /// The blocks of a ready-made vehicle, which faces south.
        fn stock(_: &Server, drive: Drive) -> Stock {
            let blocks = stock_blocks(drive).into_iter();
            let blocks = Vec::from_iter(
                blocks.map(|(position, name)| StockBlock { position, name: name.into() }),
            );
            let size =
                blocks.iter().fold(Vec3::ZERO, |all, it| all.max(it.position.as_vec3() + 1.0));
            let spare = (Vec3::splat(size.x.max(size.z)) - size).with_y(0.0) / 2.0;
            Stock { blocks, bay: GridBox { min: -spare, max: size + spare } }
        }

        /// Where the driver of the stock car sits.
        fn car_seat(_: &Server) -> Vec3 {
            car_blocks().1
        }

        /// Makes a vehicle of a group of those blocks.
        fn fit_stock(server: &mut Server, group: GroupId, drive: Drive, wheel_state: StateId) {
            server.fit_stock(group, drive, wheel_state)?;
        }
    }

    mod blank_on_panic {
        /// Nothing unless the group is a vehicle.
        fn status(server: &Server, group: GroupId) -> Option<VehicleStatus> {
            let found = server.vehicle(group).zip(server.vehicle_state(group));
            found.map(|(vehicle, state)| VehicleStatus {
                seat: vehicle.seat,
                passenger_seats: vehicle.passenger_seats.clone(),
                helm: vehicle.helm,
                facing: vehicle.facing,
                drive: vehicle.drive(),
                gauges: state.gauges,
            })
        }
    }
);

type Named = Vec<(String, f64)>;

record!(
    /// A vehicle to build. Settings go by their names, and those left out keep their defaults. With no list of
    /// `wheels` it gets wheels that suit its blocks. It always has a hull.
    #[crosses(request)]
    struct Plan {
        seat: Option<Vec3>,
        facing: Direction,
        wheel_state: StateId,
        settings: Named,
        wheels: Option<Vec<Named>>,
        parts: Vec<(String, Named)>,
        passenger_seats: Vec<Vec3>,
    }

    /// A vehicle as it is now.
    #[crosses(reply)]
    struct VehicleStatus {
        seat: Option<Vec3>,
        passenger_seats: Vec<Vec3>,
        helm: Option<IVec3>,
        facing: Direction,
        drive: Drive,
        gauges: Gauges,
    }

    /// `bay` is the room that it takes, whichever way it is turned about its middle.
    #[crosses(reply)]
    struct Stock {
        blocks: Vec<StockBlock>,
        bay: GridBox,
    }

    /// The name is the game's, without a namespace.
    #[crosses(reply)]
    struct StockBlock {
        position: IVec3,
        name: String,
    }
);

mirror!(
    /// What a dashboard shows. The speed is in m/s, and negative backward. Gear -1 is reverse, and 0 neutral.
    /// Steering is from -1 to 1. Throttle and supply are from 0 to 1; supply is a boat's sails, an airship's load or
    /// a rocket's fuel.
    #[crosses(reply)]
    struct Gauges {
        speed: f64,
        rpm: f64,
        gear: i8,
        steering: f64,
        throttle: f64,
        supply: f64,
        condition: Condition,
    }

    /// What a helm makes of a build, and why not more. The numbers are blocks.
    #[crosses(reply)]
    struct Survey {
        drive: Drive,
        lack: Option<Lack>,
        sails: usize,
        wheels: usize,
        air: usize,
        air_needed: usize,
    }
);

/// A value out of range is the caller's to refuse, not a broken call.
fn build(server: &Server, group: GroupId, mut plan: Plan) -> Result<Vehicle> {
    let grid = server.grid(group).ok_or(ServerError::NoSuchGroup(group))?;
    let is_handling = |setting: &(String, f64)| HandlingSetting::named(&setting.0).is_some();
    let (handling, engine): (Named, Named) = plan.settings.into_iter().partition(is_handling);
    let mut vehicle = Vehicle::new(plan.seat, plan.facing, plan.wheel_state);
    vehicle.handling = Settings::named(&handling).map_err(Failure::bad_value)?;
    vehicle.engine = Settings::named(&engine).map_err(Failure::bad_value)?;
    vehicle.wheels = match plan.wheels {
        Some(all) => all.iter().map(|it| Settings::named(it).map_err(Failure::bad_value)).collect(),
        None => wheels_for(grid, plan.facing).map_err(Failure::bad_value),
    }?;
    if plan.parts.iter().all(|(name, _)| name != "hull") {
        plan.parts.push(("hull".into(), Named::new()));
    }
    for (name, settings) in &plan.parts {
        vehicle.parts.push(Part::named(name, settings).map_err(Failure::bad_value)?);
    }
    vehicle.passenger_seats = plan.passenger_seats;
    Ok(vehicle)
}
