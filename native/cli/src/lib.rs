//! The parts of the `zarith` tool.

pub mod assets;
pub mod builtin;
mod car;
pub mod commands;
mod console;
pub mod input;
mod output;
pub mod progress;
pub mod render;
pub mod simulation;
mod staging;
pub mod standin;
