//! Packet ids by protocol. `zarith packet-ids` writes each table from the game's own report.

pub(super) mod p774;
pub(super) mod p775;
pub(super) mod p776;

/// Clientbound play packets, under the game's names.
pub(super) struct PacketIds {
    pub(super) add_entity: u32,
    pub(super) entity_position_sync: u32,
    pub(super) move_entity_pos: u32,
    pub(super) move_entity_pos_rot: u32,
    pub(super) move_entity_rot: u32,
    pub(super) remove_entities: u32,
    pub(super) set_entity_data: u32,
    pub(super) set_entity_motion: u32,
    pub(super) set_passengers: u32,
}
