//! Gathers what a reader finds into a [`Structure`], checking bounds and limits.

use std::collections::{BTreeMap, HashMap};

use crate::nbt::{Value, Writer};
use crate::{Block, BlockEntity, BlockState, Format, FormatError, Structure, limits};

/// A structure being read. A block replaces the block and block entity placed there before it.
pub(crate) struct Builder {
    size: [u32; 3],
    states: HashMap<BlockState, u32>,
    blocks: Vec<Block>,
    block_entities: BTreeMap<[i32; 3], BlockEntity>,
}

/// What a file's palette indices stand for: one of the builder's states, or `None` for air.
pub(crate) type Palette = BTreeMap<u32, Option<u32>>;

impl Builder {
    pub fn new(size: [u32; 3]) -> Self {
        Self { size, states: HashMap::new(), blocks: Vec::new(), block_entities: BTreeMap::new() }
    }

    /// Gives equal states one number, and air none.
    pub fn intern(&mut self, state: BlockState) -> Result<Option<u32>, FormatError> {
        if state.is_air() {
            return Ok(None);
        }
        let next = self.states.len() as u32;
        let number = *self.states.entry(state).or_insert(next);
        check_palette(self.states.len())?;
        Ok(Some(number))
    }

    /// Reads the game's own form of palette: a list of `Name` and `Properties`.
    pub fn read_palette(&mut self, list: Value<'_>) -> Result<Palette, FormatError> {
        let entries = list.list()?;
        check_palette(entries.len())?;
        (0..).zip(entries).map(|(i, entry)| Ok((i, self.intern(read_state(entry)?)?))).collect()
    }

    /// Places the state that `palette` has at `index`, unless that is air.
    pub fn place(
        &mut self,
        position: [i32; 3],
        palette: &Palette,
        index: u32,
    ) -> Result<(), FormatError> {
        let entry = palette.get(&index).ok_or_else(|| {
            let index = index.cast_signed();
            FormatError::Corrupt(format!(
                "the block at {position:?} is entry {index}, which the palette lacks"
            ))
        })?;
        if let Some(state) = *entry {
            self.check_inside("block", position)?;
            limits::check("blocks", self.blocks.len() + 1, limits::BLOCKS)?;
            self.blocks.push(Block { position, state });
            self.block_entities.remove(&file_order(position));
        }
        Ok(())
    }

    /// Adds a block entity made of `data`, less its position. Of equal keys the last counts.
    pub fn attach<'a>(
        &mut self,
        position: [i32; 3],
        data: impl IntoIterator<Item = Value<'a>>,
    ) -> Result<(), FormatError> {
        self.check_inside("block entity", position)?;
        let data = data.into_iter().filter(|value| !matches!(value.key, b"x" | b"y" | b"z"));
        let entity = BlockEntity { position, nbt: Writer::sorted(data) };
        self.block_entities.insert(file_order(position), entity);
        limits::check("block entities", self.block_entities.len(), limits::BLOCK_ENTITIES)
    }

    /// Sorts the blocks, and numbers the states in the order they first appear.
    pub fn finish(self, format: Format, data_version: Option<i32>) -> Structure {
        let Self { size, states, mut blocks, block_entities } = self;
        // The sort is stable and `dedup` keeps the first, so reversing lets the last placed win.
        blocks.reverse();
        blocks.sort_by_key(|block| file_order(block.position));
        blocks.dedup_by_key(|block| block.position);

        let mut renumbered = vec![None; states.len()];
        let mut in_use = 0;
        for block in &mut blocks {
            block.state = *renumbered[block.state as usize].get_or_insert_with(|| {
                in_use += 1;
                in_use - 1
            });
        }
        let palette: BTreeMap<u32, _> = states
            .into_iter()
            .filter_map(|(state, number)| Some((renumbered[number as usize]?, state)))
            .collect();
        let palette = palette.into_values().collect();
        let block_entities = block_entities.into_values().collect();
        Structure { format, data_version, size, palette, blocks, block_entities }
    }

    fn check_inside(&self, what: &str, position: [i32; 3]) -> Result<(), FormatError> {
        check_inside(what, position, self.size).map_err(FormatError::Corrupt)
    }
}

/// The cells of a box in the order that files store them: x changes fastest, then z, then y.
pub(crate) fn cells(size: [u32; 3]) -> impl Iterator<Item = [i32; 3]> {
    // Without this, an empty box could still take billions of steps over its other two sides.
    let [width, height, length] =
        if size.contains(&0) { [0; 3] } else { size.map(u32::cast_signed) };
    (0..height).flat_map(move |y| (0..length).flat_map(move |z| (0..width).map(move |x| [x, y, z])))
}

/// Says so if `what` lies outside a box.
pub(crate) fn check_inside(what: &str, position: [i32; 3], size: [u32; 3]) -> Result<(), String> {
    if position.into_iter().zip(size).all(|(at, side)| u32::try_from(at).is_ok_and(|at| at < side))
    {
        return Ok(());
    }
    Err(format!("the {what} at {position:?} is outside the size {size:?}"))
}

pub(crate) fn check_palette(entries: usize) -> Result<(), FormatError> {
    limits::check("block states", entries, limits::PALETTE)
}

fn file_order([x, y, z]: [i32; 3]) -> [i32; 3] {
    [y, z, x]
}

fn read_state(entry: Value<'_>) -> Result<BlockState, FormatError> {
    let entry = entry.compound()?;
    let mut properties = BTreeMap::new();
    if let Some(listed) = entry.get("Properties") {
        for property in listed.compound()?.0 {
            properties.insert(property.key_text()?.into_owned(), property.text()?.into_owned());
        }
    }
    BlockState::from_parts(&entry.require("Name")?.text()?, properties)
}
