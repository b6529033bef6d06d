//! Who may use and move a server's groups.

use zarith_core::{GroupId, PlayerId};
use zarith_server::{Deed, Server};

use crate::schema::{mirror, operations};

operations!(
    mod throws_on_panic {
        /// What a group's owner has decided.
        fn deed(server: &Server, group: GroupId) -> Deed {
            server.deed(group)
        }

        /// Its saves and the pieces that split off it keep the deed.
        fn set_deed(server: &mut Server, group: GroupId, deed: Deed) {
            server.set_deed(group, deed)?;
        }
    }

    mod blank_on_panic {
        /// From now on pushes, landings and the approaches of other groups need the host's consent.
        fn guard_groups(server: &mut Server) {
            server.guard_groups();
        }

        /// The group that a player's last packet would push or land on.
        fn touched(server: &Server, player: PlayerId) -> Option<GroupId> {
            server.touched(player)
        }

        /// Carries that out, or drops it. Gives whether it was a push that moved the group.
        fn settle_touch(server: &mut Server, player: PlayerId, is_allowed: bool) -> bool {
            server.settle_touch(player, is_allowed)
        }

        /// Says that a player steers or has pushed a group. They answer for it until it comes to rest.
        fn handle_group(server: &mut Server, group: GroupId, actor: u128) {
            server.handle(group, actor);
        }

        /// Answers the event `Approached`.
        fn allow_approach(
            server: &mut Server,
            group: GroupId,
            actor: Option<u128>,
            is_allowed: bool,
        ) {
            server.allow_approach(group, actor, is_allowed);
        }

        /// The simulated groups that the last explosion may push.
        fn blown(server: &Server) -> Vec<GroupId> {
            server.blown()
        }

        /// Keeps the last explosion from pushing some groups and their pieces. `actor` answers for the rest.
        fn spare_from_blast(server: &mut Server, spared: Vec<GroupId>, actor: u128) {
            server.spare_from_blast(spared, actor);
        }
    }
);

mirror!(
    /// A ship has had a helm or a seat. It `is_evicted` from being moved out until its crew steers it.
    #[crosses(request, reply)]
    struct Deed {
        is_ship: bool,
        is_unlocked: bool,
        is_evicted: bool,
        crew: Vec<u128>,
    }
);
