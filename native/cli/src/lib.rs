//! The parts of the `zarith` tool.

pub mod assets;
pub mod builtin;
pub mod commands;
mod console;
pub mod input;
mod output;
pub mod progress;
pub mod render;
pub mod simulation;
pub mod standin;
