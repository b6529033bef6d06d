//! Entities on groups. The server moves all but players, whose clients say where they stand.

use std::collections::BTreeMap;

use glam::DVec3;
use zarith_core::GroupId;
use zarith_core::collide::{
    Body, Carried, Changes, Deck, Need, Ride, Surroundings, Survey, Terrain, Walked,
};
use zarith_core::wire::{Spot, ToClient};

use crate::group::Group;
use crate::{PlayerId, Server};

/// A player may be this many blocks from the spot that they claim on a resting group.
const CLAIM_SLACK: f64 = 2.0;
/// On a moving one, also as far as it goes in this many ticks: the client draws it late.
const LAG_TICKS: f64 = 20.0;
/// A rider who stands still is announced this often, for new trackers.
const REPEAT_TICKS: u64 = 20;

#[derive(Debug, Default)]
pub(crate) struct Riding {
    survey: Survey,
    /// What trackers have been told, by entity.
    announced: BTreeMap<u32, Announcement>,
}

#[derive(Debug)]
struct Announcement {
    spot: Spot,
    sent: u64,
    confirmed: u64,
}

/// Where a player's client says they are.
#[derive(Debug)]
pub(crate) struct Claim {
    spot: Spot,
    /// How far behind the group the client may be, in blocks. It fades once the group stops.
    lag: f64,
    /// The height gained relative to the group since the host last asked.
    rise: f64,
}

/// A player on a group.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Aboard {
    /// Where on which.
    pub spot: Spot,
    /// Where that is in the world now. The game has the player a few ticks behind.
    pub feet: DVec3,
    /// Whether that is at a ladder or the like.
    pub climbs: bool,
}

impl Server {
    /// Call it after each [`tick`](Self::tick). Then [carry](Self::carry_entity) the entities near the
    /// active groups, and [check](Self::check_aboard) the [players aboard](Self::players_aboard).
    pub fn survey_decks(&mut self) -> Changes {
        let stale = |_: &u32, known: &mut Announcement| known.confirmed + 1 < self.ticks;
        for (entity, known) in self.riding.announced.extract_if(.., stale) {
            if let Some(group) = self.groups.get(known.spot.group) {
                self.outbox.broadcast(
                    known.spot.group,
                    group,
                    &ToClient::Rider { entity, spot: None },
                );
            }
        }
        self.riding.survey.update(self.groups.iter().filter_map(|(id, group)| deck(id, group)))
    }

    /// Moves a body by `motion`, or as near to that as it can.
    pub fn walk_entity(
        &self,
        body: &Body,
        motion: DVec3,
        terrain: Option<&Terrain>,
    ) -> Result<Walked, Need> {
        self.around(body, motion, terrain, |around| around.walk(body, motion))
    }

    /// Takes a body along with the group it rides, and out of the way of the others. Call it once
    /// after each tick. Trackers hear where on its group the `entity` is.
    pub fn carry_entity(
        &mut self,
        entity: u32,
        body: &Body,
        terrain: Option<&Terrain>,
    ) -> Result<Option<Carried>, Need> {
        let carried = self.around(body, DVec3::ZERO, terrain, |around| around.carry(body))?;
        if let Some(Ride { group, .. }) = body.ride
            && let Some(ridden) = self.groups.get(group)
        {
            let feet = body.feet + carried.map_or(DVec3::ZERO, |carried| carried.shift);
            let feet = ridden.motion.ticked_pose().to_local(feet).as_vec3();
            self.announce(entity, Spot { group, feet });
        }
        Ok(carried)
    }

    /// The players whose clients say that they are on a group.
    pub fn players_aboard(&self) -> impl Iterator<Item = PlayerId> {
        self.players.iter().filter(|(_, player)| player.claim.is_some()).map(|(&id, _)| id)
    }

    /// Where a player is on a group, if their claim fits where the game has their `body`. Trackers
    /// hear of it. Call it once a tick.
    pub fn check_aboard(&mut self, player: PlayerId, body: &Body) -> Result<Option<Aboard>, Need> {
        let Some((spot, feet, lag)) = self.believe(player, body) else { return Ok(None) };
        let there = Body { feet, ..*body };
        let ladder = self.around(&there, DVec3::ZERO, None, |around| around.ladder(&there))?;
        if let Some(claim) = self.claim(player) {
            claim.lag = lag;
        }
        self.announce(player.0, spot);
        Ok(Some(Aboard { spot, feet, climbs: ladder.is_some() }))
    }

    /// How far a player aboard has risen relative to the group since the last call. That, and not
    /// the way through the world, is what they fall.
    pub fn take_rise(&mut self, player: PlayerId) -> Option<f64> {
        self.claim(player).map(|claim| std::mem::take(&mut claim.rise))
    }

    /// Has a player's client hold them still for three seconds, or until it can put them on `spot`.
    /// Returns where that is in the world, if its group is here.
    pub fn board(&mut self, player: PlayerId, spot: Option<Spot>) -> Option<DVec3> {
        let spot = spot.filter(Spot::is_in_range);
        self.players.entry(player).or_default().claim = None;
        self.outbox.send(player, ToClient::Board { spot }.encode());
        let Spot { group, feet } = spot?;
        Some(self.groups.get(group)?.motion.ticked_pose().to_world(feet.as_dvec3()))
    }

    /// Where on a group an entity was last seen to ride.
    pub(crate) fn ridden_spot(&self, entity: u32) -> Option<Spot> {
        self.riding.announced.get(&entity).map(|known| known.spot)
    }

    /// Acts on `ABOARD`.
    pub(crate) fn note_claim(&mut self, player: PlayerId, spot: Option<Spot>) {
        let known = &mut self.players.entry(player).or_default().claim;
        *known = spot.and_then(|spot| {
            let rotation = self.groups.get(spot.group)?.motion.ticked_pose().rotation;
            Some(match known.take().filter(|claim| claim.spot.group == spot.group) {
                Some(claim) => {
                    let step = rotation * (spot.feet - claim.spot.feet).as_dvec3();
                    Claim { spot, rise: claim.rise + step.y, ..claim }
                }
                None => Claim { spot, lag: 0.0, rise: 0.0 },
            })
        });
    }

    fn claim(&mut self, player: PlayerId) -> Option<&mut Claim> {
        self.players.get_mut(&player)?.claim.as_mut()
    }

    /// A plausible claim's spot, its place in the world, and its lag from now on.
    fn believe(&self, player: PlayerId, body: &Body) -> Option<(Spot, DVec3, f64)> {
        let &Claim { spot, lag, .. } = self.players.get(&player)?.claim.as_ref()?;
        let group = self.groups.get(spot.group)?;
        let (previous, pose) = group.motion.last_tick();
        let feet = pose.to_world(spot.feet.as_dvec3());
        let speed = feet.distance(previous.to_world(spot.feet.as_dvec3()));
        let lag = (speed * LAG_TICKS).max(lag * (1.0 - 1.0 / LAG_TICKS));
        let is_near = deck(spot.group, group)?.reach().meets(Body { feet, ..*body }.bounds());
        (is_near && feet.distance(body.feet) <= CLAIM_SLACK + lag).then_some((spot, feet, lag))
    }

    /// On a resting group the game's own positions are right, so nothing is sent.
    fn announce(&mut self, entity: u32, spot: Spot) {
        let is_due = spot.is_in_range() && self.riding.survey.is_moving(spot.group);
        let Some(group) = self.groups.get(spot.group).filter(|_| is_due) else { return };
        let now = self.ticks;
        if let Some(known) = self.riding.announced.get_mut(&entity) {
            if known.spot.is_like(&spot) && now < known.sent + REPEAT_TICKS {
                known.confirmed = now;
                return;
            }
            // Not all who track the old group need track the new one.
            let left = known.spot.group;
            if let Some(old) = self.groups.get(left).filter(|_| left != spot.group) {
                self.outbox.broadcast(left, old, &ToClient::Rider { entity, spot: None });
            }
        }
        self.outbox.broadcast(spot.group, group, &ToClient::Rider { entity, spot: Some(spot) });
        self.riding.announced.insert(entity, Announcement { spot, sent: now, confirmed: now });
    }

    fn around<T>(
        &self,
        body: &Body,
        motion: DVec3,
        terrain: Option<&Terrain>,
        query: impl FnOnce(&Surroundings) -> T,
    ) -> T {
        let near = self.riding.survey.near(body.bounds().grown(motion.length()));
        let decks = near.filter_map(|id| deck(id, self.groups.get(id)?)).collect();
        query(&Surroundings { decks, facts: &|state| self.facts.get(state), terrain })
    }
}

/// Where the last tick left it, which is where its riders have been carried to.
fn deck(id: GroupId, group: &Group) -> Option<Deck<'_>> {
    Deck::new(id, group.blocks.grid(), group.blocks.bounds(), group.flags, group.motion.last_tick())
}
