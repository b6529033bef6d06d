//! Every part of the client reads one table of block facts, and a reload empties it.

use zarith_core::client::Client;
use zarith_core::shade::{OPEN, ShadeTile, ShadeUpdate};

use crate::blocks::{GLASS, STONE, facts};
use crate::scene::{Scene, filled};

/// A stone roof that has been drawn and has come to rest, and the cover of its chunk.
fn resting_roof() -> (Client, ShadeTile) {
    let mut scene = Scene::in_daylight(&filled([8, 1, 8], STONE));
    (0..30).for_each(|_| _ = scene.tick());
    let cover = changed_cover(&mut scene.client).expect("the roof covers its chunk");
    (scene.client, cover)
}

fn changed_cover(client: &mut Client) -> Option<ShadeTile> {
    let ShadeUpdate::Done(changes) = client.update_shade() else { panic!("facts are missing") };
    changes.into_iter().find_map(|change| change.tile.map(|tile| *tile))
}

fn dims_the_sky(cover: &ShadeTile) -> bool {
    cover.steps.as_flattened().iter().any(|&height| height != OPEN)
}

#[test]
fn a_reload_that_makes_a_roof_see_through_lifts_its_shade() {
    let (mut client, before) = resting_roof();
    assert!(dims_the_sky(&before));

    client.forget_states();
    assert_eq!(client.update_shade(), ShadeUpdate::Needs(vec![STONE]));
    client.supply_facts(STONE, facts(GLASS));

    let after = changed_cover(&mut client).expect("the roof still keeps off rain");
    assert!(!dims_the_sky(&after));
    assert_eq!(after.rain, before.rain);
}

#[test]
fn a_reload_that_changes_no_fact_changes_no_shade() {
    let (mut client, _) = resting_roof();
    client.forget_states();
    client.supply_facts(STONE, facts(STONE));
    assert_eq!(client.update_shade(), ShadeUpdate::Done(Vec::new()));
}
