use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use zarith_formats::{FormatError, read};

use crate::files::{gzip, samples};
use crate::{assert_refused, seeded};

#[test]
fn every_prefix_is_reported_as_cut() {
    for (format, plain) in samples() {
        for (file, part) in [(gzip(&plain), "gzip stream"), (plain, "NBT data")] {
            for end in 1..file.len() {
                assert_eq!(read(&file[..end]), Err(FormatError::Cut(part)), "{format} to {end}");
            }
        }
    }
}

#[test]
fn a_flipped_bit_in_a_gzipped_file_never_gives_another_build() {
    for (format, plain) in samples() {
        let (whole, file) = (read(&plain).unwrap(), gzip(&plain));
        for bit in 16..file.len() * 8 {
            let mut damaged = file.clone();
            damaged[bit / 8] ^= 1 << (bit % 8);
            match read(&damaged) {
                Ok(structure) => assert_eq!(structure, whole, "{format}, bit {bit}"),
                Err(error) => assert!(error.to_string().contains("gzip"), "{format}: {error}"),
            }
        }
    }
}

#[test]
fn broken_nbt_is_named() {
    for (file, cause) in [
        (&b"\x0a\0\0\x0d\0\0"[..], "13 is not an NBT tag type"),
        (b"\x0a\0\0\x07\0\0\xff\xff\xff\xff\0", "negative"),
        (b"\x0a\0\0\x09\0\0\0\x7f\xff\xff\xff\0", "items but no type"),
        (b"\x0a\0\0\0\x01\0\x01a\x01\0", "more data after the end"),
    ] {
        assert_refused(file, cause);
    }
}

/// Without a checksum damage can go unnoticed, but callers must still be able to trust the result.
fn assert_sound_or_refused(file: &[u8]) {
    match read(file) {
        Ok(structure) => {
            let blocks = structure.blocks.iter().map(|block| block.position);
            for position in blocks.chain(structure.block_entities.iter().map(|e| e.position)) {
                assert!((0..3).all(|i| position[i].cast_unsigned() < structure.size[i]));
            }
            assert!(structure.blocks.iter().all(|b| (b.state as usize) < structure.palette.len()));
        }
        Err(error) => assert!(!error.to_string().contains(char::is_control), "{error}"),
    }
}

#[test]
fn any_one_damaged_byte_is_survived() {
    for (_, file) in samples() {
        for place in 0..file.len() {
            for byte in (0..=13).chain([0x7f, 0x80, 0xed, 0xff]) {
                let mut damaged = file.clone();
                damaged[place] = byte;
                assert_sound_or_refused(&damaged);
            }
        }
    }
}

#[test]
fn seeded_insertions_deletions_and_changes_are_survived() {
    let samples = samples();
    let edits = vec((any::<Index>(), 0..3_usize, vec(any::<u8>(), 0..3)), 1..4);
    proptest!(seeded(5000), |(sample in 0..4_usize, edits in edits)| {
        let mut file = samples[sample].1.clone();
        for (place, removed, added) in edits {
            let start = place.index(file.len() - removed);
            file.splice(start..start + removed, added);
        }
        assert_sound_or_refused(&file);
    });
}
