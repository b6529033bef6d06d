//! What a client asks of the game.

use glam::{DVec3, IVec3};

use crate::StateId;
use crate::block::{BlockFacts, BlockModel};
use crate::light::LightSection;

/// What the host must supply before a fill can go on. Each list is sorted and has no repeats.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Needs {
    /// For [`supply_state`](super::Client::supply_state).
    pub states: Vec<StateId>,
    /// A state and its neighbour, for [`supply_skipped_faces`](super::Client::supply_skipped_faces).
    pub state_pairs: Vec<(StateId, StateId)>,
    /// A state and a tint index, for [`supply_tint`](super::Client::supply_tint).
    pub tints: Vec<(StateId, u8)>,
    /// The world position whose biome gives the tints: the middle of the group.
    pub tint_position: IVec3,
    /// World positions shifted right by 4, for [`supply_light`](super::Client::supply_light).
    pub light_sections: Vec<IVec3>,
}

/// Answers [`Needs`] for [`Client::update`](super::Client::update), in a host written in Rust.
pub trait Host {
    /// What a state is, and how it is drawn.
    fn state(&mut self, state: StateId) -> (BlockFacts, BlockModel);

    /// A bit for each direction in which `state` drops its face against `neighbour`.
    fn skipped_faces(&mut self, state: StateId, neighbour: StateId) -> u8;

    /// A tint as `0xRRGGBB`, in the biome at the world's `position`.
    fn tint(&mut self, state: StateId, index: u8, position: IVec3) -> u32;

    /// The light of a section.
    fn light(&mut self, section: IVec3) -> LightSection;
}

/// How long [`Client::fill_within`](super::Client::fill_within) may take.
pub struct Budget<'a> {
    /// Bricks nearest this point of the world go first.
    pub eye: DVec3,
    /// Asked between batches of work, each about a millisecond long.
    pub has_time: &'a mut dyn FnMut() -> bool,
}

/// The player's options and the dimension's, as far as they change a mesh.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct MeshSettings {
    /// Whether models that ask for smooth light get it.
    pub smooth_light: bool,
    /// How bright a face is by the direction it has in the world, 0 to 1.
    pub face_shades: [f32; 6],
}

impl Default for MeshSettings {
    /// The game's defaults, in the overworld.
    fn default() -> Self {
        Self { smooth_light: true, face_shades: [0.5, 1.0, 0.8, 0.8, 0.6, 0.6] }
    }
}

impl Needs {
    /// Whether nothing is lacking.
    pub fn is_empty(&self) -> bool {
        self.states.is_empty()
            && self.state_pairs.is_empty()
            && self.tints.is_empty()
            && self.light_sections.is_empty()
    }

    pub(super) fn clear(&mut self) {
        self.states.clear();
        self.state_pairs.clear();
        self.tints.clear();
        self.light_sections.clear();
    }

    pub(super) fn tidy(&mut self) {
        fn tidy<T: PartialEq, K: Ord>(list: &mut Vec<T>, key: impl Fn(&T) -> K) {
            list.sort_unstable_by_key(key);
            list.dedup();
        }
        tidy(&mut self.states, |&state| state);
        tidy(&mut self.state_pairs, |&pair| pair);
        tidy(&mut self.tints, |&tint| tint);
        tidy(&mut self.light_sections, |section| section.to_array());
    }
}
