//! Keeps bodies from catching on the hidden sides of boxes, as in a floor of slabs or a deck.

use std::collections::BTreeMap;

use glam::{DVec3, IVec3};
use rapier3d_f64::dynamics::RigidBodyHandle;
use rapier3d_f64::geometry::{ColliderBuilder, SolverFlags};
use rapier3d_f64::pipeline::{
    ActiveHooks, ContactModificationContext, ModifiableContacts, PairFilterContext, PhysicsHooks,
};
use zarith_core::GroupId;

use super::body::{PhysicsBody, group_of};
use super::tangles::Tangles;
use super::terrain::Terrain;
use crate::block::material::{Firmness, Material};
use crate::block::positions;
use crate::group::table::Groups;

/// Blocks are looked at this far around a contact: deeper than resting bodies sink in.
const AROUND: f64 = 0.02;
/// A normal may lean this much towards a side that is hidden.
const LEAN: f64 = 0.3;

/// Drops the contacts that lie on a seam of a collider that is [`smoothed`], and those
/// between ice and a body that floats, and those between tangled groups.
pub(super) struct Seams<'a> {
    pub(super) terrain: &'a Terrain,
    pub(super) tangles: &'a Tangles,
    pub(super) groups: &'a Groups,
    pub(super) bodies: &'a BTreeMap<GroupId, PhysicsBody>,
}

pub(super) fn smoothed(collider: ColliderBuilder) -> ColliderBuilder {
    collider.active_hooks(ActiveHooks::MODIFY_SOLVER_CONTACTS)
}

impl PhysicsHooks for Seams<'_> {
    fn filter_contact_pair(&self, context: &PairFilterContext) -> Option<SolverFlags> {
        let id = |body: RigidBodyHandle| group_of(&context.bodies[body]);
        let bodies = context.rigid_body1.zip(context.rigid_body2);
        bodies.is_none_or(|(a, b)| !self.tangles.joins(id(a), id(b))).then(SolverFlags::default)
    }

    fn modify_solver_contacts(&self, context: &mut ContactModificationContext) {
        zarith_core::fault::trap("contact");
        let ModifiableContacts::Rigid(manifold) = &mut context.contacts else { return };
        let parents =
            [context.collider1, context.collider2].map(|it| context.colliders[it].parent());
        let breaks_ice = || {
            let ids = parents.iter().flatten().map(|&body| group_of(&context.bodies[body]));
            ids.filter_map(|id| self.bodies.get(&id)).any(|body| body.flotation.breaks_ice())
        };
        for (collider, is_first) in [(context.collider1, true), (context.collider2, false)] {
            let collider = &context.colliders[collider];
            if !collider.active_hooks().contains(ActiveHooks::MODIFY_SOLVER_CONTACTS) {
                continue;
            }
            let outwards = if is_first { *manifold.normal } else { -*manifold.normal };
            let body = collider.parent().map(|body| &context.bodies[body]);
            let group = body.and_then(|body| self.groups.get(group_of(body)));
            let passes_ice = group.is_none() && breaks_ice();
            manifold.solver_contacts.retain(|contact| {
                let point = if is_first { contact.anchor1 } else { contact.anchor2 };
                let Some((body, group)) = body.zip(group) else {
                    let is_passed = passes_ice && is_ice(point, self.terrain);
                    return !is_passed
                        && !is_seam(point, outwards, |cell| self.terrain.block(cell));
                };
                let (pose, grid) = (body.position(), group.blocks.grid());
                let block =
                    |cell| grid.block_at(cell).map(|block| self.groups.facts.material(block.state));
                let local = pose.inverse_transform_point(point);
                !is_seam(local, pose.rotation.inverse() * outwards, block)
            });
        }
    }
}

/// Whether there is ice at a `point` of the world, and nothing firmer.
fn is_ice(point: DVec3, terrain: &Terrain) -> bool {
    let [min, max] = [-AROUND, AROUND].map(|step| (point + step).floor().as_ivec3());
    let blocks = positions(min, max).filter_map(|cell| terrain.block(cell));
    let mut solid = blocks.filter(|block| !block.obstacle().is_empty()).peekable();
    solid.peek().is_some() && solid.all(|block| block.firmness == Firmness::Frozen)
}

/// Whether `point` is on the surface of some blocks, but not where that faces along `normal`.
fn is_seam<'a>(point: DVec3, normal: DVec3, block: impl Fn(IVec3) -> Option<&'a Material>) -> bool {
    let is_in = |point: DVec3, cell: IVec3| {
        let local = (point - cell.as_dvec3()).as_vec3();
        let mut boxes = block(cell).into_iter().flat_map(Material::obstacle);
        boxes.any(|part| (local.cmpge(part.min) & local.cmple(part.max)).all())
    };
    // Bit x + 2y + 4z says whether that octant around the point is solid.
    let mut solid = 0_u8;
    for octant in positions(IVec3::ZERO, IVec3::ONE) {
        let near = point + (octant * 2 - 1).as_dvec3() * AROUND;
        let cell = near.floor().as_ivec3();
        // Fences reach into the cell above.
        let is_solid = is_in(near, cell) || is_in(near, cell - IVec3::Y);
        solid |= u8::from(is_solid) << octant.dot(IVec3::new(1, 2, 4));
    }
    let is_open = |axis: usize| {
        let (low, high) = (solid, solid >> (1 << axis));
        let exposed = if normal[axis] > 0.0 { low & !high } else { high & !low };
        exposed & [0x55, 0x33, 0x0F][axis] != 0
    };
    let is_surface = solid != 0 && solid != u8::MAX;
    is_surface && (0..3).any(|axis| normal[axis].abs() > LEAN && !is_open(axis))
}
