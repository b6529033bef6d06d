use zarith_core::block::{BlockFacts, BlockFlags};

/// What a block is to the drive that a helm gives its build.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    None,
    /// Envelope, or else sail.
    Cloth,
    Burner {
        is_lit: bool,
    },
    Wheel,
}

impl Role {
    pub(super) fn of(facts: &BlockFacts) -> Self {
        if facts.flags.contains(BlockFlags::BURNER) {
            Self::Burner { is_lit: facts.light_emission > 0 }
        } else if facts.flags.contains(BlockFlags::WHEEL) {
            Self::Wheel
        } else if facts.flags.contains(BlockFlags::ENVELOPE) {
            Self::Cloth
        } else {
            Self::None
        }
    }
}
