//! The colours of a group's grass, leaves and water, which follow the biome it is in.

use fixedbitset::FixedBitSet;
use glam::IVec3;
use rustc_hash::FxHashMap;

use super::looks::Look;
use super::revision::Revision;
use super::schedule::SWEEP_TICKS;
use crate::StateId;
use crate::light::shaded;

const WHITE: u32 = 0xff_ffff;
/// Stands for a tint that no vertex has had yet.
const UNUSED: u32 = u32::MAX;
/// A moving group asks at most once in so many ticks.
const TICKS_BETWEEN_ASKING: u64 = 4;

#[derive(Debug)]
pub(super) struct Tints {
    /// The number of each tint that the group uses.
    numbers: FxHashMap<(StateId, u8), u16>,
    /// The same numbers. Of states that share one, only the first is asked about.
    used: FixedBitSet,
    /// By number, red in the lowest byte. Number 0 is for quads with no tint.
    colours: Vec<u32>,
    pub(super) revision: Revision,
    /// Those that the host must supply, afresh or for the first time.
    unanswered: Vec<(StateId, u8)>,
    /// Where and on which tick they were last asked for.
    asked: (IVec3, u64),
}

impl Default for Tints {
    fn default() -> Self {
        let (numbers, used, revision, unanswered, asked) = Default::default();
        Self { numbers, used, colours: vec![WHITE], revision, unanswered, asked }
    }
}

impl Tints {
    pub(super) fn colours(&self) -> &[u32] {
        &self.colours
    }

    /// Sets those of `table` that the group uses: by tint number, the colour in each of `shades`.
    pub(super) fn shade(&self, shades: [u16; 8], table: &mut Vec<[u32; 8]>) {
        table.resize(table.len().max(self.colours.len()), [0; 8]);
        for number in self.used.ones().chain([0]) {
            table[number] = shades.map(|shade| shaded(self.colours[number], shade));
        }
    }

    /// Notes that the group has a block of this look.
    pub(super) fn include(&mut self, look: &Look) {
        for &(index, number) in &look.tints {
            if !self.used.contains(number.into()) {
                self.used.grow_and_insert(number.into());
                self.numbers.insert((look.state, index), number);
                self.revision = Revision::default();
                self.colours.resize(self.colours.len().max(usize::from(number) + 1), UNUSED);
                self.unanswered.push((look.state, index));
            }
        }
    }

    /// Those to supply now. A still group asks again once a sweep, as its biome may arrive late.
    pub(super) fn unanswered(&mut self, position: IVec3, tick: u64) -> &[(StateId, u8)] {
        let wait = if position == self.asked.0 { SWEEP_TICKS } else { TICKS_BETWEEN_ASKING };
        if tick >= self.asked.1 + wait {
            self.asked = (position, tick);
            self.unanswered.clear();
            self.unanswered.extend(self.numbers.keys());
        }
        &self.unanswered
    }

    /// Returns whether vertices now have the wrong colour.
    pub(super) fn supply(&mut self, state: StateId, index: u8, rgb: u32) -> bool {
        if let Some(at) = self.unanswered.iter().position(|&key| key == (state, index)) {
            self.unanswered.swap_remove(at);
        }
        let colour = rgb.swap_bytes() >> 8;
        self.numbers.get(&(state, index)).is_some_and(|&number| {
            let old = std::mem::replace(&mut self.colours[usize::from(number)], colour);
            if old != colour {
                self.revision = Revision::default();
            }
            old != colour && old != UNUSED
        })
    }
}
