//! What a client does for each frame, and the meshes that it keeps for that.

use std::ops::Range;
use std::time::{Duration, Instant};

use bytemuck::Pod;
use zarith_core::block::{BlockFacts, BlockModel, GridBox, Layer};
use zarith_core::client::{Budget, Client, Fill, FillError, MeshSettings};
use zarith_core::glam::{DVec3, IVec3};
use zarith_core::light::LightSection;
use zarith_core::mesh::Camera;
use zarith_core::pick::Ray;
use zarith_core::replica::ReplicaGroup;
use zarith_core::{CellId, Direction, GroupId, Pose, StateId};

use crate::failure::Failure;
use crate::schema::{Canvas, Raw, choice, operations};

operations!(
    mod throws_on_panic {
        /// Brings a group's vertices up to date. Unless `micros` is negative, it leaves for later what takes
        /// longer than that, and starts at the bricks nearest the eye.
        fn fill(
            canvas: Canvas,
            group: GroupId,
            eye_x: f64,
            eye_y: f64,
            eye_z: f64,
            micros: i32,
        ) -> Raw<Filled> {
            fill_with(canvas, group, DVec3::new(eye_x, eye_y, eye_z), micros, Client::fill_within)?
        }

        /// The same with packed quads for the vertex shader, which a move does not change.
        fn pack(
            canvas: Canvas,
            group: GroupId,
            eye_x: f64,
            eye_y: f64,
            eye_z: f64,
            micros: i32,
        ) -> Raw<Filled> {
            fill_with(canvas, group, DVec3::new(eye_x, eye_y, eye_z), micros, Client::pack_within)?
        }

        /// Answers what `fill` has needed for a group, list by list.
        fn supply(client: &mut Client, group: GroupId, supplies: Raw<Supplies>) {
            let (states, pairs, tints, light) = supplies.0;
            states
                .into_iter()
                .for_each(|(state, facts, model)| client.supply_state(state, facts, model));
            for (state, neighbour, sides) in pairs {
                client.supply_skipped_faces(state, neighbour, sides);
            }
            tints
                .into_iter()
                .for_each(|(state, index, rgb)| client.supply_tint(group, state, index, rgb));
            light.into_iter().for_each(|(section, light)| client.supply_light(section, light));
        }
    }

    mod blank_on_panic {
        /// Advances playback, break predictions and relighting. Gives the groups that it then holds, ascending.
        fn tick(client: &mut Client) -> Raw<Vec<GroupId>> {
            client.tick();
            Raw(client.replica().groups().map(|(id, _)| id).collect())
        }

        /// Every group that has arrived whole, ascending, as drawn so long after the last tick.
        fn survey(client: &mut Client, partial_tick: f64) -> Raw<Vec<DrawnGroup>> {
            Raw(client.replica().groups().map(|(id, it)| drawn(id, it, partial_tick)).collect())
        }

        /// The same for one.
        fn view(client: &mut Client, group: GroupId, partial_tick: f64) -> Raw<Option<DrawnGroup>> {
            Raw(client.replica().group(group).map(|it| drawn(group, it, partial_tick)))
        }

        /// The nearest block that a ray meets: its group, cell, state and position; the side; the point in the grid
        /// and in the world, the distance, and whether it is a fire on that side of the block.
        fn pick(
            client: &mut Client,
            x: f64,
            y: f64,
            z: f64,
            toward_x: f64,
            toward_y: f64,
            toward_z: f64,
            reach: f64,
            partial_tick: f64,
            skipped: Vec<GroupId>,
        ) -> Raw<Option<Hit>> {
            let direction = DVec3::new(toward_x, toward_y, toward_z);
            let ray = Ray { origin: DVec3::new(x, y, z), direction, reach };
            Raw(client.pick(&ray, partial_tick, |id| skipped.contains(&id)).map(|(group, hit)| {
                let place = (hit.local_point, hit.point, hit.distance, hit.fire.is_some());
                ((group, hit.cell, hit.state, hit.position), hit.side, place)
            }))
        }

        /// What the camera can see of a group, or without one everything: runs of quads, each with its
        /// layer, the first quad and their number; special blocks, each with its packed light.
        fn draw(
            client: &mut Client,
            group: GroupId,
            partial_tick: f64,
            camera: Option<Camera>,
        ) -> Raw<DrawList> {
            let list = client.draw_list(group, partial_tick, camera.as_ref());
            let runs = list.ranges.iter().map(|it| (it.layer, run(&it.quads)));
            let specials = list.special_blocks.iter().map(|it| {
                (it.position, it.state, u32::from(it.light[0]) | u32::from(it.light[1]) << 16)
            });
            Raw((runs.collect(), specials.collect()))
        }

        /// Says that the light or the blocks of sections have changed.
        fn invalidate_light(client: &mut Client, sections: Raw<Vec<IVec3>>) {
            sections.0.into_iter().for_each(|section| client.invalidate_light(section));
        }

        /// Drops a group's mesh.
        fn forget_mesh(client: &mut Client, group: GroupId) {
            client.forget_mesh(group);
        }

        /// Drops all that was supplied about states, and every mesh, as is due after a resource reload.
        fn forget_states(client: &mut Client) {
            client.forget_states();
        }

        /// `face_shades` holds a brightness for each side. If anything differs, all is meshed afresh.
        fn set_settings(client: &mut Client, smooth_light: bool, face_shades: [f32; 6]) {
            let mut settings = MeshSettings::default();
            (settings.smooth_light, settings.face_shades) = (smooth_light, face_shades);
            client.set_settings(settings);
        }

        /// Sets how many threads share large meshing jobs, the calling one included. At first it is 1.
        fn set_threads(client: &mut Client, threads: i32) {
            client.set_threads(threads.clamp(1, 255) as usize);
        }
    }
);

/// Its id, its pose, its number of blocks, whether it is a vehicle, and its bounds.
type DrawnGroup = (GroupId, Pose, usize, bool, Option<GridBox>);
type Hit = ((GroupId, CellId, StateId, IVec3), Direction, (DVec3, DVec3, f64, bool));
type Run = (u32, usize);
type DrawList = (Vec<(Layer, Run)>, Vec<(IVec3, StateId, u32)>);
/// States; states and their neighbours; where the biome is; states and tint indices; sections of light.
type Lacking = (Vec<StateId>, Vec<(StateId, StateId)>, IVec3, Vec<(StateId, u8)>, Vec<IVec3>);
/// The same with their answers. A pair's has a bit for each skipped side, and a tint's is 0xRRGGBB.
type Supplies<'a> = (
    Vec<(StateId, BlockFacts, BlockModel)>,
    Vec<(StateId, StateId, u8)>,
    Vec<(StateId, u8, u32)>,
    Vec<(IVec3, &'a LightSection)>,
);

pub enum Filled {
    Absent,
    Done(Vec<Run>),
    Grow(usize),
    Needs(Lacking),
}

choice!(
    /// How far filling a vertex buffer has got.
    #[crosses(reply)]
    enum Filled {
        /// There is no such group.
        Absent {},
        /// The buffer can be drawn. These runs were written, each a first quad and a number of quads.
        Done { written: Vec<Run> = 0 },
        /// Bring a buffer this large. Nothing needs to be copied into it.
        Grow { quads: usize = 0 },
        /// Supply these.
        Needs { lacking: Lacking = 0 },
    }
);

impl From<Fill<'_>> for Filled {
    fn from(fill: Fill) -> Self {
        match fill {
            Fill::Done(written) => Self::Done(written.iter().map(run).collect()),
            Fill::Grow { quads } => Self::Grow(quads),
            Fill::Needs(needs) => Self::Needs((
                needs.states.clone(),
                needs.state_pairs.clone(),
                needs.tint_position,
                needs.tints.clone(),
                needs.light_sections.clone(),
            )),
        }
    }
}

/// Calls `work` with a budget of `micros` from now.
pub(super) fn within<T>(eye: DVec3, micros: i32, work: impl FnOnce(Budget) -> T) -> T {
    let (start, allowed) = (Instant::now(), Duration::from_micros(micros.max(0) as u64));
    work(Budget { eye, has_time: &mut || start.elapsed() < allowed })
}

/// One of the client's two ways to fill a buffer.
type Filler<T> =
    for<'a> fn(&'a mut Client, GroupId, &mut [T], Option<Budget>) -> Result<Fill<'a>, FillError>;

fn fill_with<T: Pod>(
    Canvas(client, bytes): Canvas,
    group: GroupId,
    eye: DVec3,
    micros: i32,
    fill: Filler<T>,
) -> Result<Raw<Filled>, Failure> {
    let (misaligned, items, _) = bytemuck::pod_align_to_mut(bytes);
    if !misaligned.is_empty() {
        return Err(Failure::bad_call("the vertex buffer is not aligned to 4 bytes"));
    }
    if client.replica().group(group).is_none() {
        return Ok(Raw(Filled::Absent));
    }
    within(eye, micros, |budget| {
        Ok(Raw(fill(client, group, items, (micros >= 0).then_some(budget))?.into()))
    })
}

fn drawn(id: GroupId, group: &ReplicaGroup, partial_tick: f64) -> DrawnGroup {
    let is_vehicle = group.vehicle().is_some();
    (id, group.render_pose(partial_tick), group.grid().len(), is_vehicle, group.bounds())
}

fn run(quads: &Range<u32>) -> Run {
    (quads.start, quads.len())
}
