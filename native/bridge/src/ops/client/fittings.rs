//! What a client knows of its groups' block entities.

use zarith_core::client::Client;
use zarith_core::glam::IVec3;
use zarith_core::replica::LookNews;
use zarith_core::wire::{Look, SignLines};
use zarith_core::{GroupId, StateId};

use crate::schema::{choice, mirror, operations};

operations!(
    mod blank_on_panic {
        /// What the block at a grid position shows, if anything.
        fn look(client: &mut Client, group: GroupId, position: IVec3) -> Option<Look> {
            client.replica().look(group, position).cloned()
        }

        /// All since the last call, oldest first.
        fn take_look_news(client: &mut Client) -> Vec<LookNews> {
            client.take_look_news()
        }

        /// Sends what the player has typed in the editor of a sign. Gives false unless it is four lines that fit.
        fn write_sign(client: &mut Client, position: IVec3, lines: Vec<String>) -> bool {
            SignLines::new(lines).map(|lines| client.write_sign(position, lines)).is_ok()
        }

        /// The state of the block at a grid position.
        fn state_at(client: &mut Client, group: GroupId, position: IVec3) -> Option<StateId> {
            let group = client.replica().group(group);
            group.and_then(|group| group.grid().block_at(position)).map(|block| block.state)
        }

        /// The state of the block that a passenger's seat is in.
        fn state_at_seat(client: &mut Client, group: GroupId, entity: u32) -> Option<StateId> {
            client.replica().block_at_seat(group, entity)
        }
    }
);

mirror!(
    /// Whether a block's lid is open, and its update tag, which may be empty.
    #[crosses(reply)]
    struct Look {
        is_open: bool,
        tag: Vec<u8>,
    }
);

choice!(
    /// Something that whoever draws block entities must catch up with.
    #[crosses(reply)]
    enum LookNews {
        /// Any look may have changed.
        All {},
        /// One block's has.
        Changed { group: GroupId, position: IVec3 },
        /// A block does something once, as a bell swings.
        Event { group: GroupId, position: IVec3, action: u8, parameter: u8 },
        /// The player may write on a side of this sign.
        EditSign { group: GroupId, position: IVec3, state: StateId, is_front: bool, tag: Vec<u8> },
    }
);
