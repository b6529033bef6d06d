//! What becomes of the water when a build leaves the world, or returns to it.
//!
//! Both work on a [`Region`]: the build's box with one more cell on every side. That rim is only
//! read. Water that connects to the rim's is the sea; any other is aboard.

use glam::{IVec3, UVec3};

/// What a cell of the world holds, as far as water cares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Site {
    /// Nothing.
    Air,
    /// A dry block.
    Block,
    /// A block that holds water and could do without.
    Waterlogged,
    /// A water source, or a plant that cannot leave one.
    Water,
    /// A lava source.
    Lava,
    /// Flowing fluid, or a source of a modded one.
    Flow,
}

/// What assembling does with a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Departure {
    /// Whether its block joins the group.
    pub taken: bool,
    /// Whether that block leaves its water behind.
    pub dried: bool,
    /// What the world holds there afterwards, if it changes: air, water or lava.
    pub left: Option<Site>,
}

/// What disassembling does with a cell, apart from putting the group's block there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// Nothing.
    Unchanged,
    /// It is inside the hull: its fluid goes.
    Drained,
    /// The arriving block stands in the sea: it is waterlogged if it can be.
    Soaked,
}

/// A box of the world. Its cells are listed with x changing fastest, then z, then y.
#[derive(Clone, Debug)]
pub struct Region {
    size: IVec3,
    sites: Vec<Site>,
}

const SIDES: [IVec3; 4] = [IVec3::X, IVec3::NEG_X, IVec3::Z, IVec3::NEG_Z];
const SIDES_AND_UP: [IVec3; 5] = [IVec3::X, IVec3::NEG_X, IVec3::Z, IVec3::NEG_Z, IVec3::Y];
const SIDES_AND_DOWN: [IVec3; 5] = [IVec3::X, IVec3::NEG_X, IVec3::Z, IVec3::NEG_Z, IVec3::NEG_Y];
const AROUND: [IVec3; 6] = [IVec3::X, IVec3::NEG_X, IVec3::Z, IVec3::NEG_Z, IVec3::Y, IVec3::NEG_Y];

impl Site {
    /// All six, by number.
    pub const ALL: [Self; 6] =
        [Self::Air, Self::Block, Self::Waterlogged, Self::Water, Self::Lava, Self::Flow];

    fn is_source(self) -> bool {
        matches!(self, Self::Water | Self::Lava)
    }

    fn is_fluid(self) -> bool {
        self.is_source() || self == Self::Flow
    }
}

impl Region {
    /// `None` unless there is one site for each cell, and at least one cell.
    pub fn new(size: UVec3, sites: Vec<Site>) -> Option<Self> {
        let volume = size.x.checked_mul(size.y)?.checked_mul(size.z)?;
        let fits = volume as usize == sites.len() && (1..=i32::MAX as u32).contains(&volume);
        fits.then(|| Self { size: size.as_ivec3(), sites })
    }

    /// Takes everything inside the rim but the sea, and lets the sea close over the hole.
    pub fn depart(&self) -> Vec<Departure> {
        // Most of a box lies above its water, where blocks just leave air.
        let end = self.end_of_layers_with(|site| !matches!(site, Site::Air | Site::Block));
        let layer = (self.size.x * self.size.z) as usize;
        let sites = self.sites[..self.sites.len().min(end + layer)].to_vec();
        let lower = Self { size: self.size.with_y((sites.len() / layer) as i32), sites };
        let mut departures = lower.depart_from_water();
        departures.truncate(end);
        departures.extend((end..self.sites.len()).map(|cell| {
            let taken = self.sites[cell] == Site::Block && !self.is_rim(cell);
            Departure { taken, dried: false, left: taken.then_some(Site::Air) }
        }));
        departures
    }

    fn depart_from_water(&self) -> Vec<Departure> {
        let mut sea = self.sea();
        self.add_outer_waterlogged(&mut sea);
        let taken = self.mark(|cell| match self.sites[cell] {
            Site::Air => false,
            site => (!sea[cell] || site == Site::Waterlogged) && !self.is_rim(cell),
        });
        let remains = |cell: usize| match (taken[cell], sea[cell]) {
            (true, true) => Site::Water,
            (true, false) => Site::Air,
            (false, _) => self.sites[cell],
        };
        let mut after = Self { size: self.size, sites: self.cells().map(remains).collect() };
        after.close_holes();
        let departure = |cell: usize| {
            let (taken, left) = (taken[cell], after.sites[cell]);
            let changes = taken || left != self.sites[cell];
            Departure { taken, dried: taken && sea[cell], left: changes.then_some(left) }
        };
        self.cells().map(departure).collect()
    }

    /// Makes room for a build whose blocks take these `cells`, which lie inside the rim. `None` if
    /// one is not in the region.
    pub fn arrive(&self, cells: impl IntoIterator<Item = usize>) -> Option<Vec<Arrival>> {
        let mut arriving = vec![false; self.sites.len()];
        for cell in cells {
            *arriving.get_mut(cell)? = true;
        }
        let site = |cell: usize| if arriving[cell] { Site::Block } else { self.sites[cell] };
        let after = Self { size: self.size, sites: self.cells().map(site).collect() };
        let sea = after.sea();
        // A hull is a bowl: nothing gets into it by moving only sideways and up.
        // Only fluid is drained, so the layers above the highest do not matter.
        let end = self.end_of_layers_with(Site::is_fluid);
        let mut outside = self.mark(|cell| cell < end && self.is_rim(cell));
        self.spread(&mut outside, &SIDES_AND_UP, |cell| cell < end && !arriving[cell]);

        let is_drained = |cell: usize| after.sites[cell].is_fluid() && !sea[cell] && !outside[cell];
        let would_leak = |cell: usize| {
            let is_dry = |next: usize| after.sites[next] == Site::Air || is_drained(next);
            self.neighbours(cell, &SIDES_AND_DOWN).any(is_dry)
        };
        let is_soaked = |cell: usize| {
            let is_wet = |next: usize| sea[next] && after.sites[next] == Site::Water;
            arriving[cell]
                && self.sites[cell] == Site::Water
                && self.neighbours(cell, &AROUND).any(is_wet)
                && !would_leak(cell)
        };
        let arrival = |cell| match (is_drained(cell), is_soaked(cell)) {
            (true, _) => Arrival::Drained,
            (_, true) => Arrival::Soaked,
            _ => Arrival::Unchanged,
        };
        Some(self.cells().map(arrival).collect())
    }

    /// The fluid that belongs to the world around.
    fn sea(&self) -> Vec<bool> {
        let mut sea = self.mark(|cell| self.sites[cell].is_source() && self.is_rim(cell));
        // It ends at the rim's highest source, so a fountain that spills overboard is still aboard.
        let surface = sea.iter().rposition(|&is_sea| is_sea).map_or(-1, |top| self.position(top).y);
        self.spread(&mut sea, &AROUND, |cell| {
            self.sites[cell].is_fluid() && self.position(cell).y <= surface
        });
        for cell in self.cells().filter(|&cell| self.sites[cell] == Site::Flow) {
            sea[cell] |= self.is_rim(cell);
        }
        self.spread(&mut sea, &AROUND, |cell| self.sites[cell] == Site::Flow);
        sea
    }

    /// Adds the waterlogged blocks that stand in the sea. Those that line a pool aboard keep theirs.
    fn add_outer_waterlogged(&self, sea: &mut [bool]) {
        let touches = |cell: usize, water_of_sea: bool| {
            let is_such =
                |next: usize| self.sites[next] == Site::Water && sea[next] == water_of_sea;
            self.neighbours(cell, &SIDES_AND_UP).any(is_such)
        };
        let mut outer =
            self.mark(|cell| self.sites[cell] == Site::Waterlogged && touches(cell, true));
        self.spread(&mut outer, &SIDES_AND_DOWN, |cell| {
            self.sites[cell] == Site::Waterlogged && !touches(cell, false)
        });
        sea.iter_mut().zip(outer).for_each(|(is_sea, is_outer)| *is_sea |= is_outer);
    }

    /// Fills each level hollow that a source lies beside or above, unless the fluid would run out
    /// of it: a dam that leaves must not become a wall of sources.
    fn close_holes(&mut self) {
        let hollows = self.hollows();
        for hollow in hollows.iter().rev() {
            if let Some(source) = self.find_around(hollow, &SIDES_AND_UP, Site::is_source) {
                hollow.iter().for_each(|&cell| self.sites[cell] = source);
            }
        }
        for hollow in &hollows {
            if self.find_around(hollow, &SIDES_AND_DOWN, |site| site == Site::Air).is_some() {
                hollow.iter().for_each(|&cell| self.sites[cell] = Site::Air);
            }
        }
    }

    fn find_around(&self, cells: &[usize], steps: &[IVec3], is: fn(Site) -> bool) -> Option<Site> {
        let around = cells.iter().flat_map(|&cell| self.neighbours(cell, steps));
        around.map(|next| self.sites[next]).find(|&site| is(site))
    }

    /// The connected patches of air in each layer inside the rim, lowest first. Those above the
    /// highest source are left out, since nothing can fill them.
    fn hollows(&self) -> Vec<Vec<usize>> {
        let end = self.end_of_layers_with(Site::is_source);
        let is_open = |cell: usize| self.sites[cell] == Site::Air && !self.is_rim(cell);
        let mut open = Vec::from_iter((0..end).map(is_open));
        let mut hollows = Vec::new();
        for start in 0..end {
            if std::mem::take(&mut open[start]) {
                let (mut hollow, mut done) = (vec![start], 0);
                while let Some(&cell) = hollow.get(done) {
                    let beside = self.neighbours(cell, &SIDES);
                    hollow.extend(beside.filter(|&next| std::mem::take(&mut open[next])));
                    done += 1;
                }
                hollows.push(hollow);
            }
        }
        hollows
    }

    /// The first cell above the highest layer that has such a site.
    fn end_of_layers_with(&self, is: impl Fn(Site) -> bool) -> usize {
        let layer = (self.size.x * self.size.z) as usize;
        self.sites.iter().rposition(|&site| is(site)).map_or(0, |top| (top / layer + 1) * layer)
    }

    /// Marks every cell that `steps` lead to from a marked one, over cells that `enters` admits.
    fn spread(&self, marked: &mut [bool], steps: &[IVec3], enters: impl Fn(usize) -> bool) {
        let mut frontier: Vec<_> = self.cells().filter(|&cell| marked[cell]).collect();
        while let Some(cell) = frontier.pop() {
            for next in self.neighbours(cell, steps) {
                if !marked[next] && enters(next) {
                    marked[next] = true;
                    frontier.push(next);
                }
            }
        }
    }

    fn mark(&self, rule: impl Fn(usize) -> bool) -> Vec<bool> {
        self.cells().map(rule).collect()
    }

    fn cells(&self) -> std::ops::Range<usize> {
        0..self.sites.len()
    }

    fn position(&self, cell: usize) -> IVec3 {
        let (cell, size) = (cell as i32, self.size);
        IVec3::new(cell % size.x, cell / size.x / size.z, cell / size.x % size.z)
    }

    fn is_rim(&self, cell: usize) -> bool {
        let position = self.position(cell);
        (position.cmpeq(IVec3::ZERO) | position.cmpeq(self.size - 1)).any()
    }

    fn cell(&self, at: IVec3) -> Option<usize> {
        let is_inside = (at.cmpge(IVec3::ZERO) & at.cmplt(self.size)).all();
        is_inside.then(|| ((at.y * self.size.z + at.z) * self.size.x + at.x) as usize)
    }

    fn neighbours(&self, cell: usize, steps: &[IVec3]) -> impl Iterator<Item = usize> {
        let position = self.position(cell);
        steps.iter().filter_map(move |&step| self.cell(position + step))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn passing_over_the_dry_layers_changes_nothing() {
        let size = UVec3::new(5, 6, 4);
        for seed in 0..600_u32 {
            let site = |cell: u32| {
                let roll = (cell + seed * 120).wrapping_pow(2).wrapping_mul(2_654_435_761) >> 16;
                Site::ALL[roll as usize % if cell / 20 < seed % 7 { 6 } else { 2 }]
            };
            let region = Region::new(size, (0..120).map(site).collect()).unwrap();
            assert_eq!(region.depart(), region.depart_from_water(), "seed {seed}");
        }
    }
}
