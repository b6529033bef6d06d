//! What keeps a group afloat besides its blocks. It outlasts the group's body.

use glam::{DVec3, IVec3};
use zarith_core::grid::BoundedGrid;
use zarith_core::rooms::{Interior, Opening, Room, Water};

use super::trim::Trim;

#[derive(Debug, Default)]
pub(crate) struct Hold {
    pub(crate) interior: Interior,
    pub(crate) trim: Trim,
    /// Whether the water in its rooms is known. If not, the sea fills those that lie open to it.
    pub(crate) has_sailed: bool,

    /// The caulk that viewers have yet to hear of.
    pub(crate) new_caulk: Vec<IVec3>,
    /// The breaches and their openings, if no edit has come since.
    leaks: Option<(Vec<IVec3>, Vec<Opening>)>,
}

impl Hold {
    pub(crate) fn note(&mut self, cell: IVec3, is_solid: bool) {
        self.interior.note(cell, is_solid);
        self.leaks = None;
    }

    /// Searches on for the rooms, and returns whether they are new. `sea` gives the depth of the
    /// world's water at a point of the grid.
    pub(crate) fn advance(
        &mut self,
        blocks: &BoundedGrid,
        budget: usize,
        sea: impl Fn(DVec3) -> f64,
    ) -> bool {
        let grid = blocks.grid();
        let Some(old) = self.interior.advance(grid, budget, |it| it.breaches(blocks).0) else {
            return false;
        };
        self.leaks = None;
        if !old.is_found() {
            return true;
        }
        // Each layer holds what one of its cells did, so walls and roofs neither make nor spill water.
        let refill = |room: &Room| {
            let before = |cell| old.rooms(grid).at(cell).map(|room| old.level(room));
            let usual =
                room.layers().find_map(|(cell, _)| before(cell)).unwrap_or(f64::NEG_INFINITY);
            let water = room.layers().map(|(cell, area)| {
                let depth = match before(cell).or(old.is_gap(cell).then_some(usual)) {
                    Some(level) => level - f64::from(cell.y),
                    None => sea(cell.as_dvec3() + DVec3::new(0.5, 0.0, 0.5)),
                };
                area * depth.clamp(0.0, 1.0)
            });
            room.level_of(water.sum())
        };
        self.interior.levels = self.interior.rooms(grid).all().iter().map(refill).collect();
        true
    }

    /// Finds the rooms at once. Those that are new are dry.
    pub(crate) fn catch_up(&mut self, blocks: &BoundedGrid) {
        while self.interior.is_outdated() {
            self.advance(blocks, usize::MAX, |_| 0.0);
        }
    }

    pub(crate) fn set_interior(&mut self, interior: Interior) {
        (self.interior, self.leaks) = (interior, None);
    }

    /// The rooms, every opening of theirs, and a level for each.
    pub(crate) fn parts(&mut self, blocks: &BoundedGrid) -> (&[Room], Vec<Opening>, Vec<f64>) {
        let (_, leaks) = self.leaks.get_or_insert_with(|| self.interior.breaches(blocks));
        let rooms = self.interior.rooms(blocks.grid());
        let levels = (0..rooms.all().len()).map(|room| self.interior.level(room));
        (rooms.all(), [rooms.sills(), leaks].concat(), levels.collect())
    }

    pub(crate) fn is_wet(&self) -> bool {
        self.interior.levels.iter().any(|level| level.is_finite())
    }

    /// Without the caulk, which seldom changes.
    pub(crate) fn water(&self, blocks: &BoundedGrid) -> Water {
        let wet = self.interior.levels.iter().enumerate().filter(|(_, level)| level.is_finite());
        let levels = wet.map(|(room, level)| {
            let room = &self.interior.rooms(blocks.grid()).all()[room];
            (room.anchor(), level.min(room.top()) as f32)
        });
        let known = self.leaks.as_ref().map(|(breaches, _)| breaches.clone());
        let breaches = known.unwrap_or_else(|| self.interior.breaches(blocks).0);
        Water { caulk: Vec::new(), breaches, levels: levels.collect() }
    }

    /// Takes on as much of `water` as concerns its rooms.
    pub(crate) fn restore(&mut self, blocks: &BoundedGrid, water: &Water) {
        let is_within = |cell: &IVec3| {
            blocks
                .bounds()
                .is_some_and(|all| cell.clamp(all.min.as_ivec3(), all.max.as_ivec3()) == *cell)
        };
        let caulk = water.caulk.iter().copied().filter(is_within).collect();
        self.interior.restore(blocks.grid(), &Water { caulk, ..water.clone() });
        self.leaks = None;
        self.has_sailed = !self.water(blocks).is_empty();
    }
}
