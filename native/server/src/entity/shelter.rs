//! Groups that rest, and so keep the rain off what is beneath them.

use glam::{DVec2, DVec3, IVec3, Vec3Swizzles};
use zarith_core::GroupId;
use zarith_core::block::{GridBox, Kind, Shape};
use zarith_core::pick::{self, Ray};
use zarith_core::shade::PROBE;

use crate::group::Group;
use crate::level::Level;

/// Each tick finds them anew.
#[derive(Debug, Default)]
pub(crate) struct Shelters(Vec<Shelter>);

/// A circle on the map around a sheltering group. These are quicker to search than the groups.
#[derive(Debug)]
struct Shelter {
    group: GroupId,
    centre: DVec2,
    radius_squared: f64,
}

impl Shelters {
    pub(crate) fn clear(&mut self) {
        self.0.clear();
    }

    /// For each group, at the end of a tick.
    pub(crate) fn follow(&mut self, id: GroupId, group: &mut Group) {
        let bounds = group.blocks.bounds().unwrap_or(GridBox::UNIT);
        if group.rest.tick(&group.motion, bounds) {
            let centre = group.motion.ticked_pose().to_world(group.blocks.centre()).xz();
            let radius_squared = (bounds.max - bounds.min).as_dvec3().length_squared() / 4.0;
            self.0.push(Shelter { group: id, centre, radius_squared });
        }
    }

    pub(crate) fn is_sheltered(&self, level: &Level, cell: IVec3) -> bool {
        let origin = cell.as_dvec3() + PROBE;
        let ray = Ray { origin, direction: DVec3::Y, reach: f64::MAX };
        let nothing = Shape::default();
        let is_loose =
            |state| level.groups.facts.get(state).is_some_and(|it| it.kind() == Kind::Loose);
        let covers = |group: &Group| {
            let (grid, pose) = (group.blocks.grid(), group.motion.ticked_pose());
            let shape = |state| is_loose(state).then_some(&nothing);
            pick::cast(grid, group.blocks.bounds()?, &pose, &ray, shape)
        };
        (self.0.iter())
            .filter(|near| near.centre.distance_squared(origin.xz()) <= near.radius_squared)
            .any(|near| level.groups.get(near.group).and_then(covers).is_some())
    }
}
