//! The readers and the writer, tested on files that `fastnbt` encodes and on real builds.

#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

mod attached;
mod damage;
mod detection;
mod files;
mod limits;
mod litematic;
mod real_builds;
mod sponge;
mod state;
mod vanilla;
mod writing;

use proptest::test_runner::{Config, RngSeed};
use zarith_formats::{Structure, read};

/// The same cases on every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(26), failure_persistence: None, ..Config::default() }
}

fn load(root: &fastnbt::Value) -> Structure {
    read(&files::encode(root)).unwrap()
}

/// Each block as `x y z state`.
fn listing(structure: &Structure) -> Vec<String> {
    let line = |block: &zarith_formats::Block| {
        let [x, y, z] = block.position;
        format!("{x} {y} {z} {}", structure.palette[block.state as usize])
    };
    structure.blocks.iter().map(line).collect()
}

#[track_caller]
fn assert_refused(file: &[u8], cause: &str) {
    let message = read(file).map(|structure| structure.format).unwrap_err().to_string();
    assert!(message.contains(cause), "expected {cause:?} in {message:?}");
}

/// Replaces the value at `path`, and expects the file to be refused.
#[track_caller]
fn assert_edit_refused(root: &fastnbt::Value, path: &str, value: fastnbt::Value, cause: &str) {
    assert_refused(&files::encode(&files::with(root.clone(), path, value)), cause);
}
