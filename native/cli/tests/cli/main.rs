//! The tool's tests: one module for each subject, and the helpers they share.

#![allow(clippy::unwrap_used, reason = "a helper that fails should fail its test")]

mod assets;
mod builtin;
mod car;
mod floating;
mod inspect;
mod meshtest;
mod packet_ids;
mod render;
mod replay;
mod simulate;
mod states;

use std::ffi::OsStr;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::{env, thread};

/// Runs the tool, whatever comes of it.
pub fn zarith(args: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Output {
    Command::new(env!("CARGO_BIN_EXE_zarith")).args(args).output().unwrap()
}

/// Runs the tool, which must succeed, and returns its standard output.
#[track_caller]
pub fn succeeds(args: impl IntoIterator<Item = impl AsRef<OsStr>>) -> String {
    let output = zarith(args);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// Runs the tool, which must exit with 1 and one line on standard error, and returns that line.
#[track_caller]
pub fn fails(args: impl IntoIterator<Item = impl AsRef<OsStr>>) -> String {
    let output = zarith(args);
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), message.lines().count()), (Some(1), 1), "{message}");
    message
}

/// Parses output that has one JSON value on each line.
pub fn json_lines(text: &str) -> Vec<serde_json::Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// A file or folder of the reference data. If it is absent, the test is reported as skipped.
pub fn shared(relative: &str) -> Option<PathBuf> {
    let beside_repository = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared");
    let root = env::var_os("ZARITH_SHARED").map_or_else(beside_repository, PathBuf::from);
    let path = root.join(relative);
    if !path.exists() {
        return skip(&format!("{relative} is not in ZARITH_SHARED"));
    }
    Some(path)
}

/// The game's own models. If they are absent, the test is reported as skipped.
pub fn real_assets() -> Option<PathBuf> {
    let path = env::var_os("ZARITH_ASSETS").map(PathBuf::from).filter(|path| path.exists());
    path.or_else(|| skip("ZARITH_ASSETS is not the folder that ./dev assets prints"))
}

/// Says why the test does not run, past the harness's capture of output.
#[allow(clippy::explicit_write, reason = "the harness would capture eprintln")]
pub fn skip<T>(why: &str) -> Option<T> {
    let test = thread::current();
    writeln!(io::stderr(), "SKIPPED: {why} ({})", test.name().unwrap_or("a test")).unwrap();
    None
}
