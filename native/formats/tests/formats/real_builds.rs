use std::io::{Write, stderr};
use std::path::{Path, PathBuf};
use std::{env, fs};

use zarith_formats::{Format, Structure, read, write_sponge};

#[test]
fn real_builds_survive_being_written() {
    let beside_checkout = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared");
    let folder =
        env::var_os("ZARITH_SHARED").map_or_else(beside_checkout, PathBuf::from).join("structures");
    let Ok(table) = fs::read_to_string(folder.join("expected.tsv")) else {
        writeln!(stderr(), "SKIPPED: no real builds in {}", folder.display()).unwrap();
        return;
    };
    let names: Vec<_> = table.lines().skip(1).filter_map(|row| row.split('\t').next()).collect();
    assert!(!names.is_empty());
    for name in names {
        let original = read(&fs::read(folder.join(name)).unwrap()).unwrap();
        let copy = read(&write_sponge(&original).unwrap()).unwrap();
        // `assert_eq` would print a million blocks.
        assert!(copy == Structure { format: Format::Sponge(3), ..original }, "{name}");
    }
}
