//! Entities on groups. The server moves all but players, whose clients say where they stand.

use std::collections::BTreeMap;

use glam::DVec3;
use zarith_core::collide::{
    Body, Carried, Changes, Deck, Need, Ride, Surroundings, Survey, Terrain, Walked,
};
use zarith_core::wire::{Spot, ToClient};

use crate::level::feature::*;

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
    claims: BTreeMap<PlayerId, Claim>,
}

#[derive(Debug)]
struct Announcement {
    spot: Spot,
    sent: u64,
    confirmed: u64,
}

/// Where a player's client says they are.
#[derive(Debug)]
struct Claim {
    spot: Spot,
    /// How far behind the group the client may be, in blocks. It fades once the group stops.
    lag: f64,
    /// The height gained relative to the group since the host last asked.
    rise: f64,
}

/// A player on a group.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[doc(hidden)]
pub struct Aboard {
    /// Where on which.
    pub spot: Spot,
    /// Where that is in the world now. The game has the player a few ticks behind.
    pub feet: DVec3,
    /// Whether that is at a ladder or the like.
    pub climbs: bool,
}

impl Riding {
    pub(crate) fn survey_decks(&mut self, level: &mut Level) -> Changes {
        let now = level.ticks;
        let stale = |_: &u32, known: &mut Announcement| known.confirmed + 1 < now;
        for (entity, known) in self.announced.extract_if(.., stale) {
            level.broadcast(known.spot.group, &ToClient::Rider { entity, spot: None });
        }
        self.survey.update(level.groups.iter().filter_map(|(id, group)| deck(id, group)))
    }

    pub(crate) fn walk_entity(
        &self,
        level: &Level,
        body: &Body,
        motion: DVec3,
        terrain: Option<&Terrain>,
    ) -> Result<Walked, Need> {
        self.around(level, body, motion, terrain, |around| around.walk(body, motion))
    }

    pub(crate) fn carry_entity(
        &mut self,
        level: &mut Level,
        entity: u32,
        body: &Body,
        terrain: Option<&Terrain>,
    ) -> Result<Option<Carried>, Need> {
        let carried =
            self.around(level, body, DVec3::ZERO, terrain, |around| around.carry(body))?;
        if let Some(Ride { group, .. }) = body.ride
            && let Some(ridden) = level.groups.get(group)
        {
            let feet = body.feet + carried.map_or(DVec3::ZERO, |carried| carried.shift);
            let feet = ridden.motion.ticked_pose().to_local(feet).as_vec3();
            self.announce(level, entity, Spot { group, feet });
        }
        Ok(carried)
    }

    pub(crate) fn players_aboard(&self) -> impl Iterator<Item = PlayerId> {
        self.claims.keys().copied()
    }

    pub(crate) fn check_aboard(
        &mut self,
        level: &mut Level,
        player: PlayerId,
        body: &Body,
    ) -> Result<Option<Aboard>, Need> {
        let Some((spot, feet, lag)) = self.believe(level, player, body) else { return Ok(None) };
        let there = Body { feet, ..*body };
        let ladder =
            self.around(level, &there, DVec3::ZERO, None, |around| around.ladder(&there))?;
        self.claims.entry(player).and_modify(|claim| claim.lag = lag);
        self.announce(level, player.0, spot);
        Ok(Some(Aboard { spot, feet, climbs: ladder.is_some() }))
    }

    pub(crate) fn take_rise(&mut self, player: PlayerId) -> Option<f64> {
        self.claims.get_mut(&player).map(|claim| std::mem::take(&mut claim.rise))
    }

    pub(crate) fn board(
        &mut self,
        level: &mut Level,
        player: PlayerId,
        spot: Option<Spot>,
    ) -> Option<DVec3> {
        let spot = spot.filter(Spot::is_in_range);
        self.claims.remove(&player);
        level.outbox.send(player, ToClient::Board { spot }.encode());
        let Spot { group, feet } = spot?;
        Some(level.groups.get(group)?.motion.ticked_pose().to_world(feet.as_dvec3()))
    }

    /// Where on a group an entity was last seen to ride.
    pub(crate) fn ridden_spot(&self, entity: u32) -> Option<Spot> {
        self.announced.get(&entity).map(|known| known.spot)
    }

    /// Acts on `ABOARD`.
    pub(crate) fn note_claim(&mut self, level: &Level, player: PlayerId, spot: Option<Spot>) {
        let known = self.claims.remove(&player);
        let Some((spot, group)) = spot.and_then(|it| Some((it, level.groups.get(it.group)?)))
        else {
            return;
        };
        let mut claim = Claim { spot, lag: 0.0, rise: 0.0 };
        if let Some(known) = known.filter(|known| known.spot.group == spot.group) {
            let step =
                group.motion.ticked_pose().rotation * (spot.feet - known.spot.feet).as_dvec3();
            (claim.lag, claim.rise) = (known.lag, known.rise + step.y);
        }
        self.claims.insert(player, claim);
    }

    /// A plausible claim's spot, its place in the world, and its lag from now on.
    fn believe(&self, level: &Level, player: PlayerId, body: &Body) -> Option<(Spot, DVec3, f64)> {
        let &Claim { spot, lag, .. } = self.claims.get(&player)?;
        let group = level.groups.get(spot.group)?;
        let (previous, pose) = group.motion.last_tick();
        let feet = pose.to_world(spot.feet.as_dvec3());
        let speed = feet.distance(previous.to_world(spot.feet.as_dvec3()));
        let lag = (speed * LAG_TICKS).max(lag * (1.0 - 1.0 / LAG_TICKS));
        let is_near = deck(spot.group, group)?.reach().meets(Body { feet, ..*body }.bounds());
        (is_near && feet.distance(body.feet) <= CLAIM_SLACK + lag).then_some((spot, feet, lag))
    }

    /// On a resting group the game's own positions are right, so nothing is sent.
    fn announce(&mut self, level: &mut Level, entity: u32, spot: Spot) {
        if !(spot.is_in_range() && self.survey.is_moving(spot.group)) {
            return;
        }
        let now = level.ticks;
        if let Some(known) = self.announced.get_mut(&entity) {
            if known.spot.is_like(&spot) && now < known.sent + REPEAT_TICKS {
                known.confirmed = now;
                return;
            }
            // Not all who track the old group need track the new one.
            let left = known.spot.group;
            if left != spot.group {
                level.broadcast(left, &ToClient::Rider { entity, spot: None });
            }
        }
        level.broadcast(spot.group, &ToClient::Rider { entity, spot: Some(spot) });
        self.announced.insert(entity, Announcement { spot, sent: now, confirmed: now });
    }

    fn around<T>(
        &self,
        level: &Level,
        body: &Body,
        motion: DVec3,
        terrain: Option<&Terrain>,
        query: impl FnOnce(&Surroundings) -> T,
    ) -> T {
        let near = self.survey.near(body.bounds().grown(motion.length()));
        let decks = near.filter_map(|id| deck(id, level.groups.get(id)?)).collect();
        query(&Surroundings { decks, facts: &|state| level.groups.facts.get(state), terrain })
    }
}

/// Where the last tick left it, which is where its riders have been carried to.
fn deck(id: GroupId, group: &Group) -> Option<Deck<'_>> {
    Deck::new(id, group.blocks.grid(), group.blocks.bounds(), group.flags, group.motion.last_tick())
}

/// Riders are surveyed anew after each tick, and announced again within a second.
impl Feature for Riding {
    fn on_player_left(&mut self, _: &mut Level, player: PlayerId) {
        self.claims.remove(&player);
    }

    fn on_spawn(&mut self, _: &mut Level, _: GroupId) {}
    fn on_edit(&mut self, _: &mut Level, _: GroupId, _: &Edited) {}
    fn on_split(&mut self, _: &mut Level, _: GroupId, _: &[GroupId]) {}
    fn on_save(&self, _: &Level, _: GroupId, _: &mut Saving) -> Result {
        Ok(())
    }
    fn on_load(&mut self, _: &mut Level, _: GroupId, _: &mut Loading) -> Result {
        Ok(())
    }
    fn on_new_viewer(&mut self, _: &Level, _: GroupId, _: &mut NewViewer) {}
    fn on_despawn(&mut self, _: &mut Level, _: GroupId, _: &Group) {}
    fn on_recover(&mut self, _: &mut Level) {}
}
