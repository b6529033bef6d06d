//! Writes Sponge version 3.

use std::collections::{BTreeMap, HashSet};
use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;

use crate::builder::{check_inside, check_palette};
use crate::nbt::{Compound, Writer};
use crate::{BlockEntity, BlockState, Entity, FormatError, Structure, limits};

/// Minecraft 26.1.2's data version. The format requires one, so it stands in for a missing one.
const CURRENT_DATA_VERSION: i32 = 4790;
/// The root, `Schematic`, `Blocks`, `BlockEntities` and the list's item lie around `Data`.
const DATA_DEPTH: usize = 5;

/// Writes a gzipped Sponge version 3 file. Equal structures give equal bytes.
///
/// # Errors
/// If the structure is past a limit, or has a block outside its size or its palette, two blocks or
/// block entities in one place, a malformed state or malformed block entity data.
pub fn write_sponge(structure: &Structure) -> Result<Vec<u8>, FormatError> {
    write_sponge_with(structure, &[])
}

/// As [`write_sponge`], with entities.
#[doc(hidden)]
pub fn write_sponge_with(
    structure: &Structure,
    entities: &[Entity],
) -> Result<Vec<u8>, FormatError> {
    let size = limits::checked_size(structure.size.map(i64::from))?;
    limits::check("blocks", structure.blocks.len(), limits::BLOCKS)?;
    limits::check("block entities", structure.block_entities.len(), limits::BLOCK_ENTITIES)?;

    let mut nbt = Writer::new();
    nbt.compound("Schematic");
    nbt.int("Version", 3);
    nbt.int("DataVersion", structure.data_version.unwrap_or(CURRENT_DATA_VERSION));
    for (key, side) in ["Width", "Height", "Length"].into_iter().zip(size) {
        nbt.short(key, side as u16);
    }
    nbt.triple("Offset", [0; 3]);
    nbt.compound("Blocks");
    let indices = write_palette(&structure.palette, &mut nbt)?;
    nbt.bytes("Data", &block_data(structure, &indices)?);
    nbt.compound_list("BlockEntities", structure.block_entities.len());
    let mut taken = HashSet::new();
    for entity in &structure.block_entities {
        if !taken.insert(entity.position) {
            let cause = format!("the block entity at {:?} is given twice", entity.position);
            return Err(FormatError::Unwritable(cause));
        }
        check_inside("block entity", entity.position, size).map_err(FormatError::Unwritable)?;
        write_block_entity(entity, &mut nbt)?;
    }
    nbt.end();
    if !entities.is_empty() {
        nbt.compound_list("Entities", entities.len());
    }
    for entity in entities {
        let what = || format!("the entity at {:?}", entity.position);
        nbt.point("Pos", entity.position);
        write_fields(&entity.nbt, what, &mut nbt)?;
    }
    nbt.end();

    let nbt = nbt.finish();
    limits::check("unpacked bytes", nbt.len(), limits::UNPACKED_BYTES)?;
    let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
    Ok(gzip.write_all(&nbt).and_then(|()| gzip.finish()).expect("writing to memory cannot fail"))
}

/// Writes each distinct state once, after air, and returns the index that each state got.
fn write_palette(palette: &[BlockState], nbt: &mut Writer) -> Result<Vec<u32>, FormatError> {
    let mut written = BTreeMap::from([("minecraft:air".to_owned(), 0)]);
    let mut indices = Vec::new();
    for state in palette {
        // The fields are public, so the state may be one that could not be read back.
        let text = BlockState::from_parts(&state.name, state.properties.clone())?.to_string();
        limits::check(
            "bytes in a block state",
            cesu8::to_java_cesu8(&text).len(),
            u16::MAX.into(),
        )?;
        let next = written.len() as u32;
        indices.push(*written.entry(text).or_insert(next));
        check_palette(written.len())?;
    }
    nbt.compound("Palette");
    for (text, index) in written {
        nbt.int(&text, index.cast_signed());
    }
    nbt.end();
    Ok(indices)
}

/// A varint for each cell. Air is a single zero, so the gaps between blocks are runs of zeros.
fn block_data(structure: &Structure, indices: &[u32]) -> Result<Vec<u8>, FormatError> {
    let volume = limits::checked_volume(structure.size)?;
    let [width, _, length] = structure.size.map(|side| side as usize);
    let mut filled = Vec::with_capacity(structure.blocks.len());
    for block in &structure.blocks {
        check_inside("block", block.position, structure.size).map_err(FormatError::Unwritable)?;
        let [x, y, z] = block.position.map(|at| at as usize);
        filled.push(((y * length + z) * width + x, block));
    }
    filled.sort_unstable_by_key(|&(cell, _)| cell);

    let mut data = Vec::with_capacity(volume);
    let mut next_cell = 0;
    for (cell, block) in filled {
        let fault =
            |fault| FormatError::Unwritable(format!("the block at {:?} {fault}", block.position));
        let gap = cell.checked_sub(next_cell).ok_or_else(|| fault("is given twice"))?;
        let mut index =
            *indices.get(block.state as usize).ok_or_else(|| fault("is not in the palette"))?;
        data.resize(data.len() + gap, 0);
        while index >= 0x80 {
            data.push(index as u8 | 0x80);
            index >>= 7;
        }
        data.push(index as u8);
        next_cell = cell + 1;
    }
    data.resize(data.len() + volume - next_cell, 0);
    Ok(data)
}

fn write_block_entity(entity: &BlockEntity, nbt: &mut Writer) -> Result<(), FormatError> {
    nbt.triple("Pos", entity.position);
    write_fields(&entity.nbt, || format!("the block entity at {:?}", entity.position), nbt)
}

/// Writes `Id` and `Data`, and ends the list's item.
fn write_fields(
    data: &[u8],
    what: impl Fn() -> String,
    nbt: &mut Writer,
) -> Result<(), FormatError> {
    let data = Compound::root(data, DATA_DEPTH)
        .map_err(|cause| FormatError::Unwritable(format!("{} has bad data ({cause})", what())))?;
    if let Some(id) = data.get("id") {
        nbt.copy(id.with_key("Id"));
    }
    nbt.compound("Data");
    data.0.into_iter().filter(|value| value.key != b"id").for_each(|value| nbt.copy(value));
    nbt.end();
    nbt.end();
    Ok(())
}
