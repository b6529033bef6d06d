use zarith_core::Pose;
use zarith_core::replica::ReplicaGroup;

use super::run::CLIENT_TICK_MS;

/// 60 frames a second.
const FRAMES_PER_TICK: u8 = 3;

/// Where a group is drawn in each frame, as CSV.
pub(crate) struct Trace {
    pub csv: String,
}

impl Trace {
    pub(crate) fn new(has_wheels: bool) -> Self {
        let roll = if has_wheels { ",wheel_roll" } else { "" };
        Self { csv: format!("ms,x,y,z,qx,qy,qz,qw{roll}\n") }
    }

    /// Adds the frames between the client tick at `tick_ms` and the next.
    pub(super) fn add_tick(&mut self, tick_ms: f64, group: &ReplicaGroup) {
        for frame in 0..FRAMES_PER_TICK {
            let partial_tick = f64::from(frame) / f64::from(FRAMES_PER_TICK);
            let ms = tick_ms + partial_tick * CLIENT_TICK_MS;
            let Pose { origin, rotation } = group.render_pose(partial_tick);
            let ([x, y, z], [qx, qy, qz, qw]) = (origin.to_array(), rotation.to_array());
            self.csv += &format!("{ms:.3},{x:.6},{y:.6},{z:.6},{qx:.9},{qy:.9},{qz:.9},{qw:.9}");
            if let Some(wheel) = group.vehicle().and_then(|it| it.wheels(partial_tick).next()) {
                self.csv += &format!(",{:.6}", wheel.state.roll);
            }
            self.csv.push('\n');
        }
    }
}
