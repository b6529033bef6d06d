//! Reading and changing the blocks of groups, in bulk.

use std::sync::Arc;

use zarith_core::fault::contain;
use zarith_core::glam::IVec3;
use zarith_core::{CellId, GroupId, PlayerId, Pose, StateId};
use zarith_server::{Cause, Edit, FoundBlock as Found, Server, ServerError};

use crate::schema::{choice, mirror, operations, record};

operations!(
    mod throws_on_panic {
        /// What each of the boxes holds.
        fn read(server: &Server, boxes: Vec<CellBox>) -> Vec<Reading> {
            let read = |CellBox { group, min, max }| {
                let pose = server.pose(group).ok_or(ServerError::NoSuchGroup(group))?;
                Ok(Reading { pose, blocks: server.blocks_in(group, min, max)? })
            };
            boxes.into_iter().map(read).collect::<Result<_, ServerError>>()?
        }

        /// Makes all the edits, in order, or none. Gives how many blocks came, went or changed.
        fn apply(server: &mut Server, group: GroupId, edits: Vec<Edit>) -> usize {
            server.edit(group, edits)?
        }

        /// The same for each batch by itself. Gives for each whether it was made.
        fn apply_each(server: &mut Server, batches: Vec<Batch>) -> Vec<bool> {
            // A panic in one must not hide that those before it were made.
            let apply = |Batch { group, edits }| match contain(|| server.edit(group, edits)) {
                Some(outcome) => outcome.is_ok(),
                None => {
                    server.recover();
                    false
                }
            };
            batches.into_iter().map(apply).collect()
        }
    }
);

record!(
    /// Cells of a group's grid, both corners included.
    #[crosses(request)]
    struct CellBox {
        group: GroupId,
        min: IVec3,
        max: IVec3,
    }

    /// Where the group is, and the blocks in a box, by ascending cell.
    #[crosses(reply)]
    struct Reading {
        pose: Pose,
        blocks: Vec<Found>,
    }

    /// Edits that are made together or not at all.
    #[crosses(request)]
    struct Batch {
        group: GroupId,
        edits: Vec<Edit>,
    }
);

mirror!(
    /// A block, with its block entity data, and the state that it really has if it shows a stand-in.
    #[crosses(reply)]
    struct Found {
        position: IVec3,
        cell: CellId,
        state: StateId,
        data: Option<Vec<u8>>,
        unknown_state: Option<Arc<str>>,
    }
);

choice!(
    /// One step in changing a group's blocks.
    #[crosses(request)]
    enum Edit {
        /// Puts a block in place of whatever is there, and all that it carried.
        Set { position: IVec3, state: StateId, data: Option<Vec<u8>> },
        /// Changes a block's state, and keeps its data.
        SetState { position: IVec3, state: StateId },
        /// Changes a block's data alone.
        SetData { position: IVec3, data: Option<Vec<u8>> },
        /// Takes a block away.
        Remove { position: IVec3, cause: Cause },
    }

    /// Why a block goes.
    #[crosses(request)]
    enum Cause {
        /// It sets the pace for the player's next block.
        Mined { player: PlayerId = 0 },
        /// The last step of fire has offered it.
        Burned {},
        /// Only this cause may find the cell empty.
        Other {},
    }
);
