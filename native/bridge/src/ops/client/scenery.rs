//! What a client shows on and around its groups: fire, pinned arrows and shade.

use std::iter;

use zarith_core::GroupId;
use zarith_core::client::Client;
use zarith_core::collide::Need;
use zarith_core::fire::Flame;
use zarith_core::glam::{DQuat, IVec2, IVec3, Vec3};
use zarith_core::shade::{ShadeChange, ShadeTile, ShadeUpdate};
use zarith_core::wire::ArrowPose;

use crate::schema::{Raw, mirror, operations, record};

operations!(
    mod blank_on_panic {
        /// What burns, as of the last tick.
        fn flames(client: &mut Client) -> Vec<Flames> {
            let of_group = |(group, _)| {
                let (frame, flames) = client.flames(group, 1.0)?;
                Some(Flames { group, frame: frame.rotation().as_dquat(), all: flames.collect() })
            };
            client.replica().groups().filter_map(of_group).collect()
        }

        /// The arrows as a frame draws them.
        fn arrows(client: &mut Client, partial_tick: f64) -> DrawnArrows {
            let freed = iter::from_fn(|| client.poll_freed_arrow()).collect();
            DrawnArrows { freed, pinned: client.replica().pinned_arrows(partial_tick).collect() }
        }

        /// The groups that ropes hang from.
        fn roped_groups(client: &mut Client) -> Vec<GroupId> {
            client.replica().roped_groups().collect()
        }

        /// For each rope of a group as a frame draws it, the cell of the world where it starts, and rings of four
        /// corners along it, in the grid.
        fn ropes(
            client: &mut Client,
            group: GroupId,
            partial_tick: f64,
        ) -> Raw<Vec<(IVec3, Vec<Vec3>)>> {
            Raw(client.replica().rope_tubes(group, partial_tick))
        }

        /// The chunks whose cover has changed. Call it after each tick.
        fn update_shade(client: &mut Client) -> Result<Vec<Cover>, Need> {
            match client.update_shade() {
                ShadeUpdate::Needs(states) => Err(Need::States(states)),
                ShadeUpdate::Done(changes) => Ok(changes.into_iter().map(Cover::from).collect()),
            }
        }
    }
);

record!(
    /// The fire blocks of one group. `frame` turns each about its middle, to stand on the grid's most upright axis.
    #[crosses(reply)]
    struct Flames {
        group: GroupId,
        frame: DQuat,
        all: Vec<Flame>,
    }

    /// Those that were freed since the last call, with their motion in blocks per tick, and those that are pinned.
    #[crosses(reply)]
    struct DrawnArrows {
        freed: Vec<(u32, Vec3)>,
        pinned: Vec<(u32, ArrowPose)>,
    }

    /// A chunk's cover, if it has any left, and the cells of it whose sky light has changed, if any has.
    #[crosses(reply)]
    struct Cover {
        chunk_x: i32,
        chunk_z: i32,
        tile: Option<Box<ShadeTile>>,
        relit: Option<Cells>,
    }

    /// A box of cells, both corners included.
    #[crosses(reply)]
    struct Cells {
        min: IVec3,
        max: IVec3,
    }
);

mirror!(
    /// One fire block. `sides` has a bit for each side that it clings to before it is turned, and none on a floor.
    #[crosses(reply)]
    struct Flame {
        spot: IVec3,
        sides: u8,
    }
);

impl From<ShadeChange> for Cover {
    fn from(ShadeChange { chunk: IVec2 { x, y }, tile, relit, .. }: ShadeChange) -> Self {
        Self { chunk_x: x, chunk_z: y, tile, relit: relit.map(|(min, max)| Cells { min, max }) }
    }
}
