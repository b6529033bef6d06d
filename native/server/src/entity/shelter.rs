//! Groups that rest, and so keep the rain off what is beneath them.

use glam::{DVec2, DVec3, IVec3, Vec3Swizzles};
use zarith_core::block::{GridBox, Kind, Shape};
use zarith_core::pick::{self, Ray};
use zarith_core::playback::{self, REST_TICKS};
use zarith_core::shade::PROBE;
use zarith_core::wire::ToClient;
use zarith_core::{GroupId, Pose};

use crate::group::Group;
use crate::group::motion::Motion;
use crate::{PlayerId, Server};

/// How long a group has been still, by the rule that clients use.
#[derive(Debug)]
pub(crate) struct Rest {
    /// Where the last movement ended. Measuring from here lets a slow drift add up.
    anchor: Pose,
    still_ticks: u32,
    is_held: bool,
}

/// A circle on the map around a sheltering group. These are quicker to search than the groups.
#[derive(Debug)]
pub(crate) struct Shelter {
    group: GroupId,
    centre: DVec2,
    radius_squared: f64,
}

impl Rest {
    pub(crate) fn new(pose: Pose) -> Self {
        Self { anchor: pose, still_ticks: 0, is_held: false }
    }

    fn tick(&mut self, motion: &Motion, bounds: GridBox) {
        let pose = motion.ticked_pose();
        if motion.has_moved() && playback::is_movement(&self.anchor, &pose, bounds) {
            (self.anchor, self.still_ticks) = (pose, 0);
        } else {
            self.still_ticks = self.still_ticks.saturating_add(1);
        }
    }
}

impl Group {
    /// For the end of a tick. Returns the group's shelter, if it gives any.
    pub(crate) fn tick_rest(&mut self, id: GroupId) -> Option<Shelter> {
        let (pose, bounds) =
            (self.motion.ticked_pose(), self.blocks.bounds().unwrap_or(GridBox::UNIT));
        self.rest.tick(&self.motion, bounds);
        (self.rest.still_ticks >= REST_TICKS && !self.rest.is_held).then(|| Shelter {
            group: id,
            centre: pose.to_world(self.blocks.centre()).xz(),
            radius_squared: (bounds.max - bounds.min).as_dvec3().length_squared() / 4.0,
        })
    }
}

impl Server {
    /// Whether a group keeps the rain off a cell of the world. One does from its 20th still tick on,
    /// while nobody holds it, with all its blocks that have a collision shape.
    pub fn is_sheltered(&self, cell: IVec3) -> bool {
        let origin = cell.as_dvec3() + PROBE;
        let ray = Ray { origin, direction: DVec3::Y, reach: f64::MAX };
        let nothing = Shape::default();
        let is_loose = |state| self.facts.get(state).is_some_and(|it| it.kind() == Kind::Loose);
        let covers = |group: &Group| {
            let (grid, pose) = (group.blocks.grid(), group.motion.ticked_pose());
            let shape = |state| is_loose(state).then_some(&nothing);
            pick::cast(grid, group.blocks.bounds()?, &pose, &ray, shape)
        };
        (self.shelters.iter())
            .filter(|near| near.centre.distance_squared(origin.xz()) <= near.radius_squared)
            .any(|near| self.groups.get(near.group).and_then(covers).is_some())
    }

    /// Notes that a player has taken hold of a group or let go, and tells its trackers.
    pub(crate) fn set_lifted(&mut self, id: GroupId, lifted: bool) {
        if let Ok(group) = self.groups.require(id) {
            group.rest.is_held = lifted;
            self.outbox.broadcast(id, group, &ToClient::Lifted { group: id, lifted });
        }
    }

    pub(crate) fn send_lifted(&mut self, player: PlayerId, id: GroupId) {
        if self.groups.get(id).is_some_and(|group| group.rest.is_held) {
            self.outbox.send(player, ToClient::Lifted { group: id, lifted: true }.encode());
        }
    }
}
