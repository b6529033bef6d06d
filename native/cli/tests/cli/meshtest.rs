//! `zarith meshtest`, and culling from baked models through a real server and client.

use std::fs;
use std::path::PathBuf;

use glam::IVec3;
use serde_json::{Value, json};
use zarith_cli::standin::{Meshed, StandIn};
use zarith_core::Pose;
use zarith_core::block::Layer;

use crate::{fails, json_lines, real_assets, shared, succeeds};

/// The built-in pack, and the game's if it is there.
fn stacks() -> impl Iterator<Item = Option<PathBuf>> {
    [None].into_iter().chain(real_assets().map(Some))
}

fn meshtest(assets: Option<&PathBuf>, states: &[&str]) -> Vec<Value> {
    let mut args = vec!["meshtest", "--json"];
    args.extend(assets.iter().flat_map(|path| ["--assets", path.to_str().unwrap()]));
    let reports = json_lines(&succeeds(args.iter().chain(states)));
    assert_eq!(reports.len(), states.len());
    reports
}

fn fields(report: &Value, names: &str) -> Value {
    names.split(' ').map(|name| report[name].clone()).collect()
}

/// Meshes blocks in a line from the origin.
fn line(game: &mut StandIn, step: IVec3, states: &[&str]) -> Meshed {
    let ids = states.iter().map(|state| game.state(&state.parse().unwrap()).unwrap());
    let blocks: Vec<_> = (0..).map(|i: i32| step * i).zip(ids).collect();
    game.mesh_blocks(blocks, Pose::default()).unwrap()
}

#[test]
fn counts_agree_with_another_baker() {
    let Some((table, assets)) = shared("oracle/quads.tsv").zip(real_assets()) else { return };
    let table = fs::read_to_string(table).unwrap();
    let rows: Vec<_> = table.lines().skip(1).map(|row| row.split_once('\t').unwrap()).collect();
    assert_eq!(rows.len(), 300);
    let states: Vec<_> = rows.iter().map(|&(state, _)| state).collect();
    for ((state, counts), report) in rows.into_iter().zip(meshtest(Some(&assets), &states)) {
        let counts: Value = counts.split('\t').map(|count| count.parse::<u32>().unwrap()).collect();
        assert_eq!(fields(&report, "state placeholder"), json!([state, false]));
        assert_eq!(fields(&report, "quads with_cullface tinted"), counts, "{state}");
    }
}

#[test]
fn a_solid_section_keeps_what_can_be_seen() {
    let (skin, all) = (6 * 16 * 16, 6 * 4096);
    let expected = [
        ("stone", json!([6, true, true, false, 1536, 23_040])),
        ("grass_block", json!([10, true, true, false, 2560, 38_400])),
        ("oak_leaves", json!([6, true, false, false, all, 0])),
        ("glass", json!([6, true, false, false, skin, all - skin])),
        ("ice", json!([6, true, false, false, skin, all - skin])),
        // Every top and bottom, and the four outer walls.
        (
            "oak_slab[type=bottom]",
            json!([6, false, false, false, 2 * 4096 + 1024, 4 * 4096 - 1024]),
        ),
        ("air", json!([0, false, false, false, 0, 0])),
    ];
    for assets in stacks() {
        let reports = meshtest(assets.as_ref(), &expected.each_ref().map(|(state, _)| *state));
        for (report, (state, expected)) in reports.iter().zip(&expected) {
            let got = fields(report, "quads full_cube opaque fluid kept culled");
            assert_eq!(&got, expected, "{state} from {assets:?}");
        }
    }
}

#[test]
fn fluids_and_chests_bake_no_quads() {
    let Some(assets) = real_assets() else { return };
    let reports = meshtest(Some(&assets), &["water", "chest"]);
    assert_eq!(fields(&reports[0], "quads fluid opaque"), json!([0, true, false]));
    assert!(reports[0]["kept"].as_u64() >= Some(1536) && reports[0]["culled"].as_u64() > Some(0));
    assert_eq!(fields(&reports[1], "quads fluid kept culled"), json!([0, false, 0, 0]));
    assert_eq!(line(&mut StandIn::open(&[assets]).unwrap(), IVec3::X, &["chest"]).quad_count(), 6);
}

#[test]
fn stone_is_drawn_behind_leaves_glass_and_ice_but_not_behind_grass() {
    for assets in stacks() {
        let mut game = StandIn::open(assets.as_slice()).unwrap();
        for (front, faces) in [("oak_leaves", 1), ("glass", 1), ("ice", 1), ("grass_block", 0)] {
            let mesh = line(&mut game, IVec3::X, &["stone", front]);
            let all = Layer::ALL.into_iter().flat_map(|layer| mesh.quads(layer));
            let between = all.filter(|quad| quad.iter().all(|corner| corner.position[0] == 1.0));
            assert_eq!(between.count(), faces, "{front} from {assets:?}");
        }
    }
}

#[test]
fn stacked_water_has_no_gap_and_a_lowered_top() {
    for assets in stacks() {
        let mesh = line(&mut StandIn::open(assets.as_slice()).unwrap(), IVec3::Y, &["water"; 2]);
        let west = mesh
            .quads(Layer::Translucent)
            .filter(|quad| quad.iter().all(|corner| corner.position[0] < 0.01));
        let mut heights: Vec<_> =
            west.flatten().map(|corner| (corner.position[1] * 9.0).round() as i32).collect();
        heights.sort_unstable();
        heights.dedup();
        assert_eq!(heights, [0, 9, 17], "in ninths of a block, from {assets:?}");
    }
}

#[test]
fn the_plain_table_names_the_state_and_its_traits() {
    let table = succeeds(["meshtest", "stone"]);
    let row: Vec<_> = table.lines().nth(1).unwrap().split_whitespace().collect();
    assert_eq!(row.join(" "), "6 6 0 1536 23040 minecraft:stone, full cube, opaque");
}

#[test]
fn bad_arguments_give_one_line() {
    assert!(fails(["meshtest"]).contains("STATE"));
    assert!(fails(["meshtest", "stone", "oak_slab[type]"]).contains("name=value"));
    assert!(fails(["meshtest", "stone", "--assets", "absent.zip"]).contains("absent.zip"));
}
