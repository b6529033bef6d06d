//! How the groups of a frame change the water, the light and the camera around them.

use zarith_core::client::{Client, Lighting, Puddle};
use zarith_core::collide::WorldBox;
use zarith_core::glam::{DVec3, IVec3, Vec3};
use zarith_core::pick::Ray;
use zarith_core::replica::DrawnCrack;
use zarith_core::rooms::Bilge;
use zarith_core::{CellId, GroupId, StateId};

use crate::schema::{Raw, mirror, operations, record};

operations!(
    mod blank_on_panic {
        /// How an entity stands in a room, if it is in one. One that `trails` has not moved with its group in this tick.
        fn bilge(client: &mut Client, feet: DVec3, eye_height: f64, trails: bool) -> Option<Bilge> {
            client.bilge(feet, eye_height, trails)
        }

        /// The number of the fluid at a point: a group's own, or none in a dry room. Without an answer the world's counts.
        fn fluid_at(client: &mut Client, point: DVec3, partial_tick: f64) -> Option<u8> {
            client.fluid_at(point, partial_tick).map(|fluid| fluid.0)
        }

        /// How far a camera gets from the eye, if a block stops it.
        fn camera_stop(
            client: &mut Client,
            eye: DVec3,
            direction: DVec3,
            reach: f64,
            partial_tick: f64,
        ) -> Option<f64> {
            client.camera_stop(&Ray { origin: eye, direction, reach }, partial_tick)
        }

        /// How the drawn groups light a point, if any does.
        fn lighting(client: &mut Client, point: DVec3, partial_tick: f64) -> Option<Lighting> {
            client.lighting(point, partial_tick)
        }

        /// The drawn groups that have rooms.
        fn hulls(client: &mut Client) -> Vec<Hull> {
            let hulls: Vec<_> = client.hulls().collect();
            let hull = |(group, bounds)| Hull { group, bounds, puddles: client.puddles(group) };
            hulls.into_iter().map(hull).collect()
        }

        /// The corners of quads, in a group's grid, that hide a fluid's surface at a height of the world inside its rooms.
        fn sea_mask(
            client: &mut Client,
            group: GroupId,
            partial_tick: f64,
            surface: f64,
        ) -> Raw<Vec<Vec3>> {
            Raw(client.sea_mask(group, partial_tick, surface).into_flattened())
        }

        /// Tells the others how far the player has got with a block, 0 to 9, or that they have stopped.
        fn report_cracks(client: &mut Client, group: GroupId, cell: CellId, stage: Option<u8>) {
            client.report_cracks(group, cell, stage);
        }

        /// The cracks that other players are making.
        fn cracks(client: &mut Client) -> Vec<DrawnCrack> {
            client.replica().cracks().collect()
        }
    }
);

record!(
    /// A group with rooms, the box of the world that it takes up, and the surface of the water in them.
    #[crosses(reply)]
    struct Hull {
        group: GroupId,
        bounds: WorldBox,
        puddles: Vec<Puddle>,
    }
);

mirror!(
    /// A square of water that is level in the grid, from its lowest corner, with the group's own light there.
    #[crosses(reply)]
    struct Puddle {
        corner: Vec3,
        size: f32,
        lamps: u8,
        sky: u8,
    }

    /// The least block light, the most that gets in from the world, and in or on a group what it takes from the sky light.
    #[crosses(reply)]
    struct Lighting {
        lamps: u8,
        exposure: u8,
        shade: Option<u8>,
    }

    /// Cracks, 0 to 9, in the block at a grid position.
    #[crosses(reply)]
    struct DrawnCrack {
        group: GroupId,
        position: IVec3,
        state: StateId,
        stage: u8,
    }
);
