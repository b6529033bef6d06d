//! What hard contacts and near misses do to a server's groups, and to entities.

use zarith_core::GroupId;
use zarith_core::collide::WorldBox;
use zarith_core::glam::{DVec3, IVec3};
use zarith_server::{Blame, Blow, Bystander, Contact, Impact, Server};

use crate::schema::{mirror, operations};

operations!(
    mod blank_on_panic {
        /// What a pair's contact of the last tick would do to their blocks, if the `spared` cannot be harmed.
        fn assess(
            server: &Server,
            group: GroupId,
            other: Option<GroupId>,
            spared: Vec<GroupId>,
        ) -> Option<Impact> {
            Some(server.impact(group, other, &spared)).filter(|impact| !impact.blows.is_empty())
        }

        /// Lets a pair go on with a share of the speed that they met at.
        fn follow_through(server: &mut Server, group: GroupId, other: Option<GroupId>, share: f64) {
            server.follow_through(group, other, share);
        }

        /// The blocks that have withstood the last explosion, but not unhurt.
        fn near_misses(server: &Server) -> Vec<Blow> {
            server.near_misses()
        }

        /// Weakens blocks for a while. Blows that break theirs are ignored.
        fn wear(server: &mut Server, blows: Vec<Blow>) {
            server.wear(blows);
        }

        /// For each entity, the half hearts that the last tick has cost it.
        fn injuries(server: &Server, near: Vec<Bystander>) -> Vec<Option<f64>> {
            near.iter().map(|victim| server.injury(victim)).collect()
        }
    }
);

mirror!(
    /// With no `other` it is with terrain. `group` is pushed along `normal`. The units are N s and m/s.
    #[crosses(reply)]
    struct Contact {
        group: GroupId,
        cell: IVec3,
        other: Option<GroupId>,
        other_cell: IVec3,
        place: DVec3,
        normal: DVec3,
        impulse: f64,
        speed: f64,
    }

    /// Who answers for a group's motion: one who `has_handled` it since it last slept, or else its owner.
    #[crosses(reply)]
    struct Blame {
        actor: Option<u128>,
        has_handled: bool,
    }

    /// How worn a block is after a blow. At 1 it breaks.
    #[crosses(request, reply)]
    struct Blow {
        group: GroupId,
        position: IVec3,
        wear: f64,
    }

    /// `follow_through` is the share of their speed that the two keep, if all that is to break does.
    #[crosses(reply)]
    struct Impact {
        blows: Vec<Blow>,
        follow_through: f64,
    }

    /// An entity near a fast group. `mount` is the lowest entity under it, and `motion` in blocks a tick.
    #[crosses(request)]
    struct Bystander {
        group: GroupId,
        entity: u32,
        mount: u32,
        bounds: WorldBox,
        motion: DVec3,
    }
);
