//! The section of a save that holds a vehicle. Its wheel state is an index into the palette, so
//! that the host upgrades it with the blocks.

use std::collections::BTreeMap;

use zarith_core::bytes::{DecodeError, Put};
use zarith_core::vehicle::{Vehicle, VehicleData};
use zarith_core::{GroupId, StateId};

use super::Save;
use super::body::read;
use crate::vehicle::MountedVehicle;
use crate::{PhysicsError, Server, ServerError};

const VEHICLE: [u8; 4] = *b"VHCL";

impl Server {
    pub(super) fn save_vehicle(
        &self,
        id: GroupId,
        names: &BTreeMap<StateId, &str>,
        save: &mut Save,
    ) -> Result<(), ServerError> {
        let Some(rig) = self.physics.rigs.get(&id) else { return Ok(()) };
        let mut vehicle = rig.data.vehicle.clone();
        let name = rig.unknown_state.as_deref().or(names.get(&vehicle.wheel_state).copied());
        let name = name.ok_or(ServerError::MissingName(vehicle.wheel_state))?;
        let index = save.palette.iter().position(|known| known == name).unwrap_or_else(|| {
            save.palette.push(name.to_owned());
            save.palette.len() - 1
        });
        vehicle.wheel_state = StateId(index as u32);
        let out = save.sections.entry(VEHICLE).or_default();
        vehicle.encode(out);
        rig.data.state.wheels.iter().for_each(|wheel| out.put_f32(wheel.suspension as f32));
        Ok(())
    }
}

/// Takes the vehicle out of a save. `states` has the host's number for each entry of the palette.
pub(super) fn take(
    save: &mut Save,
    states: &[Option<StateId>],
    stand_in: StateId,
) -> Result<Option<MountedVehicle>, PhysicsError> {
    Ok(read(save.sections.remove(&VEHICLE), |input| {
        let mut data = VehicleData::parked(Vehicle::decode(input)?);
        for wheel in &mut data.state.wheels {
            wheel.suspension = input.f32("suspension")?.into();
        }
        let index = data.vehicle.wheel_state.0 as usize;
        let missing = || DecodeError::invalid("wheel state", "the palette has no such entry");
        let state = states.get(index).ok_or_else(missing)?;
        data.vehicle.wheel_state = state.unwrap_or(stand_in);
        let mut rig = MountedVehicle::new(data);
        rig.unknown_state = state.is_none().then(|| save.palette[index].as_str().into());
        Ok(rig)
    })?)
}
