//! A server and a client's replica together, on a simulated link.

#![allow(clippy::unwrap_used, reason = "a helper that fails should fail its test")]

mod link;
mod looks;
mod mining;
mod motion;
mod riding;
mod session;
mod tracking;
mod transfer;
