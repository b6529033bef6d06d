//! How a group differs from what it was built as.

use glam::IVec3;
use rustc_hash::FxHashMap;
use zarith_core::block::Kind;
use zarith_core::bytes::{DecodeError, Put, Reader};
use zarith_core::grid::{Block, Grid};

use crate::block::facts::Facts;
use crate::save::{put_position, read_position};

/// The stages of a group: as it was built, as it last stood a check, and as it is being checked.
pub(super) const BUILT: usize = 0;
pub(super) const BEFORE: usize = 1;
pub(super) const NOW: usize = 2;

/// A group with more changes than this counts as newly built.
pub(super) const MOST_CHANGES: usize = 32_768;
/// No block weighs or carries more kg, unless its save is damaged.
const MOST_KILOGRAMS: u32 = 1 << 20;

/// What a cell is to the structure. Only a solid block has any strength.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Member {
    pub(super) kilograms: u32,
    pub(super) strength: u32,
}

/// The cells that have changed, each at every stage.
#[derive(Debug, Default)]
pub(crate) struct History(FxHashMap<IVec3, [Member; 3]>);

impl Member {
    pub(super) fn of(block: Option<Block>, facts: &Facts) -> Self {
        block.filter(|block| block.kind == Kind::Solid).map_or_else(Self::default, |block| {
            let material = facts.material(block.state);
            let kilograms = (material.volume.mass * material.density) as u32;
            Self { kilograms, strength: material.fabric.strength }
        })
    }

    pub(super) fn is_solid(self) -> bool {
        self.strength > 0
    }
}

impl History {
    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    /// A cell that held `old` has changed. A check that is under way does not see that.
    pub(super) fn note(&mut self, position: IVec3, old: Member) {
        self.0.entry(position).or_insert([old; 3]);
    }

    pub(super) fn at(&self, position: IVec3, grid: &Grid, facts: &Facts) -> [Member; 3] {
        let unchanged = || [Member::of(grid.block_at(position), facts); 3];
        self.0.get(&position).copied().unwrap_or_else(unchanged)
    }

    /// In a fixed order.
    pub(super) fn positions(&self) -> Vec<IVec3> {
        let mut all = Vec::from_iter(self.0.keys().copied());
        all.sort_unstable_by_key(IVec3::to_array);
        all
    }

    /// Makes the present blocks those to be checked. All that a ship has counts as built, as it
    /// would after docking and launching it again, so only its holes are kept.
    pub(super) fn catch_up(&mut self, grid: &Grid, facts: &Facts, is_ship: bool) {
        self.0.retain(|&position, stages| {
            stages[NOW] = Member::of(grid.block_at(position), facts);
            *stages != [stages[NOW]; 3] && !(is_ship && stages[NOW].is_solid())
        });
    }

    /// What was checked stands.
    pub(super) fn accept(&mut self) {
        self.0.values_mut().for_each(|stages| stages[BEFORE] = stages[NOW]);
    }

    /// What last stood counts as built.
    pub(super) fn rebase(&mut self) {
        self.0.values_mut().for_each(|stages| stages[BUILT] = stages[BEFORE]);
    }

    /// Whether any change has yet to stand a check.
    pub(super) fn is_untried(&self, grid: &Grid, facts: &Facts) -> bool {
        self.0.iter().any(|(&at, stages)| stages[BEFORE] != Member::of(grid.block_at(at), facts))
    }

    pub(crate) fn moved(self, to: impl Fn(IVec3) -> IVec3) -> Self {
        Self(self.0.into_iter().map(|(position, stages)| (to(position), stages)).collect())
    }

    pub(crate) fn encode(&self, out: &mut Vec<u8>) {
        out.put_count(self.len());
        for position in self.positions() {
            put_position(out, position);
            for member in &self.0[&position][..NOW] {
                out.put_count(member.kilograms as usize);
                out.put_count(member.strength as usize);
            }
        }
    }

    pub(crate) fn decode(input: &mut Reader) -> Result<Self, DecodeError> {
        let member = |input: &mut Reader| {
            let mut number = |name| match input.varint(name)? {
                value if value <= MOST_KILOGRAMS => Ok(value),
                value => Err(DecodeError::invalid(name, format!("{value} kg is too much"))),
            };
            Ok(Member { kilograms: number("weight")?, strength: number("strength")? })
        };
        let entries = input.list(MOST_CHANGES, "change count", |input| {
            let (position, built, before) = (read_position(input)?, member(input)?, member(input)?);
            Ok((position, [built, before, before]))
        })?;
        Ok(Self(entries.into_iter().collect()))
    }
}
