//! The scheduled ticks and the entities that wait in a group.

use zarith_core::GroupId;
use zarith_core::glam::{DVec3, IVec3};
use zarith_server::{Attached, KeptEntity, Server, Tick};

use crate::schema::{mirror, operations};

operations!(
    mod throws_on_panic {
        /// Gives a group these in place of what it had, but for those that find no block. Gives how many
        /// entities it has kept.
        fn attach(server: &mut Server, group: GroupId, attached: Attached) -> usize {
            server.attach(group, attached)?;
            server.attached(group).map_or(0, |kept| kept.entities.len())
        }

        /// Gives a group these ticks in place of those that it had.
        fn set_ticks(server: &mut Server, group: GroupId, ticks: Vec<Tick>) {
            server.set_ticks(group, ticks)?;
        }

        /// A group's ticks.
        fn ticks_of(server: &Server, group: GroupId) -> Vec<Tick> {
            server.attached(group).map(|kept| kept.ticks.clone()).unwrap_or_default()
        }

        /// What a group has.
        fn attached_to(server: &Server, group: GroupId) -> Attached {
            server.attached(group).cloned().unwrap_or_default()
        }
    }
);

mirror!(
    /// Scheduled ticks, in the order that they were asked for, and entities.
    #[crosses(request, reply)]
    struct Attached {
        ticks: Vec<Tick>,
        entities: Vec<KeptEntity>,
    }

    /// An update that a block, or the fluid in it, is waiting for. A lower priority runs first.
    #[crosses(request, reply)]
    struct Tick {
        position: IVec3,
        is_fluid: bool,
        delay: i32,
        priority: i32,
    }

    /// A saved entity, and the blocks that it needs. If `is_mirrored`, the data has yet to be.
    #[crosses(request, reply)]
    struct KeptEntity {
        place: DVec3,
        holders: Vec<IVec3>,
        data_version: i32,
        is_mirrored: bool,
        data: Vec<u8>,
    }
);
