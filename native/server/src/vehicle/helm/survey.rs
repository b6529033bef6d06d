//! What a build's blocks make it.

use glam::IVec3;
use zarith_core::grid::offset_of;
use zarith_core::vehicle::Drive;

use super::Build;
use super::hot_air::HotAir;
use crate::block::role::Role;

use crate::vehicle::parts::envelope::KILOGRAMS_PER_AIR;

/// What a helm would make of a build.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Survey {
    /// An airship, else a car, else a boat.
    pub drive: Drive,
    /// Why it is not what it seems meant to be.
    pub lack: Option<Lack>,
    /// Blocks of envelope or sail.
    pub sails: usize,
    /// Wheel blocks in its lowest layer.
    pub wheels: usize,
    /// Blocks of hot air.
    pub air: usize,
    /// How many would carry it.
    pub air_needed: usize,
}

/// What keeps a build from being an airship or a car.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lack {
    /// The burner under its envelope is out.
    Fire,
    /// The cloth over its burner holds no air.
    Envelope,
    /// Its envelope is too small for its weight.
    Lift,
    /// It has wheel blocks, but none in its lowest layer.
    LowWheels,
}

impl Build<'_> {
    /// Also gives the wheel blocks of the lowest layer.
    pub(super) fn survey(&self) -> (Survey, Vec<IVec3>) {
        let (mut wheels, mut burners) = (Vec::new(), [Vec::new(), Vec::new()]);
        let (mut sails, mut corners, mut lowest) = (0, (IVec3::MAX, IVec3::MIN), i32::MAX);
        for brick in self.grid.bricks() {
            let corner = brick.corner();
            if corner.y < lowest
                && let Some((min, _)) = (brick.live() & brick.collides()).bounds()
            {
                lowest = lowest.min(corner.y + min.y);
            }
            let role = |state| self.facts.material(state).role;
            if brick.palette().iter().all(|&state| role(state) == Role::None) {
                continue;
            }
            for place in brick.live_where(|state| role(state) != Role::None).places() {
                let at = corner + offset_of(place);
                match role(brick.state(place)) {
                    Role::Cloth => {
                        (sails, corners) = (sails + 1, (corners.0.min(at), corners.1.max(at)))
                    }
                    Role::Burner { is_lit } => burners[usize::from(is_lit)].push(at),
                    Role::Wheel => wheels.push(at),
                    Role::None => {}
                }
            }
        }
        let has_wheels = !wheels.is_empty();
        wheels.retain(|at| at.y == lowest);

        let mut hot_air = HotAir::new(self, corners);
        let air = hot_air.heat(&burners[1]);
        let air_needed = (self.kilograms / KILOGRAMS_PER_AIR).ceil() as usize;
        let is_covered = hot_air.is_covered;
        let (drive, lack) = if air >= air_needed.max(1) {
            (Drive::Airship, None)
        } else {
            let lacks = [
                (hot_air.heat(&burners[0]) > air, Lack::Fire),
                (air > 0, Lack::Lift),
                (is_covered, Lack::Envelope),
                (has_wheels && wheels.is_empty(), Lack::LowWheels),
            ];
            let lack = lacks.into_iter().find_map(|(applies, lack)| applies.then_some(lack));
            (if wheels.is_empty() { Drive::Boat } else { Drive::Car }, lack)
        };
        (Survey { drive, lack, sails, wheels: wheels.len(), air, air_needed }, wheels)
    }
}
