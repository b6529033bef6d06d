//! A seat and wheels on a group. `docs/play/vehicles.md` gives the rules.

mod drawn;
mod settings;
mod state;

#[doc(hidden)]
pub use drawn::{DrawnVehicle, DrawnWheel};
use glam::Vec3;
pub use settings::{EngineSetting, HandlingSetting, Key, Settings, VALUES_PER_ARRAY, WheelSetting};
pub use state::{Controls, Gauges, MAX_SHIFTS, VehicleState, WheelState};

use crate::bytes::{DecodeError, Put, Reader};
use crate::{Direction, StateId, limits};

/// The most wheels of one vehicle.
#[doc(hidden)]
pub const MAX_WHEELS: usize = 85;

/// What makes a group a vehicle. Positions are in the grid's frame, whose +y is up.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Vehicle {
    /// Where the driver sits. Without a seat it stays parked.
    pub seat: Option<Vec3>,
    /// The side of the grid that is its front. Neither up nor down.
    pub facing: Direction,
    /// The block that wheels are drawn as.
    pub wheel_state: StateId,
    /// Steering, brakes and springs.
    pub handling: Settings<HandlingSetting>,
    /// The engine and the gearbox.
    pub engine: Settings<EngineSetting>,
    /// At most [`MAX_WHEELS`].
    pub wheels: Vec<Settings<WheelSetting>>,
}

/// A vehicle as of one tick.
#[derive(Clone, Debug, PartialEq)]
#[doc(hidden)]
pub struct VehicleData {
    /// How it is built.
    pub vehicle: Vehicle,
    /// How it stands, with one entry for each wheel.
    pub state: VehicleState,
}

impl Vehicle {
    /// No wheels yet, and default settings.
    pub fn new(seat: Option<Vec3>, facing: Direction, wheel_state: StateId) -> Self {
        let (handling, engine) = Default::default();
        Self { seat, facing, wheel_state, handling, engine, wheels: Vec::new() }
    }

    /// Whether its driver can lift it off the ground.
    pub fn can_hover(&self) -> bool {
        self.handling.get(HandlingSetting::HoverSpeed) > 0.0
    }

    /// The unit vector to its front.
    pub fn forward(&self) -> Vec3 {
        self.facing.offset().as_vec3()
    }

    /// The unit vector to the driver's right.
    pub fn right(&self) -> Vec3 {
        self.forward().cross(Vec3::Y)
    }

    /// Refuses what no side would read back.
    pub fn check(&self) -> Result<(), DecodeError> {
        let is_inside = |at: Vec3| at.abs().cmple(Vec3::splat(limits::GRID_REACH as f32)).all();
        if !self.seat.is_none_or(is_inside) {
            return Err(DecodeError::invalid("seat", "it lies outside any grid"));
        }
        if self.forward().y != 0.0 {
            return Err(DecodeError::invalid("facing", "a vehicle cannot face up or down"));
        }
        let (value, limit) = (self.wheels.len() as u64, MAX_WHEELS as u64);
        if value > limit {
            return Err(DecodeError::OverLimit { field: "wheel count", value, limit });
        }
        Ok(())
    }

    /// Appends the fields in the order they are declared. Saves hold these bytes too.
    #[doc(hidden)]
    pub fn encode(&self, out: &mut Vec<u8>) {
        out.put_bool(self.seat.is_some());
        self.seat.iter().for_each(|&seat| out.put_vec3(seat));
        out.put_u8(self.facing as u8);
        out.put_varint(self.wheel_state.0);
        self.handling.encode(out);
        self.engine.encode(out);
        out.put_count(self.wheels.len());
        self.wheels.iter().for_each(|wheel| wheel.encode(out));
    }

    /// Reads what [`encode`](Self::encode) wrote.
    #[doc(hidden)]
    pub fn decode(input: &mut Reader) -> Result<Self, DecodeError> {
        let vehicle = Self {
            seat: input.bool("seat")?.then(|| input.vec3("seat")).transpose()?,
            facing: input.choice(&Direction::ALL, "facing")?,
            wheel_state: StateId(input.varint("wheel state")?),
            handling: Settings::decode(input)?,
            engine: Settings::decode(input)?,
            wheels: input.list(MAX_WHEELS, "wheel count", Settings::decode)?,
        };
        vehicle.check().map(|()| vehicle)
    }
}

impl VehicleData {
    /// A parked vehicle whose wheels are straight and at rest.
    pub fn parked(vehicle: Vehicle) -> Self {
        let wheels = vec![WheelState::default(); vehicle.wheels.len()];
        Self { vehicle, state: VehicleState { gauges: Gauges::default(), wheels } }
    }

    /// Appends the vehicle, then its state.
    #[doc(hidden)]
    pub fn encode(&self, out: &mut Vec<u8>) {
        self.vehicle.encode(out);
        self.state.encode(out);
    }

    /// Reads what [`encode`](Self::encode) wrote.
    #[doc(hidden)]
    pub fn decode(input: &mut Reader) -> Result<Self, DecodeError> {
        let (vehicle, state) = (Vehicle::decode(input)?, VehicleState::decode(input)?);
        let (built, stated) = (vehicle.wheels.len(), state.wheels.len());
        if built != stated {
            let reason = format!("{stated} states for {built} wheels");
            return Err(DecodeError::invalid("wheel count", reason));
        }
        Ok(Self { vehicle, state })
    }
}
