//! Riders on both ends of a link.

#[path = "../../../core/tests/collide/walker.rs"]
mod walker;

use std::collections::VecDeque;

use glam::{DVec3, Vec3};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use walker::{CARPET, FAR, Groups, Walker, facts, fill, voyage};
use zarith_core::client::Client;
use zarith_core::collide::{Body, Carried, Need, Terrain, Walked};
use zarith_core::wire::{Spot, ToServer};
use zarith_core::{Pose, StateId};
use zarith_server::{GroupFlags, Server};

use crate::link::{GROUP, PLAYER};

const MOB: u32 = 99;

impl Groups for Server {
    fn walk(
        &mut self,
        body: &Body,
        motion: DVec3,
        terrain: Option<&Terrain>,
    ) -> Result<Walked, Need> {
        self.walk_entity(body, motion, terrain)
    }

    fn carry(&mut self, body: &Body, terrain: Option<&Terrain>) -> Result<Option<Carried>, Need> {
        self.carry_entity(MOB, body, terrain)
    }

    fn supply(&mut self, state: StateId) {
        self.supply_facts(state, facts(state));
    }
}

fn raft(pose: Pose) -> Server {
    let mut server = Server::new();
    server.supply(CARPET);
    server.spawn(GROUP, fill([-8, 0, -8], [7, 0, 7], CARPET), pose, GroupFlags::SOLID).unwrap();
    server.start_tracking(PLAYER, GROUP).unwrap();
    server
}

#[test]
fn riders_on_a_carpet_thin_turning_deck_drift_on_neither_side_of_an_uneven_link() {
    let (mut server, mut client) = (raft(Pose::at(FAR)), Client::new());
    let (mobs_spot, players_spot) = (DVec3::new(-7.0, 0.0625, 7.0), DVec3::new(6.5, 0.0625, -3.5));
    let (mut mob, mut player) = (Walker::at(FAR + mobs_spot), Walker::at(FAR + players_spot));
    let (mut random, mut in_flight) = (Xoshiro256PlusPlus::seed_from_u64(4), VecDeque::new());
    server.drain_events();
    while let Some(outgoing) = server.poll_outgoing() {
        client.receive(&outgoing.payload).unwrap();
    }
    for tick in 0..640_u32 {
        mob.tick(&mut server);
        server.set_pose(GROUP, voyage(FAR, 0.15, tick.saturating_sub(10).min(600))).unwrap();
        server.tick(tick.into());
        server.drain_events();
        mob.be_carried(&mut server);
        let due = tick + random.random_range(0..3);
        in_flight.extend(std::iter::from_fn(|| server.poll_outgoing()).map(|it| (due, it.payload)));
        while let Some((_, payload)) = in_flight.pop_front_if(|(due, _)| *due <= tick) {
            client.receive(&payload).unwrap();
        }
        client.tick();
        client.survey_decks();
        player.be_carried(&mut client);
        player.tick(&mut client);
        while let Some(payload) = client.poll_outgoing() {
            server.receive(PLAYER, &payload).unwrap();
        }
        if tick > 20 {
            assert!(mob.body.on_ground && player.body.on_ground, "{tick}");
            assert!(server.check_aboard(PLAYER, &player.body).unwrap().is_some(), "{tick}");
        }
        if (20..600).contains(&tick) {
            let drawn = client.replica().riders().find(|rider| rider.entity == MOB).unwrap();
            let pose = client.replica().group(GROUP).unwrap().render_pose(1.0);
            assert!(Walker::at(drawn.to).body.spot_on(&pose).distance(mobs_spot) < 0.1, "{tick}");
        }
    }
    let pose = server.pose(GROUP).unwrap();
    let drifts = [(mob, mobs_spot), (player, players_spot)]
        .map(|(rider, spot)| pose.to_local(rider.body.feet).distance(spot));
    assert!(drifts.iter().all(|&drift| drift < 1e-4), "{drifts:?}");
}

#[test]
fn a_claim_counts_only_near_both_the_player_and_the_group() {
    let mut server = raft(Pose::default());
    let mut believes = |spot: Vec3, feet: Vec3| {
        let claim = ToServer::Aboard { spot: Some(Spot { group: GROUP, feet: spot }) };
        server.receive(PLAYER, &claim.encode()).unwrap();
        server.check_aboard(PLAYER, &Walker::at(feet.as_dvec3()).body).unwrap().is_some()
    };
    assert!(believes(Vec3::Y, Vec3::ONE));
    assert!(!believes(Vec3::Y, Vec3::Y * 4.0));
    assert!(!believes(Vec3::Y * 40.0, Vec3::Y * 40.0));
}

#[test]
fn a_move_is_taken_along_only_from_where_the_group_has_been_in_the_last_ten_seconds() {
    let mut server = raft(Pose::default());
    let claim = ToServer::Aboard { spot: Some(Spot { group: GROUP, feet: Vec3::Y }) };
    server.receive(PLAYER, &claim.encode()).unwrap();
    // East, and then south.
    let place = |tick: i64| DVec3::new(tick.min(250) as f64, 0.0, (tick - 250).max(0) as f64) * 2.0;
    for tick in 0..=300 {
        server.set_pose(GROUP, Pose::at(place(tick))).unwrap();
        server.tick(tick);
        server.drain_events();
    }
    let now = place(300) + DVec3::Y;
    let end = |target| server.passage(PLAYER, &Walker::at(now).body, target).map(|it| it.to);
    for tick in [300, 260, 200, 101] {
        assert_eq!(end(place(tick) + DVec3::Y), Some(now), "{tick}");
    }
    let beside = place(200) + DVec3::new(0.0, 1.0, 0.5);
    let (too_old, ahead, short_cut) = (place(90), place(301), (place(200) + place(300)) / 2.0);
    for target in [beside, too_old + DVec3::Y, ahead + DVec3::Y, short_cut + DVec3::Y] {
        assert_eq!(end(target), None, "{target}");
    }
}
