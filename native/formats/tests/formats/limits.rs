use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use fastnbt::{Value, nbt};
use zarith_formats::{limits, read};

use crate::files::{
    encode, gzip, ints, litematic, litematic_v6, longs, named, region, sponge_v2, vanilla, with,
    xyz,
};
use crate::{assert_edit_refused, assert_refused};

thread_local! {
    static LARGEST_ALLOCATION: Cell<usize> = const { Cell::new(0) };
}

struct Watched;

#[global_allocator]
static ALLOCATOR: Watched = Watched;

// SAFETY: all memory comes from the system's allocator and goes back to it.
unsafe impl GlobalAlloc for Watched {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        LARGEST_ALLOCATION.set(LARGEST_ALLOCATION.get().max(layout.size()));
        // SAFETY: the caller upholds the same contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: `alloc` took this pointer from the system with this layout.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[track_caller]
fn assert_refused_cheaply(file: &[u8], cause: &str) {
    LARGEST_ALLOCATION.set(0);
    assert_refused(file, cause);
    let largest = LARGEST_ALLOCATION.get();
    assert!((1..128 << 10).contains(&largest), "{largest} bytes were allocated at once");
}

/// A valid file with lists nested in its root, to `levels` in all.
fn nested(levels: usize) -> Vec<u8> {
    let mut file = encode(&vanilla());
    file.pop();
    file.extend(b"\x09\0\x01n");
    file.extend(b"\x09\0\0\0\x01".repeat(levels - 2));
    file.extend([0; 6]);
    file
}

#[test]
fn nesting_stops_at_512_levels() {
    assert_eq!(read(&nested(512)).unwrap().blocks.len(), 4);
    for file in [nested(513), nested(1_000_000), b"\x0a\0\0".repeat(1_000_000)] {
        assert_refused_cheaply(&file, "levels of nested NBT: the limit is 512");
    }
}

#[test]
fn declared_sizes_are_refused_before_anything_is_allocated_for_them() {
    let cube = |side: i16| {
        let keys = ["Width", "Height", "Length"];
        keys.into_iter().fold(sponge_v2(), |root, key| with(root, key, nbt!(side)))
    };
    let sized = |size| with(litematic_v6(), "Regions/a/Size", xyz(size));
    let air = |corner, size| region(corner, size, named(&["air"]), 2, &[0]);
    for (root, cause) in [
        (cube(-1), "too many cells"),
        (cube(600), "less block data"),
        (sized([-2000; 3]), "too many cells"),
        (sized([600; 3]), "has 1 longs but needs 10125000"),
        (sized([i32::MIN; 3]), "along one side"),
        (litematic([air([0; 3], [600; 3]), air([0; 3], [600; 3])]), "too many cells"),
        (litematic([air([i32::MIN; 3], [-1; 3]), air([i32::MAX; 3], [1; 3])]), "along one side"),
        (with(vanilla(), "size", ints(&[2, 65_536, 3])), "along one side"),
    ] {
        assert_refused_cheaply(&encode(&root), cause);
    }
    assert_refused_cheaply(b"\x0a\0\0\x0c\0\0\x7f\xff\xff\xff", "cut short");
    assert_refused_cheaply(b"\x0a\0\0\x09\0\0\x0a\x7f\xff\xff\xff", "cut short");
}

#[test]
fn a_file_that_unpacks_past_the_limit_is_refused() {
    let members = gzip(&vec![0; 1 << 20]).repeat((limits::UNPACKED_BYTES >> 20) + 1);
    assert_refused_cheaply(&members, "too many unpacked bytes");
}

#[test]
fn the_block_limit_is_exact() {
    let solid = |corner, size, words| {
        with(region(corner, size, named(&["stone"]), 2, &[]), "BlockStates", longs(&vec![0; words]))
    };
    let full = || solid([0; 3], [256, 64, 256], limits::BLOCKS / 32);
    assert_eq!(read(&encode(&litematic([full()]))).unwrap().blocks.len(), limits::BLOCKS);
    let one_more = litematic([full(), solid([0, 64, 0], [1; 3], 1)]);
    assert_refused(&encode(&one_more), "too many blocks: the limit is 4194304");
}

#[test]
fn palettes_properties_and_keys_have_limits() {
    let keys = |count| Value::Compound((0..count).map(|i| (format!("k{i}"), nbt!("v"))).collect());
    for (path, value, cause) in [
        ("palette", Value::List(vec![nbt!({}); limits::PALETTE + 1]), "too many block states"),
        ("palette/1/Properties", keys(limits::PROPERTIES + 1), "too many properties"),
        ("blocks/0/nbt", keys(limits::COMPOUND_KEYS + 1), "too many keys"),
    ] {
        assert_edit_refused(&vanilla(), path, value, cause);
    }
}
