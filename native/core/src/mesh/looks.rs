//! What the host has said about block states, in the form the mesher reads.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use glam::IVec3;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::fluid;
use super::template::{self, Template, TemplateSummary};
use crate::block::{
    BlockFacts, BlockFlags, BlockModel, FLUID_TINT, FaceCover, Fluid, FluidLook, GridBox, ModelQuad,
};
use crate::light::Probe;
use crate::light::own::OwnProbe;
use crate::{Direction, StateId};

/// What decides the parts of a fluid: its look, its light, and whether it is emissive.
type FluidKey = (FluidLook, u8, bool);

#[derive(Debug, Default)]
pub(crate) struct Looks {
    indices: FxHashMap<StateId, u32>,
    looks: Vec<Look>,
    pub(super) templates: Vec<Template>,
    /// By template.
    pub(super) summaries: Vec<TemplateSummary>,
    probes: Vec<Probe>,
    /// The parts of each fluid. The many waterlogged states share water's.
    fluids: Vec<(FluidKey, Arc<[Part]>)>,
    skipped_faces: FxHashMap<(StateId, StateId), u8>,
    /// The highest number given to a tint.
    last_tint: u16,
}

/// One block state.
#[derive(Debug)]
pub(super) struct Look {
    pub(super) state: StateId,
    pub(super) flags: BlockFlags,
    pub(super) fluid: Fluid,
    /// If the host draws it, the probe for its light.
    pub(super) special_probe: Option<u8>,
    pub(super) light_emission: u8,
    pub(super) light_dampening: u8,
    /// The number of each of its tint indices.
    pub(super) tints: Vec<(u8, u16)>,
    /// What each side's neighbour can hide.
    pub(super) sides: [Part; 6],
    /// A bit for each of those that has quads.
    pub(super) drawn_sides: u8,
    /// What nothing hides.
    pub(super) inner: Part,
    /// In the order of [`fluid::quad_index`].
    pub(super) fluid_parts: Option<Arc<[Part]>>,
    pub(super) covers: [FaceCover; 6],
    /// A bit for each side that it covers edge to edge.
    pub(super) full_sides: u8,
    /// A bit for each side that it covers at all.
    pub(super) touched_sides: u8,
    /// Holds its cell and all that it draws.
    pub(super) bounds: GridBox,
}

/// Quads that are drawn or hidden together.
#[derive(Debug)]
pub(super) struct Part {
    pub(super) templates: Range<usize>,
    /// The probe of each face that lights them.
    pub(super) faces: SmallVec<[u8; 16]>,
}

impl Look {
    /// Whether no light enters it. The game's blocks dampen by 0, 1 or 15; other values are rounded.
    pub(super) fn is_opaque(&self) -> bool {
        self.light_dampening >= 8
    }

    /// The number of one of its tints.
    pub(super) fn tint(&self, index: u8) -> u16 {
        self.tints.iter().find(|tint| tint.0 == index).map_or(0, |tint| tint.1)
    }
}

impl Looks {
    /// A state that is already known keeps its look, since built bricks refer to it.
    pub(crate) fn add(
        &mut self,
        state: StateId,
        facts: &BlockFacts,
        model: &BlockModel,
        smooth: bool,
    ) {
        if self.indices.contains_key(&state) {
            return;
        }
        let is_smooth = smooth && model.ambient_occlusion && facts.light_emission == 0;
        let quads = if model.special { &[][..] } else { &model.quads };
        let mut add_part = |cull_face: Option<Direction>| {
            let quads = quads.iter().filter(|quad| quad.cull_face == cull_face);
            let probed = quads.map(|quad| (*quad, template::probe(quad, facts, is_smooth)));
            self.add_part(probed, facts, is_smooth)
        };
        let (parts, inner) = (Direction::ALL.map(Some).map(&mut add_part), add_part(None));
        let fluid_look = model.fluid.filter(|_| facts.fluid != Fluid::NONE);
        let fluid_parts = fluid_look.map(|look| self.add_fluid(look, facts));

        let special_probe = model.special.then(|| self.add_probe(Probe::flat(IVec3::ZERO)));
        let fluid_tint = fluid_look.filter(|look| look.tinted).map(|_| FLUID_TINT);
        let indices: BTreeSet<_> =
            quads.iter().filter_map(|quad| quad.tint_index).chain(fluid_tint).collect();
        // Tints past the last number stay white.
        let tints: Vec<_> =
            indices.into_iter().zip((self.last_tint..u16::MAX).map(|last| last + 1)).collect();
        self.last_tint += tints.len() as u16;

        let covers = Direction::ALL.map(|side| facts.occlusion.face(side));
        // Banners and open chests reach into the next cell.
        let margin = if model.special { 1.0 } else { 0.0 };
        let cell = GridBox { min: GridBox::UNIT.min - margin, max: GridBox::UNIT.max + margin };
        let corners = quads.iter().flat_map(|quad| quad.positions);
        self.indices.insert(state, self.looks.len() as u32);
        self.looks.push(Look {
            state,
            flags: facts.flags,
            fluid: facts.fluid,
            special_probe,
            light_emission: facts.light_emission.min(15),
            light_dampening: facts.light_dampening,
            tints,
            drawn_sides: Direction::bits_where(|side| !parts[side.index()].faces.is_empty()),
            sides: parts,
            inner,
            fluid_parts,
            covers,
            full_sides: Direction::bits_where(|side| covers[side.index()].is_full()),
            touched_sides: Direction::bits_where(|side| !covers[side.index()].is_empty()),
            bounds: corners.fold(cell, |bounds, at| bounds.union(GridBox { min: at, max: at })),
        });
    }

    pub(crate) fn add_skipped_faces(&mut self, state: StateId, neighbour: StateId, sides: u8) {
        self.skipped_faces.insert((state, neighbour), sides);
    }

    pub(super) fn index(&self, state: StateId) -> Option<u32> {
        self.indices.get(&state).copied()
    }

    #[inline]
    pub(super) fn look(&self, index: u32) -> &Look {
        &self.looks[index as usize]
    }

    #[inline]
    pub(super) fn probe(&self, index: u8) -> &Probe {
        &self.probes[usize::from(index)]
    }

    /// A bit for each side on which `state` drops its face against `neighbour`, if the host has said.
    pub(super) fn skipped_faces(&self, state: StateId, neighbour: StateId) -> Option<u8> {
        self.skipped_faces.get(&(state, neighbour)).copied()
    }

    fn add_probe(&mut self, probe: Probe) -> u8 {
        index_of(&probe, &self.probes).unwrap_or_else(|| {
            self.probes.push(probe);
            self.probes.len() as u8 - 1
        })
    }

    fn add_part(
        &mut self,
        quads: impl IntoIterator<Item = (ModelQuad, Probe)>,
        facts: &BlockFacts,
        is_smooth: bool,
    ) -> Part {
        let (start, mut faces) = (self.templates.len(), SmallVec::new());
        for (quad, probe) in quads {
            let probe = self.add_probe(probe);
            let face = index_of(&probe, &faces).unwrap_or_else(|| {
                faces.push(probe);
                faces.len() as u8 - 1
            });
            self.templates.push(Template::new(&quad, facts, is_smooth));
            self.summaries.push(TemplateSummary::new(&quad, face));
        }
        Part { templates: start..self.templates.len(), faces }
    }

    fn add_fluid(&mut self, look: FluidLook, block: &BlockFacts) -> Arc<[Part]> {
        let key = (look, block.light_emission, block.flags.contains(BlockFlags::EMISSIVE));
        if let Some((_, parts)) = self.fluids.iter().find(|(known, _)| *known == key) {
            return parts.clone();
        }
        let (flags, light_emission) = (block.flags, block.light_emission);
        let facts = BlockFacts { flags, light_emission, ..BlockFacts::default() };
        let part = |quad| {
            let probe = Probe { own: OwnProbe::Fluid, ..template::probe(&quad, &facts, false) };
            self.add_part([(quad, probe)], &facts, false)
        };
        let parts: Arc<[Part]> = fluid::quads(&look).map(part).collect();
        self.fluids.push((key, parts.clone()));
        parts
    }
}

fn index_of<T: PartialEq>(item: &T, items: &[T]) -> Option<u8> {
    items.iter().position(|other| other == item).map(|index| index as u8)
}
