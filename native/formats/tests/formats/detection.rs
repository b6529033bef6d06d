use fastnbt::{Value, nbt};
use zarith_formats::read;

use crate::files::{self, bytes, encode, gzip, with};
use crate::{assert_refused, listing};

#[test]
fn every_format_gives_the_same_build_gzipped_or_not() {
    for (format, plain) in files::samples() {
        let (first, second) = plain.split_at(40);
        let two_members = [gzip(first), gzip(second)].concat();
        let padded = [gzip(&plain), b"\r\n\r\n\r\n".to_vec()].concat();
        for file in [gzip(&plain), two_members, padded, [&plain[..], &[0; 9]].concat(), plain] {
            let structure = read(&file).unwrap();
            assert_eq!(structure.format.to_string(), format);
            assert_eq!((structure.size, structure.data_version), ([2, 2, 3], Some(3700)));
            assert_eq!(listing(&structure), files::SAMPLE_BLOCKS, "{format}");
            assert_eq!(structure.palette.len(), 3, "air and unused states are left out");
            let [entity] = &structure.block_entities[..] else { panic!("{format}") };
            assert_eq!(entity.position, [1, 1, 2]);
            assert_eq!(fastnbt::from_bytes::<Value>(&entity.nbt).unwrap(), files::cannon());
        }
    }
}

#[test]
fn an_old_schematic_is_named() {
    let old =
        with(nbt!({ "Width": 1_i16, "Height": 1_i16, "Length": 1_i16 }), "Blocks", bytes(&[1]));
    let with_materials = with(old.clone(), "Materials", nbt!("Alpha"));
    let with_version = with(with_materials.clone(), "Version", nbt!(1));
    for root in [old, with_materials, with_version] {
        assert_refused(&gzip(&encode(&root)), "MCEdit .schematic");
    }
}

/// Read as big-endian, the first key is 3,584 bytes long, and a zero after it ends the root.
#[test]
fn a_bedrock_structure_is_named_whatever_its_size() {
    for cells in [1_u32, 4096] {
        let file = [
            &b"\x0a\0\0\x03\x0e\0format_version\x01\0\0\0\x09\x07\0indices\x03"[..],
            &cells.to_le_bytes(),
            &vec![0; 4 * cells as usize + 1],
        ];
        assert_refused(&file.concat(), "Bedrock Edition .mcstructure");
    }
}

#[test]
fn other_files_are_named() {
    for (file, name) in [
        (&b""[..], "empty"),
        (&gzip(b""), "empty"),
        (b"PK\x03\x04\x14\0", "zip archive"),
        (b"\x89PNG\r\n", "PNG image"),
        (b"version https://git-lfs.github.com/spec/v1\n", "Git LFS pointer"),
        (b"\xef\xbb\xbf{size: [1, 1, 1]}\r\n", "text"),
        (b"\n<!DOCTYPE html>", "text"),
        (b"\x01\x02\x03", "not NBT"),
        (&gzip(&gzip(&encode(&files::vanilla()))), "gzipped twice"),
        (&encode(&nbt!({ "Data": { "LevelName": "World" } })), "level.dat"),
        (&encode(&nbt!({ "servers": 1 })), "no structure"),
    ] {
        assert_refused(file, name);
    }
}
