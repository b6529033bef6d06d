//! Blocks of the world that have come to be inside a floating hull, as where lava meets the sea.
//!
//! They would pin it for good, so the terrain's copy leaves them out until no group is around them.

use std::collections::BTreeSet;

use glam::{DVec3, IVec3};
use rapier3d_f64::geometry::Aabb;
use rapier3d_f64::parry::utils::PoseOpt;
use zarith_core::GroupId;

use super::flimsy::{is_aboard, overlaps};
use crate::block::positions;
use crate::group::table::Groups;
use crate::physics::Physics;
use crate::physics::body::PhysicsBody;

/// Blocks are looked for this far around a contact.
const AROUND: f64 = 0.1;
const RETURN_TICKS: u64 = 10;

impl Physics {
    pub(in crate::physics) fn pass_intruders(&mut self, groups: &Groups, ticks: u64) {
        let afloat = self
            .awake
            .iter()
            .filter(|id| self.bodies.get(id).is_some_and(|it| it.flotation.breaks_ice()));
        let found: Vec<_> = afloat.flat_map(|&id| self.intruders(groups, id)).collect();
        found.into_iter().for_each(|position| self.terrain.hide(position.into()));
        if ticks.is_multiple_of(RETURN_TICKS) {
            let is_clear = |(position, block): &(IVec3, &_)| {
                let corner = position.as_dvec3();
                let mut near =
                    self.groups_in(Aabb::new(corner, corner + 1.0)).filter_map(|id| groups.get(id));
                !near.any(|it| is_aboard(it, corner + 0.5) || overlaps(it, *position, block))
            };
            let clear: Vec<_> = self.terrain.hidden().filter(is_clear).map(|it| it.0).collect();
            clear.into_iter().for_each(|position| self.terrain.reveal(position));
        }
    }

    /// The blocks that touch a body and have their middle in its walls or rooms.
    fn intruders(&self, groups: &Groups, id: GroupId) -> BTreeSet<[i32; 3]> {
        let Some((body, group)) = self.bodies.get(&id).zip(groups.get(id)) else {
            return BTreeSet::new();
        };
        let cells = self.contacts_with_terrain(body).flat_map(|point| {
            positions((point - AROUND).floor().as_ivec3(), (point + AROUND).floor().as_ivec3())
        });
        let intrudes = |&at: &IVec3| {
            let block = self.terrain.block(at).filter(|block| !block.obstacle().is_empty());
            block.is_some_and(|block| is_aboard(group, at.as_dvec3() + block.volume.centre()))
        };
        cells.filter(intrudes).map(Into::into).collect()
    }

    fn contacts_with_terrain(&self, body: &PhysicsBody) -> impl Iterator<Item = DVec3> {
        let pairs = body
            .pairs(&self.world)
            .filter(|(pair, other)| other.is_none() && pair.has_any_active_contact());
        let placed =
            pairs.filter_map(|(pair, _)| Some((pair, self.world.colliders.get(pair.collider1)?)));
        placed.flat_map(|(pair, first)| {
            pair.manifolds().iter().flat_map(|manifold| {
                let pose = manifold.subshape_pos1().prepend_to(first.position());
                let touching = manifold.points.iter().filter(|point| point.dist < AROUND);
                touching.map(move |point| pose.transform_point(point.local_p1))
            })
        })
    }
}
