//! Captures: read, written again, and replayed as `zarith replay` does.

use zarith_cli::assets::Assets;
use zarith_cli::simulation::Capture;
use zarith_cli::standin::StandIn;

use crate::level::Level;
use crate::{Target, game, model, sealed, unsealed};

/// An input is a capture. The checksum is added.
pub const TARGET: Target = Target { run, seeds };

/// Longer captures are read but not replayed, which would only slow the search.
const REPLAYED_TICKS: u64 = 300;

fn seeds() -> Vec<Vec<u8>> {
    let mut level = Level::with_car();
    (0..3).for_each(|_| level.tick());
    let mut capture = Capture::new(game::NAMES.iter().map(|name| name.parse().unwrap()).collect());
    let empty = capture.encode();
    for payloads in level.sent {
        payloads.into_iter().for_each(|payload| capture.receive(payload));
        capture.tick();
    }
    [empty, capture.encode()].map(|file| unsealed(&file).to_vec()).into()
}

fn run(input: &[u8]) -> bool {
    // As it is, it nearly always fails at the checksum.
    let _ = Capture::decode(input);
    let Ok(capture) = Capture::decode(&sealed(input)) else { return false };
    assert_eq!(Capture::decode(&capture.encode()).unwrap(), capture);
    if capture.ticks() > REPLAYED_TICKS {
        return true;
    }
    let mut game = StandIn::new(Assets::in_memory(model::plain_pack()).unwrap());
    capture.replay(&mut game).and_then(|mut viewer| viewer.mesh(&mut game)).is_ok()
}
