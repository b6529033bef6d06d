//! Who touches fire.

use glam::DVec3;
use zarith_core::GroupId;
use zarith_core::wire::Spot;

use super::{Fire, middle};
use crate::level::Level;

/// The game has a player on a moving group up to this many ticks behind it.
const LAG_TICKS: f64 = 10.0;
/// From the middle of a spot. Under a half, so that standing against its cell is safe.
const HEAT: f64 = 0.49;

impl Fire {
    pub(crate) fn burning(&self, level: &Level) -> impl Iterator<Item = (GroupId, DVec3, DVec3)> {
        self.fires.iter().filter_map(|(&id, fire)| {
            let group = level.groups.get(id)?;
            let (before, now) = group.motion.last_tick();
            let around = |(spot, _)| {
                let place = group.middle_of(spot);
                let step = now.to_world(middle(spot)) - before.to_world(middle(spot));
                let margin = HEAT + step.abs() * LAG_TICKS;
                (place - margin, place + margin)
            };
            let boxes = fire.ages().map(around);
            let (min, max) = boxes.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))?;
            Some((id, min, max))
        })
    }

    pub(crate) fn touches(
        &self,
        level: &Level,
        id: GroupId,
        ridden: Option<Spot>,
        min: DVec3,
        max: DVec3,
    ) -> bool {
        let Some(group) = level.groups.get(id) else { return false };
        let (pose, half) = (group.motion.pose(), (max - min) / 2.0);
        let centre = match ridden.filter(|spot| spot.group == id) {
            Some(spot) => pose.to_world(spot.feet.as_dvec3()) + DVec3::Y * half.y,
            None => min + half,
        };
        let touches = |spot| (group.middle_of(spot) - centre).abs().cmplt(half + HEAT).all();
        self.fire_spots(id).any(|(spot, _)| touches(spot))
    }
}
