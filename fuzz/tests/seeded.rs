//! Each target on its seeds, and on the same random changes to them in every run.

use std::cell::Cell;
use std::panic;
use std::sync::Once;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use zarith_fuzz::{Target, capture, model, save, structure, to_client, to_server};

/// What a change writes, besides random bytes: ends of ranges, and digits for JSON.
const NOTABLE: &[u8] = b"\x00\x01\x7F\x80\xFF059";

thread_local!(static HAS_PANICKED: Cell<bool> = const { Cell::new(false) });

/// The server and the client recover from a panic, which is a finding all the same.
fn watch_for_panics() {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            HAS_PANICKED.set(true);
            report(info);
        }));
    });
}

fn exercise(target: &Target, cases: usize) {
    watch_for_panics();
    let seeds = (target.seeds)();
    for (number, seed) in seeds.iter().enumerate() {
        assert!((target.run)(seed), "seed {number} is refused");
    }
    let mut random = Xoshiro256PlusPlus::seed_from_u64(26);
    let inputs = seeds.iter().cycle().take(cases).map(|seed| changed(seed, &mut random));
    let accepted = inputs.filter(|input| (target.run)(input)).count();
    assert!(!HAS_PANICKED.get());
    // Or the round trips, or the refusals, would go untested.
    assert!((cases / 20..cases * 19 / 20).contains(&accepted), "{accepted} of {cases}");
}

fn changed(seed: &[u8], random: &mut impl RngExt) -> Vec<u8> {
    let mut bytes = seed.to_vec();
    for _ in 0..random.random_range(1..=2) {
        let at = random.random_range(0..bytes.len());
        match random.random_range(0..8) {
            0 => bytes.insert(at, random.random()),
            1 => _ = bytes.remove(at),
            2..5 => bytes[at] = NOTABLE[random.random_range(0..NOTABLE.len())],
            _ => bytes[at] ^= 1 << random.random_range(0..8),
        }
    }
    bytes
}

#[test]
fn structure_files() {
    exercise(&structure::TARGET, 2000);
}

#[test]
fn saves() {
    exercise(&save::TARGET, 500);
}

#[test]
fn captures() {
    exercise(&capture::TARGET, 500);
}

#[test]
fn models() {
    exercise(&model::TARGET, 500);
}

#[test]
fn packets_to_a_client() {
    exercise(&to_client::TARGET, 500);
}

#[test]
fn packets_to_the_server() {
    exercise(&to_server::TARGET, 500);
}
