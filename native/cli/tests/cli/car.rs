//! `zarith simulate --scene car`.

use std::f64::consts::PI;
use std::fs;

use crate::fails;
use crate::simulate::{report, write_row};

const RADIUS: f64 = 0.55;

/// For each frame, z and the roll.
fn drive(flags: &str) -> Vec<(f64, f64)> {
    let folder = tempfile::tempdir().unwrap();
    let csv = folder.path().join("car.csv");
    report(&format!("simulate --scene car {flags} --trace"), &[&csv]);
    let text = fs::read_to_string(csv).unwrap();
    let rows = text.strip_prefix("ms,x,y,z,qx,qy,qz,qw,wheel_roll\n").unwrap().lines();
    let column = |row: &str, index| row.split(',').nth(index).unwrap().parse::<f64>().unwrap();
    rows.map(|row| (column(row, 3), column(row, 8))).collect()
}

#[test]
fn a_drawn_wheel_never_reverses_up_to_sixty_metres_a_second() {
    let frames = drive("--ticks 1100 --jitter-ms 40");
    assert!(frames.is_sorted_by(|a, b| a.1 <= b.1));
    let [(z, roll), (last_z, last_roll)] = [61, 1].map(|back| frames[frames.len() - back]);
    assert!(last_z - z > 60.0, "{} m in the last second", last_z - z);
    assert!((last_roll - roll) / 20.0 > PI, "past half a turn a tick");
    assert!((last_roll * RADIUS / last_z - 1.0).abs() < 0.002, "{last_roll} rad over {last_z} m");
}

#[test]
fn in_reverse_the_wheels_turn_backward() {
    let frames = drive("--ticks 100 --throttle -1");
    assert!(frames[30..].is_sorted_by(|a, b| a.1 > b.1));
    let (z, roll) = frames[frames.len() - 1];
    assert!(z < -30.0 && (roll * RADIUS / z - 1.0).abs() < 0.01, "{roll} rad over {z} m");
}

#[test]
fn a_capture_of_cars_replays_to_the_same_report() {
    let folder = tempfile::tempdir().unwrap();
    let [build, capture] = ["row.schem", "car.zcap"].map(|name| folder.path().join(name));
    write_row(&build, &["stone", "oak_planks", "sand"]);
    let live = report("simulate --scene car --groups 2 --ticks 30 --capture", &[&capture, &build]);
    assert_eq!(live["blocks"], 6);
    assert_eq!(report("replay", &[&capture]), live);
}

#[test]
fn a_build_with_nothing_solid_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let build = folder.path().join("flower.schem");
    write_row(&build, &["poppy"]);
    let error = fails(["simulate", "--scene", "car", build.to_str().unwrap()]);
    assert!(error.contains("no solid block"), "{error}");
}
