//! Keeps bodies from catching on the hidden sides of terrain boxes, as in a floor of slabs.

use glam::{DVec3, IVec3};
use rapier3d_f64::pipeline::{ContactModificationContext, ModifiableContacts, PhysicsHooks};

use super::{Terrain, positions};

/// The terrain is looked at this far around a contact: deeper than resting bodies sink in.
const AROUND: f64 = 0.02;
/// A normal may lean this much towards a side that is hidden.
const LEAN: f64 = 0.01;

impl PhysicsHooks for Terrain {
    fn modify_solver_contacts(&self, context: &mut ContactModificationContext) {
        let ModifiableContacts::Rigid(manifold) = &mut context.contacts else { return };
        let is_first = context.rigid_body1.is_none();
        let outwards = if is_first { *manifold.normal } else { -*manifold.normal };
        if outwards.y < 1.0 - LEAN * LEAN {
            manifold.solver_contacts.retain(|contact| {
                !self.is_seam(if is_first { contact.anchor1 } else { contact.anchor2 }, outwards)
            });
        }
    }
}

impl Terrain {
    /// Whether `point` is on the surface, but the surface there does not face along `normal`.
    fn is_seam(&self, point: DVec3, normal: DVec3) -> bool {
        let mut solid = [[[false; 2]; 2]; 2];
        let octants = || positions(IVec3::ZERO, IVec3::ONE);
        for octant in octants() {
            let [x, y, z] = octant.as_usizevec3().to_array();
            solid[x][y][z] = self.is_solid(point + (octant * 2 - 1).as_dvec3() * AROUND);
        }
        let is_solid = |at: IVec3| solid[at.x as usize][at.y as usize][at.z as usize];
        let is_open = |axis: usize| {
            let front = i32::from(normal[axis] > 0.0);
            octants().filter(|octant| octant[axis] != front).any(|behind| {
                let mut ahead = behind;
                ahead[axis] = front;
                is_solid(behind) && !is_solid(ahead)
            })
        };
        let is_surface = octants().any(is_solid) && !octants().all(is_solid);
        is_surface && (0..3).any(|axis| normal[axis].abs() > LEAN && !is_open(axis))
    }

    fn is_solid(&self, point: DVec3) -> bool {
        let cell = point.floor().as_ivec3();
        // Fences reach into the cell above.
        [cell, cell - IVec3::Y].into_iter().any(|cell| {
            let local = (point - cell.as_dvec3()).as_vec3();
            let mut boxes = self.block(cell).into_iter().flat_map(|block| block.obstacle());
            boxes.any(|part| (local.cmpge(part.min) & local.cmple(part.max)).all())
        })
    }
}
