//! The library that Java and C load. It holds no logic: one call, [`call::call`], decodes a
//! request, runs one of the [`ops`] and encodes its reply. `docs/bridge.md` is the manual.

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
