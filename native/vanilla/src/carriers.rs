//! The markers that a group's blocks ride.

use crate::edition::{Marker, Place};
use crate::viewer::Connection;

/// A client searches a vehicle's passengers once for each of them in every tick, so no carrier has
/// more than this many.
const MOST_RIDERS: usize = 128;
/// Each carrier costs a packet when the group moves, so there is at most one for every this many.
const RIDERS_PER_CARRIER: usize = MOST_RIDERS / 2;

/// They all stand at one place. The first has the group's label, and lasts as long as the group.
#[derive(Debug)]
pub(crate) struct Carriers {
    uuid: u128,
    at: Place,
    all: Vec<Carrier>,
}

#[derive(Debug)]
struct Carrier {
    marker: Marker,
    riders: Vec<u32>,
}

impl Carriers {
    pub(crate) fn new(client: &mut Connection, uuid: u128, at: Place) -> Self {
        Self { uuid, at, all: vec![Carrier::new(client, uuid, at)] }
    }

    pub(crate) fn first_id(&self) -> u32 {
        self.all[0].marker.id
    }

    pub(crate) fn into_ids(self) -> impl Iterator<Item = u32> {
        self.all.into_iter().map(|carrier| carrier.marker.id)
    }

    /// As [`Marker::follow`].
    pub(crate) fn follow(&mut self, client: &mut Connection, to: Place, teleported: bool) {
        self.at = to;
        for carrier in &mut self.all {
            carrier.marker.follow(&*client.edition, &mut client.out, to, teleported);
        }
    }

    /// Follows the removal and the adding of blocks. An id may be among both.
    pub(crate) fn exchange(&mut self, client: &mut Connection, mut gone: Vec<u32>, new: Vec<u32>) {
        if !client.edition.carries_blocks() {
            return;
        }
        gone.sort_unstable();
        let mut total = new.len();
        for carrier in &mut self.all {
            carrier.riders.retain(|id| gone.binary_search(id).is_err());
            total += carrier.riders.len();
        }
        let (mut waiting, mut spare) = (new, Vec::new());
        while self.all.len() > total.div_ceil(RIDERS_PER_CARRIER)
            && let Some(emptiest) = (1..self.all.len()).min_by_key(|&at| self.all[at].riders.len())
        {
            let carrier = self.all.remove(emptiest);
            waiting.extend(carrier.riders);
            spare.push(carrier.marker.id);
        }
        client.remove(spare);
        while self.all.len() < total.div_ceil(MOST_RIDERS) {
            self.all.push(Carrier::new(client, self.uuid, self.at));
        }
        let mut waiting = waiting.into_iter();
        for Carrier { marker, riders } in &mut self.all {
            let before = riders.len();
            riders.extend(waiting.by_ref().take(MOST_RIDERS - before));
            if riders.len() > before {
                client.edition.load_carrier(&mut client.out, marker.id, riders);
            }
        }
    }
}

impl Carrier {
    fn new(client: &mut Connection, uuid: u128, at: Place) -> Self {
        Self { marker: client.add_marker(uuid, at), riders: Vec::new() }
    }
}
