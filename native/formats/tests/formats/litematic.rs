use fastnbt::{Value, nbt};

use crate::files::{litematic, litematic_v6, longs, named, region, with, xyz};
use crate::{assert_edit_refused, listing, load};

#[test]
fn values_straddle_words_at_every_width() {
    let widths = [(1, 2), (4, 2), (5, 3), (16, 4), (17, 5), (64, 6), (65, 7), (300, 9), (4097, 13)];
    for (entries, bits) in widths {
        let names: Vec<_> = (0..entries).map(|i| format!("test:b{i}")).collect();
        let cells: Vec<u32> = (0..210).map(|i| entries - 1 - i * 37 % entries).collect();
        let root = litematic([region([0; 3], [5, 6, 7], named(&names), bits, &cells)]);
        let line = |(i, state)| format!("{} {} {} test:b{state}", i % 5, i / 35, i / 5 % 7);
        let expected: Vec<_> = cells.iter().enumerate().map(line).collect();
        assert_eq!(listing(&load(&root)), expected, "{entries} entries");
    }
}

#[test]
fn regions_share_one_box_and_negative_sizes_run_backward() {
    // The first covers x 8 to 10 at y 0, z 0; the second, y -2 to -1 and z 3 to 4 at x 12.
    let first = region([10, 0, 0], [-3, 1, 1], named(&["air", "a:a", "a:b"]), 2, &[1, 0, 2]);
    let second = region([12, -1, 4], [1, -2, -2], named(&["air", "a:b"]), 2, &[1, 0, 0, 1]);
    let second = with(second, "TileEntities", Value::List(vec![xyz([0, 1, 1])]));
    let empty = region([-900, 0, 0], [0, 5, 5], named(&["air"]), 2, &[]);
    let structure = load(&litematic([first, second, empty]));
    assert_eq!(structure.size, [5, 3, 5]);
    assert_eq!(listing(&structure), ["4 0 3 a:b", "4 1 4 a:b", "0 2 0 a:a", "2 2 0 a:b"]);
    assert_eq!(structure.palette.len(), 2);
    assert_eq!(structure.block_entities[0].position, [4, 1, 4]);
}

#[test]
fn where_regions_overlap_the_later_block_wins_but_air_does_not() {
    let chests = region([0; 3], [2, 1, 1], named(&["air", "a:chest"]), 2, &[1, 1]);
    let chests = with(chests, "TileEntities", Value::List(vec![xyz([0; 3]), xyz([1, 0, 0])]));
    let stone = region([0; 3], [2, 1, 1], named(&["air", "a:stone"]), 2, &[1, 0]);
    let structure = load(&litematic([chests, stone]));
    assert_eq!(listing(&structure), ["0 0 0 a:stone", "1 0 0 a:chest"]);
    let positions: Vec<_> = structure.block_entities.iter().map(|e| e.position).collect();
    assert_eq!(positions, [[1, 0, 0]]);
}

#[test]
fn spare_words_of_zero_are_padding() {
    let region = region([0; 3], [1; 3], named(&["air", "a:a"]), 2, &[1]);
    let root = litematic([with(region, "BlockStates", longs(&[1, 0]))]);
    assert_eq!(listing(&load(&root)), ["0 0 0 a:a"]);
}

#[test]
fn faults_are_named() {
    for (path, value, cause) in [
        ("Version", nbt!(8), "Litematica file of version 8"),
        ("Regions/a/Size", nbt!({ "x": 1, "z": 1 }), "\"y\" is missing"),
        ("Regions/a/BlockStates", longs(&[]), "has 0 longs but needs 1"),
        ("Regions/a/BlockStates", longs(&[0, 1]), "has 2 longs but needs 1"),
        ("Regions/a/BlockStates", longs(&[7]), "entry 7, which the palette lacks"),
        ("Regions/a/TileEntities/0/x", nbt!(i32::MAX), "is outside"),
    ] {
        assert_edit_refused(&litematic_v6(), path, value, cause);
    }
}
