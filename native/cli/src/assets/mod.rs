//! Resource packs, and the baking of block states from them by the game's rules.

mod blockstate;
mod facts;
mod json;
mod model;
mod pack;
mod part;
mod shapes;
mod substitute;
mod texture;
mod vanilla;

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::path::PathBuf;
use std::rc::Rc;

use anyhow::{Context, Result, ensure};
use zarith_core::block::{BlockFacts, BlockModel, FLUID_TINT, Fluid, FluidLook, UvRect};
use zarith_core::{Direction, limits};
use zarith_formats::BlockState;

use blockstate::{Definition, ModelChoice};
use facts::FactsFile;
use model::Model;
use pack::{Packs, ResourceId};
use part::Part;
pub use texture::Texture;
use texture::Textures;

/// A stack of packs, of which the later win.
pub struct Assets {
    packs: Packs,
    facts: FactsFile,
    textures: Textures,
    /// By block name: its blockstate file in each pack that has one, the winner first.
    definitions: HashMap<String, Rc<[Definition]>>,
    parts: HashMap<ModelChoice, Rc<Part>>,
    warned_blocks: HashSet<String>,
}

/// What the game would know about one block state.
#[derive(Clone, Debug)]
pub struct Baked {
    /// The state under today's name, with the properties that were left out filled in.
    pub state: BlockState,
    /// What the rules need.
    pub facts: BlockFacts,
    /// What to draw.
    pub model: BlockModel,
    /// Where the model's quads come from.
    pub source: Source,
    /// Whether quads, opaque or not, cover all six sides edge to edge.
    pub full_cube: bool,
}

/// Where a baked model's quads come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// The packs.
    Pack,
    /// Boxes in the place of a special renderer. In the game the block has no quads.
    StandIn,
    /// A chequered cube in the place of a model that the packs lack.
    Placeholder,
}

/// What was looked for, or what the packs lack for it.
type Found<T> = std::result::Result<T, String>;

impl Assets {
    /// Opens game jars and resource packs, or with no paths the built-in pack.
    pub fn open(paths: &[PathBuf]) -> Result<Self> {
        Self::of(Packs::open(paths)?)
    }

    /// Opens a pack whose files are given by their lower-case paths from its root.
    pub fn in_memory(files: BTreeMap<String, Vec<u8>>) -> Result<Self> {
        Self::of(Packs::in_memory("memory", files))
    }

    fn of(packs: Packs) -> Result<Self> {
        Ok(Self {
            facts: FactsFile::read(&packs)?,
            textures: Textures::list(&packs)?,
            packs,
            definitions: HashMap::new(),
            parts: HashMap::new(),
            warned_blocks: HashSet::new(),
        })
    }

    /// Every block texture, by layer. The numbers depend on the packs alone.
    pub fn textures(&self) -> Result<Vec<Texture>> {
        Ok(self.textures.decode_all(&self.packs))
    }

    /// Where a texture of the `block` folder is. One that the packs lack gives a placeholder.
    pub(crate) fn block_texture(&mut self, name: &str) -> Result<UvRect> {
        Ok(self.textures.sprite(&self.packs, &ResourceId::new(&format!("block/{name}")))?.whole())
    }

    /// Bakes a state. A block that the packs lack gives a placeholder, and one warning.
    pub fn bake(&mut self, state: &BlockState) -> Result<Baked> {
        self.bake_state(state.clone()).with_context(|| format!("cannot bake {state}"))
    }

    fn bake_state(&mut self, mut state: BlockState) -> Result<Baked> {
        vanilla::upgrade(&mut state, |name| self.packs.has(&Definition::path(name)));
        let definitions = self.definitions(&state.name)?;
        self.facts.add_defaults(&mut state);
        vanilla::add_unusual_defaults(&mut state);
        definitions.iter().for_each(|definition| definition.guess_missing(&mut state));
        let known = self.facts.of(&state);

        let (source, parts) = match self.parts(&state, &definitions)? {
            _ if vanilla::has_no_quads(&state) => (Source::Pack, Vec::new()),
            Ok(parts) if vanilla::has_special_renderer(&state) && shapes::is_bare(&parts) => {
                let texture = substitute::texture(&state, &parts, &self.textures);
                let model = substitute::boxes(&state, known.collision(), texture);
                (Source::StandIn, vec![self.bake_part(&model, &ModelChoice::default())?])
            }
            Ok(parts) => (Source::Pack, parts),
            Err(lack) => {
                if self.warned_blocks.insert(state.name.clone()) {
                    log::warn!("{} is drawn as a placeholder: {lack}", state.name);
                }
                let model = substitute::placeholder();
                (Source::Placeholder, vec![self.bake_part(&model, &ModelChoice::default())?])
            }
        };
        let quads: Vec<_> = parts.iter().flat_map(|part| part.quads.iter().copied()).collect();
        let limit = limits::QUADS_PER_MODEL;
        ensure!(quads.len() <= limit, "it has {} quads, and the limit is {limit}", quads.len());

        let mut shapes = shapes::derive(&parts, &quads)?;
        if source == Source::StandIn {
            (shapes.full_cube, shapes.occlusion) = Default::default();
        }
        let full_cube = shapes.full_cube;
        let facts = known.complete(&state, shapes);
        let model = BlockModel {
            ambient_occlusion: parts.first().is_some_and(|part| part.ambient_occlusion),
            special: false,
            fluid: self.fluid_look(facts.fluid)?,
            quads,
        };
        Ok(Baked { state, facts, model, source, full_cube })
    }

    fn definitions(&mut self, block: &str) -> Result<Rc<[Definition]>> {
        if !self.definitions.contains_key(block) {
            let files = self.packs.json_of_each(&Definition::path(block))?;
            self.definitions.insert(block.to_owned(), files.into());
        }
        Ok(self.definitions[block].clone())
    }

    fn parts(&mut self, state: &BlockState, files: &[Definition]) -> Result<Found<Vec<Rc<Part>>>> {
        let Some(placements) = files.iter().find_map(|file| file.select(state)) else {
            let path = Definition::path(&state.name);
            return Ok(Err(match files {
                [] => format!("the assets have no {path}"),
                _ => format!("{path} has no variant for {state}"),
            }));
        };
        let mut parts = Vec::new();
        for placement in placements {
            if !self.parts.contains_key(placement) {
                let part = match Model::load(&self.packs, &placement.model)? {
                    Ok(model) => self.bake_part(&model, placement)?,
                    Err(lack) => return Ok(Err(lack)),
                };
                self.parts.insert(placement.clone(), part);
            }
            parts.push(self.parts[placement].clone());
        }
        Ok(Ok(parts))
    }

    fn bake_part(&mut self, model: &Model, placement: &ModelChoice) -> Result<Rc<Part>> {
        Part::bake(model, placement, |id| self.textures.sprite(&self.packs, id)).map(Rc::new)
    }

    fn fluid_look(&mut self, fluid: Fluid) -> Result<Option<FluidLook>> {
        let name = match fluid {
            Fluid::WATER => "water",
            Fluid::LAVA => "lava",
            _ => return Ok(None),
        };
        let [still, flowing] = ["still", "flow"].map(|kind| {
            self.textures.sprite(&self.packs, &ResourceId::new(&format!("block/{name}_{kind}")))
        });
        let (still, flowing) = (still?, flowing?);
        Ok(Some(FluidLook {
            still: still.whole(),
            flowing: flowing.whole(),
            layer: still.pass(texture::WHOLE).max(flowing.pass(texture::WHOLE)),
            tinted: fluid == Fluid::WATER,
        }))
    }
}

impl Baked {
    /// The sides, a bit for each [`Direction`], whose faces it drops with `neighbour` there.
    pub fn skipped_faces(&self, neighbour: &Self) -> u8 {
        Direction::bits_where(|side| vanilla::skips_face(&self.state, &neighbour.state, side))
    }

    /// The colour of a tint index as `0xRRGGBB`, in a plains biome.
    pub fn tint(&self, index: u8) -> u32 {
        vanilla::tint(&self.state, index)
    }

    /// The tint indices that its model uses, ascending.
    pub fn tint_indices(&self) -> Vec<u8> {
        let of_fluid = self.model.fluid.filter(|fluid| fluid.tinted).map(|_| FLUID_TINT);
        let of_quads = self.model.quads.iter().filter_map(|quad| quad.tint_index);
        Vec::from_iter(BTreeSet::from_iter(of_quads.chain(of_fluid)))
    }
}
