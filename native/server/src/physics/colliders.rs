//! The colliders of one body.

use std::collections::BTreeMap;

use rapier3d_f64::geometry::{Aabb, ColliderBuilder, ColliderHandle, InteractionGroups};
use rapier3d_f64::prelude::{
    CoefficientCombineRule, MassProperties, PhysicsWorld, RigidBodyHandle,
};

/// Rapier visits every collider of a moving body in every step. So a large body has one only for
/// the bricks that something is near, which are *mounted*.
#[derive(Debug, Default)]
pub(super) struct Colliders {
    /// All of a small body. Around a large one, a box that touches nothing and lets searches find it.
    pub(super) whole: Option<ColliderHandle>,
    /// By slot.
    pub(super) mounted: BTreeMap<usize, Mounted>,
}

#[derive(Debug, Default)]
pub(super) struct Mounted {
    pub(super) collider: Option<ColliderHandle>,
    /// The last tick in which something was near.
    pub(super) wanted: u64,
}

/// Where a body's colliders go.
pub(super) struct ColliderOwner<'a> {
    pub(super) world: &'a mut PhysicsWorld,
    pub(super) body: RigidBodyHandle,
    pub(super) friction: f64,
}

impl Colliders {
    /// Removes the bricks that nothing has been near since `tick`.
    pub(super) fn unmount(&mut self, tick: u64, owner: &mut ColliderOwner) {
        for (_, mut brick) in self.mounted.extract_if(.., |_, brick| brick.wanted < tick) {
            owner.replace(&mut brick.collider, None);
        }
    }
}

impl ColliderOwner<'_> {
    pub(super) fn replace(
        &mut self,
        slot: &mut Option<ColliderHandle>,
        with: Option<ColliderBuilder>,
    ) {
        if let Some(old) = slot.take() {
            self.world.remove_collider(old);
        }
        let with = with.map(|collider| {
            // The body is given its mass whole, as Rapier would weigh all blocks alike. It leaves
            // that mass's axes alone only if the colliders' nothing is centred on the origin.
            let local_com = -collider.position.translation;
            let weightless =
                collider.mass_properties(MassProperties { local_com, ..MassProperties::default() });
            weightless.friction(self.friction).friction_combine_rule(CoefficientCombineRule::Min)
        });
        *slot = with.map(|collider| self.world.insert_collider(collider, Some(self.body)));
    }
}

/// What stands for a large body in searches. Rays must leave out sensors.
pub(super) fn envelope(bounds: Aabb) -> ColliderBuilder {
    let half = bounds.half_extents();
    let shape = ColliderBuilder::cuboid(half.x, half.y, half.z).translation(bounds.center());
    shape.sensor(true).collision_groups(InteractionGroups::none())
}

/// Lets searches find a collider in `area` before the next step.
pub(super) fn announce(world: &mut PhysicsWorld, collider: ColliderHandle, area: Aabb) {
    world.broad_phase.set_aabb(&world.integration_parameters, collider, area);
}
