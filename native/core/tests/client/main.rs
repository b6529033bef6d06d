//! The client from payloads to vertices and hits, with a made-up game as its host.

#![allow(clippy::unwrap_used, reason = "a helper that fails should fail its test")]

mod blocks;
mod budget;
mod buffer;
mod culling;
mod drawing;
mod facts;
mod fire;
mod game_light;
mod light;
mod own_light;
mod packed;
mod picking;
mod relight;
mod scene;
mod world;
