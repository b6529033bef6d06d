//! `zarith simulate`.

use std::fs;
use std::path::Path;

use serde_json::Value;
use zarith_formats::{Block, Format, Structure, write_sponge};

use crate::{fails, json_lines, shared, succeeds};

/// Writes a build of these blocks in a row along x.
pub fn write_row(path: &Path, states: &[&str]) {
    let blocks =
        (0..states.len() as u32).map(|state| Block { position: [state as i32, 0, 0], state });
    let structure = Structure {
        format: Format::Sponge(3),
        data_version: Some(4000),
        size: [states.len().max(1) as u32, 1, 1],
        palette: states.iter().map(|state| state.parse().unwrap()).collect(),
        blocks: blocks.collect(),
        block_entities: Vec::new(),
    };
    fs::write(path, write_sponge(&structure).unwrap()).unwrap();
}

/// The JSON that the tool prints for `words`, followed by `paths`.
#[track_caller]
pub fn report(words: &str, paths: &[&Path]) -> Value {
    let args = words.split_whitespace().map(Path::new).chain(paths.iter().copied());
    json_lines(&succeeds(args.chain([Path::new("--json")]))).remove(0)
}

/// The rows of a trace: ms, x, y, z and the rotation.
fn trace(flags: &str) -> Vec<[f64; 8]> {
    let folder = tempfile::tempdir().unwrap();
    let [build, csv] = ["stone.schem", "trace.csv"].map(|name| folder.path().join(name));
    write_row(&build, &["stone"]);
    report(&format!("simulate {flags} --trace"), &[&csv, &build]);
    let text = fs::read_to_string(csv).unwrap();
    let rows = text.strip_prefix("ms,x,y,z,qx,qy,qz,qw\n").unwrap().lines();
    let numbers = |row: &str| Vec::from_iter(row.split(',').map(|field| field.parse().unwrap()));
    rows.map(|row| numbers(row).try_into().unwrap()).collect()
}

#[test]
fn a_glide_is_traced_at_60_frames_a_second_and_at_its_speed() {
    for (x, speed, tps) in [(-8.0, 3.0, 20.0), (29_999_000.0, -12.5, 20.0), (0.0, 8.0, 10.0)] {
        let rows = trace(&format!("--at {x},70,-2.5 --speed {speed} --tps {tps} --ticks 200"));
        assert_eq!(rows[0][1], x);
        assert!((rows[rows.len() - 1][0] - 200_000.0 / tps).abs() < 150.0, "it lasts 200 ticks");
        for pair in rows.windows(2) {
            assert!((pair[1][0] - pair[0][0] - 1000.0 / 60.0).abs() < 0.002);
            assert_eq!(pair[1][2..], [70.0, -2.5, 0.0, 0.0, 0.0, 1.0]);
        }
        let last_second = rows[rows.len() - 1][1] - rows[rows.len() - 61][1];
        assert!((last_second / (speed * tps / 20.0) - 1.0).abs() < 0.005, "{last_second}");
    }
}

#[test]
fn a_drop_falls_8_blocks_at_g_and_stays() {
    for x in [0.0, 29_999_000.0] {
        let rows = trace(&format!("--scene drop --at {x},-3,5 --ticks 80"));
        let passes = |y| rows.iter().find(|row| row[2] < y).unwrap()[0] / 1000.0;
        let expected = (2.0 * 7.0 / 9.81_f64).sqrt() - (2.0 / 9.81_f64).sqrt();
        assert!((passes(-10.0) - passes(-4.0) - expected).abs() < 0.025);
        let last = rows[rows.len() - 1];
        assert!((last[1] - x).abs() < 0.01 && (last[2] + 11.0).abs() < 0.01, "{last:?}");
    }
}

#[test]
fn jitter_follows_the_seed_and_never_shows_as_a_step_back() {
    let [first, again, other] =
        [1, 1, 2].map(|seed| trace(&format!("--tps 15 --jitter-ms 100 --seed {seed}")));
    assert!(first == again && first != other);
    assert!(first.is_sorted_by_key(|row| row[1]) && first[first.len() - 1][1] > 48.0);
}

#[test]
fn each_group_costs_a_spawn_and_a_full_pose_and_then_all_share_a_batch_per_tick() {
    let ship = zarith_cli::builtin::ship().blocks.len();
    let report = report("simulate --groups 3 --ticks 10", &[]);
    assert_eq!((&report["groups"], &report["blocks"]), (&3.into(), &(3 * ship).into()));
    assert_eq!(report["packets"], 1 + 3 + 3 + 9);
    let text = succeeds(["simulate", "--ticks", "1"]);
    assert!(text.contains(&format!("blocks           {ship}\n")), "{text}");
}

#[test]
fn a_transfer_that_outlasts_the_scene_still_arrives() {
    let Some(build) = shared("structures/linear_plotter.litematic") else { return };
    let report = report("simulate --ticks 1 --jitter-ms 100", &[&build]);
    assert_eq!(report["blocks"], 853_330);
    assert!(report["largest_payload"].as_u64().unwrap() < 1 << 20);
}

#[test]
fn a_bad_flag_gets_one_line_that_names_it() {
    for (flags, cause) in [
        ("--speed NaN", "'--speed <SPEED>': it must be a number from -150 to 150"),
        ("--speed -inf", "--speed"),
        ("--speed 1e300", "--speed"),
        ("--tps 0", "'--tps <TPS>': it must be a number from 1 to 200"),
        ("--tps -5", "--tps"),
        ("--ticks 0", "--ticks"),
        ("--ticks 1.5", "whole number from 1 to 100000"),
        ("--ticks 99999999999999999999", "--ticks"),
        ("--jitter-ms -1", "--jitter-ms"),
        ("--jitter-ms nan", "--jitter-ms"),
        ("--groups 0", "--groups"),
        ("--groups 4000000000", "--groups"),
        ("--groups 200 --ticks 100000", "200 groups times 100000 ticks is over the limit"),
        ("--groups 10000 --ticks 1", "blocks is over the limit"),
        ("--seed -1", "--seed"),
        ("--at 1,2", "three numbers"),
        ("--at 1,2,3,4", "three numbers"),
        ("--at 0,NaN,0", "three numbers"),
        ("--at 1e9,0,0", "three numbers"),
        ("--at 31999999,0,0", "the glide would leave the world"),
        ("--at 0,0,31999999 --groups 2", "cannot spawn group 2"),
        ("--scene orbit", "glide"),
    ] {
        let message = fails(["simulate"].into_iter().chain(flags.split(' ')));
        assert!(message.contains(cause), "{flags}: {message}");
    }
}

#[test]
fn a_failed_run_overwrites_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    let [build, empty, old, new] = ["build", "empty", "old.SCHEM", "new"].map(path);
    write_row(build.as_ref(), &["stone"]);
    write_row(empty.as_ref(), &[]);
    fs::copy(&build, &old).unwrap();
    let before = fs::read(&build).unwrap();
    for (args, cause) in [
        (vec![build.as_str(), "--capture", &build], "already uses that file"),
        (vec!["--capture", &new, "--trace", &path("./new")], "already uses that file"),
        (vec!["--capture", &old], "the name of a structure file"),
        (vec!["--trace", &path("nowhere/t.csv")], "its folder does not exist"),
        (vec!["--trace", &path("")], "it is a folder"),
        (vec![&empty, "--capture", &build], "the build has no blocks"),
    ] {
        let message = fails(["simulate"].into_iter().chain(args));
        assert!(message.contains(cause), "{message}");
    }
    assert!(fs::read(build).unwrap() == before && fs::read(old).unwrap() == before);
    assert!(!Path::new(&new).exists());
}
