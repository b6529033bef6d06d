//! The parts of the `zarith` tool, public for its binary, tests and fuzzers. None is stable.

#![doc(hidden)]
#![cfg_attr(not(feature = "tool"), allow(unused, reason = "the commands use it"))]

pub mod assets;
pub mod builtin;
mod car;
#[cfg(feature = "tool")]
pub mod commands;
mod console;
pub mod input;
mod output;
pub mod progress;
pub mod render;
pub mod simulation;
mod staging;
pub mod standin;
mod values;
