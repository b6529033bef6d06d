//! Seats, wheels and other parts on a group. `docs/play/vehicles.md` gives the rules.

mod drawn;
mod helm_wheel;
mod parts;
mod settings;
mod state;

#[doc(hidden)]
pub use drawn::{DrawnVehicle, DrawnWheel};
use glam::{IVec3, Vec3};
pub use parts::{
    BalanceSetting, Drive, EnvelopeSetting, HullSetting, Part, RocketSetting, RotorSetting,
    WingSetting,
};
pub use settings::{EngineSetting, HandlingSetting, Key, Settings, VALUES_PER_ARRAY, WheelSetting};
pub use state::{Condition, Controls, Gauges, MAX_SHIFTS, VehicleState, WheelState};

use crate::bytes::{DecodeError, Put, Reader};
use crate::grid::Grid;
use crate::{Direction, StateId, limits};

/// The most wheels of one vehicle.
#[doc(hidden)]
pub const MAX_WHEELS: usize = 85;
/// The most seats of one vehicle, besides the driver's.
#[doc(hidden)]
pub const MAX_PASSENGER_SEATS: usize = 63;
/// The bits of a vehicle's first byte. With only the first, it is a vehicle of protocol 1.
const HAS_SEAT: u8 = 1;
const HAS_PARTS: u8 = 1 << 1;
const HAS_PASSENGER_SEATS: u8 = 1 << 2;
const HAS_HELM: u8 = 1 << 3;
const FOLLOWS_BLOCKS: u8 = 1 << 4;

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
    /// What else pushes it.
    pub parts: Vec<Part>,
    /// Where those after the driver sit.
    pub passenger_seats: Vec<Vec3>,
    /// The block that it is steered at.
    pub helm: Option<IVec3>,
    /// Whether the server derives its seat, wheels and parts from its blocks after each edit.
    pub follows_blocks: bool,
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
        let (wheels, parts, passenger_seats, helm, follows_blocks) = Default::default();
        Self {
            seat,
            facing,
            wheel_state,
            handling,
            engine,
            wheels,
            parts,
            passenger_seats,
            helm,
            follows_blocks,
        }
    }

    /// The passenger who sits at the helm. Others may have sat down elsewhere before them.
    #[doc(hidden)]
    pub fn helmsman(&self, passengers: &[crate::wire::Passenger]) -> Option<u32> {
        passengers.iter().find(|one| Some(one.seat) == self.seat).map(|one| one.entity)
    }

    /// What it is to its driver.
    pub fn drive(&self) -> Drive {
        let own = [(!self.wheels.is_empty(), Drive::Car), (self.can_hover(), Drive::Hover)];
        let own = own.into_iter().filter_map(|(is, drive)| is.then_some(drive));
        self.parts.iter().map(Drive::of).chain(own).max().unwrap_or(Drive::Car)
    }

    /// Whether it is set to hover.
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

    /// The same vehicle on a grid whose east and west are swapped.
    #[doc(hidden)]
    pub fn mirrored(mut self) -> Self {
        self.seat.iter_mut().chain(&mut self.passenger_seats).for_each(|seat| seat.x = -seat.x);
        self.helm.iter_mut().for_each(|helm| helm.x = -1 - helm.x);
        if self.forward().x != 0.0 {
            self.facing = self.facing.opposite();
        }
        for wheel in &mut self.wheels {
            *wheel = wheel.with(WheelSetting::X, -wheel.hub().x).expect("its range is symmetric");
        }
        self
    }

    /// Refuses what no side would read back.
    pub fn check(&self) -> Result<(), DecodeError> {
        let is_inside = |at: Vec3| at.abs().cmple(Vec3::splat(limits::GRID_REACH as f32)).all();
        if !self.seat.iter().chain(&self.passenger_seats).all(|&seat| is_inside(seat)) {
            return Err(DecodeError::invalid("seat", "it lies outside any grid"));
        }
        if !self.helm.is_none_or(Grid::reaches) {
            return Err(DecodeError::invalid("helm", "it lies outside any grid"));
        }
        for (index, part) in self.parts.iter().enumerate() {
            if self.parts[..index].iter().any(|other| other.name() == part.name()) {
                return Err(DecodeError::invalid(
                    "part",
                    format!("{:?} is there twice", part.name()),
                ));
            }
        }
        if self.forward().y != 0.0 {
            return Err(DecodeError::invalid("facing", "a vehicle cannot face up or down"));
        }
        within(self.wheels.len(), MAX_WHEELS, "wheel count")?;
        within(self.passenger_seats.len(), MAX_PASSENGER_SEATS, "seat count")
    }

    /// Appends the fields in the order they are declared. Saves hold these bytes too.
    #[doc(hidden)]
    pub fn encode(&self, out: &mut Vec<u8>) {
        let bits = [
            (self.seat.is_some(), HAS_SEAT),
            (!self.parts.is_empty(), HAS_PARTS),
            (!self.passenger_seats.is_empty(), HAS_PASSENGER_SEATS),
            (self.helm.is_some(), HAS_HELM),
            (self.follows_blocks, FOLLOWS_BLOCKS),
        ];
        out.put_u8(bits.iter().filter(|bit| bit.0).map(|bit| bit.1).sum());
        self.seat.iter().for_each(|&seat| out.put_vec3(seat));
        out.put_u8(self.facing as u8);
        out.put_varint(self.wheel_state.0);
        self.handling.encode(out);
        self.engine.encode(out);
        out.put_count(self.wheels.len());
        self.wheels.iter().for_each(|wheel| wheel.encode(out));
        if !self.parts.is_empty() {
            out.put_count(self.parts.len());
            self.parts.iter().for_each(|part| part.encode(out));
        }
        if !self.passenger_seats.is_empty() {
            out.put_count(self.passenger_seats.len());
            self.passenger_seats.iter().for_each(|&seat| out.put_vec3(seat));
        }
        self.helm.iter().for_each(|&helm| out.put_ivec3(helm));
    }

    /// Reads what [`encode`](Self::encode) wrote.
    #[doc(hidden)]
    pub fn decode(input: &mut Reader) -> Result<Self, DecodeError> {
        let bits = input.u8("vehicle flags")?;
        if bits >= 2 * FOLLOWS_BLOCKS {
            return Err(DecodeError::invalid("vehicle flags", format!("{bits} has unknown bits")));
        }
        let has = |bit: u8| bits & bit != 0;
        let vehicle = Self {
            seat: has(HAS_SEAT).then(|| input.vec3("seat")).transpose()?,
            facing: input.choice(&Direction::ALL, "facing")?,
            wheel_state: StateId(input.varint("wheel state")?),
            handling: Settings::decode(input)?,
            engine: Settings::decode(input)?,
            wheels: input.list(MAX_WHEELS, "wheel count", Settings::decode)?,
            parts: match has(HAS_PARTS) {
                true => input.list(Part::KINDS, "part count", Part::decode)?,
                false => Vec::new(),
            },
            passenger_seats: match has(HAS_PASSENGER_SEATS) {
                true => {
                    input.list(MAX_PASSENGER_SEATS, "seat count", |input| input.vec3("seat"))?
                }
                false => Vec::new(),
            },
            helm: has(HAS_HELM).then(|| input.ivec3("helm")).transpose()?,
            follows_blocks: has(FOLLOWS_BLOCKS),
        };
        vehicle.check().map(|()| vehicle)
    }
}

fn within(count: usize, limit: usize, field: &'static str) -> Result<(), DecodeError> {
    let (value, limit) = (count as u64, limit as u64);
    if value > limit { Err(DecodeError::OverLimit { field, value, limit }) } else { Ok(()) }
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
