//! Finds the air that cloth holds over burners. Hot air rises, so it fills a space from the top down
//! to the highest opening.

use std::collections::BinaryHeap;

use glam::IVec3;
use rustc_hash::FxHashSet;
use zarith_core::Direction;

use super::Build;
use crate::block::role::Role;

/// One survey looks at no more cells than this.
const MAX_CELLS: usize = 1 << 20;

pub(super) struct HotAir<'a> {
    build: &'a Build<'a>,
    /// The first and last cell of the box around all cloth. Air that leaves it has escaped.
    corners: (IVec3, IVec3),
    held: FxHashSet<IVec3>,
    cells_left: usize,
    /// Whether some burner has cloth above it.
    pub(super) is_covered: bool,
}

impl<'a> HotAir<'a> {
    pub(super) fn new(build: &'a Build<'a>, corners: (IVec3, IVec3)) -> Self {
        let held = FxHashSet::default();
        Self { build, corners, held, cells_left: MAX_CELLS, is_covered: false }
    }

    /// Heats every space above the burners, closed ones too. Returns how much air is now hot.
    pub(super) fn heat(&mut self, burners: &[IVec3]) -> usize {
        for burner in burners {
            for y in (burner.y + 1).max(self.corners.0.y)..=self.corners.1.y {
                let (ceiling, below) = (burner.with_y(y), burner.with_y(y - 1));
                self.cells_left = self.cells_left.saturating_sub(1);
                let Some(role) = self.build.wall(ceiling) else { continue };
                self.is_covered |= role == Role::Cloth;
                if self.build.wall(below).is_none() && !self.held.contains(&below) {
                    self.fill(below);
                }
            }
            if self.cells_left == 0 {
                break;
            }
        }
        self.held.len()
    }

    /// Takes the highest open cell again and again, so each level is full before the next begins.
    fn fill(&mut self, start: IVec3) {
        let mut open = BinaryHeap::from([(start.y, start.x, start.z)]);
        let (mut seen, mut cells) = (FxHashSet::from_iter([start]), Vec::new());
        // How many more of its walls are cloth than are not. A cabin with a stove is no balloon.
        let (mut level, mut cloth_lead, mut tight) = (start.y, 0, (0, 0));
        loop {
            let next = open.pop().map(|(y, x, z)| IVec3::new(x, y, z));
            if next.is_none_or(|cell| cell.y < level) {
                tight = (cells.len(), cloth_lead);
            }
            let is_inside = |cell: &IVec3| *cell == cell.clamp(self.corners.0, self.corners.1);
            let Some(cell) = next.filter(is_inside).filter(|_| self.cells_left > 0) else { break };
            (level, self.cells_left) = (level.min(cell.y), self.cells_left - 1);
            cells.push(cell);
            for side in Direction::ALL {
                let at = cell + side.offset();
                match self.build.wall(at) {
                    Some(Role::Cloth) => cloth_lead += 1,
                    Some(_) => cloth_lead -= i32::from(side != Direction::Down),
                    None if seen.insert(at) => open.push((at.y, at.x, at.z)),
                    None => {}
                }
            }
        }
        if tight.1 > 0 {
            self.held.extend(&cells[..tight.0]);
        }
    }
}
