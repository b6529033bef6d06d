//! From the host's answers to quads, vertices and draw lists.

use std::ops::Range;

use glam::IVec3;

use super::{Budget, Client, Host, MeshSettings, Needs};
use crate::block::{BlockFacts, BlockModel};
use crate::fault::{contain, trap};
use crate::light::LightSection;
use crate::mesh::{
    self, Buffer, Camera, DrawList, GroupMesh, PackedQuad, PackedTemplate, Progress, Vertex,
};
use crate::workers::Workers;
use crate::{GroupId, StateId, limits};

/// The estimated memory of a mesh: for each brick that its light fills, each block and each quad.
const LIT_BRICK_BYTES: usize = 4 << 10;
const BLOCK_BYTES: usize = 64;
const QUAD_BYTES: usize = 24;

/// How far [`Client::fill`] got. Unless it is done, do as it says and call again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fill<'a> {
    /// The buffer can be drawn. These ranges of quads have changed; in most frames, none.
    Done(&'a [Range<u32>]),
    /// Supply these.
    Needs(&'a Needs),
    /// Bring a larger buffer. Nothing needs to be copied into it.
    Grow {
        /// How many quads it should hold, with room for edits.
        quads: usize,
    },
}

/// Why a group cannot be drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FillError {
    /// It has not arrived whole yet, or is gone.
    #[error("the client has no {0}")]
    NoSuchGroup(GroupId),
    /// It is past [`limits::QUADS_PER_GROUP`].
    #[error("{0} has over {limit} visible quads", limit = limits::QUADS_PER_GROUP)]
    TooLarge(GroupId),
    /// Meshing panicked. The mesh is gone, and the next fill starts afresh.
    #[error("a bug stopped the meshing of {0}")]
    Bug(GroupId),
    /// Beside the others, its mesh would pass [`limits::MESH_BYTES_PER_CLIENT`], or its buffer
    /// [`limits::VERTEX_BYTES_PER_CLIENT`]. It has no mesh now.
    #[error(
        "{0} does not fit in a client's {meshes} MiB of meshes and {vertices} MiB of vertices",
        meshes = limits::MESH_BYTES_PER_CLIENT >> 20,
        vertices = limits::VERTEX_BYTES_PER_CLIENT >> 20
    )]
    NoRoom(GroupId),
}

impl Client {
    /// Brings a group's vertex buffer up to date. Call it each frame before drawing the group.
    ///
    /// Pass the same buffer each time, since only what has changed is written. One of another
    /// length is taken to be new.
    pub fn fill(&mut self, id: GroupId, vertices: &mut [Vertex]) -> Result<Fill<'_>, FillError> {
        self.fill_within(id, vertices, None)
    }

    /// As [`fill`](Self::fill), but it is done early if the `budget` runs out, and the rest waits
    /// for later calls. A large group then appears nearest bricks first, and is relit over several
    /// frames. A small edit shows at once.
    ///
    /// Give all of a frame's fills one deadline. Of the groups that come after it, only a few do any
    /// work, and they take turns from frame to frame.
    pub fn fill_within(
        &mut self,
        id: GroupId,
        vertices: &mut [Vertex],
        budget: Option<Budget>,
    ) -> Result<Fill<'_>, FillError> {
        self.fill_buffer(id, Buffer::Vertices(vertices.as_chunks_mut().0), budget)
    }

    /// As [`fill_within`](Self::fill_within), for a vertex shader that reads the world's light itself.
    /// A move then changes no quad. A group that changes between the two is written afresh.
    pub fn pack_within(
        &mut self,
        id: GroupId,
        quads: &mut [PackedQuad],
        budget: Option<Budget>,
    ) -> Result<Fill<'_>, FillError> {
        self.fill_buffer(id, Buffer::Packed(quads), budget)
    }

    fn fill_buffer(
        &mut self,
        id: GroupId,
        buffer: Buffer,
        mut budget: Option<Budget>,
    ) -> Result<Fill<'_>, FillError> {
        let (quad_bytes, buffer_bytes) = (buffer.quad_bytes(), buffer.len() * buffer.quad_bytes());
        let group = self.replica.group(id).ok_or(FillError::NoSuchGroup(id))?;
        let bytes = group.lit_bricks() * LIT_BRICK_BYTES
            + group.grid().len() * BLOCK_BYTES
            + self.quad_count(id) * QUAD_BYTES;
        // A host may bring a buffer that was never asked for, or keep one past `forget_states`.
        let is_counted = self.vertex_memory.share(id) >= buffer_bytes;
        if !self.mesh_memory.claim(id, bytes)
            || !(is_counted || self.vertex_memory.claim(id, buffer_bytes))
        {
            self.forget_mesh(id);
            return Err(FillError::NoRoom(id));
        }
        let mesher = &mut self.mesher;
        mesher.needs.clear();
        mesher.written.clear();
        let mesh = self.meshes.entry(id).or_insert_with(|| GroupMesh::new(group, mesher.ticks));
        let fill = || {
            let progress = mesh.fill(group, mesher, buffer, budget.as_mut());
            trap(format_args!("mesh of {id}"));
            progress
        };
        let Some(progress) = contain(fill) else {
            super::recovery::reset_scratch(mesher);
            self.forget_mesh(id);
            return Err(FillError::Bug(id));
        };
        match progress {
            Progress::Done => {
                if mesh.take_completion() {
                    self.replica.report_mesh(id, mesh.quads() as u32);
                }
                Ok(Fill::Done(&self.mesher.written))
            }
            Progress::Needs => {
                mesher.needs.tidy();
                Ok(Fill::Needs(&self.mesher.needs))
            }
            Progress::Grow(quads) => {
                if !self.vertex_memory.claim(id, quads * quad_bytes) {
                    self.forget_mesh(id);
                    return Err(FillError::NoRoom(id));
                }
                Ok(Fill::Grow { quads })
            }
            Progress::TooLarge => Err(FillError::TooLarge(id)),
        }
    }

    /// Calls [`fill`](Self::fill) until it is done, with `host` answering its needs. Returns the
    /// ranges of quads that have changed.
    pub fn update(
        &mut self,
        id: GroupId,
        host: &mut impl Host,
        vertices: &mut Vec<Vertex>,
    ) -> Result<&[Range<u32>], FillError> {
        loop {
            match self.fill(id, vertices)? {
                Fill::Done(_) => return Ok(&self.mesher.written),
                Fill::Grow { quads } => vertices.resize(quads * 4, Vertex::default()),
                Fill::Needs(needs) => {
                    let needs = needs.clone();
                    self.supply(id, &needs, host);
                }
            }
        }
    }

    /// As [`update`](Self::update), with [`pack_within`](Self::pack_within).
    pub fn pack(
        &mut self,
        id: GroupId,
        host: &mut impl Host,
        buffer: &mut Vec<PackedQuad>,
    ) -> Result<&[Range<u32>], FillError> {
        loop {
            match self.pack_within(id, buffer, None)? {
                Fill::Done(_) => return Ok(&self.mesher.written),
                Fill::Grow { quads } => buffer.resize(quads, PackedQuad::default()),
                Fill::Needs(needs) => {
                    let needs = needs.clone();
                    self.supply(id, &needs, host);
                }
            }
        }
    }

    /// What the packed quads of all groups refer to, after a number that stays while the list only grows.
    pub fn templates(&self) -> (u64, &[PackedTemplate]) {
        self.mesher.looks.packed_templates()
    }

    /// A group's colours by a template's `tint`, red in the lowest byte, after a number that changes
    /// with them.
    pub fn tints(&self, id: GroupId) -> (u64, &[u32]) {
        self.meshes.get(&id).map_or((0, &[]), GroupMesh::tints)
    }

    /// How bright a group's quads are in a frame, in 256ths, by a template's `shade`.
    pub fn face_shades(&self, id: GroupId, partial_tick: f64) -> [u16; 8] {
        let pose = self.replica.group(id).map(|group| group.render_pose(partial_tick));
        mesh::shades(pose.unwrap_or_default().rotation, self.mesher.settings.face_shades)
    }

    /// What to draw of a group whose last [`fill`](Self::fill) was done: all of it, or with a
    /// `camera` the bricks in its frustum and the facings that can face it.
    pub fn draw_list(
        &mut self,
        id: GroupId,
        partial_tick: f64,
        camera: Option<&Camera>,
    ) -> &DrawList {
        self.draw_list.clear();
        if let Some((group, mesh)) = self.replica.group(id).zip(self.meshes.get(&id)) {
            let pose = group.render_pose(partial_tick);
            mesh.draw(&pose, camera, &mut self.mesher, &mut self.draw_list);
        }
        &self.draw_list
    }

    /// Whether a group's last fill left work undone.
    pub fn is_behind(&self, id: GroupId) -> bool {
        self.meshes.get(&id).is_none_or(GroupMesh::is_behind)
    }

    /// Sets how many threads share large meshing jobs, the calling one included. At first it is 1.
    pub fn set_threads(&mut self, threads: usize) {
        self.mesher.workers = Workers::new(threads);
    }

    /// How many quads a group had after culling, as of its last fill.
    #[doc(hidden)]
    pub fn quad_count(&self, id: GroupId) -> usize {
        self.meshes.get(&id).map_or(0, GroupMesh::quads)
    }

    /// How many sections of light it holds. Those that no group reads go within 250 ticks.
    #[doc(hidden)]
    pub fn light_section_count(&self) -> usize {
        self.mesher.light.len()
    }

    /// Says what a state is. To change that later, call [`forget_states`](Self::forget_states).
    pub fn supply_state(&mut self, state: StateId, facts: BlockFacts, model: BlockModel) {
        let (facts, model) = (self.facts.insert(state, facts), model.confined());
        self.mesher.looks.add(state, facts, &model, self.mesher.settings.smooth_light);
    }

    /// Says, with a bit for each direction, where `state` drops its face against `neighbour`.
    pub fn supply_skipped_faces(&mut self, state: StateId, neighbour: StateId, sides: u8) {
        self.mesher.looks.add_skipped_faces(state, neighbour, sides);
    }

    /// Gives one of a group's tints, as `0xRRGGBB`.
    pub fn supply_tint(&mut self, id: GroupId, state: StateId, index: u8, rgb: u32) {
        self.meshes.entry(id).and_modify(|mesh| mesh.supply_tint(state, index, rgb));
    }

    /// Gives the light of a section.
    pub fn supply_light(&mut self, section: IVec3, light: &LightSection) {
        self.mesher.light.supply(section, light);
    }

    /// Says that the light or the blocks of a section have changed. It is asked for when next read.
    pub fn invalidate_light(&mut self, section: IVec3) {
        self.mesher.light.invalidate(section);
        self.textures.invalidate(section);
    }

    /// Drops all that was supplied about states, with the meshes and the shade made from that, as
    /// after a resource reload.
    pub fn forget_states(&mut self) {
        self.mesher.looks = Default::default();
        self.facts = Default::default();
        self.replica.groups().for_each(|(id, _)| self.shade.forget(id));
        self.forget_meshes();
    }

    pub(super) fn forget_meshes(&mut self) {
        self.meshes.clear();
        self.orders.clear();
        self.forget_pages();
        self.room_boxes.clear();
        (self.mesh_memory, self.vertex_memory) = Default::default();
    }

    /// Drops a group's mesh, for a host that has given up its vertex buffer.
    pub fn forget_mesh(&mut self, id: GroupId) {
        self.meshes.remove(&id);
        self.orders.remove(&id);
        self.textures.forget(id);
        self.room_boxes.remove(&id);
        self.mesh_memory.release(id);
        self.vertex_memory.release(id);
    }

    /// Applies settings. If they differ, everything is meshed afresh.
    pub fn set_settings(&mut self, settings: MeshSettings) {
        if std::mem::replace(&mut self.mesher.settings, settings) != settings {
            self.forget_states();
        }
    }

    /// Supplies all of `needs` from `host`.
    pub fn supply(&mut self, id: GroupId, needs: &Needs, host: &mut impl Host) {
        for &state in &needs.states {
            let (facts, model) = host.state(state);
            self.supply_state(state, facts, model);
        }
        for &(state, neighbour) in &needs.state_pairs {
            self.supply_skipped_faces(state, neighbour, host.skipped_faces(state, neighbour));
        }
        for &(state, index) in &needs.tints {
            self.supply_tint(id, state, index, host.tint(state, index, needs.tint_position));
        }
        for &section in &needs.light_sections {
            self.supply_light(section, &host.light(section));
        }
    }
}
