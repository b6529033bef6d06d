//! The C header: cbindgen's declarations of the exports, then each operation with its layout.

use std::fmt::Write;
use std::path::Path;

use heck::ToShoutySnakeCase;

use super::{NOTICE, subject_of};
use crate::ops::{self, constants::Constants};
use crate::schema::Subject;

pub fn header(root: &Path) -> String {
    let mut config = cbindgen::Config::from_file(root.join("cbindgen.toml")).unwrap();
    config.autogen_warning = Some(format!("/* {NOTICE} */"));
    config.after_includes = Some(definitions());
    let mut builder = cbindgen::Builder::new().with_config(config);
    for file in ["failure.rs", "ffi/call.rs", "ffi/c.rs"] {
        builder = builder.with_src(root.join("src").join(file));
    }
    let mut header = Vec::new();
    builder.generate().unwrap().write(&mut header);
    String::from_utf8(header).unwrap()
}

fn definitions() -> String {
    let mut text = String::new();
    let name = |scope: &str, name: &str| format!("Zarith {scope} {name}").to_shouty_snake_case();
    for operation in ops::all() {
        let (request, reply) = (&operation.request, &operation.reply);
        let handle = match operation.subject {
            Subject::Library => "any",
            Subject::Server { .. } => "server",
            Subject::Client | Subject::Canvas => "client",
        };
        request.doc.iter().for_each(|line| _ = write!(text, "\n//{line}"));
        _ = write!(text, "\n// Handle: {handle}\n// Request: {request}\n// Reply: {reply}\n");
        let name = name(&subject_of(request.module), request.name);
        _ = writeln!(text, "#define {name} {:#010x}u", operation.number());
    }
    for constants in ops::constants::all() {
        let (scope, values) = match constants {
            // cbindgen declares it.
            Constants::Enum("Status", _) => continue,
            Constants::Enum(scope, names) => (scope, names.into_iter().zip(0..).collect()),
            Constants::Numbers(scope, values) => (scope, values),
        };
        values
            .iter()
            .for_each(|(it, value)| _ = write!(text, "\n#define {} {value}", name(scope, it)));
        text.push('\n');
    }
    text
}
