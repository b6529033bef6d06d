//! Fire on a server's groups.

use std::collections::HashMap;

use zarith_core::collide::WorldBox;
use zarith_core::glam::{DVec3, IVec3};
use zarith_core::{GroupId, PlayerId, StateId};
use zarith_server::{Burn, Catch, Climate, Ember, FireBlame, FireStep, Server, WorldFire};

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

        /// As `ignite`, but with no `lighter` the group's fire becomes nobody's.
        fn ignite_from_afar(
            server: &mut Server,
            group: GroupId,
            spot: IVec3,
            lighter: Option<PlayerId>,
        ) -> bool {
            server.ignite_from_afar(group, spot, lighter)
        }

        /// Gives whether there was a fire.
        fn put_out(server: &mut Server, group: GroupId, spot: IVec3) -> bool {
            server.put_out(group, spot)
        }

        /// The grid positions at which a group burns, for tests to hold against what clients show.
        fn spots(server: &Server, group: GroupId) -> Vec<IVec3> {
            server.fire_spots(group).map(|(spot, _)| spot).collect()
        }

        /// Has the next step carry out the `allowed`, and gives the positions in the world whose climate it needs.
        fn needs(server: &mut Server, allowed: Vec<Catch>) -> Vec<IVec3> {
            allowed.iter().for_each(|catch| server.commit_catch(catch));
            server.fire_needs()
        }

        /// Advances all fire by a tick, in which `world_fires` have had their turns.
        fn step(
            server: &mut Server,
            difficulty: u8,
            climates: Vec<(IVec3, Climate)>,
            world_fires: Vec<WorldFire>,
        ) -> FireStep {
            let climates: HashMap<_, _> = climates.into_iter().collect();
            let climate = |at| climates.get(&at).copied().unwrap_or_default();
            let mut step = server.step_fire(difficulty, climate);
            step.catches.extend(server.catch_from_world(&world_fires, difficulty));
            step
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
    /// What a step leaves to do. `quenched` has the places in the world where water has put fire out.
    #[crosses(reply)]
    struct FireStep {
        burns: Vec<Burn>,
        quenched: Vec<DVec3>,
        catches: Vec<Catch>,
        embers: Vec<Ember>,
    }

    /// Who answers for a fire that passes on: its lighter, and who last moved its group or else owns that.
    #[crosses(request, reply)]
    struct FireBlame {
        lighter: Option<PlayerId>,
        keeper: Option<u128>,
    }

    /// Fire that starts at an empty point of the world, beside a block with at least those ignite odds.
    #[crosses(reply)]
    struct Ember {
        point: DVec3,
        least_odds: u8,
        age: u8,
        blame: FireBlame,
    }

    /// The intent to light a spot of a group from outside. `there` and `fuel_there` are in the world.
    #[crosses(request, reply)]
    struct Catch {
        group: GroupId,
        spot: IVec3,
        there: IVec3,
        fuel: StateId,
        fuel_there: IVec3,
        age: u8,
        blame: FireBlame,
    }

    /// A fire block of the world. It `is_fed` if the world gives it something to burn.
    #[crosses(request)]
    struct WorldFire {
        position: IVec3,
        age: u8,
        is_fed: bool,
        is_humid: bool,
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
