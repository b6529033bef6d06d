//! Fire on a server's groups.

use std::collections::HashMap;

use zarith_core::collide::WorldBox;
use zarith_core::glam::{DVec3, IVec3};
use zarith_core::{GroupId, PlayerId, StateId};
use zarith_server::{Burn, Climate, FireStep, Server};

use crate::schema::{mirror, operations, record};

operations!(
    mod blank_on_panic {
        /// Seeds the odds of all fire.
        fn seed(server: &mut Server, seed: u64) {
            server.seed_fire(seed);
        }

        /// Gives false if the spot is taken or burns already, or if nothing there holds fire.
        fn ignite(
            server: &mut Server,
            group: GroupId,
            spot: IVec3,
            lighter: Option<PlayerId>,
        ) -> bool {
            server.ignite(group, spot, lighter)
        }

        /// Gives whether there was a fire.
        fn put_out(server: &mut Server, group: GroupId, spot: IVec3) -> bool {
            server.put_out(group, spot)
        }

        /// The grid positions at which a group burns, for tests to hold against what clients show.
        fn spots(server: &Server, group: GroupId) -> Vec<IVec3> {
            server.fire_spots(group).map(|(spot, _)| spot).collect()
        }

        /// The positions in the world whose climate the next step needs.
        fn needs(server: &mut Server) -> Vec<IVec3> {
            server.fire_needs()
        }

        /// Advances all fire by a tick.
        fn step(server: &mut Server, difficulty: u8, climates: Vec<(IVec3, Climate)>) -> FireStep {
            let climates: HashMap<_, _> = climates.into_iter().collect();
            server.step_fire(difficulty, |at| climates.get(&at).copied().unwrap_or_default())
        }

        /// The groups that burn, each with the box in which an entity can touch its fire.
        fn burning(server: &Server) -> Vec<(GroupId, WorldBox)> {
            server.burning().map(|(group, min, max)| (group, WorldBox { min, max })).collect()
        }

        /// Those of the entities that touch fire, ascending.
        fn touching(server: &Server, near: Vec<NearFire>) -> Vec<u32> {
            let near =
                near.into_iter().map(|it| (it.group, it.entity, it.bounds.min, it.bounds.max));
            server.entities_in_fire(near)
        }
    }
);

record!(
    /// An entity that may touch a group's fire.
    #[crosses(request)]
    struct NearFire {
        group: GroupId,
        entity: u32,
        bounds: WorldBox,
    }
);

mirror!(
    /// What a step leaves to do: blocks to burn away, and places in the world where water has put fire out.
    #[crosses(reply)]
    struct FireStep {
        burns: Vec<Burn>,
        quenched: Vec<DVec3>,
    }

    /// The intent to burn a block away. `lighter` is the last player to have lit the group.
    #[crosses(reply)]
    struct Burn {
        group: GroupId,
        position: IVec3,
        state: StateId,
        lighter: Option<PlayerId>,
    }
);
