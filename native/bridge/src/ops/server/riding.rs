//! Moving entities on a server's groups.

use zarith_core::collide::{Body, Carried, Changes, Need, Ride, Stride, Terrain, Walked, WorldBox};
use zarith_core::glam::{DVec2, DVec3, Vec3};
use zarith_core::wire::Spot;
use zarith_core::{GroupId, PlayerId, StateId};
use zarith_server::{Aboard, Server};

use crate::schema::{choice, mirror, operations};

operations!(
    mod blank_on_panic {
        /// What groups make of one move.
        fn walk(
            server: &Server,
            body: Body,
            motion: DVec3,
            terrain: Option<Terrain>,
        ) -> Result<Walked, Need> {
            server.walk_entity(&body, motion, terrain.as_ref())
        }

        /// Nothing if no group moves it. Trackers hear where on its group the entity is.
        fn carry(
            server: &mut Server,
            entity: u32,
            body: Body,
            terrain: Option<Terrain>,
        ) -> Result<Option<Carried>, Need> {
            server.carry_entity(entity, &body, terrain.as_ref())
        }

        /// Where a player is on a group, if their client's claim fits where the game has them. Once a tick.
        fn check_aboard(
            server: &mut Server,
            player: PlayerId,
            body: Body,
        ) -> Result<Option<Aboard>, Need> {
            server.check_aboard(player, &body)
        }

        /// How far a player has risen relative to their group since the last call.
        fn take_rise(server: &mut Server, player: PlayerId) -> Option<f64> {
            server.take_rise(player)
        }

        /// Has a player's client hold them still for three seconds, or until it can put them on a spot.
        /// Gives where that is in the world, if the group is here.
        fn board(server: &mut Server, player: PlayerId, spot: Option<Spot>) -> Option<DVec3> {
            server.board(player, spot)
        }
    }
);

mirror!(
    /// An entity, as far as moving it goes. While it rides, its velocity is relative to the group.
    #[crosses(request)]
    struct Body {
        feet: DVec3,
        width: f64,
        height: f64,
        velocity: DVec3,
        step_height: f64,
        on_ground: bool,
        holds_edges: bool,
        ride: Option<Ride>,
    }

    /// Which group an entity moves with. It is kept from one query to the next.
    #[crosses(request, reply)]
    struct Ride {
        group: GroupId,
        moves_astray: u8,
    }

    /// The boxes in a region that the game itself makes an entity collide with.
    #[crosses(request)]
    struct Terrain {
        region: WorldBox,
        boxes: Vec<WorldBox>,
    }

    /// An entity's feet in a group's grid.
    #[crosses(request, reply)]
    struct Spot {
        group: GroupId,
        feet: Vec3,
    }

    /// `shift` frees the entity from blocks first, and is no move of its own. With no block in the way there
    /// is no `stride`, and the game's own collision applies. `inherited` is the velocity of a group that it has left.
    #[crosses(reply)]
    struct Walked {
        shift: DVec3,
        stride: Option<Stride>,
        inherited: DVec3,
        ride: Option<Ride>,
        climbs: bool,
    }

    /// A move among blocks and terrain, the velocity that is left, and whether it ran into a wall.
    #[crosses(reply)]
    struct Stride {
        motion: DVec3,
        velocity: DVec2,
        is_blocked: bool,
    }

    /// Along the world's x and z.
    #[crosses(reply)]
    struct DVec2 {
        x: f64,
        y: f64,
    }

    /// What a tick's motion of the groups adds to a position and a yaw, and the velocity turned along.
    #[crosses(reply)]
    struct Carried {
        shift: DVec3,
        yaw: f64,
        velocity: DVec3,
    }

    /// A player's spot, their feet in the world, and whether they are at a ladder.
    #[crosses(reply)]
    struct Aboard {
        spot: Spot,
        feet: DVec3,
        climbs: bool,
    }

    /// The groups that are new, have other bounds or move, each with the box in which it can touch or carry
    /// an entity; and those that are gone or no longer solid.
    #[crosses(reply)]
    struct Changes {
        active: Vec<(GroupId, WorldBox)>,
        gone: Vec<GroupId>,
    }
);

choice!(
    /// What the host must supply before it asks again.
    #[crosses(reply)]
    enum Need {
        /// The facts of these states.
        States { states: Vec<StateId> = 0 },
        /// The terrain of this region, in place of any that was given.
        Terrain { region: WorldBox = 0 },
    }
);
