//! Each packet against the bytes of `golden.txt`.

use std::collections::BTreeSet;

use zarith_core::block::Kind;
use zarith_core::glam::{DQuat, DVec3, IVec3, Vec2, Vec3};
use zarith_core::grid::{Block, Grid};
use zarith_core::replica::Replica;
use zarith_core::rooms::Water;
use zarith_core::vehicle::{
    Controls, Gauges, HandlingSetting, Settings, Vehicle, VehicleData, VehicleState, WheelState,
};
use zarith_core::wire::{
    Crack, Greeting, GroupFlags, Lattice, Look, Move, PROTOCOL, Passenger, Pin, PoseUpdate,
    SignLines, SpawnData, SpawnPart, Spot, ToClient, ToServer,
};
use zarith_core::{CellId, Direction, GroupId, Pose, StateId};

use crate::examples::{example, examples};
use crate::{GROUP, solid};

fn greeting() -> Greeting {
    Greeting { protocol: 1, version: "0.1.0".to_owned() }
}

fn spot() -> Option<Spot> {
    Some(Spot { group: GROUP, feet: Vec3::new(0.5, 1.0, -2.0) })
}

pub fn vehicle() -> VehicleData {
    let mut vehicle = Vehicle::new(Some(Vec3::new(0.5, 1.0, -2.0)), Direction::South, StateId(5));
    vehicle.handling = vehicle.handling.with(HandlingSetting::SteerAngle, 0.5).unwrap();
    vehicle.wheels.push(Settings::at(Vec3::new(2.0, -0.25, 0.0)).unwrap());
    let gauges = Gauges { speed: -1.5, rpm: 900.0, gear: -1, ..Gauges::default() };
    let wheels = vec![WheelState { steer: 0.5, roll: -2.0, suspension: 0.125 }];
    VehicleData { vehicle, state: VehicleState { gauges, wheels } }
}

fn to_server() -> Vec<(&'static str, ToServer)> {
    let controls = Controls { accelerate: 1.0, right: -0.5, handbrake: true, lift: -1.0 };
    vec![
        ("MINE", ToServer::Mine { group: GROUP, cell: CellId(513) }),
        ("VEHICLE_INPUT", ToServer::VehicleInput { group: GROUP, controls, shifts: -2 }),
        ("DROP", ToServer::Drop),
        ("THROW", ToServer::Throw),
        ("PUSH", ToServer::Push { group: GROUP, direction: Vec2::new(0.5, -0.75) }),
        ("LAND", ToServer::Land { group: GROUP, speed: 12.0 }),
        (
            "USE",
            ToServer::Use { group: GROUP, cell: CellId(513), side: Direction::Up, off_hand: true },
        ),
        ("PUT_OUT", ToServer::PutOut { group: GROUP, spot: IVec3::new(-2, 9, 256) }),
        ("GREETING", ToServer::Greeting(greeting())),
        (
            "PLACE",
            ToServer::Place {
                group: GROUP,
                cell: CellId(513),
                side: Direction::East,
                point: [255, 192, 64],
                off_hand: false,
            },
        ),
        ("MESHED", ToServer::Meshed { group: GROUP, blocks: 3, quads: 200 }),
        ("RESEND", ToServer::Resend),
        (
            "CRACKS",
            ToServer::Cracks { group: GROUP, crack: Crack { cell: CellId(5), stage: Some(3) } },
        ),
        (
            "SIGN_TEXT",
            ToServer::SignText {
                position: IVec3::new(1, 2, -3),
                lines: SignLines::new(["Hi", "", "é", ""].map(String::from).into()).unwrap(),
            },
        ),
        ("ABOARD", ToServer::Aboard { spot: spot() }),
    ]
}

fn to_client() -> Vec<(&'static str, ToClient)> {
    let block = |state, kind| Block { state: StateId(state), kind };
    let mut grid = Grid::from_blocks([
        (IVec3::ZERO, solid(1)),
        (IVec3::X, block(300, Kind::Soft)),
        (IVec3::Z, block(5, Kind::Loose)),
        (IVec3::new(2, 3, 0), solid(1)),
        (IVec3::new(-1, 7, 23), solid(1)),
    ])
    .unwrap();
    assert!(grid.remove(CellId(2 + 3 * 64)));
    let origin = DVec3::new(1.5, 64.0, -2.0);
    let pose = Pose { origin, rotation: DQuat::from_xyzw(0.0, 0.6, 0.0, 0.8) };
    let flags = GroupFlags::SOLID | GroupFlags::CULLS_INNER_SOFT;
    let data = SpawnData { game_time: 1000, pose, flags, grid, extras: Default::default() }.into();
    let update = PoseUpdate { game_time: 1001, pose, solid: false, teleported: true };
    let part = SpawnPart { transfer: 7, index: 1, count: 3, bytes: vec![0xDE, 0xAD, 0xBE, 0xEF] };
    let (group, position) = (GROUP, IVec3::new(-2, 9, 256));
    let lattice = Some(Lattice { pivot: [1, -2, 100], rotation_bits: 18 });
    let moves = vec![
        Move { group: GroupId(7), lattice: None, change: [0, 0, 0, 0, 3, 0, -1] },
        Move { group, lattice, change: [2048, -1, 0, 0, 0, 0, 0] },
    ];
    let passengers = vec![Passenger { entity: 9, seat: Vec3::new(0.5, 1.0, -2.0) }];
    vec![
        ("POSE_BATCH", ToClient::PoseBatch { game_time: 1002, moves }),
        ("PASSENGERS", ToClient::Passengers { group, passengers }),
        (
            "GROUP_FIRES",
            ToClient::Fires { group, spots: [IVec3::Y, position].into_iter().collect() },
        ),
        (
            "GROUP_WATER",
            ToClient::Water {
                group,
                water: Water {
                    caulk: vec![IVec3::X],
                    breaches: vec![position],
                    levels: vec![(IVec3::Y, 1.5)],
                },
            },
        ),
        ("GROUP_WHEELS", ToClient::Wheels { group, game_time: 1003, state: vehicle().state }),
        (
            "GROUP_VEHICLE",
            ToClient::Vehicle { group, game_time: 1003, data: Some(vehicle().into()) },
        ),
        (
            "PIN",
            ToClient::Pin {
                arrow: 9,
                pin: Pin { group, point: Vec3::new(0.5, 1.0, -2.0), heading: Vec3::NEG_Y },
            },
        ),
        ("UNPIN", ToClient::Unpin { arrow: 9, motion: Some(Vec3::new(0.5, 0.0, -2.0)) }),
        (
            "GROUP_ROPES",
            ToClient::Ropes {
                group,
                ropes: vec![zarith_core::wire::Rope {
                    from: Vec3::new(0.5, 1.0, -2.0),
                    other: Some(GroupId(9)),
                    to: glam::DVec3::X,
                    length: 4.0,
                }],
            },
        ),
        ("LIFTED", ToClient::Lifted { group, lifted: true }),
        (
            "GROUP_CRACKS",
            ToClient::Cracks {
                group,
                miner: zarith_core::PlayerId(9),
                crack: Crack { cell: CellId(5), stage: None },
            },
        ),
        (
            "BLOCK_LOOKS",
            ToClient::Looks {
                group,
                looks: vec![
                    (IVec3::new(1, 2, -3), Look { is_open: false, tag: vec![10, 0, 0, 0] }),
                    (IVec3::ZERO, Look { is_open: true, tag: vec![] }),
                ],
            },
        ),
        (
            "BLOCK_EVENT",
            ToClient::BlockEvent { group, position: IVec3::X, action: 1, parameter: 4 },
        ),
        (
            "EDIT_SIGN",
            ToClient::EditSign {
                group,
                position: IVec3::ZERO,
                is_front: true,
                tag: vec![10, 0, 0, 0],
            },
        ),
        ("DRAG_MODE", ToClient::DragMode { on: true }),
        ("HELD", ToClient::Held { group: Some(group) }),
        ("RIDER", ToClient::Rider { entity: 9, spot: spot() }),
        ("BOARD", ToClient::Board { spot: None }),
        ("GROUP_SPAWN", ToClient::Spawn { group, data }),
        ("GROUP_POSE", ToClient::Pose { group, update }),
        ("GROUP_REMOVED", ToClient::Removed { group, cells: vec![CellId(1), CellId(1023)] }),
        (
            "GROUP_STATE",
            ToClient::State { group, cell: CellId(8), block: block(16384, Kind::Soft) },
        ),
        ("GREETING", ToClient::Greeting(greeting())),
        ("SPAWN_PART", ToClient::SpawnPart { group, part }),
        ("DESPAWN", ToClient::Despawn { groups: vec![GroupId(7), group] }),
        ("GROUP_PLACED", ToClient::Placed { group, position, block: block(5, Kind::Loose) }),
    ]
}

#[test]
fn packets_to_the_server_are_the_golden_bytes() {
    assert_eq!(to_server().len(), examples("server").len());
    for (name, packet) in to_server() {
        assert_eq!(packet.encode(), example("server", name), "{name}");
        assert_eq!(ToServer::decode(&example("server", name)), Ok(packet), "{name}");
    }
}

#[test]
fn packets_to_a_client_are_the_golden_bytes() {
    assert_eq!(to_client().len(), examples("client").len());
    for (name, packet) in to_client() {
        assert_eq!(packet.encode(), example("client", name), "{name}");
        assert_eq!(ToClient::decode(&example("client", name)), Ok(packet), "{name}");
    }
}

#[test]
fn every_type_that_is_read_has_an_example_and_a_row_in_the_docs() {
    let docs = include_str!("../../../../docs/dev/protocol.md");
    assert!(docs.contains(&format!("protocol {PROTOCOL}.")));
    let check = |receiver, refusal: fn(&[u8]) -> String| {
        let is_read = |&number: &u8| !refusal(&[number]).contains("packet type");
        let read: BTreeSet<_> = (0..=255).filter(is_read).collect();
        assert_eq!(read, examples(receiver).iter().map(|(_, bytes)| bytes[0]).collect());
        for (name, bytes) in examples(receiver) {
            assert!(docs.contains(&format!("| {} | `{name}` |", bytes[0])), "{name}");
        }
    };
    check("server", |payload| format!("{:?}", ToServer::decode(payload)));
    check("client", |payload| format!("{:?}", ToClient::decode(payload)));
}

#[test]
fn a_packet_about_one_group_names_it_as_its_subject() {
    for (name, packet) in to_client() {
        let text = format!("{packet:?}");
        let is_about_one =
            text.split_once(" { ").is_some_and(|it| it.1.starts_with("group: GroupId"));
        assert_eq!(ToClient::subject(&packet.encode()), is_about_one.then_some(GROUP), "{name}");
    }
}

#[test]
fn a_client_skips_the_sections_of_a_spawn_that_it_does_not_know() {
    let with = |sections: &[u8]| {
        let mut payload = [&example("client", "GROUP_SPAWN"), sections].concat();
        payload[67] |= 1 << 6;
        payload
    };
    let payload = with(b"\x02HELM\x03abcROPE\x00");
    let Ok(ToClient::Spawn { group, data }) = ToClient::decode(&payload) else { panic!() };
    assert_eq!(data.extras.sections, [(*b"HELM", b"abc".to_vec()), (*b"ROPE", vec![])].into());
    let mut replica = Replica::new();
    replica.receive(&payload).unwrap();
    assert_eq!(replica.group(GROUP).unwrap().grid(), &data.grid);
    assert_eq!(ToClient::Spawn { group, data }.encode(), payload);

    for (sections, words) in [
        (&b"\x02ROPE\x00ROPE\x00"[..], "ROPE is there twice"),
        (b"\x01ROPE\x02a", "section"),
        (b"\x81\x02", "section count"),
    ] {
        let message = ToClient::decode(&with(sections)).unwrap_err().to_string();
        assert!(message.contains(words), "{message}");
    }
}
