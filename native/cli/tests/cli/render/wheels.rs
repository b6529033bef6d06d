//! `zarith render --car`.

use super::studio::{GREEN, Rgb, Studio, hue};

#[test]
fn wheels_stand_under_the_corners_and_only_the_front_ones_steer() {
    let Some(studio) = Studio::with_adapter() else { return };
    studio.cube("spruce_log", GREEN, u8::MAX);
    studio.build((0..15).map(|at| ([at % 3, 0, at / 3], "red")));
    // From below, the front is at the top of the picture.
    let wheels = |steer| {
        let picture = studio
            .shoot("200x200", &format!("--car --steer {steer} --yaw 0 --pitch -90 --zoom 0.8"));
        let is_wheel = |pixel: &Rgb| hue(*pixel) == GREEN;
        Vec::from_iter(picture.pixels().iter().map(is_wheel))
    };
    let [straight, steered] = [0, 1].map(wheels);
    for corner in [[0, 0], [0, 1], [1, 0], [1, 1]] {
        let is_there = |at: &usize| [at % 200 / 100, at / 200 / 100] == corner;
        assert!(
            (0..40_000).filter(is_there).filter(|&at| straight[at]).count() > 150,
            "{corner:?}"
        );
    }
    let changes = |half: usize| {
        (half * 20_000..(half + 1) * 20_000).filter(|&at| straight[at] != steered[at]).count()
    };
    let (front, rear) = (changes(0), changes(1));
    assert!(front > 150 && front > 2 * rear, "{front} and {rear} pixels changed");
}
