//! Which bodies are about to meet, and which lies on which.

use std::collections::BTreeSet;

use glam::{DVec3, IVec3};
use rapier3d_f64::geometry::Aabb;
use zarith_core::GroupId;

use super::body::State;
use super::{Physics, TICK};
use crate::group::table::Groups;

/// Bodies this many blocks apart may touch. It covers a car's springs.
const CONTACT: f64 = 1.0;
/// A carrier is looked for this far below a body's lowest point.
const DEPTHS: [f64; 5] = [-0.1, 0.1, 0.5, 1.0, 1.4];
/// And at these shares of the body's width and length.
const FEET: [(f64, f64); 5] = [(0.5, 0.5), (0.2, 0.2), (0.2, 0.8), (0.8, 0.2), (0.8, 0.8)];

impl Physics {
    /// The bodies that are not asleep, each with the speed of its fastest point.
    pub(crate) fn stirring(&self) -> Vec<(GroupId, f64)> {
        let bodies = self.awake.iter().filter_map(|&id| Some((id, self.bodies.get(&id)?)));
        let awake = bodies.filter(|(_, body)| !body.is_asleep(&self.world));
        awake
            .map(|(id, body)| (id, body.velocity(&self.world).fastest(body.form.radius())))
            .collect()
    }

    /// The simulated groups that may have moved in the last tick.
    pub(crate) fn lately_moved(&self) -> impl Iterator<Item = GroupId> {
        self.awake.iter().copied()
    }

    /// The other simulated groups that a body may touch or pull on a lead within some ticks, ascending.
    pub(crate) fn ahead_of(&self, id: GroupId, ticks: f64) -> Vec<GroupId> {
        let way = self.bodies.get(&id).and_then(|body| {
            let (area, velocity) =
                (body.area(&body.pose(&self.world))?, body.velocity(&self.world));
            let swing = velocity.angular.length() * body.form.radius() * TICK * ticks;
            let mut way = area.add_half_extents(DVec3::splat(CONTACT + swing));
            way.mins += velocity.linear.min(DVec3::ZERO) * TICK * ticks;
            way.maxs += velocity.linear.max(DVec3::ZERO) * TICK * ticks;
            Some(way)
        });
        let others = way.into_iter().flat_map(|way| self.groups_in(way));
        let mut found: Vec<_> = others.filter(|&other| other != id).collect();
        found.extend(self.guarded_by(id).filter(|_| ticks > 0.0));
        found.sort_unstable();
        found.dedup();
        found.retain(|&other| self.is_simulated(other));
        found
    }

    /// The simulated groups that may reach into a cell of the world.
    pub(crate) fn at_cell(&self, cell: IVec3) -> BTreeSet<GroupId> {
        let near = self.groups_in(Aabb::new(cell.as_dvec3(), cell.as_dvec3() + 1.0));
        near.filter(|&id| self.is_simulated(id)).collect()
    }

    /// Whether the other group has a block right under this one.
    pub(crate) fn lies_on(&self, groups: &Groups, id: GroupId, other: GroupId) -> bool {
        let area = self.bodies.get(&id).and_then(|body| body.area(&body.pose(&self.world)));
        let Some((area, other)) = area.zip(groups.get(other)) else { return false };
        FEET.iter().any(|&(x, z)| {
            let foot = area.mins + area.extents() * DVec3::new(x, 0.0, z);
            let cells = DEPTHS.map(|depth| other.position_at(foot - DVec3::Y * depth));
            cells.into_iter().any(|cell| other.blocks.grid().block_at(cell).is_some())
        })
    }

    /// Makes a simulated body immovable for the coming tick, and until something wakes it.
    pub(crate) fn pin(&mut self, id: GroupId) {
        let moves = |state| !matches!(state, State::Driven | State::Dormant);
        if let Some(body) = self.bodies.get_mut(&id).filter(|body| moves(body.state)) {
            self.is_changed |= body.state == State::Live;
            body.put_to_sleep(&mut self.world);
            self.awake.remove(&id);
        }
    }

    pub(crate) fn is_running(&self) -> bool {
        !self.is_paused && !self.panics.is_halted
    }
}
