//! The library that Java and C load. It holds no logic: one call, `call::call`, decodes a
//! request, runs one of the `ops` and encodes its reply. `docs/dev/bridge.md` is the manual.
//!
//! Nothing here is stable: a library works only with the Java code or C header of its own release.

mod buffer;
mod c;
mod call;
mod failure;
mod handles;
/// cbindgen:ignore
mod java;
mod logger;
/// cbindgen:ignore
mod memory;
mod ops;
mod reply;
mod request;
