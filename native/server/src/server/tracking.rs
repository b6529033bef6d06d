//! Who sees which groups.

use zarith_core::GroupId;
use zarith_core::fault::contain;
use zarith_core::track::Sighting;
use zarith_core::wire::{PASSENGERS_PER_GROUP, Passenger, ToClient};
use zarith_vanilla::Viewer;

use crate::error::Result;
use crate::level::feature::NewViewer;
use crate::{PlayerId, Server, ServerError};

impl Server {
    /// Sends a group to a player, and from now on its changes. A large group's first part goes at
    /// once and the rest with the ticks. Calling it again sends the group afresh.
    ///
    /// The server does this itself for players who have a [view distance](Self::set_view_distance).
    pub fn start_tracking(&mut self, player: PlayerId, id: GroupId) -> Result {
        self.level.groups.find(id)?;
        if !self.features.tracking.show_if_vanilla(player, id) {
            let mut viewer = NewViewer { player, extras: Default::default(), packets: Vec::new() };
            self.features.all_mut().for_each(|it| it.on_new_viewer(&self.level, id, &mut viewer));
            self.features.tracking.start(&mut self.level, id, viewer)?;
        }
        Ok(())
    }

    /// Takes a group away from a player, if they have it.
    pub fn stop_tracking(&mut self, player: PlayerId, id: GroupId) {
        self.features.tracking.stop(&mut self.level, player, id);
    }

    /// The players with the mod who track a group, ascending.
    pub fn trackers(&self, group: GroupId) -> impl Iterator<Item = PlayerId> {
        self.level.groups.get(group).into_iter().flat_map(|group| group.trackers.iter())
    }

    /// From now on, each tick starts and stops this player's tracking by what lies within `chunks`
    /// of where [`update_player`](Self::update_player) last put them.
    pub fn set_view_distance(&mut self, player: PlayerId, chunks: u32) {
        let known = self.level.player(player);
        known.range.distance = Some(chunks);
        self.features.tracking.follow_player(player, known);
    }

    /// Makes the host act on [`poll_sighting`](Self::poll_sighting), in place of the tick. This is
    /// for a host that must send packets of its own first, or that hides groups from some players.
    pub fn leave_sightings_to_host(&mut self) {
        self.features.tracking.leave_sightings_to_host();
    }

    /// The next change in who sees what. After each tick, answer each with
    /// [`start_tracking`](Self::start_tracking) or [`stop_tracking`](Self::stop_tracking) before
    /// polling the next: once a player has had their fill of spawns, the rest waits for a tick.
    pub fn poll_sighting(&mut self) -> Option<Sighting> {
        self.features.tracking.poll_sighting()
    }

    /// Adds a player who lacks the mod, in place of any of that id. Every payload for them is a
    /// packet of the game itself, not one for `zarith:main`.
    pub fn add_vanilla_player(&mut self, player: PlayerId, viewer: Viewer) {
        self.remove_player(player);
        self.features.tracking.add_vanilla(&mut self.level, player, viewer);
    }

    /// Sets the name tag that players without the mod see. Saves do not keep it.
    pub fn set_name(&mut self, group: GroupId, name: Option<String>) -> Result {
        self.level.groups.require(group).map(|group| group.tracked.name = name)
    }

    /// Sets whether players without the mod are told that a group burns. Saves do not keep it.
    pub fn set_burning(&mut self, group: GroupId, burning: bool) -> Result {
        self.level.groups.require(group).map(|group| group.tracked.burning = burning)
    }

    /// Says who rides a group, the driver first. All who see it are told, now and later.
    pub fn set_passengers(&mut self, id: GroupId, passengers: Vec<Passenger>) -> Result {
        let first = passengers.first().map(|passenger| PlayerId(passenger.entity));
        self.set_passengers_led_by(id, passengers, first)
    }

    /// The same where the first may not be fit to drive, such as one who sleeps. A vehicle without
    /// a helm is driven by `lead`, if that is one of the passengers.
    pub fn set_passengers_led_by(
        &mut self,
        id: GroupId,
        passengers: Vec<Passenger>,
        lead: Option<PlayerId>,
    ) -> Result {
        let group = self.level.groups.require(id)?;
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
        let lead = lead.filter(|player| passengers.iter().any(|one| one.entity == player.0));
        if passengers != group.tracked.passengers || lead != group.tracked.lead {
            group.tracked.lead = lead;
            group.tracked.passengers.clone_from(&passengers);
            self.level.outbox.broadcast(id, group, &ToClient::Passengers { group: id, passengers });
            self.features.vehicles.choose_driver(&mut self.level, id);
        }
        Ok(())
    }

    /// Comes last in a tick, so that no spawn holds up a pose.
    pub(super) fn send_spawns(&mut self) {
        for player in self.features.tracking.due_resends(self.level.ticks) {
            self.resend_to(player);
        }
        self.features.tracking.send_spawn_parts(&mut self.level);
        let is_ours = self.features.tracking.survey();
        while is_ours && let Some(Sighting { sees, player, group }) = self.poll_sighting() {
            if sees {
                self.start_tracking(player, group).expect("a removed group leaves every queue");
            } else {
                self.stop_tracking(player, group);
            }
        }
        self.features.tracking.send_to_vanilla_players(&mut self.level);
    }

    fn resend_to(&mut self, player: PlayerId) {
        let tracked = self.level.groups.iter().filter(|(_, group)| group.trackers.contains(player));
        for id in Vec::from_iter(tracked.map(|(id, _)| id)) {
            // One group that cannot be sent must not cost the others.
            contain(|| self.start_tracking(player, id));
        }
        self.features.dragging.start_over(&mut self.level, player);
    }
}
