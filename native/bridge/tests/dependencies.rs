//! Which crate may depend on which, directly or through others.

#![allow(clippy::unwrap_used, reason = "a helper that fails should fail its test")]

use std::collections::BTreeSet;
use std::process::Command;

/// Our own crates and the heavy ones, each by the start of its name. Any crate may use the rest.
const GUARDED: [&str; 6] = ["zarith-", "rapier", "parry", "jni", "wgpu", "clap"];

/// What each crate may use of those.
const ALLOWED: [(&str, &[&str]); 7] = [
    ("zarith-core", &[]),
    ("zarith-formats", &[]),
    ("zarith-vanilla", &["zarith-core"]),
    ("zarith-server", &["zarith-core", "zarith-formats", "zarith-vanilla", "rapier", "parry"]),
    (
        "zarith-bridge",
        &[
            "zarith-core",
            "zarith-formats",
            "zarith-vanilla",
            "zarith-server",
            "rapier",
            "parry",
            "jni",
        ],
    ),
    (
        "zarith-cli",
        &[
            "zarith-core",
            "zarith-formats",
            "zarith-vanilla",
            "zarith-server",
            "rapier",
            "parry",
            "wgpu",
            "clap",
        ],
    ),
    ("zarith-fuzz", &["zarith-", "rapier", "parry", "clap"]),
];

#[test]
fn each_crate_uses_only_what_it_may() {
    for (name, allowed) in ALLOWED {
        assert_eq!(trespasses(name, allowed), [""; 0], "{name} must not depend on these");
    }
}

#[test]
fn every_crate_has_a_rule() {
    let ruled: BTreeSet<String> = ALLOWED.iter().map(|(name, _)| (*name).to_owned()).collect();
    assert_eq!(tree(&["--workspace", "--depth", "0"]), ruled);
}

#[test]
fn direct_and_indirect_trespasses_are_found() {
    let found = trespasses("zarith-bridge", &[]);
    for name in ["jni", "zarith-server", "rapier3d-f64"] {
        assert!(found.iter().any(|used| used == name), "{name} is not in {found:?}");
    }
}

fn trespasses(name: &str, allowed: &[&str]) -> Vec<String> {
    let is_among = |used: &str, starts: &[&str]| starts.iter().any(|start| used.starts_with(start));
    let used = tree(&["--package", name]).into_iter();
    used.filter(|used| used != name && is_among(used, &GUARDED) && !is_among(used, allowed))
        .collect()
}

/// The names that `cargo tree` lists. What only tests and benchmarks use is left out.
fn tree(arguments: &[&str]) -> BTreeSet<String> {
    let mut command = Command::new(env!("CARGO"));
    command.args(["tree", "--locked", "--edges", "no-dev", "--prefix", "none"]).args(arguments);
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let text = String::from_utf8(output.stdout).unwrap();
    text.lines().filter_map(|line| line.split_whitespace().next()).map(str::to_owned).collect()
}
