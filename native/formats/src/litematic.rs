//! Litematica's `.litematic` files: named regions, each with its own palette.

use std::array;

use crate::builder::{Builder, cells, check_inside};
use crate::nbt::{Compound, Value};
use crate::{Attached, Format, FormatError, Structure, limits};

pub(crate) fn read(root: &Compound<'_>) -> Result<(Structure, Attached), FormatError> {
    let version = match root.require("Version")?.int()? {
        version @ 2..=7 => version as u8,
        other => {
            let name = format!("a Litematica file of version {other}, not 2 to 7");
            return Err(FormatError::Unsupported(name));
        }
    };
    let mut regions = Vec::new();
    let mut volume = 0;
    for value in root.require("Regions")?.compound()?.0 {
        let region = Region::locate(value)?;
        volume += region.volume;
        limits::check("cells, air included", volume, limits::VOLUME)?;
        if region.volume > 0 {
            regions.push(region);
        }
    }
    let low: [i64; 3] = array::from_fn(|i| regions.iter().map(|r| r.low[i]).min().unwrap_or(0));
    let size = array::from_fn(|i| {
        regions.iter().map(|r| r.low[i] + i64::from(r.size[i]) - low[i]).max().unwrap_or(0)
    });
    let mut builder = Builder::new(limits::checked_size(size)?);
    let mut attached = Attached::default();
    for region in &regions {
        let offset = array::from_fn(|i| (region.low[i] - low[i]) as i32);
        region.read(offset, &mut builder)?;
        let fields = region.value.compound()?;
        attached.read_ticks(&fields, offset);
        attached.read_entities(&fields, "Entities", |entity| {
            let at = entity.require("Pos")?.point()?;
            Ok((array::from_fn(|i| at[i] + (region.corner[i] - low[i]) as f64), entity.0))
        });
    }
    let data_version = root.optional_int("MinecraftDataVersion")?;
    Ok((builder.finish(Format::Litematic(version), data_version), attached))
}

struct Region<'a> {
    value: Value<'a>,
    /// The corner that the selection began at. Entities count from here.
    corner: [i64; 3],
    /// The lowest corner. Blocks and block entities count from here whatever the size's signs.
    low: [i64; 3],
    size: [u32; 3],
    volume: usize,
}

impl<'a> Region<'a> {
    fn locate(value: Value<'a>) -> Result<Self, FormatError> {
        let region = value.compound()?;
        let corner = region.require("Position")?.compound()?.xyz()?.map(i64::from);
        let extent = region.require("Size")?.compound()?.xyz()?.map(i64::from);
        // A negative size runs backward from the corner, and includes it.
        let low = array::from_fn(|i| corner[i] + (extent[i] + 1).min(0));
        let size = limits::checked_size(extent.map(i64::abs))?;
        Ok(Self { value, corner, low, size, volume: limits::checked_volume(size)? })
    }

    fn read(&self, offset: [i32; 3], builder: &mut Builder) -> Result<(), FormatError> {
        let moved = |position: [i32; 3]| array::from_fn(|i| position[i] + offset[i]);
        let region = self.value.compound()?;
        let palette = builder.read_palette(region.require("BlockStatePalette")?)?;
        let bits = palette.len().next_power_of_two().ilog2().max(2);
        let words = region.require("BlockStates")?.longs()?;
        let needed = (self.volume as u64 * u64::from(bits)).div_ceil(64);
        // Spare words that are not padding mean a wrong size or palette, which scrambles the build.
        let spare = words.get(needed as usize..);
        if spare.is_none_or(|spare| spare.iter().any(|word| *word != [0; 8])) {
            let found = words.len();
            let cause = format!("a region's block data has {found} longs but needs {needed}");
            return Err(FormatError::Corrupt(cause));
        }
        for (cell, position) in (0..).zip(cells(self.size)) {
            builder.place(moved(position), &palette, unpack(words, cell, bits))?;
        }
        for entity in region.optional_list("TileEntities")? {
            let entity = entity.compound()?;
            let position = entity.xyz()?;
            check_inside("block entity", position, self.size).map_err(FormatError::Corrupt)?;
            builder.attach(moved(position), entity.0)?;
        }
        Ok(())
    }
}

/// Unlike in the game's chunks, a value may straddle two words.
fn unpack(words: &[[u8; 8]], cell: u64, bits: u32) -> u32 {
    let first_bit = cell * u64::from(bits);
    let (word, shift) = ((first_bit / 64) as usize, (first_bit % 64) as u32);
    let mut value = u64::from_be_bytes(words[word]) >> shift;
    if shift + bits > 64 {
        value |= u64::from_be_bytes(words[word + 1]) << (64 - shift);
    }
    (value & ((1 << bits) - 1)) as u32
}
