//! What the local player tells the server, and how they wait for their group.

use zarith_core::Pose;
use zarith_core::client::Client;
use zarith_core::glam::{DVec2, DVec3, Vec2, Vec3};
use zarith_core::wire::{GroupFlags, SpawnData, Spot, ToClient, ToServer};

use crate::stage::{GROUP, floor, grid, solid, turned};
use crate::walker::*;

/// A deck with a wall at x = 2.
fn spawn(client: &mut Client, pose: Pose) {
    let grid = grid(&[floor(4), fill([2, 0, -4], [2, 2, 3], STONE)]);
    let data = SpawnData {
        game_time: 0,
        pose,
        flags: GroupFlags::SOLID,
        grid,
        extras: Default::default(),
    }
    .into();
    client.receive(&ToClient::Spawn { group: GROUP, data }.encode()).unwrap();
}

/// Returns what the client has sent meanwhile, but for its greeting.
fn run(client: &mut Client, walker: &mut Walker, ticks: usize) -> Vec<ToServer> {
    for _ in 0..ticks {
        client.tick();
        client.survey_decks();
        walker.tick(client);
    }
    let sent =
        std::iter::from_fn(|| client.poll_outgoing()).map(|it| ToServer::decode(&it).unwrap());
    sent.filter(|packet| !matches!(packet, ToServer::Greeting(_))).collect()
}

#[test]
fn a_landing_is_sent_once_and_standing_or_leaning_on_ones_own_deck_sends_nothing() {
    let (mut client, mut walker) = (Client::new(), Walker::at(DVec3::Y * 5.0));
    spawn(&mut client, Pose::default());
    let sent = run(&mut client, &mut walker, 60);
    let [ToServer::Land { group: GROUP, speed }, ToServer::Aboard { spot }] = sent[..] else {
        panic!("{sent:?}")
    };
    // Five blocks under the game's 32 m/s², less its drag.
    assert!((15.0..18.0).contains(&speed), "{speed}");
    assert!(spot.is_some_and(|spot| spot.group == GROUP && spot.feet.length() < 1e-6));

    walker.input = DVec2::X;
    let sent = run(&mut client, &mut walker, 30);
    assert!(sent.iter().all(|packet| matches!(packet, ToServer::Aboard { spot: Some(_) })));
    assert!(walker.is_blocked && run(&mut client, &mut walker, 30).is_empty());
    client.disembark();
    assert_eq!(run(&mut client, &mut walker, 0), [ToServer::Aboard { spot: None }]);
}

#[test]
fn walking_into_a_group_from_the_ground_pushes_it_each_tick() {
    let (mut client, mut walker) = (Client::new(), Walker::at(DVec3::new(6.0, -1.0, 0.0)));
    spawn(&mut client, Pose::default());
    walker.terrain = vec![solid([-9.0, -2.0, -9.0], [9.0, -1.0, 9.0])];
    walker.input = -DVec2::X;
    assert_eq!(run(&mut client, &mut walker, 5), []);
    run(&mut client, &mut walker, 20);
    let push = ToServer::Push { group: GROUP, direction: -Vec2::X };
    assert_eq!(run(&mut client, &mut walker, 3), vec![push; 3]);
}

#[test]
fn the_player_cannot_stand_on_what_they_hold() {
    let (mut client, mut walker) = (Client::new(), Walker::at(DVec3::ZERO));
    spawn(&mut client, Pose::default());
    run(&mut client, &mut walker, 5);
    client.receive(&ToClient::Held { group: Some(GROUP) }.encode()).unwrap();
    assert_eq!(run(&mut client, &mut walker, 10), [ToServer::Aboard { spot: None }]);
    assert!(walker.body.feet.y < -1.0);
}

#[test]
fn a_boarding_player_hangs_still_until_the_group_is_there() {
    let (mut client, mut walker) = (Client::new(), Walker::at(FAR));
    let spot = Some(Spot { group: GROUP, feet: Vec3::new(1.0, 0.0, -2.0) });
    walker.input = DVec2::X;
    for spot in [None, None, spot, spot] {
        client.receive(&ToClient::Board { spot }.encode()).unwrap();
        assert_eq!(run(&mut client, &mut walker, 50), []);
        assert_eq!(walker.body.feet, FAR);
    }
    walker.input = DVec2::ZERO;
    let pose = Pose { origin: FAR + 2.0, ..turned(90.0, 0.0) };
    spawn(&mut client, pose);
    assert_eq!(run(&mut client, &mut walker, 20), [ToServer::Aboard { spot }]);
    assert!(
        walker.body.feet.distance(FAR + DVec3::new(0.0, 2.0, 1.0)) < 1e-6 && walker.body.on_ground
    );
}

#[test]
fn the_wait_ends_if_the_server_says_no_more() {
    let (mut client, mut walker) = (Client::new(), Walker::at(DVec3::ZERO));
    client.receive(&ToClient::Board { spot: None }.encode()).unwrap();
    run(&mut client, &mut walker, 70);
    assert!(walker.body.feet.y < -1.0);
}

#[test]
fn a_spot_far_from_any_grid_is_refused() {
    for x in [9000.0, f32::NAN] {
        let spot = Some(Spot { group: GROUP, feet: Vec3::X * x });
        let error = ToServer::decode(&ToServer::Aboard { spot }.encode()).unwrap_err();
        assert!(error.to_string().contains("spot"), "{error}");
    }
}
