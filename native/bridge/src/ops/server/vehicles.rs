//! Putting groups on wheels. Positions are in a group's grid.

use zarith_core::bytes::DecodeError;
use zarith_core::glam::{IVec3, Vec3};
use zarith_core::vehicle::{Gauges, HandlingSetting, Key, Settings, Vehicle};
use zarith_core::{Direction, GroupId, StateId};
use zarith_server::{Server, ServerError, car_blocks, wheels_for};

use crate::failure::{Failure, Result};
use crate::schema::{mirror, operations, record};

operations!(
    mod throws_on_panic {
        /// Replaces a group's seat and wheels, or with no plan takes them off.
        fn set(server: &mut Server, group: GroupId, plan: Option<Plan>) {
            let vehicle = plan.map(|plan| build(server, group, plan)).transpose()?;
            server.set_vehicle(group, vehicle)?;
        }

        /// The car of `/zarith car`, which faces south.
        fn stock_car(_: &Server) -> StockCar {
            let (blocks, seat) = car_blocks();
            StockCar { blocks: blocks.into_iter().collect(), seat }
        }
    }

    mod blank_on_panic {
        /// Nothing unless the group is a vehicle.
        fn status(server: &Server, group: GroupId) -> Option<VehicleStatus> {
            let found = server.vehicle(group).zip(server.vehicle_state(group));
            found.map(|(vehicle, state)| VehicleStatus { seat: vehicle.seat, gauges: state.gauges })
        }
    }
);

type Named = Vec<(String, f64)>;

record!(
    /// A vehicle to build. Settings go by their names, and those left out keep their defaults. With no list of
    /// `wheels` it gets wheels that suit its blocks.
    #[crosses(request)]
    struct Plan {
        seat: Option<Vec3>,
        facing: Direction,
        wheel_state: StateId,
        settings: Named,
        wheels: Option<Vec<Named>>,
    }

    /// A vehicle as it is now.
    #[crosses(reply)]
    struct VehicleStatus {
        seat: Option<Vec3>,
        gauges: Gauges,
    }

    /// Where its blocks and its seat are.
    #[crosses(reply)]
    struct StockCar {
        blocks: Vec<IVec3>,
        seat: Vec3,
    }
);

mirror!(
    /// What a dashboard shows. The speed is in m/s, and negative backward. Gear -1 is reverse, and 0 neutral.
    #[crosses(reply)]
    struct Gauges {
        speed: f64,
        rpm: f64,
        gear: i8,
    }
);

fn build(server: &Server, group: GroupId, plan: Plan) -> Result<Vehicle> {
    let grid = server.grid(group).ok_or(ServerError::NoSuchGroup(group))?;
    let is_handling = |setting: &(String, f64)| HandlingSetting::named(&setting.0).is_some();
    let (handling, engine) = plan.settings.into_iter().partition(is_handling);
    let mut vehicle = Vehicle::new(plan.seat, plan.facing, plan.wheel_state);
    (vehicle.handling, vehicle.engine) = (named(handling)?, named(engine)?);
    vehicle.wheels = match plan.wheels {
        Some(wheels) => wheels.into_iter().map(named).collect::<Result<_>>()?,
        None => wheels_for(grid, plan.facing).map_err(Failure::bad_value)?,
    };
    Ok(vehicle)
}

/// A value out of range is the caller's to refuse, not a broken call.
fn named<K: Key>(values: Named) -> Result<Settings<K>> {
    let settings = values.into_iter().try_fold(Settings::default(), |all, (name, value)| {
        let unknown = || DecodeError::invalid("setting", format!("there is none called {name:?}"));
        all.with(K::named(&name).ok_or_else(unknown)?, value as f32)
    });
    settings.map_err(Failure::bad_value)
}
