//! Entities on the groups as they are drawn.

use glam::{DVec3, Vec3Swizzles};

use super::Client;
use crate::GroupId;
use crate::collide::{
    Body, Carried, Changes, Deck, Footing, Need, Ride, Stride, Surroundings, Terrain, Walked,
};
use crate::replica::ReplicaGroup;
use crate::wire::Spot;

const TICKS_PER_SECOND: f64 = 20.0;
/// A slower landing, in m/s, is only a step down.
const SOFT_LANDING: f64 = 5.0;

impl Client {
    /// Call it after each [`tick`](Self::tick), before any entity moves.
    pub fn survey_decks(&mut self) -> Changes {
        self.survey.update(self.replica.groups().filter_map(|(id, group)| deck(id, group)))
    }

    /// Takes a body along with the group it rides, and out of the way of the others. Call it once
    /// after each tick.
    pub fn carry(&self, body: &Body, terrain: Option<&Terrain>) -> Result<Option<Carried>, Need> {
        self.around(body, DVec3::ZERO, terrain, |around| around.carry(body))
    }

    /// Moves any entity but the local player by `motion`, or as near to that as it can.
    pub fn walk(
        &self,
        body: &Body,
        motion: DVec3,
        terrain: Option<&Terrain>,
    ) -> Result<Walked, Need> {
        self.around(body, motion, terrain, |around| around.walk(body, motion))
    }

    /// The same for the local player, of whose place, pushes and landings the server hears. One who
    /// [is boarding](crate::replica::Replica::is_boarding) is held still, then put on the deck.
    pub fn walk_player(
        &mut self,
        body: &Body,
        motion: DVec3,
        terrain: Option<&Terrain>,
    ) -> Result<Walked, Need> {
        if self.replica.is_boarding() && body.is_sound() {
            return Ok(self.board(body));
        }
        let walked = self.walk(body, motion, terrain)?;
        if let Some(stride) = walked.stride {
            let pushed =
                stride.wall.filter(|&wall| walked.ride.is_none_or(|ride| ride.group != wall));
            if let Some(group) = pushed.filter(|_| body.on_ground) {
                self.replica.push(group, motion.xz().normalize_or_zero().as_vec2());
            }
            let speed = -motion.y * TICKS_PER_SECOND;
            if let Some(group) = stride.floor.filter(|_| !body.on_ground && speed > SOFT_LANDING) {
                self.replica.land(group, speed as f32);
            }
        }
        let feet = body.feet + walked.shift + walked.stride.map_or(motion, |stride| stride.motion);
        let spot = walked.ride.and_then(|Ride { group, .. }| {
            let pose = self.replica.group(group)?.render_pose(1.0);
            let feet = Body { feet, ..*body }.spot_on(&pose).as_vec3();
            Some(Spot { group, feet }).filter(Spot::is_in_range)
        });
        self.replica.report_spot(spot);
        Ok(walked)
    }

    /// The blocks of groups that a body stands on and in.
    #[doc(hidden)]
    pub fn footing(&self, body: &Body) -> Result<Footing, Need> {
        self.around(body, DVec3::ZERO, None, |around| around.footing(body))
    }

    /// Whether a body is clear of the groups' blocks.
    #[doc(hidden)]
    pub fn fits(&self, body: &Body) -> Result<bool, Need> {
        self.around(body, DVec3::ZERO, None, |around| around.fits(body))
    }

    /// Tells the server that the local player rides nothing, for one who is no longer walked.
    pub fn disembark(&mut self) {
        self.replica.report_spot(None);
    }

    fn board(&mut self, body: &Body) -> Walked {
        let mut held = Walked { stride: Some(Stride::default()), ..Walked::default() };
        if let Some(spot) = self.replica.berth()
            && let Some(group) = self.replica.group(spot.group)
            && !group.is_about_to_teleport()
        {
            held.shift = body.feet_at(spot.feet.as_dvec3(), &group.render_pose(1.0)) - body.feet;
            held.ride = Some(Ride::on(spot.group));
            self.replica.report_spot(Some(spot));
        }
        held
    }

    fn around<T>(
        &self,
        body: &Body,
        motion: DVec3,
        terrain: Option<&Terrain>,
        query: impl FnOnce(&Surroundings) -> T,
    ) -> T {
        let near = self.survey.near(body.bounds().grown(motion.length()));
        // Or the player could stand on what they hold, and fly.
        let near = near.filter(|&id| self.replica.held() != Some(id));
        let decks = near.filter_map(|id| deck(id, self.replica.group(id)?)).collect();
        query(&Surroundings { decks, facts: &|state| self.facts.get(state), terrain })
    }
}

fn deck(id: GroupId, group: &ReplicaGroup) -> Option<Deck<'_>> {
    let poses = (group.render_pose(0.0), group.render_pose(1.0));
    Deck::new(id, group.grid(), group.bounds(), group.flags(), poses)
}
