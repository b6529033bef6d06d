//! Driving vehicles, and placing their wheels.

use zarith_core::client::Client;
use zarith_core::glam::{Affine3A, DVec3, IVec3};
use zarith_core::vehicle::{Controls, DrawnVehicle, Drive, Gauges};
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
            let group = client.replica().group(group).filter(|_| drives);
            group.and_then(|group| {
                let (drawn, pose) = (group.vehicle()?, group.render_pose(1.0));
                let ahead = pose.rotation * drawn.vehicle().forward().as_dvec3();
                let drive = drawn.vehicle().drive();
                Some(Cockpit {
                    gauges: drawn.gauges(),
                    drive,
                    flies: drive.flies(),
                    height: pose.to_world(drawn.vehicle().seat?.as_dvec3()).y,
                    bearing: ahead.x.atan2(-ahead.z).to_degrees(),
                })
            })
        }

        /// The vehicles whose drives are at work.
        fn running(client: &mut Client) -> Vec<Running> {
            let running = client.replica().groups().filter_map(|(_, group)| {
                let drawn = group.vehicle()?;
                let (gauges, vehicle) = (drawn.gauges(), drawn.vehicle());
                let seat = vehicle.seat.filter(|_| gauges.rpm > 0.0 || gauges.throttle > 0.0)?;
                let place = group.render_pose(1.0).to_world(seat.as_dvec3());
                Some(Running { drive: vehicle.drive(), gauges, place })
            });
            running.collect()
        }

        /// Nothing unless the group has a helm.
        fn helm(client: &mut Client, group: GroupId) -> Option<HelmView> {
            drawn(client, group).map(DrawnVehicle::vehicle).and_then(|vehicle| {
                let helmsman = vehicle.helmsman(client.replica().passengers(group));
                Some(HelmView { block: vehicle.helm?, helmsman })
            })
        }

        /// As `wheels`, for the pieces of the wheel on a helm. The state means nothing.
        fn helm_wheel(
            client: &mut Client,
            group: GroupId,
            partial_tick: f64,
        ) -> Raw<(StateId, Vec<Affine3A>)> {
            let vehicle = drawn(client, group).into_iter();
            Raw((StateId::default(), vehicle.flat_map(|it| it.helm_wheel(partial_tick)).collect()))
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
    /// What a driver knows of their vehicle. The height is that of the seat, and the bearing in degrees from north to east.
    #[crosses(reply)]
    struct Cockpit {
        gauges: Gauges,
        drive: Drive,
        flies: bool,
        height: f64,
        bearing: f64,
    }

    /// A helm's block, and the entity that sits at it.
    #[crosses(reply)]
    struct HelmView {
        block: IVec3,
        helmsman: Option<u32>,
    }

    /// The place is that of the driver's seat, in the world.
    #[crosses(reply)]
    struct Running {
        drive: Drive,
        gauges: Gauges,
        place: DVec3,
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
