//! Groups that break under their weight, and those that must not.

use std::collections::BTreeMap;

use glam::{DQuat, DVec3, IVec3};
use zarith_core::block::{BlockFacts, GridBox};
use zarith_core::vehicle::Drive;
use zarith_core::{Direction, GroupId, Pose, StateId};
use zarith_server::{Collapse, PlayerView, Save, ServerEvent};

use crate::garage::{CLIMB, COAST, THROTTLE, balloon, cart};
use crate::level::*;
use crate::splitting::reference;

const LOG: StateId = StateId(40);
const DOOR: StateId = StateId(41);

/// A level whose host answers all questions about collapses alike.
struct Site {
    level: Level,
    allows: bool,
    asked: Vec<Collapse>,
}

impl Site {
    fn new(mut level: Level) -> Self {
        level.server.set_collapsing(true);
        for (state, hardness) in [(STONE, 1.5), (PLANKS, 2.0)] {
            level.server.supply_facts(state, BlockFacts { hardness, ..facts(state) });
        }
        level.server.supply_facts(LOG, BlockFacts::cube("minecraft:oak_log"));
        let mut door = BlockFacts::cube("minecraft:oak_door");
        door.collision.0 = vec![GridBox::in_sixteenths([0.0; 3], [16.0, 16.0, 3.0])];
        level.server.supply_facts(DOOR, door);
        Self { level, allows: true, asked: Vec::new() }
    }

    /// With a build at rest on flat ground, at an odd heading.
    fn with(blocks: Blocks) -> (Self, GroupId) {
        let mut site = Self::new(Level::filled(STONE));
        let pose =
            Pose { origin: DVec3::new(0.3, 0.0, 0.6), rotation: DQuat::from_rotation_y(0.4) };
        let id = site.level.add_at(blocks, pose);
        site.run(30);
        (site, id)
    }

    fn run(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.level.run(1);
            for event in self.level.server.drain_events() {
                if let ServerEvent::Overloaded(collapse) = event {
                    self.level.server.settle_collapse(collapse.group, self.allows);
                    self.asked.push(collapse);
                }
            }
        }
    }

    fn mine(&mut self, id: GroupId, blocks: impl IntoIterator<Item = [i32; 3]>, ticks: u32) {
        blocks.into_iter().for_each(|block| self.level.mine(id, block));
        self.run(ticks);
    }

    /// The blocks of all groups by grid position, which no two may share.
    fn owners(&self) -> BTreeMap<[i32; 3], GroupId> {
        let (server, mut owners) = (&self.level.server, BTreeMap::new());
        for id in server.groups() {
            for (_, position, _) in server.grid(id).unwrap().blocks() {
                assert_eq!(owners.insert(position.to_array(), id), None, "{position} is doubled");
            }
        }
        owners
    }

    fn height(&self, block: [i32; 3]) -> f64 {
        self.level.pose(self.owners()[&block]).to_world(IVec3::from(block).as_dvec3() + 0.5).y
    }

    fn reload(&mut self, id: GroupId) -> GroupId {
        let bytes = self.level.save(id);
        self.level.server.despawn(id);
        self.level.load(&bytes)
    }
}

fn boxed(min: [i32; 3], max: [i32; 3], state: StateId) -> Blocks {
    let size = IVec3::from(max) - IVec3::from(min) + 1;
    cuboid(size.into(), state).into_iter().map(|it| (it.0 + IVec3::from(min), state)).collect()
}

/// A keep, and at y = 6 a balcony that reaches ten blocks east, with a torch.
fn keep(props: &[i32]) -> Blocks {
    let mut blocks =
        [boxed([-6, 0, 0], [-1, 8, 4], STONE), boxed([0, 6, 0], [9, 6, 4], PLANKS)].concat();
    blocks.extend(props.iter().flat_map(|&z| boxed([8, 0, z], [8, 5, z], PLANKS)));
    blocks.push((IVec3::new(5, 7, 2), TORCH));
    blocks
}

/// Hollow, 7 wide and 24 high, with doors all up its north wall.
fn tower() -> Blocks {
    let walls = shell([7, 25, 7], STONE, false).into_iter().filter(|it| it.0.y > 0);
    let is_door = |at: IVec3| at.x == 3 && at.z == 0 && at.y % 3 != 1;
    walls.map(|(at, state)| (at - IVec3::Y, if is_door(at) { DOOR } else { state })).collect()
}

/// Takes the tower's lowest three layers up to some x, and gives how many blocks are left.
fn undermine(site: &mut Site, id: GroupId, up_to: i32) -> usize {
    let grid = site.level.server.grid(id).unwrap();
    let cells =
        Vec::from_iter(grid.blocks().filter(|it| it.1.y < 3 && it.1.x <= up_to).map(|it| it.0));
    site.level.server.remove_blocks(id, cells).unwrap();
    site.level.count(id)
}

#[test]
fn a_balcony_stands_on_one_prop_and_falls_with_none_also_after_a_reload() {
    for reloads in [false, true] {
        let (mut site, mut id) = Site::with(keep(&[0, 4]));
        site.mine(id, [[8, 2, 0]], 60);
        assert!(site.asked.is_empty() && site.level.server.is_asleep(id));
        if reloads {
            id = site.reload(id);
        }
        site.mine(id, [[8, 2, 4]], 100);
        let owners = site.owners();
        assert_eq!(owners.len(), keep(&[0, 4]).len() - 2);
        assert!(site.height([0, 6, 2]) < 5.0 && site.level.tilt(id) < 0.5);
        assert_eq!((site.level.count(id), owners[&[5, 7, 2]]), (6 * 9 * 5, owners[&[5, 6, 2]]));
        assert_eq!(site.asked[0].players, [PLAYER]);
        site.level.assert_client_agrees();
    }
}

#[test]
fn the_same_balcony_built_without_props_stays_through_mining_splits_and_reloads() {
    let (mut site, id) = Site::with(keep(&[]));
    site.mine(id, [[0, 6, 2], [-3, 8, 1]], 40);
    let id = site.reload(id);
    site.mine(id, [[-1, 0, 0]], 40);
    site.mine(id, (0..5).map(|z| [8, 6, z]), 80);
    assert!(site.asked.is_empty());
    assert_near(site.height([7, 6, 2]), 6.5, 0.05);
}

#[test]
fn damage_that_a_save_interrupts_is_checked_in_nobodys_name_and_a_mirror_keeps_it() {
    let (mut site, id) = Site::with(keep(&[2]));
    site.level.mine(id, [8, 5, 2]);
    let mut save = Save::decode(&site.level.save(id)).unwrap();
    save.mirror().unwrap();
    site.level.server.despawn(id);
    let id = site.level.load(&save.encode());
    site.run(60);
    assert_eq!((site.level.count(id), &site.asked[0].actors[..]), (6 * 9 * 5, &[0][..]));
}

#[test]
fn a_refused_collapse_is_not_asked_again_and_the_setting_turns_all_off() {
    let (mut site, id) = Site::with(keep(&[2]));
    site.allows = false;
    site.mine(id, [[8, 5, 2]], 30);
    site.allows = true;
    site.mine(id, [[-3, 8, 1]], 30);
    assert_eq!((site.asked.len(), site.owners()[&[0, 6, 2]]), (1, id));

    let (mut site, id) = Site::with(keep(&[2]));
    site.level.server.set_collapsing(false);
    site.mine(id, [[8, 5, 2]], 30);
    site.level.server.set_collapsing(true);
    site.mine(id, [[-3, 8, 1]], 30);
    assert!(site.asked.is_empty());
}

#[test]
fn digging_under_the_last_prop_breaks_nothing_even_with_the_owners_next_blow() {
    let (mut site, id) = Site::with(keep(&[0, 4]));
    site.mine(id, [[8, 5, 0]], 30);
    let foot = site.level.pose(id).to_world(DVec3::new(8.5, -0.5, 4.5)).floor().as_ivec3();
    boxed([-1, -1, -1], [1, 0, 1], AIR)
        .iter()
        .for_each(|it| site.level.set_ground(foot + it.0, AIR));
    site.run(30);
    site.mine(id, [[-3, 8, 1]], 30);
    assert!(site.asked.is_empty());
}

#[test]
fn an_overhang_breaks_off_when_it_is_built_too_far() {
    let (mut site, id) = Site::with(keep(&[]));
    let mut reach = 0;
    while site.asked.is_empty() && reach < 20 {
        reach += 1;
        site.level.server.set_block(id, IVec3::new(-3, 7, -reach), PLANKS).unwrap();
        site.run(4);
    }
    // A plank weighs 500 kg, and its bond carries 3,250.
    assert_eq!((reach, site.level.count(site.owners()[&[-3, 7, -1]])), (7, 7));
}

#[test]
fn cargo_breaks_a_bridge_if_it_is_heavy_and_was_put_there() {
    let piers = [boxed([0, 0, 0], [1, 3, 2], STONE), boxed([10, 0, 0], [11, 3, 2], STONE)];
    for (side, drop, breaks) in [(1, 0.5, false), (3, 0.5, true), (3, 0.0, false)] {
        let (mut site, id) =
            Site::with([&piers.concat()[..], &boxed([2, 3, 0], [9, 3, 2], PLANKS)].concat());
        let pose = site.level.pose(id);
        let pose = Pose { origin: pose.to_world(DVec3::new(5.0, 4.0 + drop, 0.0)), ..pose };
        let cargo = site.level.add_at(cuboid([side; 3], STONE), pose);
        site.level.server.set_owner(cargo, Some(7)).unwrap();
        site.run(150);
        assert_eq!(site.level.centre(cargo).y < 4.0, breaks, "{side} {drop}");
        assert_eq!(site.asked.first().map(|it| it.actors.clone()), breaks.then(|| vec![7]));
    }
}

#[test]
fn a_tower_without_its_base_falls_in_pieces_the_same_way_each_time() {
    let fall = |up_to| {
        let (mut site, id) = Site::with(tower());
        let left = undermine(&mut site, id, up_to);
        site.run(130);
        let owners = site.owners();
        assert_eq!(owners.len(), left);
        assert!(site.level.server.groups().count() >= 8, "{up_to}");
        assert!(site.height([0, 23, 0]) < 14.0, "{up_to}: {}", site.height([0, 23, 0]));
        (4..23).step_by(3).for_each(|y| assert_eq!(owners[&[3, y, 0]], owners[&[3, y + 1, 0]]));
        Vec::from_iter(site.level.server.groups().map(|id| site.level.pose(id)))
    };
    assert_eq!(fall(5), fall(5));
    fall(3);
}

#[test]
fn a_tower_stands_with_a_hole_in_its_base() {
    let (mut site, id) = Site::with(tower());
    let left = undermine(&mut site, id, 0);
    site.run(40);
    assert_eq!((site.level.count(id), site.level.server.is_asleep(id)), (left, true));
}

#[test]
fn a_check_of_a_large_build_takes_some_ticks_and_leaves_it_asleep() {
    let (mut site, id) =
        Site::with([boxed([-40, 0, -10], [-7, 39, 14], STONE), keep(&[2])].concat());
    let count = site.level.count(id);
    site.mine(id, [[8, 5, 2]], 5);
    assert!(site.asked.is_empty());
    // Mining goes on, and does not put it off.
    (0..12).for_each(|block| site.mine(id, [[-40 + block, 39, 0]], 5));
    assert_eq!(site.level.count(id), count - 12 - 6 - 51);
    site.run(100);
    assert!(site.level.server.is_asleep(id));
}

#[test]
fn a_hull_stays_whole_afloat_heeled_and_aground_while_planks_are_mined() {
    let rock = |at: IVec3| at.x == 20 && at.z == 4 && at.y < -1;
    let sea = move |at: IVec3| {
        if at.y >= 0 {
            AIR
        } else if rock(at) || at.y < -9 {
            STONE
        } else {
            WATER
        }
    };
    let rig = [boxed([12, 1, 4], [12, 18, 4], PLANKS), boxed([12, 16, -8], [12, 16, 16], STONE)];
    for (roll, z) in [(0.0, 30.0), (0.5, 30.0), (0.0, 0.0)] {
        let mut site = Site::new(Level::new(sea));
        let pose =
            Pose { origin: DVec3::new(0.0, -0.9, z), rotation: DQuat::from_rotation_x(roll) };
        let id = site.level.add_at([shell([25, 6, 9], PLANKS, true), rig.concat()].concat(), pose);
        let count = site.level.count(id);
        site.run(20);
        for plank in [[11, 5, 4], [12, 5, 3], [20, 5, 0], [13, 5, 4], [19, 0, 4], [21, 0, 4]] {
            site.mine(id, [plank], 25);
        }
        assert_eq!((site.level.count(id), site.asked.len()), (count - 6, 0));
    }
}

#[test]
fn a_balcony_falls_from_a_broad_build_that_has_long_lain_still() {
    let (mut site, id) = Site::with(
        [boxed([-24, -1, -24], [23, -1, 23], STONE), keep(&[2])]
            .concat()
            .into_iter()
            .map(|(at, state)| (at + IVec3::Y, state))
            .collect(),
    );
    site.level.settle(100);
    site.mine(id, [[8, 6, 2]], 100);
    assert!(site.owners()[&[0, 7, 2]] != id && site.height([0, 7, 2]) < 6.0);
    assert_near(site.height([-24, 0, -24]), 0.5, 0.02);
}

#[test]
fn an_airship_in_flight_and_a_car_on_its_wheels_lose_only_what_is_mined() {
    // Each has a beam of stone that only the allowance for its build holds up.
    let ship = [balloon([11, 6, 30]), boxed([11, 5, 15], [16, 5, 15], STONE)].concat();
    let car =
        [cart(), boxed([1, 1, 0], [1, 1, 4], PLANKS), boxed([1, 2, -3], [1, 2, 7], STONE)].concat();
    for (blocks, drive, mined) in [
        (ship, Drive::Airship, [[5, 0, 20], [10, 5, 13], [0, 5, 2], [16, 5, 15]]),
        (car, Drive::Car, [[0, 0, 2], [2, 0, 2], [1, 2, 7], [1, 2, -3]]),
    ] {
        let mut site = Site::new(Level::filled(STONE));
        let id = site.level.add(blocks, [0.0; 3]);
        assert_eq!(site.level.helm(id, [1, 0, 1], Direction::South).drive, drive);
        site.level.drive(id, CLIMB, 0, 60);
        let count = site.level.count(id);
        for (block, controls) in mined.into_iter().zip([COAST, COAST, THROTTLE, THROTTLE]) {
            site.level.drive(id, controls, 0, 15);
            site.mine(id, [block], 30);
        }
        assert_eq!((site.level.count(id), site.asked.len()), (count - 4, 0), "{drive:?}");
        let least = if drive == Drive::Airship { 4.0 } else { 0.0 };
        assert!(site.level.origin(id).y > least && site.level.speed(id).z > 1.0, "{drive:?}");
    }
}

#[test]
fn a_tree_topples_away_from_whoever_cuts_it() {
    for (width, height, cut, side) in
        [(1, 5, 0, 1.0), (1, 7, 1, -1.0), (2, 16, 0, 1.0), (2, 16, 2, -1.0)]
    {
        let crown = boxed([-2, height - 2, -2], [width + 1, height + 1, width + 1], LEAVES);
        let trunk = boxed([0, 0, 0], [width - 1, height - 1, width - 1], LOG);
        let (mut site, id) = Site::with([crown, trunk].concat());
        let eye = DVec3::new(1.0, 1.6, 1.0 - 4.0 * side);
        site.level.server.update_player(PLAYER, PlayerView { eye, reach: 5.0 }).unwrap();
        for (block, _) in boxed([0, cut, 0], [width - 1, cut, width - 1], LOG) {
            site.mine(id, [block.to_array()], 2);
        }
        site.run(120);
        let (tilt, centre) = (site.level.tilt(id), site.level.centre(id));
        assert!(tilt > 60.0 && centre.z * side > 1.5, "{width} {height} {cut}: {tilt} at {centre}");
    }
}

#[test]
fn real_builds_made_of_stone_bear_the_loss_of_scattered_blocks() {
    for file in ["ship2.nbt", "ship3.nbt", "smallhouse1.schem", "tree_house.nbt"] {
        let Some(blocks) = reference(file) else { return };
        let (mut site, id) = Site::with(blocks.iter().map(|it| (it.0, STONE)).collect());
        site.level.settle(400);
        for (position, _) in blocks.iter().step_by(blocks.len() / 6).skip(1) {
            let cell = site.level.server.grid(id).unwrap().cell_at(*position);
            site.level.server.remove_blocks(id, cell).unwrap();
            site.run(12);
        }
        let fallen = Vec::from_iter(site.asked.iter().map(|it| it.places.len()));
        assert!(fallen.is_empty(), "{file}: {fallen:?}");
    }
}

#[test]
fn the_host_is_asked_about_all_that_would_fall_even_if_it_is_too_much_to_shatter() {
    let (base, neck) = (boxed([-6, 0, -6], [6, 0, 6], STONE), boxed([-1, 1, -1], [1, 3, 1], STONE));
    let (mut site, id) =
        Site::with([base, neck, boxed([-16, 4, -16], [16, 34, 16], STONE)].concat());
    site.allows = false;
    let ring = boxed([-1, 2, -1], [1, 2, 1], STONE).into_iter().map(|it| it.0.to_array());
    site.mine(id, ring.filter(|&it| it != [0, 2, 0]), 80);
    let above = site.asked[0].places.iter().filter(|place| place.y >= 4);
    assert_eq!(above.count(), 33 * 31 * 33);
}
