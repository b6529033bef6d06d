//! What pictures show of builds that went through the server, the client and the mesher.

use std::fs;
use std::path::Path;

use super::studio::{BLUE, Element, GREEN, RED, Rgb, SIDES, Studio, YELLOW, hue};

const SKY: Rgb = [255; 3];
const FROM_SOUTH: &str = "--yaw 0 --pitch 0";
const FROM_NORTH: &str = "--yaw 180 --pitch 0";
const FROM_ABOVE: &str = "--yaw 0 --pitch 90";

#[test]
fn each_face_of_a_cube_shows_from_its_side_with_its_shade() {
    let Some(studio) = Studio::with_adapter() else { return };
    let faces = [
        ("--yaw 0 --pitch -90", RED, 0.5),
        (FROM_ABOVE, GREEN, 1.0),
        (FROM_NORTH, BLUE, 0.8),
        (FROM_SOUTH, YELLOW, 0.8),
        ("--yaw -90 --pitch 0", [255, 0, 255], 0.6),
        ("--yaw 90 --pitch 0", [0, 255, 255], 0.6),
    ];
    for (side, (_, colour, _)) in SIDES.into_iter().zip(faces) {
        studio.texture(side, 255, |_, _| colour);
    }
    studio.block("die", &[Element::cube(SIDES)]);
    studio.build([([0; 3], "die")]);
    for (view, colour, shade) in faces {
        let picture = studio.shoot("32x32", view);
        let expected = colour.map(|channel| (f32::from(channel) * shade) as u8);
        // Both triangles, out to the corners.
        for (x, y) in [(3, 3), (28, 3), (3, 28), (28, 28), (16, 16)] {
            assert!(near(picture.at(x, y), expected, 2), "{view}: {:?}", picture.at(x, y));
        }
    }
}

#[test]
fn a_texture_is_upright_and_not_mirrored() {
    let Some(studio) = Studio::with_adapter() else { return };
    let quarters = [RED, GREEN, BLUE, YELLOW];
    studio.texture("stone", 255, |x, y| quarters[(x / 8 + y / 8 * 2) as usize]);
    studio.build([([0; 3], "stone")]);
    for view in [FROM_SOUTH, FROM_NORTH, FROM_ABOVE] {
        let picture = studio.shoot("32x32", view);
        let seen = [(3, 3), (28, 3), (3, 28), (28, 28)].map(|(x, y)| hue(picture.at(x, y)));
        assert_eq!(seen, quarters, "{view}");
    }
}

#[test]
fn a_quad_has_no_back() {
    let Some(studio) = Studio::with_adapter() else { return };
    studio.block("sheet", &[Element::sheet(8.0, "red")]);
    studio.build([([0; 3], "sheet")]);
    let seen = [FROM_SOUTH, FROM_NORTH].map(|view| hue(studio.shoot("32x32", view).centre()));
    assert_eq!(seen, [RED, SKY]);
}

#[test]
fn near_hides_far_whichever_is_drawn_first() {
    let Some(studio) = Studio::with_adapter() else { return };
    studio.build([([0, 0, 0], "red"), ([0, 0, 10], "green"), ([0, 0, 20], "blue")]);
    for (view, nearest) in [(FROM_SOUTH, BLUE), (FROM_NORTH, RED)] {
        let picture = studio.shoot("32x32", &format!("{view} --zoom 1.5"));
        assert!(picture.pixels().iter().all(|&pixel| hue(pixel) == nearest), "{view}");
    }
}

#[test]
fn near_hides_far_in_a_build_too_large_for_one_draw_call() {
    let Some(studio) = Studio::with_adapter() else { return };
    // A lattice of 13,824 cubes between two walls: 83,000 quads.
    let lattice =
        (0..24 * 24 * 24).map(|i| ([i % 24, i / 24 % 24, i / 576 + 1].map(|c| 2 * c), "green"));
    let wall = |z, name| (0..47 * 47).map(move |i| ([i % 47, i / 47, z], name));
    studio.build(lattice.chain(wall(0, "red")).chain(wall(50, "blue")));
    for (view, nearest) in [(FROM_SOUTH, BLUE), (FROM_NORTH, RED)] {
        let picture = studio.shoot("64x64", &format!("{view} --zoom 1.1"));
        assert!(picture.pixels().iter().all(|&pixel| hue(pixel) == nearest), "{view}");
    }
}

/// Ordinary depth would not tell these sheets apart if they were a whole block from each other.
#[test]
fn four_millimetres_decide_from_a_kilometre_away() {
    let Some(studio) = Studio::with_adapter() else { return };
    let sheets = [(8.0, "green"), (8.0625, "red"), (7.9375, "blue")];
    studio.block("stack", &sheets.map(|(z, texture)| Element::sheet(z, texture)));
    studio.build([([0, 0, 0], "stone"), ([250, 0, 0], "stack"), ([500, 0, 0], "stone")]);
    let picture = studio.shoot("32x32", "--yaw 10 --pitch 10 --look-at 250.5,0.5,0.5 --zoom 900");
    assert!(picture.pixels().iter().all(|&pixel| hue(pixel) == RED));
}

#[test]
fn far_textures_blur_within_themselves_and_never_into_others() {
    let Some(studio) = Studio::with_adapter() else { return };
    // Green lies on both sides of the floor's texture, by name and in the order of use.
    studio.cube("floor_a", GREEN, 255);
    studio.cube("floor_b", RED, 255);
    studio.cube("floor_c", GREEN, 255);
    studio.texture("floor_b", 255, |x, y| if (x + y) % 2 == 0 { [240, 0, 0] } else { [0, 0, 240] });
    let floor = (0..96 * 96).map(|i| ([i % 96, 1, i / 96], "floor_b"));
    studio.build(floor.chain([([0, 0, 0], "floor_a"), ([95, 2, 95], "floor_c")]));
    // About ten pixels to a block, then three, then half of one.
    for (size, pitch) in [("256x256", 90), ("64x64", 40), ("12x12", 30)] {
        let picture =
            studio.shoot(size, &format!("--yaw 20 --pitch {pitch} --zoom 5 --look-at 48,2,48"));
        assert_eq!(picture.pixels().iter().find(|pixel| pixel[1] > 0), None, "{size}");
        if pitch < 90 {
            let uneven = picture.pixels().iter().find(|&&pixel| !near(pixel, [120, 0, 120], 2));
            assert_eq!(uneven, None, "{size}");
        }
    }
}

#[test]
fn twelve_hundred_textures_each_show_their_own_colour() {
    let Some(studio) = Studio::with_adapter() else { return };
    let tiles = || (0..30u8).flat_map(|row| (0..40u8).map(move |column| (column, row)));
    let colour = |column, row| [6 * column + 6, 8 * row + 8, 0];
    studio.build(tiles().map(|(column, row)| {
        let name = format!("tile_{column}_{row}");
        studio.cube(&name, colour(column, row), 255);
        ([column.into(), 0, row.into()], name)
    }));
    let picture = studio.shoot("320x240", FROM_ABOVE);
    let [columns, rows] = picture.extent(|pixel| pixel[2] == 0);
    for (column, row) in tiles() {
        let x = columns.start + columns.len() * (2 * usize::from(column) + 1) / 80;
        let y = rows.start + rows.len() * (2 * usize::from(row) + 1) / 60;
        let seen = picture.at(x, y);
        assert!(near(seen, colour(column, row), 1), "tile {column}, {row} is {seen:?}");
    }
}

#[test]
fn stone_shows_through_leaves_glass_and_ice_and_not_through_grass() {
    let Some(studio) = Studio::with_adapter() else { return };
    look_for_covered_stone(&studio, None);
}

#[test]
fn stone_shows_through_the_games_own_leaves_glass_and_ice() {
    let (Some(studio), Some(real)) = (Studio::with_adapter(), crate::real_assets()) else { return };
    fs::remove_dir_all(studio.path("pack")).unwrap();
    look_for_covered_stone(&studio, Some(&real));
}

fn look_for_covered_stone(studio: &Studio, base: Option<&Path>) {
    let shares = ["oak_leaves", "glass", "ice", "grass_block[snowy=false]"].map(|cover| {
        studio.build([([0, 0, 0], "stone"), ([0, 0, 1], cover)]);
        // Where the stone's colour makes a difference, its covered face is drawn.
        let [red, green] = [RED, GREEN].map(|colour| {
            studio.texture("stone", 255, |_, _| colour);
            let mut command = studio.tool(&format!("render build.schem --size 80x80 {FROM_SOUTH}"));
            for pack in base.into_iter().chain([Path::new("pack")]) {
                command.arg("--assets").arg(pack);
            }
            studio.develop(&mut command).remove(0)
        });
        let middle = (0..1600).map(|i| (20 + i % 40, 20 + i / 40));
        middle.filter(|&(x, y)| !near(red.at(x, y), green.at(x, y), 10)).count() / 16
    });
    let [leaves, glass, ice, grass] = shares;
    assert!(leaves > 4 && glass > 80 && ice == 100 && grass == 0, "{shares:?} percent");
}

#[test]
fn stacked_water_has_no_gap_and_only_its_top_is_lowered() {
    let Some(studio) = Studio::with_adapter() else { return };
    for texture in ["water_still", "water_flow"] {
        studio.texture(texture, 255, |_, _| BLUE);
    }
    // One block thick and seen from its side, so that the sky would show in a gap.
    studio.build((0..9).map(|i| ([i % 3, i / 3, 0], "water[level=0]")));
    let picture = studio.shoot("200x200", "--yaw 0 --pitch 0");
    let [columns, rows] = picture.extent(|pixel| hue(pixel) == BLUE);
    let side = picture.at(100, rows.end - 4);
    for y in rows.start + 1..rows.end - 1 {
        // Water dims the sky, so the top block is one light level brighter. A gap has red and green.
        let [red, green, blue] = picture.at(100, y);
        let is_water = near([red, green, side[2]], side, 2) && blue >= side[2] - 2;
        assert!(is_water, "row {y} is {:?}", picture.at(100, y));
    }
    let height = 3.0 * rows.len() as f64 / columns.len() as f64;
    assert!((height - (2.0 + 8.0 / 9.0)).abs() < 0.04, "the water is {height} blocks high");
}

#[test]
fn the_nearer_of_two_translucent_blocks_is_blended_last() {
    let Some(studio) = Studio::with_adapter() else { return };
    studio.cube("red_film", RED, 128);
    studio.cube("green_film", GREEN, 128);
    studio.texture("black", 255, |_, _| [0; 3]);
    studio.block("black", &[Element::cube(["black"; 6])]);
    // From either end: one film, the other, then black.
    let row = ["red_film", "green_film", "black", "red_film", "green_film"];
    studio.build((0..).zip(row).map(|(i, name)| ([0, 0, 2 * i], name)));
    // A half of the near film and a quarter of the far one, at the side's shade of 0.8.
    for (view, expected) in [(FROM_NORTH, [102, 51, 0]), (FROM_SOUTH, [51, 102, 0])] {
        let seen = studio.shoot("32x32", view).centre();
        assert!(near(seen, expected, 3), "{view}: {seen:?}");
    }
}

#[test]
fn the_fringe_of_grass_lies_on_its_side_from_any_angle() {
    let Some(studio) = Studio::with_adapter() else { return };
    studio.texture("dirt", 255, |_, _| RED);
    studio.build([([0; 3], "grass_block[snowy=false]")]);
    let picture = studio.shoot("64x64", "--yaw 23 --pitch 7 --look-at 0.5,0.92,1 --zoom 16");
    assert!(picture.pixels().iter().all(|&[red, green, _]| green > red));
}

#[test]
fn with_no_arguments_the_built_in_ship_is_drawn_whole() {
    let Some(studio) = Studio::with_adapter() else { return };
    let picture = studio.develop(&mut studio.tool("render --size 320x200")).remove(0);
    // The sky is bluer than it is red, unlike wood and canvas.
    let [columns, rows] = picture.extent(|[red, _, blue]| red > blue);
    assert!(columns.start > 0 && columns.end < 320 && columns.len() > 140, "{columns:?}");
    assert!(rows.start > 0 && rows.end < 200 && rows.len() > 160, "{rows:?}");
}

fn near(seen: Rgb, expected: Rgb, tolerance: u8) -> bool {
    (0..3).all(|channel| seen[channel].abs_diff(expected[channel]) <= tolerance)
}
