//! Who is where on the groups: what the server says of others, and what it is told of the player.

use std::collections::BTreeMap;

use glam::DVec3;

use super::Replica;
use crate::wire::{Spot, ToServer};
use crate::{GroupId, limits};

/// The player waits this many ticks after a `BOARD` for the group. The server repeats it sooner.
const BOARDING_TICKS: u32 = 60;
/// The share of the way to its spot that a rider goes each tick, as the game eases other entities.
const EASING: f64 = 1.0 / 3.0;

#[derive(Debug, Default)]
pub(super) struct Riders {
    others: BTreeMap<u32, Other>,
    /// The ticks left to wait, and the place once the server knows it.
    boarding: Option<(u32, Option<Spot>)>,
    reported: Option<Spot>,
}

/// An entity that the server moves.
#[derive(Debug)]
struct Other {
    spot: Spot,
    /// In the grid's frame, at the start and the end of this tick.
    drawn: [DVec3; 2],
}

/// Where to draw an entity that rides a moving group. The game's own positions for it are stamped
/// with other times than the group's, and would trail over the deck.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[doc(hidden)]
pub struct DrawnRider {
    /// The host's number for it.
    pub entity: u32,
    /// What it rides.
    pub group: GroupId,
    /// Its feet at the start of this tick.
    pub from: DVec3,
    /// Where the group alone takes those. The rest of the way is its own walking.
    pub carried: DVec3,
    /// Its feet at the end of this tick.
    pub to: DVec3,
    /// Where it is heading.
    pub goal: DVec3,
}

#[doc(hidden)]
impl Replica {
    /// The entities that the server has placed on moving groups, the local player among them.
    pub fn riders(&self) -> impl Iterator<Item = DrawnRider> {
        self.riders.others.iter().filter_map(|(&entity, Other { spot, drawn: [from, to] })| {
            let group = self.group(spot.group)?;
            let (previous, pose) = (group.render_pose(0.0), group.render_pose(1.0));
            Some(DrawnRider {
                entity,
                group: spot.group,
                from: previous.to_world(*from),
                carried: pose.to_world(*from),
                to: pose.to_world(*to),
                goal: pose.to_world(spot.feet.as_dvec3()),
            })
        })
    }

    /// Whether the player is to wait in place until their group has arrived.
    pub fn is_boarding(&self) -> bool {
        self.riders.boarding.is_some()
    }

    /// Where the waiting player belongs, once the server has said so.
    pub(crate) fn berth(&self) -> Option<Spot> {
        self.riders.boarding?.1
    }

    /// Tells the server where the player is, if that is news. It ends any wait.
    pub(crate) fn report_spot(&mut self, spot: Option<Spot>) {
        let is_known = match (self.riders.reported, spot) {
            (Some(known), Some(spot)) => spot.is_like(&known),
            (known, spot) => known == spot,
        };
        if self.riders.boarding.take().is_some() || !is_known {
            self.riders.reported = spot;
            self.outgoing.push_back(ToServer::Aboard { spot }.encode());
        }
    }

    pub(super) fn place_rider(&mut self, entity: u32, spot: Option<Spot>) {
        let known = self.riders.others.remove(&entity);
        let has_room = self.riders.others.len() < limits::ENTITIES_PER_CLIENT;
        if let Some(spot) = spot.filter(|spot| has_room && self.group(spot.group).is_some()) {
            let known = known.filter(|known| known.spot.group == spot.group);
            let drawn = known.map_or([spot.feet.as_dvec3(); 2], |known| known.drawn);
            self.riders.others.insert(entity, Other { spot, drawn });
        }
    }

    pub(super) fn board(&mut self, spot: Option<Spot>) {
        self.riders.boarding = Some((BOARDING_TICKS, spot));
    }

    pub(super) fn tick_riders(&mut self) {
        let Riders { others, boarding, .. } = &mut self.riders;
        *boarding = boarding.and_then(|(ticks, spot)| Some((ticks.checked_sub(1)?, spot)));
        others.retain(|_, Other { spot, drawn }| {
            *drawn = [drawn[1], drawn[1].lerp(spot.feet.as_dvec3(), EASING)];
            self.groups.contains_key(&spot.group)
        });
    }
}
