//! Groups under simulation, in a level that stands in for the game.

#![allow(clippy::unwrap_used, reason = "a helper that fails should fail its test")]

mod airships;
mod api;
mod arrows;
mod blast;
mod boats;
mod bodies;
mod budget;
mod collapse;
mod courses;
mod currents;
mod driving;
mod edits;
mod fire;
mod flimsy;
mod floating;
mod flooding;
mod garage;
mod grounded;
mod helms;
mod joints;
mod large;
mod level;
mod lifecycle;
mod loads;
mod players;
mod roads;
mod shade;
mod sleep;
mod splitting;
mod stress;
mod tangles;
mod terrain;
mod trim;
mod vehicles;
