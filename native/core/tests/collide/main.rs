//! Entities on groups, moved by a stand-in for the game's loop.

#![allow(clippy::unwrap_used, reason = "a helper that fails should fail its test")]

mod carrying;
mod client;
mod passing;
mod random;
mod rooms;
mod stage;
mod walker;
mod walking;
