//! Rooms, against a plain flood fill.

use std::collections::HashSet;

use glam::IVec3;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use zarith_core::block::Kind;
use zarith_core::grid::{Block, Grid};
use zarith_core::rooms::Interior;
use zarith_core::{Direction, StateId};

const WALL: Block = Block { state: StateId(1), kind: Kind::Solid };

fn cells(min: IVec3, max: IVec3) -> impl Iterator<Item = IVec3> {
    let row = move |y, z| (min.x..=max.x).map(move |x| IVec3::new(x, y, z));
    (min.y..=max.y).flat_map(move |y| (min.z..=max.z).flat_map(move |z| row(y, z)))
}

/// Whether water that stands as high as `cell` gets to it from outside the box.
fn is_reached(grid: &Grid, cell: IVec3, min: IVec3, max: IVec3) -> bool {
    let (mut open, mut seen) = (vec![cell], HashSet::from([cell]));
    while let Some(at) = open.pop() {
        if at.clamp(min, max) != at {
            return true;
        }
        let around = Direction::ALL.map(|side| at + side.offset()).into_iter();
        open.extend(
            around.filter(|&it| it.y <= cell.y && grid.block_at(it).is_none() && seen.insert(it)),
        );
    }
    false
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn a_room_is_the_air_that_no_water_as_high_as_it_reaches(
        noise in prop::collection::vec(0..100_u8, 1000),
        density in 45..85_u8,
    ) {
        let (min, max) = (IVec3::splat(-5), IVec3::splat(4));
        let walls = cells(min, max).zip(noise).filter(|it| it.1 < density);
        let grid = Grid::from_blocks(walls.map(|(at, _)| (at, WALL))).unwrap();
        let interior = Interior::default();
        let rooms = interior.rooms(&grid);
        let mut volumes = vec![0.0; rooms.all().len()];
        for cell in cells(min - 1, max + 1) {
            let is_dry = grid.block_at(cell).is_none() && !is_reached(&grid, cell, min, max);
            prop_assert_eq!(rooms.at(cell).is_some(), is_dry, "{}", cell);
            rooms.at(cell).into_iter().for_each(|room| volumes[room] += 1.0);
        }
        prop_assert_eq!(volumes, Vec::from_iter(rooms.all().iter().map(|room| room.volume())));
    }
}

#[test]
fn after_an_edit_a_large_hull_is_searched_over_many_ticks_while_its_old_rooms_stand() {
    let max = IVec3::new(200, 30, 60);
    let is_wall = |at: &IVec3| at.min_element() == 0 || at.cmpeq(max).any() || at.x % 10 == 0;
    let walls = cells(IVec3::ZERO, max).filter(is_wall);
    let mut grid = Grid::from_blocks(walls.map(|at| (at, WALL))).unwrap();
    let mut interior = Interior::default();
    assert_eq!(interior.rooms(&grid).all().len(), 20);

    for at in cells(IVec3::new(5, 1, 1), max.with_x(5)) {
        grid.place(at, WALL).unwrap();
        interior.note(at, true);
    }
    let mut ticks = 1;
    while interior.advance(&grid, Interior::STEP, |_| Vec::new()).is_none() {
        assert_eq!(interior.rooms(&grid).all().len(), 20);
        ticks += 1;
    }
    assert_eq!(interior.rooms(&grid).all().len(), 21);
    assert!(ticks >= 29, "{ticks}");
}
