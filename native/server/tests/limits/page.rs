//! `docs/host/limits.md` gives the numbers that the code has.

use zarith_core::limits::*;
use zarith_core::{collide, fire, replica, track, vehicle, wire};
use zarith_formats::limits as files;

const PAGE: &str = include_str!("../../../../docs/host/limits.md");

/// The number in the second column of the row that starts with `what`.
fn stated(what: &str) -> usize {
    let start = format!("| {what} | ");
    let cell = PAGE.lines().find_map(|line| line.strip_prefix(&start)?.split(" |").next());
    let cell = cell.unwrap_or_else(|| panic!("there is no row '{what}'"));
    let (number, unit) = cell.split_once(' ').unwrap_or((cell, ""));
    let shift = ["", "KiB", "MiB", "GiB"].iter().position(|&known| known == unit).unwrap() * 10;
    number.replace([',', '±'], "").parse::<usize>().unwrap() << shift
}

#[test]
fn the_page_has_the_constants() {
    for (what, limit) in [
        ("Blocks, removed ones included", BLOCKS_PER_GROUP),
        ("Bricks of 8×8×8", BRICKS_PER_GROUP),
        ("Distance of a block from the grid's origin", GRID_REACH as usize),
        ("World coordinates", WORLD_REACH as usize),
        ("Data of one block entity", zarith_server::BLOCK_DATA_BYTES),
        ("Fires", fire::SPOTS_PER_GROUP),
        ("Passengers", wire::PASSENGERS_PER_GROUP),
        ("Joints", wire::Rope::PER_GROUP),
        ("Length of a rope or spring", wire::Rope::LONGEST as usize),
        ("Wheels", vehicle::MAX_WHEELS),
        ("Passenger seats of a vehicle", vehicle::MAX_PASSENGER_SEATS),
        ("Values in a vehicle's settings array", vehicle::VALUES_PER_ARRAY),
        ("Size of an entity that collides", collide::LARGEST_BODY as usize),
        ("Groups, those still arriving included", GROUPS_PER_CLIENT),
        ("Memory for groups", GROUP_BYTES_PER_CLIENT),
        ("Different block states", STATES_PER_CLIENT),
        ("Unfinished spawns, with the edits that wait for them", replica::BACKLOG_BYTES),
        ("Memory for meshes", MESH_BYTES_PER_CLIENT),
        ("Visible quads of one group", QUADS_PER_GROUP),
        (
            "Quads in memory, at 24 bytes each, or 112 without [Zarith's shader](../play/playing.md#settings)",
            VERTEX_BYTES_PER_CLIENT,
        ),
        ("Shaded chunks", SHADED_CHUNKS_PER_CLIENT),
        ("Stuck arrows, and likewise riders", ENTITIES_PER_CLIENT),
        ("Packets for each server tick", PACKETS_PER_TICK),
        ("Packets in a burst", PACKET_BURST),
        ("Requests waiting to be handled", PACKET_BURST),
        ("View distance, in chunks", track::View::MAX_DISTANCE as usize),
        ("Bytes in a payload to the server", PAYLOAD_TO_SERVER),
        ("Payload to a client", PAYLOAD_TO_CLIENT),
        ("Spawn data of one group", wire::SPAWN_BYTES),
        ("Bytes in a name", NAME_BYTES),
        ("Boxes in a shape", BOXES_PER_SHAPE),
        ("Quads in a model", QUADS_PER_MODEL),
        ("Distance of a box or a quad from its block", BLOCK_REACH as usize),
        ("File size, stored or unpacked", files::UNPACKED_BYTES),
        ("Blocks along one side", files::SIDE),
        ("Cells of a Sponge box or of all Litematica regions, air included", files::VOLUME),
        ("Blocks", files::BLOCKS),
        ("Block entities", files::BLOCK_ENTITIES),
        ("Entries in a palette, and distinct states in a file", files::PALETTE),
        ("Properties of a state", files::PROPERTIES),
        ("Levels of nested NBT", files::NBT_DEPTH),
        ("Keys in an NBT compound, outside a block entity's values", files::COMPOUND_KEYS),
    ] {
        assert_eq!(stated(what), limit, "{what}");
    }
}
