//! The grid against a plain map, and at its limits.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use zarith_core::block::{GridBox, Kind};
use zarith_core::bytes::Reader;
use zarith_core::glam::IVec3;
use zarith_core::grid::{Block, BoundedGrid, Grid, GridError};
use zarith_core::{CellId, StateId};

use crate::{row, solid};

/// What a grid should hold, kept without masks or palettes.
#[derive(Default)]
struct Plain {
    brick_order: Vec<IVec3>,
    /// By cell: the position, the block, and whether it is live.
    cells: BTreeMap<CellId, (IVec3, Block, bool)>,
}

#[derive(Clone, Copy, Debug)]
enum Edit {
    Place(IVec3, Block),
    Replace(prop::sample::Index, Block),
    Remove(prop::sample::Index),
    Restore(prop::sample::Index),
}

impl Plain {
    fn place(&mut self, position: IVec3, block: Block) -> CellId {
        let (brick, local) =
            (position.div_euclid([8; 3].into()), position.rem_euclid([8; 3].into()));
        if !self.brick_order.contains(&brick) {
            self.brick_order.push(brick);
        }
        let slot = self.brick_order.iter().position(|&other| other == brick).unwrap();
        let cell = CellId((slot as i32 * 512 + local.x + 8 * local.z + 64 * local.y) as u32);
        self.cells.insert(cell, (position, block, true));
        cell
    }

    /// Makes one edit here and in `grid`, whose answer must be the expected one.
    fn edit(&mut self, grid: &mut BoundedGrid, edit: Edit) {
        let index = match edit {
            Edit::Place(position, block) => {
                return assert_eq!(grid.place(position, block), Ok(self.place(position, block)));
            }
            _ if self.cells.is_empty() => return,
            Edit::Replace(index, _) | Edit::Remove(index) | Edit::Restore(index) => {
                index.index(self.cells.len())
            }
        };
        let (&cell, (position, block, live)) = self.cells.iter_mut().nth(index).unwrap();
        if let Edit::Replace(_, new) = edit {
            grid.replace(cell, new).unwrap();
            *block = new;
        } else if let Edit::Remove(_) = edit {
            assert_eq!(grid.remove([cell]).pop(), live.then_some((cell, *position)));
            *live = false;
        } else {
            assert_eq!(grid.restore(cell), (!*live).then_some(*position));
            *live = true;
        }
    }

    fn live(&self) -> Vec<(CellId, IVec3, Block)> {
        let live = self.cells.iter().filter(|(_, entry)| entry.2);
        live.map(|(&cell, &(position, block, _))| (cell, position, block)).collect()
    }

    fn bounds(&self) -> Option<GridBox> {
        let positions = || self.live().into_iter().map(|block| block.1);
        let (min, max) = (positions().reduce(IVec3::min)?, positions().reduce(IVec3::max)?);
        Some(GridBox { min: min.as_vec3(), max: (max + 1).as_vec3() })
    }

    fn assert_matches(&self, grid: &Grid) {
        assert_eq!(Vec::from_iter(grid.blocks()), self.live());
        assert_eq!((grid.len(), grid.bounds()), (self.live().len(), self.bounds()));
        for (&cell, &(position, block, live)) in &self.cells {
            assert_eq!((grid.position(cell), grid.block(cell)), (Some(position), Some(block)));
            assert_eq!((grid.is_live(cell), grid.cell_at(position)), (live, live.then_some(cell)));
        }
        let states: BTreeSet<_> = self.cells.values().map(|entry| entry.1.state).collect();
        assert_eq!(grid.states(), Vec::from_iter(states));
    }
}

fn edits() -> impl Strategy<Value = Vec<Edit>> {
    // Half the blocks crowd around one corner, so that they meet each other and share palettes.
    let coordinates = |reach: i32| prop::array::uniform3(-reach..reach).prop_map(IVec3::from);
    let position = prop_oneof![3 => coordinates(2), 2 => coordinates(12), 1 => coordinates(4096)];
    let block = (prop_oneof![0..3_u32, any::<u32>()], prop::sample::select(&Kind::ALL[..]))
        .prop_map(|(state, kind)| Block { state: StateId(state), kind });
    let index = any::<prop::sample::Index>;
    let edit = prop_oneof![
        3 => (position, block.clone()).prop_map(|(at, block)| Edit::Place(at, block)),
        1 => (index(), block).prop_map(|(index, block)| Edit::Replace(index, block)),
        2 => index().prop_map(Edit::Remove),
        1 => index().prop_map(Edit::Restore),
    ];
    prop::collection::vec(edit, 0..120)
}

fn edited(edits: &[Edit]) -> (Plain, BoundedGrid) {
    let (mut plain, mut grid) = (Plain::default(), BoundedGrid::new(Grid::default()));
    for &edit in edits {
        plain.edit(&mut grid, edit);
        assert_eq!(grid.bounds(), plain.bounds());
    }
    (plain, grid)
}

fn encoded(grid: &Grid) -> Vec<u8> {
    let mut bytes = Vec::new();
    grid.encode(&mut bytes);
    bytes
}

fn round_trip(grid: &Grid) -> Grid {
    let bytes = encoded(grid);
    let mut input = Reader::new(&bytes);
    let copy = Grid::decode(&mut input).unwrap();
    assert!(input.is_empty() && copy == *grid);
    copy
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_edits_leave_what_a_plain_map_holds_under_the_same_ids(edits in edits()) {
        let (plain, grid) = edited(&edits);
        plain.assert_matches(grid.grid());
    }

    #[test]
    fn a_decoded_copy_keeps_the_ids_through_further_edits(first in edits(), later in edits()) {
        let (mut plain, grid) = edited(&first);
        let mut copy = BoundedGrid::new(round_trip(grid.grid()));
        later.iter().for_each(|&edit| plain.edit(&mut copy, edit));
        plain.assert_matches(copy.grid());
    }
}

fn cube(size: IVec3) -> impl Iterator<Item = IVec3> {
    (0..size.element_product())
        .map(move |n| IVec3::new(n % size.x, n / size.x / size.z, n / size.x % size.z))
}

#[test]
fn a_full_brick_takes_the_documented_bytes_at_every_index_width() {
    for (states, bits) in [(1, 0), (2, 1), (3, 2), (5, 3), (16, 4), (17, 5), (256, 8), (512, 9)] {
        let blocks = cube(IVec3::splat(8)).zip((0..).map(|n| solid(1000 + n % states)));
        let grid = Grid::from_blocks(blocks).unwrap();
        let palette = if states < 128 { 1 } else { 2 } + 2 * states as usize;
        assert_eq!(encoded(&round_trip(&grid)).len(), 1 + 6 + palette + 1 + 256 + 64 * bits);
    }
}

#[test]
fn padding_after_the_indices_must_be_zero() {
    let grid = Grid::from_blocks([(IVec3::ZERO, solid(1)), (IVec3::X, solid(2))]).unwrap();
    let mut bytes = encoded(&grid);
    *bytes.last_mut().unwrap() |= 0x80;
    let error = Grid::decode(&mut Reader::new(&bytes)).unwrap_err();
    assert_eq!(error.to_string(), "bad palette indices: the padding is not zero");
}

#[test]
fn a_cell_that_never_held_a_block_cannot_be_edited() {
    let mut grid = row(3);
    for cell in [3, 512, u32::MAX].map(CellId) {
        assert_eq!(grid.replace(cell, solid(2)), Err(GridError::NoSuchCell(cell)));
        assert!(!grid.remove(cell) && !grid.restore(cell) && grid.position(cell).is_none());
    }
    assert_eq!(grid, row(3));
}

#[test]
fn positions_end_4096_blocks_from_the_origin() {
    let mut grid = Grid::from_blocks([-4096, 4095].map(|n| (IVec3::splat(n), solid(1)))).unwrap();
    let before = round_trip(&grid);
    for position in [IVec3::X * 4096, IVec3::Y * -4097, IVec3::MIN, IVec3::MAX] {
        assert_eq!(grid.place(position, solid(1)), Err(GridError::OutOfReach(position)));
    }
    assert_eq!(grid, before);
}

#[test]
fn a_grid_ends_at_65536_bricks() {
    let corners = cube(IVec3::new(256, 1, 256)).map(|brick| (brick * 8, solid(1)));
    let mut grid = round_trip(&Grid::from_blocks(corners).unwrap());
    assert_eq!(grid.place(IVec3::NEG_Y, solid(1)), Err(GridError::TooManyBricks));
    assert_eq!(grid.place(IVec3::Y, solid(1)), Ok(CellId(64)));
}

#[test]
fn a_grid_ends_at_4194304_blocks_counting_removed_ones() {
    let blocks = cube(IVec3::new(256, 64, 256)).map(|position| (position, solid(1)));
    let mut grid = round_trip(&Grid::from_blocks(blocks).unwrap());
    assert!(grid.remove(CellId(0)));
    assert_eq!(grid.place(IVec3::NEG_Y, solid(1)), Err(GridError::TooManyBlocks));
    assert_eq!(grid.place(IVec3::ZERO, solid(2)), Ok(CellId(0)));
    assert_eq!((grid.len(), grid.bricks().len()), (4_194_304, 8192));
}
