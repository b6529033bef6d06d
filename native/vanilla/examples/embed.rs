//! A Rust server that keeps its own groups, and shows one to a Java and a Bedrock player.

use std::collections::BTreeMap;

use zarith_core::block::{GridBox, Kind};
use zarith_core::glam::{DVec3, IVec3};
use zarith_core::grid::{Block, BoundedGrid, Grid};
use zarith_core::track::{Footprint, GroupIds, Sighting, Tracker, View, new_uuid};
use zarith_core::{GroupId, PlayerId, Pose, StateId};
use zarith_vanilla::{BedrockVersion, GroupView, JavaVersion, Look, Scene, Viewer};

const BEDROCK_STONE: u32 = -2_144_268_767_i32 as u32;

struct Groups(BTreeMap<GroupId, (u128, BoundedGrid, Pose)>);

impl Scene for Groups {
    fn group(&self, id: GroupId) -> Option<GroupView<'_>> {
        self.0.get(&id).map(|(uuid, blocks, pose)| GroupView::new(*uuid, blocks, *pose))
    }

    fn look(&self, _: StateId) -> Look {
        Look::CUBE
    }
}

/// Flies a stone past both players, a chunk every four ticks.
fn run(mut send: impl FnMut(PlayerId, Vec<u8>)) -> Option<()> {
    let stone = Block { state: StateId(1), kind: Kind::Solid };
    let blocks = BoundedGrid::new(Grid::from_blocks([(IVec3::ZERO, stone)]).ok()?);
    let group = (new_uuid(), blocks, Pose::at(DVec3::new(-100.0, 64.0, 0.0)));
    let mut groups = Groups([(GroupIds::starting_at(100).allocate()?, group)].into());
    let mut viewers = BTreeMap::from([
        (PlayerId(1), Viewer::java(JavaVersion::P775)),
        (PlayerId(2), Viewer::bedrock(BedrockVersion::V1_26_40, |_| Some(BEDROCK_STONE))),
    ]);
    let (mut tracker, eye) = (Tracker::default(), DVec3::new(0.0, 65.0, 0.0));

    for _tick in 0..50 {
        for (&id, (_, blocks, pose)) in &mut groups.0 {
            pose.origin.x += 4.0;
            tracker.place_group(id, Footprint::new(blocks.bounds().unwrap_or(GridBox::UNIT), pose));
        }
        viewers.keys().for_each(|&player| tracker.set_view(player, View::new(eye, 2)));
        for Sighting { sees, player, group } in tracker.update() {
            let viewer = viewers.get_mut(&player)?;
            if sees { viewer.show(group) } else { viewer.hide(group) }
        }
        for (&player, viewer) in &mut viewers {
            viewer.tick(eye, &groups).into_iter().for_each(|packet| send(player, packet));
        }
    }
    Some(())
}

fn main() {
    run(|player, packet| println!("{player}: {packet:02x?}"));
}

#[test]
fn both_players_see_the_stone_come_pass_and_go() {
    let mut packet_ids = BTreeMap::<_, Vec<_>>::new();
    run(|player, packet| packet_ids.entry(player.0).or_default().push(packet[0])).unwrap();
    // It is in sight from x = -32 up to x = 64: 24 ticks, in 23 of which it moves.
    let java = [&[0x01, 0x63, 0x01, 0x63, 0x6B, 0x65][..], &[0x35; 23], &[0x4D]].concat();
    let bedrock = [&[0x0D, 0x0D, 0x28][..], &[0x6F; 2 * 23], &[0x0E, 0x0E]].concat();
    assert_eq!(packet_ids, [(1, java), (2, bedrock)].into());
}
