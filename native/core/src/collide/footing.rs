//! The blocks of groups that an entity stands on and in, for the host to act on as in its world.

use glam::{DVec3, IVec3};

use super::passable::HAIR;
use super::scene::Scene;
use super::{Body, Deck, Need, Surroundings, WorldBox};
use crate::StateId;
use crate::block::{BlockFacts, Fluid};

/// The game's blocks whose effects on an entity need no place in the world. Farmland, a pressure
/// plate or a mod's block would change the world's cell, or look for its own data there.
const SELF_CONTAINED: [&str; 12] = [
    "cactus",
    "campfire",
    "cobweb",
    "hay_block",
    "honey_block",
    "magma_block",
    "pointed_dripstone",
    "powder_snow",
    "slime_block",
    "soul_campfire",
    "sweet_berry_bush",
    "wither_rose",
];

/// A group's blocks at the places where the game reads the world's.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
#[doc(hidden)]
pub struct Footing {
    /// What bears it, or else what is right under its feet.
    pub support: Option<StateId>,
    /// A fifth of a block down: what it lands on, bounces off and is heard on.
    pub ground: Option<StateId>,
    /// Whether the game's code for landing and stepping on `ground` may run.
    pub ground_acts: bool,
    /// Half a block down: what makes it slide or slows it.
    pub bed: Option<StateId>,
    /// Where its feet are.
    pub inside: Option<StateId>,
    /// Whether a block bears it.
    pub stands: bool,
    /// The cells that it reaches into which act on it or hold a fluid.
    pub touches: Vec<Touch>,
}

/// A cell that a body reaches into.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[doc(hidden)]
pub struct Touch {
    /// The block in it.
    pub state: StateId,
    /// Whether the game's code for being inside that block is to run.
    pub acts: bool,
    /// The number of its [`Fluid`].
    pub fluid: u8,
    /// Whether more of that fluid is above, so that the cell is full.
    pub is_full: bool,
    /// How far above the feet the cell begins.
    pub bottom: f64,
    /// Whether it is in line with the feet and the eyes.
    pub is_central: bool,
}

impl Surroundings<'_> {
    /// Of the group that bears a body, or else of the first that it is in.
    pub fn footing(&self, body: &Body) -> Result<Footing, Need> {
        let mut best = Footing::default();
        for deck in self.decks.iter().filter(|_| body.is_sound()) {
            let footing = self.footing_on(deck, body)?;
            if !best.stands && (footing.stands || best == Footing::default()) {
                best = footing;
            }
        }
        Ok(best)
    }

    /// Whether a body is clear of all groups' blocks, as a player must be to take a pose.
    pub fn fits(&self, body: &Body) -> Result<bool, Need> {
        if !body.is_sound() {
            return Ok(true);
        }
        let scene = Scene::new(body).with_decks(self, &self.decks, body.bounds())?;
        Ok(scene.obstacles().all(|block| block.depth(DVec3::ZERO).0 <= HAIR))
    }

    fn footing_on(&self, deck: &Deck, body: &Body) -> Result<Footing, Need> {
        let (axis, base) = (deck.axis(), deck.floor_point(body));

        let support = self.support(deck, body, base)?;
        // The game reads the column of the block that bears it, which may be beside its feet.
        let column = support.map_or(base, |(cell, _)| {
            base + (cell.as_dvec3() + 0.5 - base).reject_from_normalized(axis)
        });
        let down = |depth: f64| match support {
            Some((cell, top)) if top > 1.0 => cell,
            _ => (column - axis * depth).floor().as_ivec3(),
        };
        let state = |cell| deck.grid.block_at(cell).map(|block| block.state);
        let inside = (base + axis * HAIR).floor().as_ivec3();
        let mut footing = Footing {
            support: state(support.map_or(down(HAIR), |(cell, _)| cell)),
            ground: state(down(0.2)),
            ground_acts: self.facts_at(deck, down(0.2))?.is_some_and(is_self_contained),
            bed: state(down(0.5 + HAIR)),
            inside: state(inside),
            stands: support.is_some(),
            touches: Vec::new(),
        };
        for (cell, state, facts) in self.blocks_in(deck, deck.box_of(body).grown(-HAIR))? {
            let bottom = -deck.height_in(cell, base);
            // Honey holds those who slide down its side, not those above it.
            let acts = is_self_contained(facts)
                && (facts.name != "minecraft:honey_block" || bottom > HAIR - 0.9375);
            if acts || facts.fluid != Fluid::NONE {
                let above = self.facts_at(deck, cell + axis.as_ivec3())?;
                footing.touches.push(Touch {
                    state,
                    acts,
                    fluid: facts.fluid.0,
                    is_full: above.is_some_and(|above| above.fluid == facts.fluid),
                    bottom,
                    is_central: (cell - inside).cross(axis.as_ivec3()) == IVec3::ZERO,
                });
            }
        }
        Ok(footing)
    }

    /// The nearest of the blocks that bear a body, and how high in its cell it does.
    fn support(&self, deck: &Deck, body: &Body, base: DVec3) -> Result<Option<(IVec3, f64)>, Need> {
        let across = (DVec3::ONE - deck.axis().abs()) * (body.width / 2.0 - 1e-7);
        let half = across + deck.axis().abs() * HAIR;
        let sole = WorldBox { min: base - half, max: base + half };
        // A fence is higher than its cell.
        let mut bearers = self.blocks_in(deck, sole.union(sole.moved(-deck.axis())))?;
        bearers.retain(|&(cell, _, facts)| {
            let bears = |&part| WorldBox::from(part).moved(cell.as_dvec3()).meets(sole);
            deck.grid.block_at(cell).is_some_and(|block| deck.may_stop(body.gait, block))
                && deck.boxes((body.gait, base + deck.axis() * HAIR), cell, facts).iter().any(bears)
        });
        let distance = |cell: &IVec3| (cell.as_dvec3() + 0.5).distance_squared(base);
        let cells = bearers.into_iter().map(|(cell, ..)| cell);
        let nearest = cells.min_by(|a, b| distance(a).total_cmp(&distance(b)));
        Ok(nearest.map(|cell| (cell, deck.height_in(cell, base) - HAIR)))
    }

    fn blocks_in(
        &self,
        deck: &Deck,
        region: WorldBox,
    ) -> Result<Vec<(IVec3, StateId, &BlockFacts)>, Need> {
        let (mut found, mut missing) = (Vec::new(), Vec::new());
        deck.visit(region, |cell, block| match (self.facts)(block.state) {
            Some(facts) => found.push((cell, block.state, facts)),
            None => missing.push(block.state),
        });
        Need::states(missing).map(|()| found)
    }
}

fn is_self_contained(facts: &BlockFacts) -> bool {
    let name = facts.name.strip_prefix("minecraft:");
    name.is_some_and(|name| name.ends_with("_bed") || SELF_CONTAINED.contains(&name))
}
