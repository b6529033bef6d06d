//! Update tags, lids and the editor of signs.

use glam::{DVec3, IVec3};
use zarith_core::replica::LookNews;
use zarith_core::wire::{Look, SignLines, ToClient};
use zarith_core::{Pose, StateId, limits};
use zarith_server::{Edit, PlayerId, PlayerView, ServerEvent, SignSide};

use crate::link::{GROUP, Link, PLAYER, STONE};

const SIGN: SignSide = SignSide { group: GROUP, position: IVec3::ZERO, is_front: true };

fn origin() -> Pose {
    Pose::at(DVec3::ZERO)
}

fn set_data(link: &mut Link, positions: impl Iterator<Item = IVec3>, data: &[u8]) {
    let edits = positions.map(|position| Edit::SetData { position, data: Some(data.into()) });
    link.server.edit(GROUP, edits.collect()).unwrap();
}

fn row(length: i32) -> impl Iterator<Item = IVec3> {
    (0..length).map(|x| IVec3::X * x)
}

/// The host shows the first half of a block's data. Returns the most blocks that a tick asked for.
fn run(link: &mut Link, ticks: usize) -> usize {
    let tick = |_| {
        let stale = link.server.take_stale_looks();
        for (group, block) in &stale {
            let data = block.data.as_ref().unwrap();
            link.server.set_update_tag(*group, block.position, data[..data.len() / 2].into());
        }
        link.run(1);
        stale.len()
    };
    (0..ticks).map(tick).max().unwrap()
}

fn tag(link: &Link, position: IVec3) -> Option<&[u8]> {
    link.replica.look(GROUP, position).map(|look| &*look.tag)
}

fn lines(first: &str) -> SignLines {
    SignLines::new([first, "", "", ""].map(String::from).into()).unwrap()
}

fn written(link: &mut Link) -> Vec<String> {
    link.run(2);
    let first_line = |event| match event {
        ServerEvent::SignWritten { mut lines, .. } => Some(lines.remove(0)),
        _ => None,
    };
    link.server.drain_events().into_iter().filter_map(first_line).collect()
}

#[test]
fn a_tag_follows_its_block_and_is_sent_only_when_it_changes() {
    let mut link = Link::new(1).with_row(3, origin());
    set_data(&mut link, row(2), b"AhoyGold");
    run(&mut link, 3);
    assert_eq!([tag(&link, IVec3::X), tag(&link, IVec3::X * 2)], [Some(&b"Ahoy"[..]), None]);

    link.received.clear();
    set_data(&mut link, row(2), b"AhoyIron");
    run(&mut link, 3);
    assert_eq!(link.received.len(), 0);

    link.server
        .edit(GROUP, vec![Edit::SetState { position: IVec3::X, state: StateId(2) }])
        .unwrap();
    link.server.set_block(GROUP, IVec3::ZERO, STONE).unwrap();
    run(&mut link, 3);
    assert_eq!([tag(&link, IVec3::ZERO), tag(&link, IVec3::X)], [None, Some(&b"Ahoy"[..])]);

    let cell = link.group().grid().cell_at(IVec3::X);
    link.server.remove_blocks(GROUP, cell).unwrap();
    run(&mut link, 3);
    assert_eq!(tag(&link, IVec3::X), None);
}

#[test]
fn a_group_that_nobody_sees_costs_no_tag_and_a_late_viewer_gets_them_all() {
    let mut link = Link::new(2).with_row(2, origin());
    link.server.stop_tracking(PLAYER, GROUP);
    set_data(&mut link, row(1), b"AhoyGold");
    assert_eq!(run(&mut link, 3), 0);
    link.server.set_lid(GROUP, IVec3::X, true);
    for _ in 0..2 {
        link.server.start_tracking(PLAYER, GROUP).unwrap();
        run(&mut link, 3);
        assert_eq!(tag(&link, IVec3::ZERO), Some(&b"Ahoy"[..]));
        assert!(link.replica.look(GROUP, IVec3::X).unwrap().is_open);
    }
    link.server.recover();
    set_data(&mut link, [IVec3::X].into_iter(), b"NewGem");
    run(&mut link, 30);
    assert_eq!([tag(&link, IVec3::ZERO), tag(&link, IVec3::X)], [Some(&b"Ahoy"[..]), Some(b"New")]);
}

#[test]
fn the_tags_of_a_group_in_parts_wait_for_its_last_part() {
    let scattered = (0..8000).map(|n| (IVec3::new(n % 100, 0, n / 100) * 8, STONE));
    let mut link = Link::new(3).with(scattered, origin());
    set_data(&mut link, row(1), b"AhoyGold");
    run(&mut link, 1);
    assert!(link.replica.group(GROUP).is_none());
    run(&mut link, 10);
    assert_eq!(tag(&link, IVec3::ZERO), Some(&b"Ahoy"[..]));
}

#[test]
fn many_large_tags_take_many_ticks_and_stop_at_the_limits() {
    let mut link = Link::new(4).with_row(3000, origin());
    run(&mut link, 3);
    link.received.clear();
    set_data(&mut link, row(3000), &[7; 4000]);
    set_data(&mut link, row(1), &[7; 2 * limits::TAG_BYTES + 2]);
    assert!(run(&mut link, 200) <= 128);
    assert!(link.received.iter().all(|&bytes| bytes < 36_000));
    assert_eq!(tag(&link, IVec3::ZERO), None);
    assert_eq!(row(3000).filter_map(|at| tag(&link, at)).count(), (4 << 20) / (2000 + 64));

    link.replica.take_look_news();
    (0..1000).for_each(|_| link.server.send_block_event(GROUP, IVec3::X, 1, 2));
    link.run(3);
    assert_eq!(link.replica.take_look_news().len(), 256);
}

#[test]
fn a_client_keeps_no_more_tags_than_its_limit_whatever_it_is_sent() {
    let mut link = Link::new(5).with_row(1, origin());
    link.run(2);
    let look = Look { is_open: false, tag: vec![0; limits::TAG_BYTES] };
    for position in row(2100) {
        let packet = ToClient::Looks { group: GROUP, looks: vec![(position, look.clone())] };
        link.replica.receive(&packet.encode()).unwrap();
    }
    let kept = row(2100).filter_map(|at| tag(&link, at)).count();
    assert_eq!(kept, limits::LOOK_BYTES_PER_CLIENT / (limits::TAG_BYTES + 64));

    let event = ToClient::BlockEvent { group: GROUP, position: IVec3::X, action: 1, parameter: 0 };
    (0..20_000).for_each(|_| link.replica.receive(&event.encode()).unwrap());
    let news = link.replica.take_look_news();
    assert!(news.len() <= 8192 && news[0] == LookNews::All);
}

#[test]
fn text_counts_once_from_the_player_whose_editor_is_open_and_who_is_in_reach() {
    let mut link = Link::new(6).with_row(2, origin());
    link.stand(DVec3::Y * 2.0, 4.5);
    link.replica.write_sign(SIGN.position, lines("unasked"));
    assert_eq!(written(&mut link), [""; 0]);

    assert!(link.server.edit_sign(PLAYER, SIGN, vec![9]));
    let other = PlayerId(2);
    link.server.update_player(other, PlayerView { eye: DVec3::Y, reach: 4.5 }).unwrap();
    assert!(!link.server.edit_sign(other, SignSide { is_front: false, ..SIGN }, vec![]));
    link.replica.write_sign(IVec3::X, lines("next door"));
    link.replica.write_sign(SIGN.position, lines("Ahoy"));
    link.replica.write_sign(SIGN.position, lines("again"));
    assert_eq!(written(&mut link), ["Ahoy"]);

    assert!(link.server.edit_sign(PLAYER, SIGN, vec![]));
    link.stand(DVec3::Y * 9.0, 4.5);
    link.replica.write_sign(SIGN.position, lines("from afar"));
    assert_eq!(written(&mut link), [""; 0]);

    link.stand(DVec3::Y * 2.0, 4.5);
    assert!(link.server.edit_sign(PLAYER, SIGN, vec![]));
    link.server.remove_blocks(GROUP, link.group().grid().cell_at(SIGN.position)).unwrap();
    link.server.set_block(GROUP, SIGN.position, STONE).unwrap();
    link.replica.write_sign(SIGN.position, lines("on its successor"));
    assert_eq!(written(&mut link), [""; 0]);
}

#[test]
fn a_line_is_as_long_as_the_game_allows() {
    let line = |text: String| SignLines::new(vec![text; 4]);
    assert!(line("é".repeat(384)).is_ok());
    assert!(line("a".repeat(385)).unwrap_err().to_string().contains("sign line"));
    assert!(line("🚢".repeat(193)).is_err());
    assert!(SignLines::new(vec![String::new(); 3]).is_err());
}
