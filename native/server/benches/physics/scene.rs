//! Groups on bumpy ground, tossed again and again so that none falls asleep.

use glam::{DVec3, IVec3};
use zarith_server::Velocity;

/// Shorter than the time that a group takes to fall asleep.
const TOSS_TICKS: u32 = 10;

pub struct Scene {
    /// The blocks of each group.
    pub cells: Vec<IVec3>,
    pub origins: Vec<DVec3>,
}

impl Scene {
    /// A square of `count` groups, two blocks apart.
    pub fn new(cells: Vec<IVec3>, count: usize) -> Self {
        let spacing = cells.iter().map(|cell| cell.x.max(cell.z) + 3).max().unwrap_or(0);
        let side = count.isqrt() + 1;
        let place = |index| DVec3::new((index % side) as f64, 0.0, (index / side) as f64);
        let origins =
            (0..count).map(|at| place(at) * f64::from(spacing) + DVec3::new(0.3, 6.5, 0.3));
        Self { cells, origins: origins.collect() }
    }

    /// A tenth of the groups get a new velocity each tick.
    pub fn tosses(&self, tick: u32) -> impl Iterator<Item = (usize, Velocity)> {
        let tossed = (0..self.origins.len()).skip((tick % TOSS_TICKS) as usize);
        tossed.step_by(TOSS_TICKS as usize).map(move |index| {
            let (sin, cos) = (f64::from(tick) + index as f64).sin_cos();
            let linear = DVec3::new(cos, 0.5, sin);
            (index, Velocity { linear, angular: DVec3::new(sin, cos, 0.0) * 0.2 })
        })
    }
}

/// Stone up to y = 5, and one higher here and there.
pub fn is_ground(at: IVec3) -> bool {
    at.y < 5 + (at.x * 3 + at.z * 5).rem_euclid(11) / 9
}

/// By `x + 16z + 256y` for a size of 16.
pub fn cube(size: i32) -> impl Iterator<Item = IVec3> {
    (0..size.pow(3)).map(move |at| IVec3::new(at % size, at / size / size, at / size % size))
}

/// 31 blocks: a floor of 5 by 4, and rails with a gap.
pub fn cart() -> Vec<IVec3> {
    let is_rail = |at: &IVec3| at.y == 1 && (at.z % 3 == 0 || at.x == 0 && at.z == 1);
    cube(5).filter(|at| at.z < 4 && (at.y == 0 || is_rail(at))).collect()
}

/// A hollow ball, which hardly merges.
pub fn ball(size: i32) -> Vec<IVec3> {
    let radius = f64::from(size) / 2.0;
    let distance = |at: &IVec3| (at.as_dvec3() + 0.5 - radius).length();
    cube(size).filter(|at| (radius - 1.3..radius).contains(&distance(at))).collect()
}
