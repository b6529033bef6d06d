use fastnbt::{Value, nbt};

use crate::files::{ints, named, vanilla, with, without};
use crate::{assert_edit_refused, listing, load};

#[test]
fn of_several_palettes_the_first_is_used() {
    let palettes = ["oak", "birch"].map(|wood| named(&["air", wood, "a:b", "a:c"]));
    let root = with(without(vanilla(), "palette"), "palettes", Value::List(palettes.into()));
    let expected = ["1 0 0 minecraft:oak", "0 0 2 a:b", "0 1 0 minecraft:oak", "1 1 2 a:c"];
    assert_eq!(listing(&load(&root)), expected);
}

#[test]
fn positions_may_be_arrays() {
    let root = with(with(vanilla(), "size", ints(&[2, 2, 3])), "blocks/0/pos", ints(&[1, 1, 2]));
    assert_eq!(load(&root), load(&vanilla()));
}

#[test]
fn a_sparse_build_may_have_a_box_of_any_volume() {
    let structure = load(&with(vanilla(), "size", ints(&[65_535; 3])));
    assert_eq!((structure.size, structure.blocks.len()), ([65_535; 3], 4));
}

#[test]
fn faults_are_named() {
    for (path, value, cause) in [
        ("size", ints(&[2, -2, 3]), "negative"),
        ("blocks/1/pos", ints(&[0, -1, 0]), "block at [0, -1, 0] is outside"),
        ("blocks/1/state", nbt!(-1), "entry -1, which the palette lacks"),
        ("palette/1", nbt!({}), "\"Name\" is missing"),
        ("palette/1/Name", nbt!("two\nlines"), r#"bad block state "two\nlines""#),
        ("palette/2/Properties/half", nbt!(1), "\"half\" does not hold a string"),
    ] {
        assert_edit_refused(&vanilla(), path, value, cause);
    }
}
