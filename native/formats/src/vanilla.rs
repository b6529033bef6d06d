//! The `.nbt` files of the game's structure block.

use crate::builder::Builder;
use crate::nbt::Compound;
use crate::{Attached, Format, FormatError, Structure, limits};

pub(crate) fn read(root: &Compound<'_>) -> Result<(Structure, Attached), FormatError> {
    let size = limits::checked_size(root.require("size")?.triple()?.map(i64::from))?;
    let mut builder = Builder::new(size);
    // Shipwrecks have a palette for each kind of wood; the game picks one at random.
    let palette = match root.optional_list("palettes")?.next() {
        Some(first) => first,
        None => root.require("palette")?,
    };
    let palette = builder.read_palette(palette)?;
    for block in root.require("blocks")?.list()? {
        let block = block.compound()?;
        let position = block.require("pos")?.triple()?;
        builder.place(position, &palette, block.require("state")?.int()?.cast_unsigned())?;
        if let Some(data) = block.get("nbt") {
            builder.attach(position, data.compound()?.0)?;
        }
    }
    let mut attached = Attached::default();
    attached.read_entities(root, "entities", |entity| {
        Ok((entity.require("pos")?.point()?, entity.require("nbt")?.compound()?.0))
    });
    Ok((builder.finish(Format::Vanilla, root.optional_int("DataVersion")?), attached))
}
