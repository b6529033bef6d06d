//! Entities on groups. The server moves all but players, whose clients say where they stand.

use std::collections::BTreeMap;

use glam::DVec3;
use zarith_core::collide::WorldBox;
use zarith_core::collide::{
    Body, Carried, Changes, Deck, Footing, Need, Ride, Surroundings, Survey, Terrain, Walked,
};
use zarith_core::wire::{Spot, ToClient};

use super::wake::Wake;
use crate::level::feature::*;

/// A player may be this many blocks from the spot that they claim on a resting group.
const CLAIM_SLACK: f64 = 2.0;
/// On a moving one, also as far as it goes in this many ticks: the client draws it late.
const LAG_TICKS: f64 = 20.0;
/// A client's move may end this far from every place where its spot has lately been.
const WAKE_SLACK: f64 = 0.25;
/// Places that differ by less are the same but for the rounding of a spot.
const ROUNDING: f64 = 0.01;
/// A rider who stands still is announced this often, for new trackers.
const REPEAT_TICKS: u64 = 20;

#[derive(Debug, Default)]
pub(crate) struct Riding {
    survey: Survey,
    /// What trackers have been told, by entity.
    announced: BTreeMap<u32, Announcement>,
    claims: BTreeMap<PlayerId, Claim>,
    /// Of the groups that players are on, or lately were.
    wakes: BTreeMap<GroupId, Wake>,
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
}

/// A player on a group.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[doc(hidden)]
pub struct Aboard {
    /// Where on which.
    pub spot: Spot,
    /// Where that is in the world now.
    pub feet: DVec3,
    /// How far the last tick has taken the deck under the body that was asked about.
    pub carried: DVec3,
    /// Whether that is at a ladder or the like.
    pub climbs: bool,
}

/// A move that a client has made on a group as it drew it, taken to where the group is now.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[doc(hidden)]
pub struct Passage {
    /// Where on which group it ends.
    pub spot: Spot,
    /// Where it begins, for a body that the host has not carried along.
    pub from: DVec3,
    /// Where it ends.
    pub to: DVec3,
    /// The deck's own velocity there, in blocks a tick.
    pub velocity: DVec3,
}

impl Riding {
    pub(crate) fn survey_decks(&mut self, level: &mut Level) -> Changes {
        let now = level.ticks;
        let stale = |_: &u32, known: &mut Announcement| known.confirmed + 1 < now;
        for (entity, known) in self.announced.extract_if(.., stale) {
            level.broadcast(known.spot.group, &ToClient::Rider { entity, spot: None });
        }
        for claim in self.claims.values() {
            self.wakes.entry(claim.spot.group).or_default().keep(now);
        }
        self.wakes.retain(|&id, wake| {
            level.groups.get(id).is_some_and(|group| wake.follow(now, group.motion.last_tick()))
        });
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

    pub(crate) fn footing(&self, level: &Level, body: &Body) -> Result<Footing, Need> {
        self.around(level, body, DVec3::ZERO, None, |around| around.footing(body))
    }

    pub(crate) fn fits(&self, level: &Level, body: &Body) -> Result<bool, Need> {
        self.around(level, body, DVec3::ZERO, None, |around| around.fits(body))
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

    /// The entities on moving groups, and the players on any.
    pub(crate) fn riders(&self) -> impl Iterator<Item = (u32, GroupId)> {
        let players = self.claims.iter().map(|(player, claim)| (player.0, claim.spot.group));
        self.announced.iter().map(|(&entity, known)| (entity, known.spot.group)).chain(players)
    }

    pub(crate) fn check_aboard(
        &mut self,
        level: &mut Level,
        player: PlayerId,
        entity: u32,
        body: &Body,
    ) -> Result<Option<Aboard>, Need> {
        let Some((aboard, lag)) = self.believe(level, player, body) else { return Ok(None) };
        let Aboard { spot, feet, .. } = aboard;
        let there = Body { feet, ..*body };
        let ladder =
            self.around(level, &there, DVec3::ZERO, None, |around| around.ladder(&there))?;
        self.claims.entry(player).and_modify(|claim| claim.lag = lag);
        if let Some(pose) = level.groups.get(spot.group).map(|it| it.motion.ticked_pose()) {
            self.announce(level, entity, Spot { feet: pose.to_local(feet).as_vec3(), ..spot });
        }
        Ok(Some(Aboard { climbs: ladder.is_some(), ..aboard }))
    }

    pub(crate) fn passage(
        &self,
        level: &Level,
        player: PlayerId,
        body: &Body,
        target: DVec3,
    ) -> Option<Passage> {
        let claimed = self.claims.get(&player)?.spot;
        let (id, spot) = (claimed.group, claimed.feet.as_dvec3());
        let group = level.groups.get(id)?;
        let (deck, wake) = (deck(id, group)?, self.wakes.get(&id)?);
        let there = Body { feet: body.feet_at(spot, &group.motion.ticked_pose()), ..*body };
        let nearest = |point| wake.nearest(point, |pose| body.feet_at(spot, pose));
        let (drawn, doubt) = nearest(target)?;
        if drawn.distance(target) > WAKE_SLACK + doubt || !deck.reach().meets(there.bounds()) {
            return None;
        }
        let travelled =
            |travel: DVec3| if travel.length() < ROUNDING { DVec3::ZERO } else { travel };
        Some(Passage {
            spot: claimed,
            from: body.feet + travelled(there.feet - nearest(body.feet)?.0),
            to: if travelled(there.feet - drawn) == DVec3::ZERO { target } else { there.feet },
            velocity: deck.displacement(&there),
        })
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

    /// The solid groups that may reach into a region.
    pub(crate) fn near(&self, region: WorldBox) -> impl Iterator<Item = GroupId> {
        self.survey.near(region)
    }

    /// Where on a group an entity was last seen to ride.
    pub(crate) fn ridden_spot(&self, entity: u32) -> Option<Spot> {
        self.announced.get(&entity).map(|known| known.spot)
    }

    /// Acts on `ABOARD`.
    pub(crate) fn note_claim(&mut self, level: &Level, player: PlayerId, spot: Option<Spot>) {
        let known = self.claims.remove(&player);
        if let Some(spot) = spot.filter(|spot| level.groups.get(spot.group).is_some()) {
            let known = known.filter(|known| known.spot.group == spot.group);
            self.claims.insert(player, Claim { spot, lag: known.map_or(0.0, |known| known.lag) });
        }
    }

    /// What a plausible claim comes to, and its lag from now on.
    fn believe(&self, level: &Level, player: PlayerId, body: &Body) -> Option<(Aboard, f64)> {
        let &Claim { spot, lag } = self.claims.get(&player)?;
        let group = level.groups.get(spot.group)?;
        let deck = deck(spot.group, group)?;
        let feet = body.feet_at(spot.feet.as_dvec3(), &group.motion.ticked_pose());
        let (carried, speed) =
            (deck.displacement(body), deck.displacement(&Body { feet, ..*body }));
        let lag = (speed.length() * LAG_TICKS).max(lag * (1.0 - 1.0 / LAG_TICKS));
        let is_near = deck.reach().meets(Body { feet, ..*body }.bounds());
        let aboard = Aboard { spot, feet, carried, climbs: false };
        (is_near && feet.distance(body.feet) <= CLAIM_SLACK + lag).then_some((aboard, lag))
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
