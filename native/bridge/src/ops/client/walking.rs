//! Moving entities on a client's groups, as they are drawn.

use zarith_core::block::BlockFacts;
use zarith_core::client::Client;
use zarith_core::collide::{Body, Carried, Changes, Footing, Need, Terrain, Walked};
use zarith_core::glam::DVec3;
use zarith_core::replica::DrawnRider;
use zarith_core::{GroupId, StateId};

use crate::schema::{mirror, operations, record};

operations!(
    mod throws_on_panic {
        /// Says what states are, by their numbers.
        fn supply_facts(client: &mut Client, facts: Vec<(u32, BlockFacts)>) {
            for (state, facts) in facts {
                client.supply_facts(StateId(state), facts);
            }
        }
    }

    mod blank_on_panic {
        /// Call it after each tick.
        fn survey(client: &mut Client) -> DeckSurvey {
            let (changes, replica) = (client.survey_decks(), client.replica());
            DeckSurvey {
                changes,
                is_boarding: replica.is_boarding(),
                riders: replica.riders().collect(),
            }
        }

        /// What groups make of one move. The server hears of the place, pushes and landings of the local player, or of what they steer.
        fn walk(
            client: &mut Client,
            is_player: bool,
            body: Body,
            motion: DVec3,
            terrain: Option<Terrain>,
        ) -> Result<Walked, Need> {
            if is_player {
                client.walk_player(&body, motion, terrain.as_ref())
            } else {
                client.walk(&body, motion, terrain.as_ref())
            }
        }

        /// Nothing if no group moves it.
        fn carry(
            client: &mut Client,
            body: Body,
            terrain: Option<Terrain>,
        ) -> Result<Option<Carried>, Need> {
            client.carry(&body, terrain.as_ref())
        }

        /// The blocks of groups that a body stands on and in.
        fn footing(client: &mut Client, body: Body) -> Result<Footing, Need> {
            client.footing(&body)
        }

        /// Whether a body is in a group's blocks.
        fn is_cramped(client: &mut Client, body: Body) -> Result<bool, Need> {
            client.fits(&body).map(|fits| !fits)
        }

        /// Tells the server that the local player rides nothing, for one who is no longer walked.
        fn disembark(client: &mut Client) {
            client.disembark();
        }
    }
);

record!(
    /// What has changed in a tick, whether the player waits for their group, and who rides the moving ones.
    #[crosses(reply)]
    struct DeckSurvey {
        changes: Changes,
        is_boarding: bool,
        riders: Vec<DrawnRider>,
    }
);

mirror!(
    /// Where an entity's feet are drawn in this tick. The group alone takes `from` to `carried`, and the rest of the
    /// way is the entity's own walking. It is heading for `goal`.
    #[crosses(reply)]
    struct DrawnRider {
        entity: u32,
        group: GroupId,
        from: DVec3,
        carried: DVec3,
        to: DVec3,
        goal: DVec3,
    }
);
