//! What flies or falls at a server's groups: projectiles and rain.

use zarith_core::glam::{DVec3, IVec3, Vec3};
use zarith_core::wire::{ArrowPose, Pin};
use zarith_core::{Direction, GroupId};
use zarith_server::{ArrowEvent, Flight, Server, Strike};

use crate::schema::{choice, mirror, operations};

operations!(
    mod blank_on_panic {
        /// What one tick of a flight meets first. `is_first` if it began after the groups last moved.
        fn strike(server: &Server, from: DVec3, to: DVec3, is_first: bool) -> Option<Strike> {
            server.strike(&Flight { from, to, is_first })
        }

        /// Gives where the arrow then is, unless the block is no longer there.
        fn pin(server: &mut Server, arrow: u32, pin: Pin, block: IVec3) -> Option<ArrowPose> {
            server.pin(arrow, pin, block)?
        }

        /// Lets go of an arrow.
        fn unpin(server: &mut Server, arrow: u32) {
            server.unpin(arrow);
        }

        /// Whether a resting group is above a cell of the world.
        fn is_sheltered(server: &Server, cell: IVec3) -> bool {
            server.is_sheltered(cell)
        }
    }
);

mirror!(
    /// How an arrow sits in a group's grid.
    #[crosses(request, reply)]
    struct Pin {
        group: GroupId,
        point: Vec3,
        heading: Vec3,
    }

    /// Where a projectile meets a block of a group. The point and the side are in the world, the face in the grid.
    #[crosses(reply)]
    struct Strike {
        pin: Pin,
        block: IVec3,
        point: DVec3,
        side: Direction,
        face: Direction,
    }

    /// An arrow in the world. The angles are in degrees, as the game counts them for projectiles.
    #[crosses(reply)]
    struct ArrowPose {
        point: DVec3,
        yaw: f32,
        pitch: f32,
    }
);

choice!(
    /// What has become of a pinned arrow. A motion is that of its spot, in blocks per tick.
    #[crosses(reply)]
    enum ArrowEvent {
        /// The group is another than before if the arrow's block has split off.
        Moved { arrow: u32, group: GroupId, pose: ArrowPose },
        /// Its block has gone, and so has its pin.
        Freed { arrow: u32, motion: DVec3 },
        /// Its whole group has gone, and may only have been unloaded.
        Stranded { arrow: u32, motion: DVec3 },
    }
);
