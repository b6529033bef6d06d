//! The library that Java and C load. One call decodes a request, runs one of the `ops` and encodes
//! its reply. `docs/dev/bridge.md` is the manual.
//!
//! Nothing here is stable: a library works only with the Java code or C header of its own release.

mod failure;
mod ffi;
#[cfg(test)]
mod generate;
mod handles;
mod logger;
mod ops;
mod schema;
