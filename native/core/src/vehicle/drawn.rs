//! Playback of a vehicle's wheels, and where their blocks are drawn.

use std::collections::VecDeque;
use std::f32::consts::FRAC_PI_2;
use std::f64::consts::TAU;

use glam::{Affine3A, Mat3, Quat, Vec3};

use super::state::wrapped;
use super::{Gauges, Vehicle, VehicleData, VehicleState, WheelSetting, WheelState};

/// As for poses: how many snapshots are kept, and the most ticks between two that are no wait.
const CAPACITY: usize = 40;
const GAP: f64 = 3.0;
const SECONDS_PER_TICK: f64 = 0.05;
/// In a tight turn a slow wheel really can roll against the vehicle's speed, by under this angle.
const SURE_ROLL: f64 = 0.5;
/// A smaller turn comes of rounding, and is no turn against the speed.
const LEAST_ROLL: f64 = 1e-6;
/// A block is drawn this share of the wheel's diameter long and this share broad, so that two of
/// them at right angles make a round cross.
const BLOCK_SIZE: [f32; 2] = [0.96, 0.62];
/// The second block is thinner, or the two would flicker where their sides overlap.
const SECOND_WIDTH: f32 = 0.94;

/// A client's copy of a vehicle. It is played back at the same time as its group's pose.
#[derive(Clone, Debug)]
pub struct DrawnVehicle {
    vehicle: Vehicle,
    /// By rising time, and never empty. Their rolls have their whole turns.
    snapshots: VecDeque<(f64, VehicleState)>,
    previous: Vec<WheelState>,
    previous_steering: f64,
    current: VehicleState,
}

/// One wheel in one frame.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct DrawnWheel {
    /// How it stands. The roll has its whole turns.
    pub state: WheelState,
    /// Where its hub is, in the grid's frame.
    pub hub: Vec3,
    /// For each of its two blocks, what takes the model's unit cube into the grid's frame. The
    /// model's x runs along the axle.
    pub blocks: [Affine3A; 2],
}

impl DrawnVehicle {
    /// A vehicle that stands as `data` says until `game_time`.
    #[doc(hidden)]
    pub fn new(game_time: i64, data: VehicleData) -> Self {
        let VehicleData { vehicle, state } = data;
        let snapshots = [(game_time as f64, state.clone())].into();
        let previous_steering = state.gauges.steering;
        Self {
            vehicle,
            snapshots,
            previous_steering,
            previous: state.wheels.clone(),
            current: state,
        }
    }

    /// How it is built.
    pub fn vehicle(&self) -> &Vehicle {
        &self.vehicle
    }

    /// What the dashboard shows on this tick.
    pub fn gauges(&self) -> Gauges {
        self.current.gauges
    }

    /// The wheels in a frame `partial_tick` (0 to 1) after the last tick.
    pub fn wheels(&self, partial_tick: f64) -> impl ExactSizeIterator<Item = DrawnWheel> {
        let t = share(partial_tick);
        let states = self.previous.iter().zip(&self.current.wheels);
        states.enumerate().map(move |(index, (from, to))| self.place(index, from.lerp(to, t)))
    }

    /// For each piece of the wheel on its helm, what takes a unit cube into the grid's frame.
    pub fn helm_wheel(&self, partial_tick: f64) -> impl Iterator<Item = Affine3A> {
        let (from, to) = (self.previous_steering, self.current.gauges.steering);
        self.vehicle.helm_wheel((from + (to - from) * share(partial_tick)) as f32)
    }

    /// Adds a state, unless it has another number of wheels.
    pub(crate) fn push(&mut self, game_time: i64, mut state: VehicleState) {
        let Some((last_time, last)) = self.snapshots.back().cloned() else { return };
        if state.wheels.len() != last.wheels.len() {
            return;
        }
        let time = game_time as f64;
        let is_waking = !(0.0..=GAP).contains(&(time - last_time));
        let seconds = SECONDS_PER_TICK * if is_waking { 1.0 } else { time - last_time };
        let distance = last.gauges.speed.midpoint(state.gauges.speed) * seconds;
        let pairs = state.wheels.iter_mut().zip(&last.wheels);
        for ((wheel, before), settings) in pairs.zip(&self.vehicle.wheels) {
            let expected = distance / f64::from(settings.get(WheelSetting::Radius));
            wheel.roll = before.roll + turn_near(wheel.roll - before.roll, expected);
        }
        if time < last_time {
            // The server's time was set back.
            self.snapshots.clear();
        }
        if is_waking {
            self.snapshots.push_back((time - 1.0, last));
        }
        self.snapshots.push_back((time, state));
        self.snapshots.drain(..self.snapshots.len().saturating_sub(CAPACITY));
    }

    /// Advances one client tick, to the server time `time`.
    pub(crate) fn tick(&mut self, time: f64) {
        while self.snapshots.get(1).is_some_and(|next| next.0 <= time) {
            self.snapshots.pop_front();
        }
        let (from_time, from) = &self.snapshots[0];
        let (to, t) = match self.snapshots.get(1) {
            Some((to_time, to)) if time > *from_time => {
                (to, (time - from_time) / (to_time - from_time))
            }
            _ => (from, 0.0),
        };
        std::mem::swap(&mut self.previous, &mut self.current.wheels);
        self.previous_steering = self.current.gauges.steering;
        self.current.gauges = from.gauges;
        self.current.wheels.clear();
        self.current.wheels.extend(from.wheels.iter().zip(&to.wheels).map(|(a, b)| a.lerp(b, t)));
    }

    fn place(&self, index: usize, state: WheelState) -> DrawnWheel {
        let wheel = &self.vehicle.wheels[index];
        let hub = wheel.hub() + Vec3::Y * state.suspension as f32;
        let heading = Mat3::from_cols(-self.vehicle.right(), Vec3::Y, self.vehicle.forward());
        let steered = Quat::from_rotation_y(-state.steer as f32) * Quat::from_mat3(&heading);
        let [long, broad] = BLOCK_SIZE.map(|share| share * 2.0 * wheel.get(WheelSetting::Radius));
        let block = |offset: f32, width: f32| {
            let rotation = steered * Quat::from_rotation_x(wrapped(state.roll) as f32 + offset);
            let size = Vec3::new(width * wheel.get(WheelSetting::Width), long, broad);
            Affine3A::from_scale_rotation_translation(size, rotation, hub)
                * Affine3A::from_translation(Vec3::splat(-0.5))
        };
        DrawnWheel { state, hub, blocks: [block(0.0, 1.0), block(FRAC_PI_2, SECOND_WIDTH)] }
    }
}

fn share(partial_tick: f64) -> f64 {
    if partial_tick.is_nan() { 1.0 } else { partial_tick.clamp(0.0, 1.0) }
}

/// `turn` with the whole turns that bring it nearest to `expected`, and not against it.
fn turn_near(turn: f64, expected: f64) -> f64 {
    let nearest = expected + wrapped(turn - expected);
    let is_against = expected.abs() > SURE_ROLL && nearest * expected.signum() < -LEAST_ROLL;
    if is_against { nearest + TAU.copysign(expected) } else { nearest }
}
