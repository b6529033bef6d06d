use glam::IVec3;
use rustc_hash::FxHashMap;

use super::section::CELLS;
use super::{LightSection, Sample};

/// A section that nothing has read for this many ticks is dropped.
const IDLE_TICKS: u64 = 200;

pub(super) type Page = [Sample; CELLS];

/// The sections around a client's groups, unpacked to one word a cell.
#[derive(Debug, Default)]
pub(crate) struct LightCache {
    pages: Vec<Page>,
    free_pages: Vec<u32>,
    /// Most sections are all sky or all rock, and share a page.
    uniform_pages: FxHashMap<Sample, u32>,
    sections: FxHashMap<IVec3, Entry>,
    ticks: u64,
    version: u64,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub(super) page: u32,
    pub(super) is_uniform: bool,
    /// The cache's version when the section last changed.
    pub(super) version: u64,
    is_stale: bool,
    last_read: u64,
}

impl LightCache {
    /// A number that grows whenever a section changes.
    pub(crate) fn version(&self) -> u64 {
        self.version
    }

    /// How many sections it holds.
    pub(crate) fn len(&self) -> usize {
        self.sections.len()
    }

    pub(crate) fn supply(&mut self, position: IVec3, section: &LightSection) {
        let uniform = section.as_uniform();
        let page = uniform.and_then(|cell| self.uniform_pages.get(&cell).copied());
        let page = page.unwrap_or_else(|| self.store(section));
        self.uniform_pages.extend(uniform.map(|cell| (cell, page)));

        let old = self.sections.remove(&position);
        let bytes = |page: u32| bytemuck::bytes_of(&self.pages[page as usize]);
        let same = old.filter(|old| old.page == page || bytes(old.page) == bytes(page));
        self.version += u64::from(same.is_none());
        let entry = Entry {
            page,
            is_uniform: uniform.is_some(),
            version: same.map_or(self.version, |same| same.version),
            is_stale: false,
            last_read: self.ticks,
        };
        self.sections.insert(position, entry);
        self.free_pages.extend(old.and_then(Entry::own_page));
    }

    pub(crate) fn invalidate(&mut self, position: IVec3) {
        self.sections.entry(position).and_modify(|entry| entry.is_stale = true);
    }

    pub(crate) fn tick(&mut self) {
        self.ticks += 1;
        if !self.ticks.is_multiple_of(IDLE_TICKS / 4) {
            return;
        }
        let idle = self.sections.extract_if(|_, entry| self.ticks - entry.last_read >= IDLE_TICKS);
        self.free_pages.extend(idle.filter_map(|(_, entry)| entry.own_page()));
        if self.sections.is_empty() {
            *self = Self { ticks: self.ticks, version: self.version, ..Self::default() };
        }
    }

    /// The section at `position`, unless the host must supply it.
    pub(super) fn read(&mut self, position: IVec3) -> Option<Entry> {
        let entry = self.sections.get_mut(&position)?;
        entry.last_read = self.ticks;
        (!entry.is_stale).then_some(*entry)
    }

    #[inline]
    pub(super) fn page(&self, page: u32) -> &Page {
        &self.pages[page as usize]
    }

    fn store(&mut self, section: &LightSection) -> u32 {
        let page = self.free_pages.pop().unwrap_or_else(|| {
            self.pages.push([Sample::default(); CELLS]);
            self.pages.len() as u32 - 1
        });
        section.unpack(&mut self.pages[page as usize]);
        page
    }
}

impl Entry {
    fn own_page(self) -> Option<u32> {
        (!self.is_uniform).then_some(self.page)
    }
}
