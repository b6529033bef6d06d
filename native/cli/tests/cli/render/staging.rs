//! Fire, the outline and cracks.

use super::studio::{Picture, Studio};

fn is_flame([red, green, blue]: [u8; 3]) -> bool {
    red > 220 && green > 60 && blue < 140
}

fn count(picture: &Picture, is_kind: impl Fn([u8; 3]) -> bool) -> usize {
    picture.pixels().iter().filter(|&&pixel| is_kind(pixel)).count()
}

#[test]
fn fire_stands_on_top_of_a_block_however_that_is_turned() {
    let Some(studio) = Studio::with_adapter() else { return };
    studio.build([([0; 3], "blue")]);
    for (tilt, spot) in [(0, "0,1,0"), (90, "0,0,-1"), (180, "0,-1,0"), (-100, "0,0,1")] {
        let picture =
            studio.shoot("96x96", &format!("--pitch 0 --yaw 0 --tilt {tilt} --fire {spot}"));
        let [_, flame] = picture.extent(is_flame);
        let [_, block] = picture.extent(|[red, green, _]| red < 3 && green < 3);
        assert!(flame.end <= block.start + 8, "{tilt}: fire in rows {flame:?}, block in {block:?}");
        let width = |y| (0..96).filter(|&x| is_flame(picture.at(x, y))).count();
        let (tip, base) = (width(flame.start + 2), width(flame.end - 8));
        assert!(base > 2 * tip, "{tilt}: the fire is {base} wide below and {tip} above");
    }
}

#[test]
fn the_outline_follows_edges_and_cracks_grow_with_their_stage() {
    let Some(studio) = Studio::with_adapter() else { return };
    studio.build([([0; 3], "red")]);
    let shoot = |options| studio.shoot("256x256", &format!("--pitch 0 --yaw 0 {options}"));
    let [plain, outlined] = ["", "--aim 0,0,0"].map(shoot);
    let is_dark = |[red, green, _]: [u8; 3]| red < plain.centre()[0] - 40 && green < 30;
    assert_eq!(count(&plain, is_dark), 0);
    assert!(outlined.extent(is_dark).iter().all(|span| span.len() > 200));
    assert_eq!(outlined.centre(), plain.centre());

    let cracked = ["--aim 0,0,0 --cracks 0", "--aim 0,0,0 --cracks 4", "--aim 0,0,0 --cracks 9"];
    let [first, middle, last] = cracked.map(|options| count(&shoot(options), is_dark));
    assert!(count(&outlined, is_dark) < first && first < middle && middle < last);
}

#[test]
fn impossible_scenes_are_refused_by_name() {
    let studio = Studio::new();
    studio.build([([0; 3], "stone")]);
    let cases = [
        ("--fire 0,0,0", "cannot light [0, 0, 0]"),
        ("--fire 1,0,0", "beside something that burns"),
        ("--fire 2147483647,0,0", "cannot light"),
        ("--fire 0.5,1,0", "three whole numbers"),
        ("--aim 0,1,0", "holds no block"),
        ("--aim 0,0,0 --cracks 10", "from 0 to 9"),
        ("--cracks 3", "--aim"),
        ("--car --tilt 5", "cannot be used with"),
    ];
    for (arguments, cause) in cases {
        let line =
            studio.refusal(&mut studio.tool(&format!("render build.schem -o out.png {arguments}")));
        assert!(line.contains(cause), "{arguments}: {line}");
    }
}
