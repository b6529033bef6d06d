//! The client from payloads to vertices and hits, with a made-up game as its host.

mod blocks;
mod buffer;
mod culling;
mod drawing;
mod light;
mod picking;
mod relight;
mod scene;
mod world;
