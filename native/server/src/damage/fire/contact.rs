//! Who touches fire.

use std::collections::BTreeSet;

use glam::{DVec3, IVec3};
use zarith_core::GroupId;
use zarith_core::block::GridBox;

use super::middle;
use crate::{Intent, PlayerId, Server};

/// The game has a player on a moving group up to this many ticks behind it.
const LAG_TICKS: f64 = 10.0;
/// From the middle of a spot. Under a half, so that standing against its cell is safe.
const HEAT: f64 = 0.49;

impl Server {
    /// The groups that burn, each with the lowest and the highest corner of a box of the world.
    /// Ask [`is_in_fire`](Self::is_in_fire) about the entities that reach into it.
    pub fn burning(&self) -> impl Iterator<Item = (GroupId, DVec3, DVec3)> {
        self.groups.iter().filter_map(|(id, group)| {
            let (before, now) = group.motion.last_tick();
            let around = |(spot, _)| {
                let place = group.motion.pose().to_world(middle(spot));
                let step = now.to_world(middle(spot)) - before.to_world(middle(spot));
                let margin = HEAT + step.abs() * LAG_TICKS;
                (place - margin, place + margin)
            };
            let boxes = group.blaze.ages().map(around);
            let (min, max) = boxes.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))?;
            Some((id, min, max))
        })
    }

    /// Whether an entity whose box has these corners touches a group's fire. One that rides the
    /// group counts as being where it stands on it.
    pub fn is_in_fire(&self, id: GroupId, entity: u32, min: DVec3, max: DVec3) -> bool {
        let Some(group) = self.groups.get(id) else { return false };
        let (pose, half) = (group.motion.pose(), (max - min) / 2.0);
        let centre = match self.ridden_spot(entity).filter(|spot| spot.group == id) {
            Some(spot) => pose.to_world(spot.feet.as_dvec3()) + DVec3::Y * half.y,
            None => min + half,
        };
        let touches = |spot| (pose.to_world(middle(spot)) - centre).abs().cmplt(half + HEAT).all();
        group.blaze.ages().any(|(spot, _)| touches(spot))
    }

    /// Of entities near [burning](Self::burning) groups, each given with that group and the corners
    /// of its box, those that touch fire: ascending, each once.
    pub fn entities_in_fire(
        &self,
        near: impl IntoIterator<Item = (GroupId, u32, DVec3, DVec3)>,
    ) -> Vec<u32> {
        let touching =
            near.into_iter().filter(|&(id, it, min, max)| self.is_in_fire(id, it, min, max));
        Vec::from_iter(BTreeSet::from_iter(touching.map(|(_, entity, ..)| entity)))
    }

    pub(crate) fn judge_put_out(
        &self,
        player: PlayerId,
        id: GroupId,
        spot: IVec3,
    ) -> Option<Intent> {
        let (view, group) = (self.players.get(&player)?.view?, self.groups.get(id)?);
        let cube = GridBox::of_cell(spot);
        (group.blaze.burns_at(spot) && group.is_within(view, cube)).then_some(Intent::PutOut {
            player,
            group: id,
            spot,
        })
    }
}
