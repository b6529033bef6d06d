//! Keeps a helm's vehicle in line with its blocks.

use glam::IVec3;
use zarith_core::vehicle::{Drive, Vehicle, VehicleData};
use zarith_core::{Direction, GroupId};

use super::{Build, Survey};
use crate::error::Result;
use crate::group::edits::Edited;
use crate::level::Level;
use crate::vehicle::{MountedVehicle, Vehicles};

/// A survey visits every brick, so a vehicle under fire gets one only each this many ticks.
const SURVEY_TICKS: u64 = 10;

impl Vehicles {
    pub(crate) fn fit_helm(
        &mut self,
        level: &mut Level,
        id: GroupId,
        helm: IVec3,
        facing: Direction,
    ) -> Result<Survey> {
        let (vehicle, survey) = Build::of(level, id)?.with_helm(helm, facing)?;
        self.set_vehicle(level, id, Some(vehicle))?;
        Ok(survey)
    }

    /// Surveys the vehicles whose blocks have changed.
    pub(crate) fn follow_blocks(&mut self, level: &mut Level) {
        let due =
            self.mounted.iter().filter(|(_, it)| it.is_stale && it.next_survey <= level.ticks);
        for id in Vec::from_iter(due.map(|(&id, _)| id)) {
            self.follow(level, id, id);
        }
    }

    pub(in crate::vehicle) fn note_edit(&mut self, level: &mut Level, id: GroupId, edit: &Edited) {
        let Some(mounted) = self.mounted.get_mut(&id) else { return };
        mounted.is_stale = mounted.vehicle().follows_blocks;
        let mut removed = edit.changes.iter().filter(|change| change.new.is_none());
        if mounted.is_stale && removed.any(|it| Some(it.position) == mounted.vehicle().helm) {
            self.follow(level, id, id);
        }
    }

    /// Gives `id` what its blocks make of the vehicle of `source`: itself, or what it has split from.
    pub(in crate::vehicle) fn follow(&mut self, level: &mut Level, source: GroupId, id: GroupId) {
        let Some((old, build)) = self.mounted.get_mut(&source).zip(Build::of(level, id).ok())
        else {
            return;
        };
        (old.is_stale, old.next_survey) = (false, level.ticks + SURVEY_TICKS);

        let mut vehicle = old.vehicle().clone();
        if id != source && vehicle.helm.is_none_or(|helm| build.grid.block_at(helm).is_none()) {
            // A scrap of an envelope is no airship.
            vehicle.parts.clear();
        }
        if build.rig(&mut vehicle).is_err() || id == source && vehicle == *old.vehicle() {
            return;
        }
        let mounted = is_worth_keeping(&vehicle, old.vehicle().drive()).then(|| {
            let mut data = VehicleData::parked(vehicle);
            if id == source {
                data.state.gauges = old.data.state.gauges;
            }
            let (next_survey, memory) = (old.next_survey, old.memory.clone());
            MountedVehicle { next_survey, memory, ..MountedVehicle::new(data) }
        });
        self.replace(level, id, mounted);
    }
}

/// Without a helm, an airship must still hold its height and a car stand on its wheels. But
/// a wheel block that breaks off a boat is no car.
fn is_worth_keeping(vehicle: &Vehicle, was: Drive) -> bool {
    vehicle.helm.is_some() || vehicle.drive() == was && was != Drive::Boat
}
