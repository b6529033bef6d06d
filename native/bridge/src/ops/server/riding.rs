//! Moving entities on a server's groups.

use zarith_core::collide::{
    Body, Carried, Changes, Footing, Gait, Leap, Need, Ride, Stride, Terrain, Touch, Walked,
    WorldBox,
};
use zarith_core::glam::{DVec2, DVec3, Vec3};
use zarith_core::wire::Spot;
use zarith_core::{GroupId, PlayerId, Pose, StateId};
use zarith_server::{Aboard, Passage, Server};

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

        /// Where a player, or the `entity` that they steer, is on a group, if their client's claim fits where the game has it. Once a tick.
        fn check_aboard(
            server: &mut Server,
            player: PlayerId,
            entity: u32,
            body: Body,
        ) -> Result<Option<Aboard>, Need> {
            server.check_mover_aboard(player, entity, &body)
        }

        /// A move to `target` that a player's client has made, where their group is now. Nothing if their spot has not lately been there.
        fn passage(
            server: &Server,
            player: PlayerId,
            body: Body,
            target: DVec3,
        ) -> Option<Passage> {
            server.passage(player, &body, target)
        }

        /// The blocks of groups that a body stands on and in.
        fn footing(server: &Server, body: Body) -> Result<Footing, Need> {
            server.footing(&body)
        }

        /// Whether a body is in a group's blocks.
        fn is_cramped(server: &Server, body: Body) -> Result<bool, Need> {
            server.fits(&body).map(|fits| !fits)
        }

        /// What keeps a body on its spot of a group that leaps between two poses.
        fn transplant(_: &Server, body: Body, from: Pose, to: Pose) -> Option<Carried> {
            body.is_sound().then(|| body.transplant(&from, &to))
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
        gait: Gait,
        ride: Option<Ride>,
    }

    /// Whether an entity sneaks down through blocks, is borne by powder snow or lava, has fallen over 2.5 blocks,
    /// and is a mob that walks of its own will.
    #[crosses(request)]
    struct Gait {
        descends: bool,
        treads_snow: bool,
        treads_lava: bool,
        plunges: bool,
        is_wary: bool,
    }

    /// A group's block states where the game reads the world's: what bears an entity, what is a fifth and half of a
    /// block down, and what its feet are in. The game's code may run for `ground` only if `groundActs`.
    #[crosses(reply)]
    struct Footing {
        support: Option<StateId>,
        ground: Option<StateId>,
        ground_acts: bool,
        bed: Option<StateId>,
        inside: Option<StateId>,
        stands: bool,
        touches: Vec<Touch>,
    }

    /// A cell that an entity reaches into, whose block `acts` on it or holds a fluid. It begins `bottom` above the feet.
    #[crosses(reply)]
    struct Touch {
        state: StateId,
        acts: bool,
        fluid: u8,
        is_full: bool,
        bottom: f64,
        is_central: bool,
    }

    /// Where a client's move ends now, where it begins for a player who was not carried along, and the deck's velocity.
    #[crosses(reply)]
    struct Passage {
        spot: Spot,
        from: DVec3,
        to: DVec3,
        velocity: DVec3,
    }

    /// A group's teleport, and a box that holds all who rode it before.
    #[crosses(reply)]
    struct Leap {
        group: GroupId,
        from: Pose,
        to: Pose,
        reach: WorldBox,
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
        is_among_blocks: bool,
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

    /// A player's spot, their feet in the world, how far the last tick took the deck, and whether they are at a ladder.
    #[crosses(reply)]
    struct Aboard {
        spot: Spot,
        feet: DVec3,
        carried: DVec3,
        climbs: bool,
    }

    /// The groups that are new, have other bounds or move, each with the box in which it can touch or carry
    /// an entity; those that are gone or no longer solid; and those that have teleported.
    #[crosses(reply)]
    struct Changes {
        active: Vec<(GroupId, WorldBox)>,
        gone: Vec<GroupId>,
        leaps: Vec<Leap>,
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
