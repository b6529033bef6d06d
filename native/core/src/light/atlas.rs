//! Keeps track of the pages in the host's texture of light, which all groups share.

use glam::{IVec3, UVec2};
use rustc_hash::FxHashMap;

use super::{LightCache, LightPage, Sample};
use crate::grid::positions;

const COLUMNS: u32 = (LightAtlas::WIDTH / LightPage::WIDTH) as u32;
const TILES: u32 = COLUMNS * (LightAtlas::HEIGHT / LightPage::HEIGHT) as u32;
/// A table in use marks its pages at least this often, and older ones make room for others.
pub(super) const LEASE_TICKS: u64 = 20;
/// A page is kept this long while there is room, so that it is there when the player turns round.
const IDLE_TICKS: u64 = 1200;

/// Which page is in which tile.
#[derive(Debug, Default)]
pub struct LightAtlas {
    pages: FxHashMap<IVec3, Held>,
    /// Most pages are all sky or all rock, and share a tile.
    uniform_tiles: FxHashMap<Sample, u32>,
    free_tiles: Vec<u32>,
    used_tiles: u32,
    /// Grows whenever a page that a table may name goes, moves or is out of date.
    pub(super) revision: u64,
    pub(super) ticks: u64,
    /// What the host must copy to its texture, each with its first texel.
    pub(crate) uploads: Vec<(UVec2, LightPage)>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Held {
    pub(super) tile: u32,
    pub(super) rough_layers: u32,
    pub(super) is_stale: bool,
    is_shared: bool,
    /// The cache's version when one of its sections last changed.
    version: u64,
    last_used: u64,
}

/// The atlas or a table cannot hold what a group needs.
#[derive(Debug)]
pub(crate) struct NoRoom;

impl LightAtlas {
    /// In texels.
    pub const WIDTH: usize = 2048;
    /// In texels.
    pub const HEIGHT: usize = 4096;

    /// A tile's column and row.
    pub(super) fn place(tile: u32) -> UVec2 {
        UVec2::new(tile % COLUMNS, tile / COLUMNS)
    }

    pub(crate) fn invalidate(&mut self, section: IVec3) {
        positions(section.saturating_sub(IVec3::ONE), section).for_each(|position| {
            if let Some(held) = self.pages.get_mut(&position) {
                held.is_stale = true;
                self.revision += 1;
            }
        });
    }

    pub(crate) fn tick(&mut self) {
        self.ticks += 1;
        if self.ticks.is_multiple_of(IDLE_TICKS / 4) {
            self.evict(IDLE_TICKS);
        }
    }

    /// The page at `position`, which is then kept for a lease.
    pub(super) fn lease(&mut self, position: IVec3) -> Option<Held> {
        let held = self.pages.get_mut(&position)?;
        held.last_used = self.ticks;
        Some(*held)
    }

    /// Brings a page up to date, and returns true; or adds the sections that it lacks to `missing`.
    pub(super) fn load(
        &mut self,
        position: IVec3,
        cache: &mut LightCache,
        missing: &mut Vec<IVec3>,
    ) -> Result<bool, NoRoom> {
        let (mut sections, mut version, mut is_uniform) = ([0; 8], 0, true);
        let missing_before = missing.len();
        for index in 0..8 {
            let section = position + (IVec3::splat(index as i32) >> IVec3::new(0, 1, 2) & 1);
            let Some(entry) = cache.read(section) else {
                missing.push(section);
                continue;
            };
            (sections[index], version) = (entry.page, entry.version.max(version));
            is_uniform &= entry.is_uniform && entry.page == sections[0];
        }
        if missing.len() > missing_before {
            return Ok(false);
        }
        if let Some(held) = self.pages.get_mut(&position).filter(|held| held.version == version) {
            held.is_stale = false;
            return Ok(true);
        }
        if let Some(old) = self.pages.remove(&position) {
            self.free_tiles.extend(old.own_tile());
            self.revision += 1;
        }
        let (tile, rough_layers, is_shared) = if is_uniform {
            self.share(cache.page(sections[0])[0])?
        } else {
            self.store(cache, sections)?
        };
        let last_used = self.ticks;
        let held = Held { tile, rough_layers, is_stale: false, is_shared, version, last_used };
        self.pages.insert(position, held);
        Ok(true)
    }

    /// The tile in which every cell holds `cell`.
    pub(super) fn uniform_tile(&mut self, cell: Sample) -> Result<u32, NoRoom> {
        if let Some(&tile) = self.uniform_tiles.get(&cell) {
            return Ok(tile);
        }
        let mut page: LightPage = bytemuck::Zeroable::zeroed();
        page.fill(cell);
        let tile = self.upload(&page)?;
        self.uniform_tiles.insert(cell, tile);
        Ok(tile)
    }

    /// A tile, its rough layers, and whether it is shared.
    fn share(&mut self, cell: Sample) -> Result<(u32, u32, bool), NoRoom> {
        Ok((self.uniform_tile(cell)?, if cell.darkening() > 0 { u32::MAX } else { 0 }, true))
    }

    fn store(
        &mut self,
        cache: &LightCache,
        sections: [u32; 8],
    ) -> Result<(u32, u32, bool), NoRoom> {
        let mut page: LightPage = bytemuck::Zeroable::zeroed();
        page.gather(cache, sections);
        match page.uniform() {
            Some(cell) => self.share(cell),
            None => Ok((self.upload(&page)?, page.rough_layers(), false)),
        }
    }

    fn upload(&mut self, page: &LightPage) -> Result<u32, NoRoom> {
        if self.free_tiles.is_empty() && self.used_tiles < TILES {
            self.free_tiles.push(self.used_tiles);
            self.used_tiles += 1;
        } else if self.free_tiles.is_empty() {
            self.evict(LEASE_TICKS);
        }
        let tile = self.free_tiles.pop().ok_or(NoRoom)?;
        let size = UVec2::new(LightPage::WIDTH as u32, LightPage::HEIGHT as u32);
        self.uploads.push((Self::place(tile) * size, *page));
        Ok(tile)
    }

    fn evict(&mut self, idle_ticks: u64) {
        let idle = self.pages.extract_if(|_, held| self.ticks - held.last_used > idle_ticks);
        self.free_tiles.extend(idle.filter_map(|(_, held)| held.own_tile()));
        self.revision += 1;
    }
}

impl Held {
    fn own_tile(self) -> Option<u32> {
        (!self.is_shared).then_some(self.tile)
    }
}
