//! Flat stone for groups to fall on.

use anyhow::Result;
use zarith_core::StateId;
use zarith_core::block::BlockFacts;
use zarith_server::Server;

/// Only the server meets these, so they take numbers that no build reaches.
const AIR: StateId = StateId(u32::MAX);
const STONE: StateId = StateId(u32::MAX - 1);

pub(crate) fn supply_facts(server: &mut Server) {
    server.supply_facts(AIR, BlockFacts::default());
    server.supply_facts(STONE, BlockFacts::cube("minecraft:stone"));
}

/// Answers all that the server asks for. The ground's top is at `height`, rounded down.
pub(crate) fn supply_terrain(server: &mut Server, height: f64) -> Result<()> {
    loop {
        let needs = server.terrain_needs();
        if needs.is_empty() {
            return Ok(());
        }
        for section in needs {
            let layers = (height.floor() as i32 - section.y * 16).clamp(0, 16) as usize;
            match layers {
                0 => server.supply_terrain(section, &[AIR], &[])?,
                _ => {
                    let indices = Vec::from_iter((0..4096).map(|at| u16::from(at < layers * 256)));
                    server.supply_terrain(section, &[AIR, STONE], &indices)?;
                }
            }
        }
    }
}
