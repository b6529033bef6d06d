//! Finds the air that an upright group keeps dry, by letting water rise around it layer by layer.

use glam::{DVec3, IVec3};
use zarith_core::Direction;
use zarith_core::block::Kind;
use zarith_core::grid::Grid;

/// A group whose bounds hold more cells than this floats by its blocks alone.
const MAX_CELLS: f64 = 8_388_608.0;

/// Connected air that lies below all its openings.
#[derive(Debug)]
pub(super) struct Space {
    pub(super) cells: Vec<IVec3>,
    /// The middle of its top, at the height where water spills in. `None` if it is sealed.
    pub(super) rim: Option<DVec3>,
}

/// The group's bounds and one cell more.
struct Tank {
    corner: IVec3,
    size: IVec3,
    /// Whether each cell is neither solid nor wet yet.
    dry: Vec<bool>,
}

pub(super) fn spaces(grid: &Grid) -> Vec<Space> {
    let Some(mut tank) = Tank::new(grid) else { return Vec::new() };
    let (corner, end) = (tank.corner, tank.corner + tank.size);
    let mut spaces = Vec::new();
    // The wet cells of the layer below the one being filled. All of the lowest layer connects.
    let mut below = vec![corner - IVec3::Y];
    for _ in corner.y..end.y {
        let mut layer: Vec<_> = below.iter().map(|cell| cell + IVec3::Y).collect();
        layer.retain(|&cell| tank.wet(cell));
        let mut next = 0;
        while let Some(&cell) = layer.get(next) {
            next += 1;
            let beside = [IVec3::X, IVec3::NEG_X, IVec3::Z, IVec3::NEG_Z].map(|step| cell + step);
            layer.extend(beside.into_iter().filter(|&cell| tank.wet(cell)));
            let cells = tank.flood(cell - IVec3::Y, cell.y);
            let top: Vec<_> =
                cells.iter().map(|at| at + IVec3::Y).filter(|at| at.y == cell.y).collect();
            if !top.is_empty() {
                let middle = top.iter().map(|at| at.as_dvec3()).sum::<DVec3>() / top.len() as f64;
                spaces.push(Space { cells, rim: Some(middle + DVec3::new(0.5, 0.0, 0.5)) });
                layer.extend(top.into_iter().filter(|&cell| tank.wet(cell)));
            }
        }
        below = layer;
    }
    for index in 0..tank.dry.len() {
        if tank.dry[index] {
            spaces.push(Space { cells: tank.flood(tank.cell(index), end.y), rim: None });
        }
    }
    spaces
}

impl Tank {
    fn new(grid: &Grid) -> Option<Self> {
        let bounds = grid.bounds()?;
        let (corner, size) = (bounds.min.as_ivec3() - 1, (bounds.max - bounds.min).as_ivec3() + 2);
        let cells = Some(size.as_dvec3().element_product()).filter(|&cells| cells <= MAX_CELLS)?;
        let mut tank = Self { corner, size, dry: vec![true; cells as usize] };
        for (_, position, _) in grid.blocks().filter(|(.., block)| block.kind == Kind::Solid) {
            tank.wet(position);
        }
        Some(tank)
    }

    /// Fills a cell, and returns whether it was dry.
    fn wet(&mut self, cell: IVec3) -> bool {
        let at = cell - self.corner;
        let is_inside = at.cmpge(IVec3::ZERO).all() && at.cmplt(self.size).all();
        let index = at.x + self.size.x * (at.z + self.size.z * at.y);
        is_inside && std::mem::take(&mut self.dry[index as usize])
    }

    fn cell(&self, index: usize) -> IVec3 {
        let (x, rest) = (index as i32 % self.size.x, index as i32 / self.size.x);
        self.corner + IVec3::new(x, rest / self.size.z, rest % self.size.z)
    }

    /// Fills and returns the dry cells below the height `ceiling` that connect to `start`.
    fn flood(&mut self, start: IVec3, ceiling: i32) -> Vec<IVec3> {
        let mut cells = Vec::from_iter(self.wet(start).then_some(start));
        let mut next = 0;
        while let Some(&cell) = cells.get(next) {
            next += 1;
            let around = Direction::ALL.map(|side| cell + side.offset());
            cells.extend(around.into_iter().filter(|&at| at.y < ceiling && self.wet(at)));
        }
        cells
    }
}
