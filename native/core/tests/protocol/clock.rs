//! The numbers by which the playback clock follows the server's.

use zarith_core::playback::Clock;

/// A clock that has had the stamps 0 to 199, one before each tick, and so expects 200.
fn steady() -> Clock {
    let mut clock = Clock::default();
    for time in 0..200 {
        clock.observe(time);
        clock.tick();
    }
    assert!((clock.expected_time().unwrap() - 200.0).abs() < 1e-9);
    clock
}

/// How far the estimate moves for a stamp that is `error` ticks ahead of it.
fn correction(error: i64) -> f64 {
    let mut clock = steady();
    for _ in error..0 {
        clock.tick();
    }
    let before = clock.expected_time().unwrap();
    clock.observe(before.round() as i64 + error);
    clock.expected_time().unwrap() - before
}

#[test]
fn it_draws_two_ticks_behind_the_newest_stamp_from_the_start() {
    let mut clock = Clock::default();
    assert_eq!(clock.tick(), None);
    for time in 5000..5200 {
        clock.observe(time);
        assert!((clock.tick().unwrap() - (time - 2) as f64).abs() < 1e-9);
    }
}

#[test]
fn a_packet_moves_the_offset_by_five_percent_of_its_error() {
    for error in [-3, -1, 1, 3] {
        assert!((correction(error) - 0.05 * error as f64).abs() < 1e-9, "{error}");
    }
}

#[test]
fn an_offset_over_three_ticks_off_is_reset() {
    for error in [-40, -4, 4, 40] {
        assert!((correction(error) - error as f64).abs() < 1e-9, "{error}");
    }
}

#[test]
fn the_poses_of_many_groups_count_as_one_packet() {
    let (mut one, mut many) = (steady(), steady());
    one.observe(202);
    (0..100).for_each(|_| many.observe(202));
    assert_eq!(one.expected_time(), many.expected_time());
}

#[test]
fn it_learns_the_rate_of_a_slow_or_fast_server() {
    for tps in [5, 10, 15, 40] {
        let mut clock = steady();
        for tick in 0..400 {
            clock.observe(200 + tick * tps / 20);
            clock.tick();
        }
        assert!((clock.rate() * 20.0 / tps as f64 - 1.0).abs() < 0.01, "{tps}: {}", clock.rate());
    }
}

#[test]
fn it_waits_at_the_newest_stamp_and_is_back_in_step_at_once_after_a_silence() {
    let mut clock = steady();
    let drawn: Vec<_> = (0..40).map(|_| clock.tick().unwrap()).collect();
    assert_eq!(drawn[1..], [199.0; 39]);
    clock.observe(240);
    assert!((clock.tick().unwrap() - 238.0).abs() < 1e-9);
}

#[test]
fn a_reset_in_the_middle_of_a_motion_is_eased_out() {
    let mut clock = steady();
    let mut drawn = 197.0;
    for time in 204..400 {
        clock.observe(time);
        let before = std::mem::replace(&mut drawn, clock.tick().unwrap());
        assert!((0.9..1.5).contains(&(drawn - before)), "{before} to {drawn}");
    }
    assert!((drawn - 397.0).abs() < 0.1, "{drawn}");
}
