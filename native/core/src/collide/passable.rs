//! The game's rules for blocks that one climbs, or that bear some bodies and let others through.

use glam::{DVec3, IVec3, Vec3};

use super::lean::Lean;
use super::{Body, Deck, Gait, Need, Surroundings};
use crate::GroupId;
use crate::block::{BlockFacts, BlockFlags, Fluid, GridBox, Kind};
use crate::grid::Block;

/// The game takes feet this far below a top to be on it.
const ON_TOP: f64 = 1e-5;
/// A place that a client has reported may be off by this much.
pub(super) const HAIR: f64 = 0.004;

const HANGING_SCAFFOLD: [GridBox; 1] = [layer(0.125)];
const SNOW_THAT_ENDS_A_FALL: [GridBox; 1] = [layer(0.9)];
const TRODDEN_SNOW: [GridBox; 1] = [GridBox::UNIT];
const TRODDEN_LAVA: [GridBox; 1] = [layer(0.5)];

impl Deck<'_> {
    /// Whether a block is worth asking for its [`boxes`](Self::boxes).
    pub(super) fn may_stop(&self, gait: Gait, block: Block) -> bool {
        self.is_firm(block)
            || (block.kind == Kind::Loose && (gait.treads_snow || gait.treads_lava || gait.plunges))
    }

    /// What a block is to a body whose [floor point](Self::floor_point) is at `base`.
    pub(super) fn boxes<'f>(
        &self,
        (gait, base): (Gait, DVec3),
        position: IVec3,
        facts: &'f BlockFacts,
    ) -> &'f [GridBox] {
        let is_above = |top: f64| self.height_in(position, base) > top - ON_TOP;
        if facts.flags.contains(BlockFlags::CLIMBABLE) && facts.name.ends_with("scaffolding") {
            if is_above(1.0) && !gait.descends {
                return &facts.collision.0;
            }
            // Only scaffolding with none under it has bars at the bottom.
            let hangs = is_above(0.0) && facts.outline.0.iter().any(|part| part.max.y < 0.25);
            return if hangs { &HANGING_SCAFFOLD } else { &[] };
        }
        match facts.name.as_str() {
            "minecraft:powder_snow" if gait.plunges && is_above(0.9) => &SNOW_THAT_ENDS_A_FALL,
            "minecraft:powder_snow" if gait.treads_snow && !gait.descends && is_above(1.0) => {
                &TRODDEN_SNOW
            }
            _ if gait.treads_lava && facts.fluid == Fluid::LAVA && is_above(0.5) => {
                let above = self.grid.block_at(position + self.axis().as_ivec3());
                if above.is_some_and(|it| it.kind == Kind::Loose) { &[] } else { &TRODDEN_LAVA }
            }
            _ => &facts.collision.0,
        }
    }
}

impl<'a> Surroundings<'a> {
    /// The group that has something to climb where a body's feet are.
    pub fn ladder(&self, body: &Body) -> Result<Option<GroupId>, Need> {
        for deck in &self.decks {
            let lean = Lean::new(deck.pose.rotation, body.width);
            let sole = body.feet + lean.to_sole;
            // A ladder that leans over an upright body keeps its feet away, so it may lean along.
            for point in
                [sole, sole + lean.up() * HAIR + (lean.up() - deck.up()) * (body.height / 2.0)]
            {
                if self.is_climbable(deck, deck.pose.to_local(point).floor().as_ivec3())? {
                    return Ok(Some(deck.id));
                }
            }
        }
        Ok(None)
    }

    /// The group in whose own fluid a body swims.
    pub(super) fn pool(&self, body: &Body) -> Result<Option<GroupId>, Need> {
        for deck in &self.decks {
            let facts = self.facts_at(deck, body.spot_on(&deck.pose).floor().as_ivec3())?;
            if facts.is_some_and(|it| it.fluid != Fluid::NONE && it.collision.is_empty()) {
                return Ok(Some(deck.id));
            }
        }
        Ok(None)
    }

    pub(super) fn facts_at(&self, deck: &Deck, at: IVec3) -> Result<Option<&'a BlockFacts>, Need> {
        let known = |Block { state, .. }| (self.facts)(state).ok_or(Need::States(vec![state]));
        deck.grid.block_at(at).map(known).transpose()
    }

    fn is_climbable(&self, deck: &Deck, position: IVec3) -> Result<bool, Need> {
        let Some(facts) = self.facts_at(deck, position)? else { return Ok(false) };
        if !facts.name.ends_with("trapdoor") {
            return Ok(facts.flags.contains(BlockFlags::CLIMBABLE));
        }
        // An open trapdoor that faces as the ladder under it does has that ladder's shape.
        Ok(self.facts_at(deck, position - IVec3::Y)?.is_some_and(|below| {
            below.flags.contains(BlockFlags::CLIMBABLE) && below.collision == facts.collision
        }))
    }
}

const fn layer(height: f32) -> GridBox {
    GridBox { min: Vec3::ZERO, max: Vec3::new(1.0, height, 1.0) }
}
