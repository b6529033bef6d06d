//! What the host has said about block states, in the form the mesher reads.

use std::collections::BTreeSet;

use glam::IVec3;
use rustc_hash::FxHashMap;

use super::brick::{Face, Quad};
use super::packed::PackedTemplate;
use super::parts::{Part, Tails};
use super::revision::Revision;
use super::template::{self, Template};
use super::{fluid, traits};
use crate::block::{
    BlockFacts, BlockFlags, BlockModel, FLUID_TINT, FaceCover, Fluid, FluidLook, GridBox, ModelQuad,
};
use crate::light::Probe;
use crate::{Direction, StateId};

/// The number of the part that nothing hides. Those of the six sides come first.
pub(super) const INNER: usize = 6;

/// What decides the parts of a fluid: its look, its kind, its light, and whether it is emissive.
type FluidKey = (FluidLook, Fluid, u8, bool);

#[derive(Debug, Default)]
pub(crate) struct Looks {
    /// Each state's index, and its [`traits`].
    indices: FxHashMap<StateId, (u32, u32)>,
    looks: Vec<Look>,
    /// By look: what each side's neighbour can hide, then [`INNER`], then a special block's face.
    pub(super) parts: Vec<[Part; 8]>,
    pub(super) tails: Tails,
    pub(super) templates: Vec<Template>,
    /// The same, for a shader.
    packed: Vec<PackedTemplate>,
    epoch: Revision,
    probes: Vec<Probe>,
    /// The many waterlogged states share water's.
    fluids: Vec<FluidParts>,
    skipped_faces: FxHashMap<(StateId, StateId), u8>,
    /// Changes with `skipped_faces`.
    pub(super) pairs_revision: Revision,
    /// The highest number given to a tint.
    last_tint: u16,
}

/// One block state.
#[derive(Debug)]
pub(super) struct Look {
    pub(super) state: StateId,
    pub(super) traits: u32,
    pub(super) fluid: Fluid,
    pub(super) light_emission: u8,
    /// An index into the fluids, if it draws one.
    fluid_parts: usize,
    /// The number of each of its tint indices.
    pub(super) tints: Vec<(u8, u16)>,
    pub(super) covers: [FaceCover; 6],
    /// Holds its cell and all that it draws.
    pub(super) bounds: GridBox,
}

#[derive(Debug)]
struct FluidParts {
    key: FluidKey,
    /// A fluid has one colour, whatever block holds it.
    tint: u16,
    /// In the order of [`fluid::quad_index`].
    parts: Vec<Part>,
}

impl Look {
    pub(super) fn has(&self, bit: usize) -> bool {
        self.traits >> bit & 1 == 1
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
        let indices = BTreeSet::from_iter(quads.iter().filter_map(|quad| quad.tint_index));
        let mut tints = Vec::from_iter(indices.into_iter().map(|index| (index, self.new_tint())));
        let parts = std::array::from_fn(|part| {
            if part > INNER {
                let face = model.special.then(|| self.add_probe(Probe::flat(IVec3::ZERO)));
                return Part::new(&[], face.map(Face::new).as_slice(), &mut self.tails);
            }
            let quads = quads.iter().filter(|quad| quad.cull_face == Direction::from_index(part));
            let probed = quads.map(|quad| (*quad, template::probe(quad, facts, is_smooth)));
            self.add_part(probed, &tints, facts, is_smooth)
        });
        let fluid_look = model.fluid.filter(|_| facts.fluid != Fluid::NONE);
        let fluid_parts = fluid_look.map(|look| self.add_fluid(look, facts));
        tints.extend(fluid_parts.map(|index| (FLUID_TINT, self.fluids[index].tint)));
        tints.retain(|tint| tint.1 != 0);

        let covers = Direction::ALL.map(|side| facts.occlusion.face(side));
        // Banners and open chests reach into the next cell.
        let margin = if model.special { 1.0 } else { 0.0 };
        let cell = GridBox { min: GridBox::UNIT.min - margin, max: GridBox::UNIT.max + margin };
        let corners = quads.iter().flat_map(|quad| quad.positions);
        let bounds = corners.fold(cell, |bounds, at| bounds.union(GridBox { min: at, max: at }));
        let traits = traits_of(facts, &covers, &parts)
            | u32::from(fluid_parts.is_some()) << traits::DRAWS_FLUID
            | u32::from(!tints.is_empty()) << traits::TINTED
            | u32::from(bounds != GridBox::UNIT) << traits::OVERSIZE;
        self.indices.insert(state, (self.looks.len() as u32, traits));
        self.parts.push(parts);
        self.looks.push(Look {
            state,
            traits,
            fluid: facts.fluid,
            light_emission: facts.light_emission.min(15),
            fluid_parts: fluid_parts.unwrap_or_default(),
            tints,
            covers,
            bounds,
        });
    }

    pub(crate) fn add_skipped_faces(&mut self, state: StateId, neighbour: StateId, sides: u8) {
        self.skipped_faces.insert((state, neighbour), sides);
        self.pairs_revision = Revision::default();
    }

    /// A number that stays while the list only grows, and the list.
    pub(crate) fn packed_templates(&self) -> (u64, &[PackedTemplate]) {
        (self.epoch.0, &self.packed)
    }

    /// The index of a state's look, and its [`traits`].
    #[inline]
    pub(super) fn find(&self, state: StateId) -> Option<(u32, u32)> {
        self.indices.get(&state).copied()
    }

    #[inline]
    pub(super) fn look(&self, index: u32) -> &Look {
        &self.looks[index as usize]
    }

    #[inline(always)]
    pub(super) fn fluid_part(&self, look: u32, side: Direction, shape: usize) -> &Part {
        &self.fluids[self.look(look).fluid_parts].parts[fluid::quad_index(side, shape)]
    }

    #[inline(always)]
    pub(super) fn probes(&self) -> &[Probe] {
        &self.probes
    }

    #[inline]
    pub(super) fn probe(&self, index: u8) -> &Probe {
        &self.probes[usize::from(index)]
    }

    /// A bit for each side on which `state` drops its face against `neighbour`, if the host has said.
    pub(super) fn skipped_faces(&self, state: StateId, neighbour: StateId) -> Option<u8> {
        self.skipped_faces.get(&(state, neighbour)).copied()
    }

    /// Tints past the last number stay white.
    fn new_tint(&mut self) -> u16 {
        self.last_tint.checked_add(1).inspect(|&next| self.last_tint = next).unwrap_or(0)
    }

    fn add_probe(&mut self, probe: Probe) -> u8 {
        index_in(probe, &mut self.probes)
    }

    fn add_part(
        &mut self,
        quads: impl IntoIterator<Item = (ModelQuad, Probe)>,
        tints: &[(u8, u16)],
        facts: &BlockFacts,
        is_smooth: bool,
    ) -> Part {
        let (mut added, mut probes) = (Vec::new(), Vec::new());
        for (quad, probe) in quads {
            let face = index_in(self.add_probe(probe), &mut probes);
            added.push(Quad::new(self.templates.len(), template::bucket(&quad), face));
            let tint = tints.iter().find(|tint| Some(tint.0) == quad.tint_index);
            let packed = template::pack(&quad, &probe, tint.map_or(0, |t| t.1), facts, is_smooth);
            self.templates.push(Template::new(&packed));
            self.packed.push(packed);
        }
        Part::new(&added, &Vec::from_iter(probes.into_iter().map(Face::new)), &mut self.tails)
    }

    fn add_fluid(&mut self, look: FluidLook, block: &BlockFacts) -> usize {
        let (flags, light_emission) = (block.flags, block.light_emission);
        let key = (look, block.fluid, light_emission, flags.contains(BlockFlags::EMISSIVE));
        if let Some(index) = self.fluids.iter().position(|known| known.key == key) {
            return index;
        }
        let facts = BlockFacts { flags, light_emission, ..BlockFacts::default() };
        let tint = if look.tinted { self.new_tint() } else { 0 };
        let part = |quad| {
            let probe = template::probe(&quad, &facts, false);
            self.add_part([(quad, probe)], &[(FLUID_TINT, tint)], &facts, false)
        };
        let parts = fluid::quads(&look).map(part).collect();
        self.fluids.push(FluidParts { key, tint, parts });
        self.fluids.len() - 1
    }
}

fn traits_of(facts: &BlockFacts, covers: &[FaceCover; 6], parts: &[Part; 8]) -> u32 {
    let full = Direction::bits_where(|side| covers[side.index()].is_full());
    let touched = Direction::bits_where(|side| !covers[side.index()].is_empty());
    let drawn = parts.iter().zip(traits::DRAWN..).map(|(part, bit)| (bit, !part.is_empty()));
    let others = [
        (traits::PARTIAL, touched != full),
        (traits::SKIPPING, facts.flags.contains(BlockFlags::SKIPS_FACES)),
        // The game's blocks dampen by 0, 1 or 15; other values are rounded.
        (traits::OPAQUE, facts.light_dampening >= 8),
        (traits::DIMS, facts.light_dampening > 0),
        (traits::DARKENS, facts.flags.contains(BlockFlags::DARKENS)),
        (traits::EMITS, facts.light_emission > 0),
        (traits::WET, facts.fluid != Fluid::NONE),
        (traits::WATER, facts.fluid == Fluid::WATER),
    ];
    let bits = drawn.chain(others).map(|(bit, is_set)| u32::from(is_set) << bit);
    bits.sum::<u32>() | u32::from(full) << traits::FULL
}

/// Adds `item` if it is not there.
fn index_in<T: PartialEq>(item: T, items: &mut Vec<T>) -> u8 {
    items.iter().position(|other| *other == item).unwrap_or_else(|| {
        items.push(item);
        items.len() - 1
    }) as u8
}
