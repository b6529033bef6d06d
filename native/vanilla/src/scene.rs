use zarith_core::block::{BlockFacts, Fluid};
use zarith_core::grid::BoundedGrid;
use zarith_core::wire::Passenger;
use zarith_core::{GroupId, Pose, StateId};

/// A longer name is cut to this many characters.
pub(crate) const NAME_CHARS: usize = 256;

/// The host's groups, as they are now.
pub trait Scene {
    /// A group, unless it is gone.
    fn group(&self, id: GroupId) -> Option<GroupView<'_>>;

    /// How a state of some group's block looks.
    fn look(&self, state: StateId) -> Look;
}

/// One group of a [`Scene`].
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct GroupView<'a> {
    /// The UUIDs of its entities start with the upper 96 bits of this.
    pub uuid: u128,
    /// Its blocks. If the host swaps in another grid, it shows the group afresh.
    pub blocks: &'a BoundedGrid,
    /// Where it is.
    pub pose: Pose,
    /// Whether it got there in this tick without passing the places between.
    pub teleported: bool,
    /// The game's flag of that name.
    pub on_ground: bool,
    /// Plain text for its name tag.
    pub name: Option<&'a str>,
    /// Whether it is on fire.
    pub burning: bool,
    /// Who rides it, the driver first.
    pub passengers: &'a [Passenger],
}

/// What decides whether a block is worth an entity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub(crate) drawn: bool,
    pub(crate) opaque: bool,
    pub(crate) modded: bool,
}

impl<'a> GroupView<'a> {
    /// A group with no name, fire or passenger.
    pub fn new(uuid: u128, blocks: &'a BoundedGrid, pose: Pose) -> Self {
        let (teleported, on_ground, burning) = (false, false, false);
        Self { uuid, blocks, pose, teleported, on_ground, name: None, burning, passengers: &[] }
    }
}

impl Look {
    /// One of the game's own opaque cubes.
    pub const CUBE: Self = Self { drawn: true, opaque: true, modded: false };

    /// The look of a state with these facts.
    pub fn of(facts: &BlockFacts) -> Self {
        Self {
            // No entity draws a fluid.
            drawn: facts.fluid == Fluid::NONE || !facts.outline.is_empty(),
            opaque: facts.is_opaque_cube(),
            modded: !facts.name.starts_with("minecraft:"),
        }
    }
}
