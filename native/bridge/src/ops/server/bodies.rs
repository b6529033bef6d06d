//! One group as the simulation sees it, in metres, kilograms and seconds and in the world's frame.

use zarith_core::GroupId;
use zarith_core::glam::DVec3;
use zarith_server::{Mass, Mode, Server, ServerError, Velocity};

use crate::schema::{mirror, operations};

operations!(
    mod blank_on_panic {
        /// Whether the simulation moves it, or else code.
        fn is_simulated(server: &Server, group: GroupId) -> bool {
            server.mode(group).ok_or(ServerError::NoSuchGroup(group))? == Mode::Simulated
        }

        /// Hands it to the simulation, which continues its last motion, or takes it back.
        fn set_simulated(server: &mut Server, group: GroupId, simulated: bool) {
            server.set_mode(group, if simulated { Mode::Simulated } else { Mode::Driven })?;
        }

        /// Whether it is simulated, and at rest.
        fn is_asleep(server: &Server, group: GroupId) -> bool {
            server.is_asleep(group)
        }

        /// Stops it, or wakes it.
        fn set_asleep(server: &mut Server, group: GroupId, asleep: bool) {
            if asleep { server.sleep(group)? } else { server.wake(group)? }
        }

        /// What it weighs.
        fn mass(server: &Server, group: GroupId) -> Mass {
            server.mass(group).ok_or(ServerError::NoSuchGroup(group))?
        }

        /// The three columns of its inertia tensor about the centre of mass.
        fn inertia(server: &Server, group: GroupId) -> Vec<DVec3> {
            let tensor = server.inertia(group).ok_or(ServerError::NoSuchGroup(group))?;
            vec![tensor.x_axis, tensor.y_axis, tensor.z_axis]
        }

        /// For a driven group, how it moved over the last tick.
        fn velocity(server: &Server, group: GroupId) -> Velocity {
            server.velocity(group).ok_or(ServerError::NoSuchGroup(group))?
        }

        /// A huge one is cut down to the speed cap.
        fn set_velocity(server: &mut Server, group: GroupId, velocity: Velocity) {
            server.set_velocity(group, velocity)?;
        }

        /// It acts at a point of the world, or with none at the centre of mass.
        fn apply_impulse(
            server: &mut Server,
            group: GroupId,
            impulse: DVec3,
            point: Option<DVec3>,
        ) {
            server.apply_impulse(group, impulse, point)?;
        }

        /// The same for a force, during the coming tick.
        fn apply_force(server: &mut Server, group: GroupId, force: DVec3, point: Option<DVec3>) {
            server.apply_force(group, force, point)?;
        }

        /// It acts during the coming tick.
        fn apply_torque(server: &mut Server, group: GroupId, torque: DVec3) {
            server.apply_torque(group, torque)?;
        }

        /// At first it is 1.
        fn set_gravity_scale(server: &mut Server, group: GroupId, gravity_scale: f64) {
            server.set_gravity_scale(group, gravity_scale)?;
        }

        /// Sets how well it grips what it touches.
        fn set_friction(server: &mut Server, group: GroupId, friction: f64) {
            server.set_friction(group, friction)?;
        }

        /// Whose it is.
        fn owner(server: &Server, group: GroupId) -> Option<u128> {
            server.owner(group)
        }

        /// Its saves and the pieces that split off it keep the owner.
        fn set_owner(server: &mut Server, group: GroupId, owner: Option<u128>) {
            server.set_owner(group, owner)?;
        }
    }
);

mirror!(
    /// The centre is in the grid's frame.
    #[crosses(reply)]
    struct Mass {
        kilograms: f64,
        centre: DVec3,
    }

    /// Of the centre of mass in m/s, and about it in rad/s.
    #[crosses(request, reply)]
    struct Velocity {
        linear: DVec3,
        angular: DVec3,
    }
);
