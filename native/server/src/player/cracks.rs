//! Shows the cracks that a player makes to the others. They are only a picture, so nothing is kept.

use zarith_core::GroupId;
use zarith_core::block::GridBox;
use zarith_core::wire::{Crack, ToClient};

use crate::PlayerId;
use crate::level::Level;

pub(crate) fn relay(level: &mut Level, miner: PlayerId, id: GroupId, crack: Crack) -> Option<()> {
    let (view, group) = (level.view(miner)?, level.groups.get(id)?);
    let position = group.blocks.grid().position(crack.cell)?;
    if crack.stage.is_some() && !group.is_within(view, GridBox::of_cell(position)) {
        return None;
    }
    let payload = ToClient::Cracks { group: id, miner, crack }.encode();
    for viewer in group.trackers.iter().filter(|&viewer| viewer != miner) {
        level.outbox.send(viewer, payload.clone());
    }
    Some(())
}
