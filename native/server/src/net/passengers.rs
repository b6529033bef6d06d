//! Entities that sit on a group. Those who merely stand on it are `riding`'s.

use zarith_core::GroupId;
use zarith_core::wire::{PASSENGERS_PER_GROUP, Passenger, ToClient};

use crate::{Server, ServerError};

impl Server {
    /// Says who rides a group, the driver first. All who see it are told, now and later.
    pub fn set_passengers(
        &mut self,
        id: GroupId,
        passengers: Vec<Passenger>,
    ) -> Result<(), ServerError> {
        let group = self.groups.require(id)?;
        if passengers.len() > PASSENGERS_PER_GROUP {
            return Err(ServerError::TooManyPassengers(id, passengers.len()));
        }
        for (index, passenger) in passengers.iter().enumerate() {
            let is_repeat =
                passengers[..index].iter().any(|other| other.entity == passenger.entity);
            if is_repeat || !passenger.has_valid_seat() {
                return Err(ServerError::BadSeat(id, passenger.entity));
            }
        }
        if passengers != group.tracked.passengers {
            group.tracked.passengers.clone_from(&passengers);
            self.outbox.broadcast(id, group, &ToClient::Passengers { group: id, passengers });
            self.choose_driver(id);
        }
        Ok(())
    }

    /// Who rides a group, the driver first.
    pub fn passengers(&self, group: GroupId) -> &[Passenger] {
        self.groups.get(group).map_or(&[], |group| &group.tracked.passengers)
    }
}
