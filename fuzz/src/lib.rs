//! What the fuzzers do with an input, and the inputs that they start from.
//!
//! Each module is one target. It feeds a parser, hands what was accepted to the code that uses it,
//! and panics if a promise is broken. `tests/` runs the same code on seeded changes to the seeds.

#![allow(clippy::unwrap_used, reason = "a panic is how a target reports a finding")]

pub mod capture;
#[path = "../../native/core/tests/protocol/examples.rs"]
mod examples;
mod game;
mod level;
pub mod model;
pub mod save;
mod screen;
pub mod structure;
pub mod to_client;
pub mod to_server;

use std::path::PathBuf;
use std::{env, fs, iter};

/// One parser under test.
pub struct Target {
    /// Runs an input, and returns whether all of it was accepted.
    pub run: fn(&[u8]) -> bool,
    /// Inputs that are accepted, and that reach as much as they can between them.
    pub seeds: fn() -> Vec<Vec<u8>>,
}

impl Target {
    /// Writes the seeds into the corpus, which is the first folder among the process's arguments.
    pub fn sow(&self) {
        let Some(corpus) = env::args_os().map(PathBuf::from).find(|path| path.is_dir()) else {
            return;
        };
        for (number, seed) in (self.seeds)().iter().enumerate() {
            fs::write(corpus.join(format!("seed-{number}")), seed).unwrap();
        }
    }
}

/// Parts an input into packets, sections or files. With lengths instead, one inserted byte would
/// ruin all that follows.
const SEPARATOR: &[u8] = b"\xF5|\xF5";

fn pieces(input: &[u8]) -> impl Iterator<Item = &[u8]> {
    let mut rest = Some(input);
    iter::from_fn(move || {
        let all = rest?;
        let end = all.windows(SEPARATOR.len()).position(|window| window == SEPARATOR);
        rest = end.map(|end| &all[end + SEPARATOR.len()..]);
        Some(&all[..end.unwrap_or(all.len())])
    })
}

/// Appends the checksum that saves and captures end in.
fn sealed(content: &[u8]) -> Vec<u8> {
    [content, &crc32fast::hash(content).to_le_bytes()].concat()
}

fn unsealed(file: &[u8]) -> &[u8] {
    &file[..file.len() - size_of::<u32>()]
}
