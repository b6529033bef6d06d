//! The vehicle that a helm makes of a build's own blocks.

mod following;
mod hot_air;
mod survey;

use glam::{IVec3, Vec3};
pub use survey::{Lack, Survey};
use zarith_core::block::Kind;
use zarith_core::bytes::DecodeError;
use zarith_core::grid::Grid;
use zarith_core::vehicle::{
    BalanceSetting, Drive, EngineSetting, EnvelopeSetting, HullSetting, Part, Settings, Vehicle,
};
use zarith_core::{Direction, GroupId};

use super::wheels::fitting::wheels_on;
use crate::block::facts::Facts;
use crate::block::role::Role;
use crate::level::Level;
use crate::{PhysicsError, ServerError};

/// A car from a helm goes no faster than this many m/s, which chunks can still load at.
const TOP_GEAR_SPEED: f32 = 30.0;

/// A driver who sat on the floor could not see over a lectern.
const STOOL: f32 = 0.5;

pub(crate) struct Build<'a> {
    pub(crate) grid: &'a Grid,
    pub(crate) facts: &'a Facts,
    pub(crate) kilograms: f64,
}

impl<'a> Build<'a> {
    pub(crate) fn of(
        Level { groups, physics, .. }: &'a Level,
        id: GroupId,
    ) -> Result<Self, ServerError> {
        let kilograms = physics.mass(groups, id).map_or(0.0, |mass| mass.kilograms);
        Ok(Self { grid: groups.find(id)?.blocks.grid(), facts: &groups.facts, kilograms })
    }

    /// The vehicle that it is with a helm at a block, whose helmsman looks toward `facing`.
    pub(crate) fn with_helm(
        &self,
        helm: IVec3,
        facing: Direction,
    ) -> Result<(Vehicle, Survey), PhysicsError> {
        let block = self.grid.block_at(helm).ok_or(PhysicsError::NoHelm(helm))?;
        let mut vehicle = Vehicle::new(None, facing, block.state);
        (vehicle.helm, vehicle.follows_blocks) = (Some(helm), true);
        let mut rig = || {
            vehicle.check()?;
            vehicle.engine = vehicle.engine.with(EngineSetting::TopGearSpeed, TOP_GEAR_SPEED)?;
            self.rig(&mut vehicle)
        };
        let survey = rig().map_err(PhysicsError::BadVehicle)?;
        Ok((vehicle, survey))
    }

    /// Gives a vehicle the seat, the wheels and the parts that the blocks now call for.
    fn rig(&self, vehicle: &mut Vehicle) -> Result<Survey, DecodeError> {
        let (survey, wheels) = self.survey();
        vehicle.helm = vehicle.helm.filter(|&helm| self.grid.block_at(helm).is_some());
        vehicle.seat = vehicle.helm.map(|helm| self.seat(helm, vehicle.facing));
        let (mut hull, mut envelope) = (Settings::default(), None);
        for part in std::mem::take(&mut vehicle.parts) {
            match part {
                Part::Hull(old) => hull = old,
                // What has flown stays an airship while it has cloth, so that it comes down gently.
                Part::Envelope(old) if survey.sails > 0 => envelope = Some(old),
                _ => {}
            }
        }
        vehicle.wheels.clear();
        let mut sails = survey.sails as f32;
        if let Some(old) = envelope.or((survey.drive == Drive::Airship).then(Settings::default)) {
            let air = survey.air as f32;
            let full = old.get(EnvelopeSetting::FullAir).max(air);
            let new = old.with(EnvelopeSetting::Air, air)?.with(EnvelopeSetting::FullAir, full)?;
            let cloth = std::mem::take(&mut sails);
            vehicle.parts.push(Part::Envelope(new.with(EnvelopeSetting::Cloth, cloth)?));
        } else if let Some(wheel) = wheels.first().and_then(|&at| self.grid.block_at(at)) {
            (vehicle.wheel_state, vehicle.wheels) = (wheel.state, wheels_on(&wheels, vehicle)?);
            vehicle.parts.push(Part::Balance(Settings::default().with(BalanceSetting::Lean, 0.0)?));
        }
        vehicle.parts.push(Part::Hull(hull.with(HullSetting::Sails, sails)?));
        Ok(survey)
    }

    /// Behind the helm, or where there is no room or no floor, on top of it.
    fn seat(&self, helm: IVec3, facing: Direction) -> Vec3 {
        // The lowest step of a block, as of stairs.
        let step = |at: IVec3| {
            let block = self.grid.block_at(at).filter(|block| block.kind == Kind::Solid)?;
            self.facts.material(block.state).boxes.iter().map(|it| it.max.y).reduce(f32::min)
        };
        let behind = helm - facing.offset();
        let has_floor = step(behind).or(step(behind - IVec3::Y)).is_some();
        let has_room = step(behind).is_none_or(|it| it < 1.0) && step(behind + IVec3::Y).is_none();
        let mut cell = if has_floor && has_room { behind } else { helm };
        while step(cell + IVec3::Y).is_some() {
            cell.y += 1;
        }
        cell.as_vec3() + Vec3::new(0.5, step(cell).unwrap_or(STOOL), 0.5)
    }

    /// What the block at a cell is, if it stops air.
    fn wall(&self, cell: IVec3) -> Option<Role> {
        let block = self.grid.block_at(cell).filter(|block| block.kind == Kind::Solid)?;
        Some(self.facts.material(block.state).role)
    }
}
