//! What a server's groups do to an explosion in the world.

use zarith_core::GroupId;
use zarith_core::glam::{DVec3, IVec3};
use zarith_server::{Explosion, Server};

use crate::schema::{operations, record};

operations!(
    mod blank_on_panic {
        /// The cells of the world that lie behind groups, each with the strength that rays lose on the way.
        fn shadow(server: &Server, centre: DVec3, power: f64) -> Vec<(IVec3, f64)> {
            server.blast_shadow(&Explosion::new(centre, power)?)
        }

        /// Whether a group lies between each point and an explosion.
        fn hidden(server: &Server, centre: DVec3, power: f64, points: Vec<DVec3>) -> Vec<bool> {
            server.hidden_from_blast(&Explosion::new(centre, power)?, &points)
        }

        /// The grid positions at which a fiery explosion leaves fire, if they are empty after it.
        fn scorched(server: &Server, centre: DVec3, power: f64, seed: u64) -> Vec<Scorched> {
            let spots = server.scorched(&Explosion::new(centre, power)?, seed).into_iter();
            spots.map(|(group, spot)| Scorched { group, spot }).collect()
        }
    }
);

record!(
    /// A position in a group's grid.
    #[crosses(reply)]
    struct Scorched {
        group: GroupId,
        spot: IVec3,
    }
);
