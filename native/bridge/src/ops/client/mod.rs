//! A client's groups, and what its player asks of them.

mod ambience;
mod drawing;
mod driving;
mod fittings;
mod scenery;
mod shader;
mod walking;

use std::iter;

use zarith_core::client::Client;
use zarith_core::glam::{DVec3, IVec3, Vec3};
use zarith_core::replica::ReplicaGroup;
use zarith_core::{CellId, Direction, GroupId, StateId};

use crate::schema::{Operation, operations};

pub const MODULES: &[fn() -> Vec<Operation>] = &[
    operations,
    ambience::operations,
    drawing::operations,
    driving::operations,
    fittings::operations,
    scenery::operations,
    shader::operations,
    walking::operations,
];

operations!(
    mod blank_on_panic {
        /// Acts on one payload from the server.
        fn receive(client: &mut Client, payload: &[u8]) {
            client.receive(payload)?;
        }

        /// All payloads that wait to go to the server.
        fn drain_outgoing(client: &mut Client) -> Vec<Vec<u8>> {
            iter::from_fn(|| client.poll_outgoing()).collect()
        }

        /// The state of a live block.
        fn state_of(client: &mut Client, group: GroupId, cell: CellId) -> Option<StateId> {
            let grid = client.replica().group(group).map(ReplicaGroup::grid);
            let block = grid.filter(|grid| grid.is_live(cell)).and_then(|grid| grid.block(cell));
            block.map(|block| block.state)
        }

        /// The state of the block at a grid position.
        fn state_at(client: &mut Client, group: GroupId, position: IVec3) -> Option<StateId> {
            let block = client.replica().group(group).and_then(|it| it.grid().block_at(position));
            block.map(|block| block.state)
        }

        /// Where a group's blocks are in its grid.
        fn positions(client: &mut Client, group: GroupId) -> Vec<IVec3> {
            let grid = client.replica().group(group).map(ReplicaGroup::grid);
            grid.into_iter().flat_map(|grid| grid.blocks()).map(|block| block.1).collect()
        }

        /// Removes a block at once and asks the server to. Gives whether there was such a block.
        fn break_block(client: &mut Client, group: GroupId, cell: CellId) -> bool {
            client.break_block(group, cell)
        }

        /// Asks the server to use a block, or the held item on a side of it. Gives whether there is such a block.
        fn use_block(
            client: &mut Client,
            group: GroupId,
            cell: CellId,
            side: Direction,
            off_hand: bool,
        ) -> bool {
            client.use_block(group, cell, side, off_hand)
        }

        /// The same for putting the held block against it. The side and the point are in the grid's frame.
        fn place_block(
            client: &mut Client,
            group: GroupId,
            cell: CellId,
            side: Direction,
            point: Vec3,
            off_hand: bool,
        ) -> bool {
            client.place_block(group, cell, side, point, off_hand)
        }

        /// Asks the server to put out the fire at a grid position. Gives whether there is one.
        fn put_out(client: &mut Client, group: GroupId, spot: IVec3) -> bool {
            client.put_out(group, spot)
        }

        /// Whether the player is in drag mode, where using a block picks its group up.
        fn is_in_drag_mode(client: &mut Client) -> bool {
            client.replica().drag_mode()
        }

        /// Asks the server to throw the group that the player holds, or to drop it. Gives whether there is one.
        fn release(client: &mut Client, thrown: bool) -> bool {
            if thrown { client.throw_held() } else { client.drop_held() }
        }

        /// Where a passenger's seat is drawn at the end of this tick, once the server has said where it is.
        fn seat(client: &mut Client, group: GroupId, entity: u32) -> Option<DVec3> {
            client.replica().seat_of(group, entity)
        }
    }
);
