//! Each scene is a cross-section, top row first. It is three cells thick, between two walls of
//! blocks that are the rest of its rim.
//! `.` air, `#` block, `w` waterlogged, `~` water, `L` lava, `f` flowing.

use glam::UVec3;
use zarith_server::sea::{Arrival, Region, Site};

const SIGNS: &str = ".#w~Lf";

fn region(rows: &[&str]) -> Region {
    let wall = "#".repeat(rows[0].len());
    let cells: String = rows.iter().rev().flat_map(|row| [&wall, *row, row, row, &wall]).collect();
    let sites = cells.chars().map(|sign| Site::ALL[SIGNS.find(sign).unwrap()]).collect();
    Region::new(UVec3::new(wall.len() as u32, rows.len() as u32, 5), sites).unwrap()
}

/// Gives each sign of a scene, and the number of its middle cell, to `draw`.
fn redraw(rows: &[&str], draw: impl Fn(char, usize) -> char) -> Vec<String> {
    let row = |(down, row): (usize, &&str)| {
        let start = ((rows.len() - 1 - down) * 5 + 2) * row.len();
        row.chars().zip(start..).map(|(sign, cell)| draw(sign, cell)).collect()
    };
    rows.iter().enumerate().map(row).collect()
}

/// Each row is the world before, the group, and the world after.
fn assert_departure(rows: &[[&str; 3]]) {
    let [before, group, after] =
        [0, 1, 2].map(|i| rows.iter().map(|row| row[i]).collect::<Vec<_>>());
    let cells = region(&before).depart();
    let aboard = |sign, cell: usize| match (cells[cell].taken, cells[cell].dried) {
        (false, _) => '.',
        (true, true) => '#',
        (true, false) => sign,
    };
    assert_eq!(redraw(&before, aboard), group);
    let sign_of = |site| SIGNS.chars().nth(site as usize).unwrap();
    assert_eq!(redraw(&before, |sign, cell| cells[cell].left.map_or(sign, sign_of)), after);
}

/// Each row is the world before, the group, and the world after if every block can be waterlogged.
fn assert_arrival(rows: &[[&str; 3]]) {
    let [before, group, after] =
        [0, 1, 2].map(|i| rows.iter().map(|row| row[i]).collect::<Vec<_>>());
    let mut arriving = Vec::new();
    for (y, row) in group.iter().rev().enumerate() {
        let cell = |z: usize, x: usize| (y * 5 + z) * row.len() + x;
        arriving.extend(row.match_indices('#').map(|(x, _)| cell(2, x)));
        // Bow and stern close the hull.
        let span = row.find('#').zip(row.rfind('#')).into_iter().flat_map(|(from, to)| from..=to);
        arriving.extend(span.flat_map(|x| [cell(1, x), cell(3, x)]));
    }
    let cells = region(&before).arrive(arriving.iter().copied()).unwrap();
    let draw = |sign, cell: usize| match cells[cell] {
        Arrival::Drained => '.',
        Arrival::Soaked => 'w',
        Arrival::Unchanged if arriving.contains(&cell) => '#',
        Arrival::Unchanged => sign,
    };
    assert_eq!(redraw(&before, draw), after);
}

#[test]
fn the_sea_stays_and_closes_but_a_pool_goes_along() {
    assert_departure(&[
        ["...........", "...........", "..........."],
        ["..#.....#..", "..#.....#..", "..........."],
        ["~~w..#~w#~~", "..#..#~w#..", "~~~~~~~~~~~"],
        ["~~#######~~", "..#######..", "~~~~~~~~~~~"],
        ["~~~~www~~~~", "....###....", "~~~~~~~~~~~"],
        ["###########", "...........", "###########"],
    ]);
}

#[test]
fn a_fountain_that_spills_overboard_keeps_its_source() {
    assert_departure(&[
        [".......", ".......", "......."],
        [".f~#...", "..~#...", ".f....."],
        ["~~###~~", "..###..", "~~~~~~~"],
        ["#######", ".......", "#######"],
    ]);
}

#[test]
fn a_dam_leaves_air_and_a_wreck_in_lava_leaves_lava() {
    assert_departure(&[
        [".....", ".....", "....."],
        ["~~#..", "..#..", "~~..."],
        ["~~#..", "..#..", "~~..."],
        ["#####", ".....", "#####"],
    ]);
    assert_departure(&[
        ["LLLLL", ".....", "LLLLL"],
        ["#####", ".###.", "#LLL#"],
        ["#####", ".....", "#####"],
    ]);
}

#[test]
fn a_hull_is_pumped_out_and_only_what_cannot_leak_is_soaked() {
    assert_arrival(&[
        [".......", ".......", "......."],
        [".......", ".#...#.", ".#...#."],
        ["~~~~~~~", ".#...#.", "~#...#~"],
        ["~~~~~~~", ".#####.", "~wwwww~"],
        ["~~~~~~~", ".......", "~~~~~~~"],
    ]);
}

#[test]
fn a_sunken_hull_and_a_pond_under_a_porch_stay_full() {
    assert_arrival(&[
        ["~~~~~", ".....", "~~~~~"],
        ["~~~~~", ".#.#.", "~w~w~"],
        ["~~~~~", ".###.", "~www~"],
        ["#####", ".....", "#####"],
    ]);
    assert_arrival(&[
        [".....", ".....", "....."],
        [".....", ".###.", ".###."],
        ["#~~~#", ".#.#.", "##~##"],
        ["#####", ".....", "#####"],
    ]);
}
