//! What other mods keep on groups, and what their blocks do there.

use zarith_core::glam::{DVec3, IVec3};
use zarith_core::{GroupId, StateId};
use zarith_server::Server;

use crate::schema::{operations, record};

operations!(
    mod throws_on_panic {
        /// A named value of a block, or with none of the group.
        fn mod_value(
            server: &Server,
            group: GroupId,
            block: Option<IVec3>,
            name: String,
        ) -> Option<Vec<u8>> {
            server.mod_value(group, block, &name).map(<[u8]>::to_vec)
        }

        /// Sets such a value, or removes it. Gives whether that is a change.
        fn set_mod_value(
            server: &mut Server,
            group: GroupId,
            block: Option<IVec3>,
            name: String,
            value: Option<Vec<u8>>,
        ) -> bool {
            server.set_mod_value(group, block, &name, value.as_deref())?
        }

        /// The blocks that have one of the states.
        fn blocks_of(server: &Server, group: GroupId, states: Vec<StateId>) -> Vec<Located> {
            let blocks = server.blocks_of(group, &states)?.into_iter();
            blocks.map(|(position, state)| Located { position, state }).collect()
        }
    }

    mod blank_on_panic {
        /// Applies forces during the coming tick, unless the group is driven.
        fn push_blocks(server: &mut Server, group: GroupId, pushes: Vec<Push>) {
            let forces: Vec<_> = pushes.iter().map(|push| (push.position, push.force)).collect();
            server.push_blocks(group, &forces)?;
        }

        /// Whether a point of the world is under the water of a room, if it is in one: of this group, or else of
        /// another.
        fn is_flooded(server: &Server, group: GroupId, point: DVec3) -> Option<bool> {
            let in_another = || server.bilge(point, 0.0, false).map(|bilge| bilge.depth);
            server.room_water(group, point).or_else(in_another).map(|depth| depth > 0.0)
        }
    }
);

record!(
    /// A block, by its position in the grid.
    #[crosses(reply)]
    struct Located {
        position: IVec3,
        state: StateId,
    }

    /// Newtons along the grid's axes, at the middle of a cell.
    #[crosses(request)]
    struct Push {
        position: IVec3,
        force: DVec3,
    }
);
