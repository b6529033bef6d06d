//! Groups under simulation, in a level that stands in for the game.

#![allow(clippy::unwrap_used, reason = "a helper that fails should fail its test")]

mod api;
mod blast;
mod bodies;
mod floating;
mod level;
mod players;
mod sleep;
mod splitting;
mod stress;
mod terrain;
