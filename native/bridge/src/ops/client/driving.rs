//! Driving vehicles, and placing their wheels.

use zarith_core::client::Client;
use zarith_core::glam::Affine3A;
use zarith_core::vehicle::{Controls, DrawnVehicle, Gauges};
use zarith_core::{GroupId, StateId};

use crate::schema::{Raw, mirror, operations, record};

operations!(
    mod blank_on_panic {
        /// Says what the driver asks for, and how many gears to shift up. Only a change is sent. Gives nothing if
        /// the group has no driver's seat.
        fn drive(
            client: &mut Client,
            group: GroupId,
            controls: Controls,
            shifts: i32,
        ) -> Option<Cockpit> {
            let drives = client.drive(group, controls, shifts);
            let vehicle = drawn(client, group).filter(|_| drives);
            vehicle.map(|it| Cockpit { gauges: it.gauges(), hovers: it.vehicle().can_hover() })
        }

        /// Says that the player has left the seat.
        fn stop_driving(client: &mut Client) {
            client.stop_driving();
        }

        /// The state of a group's wheels, and for each of their blocks where the model's x, y, z and corner
        /// are in the grid.
        fn wheels(
            client: &mut Client,
            group: GroupId,
            partial_tick: f64,
        ) -> Raw<(StateId, Vec<Affine3A>)> {
            let vehicle = drawn(client, group);
            let state = vehicle.map(|it| it.vehicle().wheel_state).unwrap_or_default();
            let wheels = vehicle.into_iter().flat_map(|it| it.wheels(partial_tick));
            Raw((state, wheels.flat_map(|wheel| wheel.blocks).collect()))
        }
    }
);

record!(
    /// What a driver knows of their vehicle.
    #[crosses(reply)]
    struct Cockpit {
        gauges: Gauges,
        hovers: bool,
    }
);

mirror!(
    /// Each number is from -1 to 1.
    #[crosses(request)]
    struct Controls {
        accelerate: f32,
        right: f32,
        handbrake: bool,
        lift: f32,
    }
);

fn drawn(client: &Client, group: GroupId) -> Option<&DrawnVehicle> {
    client.replica().group(group)?.vehicle()
}
