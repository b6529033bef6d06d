//! What block entities show, and the editing of signs.

use zarith_core::glam::IVec3;
use zarith_core::{GroupId, PlayerId, StateId};
use zarith_server::{Server, SignSide};

use crate::schema::{mirror, operations, record};

operations!(
    mod blank_on_panic {
        /// A tick's share of the blocks that need a new update tag.
        fn take_stale_looks(server: &mut Server) -> Vec<StaleLook> {
            let stale = server.take_stale_looks().into_iter().map(|(group, block)| StaleLook {
                group,
                position: block.position,
                state: block.state,
                data: block.data.unwrap_or_default(),
            });
            stale.collect()
        }

        /// Says what clients may know of these blocks' data.
        fn set_update_tags(server: &mut Server, tags: Vec<UpdateTag>) {
            tags.into_iter().for_each(|it| server.set_update_tag(it.group, it.position, it.tag));
        }

        /// Opens or shuts a block's lid, for all who see it now or later.
        fn set_lid(server: &mut Server, group: GroupId, position: IVec3, is_open: bool) {
            server.set_lid(group, position, is_open);
        }

        /// Tells a group's trackers of something that a block does once.
        fn send_block_event(
            server: &mut Server,
            group: GroupId,
            position: IVec3,
            action: u8,
            parameter: u8,
        ) {
            server.send_block_event(group, position, action, parameter);
        }

        /// Opens a player's editor on a sign with this update tag. Gives false if another player is at it.
        fn edit_sign(server: &mut Server, player: PlayerId, side: SignSide, tag: Vec<u8>) -> bool {
            server.edit_sign(player, side, tag)
        }
    }
);

record!(
    /// A block, with its block entity's saved data.
    #[crosses(reply)]
    struct StaleLook {
        group: GroupId,
        position: IVec3,
        state: StateId,
        data: Vec<u8>,
    }

    /// Empty if clients are to know nothing.
    #[crosses(request)]
    struct UpdateTag {
        group: GroupId,
        position: IVec3,
        tag: Vec<u8>,
    }
);

mirror!(
    /// One side of a sign.
    #[crosses(request, reply)]
    struct SignSide {
        group: GroupId,
        position: IVec3,
        is_front: bool,
    }
);
