//! What came out of the world with a group's blocks, and waits to go back with them.

use glam::{DVec3, IVec3};
use zarith_core::bytes::{DecodeError, Put, Reader};
use zarith_core::limits;

use crate::BLOCK_DATA_BYTES;
use crate::save::{mirrored, put_position, read_position};

pub(crate) const ATTACHED: [u8; 4] = *b"ATCH";
/// A painting is at most 16 blocks wide and high.
pub(crate) const MAX_HOLDERS: usize = 256;

/// A group's scheduled ticks and entities, in its grid's frame.
#[derive(Clone, Debug, Default, PartialEq)]
#[doc(hidden)]
pub struct Attached {
    /// Those that are due together with one priority run in this order.
    pub ticks: Vec<Tick>,
    /// Item frames, paintings, and the entities of a structure file.
    pub entities: Vec<KeptEntity>,
}

/// An update that a block, or the fluid in it, is waiting for. The library lets no time pass for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Tick {
    /// Of the block.
    pub position: IVec3,
    /// Whether it is the fluid's.
    pub is_fluid: bool,
    /// In game ticks.
    pub delay: i32,
    /// Of two that are due together, the lower runs first.
    pub priority: i32,
}

/// An entity as the host has saved it.
#[derive(Clone, Debug, PartialEq)]
#[doc(hidden)]
pub struct KeptEntity {
    /// Its own position.
    pub place: DVec3,
    /// The blocks that it hangs on or stands on. It needs all of them; with none, it has come off.
    pub holders: Vec<IVec3>,
    /// The game's data version that `data` is written in.
    pub data_version: i32,
    /// Whether `data` has yet to be mirrored, east for west.
    pub is_mirrored: bool,
    /// An uncompressed NBT compound, which only the host reads.
    pub data: Vec<u8>,
}

impl Attached {
    pub(crate) fn is_empty(&self) -> bool {
        self.ticks.is_empty() && self.entities.is_empty()
    }

    pub(crate) fn mirror(&mut self) {
        self.ticks.iter_mut().for_each(|tick| tick.position = mirrored(tick.position));
        for entity in &mut self.entities {
            entity.place.x = -entity.place.x;
            entity.holders.iter_mut().for_each(|holder| *holder = mirrored(*holder));
            entity.is_mirrored ^= true;
        }
    }

    pub(crate) fn encode(&self, out: &mut Vec<u8>) {
        out.put_count(self.ticks.len());
        for tick in &self.ticks {
            put_position(out, tick.position);
            out.put_bool(tick.is_fluid);
            out.put_i32(tick.delay);
            out.put_i32(tick.priority);
        }
        out.put_count(self.entities.len());
        for entity in &self.entities {
            out.put_dvec3(entity.place);
            out.put_count(entity.holders.len());
            entity.holders.iter().for_each(|&holder| put_position(out, holder));
            out.put_i32(entity.data_version);
            out.put_bool(entity.is_mirrored);
            out.put_blob(&entity.data);
        }
    }

    pub(crate) fn decode(input: &mut Reader) -> Result<Self, DecodeError> {
        let ticks = input.list(2 * limits::BLOCKS_PER_GROUP, "tick count", |input| {
            Ok(Tick {
                position: read_position(input)?,
                is_fluid: input.bool("tick kind")?,
                delay: input.i32("tick delay")?,
                priority: input.i32("tick priority")?,
            })
        })?;
        let entities = input.list(usize::MAX, "entity count", |input| {
            Ok(KeptEntity {
                place: input.dvec3("entity position")?,
                holders: input.list(MAX_HOLDERS, "holder count", read_position)?,
                data_version: input.i32("entity's data version")?,
                is_mirrored: input.bool("mirrored")?,
                data: input.blob(BLOCK_DATA_BYTES, "entity")?.to_vec(),
            })
        })?;
        Ok(Self { ticks, entities })
    }
}
