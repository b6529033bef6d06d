//! What a file holds besides blocks. A flaw in it costs that one entry, never the build.

use std::array;

use crate::nbt::{Compound, Value, Writer};
use crate::{FormatError, limits};

/// A file's entities and scheduled ticks.
#[derive(Clone, Debug, Default, PartialEq)]
#[doc(hidden)]
pub struct Attached {
    /// In the order of the file.
    pub entities: Vec<Entity>,
    /// How many more it lists, which are malformed or past [`limits::ENTITIES`].
    pub unread_entities: usize,
    /// Only Litematica saves these.
    pub ticks: Vec<Tick>,
}

/// An item frame, a minecart or the like.
#[derive(Clone, Debug, PartialEq)]
#[doc(hidden)]
pub struct Entity {
    /// From the box's lowest corner. It may lie outside the box.
    pub position: [f64; 3],
    /// An uncompressed root compound with an empty name and an `id`.
    pub nbt: Vec<u8>,
}

/// An update that a block, or the fluid in it, is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Tick {
    /// From the box's lowest corner.
    pub position: [i32; 3],
    /// Whether it is the fluid's.
    pub is_fluid: bool,
    /// In game ticks.
    pub delay: i32,
    /// Of two that are due together, the lower runs first.
    pub priority: i32,
    /// The same, between those of one priority.
    pub order: i64,
}

/// Where an entity is, and its fields. Of equal keys the last counts.
pub(crate) type Listed<'a> = ([f64; 3], Vec<Value<'a>>);

impl Attached {
    /// Adds the entities of the list `key`.
    pub(crate) fn read_entities<'a>(
        &mut self,
        parent: &Compound<'a>,
        key: &str,
        read: impl Fn(Compound<'a>) -> Result<Listed<'a>, FormatError>,
    ) {
        for item in parent.optional_list(key).into_iter().flatten() {
            let has_room = self.entities.len() < limits::ENTITIES;
            match has_room.then(|| item.compound().and_then(&read)) {
                Some(Ok((position, fields))) if fields.iter().any(|it| it.key == b"id") => {
                    self.entities.push(Entity { position, nbt: Writer::sorted(fields) });
                }
                _ => self.unread_entities += 1,
            }
        }
    }

    /// Adds those of a Litematica region, whose lowest corner is at `offset`.
    pub(crate) fn read_ticks(&mut self, region: &Compound<'_>, offset: [i32; 3]) {
        for (key, is_fluid) in [("PendingBlockTicks", false), ("PendingFluidTicks", true)] {
            let read = |item: Value<'_>| {
                let tick = item.compound().ok()?;
                let position = tick.xyz().ok()?;
                let number = |key| tick.get(key).and_then(|it| it.long().ok()).unwrap_or(0);
                Some(Tick {
                    position: array::from_fn(|i| position[i].saturating_add(offset[i])),
                    is_fluid,
                    delay: number("Time").try_into().unwrap_or(0),
                    priority: number("Priority").try_into().unwrap_or(0),
                    order: number("SubTick"),
                })
            };
            let room = limits::BLOCKS - self.ticks.len();
            let items = region.optional_list(key).into_iter().flatten();
            self.ticks.extend(items.filter_map(read).take(room));
        }
    }
}
