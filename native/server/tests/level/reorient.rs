use glam::{DQuat, DVec3, IVec3, Vec3};
use zarith_core::vehicle::Vehicle;
use zarith_core::{Direction, Pose};
use zarith_server::{Mode, Save, Server, Velocity, car_blocks, wheels_for};

use crate::{GROUP, STONE, server, server_with};

const ANCHOR: DVec3 = DVec3::new(10.5, 64.0, -3.25);

/// Its blocks, fires, hubs and seat, a point ahead of it, and where they all are in a second.
fn landmarks(server: &Server) -> Vec<DVec3> {
    let (pose, vehicle) = (server.pose(GROUP).unwrap(), server.vehicle(GROUP).unwrap());
    let blocks = server.grid(GROUP).unwrap().blocks().map(|(_, position, _)| position);
    let cells =
        blocks.chain(server.fire_spots(GROUP).map(|fire| fire.0)).map(|it| it.as_vec3() + 0.5);
    let parts = vehicle.wheels.iter().map(|wheel| wheel.hub()).chain(vehicle.seat);
    let points = cells.chain(parts).chain([vehicle.forward() * 9.0]);
    let Velocity { linear, angular } = server.velocity(GROUP).unwrap();
    let centre = pose.to_world(server.mass(GROUP).unwrap().centre);
    let now_and_then = |it: DVec3| [it, it + linear + angular.cross(it - centre)];
    points.flat_map(|point| now_and_then(pose.to_world(point.as_dvec3()))).collect()
}

#[test]
fn a_tilted_moving_car_is_mirrored_and_turned_about_its_entity() {
    let rotation = DQuat::from_rotation_y(0.7) * DQuat::from_rotation_z(0.2);
    let blocks = car_blocks().0.into_iter().chain([IVec3::new(1, 1, 0)]);
    let mut car = server_with(blocks, Pose { origin: DVec3::new(9.0, 63.0, -5.0), rotation });
    car.set_mode(GROUP, Mode::Simulated).unwrap();
    let mut vehicle = Vehicle::new(Some(Vec3::new(0.25, 1.0, 1.5)), Direction::East, STONE);
    vehicle.wheels = wheels_for(car.grid(GROUP).unwrap(), Direction::East).unwrap();
    car.set_vehicle(GROUP, Some(vehicle)).unwrap();
    let velocity =
        Velocity { linear: DVec3::new(3.0, 1.0, -2.0), angular: DVec3::new(0.1, 0.5, 0.3) };
    car.set_velocity(GROUP, velocity).unwrap();
    assert!(car.ignite(GROUP, IVec3::new(1, 2, 0), None));

    let mut save = car.save(GROUP, 4790, ANCHOR, &[(STONE, "a:b")].into()).unwrap();
    save.mirror().unwrap();
    save.turn(1).unwrap();
    let mut copy = server();
    copy.load(GROUP, Save::decode(&save.encode()).unwrap(), STONE, |_| Some(STONE)).unwrap();

    let (before, after) = (landmarks(&car), landmarks(&copy));
    assert_eq!(before.len(), after.len());
    for point in before {
        let offset = point - ANCHOR;
        let expected = ANCHOR + DVec3::new(-offset.z, offset.y, -offset.x);
        assert!(after.iter().any(|it| it.distance(expected) < 1e-5), "none is at {expected}");
    }
}
