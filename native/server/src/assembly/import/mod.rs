//! From a structure file, as somebody saved it, to the build that they meant.

mod markers;
mod sea;
mod version;

use zarith_formats::BlockState;

use crate::{Attached, BLOCK_DATA_BYTES, KeptEntity, Save, SaveError, Tick};

/// A structure file's build.
#[derive(Clone, Debug, PartialEq)]
#[doc(hidden)]
pub struct Import {
    /// Its blocks.
    pub save: Save,
    /// Its entities have no holders yet: only the game knows what a painting hangs on.
    pub attached: Attached,
    /// How many entities the file lists, those that cannot be read included.
    pub listed_entities: usize,
    /// How many blocks were the sea around it.
    pub sea_blocks: usize,
}

impl Import {
    /// Reads a Sponge, Litematica or structure block file.
    pub fn read(file: &[u8]) -> Result<Self, SaveError> {
        let (mut structure, mut listed) = zarith_formats::read_whole(file)?;
        let data_version = version::of(&structure);
        markers::resolve(&mut structure);
        let sea_blocks = sea::drain(&mut structure);

        listed.ticks.sort_by_key(|tick| tick.order);
        let ticks = listed.ticks.iter().map(|it| Tick {
            position: it.position.into(),
            is_fluid: it.is_fluid,
            delay: it.delay,
            priority: it.priority,
        });
        let listed_entities = listed.entities.len() + listed.unread_entities;
        let entities = listed.entities.into_iter().filter(|it| it.nbt.len() <= BLOCK_DATA_BYTES);
        let entities = entities.map(|it| KeptEntity {
            place: it.position.into(),
            holders: Vec::new(),
            data_version,
            is_mirrored: false,
            data: it.nbt,
        });
        let attached = Attached { ticks: ticks.collect(), entities: entities.collect() };
        let save = Save::of_structure(structure, data_version)?;
        Ok(Self { save, attached, listed_entities, sea_blocks })
    }
}

impl Save {
    /// Makes a solid group at the world's origin of a Sponge, Litematica or structure block file.
    /// The sea around the build is left out, and jigsaws become their final states.
    pub fn from_structure_file(file: &[u8]) -> Result<Self, SaveError> {
        Import::read(file).map(|import| import.save)
    }
}

fn has(state: &BlockState, property: &str, value: &str) -> bool {
    state.properties.get(property).is_some_and(|own| own == value)
}
