//! The player's side: bytes and ticks in; bytes, hits and vertices out.

mod ambience;
mod drawing;
mod driving;
mod facts;
mod fire;
mod handling;
mod host;
mod looks;
mod nearby;
mod recovery;
mod riding;
mod shader;
mod sorting;
mod waterline;

pub use ambience::Lighting;
pub use drawing::{Fill, FillError};
pub(crate) use facts::FactsTable;
use glam::Vec3;
pub use host::{Budget, Host, MeshSettings, Needs};
use nearby::Nearby;
use rustc_hash::FxHashMap;
use shader::Textures;
#[doc(hidden)]
pub use shader::{Sampling, ShaderInputs, Uniforms};
use sorting::Order;
#[doc(hidden)]
pub use sorting::Sorted;
pub use waterline::Puddle;
use waterline::RoomBoxes;

use crate::block::BlockFacts;
use crate::collide::Survey;
use crate::fault::trap;
use crate::limits::{MESH_BYTES_PER_CLIENT, VERTEX_BYTES_PER_CLIENT};
use crate::mesh::{DrawList, GroupMesh, Mesher};
use crate::pick::{self, Hit, Ray};
use crate::quota::Quota;
use crate::replica::{Change, Replica, ReplicaError};
use crate::shade::{Shade, ShadeUpdate};
use crate::wire::ToClient;
use crate::{CellId, Direction, GroupId, StateId};

/// The groups that one player sees in one level. It owns no socket and reads no clock.
///
/// - For each payload, [`receive`](Self::receive).
/// - Each tick that the game is not paused, [`tick`](Self::tick), and send what
///   [`poll_outgoing`](Self::poll_outgoing) gives.
/// - Each frame, for each group in sight, [`fill`](Self::fill) until it is done, then draw its
///   [`draw_list`](Self::draw_list) at its [`render_pose`](crate::replica::ReplicaGroup::render_pose).
///   A group that is never filled costs no meshing.
#[derive(Debug, Default)]
pub struct Client {
    replica: Replica,
    facts: FactsTable,
    meshes: FxHashMap<GroupId, GroupMesh>,
    mesh_memory: Quota<MESH_BYTES_PER_CLIENT>,
    vertex_memory: Quota<VERTEX_BYTES_PER_CLIENT>,
    mesher: Mesher,
    textures: Textures,
    orders: FxHashMap<GroupId, Order>,
    draw_list: DrawList,
    survey: Survey,
    nearby: Nearby,
    shade: Shade,
    room_boxes: FxHashMap<GroupId, RoomBoxes>,
    /// How many panics each group has caused.
    panics: FxHashMap<GroupId, u8>,
}

impl Client {
    /// No groups yet, and the greeting waiting to be sent.
    pub fn new() -> Self {
        Self::default()
    }

    /// The groups' blocks and poses.
    pub fn replica(&self) -> &Replica {
        &self.replica
    }

    /// Acts on one payload from the server. Packets about unknown groups are ignored.
    pub fn receive(&mut self, payload: &[u8]) -> Result<(), ReplicaError> {
        let receive = |replica: &mut Replica| replica.receive(payload).inspect(|()| trap("packet"));
        self.change_safely(ToClient::subject(payload), receive).unwrap_or(Ok(()))
    }

    /// Advances playback, break predictions and relighting by one client tick.
    pub fn tick(&mut self) {
        self.change_safely(None, |replica| {
            replica.tick();
            trap("playback");
        });
        self.nearby.reindex(&self.replica);
        self.mesher.ticks += 1;
        self.mesher.light.tick();
        self.textures.tick();
    }

    /// The next payload to send to the server.
    pub fn poll_outgoing(&mut self) -> Option<Vec<u8>> {
        self.replica.poll_outgoing()
    }

    /// Answers [`Need::States`](crate::collide::Need::States) and [`ShadeUpdate::Needs`]. A group
    /// that has never been drawn must bear the player too, so this takes no model.
    pub fn supply_facts(&mut self, state: StateId, facts: BlockFacts) {
        self.facts.insert(state, facts);
    }

    /// What has changed about the cover of the world. Call it after each [`tick`](Self::tick),
    /// until it is done. A group out of sight shades too, so this has needs of its own.
    pub fn update_shade(&mut self) -> ShadeUpdate {
        self.shade.update(&self.replica, &self.facts)
    }

    /// As [`Replica::break_block`].
    #[doc(hidden)]
    pub fn break_block(&mut self, group: GroupId, cell: CellId) -> bool {
        self.change_safely(Some(group), |replica| replica.break_block(group, cell)) == Some(true)
    }

    /// As [`Replica::use_block`].
    #[doc(hidden)]
    pub fn use_block(
        &mut self,
        group: GroupId,
        cell: CellId,
        side: Direction,
        off_hand: bool,
    ) -> bool {
        self.replica.use_block(group, cell, side, off_hand)
    }

    /// As [`Replica::place_block`].
    #[doc(hidden)]
    pub fn place_block(
        &mut self,
        group: GroupId,
        cell: CellId,
        side: Direction,
        point: Vec3,
        off_hand: bool,
    ) -> bool {
        self.replica.place_block(group, cell, side, point, off_hand)
    }

    /// As [`Replica::report_cracks`].
    #[doc(hidden)]
    pub fn report_cracks(&mut self, group: GroupId, cell: CellId, stage: Option<u8>) {
        self.replica.report_cracks(group, cell, stage);
    }

    /// As [`Replica::poll_freed_arrow`].
    #[doc(hidden)]
    pub fn poll_freed_arrow(&mut self) -> Option<(u32, Vec3)> {
        self.replica.poll_freed_arrow()
    }

    /// As [`Replica::forget`].
    #[doc(hidden)]
    pub fn forget(&mut self, group: GroupId) {
        self.change(|replica| replica.forget(group));
    }

    /// The nearest block or fire that `ray` meets, with each group where this frame draws it. The held
    /// group and those that `skip` accepts are passed over. A state that has not been supplied
    /// fills its cell.
    #[doc(hidden)]
    pub fn pick(
        &self,
        ray: &Ray,
        partial_tick: f64,
        skip: impl Fn(GroupId) -> bool,
    ) -> Option<(GroupId, Hit)> {
        let skip = |id| self.replica.held() == Some(id) || skip(id);
        let end = ray.origin + ray.direction.normalize_or_zero() * ray.reach.min(f64::MAX);
        let nearby = self.nearby.find(&self.replica, ray.origin, end);
        let hits = nearby.into_iter().filter(|&id| !skip(id)).filter_map(|id| {
            let group = self.replica.group(id)?;
            let pose = group.render_pose(partial_tick);
            let outline = |state| self.facts.get(state).map(|facts| &facts.outline);
            let block = pick::cast(group.grid(), group.bounds()?, &pose, ray, outline);
            let hits = self.pick_fire(group, &pose, ray).into_iter().chain(block);
            Some((id, hits.min_by(|a, b| a.distance.total_cmp(&b.distance))?))
        });
        hits.min_by(|a, b| a.1.distance.total_cmp(&b.1.distance))
    }

    /// Runs `action`, and has the meshes catch up with what it changed.
    fn change<T>(&mut self, action: impl FnOnce(&mut Replica) -> T) -> T {
        let result = action(&mut self.replica);
        while let Some(change) = self.replica.poll_change() {
            match change {
                Change::Spawned(id) => {
                    self.shade.forget(id);
                    self.nearby.insert(id, &self.replica);
                    // The host keeps its vertex buffer, so that still counts.
                    self.meshes.remove(&id);
                    self.orders.remove(&id);
                    self.room_boxes.remove(&id);
                    self.mesh_memory.release(id);
                }
                Change::Despawned(id) => {
                    self.shade.forget(id);
                    self.forget_mesh(id);
                }
                Change::Edited { group: id, position } => {
                    self.shade.edited(id, position);
                    self.nearby.insert(id, &self.replica);
                    if let Some((mesh, group)) =
                        self.meshes.get_mut(&id).zip(self.replica.group(id))
                    {
                        mesh.edited(group.grid(), position);
                    }
                }
            }
        }
        result
    }
}
