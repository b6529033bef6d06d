//! How a server's groups float.

use zarith_core::GroupId;
use zarith_core::glam::{DVec3, IVec3};
use zarith_core::rooms::Bilge;
use zarith_server::{RiderWeight, Server};

use crate::schema::{mirror, operations};

operations!(
    mod blank_on_panic {
        /// Has a group float level at a height of its grid or, failing that, with the helm's deck dry. Gives false
        /// for what is too heavy to be a boat.
        fn trim(server: &mut Server, group: GroupId, helm: IVec3, waterline: Option<f64>) -> bool {
            server.trim(group, helm, waterline)?
        }

        /// How an entity stands in a room, if it is in one. One that `trails` has not moved with its group in the last tick.
        fn bilge(server: &Server, feet: DVec3, eye_height: f64, trails: bool) -> Option<Bilge> {
            server.bilge(feet, eye_height, trails)
        }

        /// Sets whether flowing water and lava push groups.
        fn set_currents(server: &mut Server, are_on: bool) {
            server.set_currents(are_on);
        }

        /// Says who stands or sits on groups, in place of all that was said before.
        fn weigh_riders(server: &mut Server, riders: Vec<RiderWeight>) {
            server.weigh_riders(&riders);
        }

        /// Whether a group has been trimmed.
        fn is_trimmed(server: &Server, group: GroupId) -> bool {
            server.is_trimmed(group)
        }
    }
);

mirror!(
    /// Someone at a spot of a group's grid.
    #[crosses(request)]
    struct RiderWeight {
        group: GroupId,
        spot: DVec3,
        kilograms: f64,
    }

    /// How deep an entity stands in a room's water, and between which heights above its feet the world's fluids count.
    #[crosses(reply)]
    struct Bilge {
        depth: f64,
        covers_eyes: bool,
        sea_from: f64,
        sea_to: f64,
    }
);
