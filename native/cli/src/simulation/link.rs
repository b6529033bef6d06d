use std::collections::VecDeque;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// One direction of a connection. Like TCP, it delays payloads but keeps their order.
pub(super) struct Link {
    in_flight: VecDeque<(f64, Vec<u8>)>,
    jitter_ms: f64,
    random: Xoshiro256PlusPlus,
}

impl Link {
    /// Delays lie evenly between none and twice `jitter_ms`.
    pub(super) fn new(jitter_ms: f64, seed: u64) -> Self {
        let random = Xoshiro256PlusPlus::seed_from_u64(seed);
        Self { in_flight: VecDeque::new(), jitter_ms, random }
    }

    /// Sends one tick's payloads. They share a delay, as they share a flush in the game.
    pub(super) fn send(&mut self, now_ms: f64, payloads: impl Iterator<Item = Vec<u8>>) {
        let arrival_ms = now_ms + self.jitter_ms * self.random.random_range(0.0..2.0);
        self.in_flight.extend(payloads.map(|payload| (arrival_ms, payload)));
    }

    /// The next payload, if it has arrived by now.
    pub(super) fn receive(&mut self, now_ms: f64) -> Option<Vec<u8>> {
        let arrived = self.in_flight.pop_front_if(|(arrival_ms, _)| *arrival_ms <= now_ms);
        arrived.map(|(_, payload)| payload)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.in_flight.is_empty()
    }
}
