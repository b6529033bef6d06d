//! What the host's vertex shader needs in a frame, besides a group's packed quads.

use bytemuck::{Pod, Zeroable};
use glam::{IVec3, UVec2};
use rustc_hash::FxHashMap;

use super::{Budget, Client};
use crate::GroupId;
use crate::light::{LightAtlas, LightPage, NoRoom, PageTable};

/// From this far away, the simple sampling serves beside terrain too.
const SIMPLE_DISTANCE: f32 = 64.0;
/// Pages that may be loaded in a tick after the time is up, so that light is never starved.
const OVERTIME_PAGES: u32 = 96;
/// A new group waits no longer than this for its light.
const PATIENCE_TICKS: u64 = 20;

/// What the host's textures hold.
#[derive(Debug, Default)]
pub(super) struct Textures {
    atlas: LightAtlas,
    groups: FxHashMap<GroupId, Tables>,
    overtime_pages: u32,
}

#[derive(Debug, Default)]
struct Tables {
    pages: PageTable,
    tints: Option<u64>,
    waits_until: u64,
}

/// How the shader is to read the world's light.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sampling {
    /// Not yet: the group has no quads, or is new and lacks light.
    #[default]
    Waiting,
    /// At each corner, with the game's rules for faces beside terrain.
    Full,
    /// Once for each vertex.
    Simple,
    /// Not at all: the light around the group does not fit in the atlas. Fill vertices instead.
    NoRoom,
}

/// The part of the shader's uniform block that the library knows, laid out by `std140`.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C)]
pub struct Uniforms {
    to_table: [f32; 16],
    /// In 256ths: for down, north, west and unshaded; then for up, south and east.
    shades: [f32; 8],
    /// What a section along x, y and z adds to an index into the table, and where its tints start.
    table: [i32; 4],
}

/// The answer of [`Client::shader_inputs`].
#[derive(Debug, Default)]
pub struct ShaderInputs<'a> {
    /// To copy into the atlas, each with its first texel, whatever else is said.
    pub pages: &'a [(UVec2, LightPage)],
    /// Sections to supply before calling again.
    pub missing: Vec<IVec3>,
    /// The group's page table and then its tints, or nothing if they are as they were.
    pub table: Vec<u32>,
    /// For this frame.
    pub uniforms: Uniforms,
    /// For this frame.
    pub sampling: Sampling,
}

impl Textures {
    pub(super) fn tick(&mut self) {
        self.atlas.tick();
        self.overtime_pages = 0;
    }

    pub(super) fn invalidate(&mut self, section: IVec3) {
        self.atlas.invalidate(section);
    }

    pub(super) fn forget(&mut self, id: GroupId) {
        self.groups.remove(&id);
    }
}

impl Client {
    /// Brings the light around a packed group up to date, as far as the budget allows. Call it each
    /// frame before drawing the group. `has_table` says whether the host still has the last table.
    #[doc(hidden)]
    pub fn shader_inputs(
        &mut self,
        id: GroupId,
        partial_tick: f64,
        has_table: bool,
        budget: Budget,
    ) -> ShaderInputs<'_> {
        self.textures.atlas.uploads.clear();
        let inputs =
            self.light_group(id, partial_tick, has_table, budget).unwrap_or_else(|NoRoom| {
                self.textures.forget(id);
                ShaderInputs { sampling: Sampling::NoRoom, ..Default::default() }
            });
        ShaderInputs { pages: &self.textures.atlas.uploads, ..inputs }
    }

    /// For a host that has given up its atlas. Every page and table will come again.
    #[doc(hidden)]
    pub fn forget_pages(&mut self) {
        self.textures = Textures::default();
    }

    fn light_group(
        &mut self,
        id: GroupId,
        partial_tick: f64,
        has_table: bool,
        budget: Budget,
    ) -> Result<ShaderInputs<'static>, NoRoom> {
        let mut inputs = ShaderInputs::default();
        let Some((group, mesh)) = self.replica.group(id).zip(self.meshes.get(&id)) else {
            return Ok(inputs);
        };
        let (pose, ticks) = (group.render_pose(partial_tick), self.mesher.ticks);
        let shades = self.face_shades(id, partial_tick).map(f32::from);
        let Textures { atlas, groups, overtime_pages } = &mut self.textures;
        let fresh = || Tables { waits_until: ticks + PATIENCE_TICKS, ..Tables::default() };
        let Tables { pages, tints: sent_tints, waits_until } =
            groups.entry(id).or_insert_with(fresh);

        pages.follow(&pose, mesh.revision(), || mesh.brick_bounds())?;
        let may_load = || {
            (budget.has_time)() || {
                *overtime_pages = overtime_pages.saturating_add(1);
                *overtime_pages <= OVERTIME_PAGES
            }
        };
        pages.load((atlas, &mut self.mesher.light), budget.eye, may_load, &mut inputs.missing)?;
        inputs.missing.sort_unstable_by_key(IVec3::to_array);
        inputs.missing.dedup();
        if pages.is_whole {
            *waits_until = 0;
        }
        if !inputs.missing.is_empty() || ticks < *waits_until {
            return Ok(inputs);
        }

        let (revision, tints) = mesh.tints();
        let has_new_tints = sent_tints.replace(revision) != Some(revision);
        if std::mem::take(&mut pages.has_changed) || has_new_tints || !has_table {
            inputs.table = [&pages.entries, tints].concat();
        }
        inputs.uniforms = Uniforms {
            to_table: pages.matrix(&pose).to_cols_array(),
            shades: [0, 2, 4, 6, 1, 3, 5, 7].map(|shade| shades[shade]),
            table: pages.strides().extend(pages.entries.len() as i32).to_array(),
        };
        let eye = pose.to_local(budget.eye).as_vec3();
        let is_far = group.bounds().is_some_and(|bounds| bounds.distance(eye) > SIMPLE_DISTANCE);
        inputs.sampling = if pages.is_smooth || is_far { Sampling::Simple } else { Sampling::Full };
        Ok(inputs)
    }
}
