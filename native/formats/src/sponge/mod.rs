//! Sponge `.schem` files, as WorldEdit saves them.

mod write;

use std::array;

use crate::attached::Listed;
use crate::builder::{Builder, Palette, cells, check_palette};
use crate::nbt::{Compound, Value};
use crate::{Attached, Format, FormatError, Structure, limits};
pub use write::{write_sponge, write_sponge_with};

/// Reads the compound that holds `Version`: the root, or from version 3 its child `Schematic`.
pub(crate) fn read(schematic: &Compound<'_>) -> Result<(Structure, Attached), FormatError> {
    let version = match schematic.require("Version")?.int()? {
        version @ 1..=3 => version as u8,
        other => {
            let name = format!("a Sponge schematic of version {other}, not 1 to 3");
            return Err(FormatError::Unsupported(name));
        }
    };
    let side = |key| schematic.require(key)?.unsigned_short().map(i64::from);
    let size = limits::checked_size([side("Width")?, side("Height")?, side("Length")?])?;
    limits::checked_volume(size)?;

    let mut builder = Builder::new(size);
    if version < 3 {
        read_blocks(schematic, "BlockData", size, &mut builder)?;
        // Version 2 renamed the list, which not every writer followed.
        let key = if schematic.has("BlockEntities") { "BlockEntities" } else { "TileEntities" };
        for entity in schematic.optional_list(key)? {
            read_block_entity(entity, version, &mut builder)?;
        }
    } else if let Some(container) = schematic.get("Blocks") {
        let container = container.compound()?;
        read_blocks(&container, "Data", size, &mut builder)?;
        for entity in container.optional_list("BlockEntities")? {
            read_block_entity(entity, version, &mut builder)?;
        }
    }
    let mut attached = Attached::default();
    let offset = schematic.get("Offset").and_then(|it| it.triple().ok()).filter(|_| version < 3);
    attached.read_entities(schematic, "Entities", |entity| {
        read_entity(&entity, version, offset.unwrap_or_default(), size)
    });
    Ok((builder.finish(Format::Sponge(version), schematic.optional_int("DataVersion")?), attached))
}

/// Before version 3, WorldEdit wrote an entity's place in the world, where the box was at `offset`.
fn read_entity<'a>(
    entity: &Compound<'a>,
    version: u8,
    offset: [i32; 3],
    size: [u32; 3],
) -> Result<Listed<'a>, FormatError> {
    let listed = entity.require("Pos")?.point()?;
    let shifted: [f64; 3] = array::from_fn(|i| listed[i] - f64::from(offset[i]));
    let is_inside = (0..3).all(|i| (0.0..=f64::from(size[i])).contains(&shifted[i]));
    Ok((if is_inside { shifted } else { listed }, game_fields(entity, version)?))
}

fn read_blocks(
    container: &Compound<'_>,
    data_key: &str,
    size: [u32; 3],
    builder: &mut Builder,
) -> Result<(), FormatError> {
    let entries = container.require("Palette")?.compound()?.0;
    check_palette(entries.len())?;
    let mut palette = Palette::new();
    for entry in entries {
        let index = entry.int()?;
        let state = builder.intern(entry.key_text()?.parse()?)?;
        if palette.insert(index.cast_unsigned(), state).is_some_and(|other| other != state) {
            return Err(FormatError::Corrupt(format!("two block states share the index {index}")));
        }
    }
    let mut data = container.require(data_key)?.bytes()?;
    if data.len() < limits::checked_volume(size)? {
        return Err(too_little_data());
    }
    for position in cells(size) {
        builder.place(position, &palette, read_varint(&mut data)?)?;
    }
    if !data.is_empty() {
        return Err(FormatError::Corrupt("it has more block data than its size holds".into()));
    }
    Ok(())
}

fn read_varint(data: &mut &[u8]) -> Result<u32, FormatError> {
    let mut value = 0_u64;
    for shift in [0, 7, 14, 21, 28] {
        let byte = data.split_off_first().ok_or_else(too_little_data)?;
        value |= u64::from(byte & 0x7f) << shift;
        if let (0..0x80, Ok(value)) = (byte, u32::try_from(value)) {
            return Ok(value);
        }
    }
    Err(FormatError::Corrupt("a number in its block data is too long".into()))
}

fn too_little_data() -> FormatError {
    FormatError::Corrupt("it has less block data than its size needs".into())
}

fn read_block_entity(
    entity: Value<'_>,
    version: u8,
    builder: &mut Builder,
) -> Result<(), FormatError> {
    let entity = entity.compound()?;
    builder.attach(entity.require("Pos")?.triple()?, game_fields(&entity, version)?)
}

/// The fields of an entity or a block entity as the game has them, less the position.
fn game_fields<'a>(entity: &Compound<'a>, version: u8) -> Result<Vec<Value<'a>>, FormatError> {
    let (mut data, mut nested) = (Vec::new(), Vec::new());
    for &value in &entity.0 {
        match value.key {
            b"Pos" | b"Id" => {}
            b"ContentVersion" if version == 1 => {}
            b"Data" if version == 3 => nested = value.compound()?.0,
            _ => data.push(value),
        }
    }
    let id = entity.get("Id").map(|id| id.with_key("id"));
    Ok(data.into_iter().chain(nested).chain(id).collect())
}
