//! The committed C header is what cbindgen makes of the source.

use std::path::Path;
use std::{env, fs};

#[test]
fn the_header_is_current() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let config = cbindgen::Config::from_file(root.join("cbindgen.toml")).unwrap();
    let builder = cbindgen::Builder::new().with_config(config).with_src(root.join("src/lib.rs"));
    let mut fresh = Vec::new();
    builder.generate().unwrap().write(&mut fresh);

    let header = root.join("include/zarith.h");
    if env::var_os("ZARITH_BLESS").is_some() {
        fs::write(&header, &fresh).unwrap();
    }
    assert!(
        fs::read(header).unwrap() == fresh,
        "include/zarith.h is stale; run ZARITH_BLESS=1 cargo test -p zarith-bridge"
    );
}
