//! Writes the Java side of the bridge and the C header. The test fails while either is stale.

mod c;
mod java;
mod java_type;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{env, fs};

use heck::ToUpperCamelCase;

use crate::ops;

const NOTICE: &str = "Generated from native/bridge/src/ops. To refresh it: ./dev bindings";

/// Names the operations of a Rust module: `Fire` for `ops::server::fire`.
fn subject_of(module: &str) -> String {
    module.rsplit("::").next().unwrap_or_default().to_upper_camel_case()
}

#[test]
fn generated_code_is_current() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let folder = root.join("../../java/core/src/generated/java");
    let mut fresh: BTreeMap<PathBuf, String> =
        java::files().into_iter().map(|(path, text)| (folder.join(path), text)).collect();
    fresh.insert(root.join("include/zarith.h"), c::header(root));

    if env::var_os("ZARITH_BLESS").is_some() {
        _ = fs::remove_dir_all(&folder);
        for (path, text) in &fresh {
            path.parent().map(fs::create_dir_all).transpose().unwrap();
            fs::write(path, text).unwrap();
        }
    }
    let present = walkdir::WalkDir::new(&folder).into_iter().flatten();
    let present = present.filter(|entry| entry.file_type().is_file()).map(|it| it.into_path());
    let paths: BTreeSet<_> = present.chain(fresh.keys().cloned()).collect();
    let stale =
        paths.iter().filter(|path| fs::read_to_string(path).ok().as_ref() != fresh.get(*path));
    let stale = Vec::from_iter(stale);
    assert!(stale.is_empty(), "{stale:?} are stale; run ./dev bindings");
}

#[test]
fn no_two_operations_share_a_number() {
    let all = ops::all();
    assert_eq!(BTreeSet::from_iter(all.iter().map(|it| it.number())).len(), all.len());
}
