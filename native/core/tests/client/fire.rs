//! How fire stands on a turned group, and aiming at it.

use std::f64::consts::FRAC_PI_2;

use glam::{DQuat, DVec3, DVec4, IVec3, Mat3, Vec3};
use rand::{RngExt, SeedableRng};
use zarith_core::block::{BlockFacts, BlockModel, Kind};
use zarith_core::client::Client;
use zarith_core::grid::{Block, Grid};
use zarith_core::pick::Ray;
use zarith_core::wire::{GroupFlags, SpawnData, SpawnExtras, ToClient, ToServer};
use zarith_core::{Direction, Pose, StateId};

use crate::scene::{GROUP, Random};

const STONE: StateId = StateId(0);
const WOOD: StateId = StateId(1);

/// A client with these blocks around a fire at the grid's origin.
fn burning(blocks: &[(Direction, StateId)], rotation: DQuat) -> Client {
    let mut client = Client::new();
    let wood = BlockFacts { ignite_odds: 5, ..BlockFacts::cube("a:wood") };
    client.supply_state(STONE, BlockFacts::cube("a:stone"), BlockModel::default());
    client.supply_state(WOOD, wood, BlockModel::default());
    let blocks =
        blocks.iter().map(|&(side, state)| (side.offset(), Block { state, kind: Kind::Solid }));
    let data = SpawnData {
        game_time: 0,
        pose: Pose { origin: DVec3::ZERO, rotation },
        flags: GroupFlags::SOLID,
        grid: Grid::from_blocks(blocks).expect("the blocks fit a grid"),
        extras: SpawnExtras { fires: [IVec3::ZERO].into_iter().collect(), ..Default::default() },
    };
    let payload = ToClient::Spawn { group: GROUP, data: data.into() }.encode();
    client.receive(&payload).expect("the spawn is sound");
    client.tick();
    client
}

fn sides(client: &Client) -> Option<u8> {
    client.flames(GROUP, 1.0)?.1.next().map(|flame| flame.sides)
}

fn rotations() -> Vec<DQuat> {
    let mut all: Vec<DQuat> = Vec::new();
    for index in 0..64 {
        let [a, b, c] = [index & 3, index >> 2 & 3, index >> 4].map(|n| f64::from(n) * FRAC_PI_2);
        let turn = DQuat::from_euler(glam::EulerRot::XYZ, a, b, c);
        all.extend(all.iter().all(|known| known.dot(turn).abs() < 0.99).then_some(turn));
    }
    assert_eq!(all.len(), 24);
    let mut random = Random::seed_from_u64(5);
    let mut part = |_| random.random_range(-1.0..1.0);
    all.extend((0..200).map(|_| DQuat::from_vec4(DVec4::from([(); 4].map(&mut part))).normalize()));
    all
}

#[test]
fn for_any_rotation_the_frame_is_a_proper_turn_and_fire_clings_to_its_fuel() {
    for rotation in rotations() {
        let height = |side: &Direction| (rotation * side.normal().as_dvec3()).y;
        let floor =
            Direction::ALL.into_iter().min_by(|a, b| height(a).total_cmp(&height(b))).unwrap();
        for wood in Direction::ALL {
            let client = burning(&[(wood, WOOD)], rotation);
            let frame = client.flames(GROUP, 1.0).unwrap().0;
            let placement = frame.placement(IVec3::ZERO);
            let matrix = Mat3::from(placement.matrix3);
            assert_eq!((matrix * matrix.transpose(), matrix.determinant()), (Mat3::IDENTITY, 1.0));
            assert!(Mat3::from_quat(frame.rotation()).abs_diff_eq(matrix, 1e-6));
            assert_eq!(matrix * Vec3::NEG_Y, floor.normal());

            // The model's flagged side, once placed, must be the face that the wood touches.
            let flags = sides(&client).unwrap();
            assert_eq!(flags.count_ones(), u32::from(wood != floor));
            let flagged =
                Direction::from_index(flags.trailing_zeros() as usize).unwrap_or(Direction::Down);
            let face = |side: Direction| (side.normal() + 1.0) / 2.0;
            assert_eq!(placement.transform_point3(face(flagged)), face(wood), "{rotation}");

            assert_eq!(sides(&burning(&[(wood, STONE)], rotation)), (wood == floor).then_some(0));
            assert_eq!(sides(&burning(&[(wood, WOOD), (floor, STONE)], rotation)), Some(0));
        }
    }
}

#[test]
fn a_fire_fills_its_cell_for_the_aim_and_a_punch_names_it() {
    let mut client = burning(&[(Direction::East, WOOD)], DQuat::IDENTITY);
    let pick = |client: &Client, x: f64, reach| {
        let ray = Ray { origin: DVec3::new(x, 0.9, 0.1), direction: DVec3::NEG_X * x, reach };
        client.pick(&ray, 1.0, |_| false).map(|(_, hit)| hit)
    };
    let fire = pick(&client, -3.0, 4.5).unwrap();
    assert_eq!((fire.fire, fire.distance), (Some(IVec3::ZERO), 3.0));
    assert_eq!((fire.position, fire.side, fire.state), (IVec3::X, Direction::West, WOOD));
    assert_eq!(pick(&client, -3.0, 2.9), None);
    assert_eq!(pick(&client, 4.0, 4.5).unwrap().fire, None, "the wood hides it");

    assert!(client.put_out(GROUP, IVec3::ZERO) && !client.put_out(GROUP, IVec3::Y));
    let sent = std::iter::from_fn(|| client.poll_outgoing()).last().unwrap();
    assert_eq!(ToServer::decode(&sent), Ok(ToServer::PutOut { group: GROUP, spot: IVec3::ZERO }));

    client.receive(&ToClient::Fires { group: GROUP, spots: Default::default() }.encode()).unwrap();
    assert_eq!(pick(&client, -3.0, 4.5).map(|hit| (hit.fire, hit.distance)), Some((None, 4.0)));
}
