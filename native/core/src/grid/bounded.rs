use glam::{DVec3, IVec3};

use super::{Block, Grid, GridError};
use crate::CellId;
use crate::block::GridBox;

/// A grid that keeps its bounds current. Only a removal at their surface visits the bricks again.
#[derive(Clone, Debug)]
pub struct BoundedGrid {
    /// Boxed, since a server reads the bounds of all its groups in each tick.
    grid: Box<Grid>,
    bounds: Option<GridBox>,
    revision: u64,
}

impl BoundedGrid {
    /// Measures `grid`.
    pub fn new(grid: Grid) -> Self {
        Self { bounds: grid.bounds(), grid: Box::new(grid), revision: 0 }
    }

    /// The blocks.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The smallest box around the live cells.
    pub fn bounds(&self) -> Option<GridBox> {
        self.bounds
    }

    /// Rises with every edit, so that what was made from the blocks can tell that it is stale.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The middle of the bounds; the grid's origin if nothing is live.
    pub fn centre(&self) -> DVec3 {
        self.bounds.map_or(DVec3::ZERO, |bounds| bounds.centre().as_dvec3())
    }

    /// As [`Grid::place`].
    pub fn place(&mut self, position: IVec3, block: Block) -> Result<CellId, GridError> {
        let cell = self.grid.place(position, block)?;
        self.include(position);
        Ok(cell)
    }

    /// As [`Grid::replace`].
    pub fn replace(&mut self, cell: CellId, block: Block) -> Result<(), GridError> {
        self.grid.replace(cell, block).inspect(|()| self.revision += 1)
    }

    /// Removes the blocks of `cells`, and returns those that were live with their positions.
    pub fn remove(&mut self, cells: impl IntoIterator<Item = CellId>) -> Vec<(CellId, IVec3)> {
        let remove = |cell| {
            let position = self.grid.position(cell)?;
            self.grid.remove(cell).then_some((cell, position))
        };
        let removed: Vec<_> = cells.into_iter().filter_map(remove).collect();
        self.revision += removed.len() as u64;
        if removed.iter().any(|&(_, position)| self.is_at_surface(position)) {
            self.bounds = self.grid.bounds();
        }
        removed
    }

    /// Brings a removed block back, and returns its position if there was one.
    pub fn restore(&mut self, cell: CellId) -> Option<IVec3> {
        let position = self.grid.position(cell).filter(|_| self.grid.restore(cell))?;
        self.include(position);
        Some(position)
    }

    fn include(&mut self, position: IVec3) {
        self.revision += 1;
        let cube = GridBox::of_cell(position);
        self.bounds = Some(self.bounds.map_or(cube, |bounds| bounds.union(cube)));
    }

    fn is_at_surface(&self, position: IVec3) -> bool {
        let cube = GridBox::of_cell(position);
        self.bounds.is_some_and(|all| (cube.min.cmple(all.min) | cube.max.cmpge(all.max)).any())
    }
}
