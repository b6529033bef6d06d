//! Entities on groups: a box against turned blocks and the world's terrain, in one sweep.
//!
//! Nothing is built ahead or kept. Each query reads the few blocks around the entity from the grid,
//! and asks for what it lacks: supply the [`Need`] and ask again.

mod carry;
mod deck;
mod escape;
mod footing;
mod lean;
mod obstacle;
mod passable;
mod scene;
mod slide;
mod space;
mod survey;
mod walk;

pub use carry::Carried;
pub use deck::Deck;
pub use footing::{Footing, Touch};
use glam::DVec3;
pub use space::WorldBox;
pub use survey::{Changes, Leap, Survey};
pub use walk::{Stride, Walked};

use crate::block::BlockFacts;
use crate::{GroupId, StateId, limits};

/// Entities wider or taller than this, or that step higher, pass through groups.
#[doc(hidden)]
pub const LARGEST_BODY: f64 = 32.0;

/// An entity, as far as moving it goes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Body {
    /// The middle of the bottom of its box.
    pub feet: DVec3,
    /// Its size along both x and z.
    pub width: f64,
    /// Its size along y.
    pub height: f64,
    /// The game's velocity, in blocks a tick. While it rides, that is relative to the group.
    pub velocity: DVec3,
    /// How high it steps.
    pub step_height: f64,
    /// The game's flag, as its last move left it.
    pub on_ground: bool,
    /// Whether it stops at edges, as a sneaking player does.
    pub holds_edges: bool,
    /// What else decides which blocks bear it.
    pub gait: Gait,
    /// What the last query about it gave.
    pub ride: Option<Ride>,
}

/// How an entity treats blocks that bear only some, and the edge of a deck.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gait {
    /// It wants to go down through scaffolding or powder snow, as a sneaking player does.
    pub descends: bool,
    /// Powder snow bears it, as with leather boots.
    pub treads_snow: bool,
    /// Lava bears it, as it does a strider.
    pub treads_lava: bool,
    /// It has fallen over 2.5 blocks, so that powder snow stops it.
    pub plunges: bool,
    /// It is a mob that walks of its own will, and so does not walk or jump overboard.
    pub is_wary: bool,
}

/// Which group an entity moves with. The host keeps it from one query to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ride {
    /// The group.
    pub group: GroupId,
    /// Moves since it was last on or over the group's blocks.
    pub moves_astray: u8,
}

/// What the game itself makes an entity collide with.
#[derive(Clone, Debug, PartialEq)]
pub struct Terrain {
    /// The region that was asked for.
    pub region: WorldBox,
    /// Every box that reaches into it.
    pub boxes: Vec<WorldBox>,
}

/// What a query lacks. It has changed nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Need {
    /// The facts of these states.
    States(Vec<StateId>),
    /// The [`Terrain`] of this region, in place of any that was given.
    Terrain(WorldBox),
}

/// All that an entity can run into.
#[doc(hidden)]
pub struct Surroundings<'a> {
    /// The groups near it.
    pub decks: Vec<Deck<'a>>,
    /// Looks up what the host has said about a state.
    pub facts: &'a dyn Fn(StateId) -> Option<&'a BlockFacts>,
    /// The answer to the last [`Need::Terrain`].
    pub terrain: Option<&'a Terrain>,
}

impl Body {
    /// Its box.
    pub fn bounds(&self) -> WorldBox {
        let half = DVec3::new(self.width, 0.0, self.width) / 2.0;
        WorldBox { min: self.feet - half, max: self.feet + half.with_y(self.height) }
    }

    fn half_size(&self) -> DVec3 {
        DVec3::new(self.width, self.height, self.width) / 2.0
    }

    /// Whether its numbers can be worked with. Groups leave any other body alone.
    #[doc(hidden)]
    pub fn is_sound(&self) -> bool {
        let sizes = [self.width, self.height, self.step_height];
        self.feet.abs().cmple(DVec3::splat(limits::WORLD_REACH)).all()
            && self.velocity.is_finite()
            && sizes.iter().all(|size| (0.0..=LARGEST_BODY).contains(size))
    }
}

impl Need {
    /// Fails unless no state is missing.
    fn states(mut missing: Vec<StateId>) -> Result<(), Self> {
        missing.sort_unstable();
        missing.dedup();
        if missing.is_empty() { Ok(()) } else { Err(Self::States(missing)) }
    }
}

impl Ride {
    /// On or over the blocks of `group`.
    pub const fn on(group: GroupId) -> Self {
        Self { group, moves_astray: 0 }
    }
}

impl<'a> Surroundings<'a> {
    fn deck(&self, id: GroupId) -> Option<&Deck<'a>> {
        self.decks.iter().find(|deck| deck.id == id)
    }
}
