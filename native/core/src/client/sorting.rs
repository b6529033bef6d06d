//! Orders a group's translucent quads from far to near: bricks by their middles, then each one's quads.

use glam::{DVec3, Vec3};

use super::Client;
use crate::GroupId;
use crate::block::{GridBox, Layer};
use crate::mesh::Viewpoint;

/// An order serves until the eye has moved a block in the grid, or this share of its distance.
const SHARE_OF_DISTANCE: f32 = 1.0 / 16.0;
/// A call sorts no further brick once it has this many quads: about a millisecond's work.
const QUADS_PER_CALL: usize = 1 << 16;

/// The order that the host has, or is being given.
#[derive(Debug, Default)]
pub(super) struct Order {
    /// The mesh's revision, and whether quads that face away are left out.
    made_for: Option<(u64, bool)>,
    /// In the grid.
    eye: Vec3,
    /// How far the eye may move from there.
    reach: f32,
    /// The slots of the bricks that are still to come, the farthest last.
    bricks: Vec<usize>,
    given: usize,
    room: usize,
}

/// A part of a new order. Most have only one.
#[derive(Debug, Default)]
pub struct Sorted {
    /// How many quads the whole order has at most.
    pub room: usize,
    /// How many come before these.
    pub first: usize,
    /// Six for each quad, which name its vertices as the game's shared index buffer does.
    pub indices: Vec<[u32; 6]>,
    /// Whether the order is now whole.
    pub is_last: bool,
}

impl Client {
    /// The next part of a new order of a group's translucent quads, unless the last one still
    /// serves. With `culls`, it lacks those that cannot face the `eye`. `starts_over` is for a host
    /// that has no order yet, or has lost it.
    #[doc(hidden)]
    pub fn sort_translucent(
        &mut self,
        id: GroupId,
        partial_tick: f64,
        (eye, culls): (DVec3, bool),
        starts_over: bool,
    ) -> Option<Sorted> {
        let (group, mesh) = self.replica.group(id).zip(self.meshes.get(&id))?;
        let (grid, order) = (group.grid(), self.orders.entry(id).or_default());
        let cube = |slot: usize| {
            let corner = grid.bricks()[slot].corner().as_vec3();
            GridBox { min: corner, max: corner + 8.0 }
        };
        if starts_over || order.bricks.is_empty() {
            let eye = group.render_pose(partial_tick).to_local(eye).as_vec3();
            let made_for = Some((mesh.revision(), culls));
            if !starts_over && order.made_for == made_for && order.eye.distance(eye) < order.reach {
                return None;
            }

            let counts = (0..grid.bricks().len())
                .map(|slot| (slot, mesh.quads_in(slot, Layer::Translucent)));
            let (mut bricks, counts): (Vec<_>, Vec<usize>) = counts.filter(|it| it.1 > 0).unzip();
            bricks.sort_by_cached_key(|&slot| cube(slot).centre().distance_squared(eye).to_bits());
            let distance = bricks.first().map_or(f32::MAX, |&slot| cube(slot).distance(eye));
            let reach = (distance * SHARE_OF_DISTANCE).max(1.0);
            *order = Order { made_for, eye, reach, bricks, given: 0, room: counts.iter().sum() };
        }

        let viewpoint = culls.then(|| Viewpoint::near(order.eye, order.reach));
        let (mut indices, mut keys) =
            (Vec::with_capacity(order.room.min(QUADS_PER_CALL)), Vec::new());
        while indices.len() < QUADS_PER_CALL
            && let Some(slot) = order.bricks.pop()
        {
            let (source, part) = ((&self.mesher.looks, grid), (slot, Layer::Translucent));
            mesh.for_each_centre(source, part, viewpoint, |quad, at| {
                keys.push(
                    u64::from(!at.distance_squared(order.eye).to_bits()) << 32 | u64::from(quad),
                );
            });
            keys.sort_unstable();
            indices
                .extend(keys.drain(..).map(|key| [0, 1, 2, 2, 3, 0].map(|i| 4 * key as u32 + i)));
        }
        // An edit may have added quads since the start. It has also made another order due.
        indices.truncate(order.room - order.given);
        let first = order.given;
        order.given += indices.len();
        Some(Sorted { room: order.room, first, indices, is_last: order.bricks.is_empty() })
    }
}
