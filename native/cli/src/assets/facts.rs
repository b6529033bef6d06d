//! The facts file, which holds what the game has in code and a model cannot tell.

use std::collections::{BTreeMap, HashMap};

use anyhow::Result;
use glam::Vec3;
use serde::Deserialize;
use zarith_core::block::{BlockFacts, Fluid, GridBox, Shape};
use zarith_core::limits;
use zarith_formats::BlockState;

use super::blockstate::Selector;
use super::pack::{FACTS_FILE, Packs};
use super::shapes::Shapes;
use super::vanilla;

#[derive(Default, Deserialize)]
pub(super) struct FactsFile {
    blocks: HashMap<String, Known>,
}

/// What the file says of a block, or of some of its states.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Known {
    hardness: Option<f32>,
    blast_resistance: Option<f32>,
    light_emission: Option<u8>,
    light_dampening: Option<u8>,
    ignite_odds: Option<u8>,
    burn_odds: Option<u8>,
    see_through: Option<bool>,
    collision: Option<Boxes>,
    defaults: BTreeMap<String, String>,
    variants: BTreeMap<Selector, Known>,
}

#[derive(Clone, Deserialize)]
#[serde(try_from = "Vec<[f32; 6]>")]
struct Boxes(Shape);

impl FactsFile {
    /// A later pack's entry for a block replaces an earlier one's.
    pub(super) fn read(packs: &Packs) -> Result<Self> {
        let files = packs.json_of_each::<Self>(FACTS_FILE)?.into_iter().rev();
        let with_namespace = |(name, known): (String, _)| match name.contains(':') {
            true => (name, known),
            false => (format!("minecraft:{name}"), known),
        };
        Ok(Self { blocks: files.flat_map(|file| file.blocks).map(with_namespace).collect() })
    }

    pub(super) fn add_defaults(&self, state: &mut BlockState) {
        for (property, value) in self.blocks.get(&state.name).iter().flat_map(|b| &b.defaults) {
            state.properties.entry(property.clone()).or_insert_with(|| value.clone());
        }
    }

    pub(super) fn of(&self, state: &BlockState) -> Known {
        let nothing = Known::default();
        let block = self.blocks.get(&state.name).unwrap_or(&nothing);
        let variant = block.variants.iter().find(|(selector, _)| selector.matches(state));
        let variant = variant.map_or(&nothing, |(_, known)| known);
        Known {
            hardness: variant.hardness.or(block.hardness),
            blast_resistance: variant.blast_resistance.or(block.blast_resistance),
            light_emission: variant.light_emission.or(block.light_emission),
            light_dampening: variant.light_dampening.or(block.light_dampening),
            ignite_odds: variant.ignite_odds.or(block.ignite_odds),
            burn_odds: variant.burn_odds.or(block.burn_odds),
            see_through: variant.see_through.or(block.see_through),
            collision: variant.collision.as_ref().or(block.collision.as_ref()).cloned(),
            ..Known::default()
        }
    }
}

impl Known {
    pub(super) fn collision(&self) -> Option<&Shape> {
        self.collision.as_ref().map(|boxes| &boxes.0)
    }

    /// Takes what the file leaves open from the model's shapes and the block's name.
    pub(super) fn complete(self, state: &BlockState, shapes: Shapes) -> BlockFacts {
        let collision = self.collision.map_or(shapes.collision, |boxes| boxes.0);
        let see_through = self.see_through.unwrap_or_else(|| vanilla::is_see_through(state));
        let (ignite_odds, burn_odds) = vanilla::fire_odds(state);
        let plain = BlockFacts::cube(&state.name);
        let mut facts = BlockFacts {
            flags: vanilla::flags(state, &collision),
            fluid: vanilla::fluid(state),
            fluid_level: vanilla::fluid_level(state),
            light_emission: self.light_emission.unwrap_or_else(|| vanilla::light(state)).min(15),
            ignite_odds: self.ignite_odds.unwrap_or(ignite_odds),
            burn_odds: self.burn_odds.unwrap_or(burn_odds),
            hardness: self.hardness.unwrap_or(plain.hardness),
            blast_resistance: self.blast_resistance.unwrap_or(plain.blast_resistance),
            // A barrier has no model, and can still be aimed at.
            outline: if shapes.outline.is_empty() { collision.clone() } else { shapes.outline },
            collision,
            occlusion: if see_through { Shape::default() } else { shapes.occlusion },
            ..plain
        };
        let dims = u8::from(facts.fluid != Fluid::NONE || vanilla::is_leaves(state));
        let derived = if facts.is_opaque_cube() { 15 } else { 0 };
        facts.light_dampening = self.light_dampening.unwrap_or(derived).clamp(dims, 15);
        facts
    }
}

impl TryFrom<Vec<[f32; 6]>> for Boxes {
    type Error = String;

    fn try_from(boxes: Vec<[f32; 6]>) -> Result<Self, String> {
        if boxes.len() > limits::BOXES_PER_SHAPE {
            return Err(format!("a shape has more than {} boxes", limits::BOXES_PER_SHAPE));
        }
        let checked = |numbers: [f32; 6]| {
            let (min, max) = (Vec3::from_slice(&numbers[..3]), Vec3::from_slice(&numbers[3..]));
            let is_box = min.is_finite() && max.is_finite() && min.cmple(max).all();
            is_box
                .then_some(GridBox { min, max })
                .ok_or_else(|| format!("{numbers:?} is not a box"))
        };
        boxes.into_iter().map(checked).collect::<Result<_, _>>().map(|boxes| Self(Shape(boxes)))
    }
}
