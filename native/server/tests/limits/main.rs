//! What happens at each limit of `docs/host/limits.md`, and to input that makes no sense.

#![allow(clippy::unwrap_used, reason = "a helper that fails should fail its test")]

mod cap;
mod client;
mod disorder;
mod flood;
mod host;
mod large;
mod numbers;
mod page;

#[allow(dead_code, reason = "the tests of physics use the rest")]
#[path = "../physics/garage.rs"]
mod garage;
#[allow(dead_code, reason = "the tests of physics use the rest")]
#[path = "../physics/level.rs"]
mod level;
