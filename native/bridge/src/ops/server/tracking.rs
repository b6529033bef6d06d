//! Who sees what. The host pairs its own entities, so it acts on the sightings.

use zarith_core::glam::{DVec3, Vec3};
use zarith_core::track::Sighting;
use zarith_core::wire::Passenger;
use zarith_core::{GroupId, PlayerId};
use zarith_server::vanilla::{JavaVersion, Viewer};
use zarith_server::{PlayerView, Server};

use crate::failure::Failure;
use crate::schema::{mirror, operations, record};

operations!(
    mod throws_on_panic {
        /// From now on this player's payloads are the game's own packets, which show at most so many blocks.
        fn add_vanilla_player(server: &mut Server, player: PlayerId, protocol: u32, blocks: usize) {
            let unknown = || Failure::bad_value(format!("protocol {protocol} is not supported"));
            let version = JavaVersion::from_protocol(protocol).ok_or_else(unknown)?;
            server.add_vanilla_player(player, Viewer::java(version).with_budget(blocks));
        }
    }

    mod blank_on_panic {
        /// Says where these players are. From the next tick on, sightings tell what they see.
        fn set_viewpoints(server: &mut Server, viewpoints: Vec<Viewpoint>) {
            server.leave_sightings_to_host();
            for Viewpoint { player, eye, reach, chunks } in viewpoints {
                server.update_player(player, PlayerView { eye, reach })?;
                server.set_view_distance(player, chunks);
            }
        }

        /// Start or stop tracking before polling the next: a player who has had their fill of spawns waits a tick.
        fn poll_sighting(server: &mut Server) -> Option<Sighting> {
            server.poll_sighting()
        }

        /// Sets the name tag that players without the mod see.
        fn set_name(server: &mut Server, group: GroupId, name: Option<String>) {
            server.set_name(group, name)?;
        }

        /// `lead` is the one who drives a vehicle that has no helm.
        fn set_passengers(
            server: &mut Server,
            group: GroupId,
            passengers: Vec<Passenger>,
            lead: Option<PlayerId>,
        ) {
            server.set_passengers_led_by(group, passengers, lead)?;
        }
    }
);

record!(
    /// Where a player is, and their view distance.
    #[crosses(request)]
    struct Viewpoint {
        player: PlayerId,
        eye: DVec3,
        reach: f64,
        chunks: u32,
    }
);

mirror!(
    /// A group has come into a player's sight, or has left it.
    #[crosses(reply)]
    struct Sighting {
        player: PlayerId,
        group: GroupId,
        sees: bool,
    }

    /// An entity, and where it sits in the grid.
    #[crosses(request)]
    struct Passenger {
        entity: u32,
        seat: Vec3,
    }
);
