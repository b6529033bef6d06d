//! Groups at rest: in the world's files, in the journal and in structure files.

mod body;
mod codec;
mod structure;
mod vehicle;

use std::collections::BTreeMap;
use std::sync::Arc;

use body::Dynamics;
pub(crate) use codec::{put_position, read_position};
use glam::{DVec3, IVec3};
use rustc_hash::FxHashMap;
use zarith_core::block::GridBox;
use zarith_core::bytes::DecodeError;
use zarith_core::grid::GridError;
use zarith_core::{GroupId, Pose, StateId};
use zarith_formats::FormatError;

use crate::damage::fire::LazyBlaze;
use crate::{GroupFlags, Server, ServerError};

/// A group apart from any running game: it names its states and holds no runtime id.
/// `docs/dev/protocol.md` gives the bytes.
#[derive(Clone, Debug, PartialEq)]
pub struct Save {
    /// The game's data version, which the palette and the block entity data are written in.
    pub data_version: i32,
    /// Where the group was.
    pub pose: Pose,
    /// Where the group's entity was. If it is elsewhere on loading, somebody has moved it.
    pub anchor: DVec3,
    /// The group's settings.
    pub flags: GroupFlags,
    palette: Vec<String>,
    /// Positions and palette indices, in [`row_order`].
    blocks: Vec<(IVec3, u32)>,
    /// Block entity data, in [`row_order`]. Each position has a block.
    data: Vec<(IVec3, Vec<u8>)>,
    sections: Sections,
}

/// Sections beyond those of the fields above, by tag. A loaded group keeps those that nothing
/// takes out, and saves them back.
pub(crate) type Sections = BTreeMap<[u8; 4], Vec<u8>>;

/// Why bytes are no save, or a structure file makes none.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages explain the variants")]
#[non_exhaustive]
pub enum SaveError {
    #[error("this is not a saved group")]
    NotASave,
    #[error("the save is damaged: its checksum does not match")]
    Checksum,
    #[error("the save is in format {0}, which a newer Zarith wrote")]
    Newer(u16),
    #[error("the save is damaged: {0}")]
    Decode(#[from] DecodeError),
    #[error("there are no blocks in it")]
    Empty,
    #[error(transparent)]
    Grid(#[from] GridError),
    #[error(transparent)]
    Format(#[from] FormatError),
}

impl Save {
    /// The states in use, such as `minecraft:oak_log[axis=y]`.
    pub fn palette(&self) -> &[String] {
        &self.palette
    }

    /// The states in use, for the host to upgrade.
    pub fn palette_mut(&mut self) -> &mut [String] {
        &mut self.palette
    }

    /// Every block's position and state, ordered by y, then z, then x.
    pub fn blocks(&self) -> impl ExactSizeIterator<Item = (IVec3, &str)> {
        self.blocks.iter().map(|&(position, index)| (position, &*self.palette[index as usize]))
    }

    /// The box around its blocks, or around cell (0, 0, 0) if it has none.
    pub fn bounds(&self) -> GridBox {
        let cells = self.blocks.iter().map(|&(position, _)| GridBox::of_cell(position));
        cells.reduce(GridBox::union).unwrap_or(GridBox::UNIT)
    }

    /// The block entity data, ordered like the blocks.
    pub fn data(&self) -> impl ExactSizeIterator<Item = (IVec3, &[u8])> {
        self.data.iter().map(|(position, data)| (*position, &**data))
    }

    /// The block entity data, for the host to upgrade.
    pub fn data_mut(&mut self) -> impl ExactSizeIterator<Item = &mut Vec<u8>> {
        self.data.iter_mut().map(|(_, data)| data)
    }

    fn has_block(&self, position: IVec3) -> bool {
        self.blocks.binary_search_by_key(&row_order(position), |block| row_order(block.0)).is_ok()
    }
}

impl Server {
    /// Writes down a group. `names` holds each of its [states](zarith_core::grid::Grid::states) as
    /// text, and a vehicle's wheel state. Groups with the same content give the same save, whatever edits led to them.
    pub fn save(
        &self,
        id: GroupId,
        data_version: i32,
        anchor: DVec3,
        names: &BTreeMap<StateId, &str>,
    ) -> Result<Save, ServerError> {
        let group = self.groups.get(id).ok_or(ServerError::NoSuchGroup(id))?;
        let Pose { origin: anchor, .. } = Pose::checked(anchor, Default::default())?;
        let mut cells: Vec<_> = group.blocks.grid().blocks().collect();
        cells.sort_unstable_by_key(|&(_, position, _)| row_order(position));

        let (mut palette, mut blocks, mut data) = (Vec::new(), Vec::new(), Vec::new());
        let mut indices = FxHashMap::default();
        for (_, position, block) in cells {
            let extra = group.extras.get(position);
            let name = match extra.and_then(|extra| extra.unknown_state.as_deref()) {
                Some(name) => name,
                None => names.get(&block.state).ok_or(ServerError::MissingName(block.state))?,
            };
            let index = *indices.entry(name).or_insert_with(|| {
                palette.push(name.to_owned());
                palette.len() as u32 - 1
            });
            blocks.push((position, index));
            data.extend(extra.and_then(|extra| Some((position, extra.data.clone()?))));
        }
        let (pose, flags) = (group.motion.pose(), group.flags);
        let mut sections = group.sections.clone();
        group.blaze.save(&mut sections);
        zarith_core::fault::trap("save");
        self.save_dynamics(id, &mut sections);
        let mut save = Save { data_version, pose, anchor, flags, palette, blocks, data, sections };
        self.save_vehicle(id, names, &mut save)?;
        Ok(save)
    }

    /// Adds a saved group. `resolve` gives the host's number for each state of the palette. Where
    /// it has none, the block shows as `stand_in` and is saved back under its own name.
    pub fn load(
        &mut self,
        id: GroupId,
        mut save: Save,
        stand_in: StateId,
        resolve: impl FnMut(&str) -> Option<StateId>,
    ) -> Result<(), ServerError> {
        let dynamics = Dynamics::take(&mut save.sections)?;
        let blaze = LazyBlaze::load(&mut save.sections).map_err(ServerError::BadFires)?;
        let states: Vec<_> = save.palette.iter().map(String::as_str).map(resolve).collect();
        let rig = vehicle::take(&mut save, &states, stand_in)?;
        let state = |index: u32| states[index as usize];
        let blocks = save.blocks.iter().map(|&(at, index)| (at, state(index).unwrap_or(stand_in)));
        self.spawn(id, blocks, save.pose, save.flags)?;

        let group = self.groups.require(id)?;
        let names: Vec<Arc<str>> = save.palette.into_iter().map(Arc::from).collect();
        for (position, index) in save.blocks.into_iter().filter(|block| state(block.1).is_none()) {
            group.extras.entry(position).unknown_state = Some(names[index as usize].clone());
        }
        for (position, data) in save.data {
            group.extras.entry(position).data = Some(data);
        }
        group.blaze = blaze;
        group.sections = save.sections;
        self.simulate_safely(|server| server.load_dynamics(id, dynamics));
        self.physics.rigs.extend(rig.map(|rig| (id, rig)));
        Ok(())
    }
}

fn row_order(position: IVec3) -> [i32; 3] {
    [position.y, position.z, position.x]
}
