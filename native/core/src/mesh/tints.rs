//! The colours of a group's grass, leaves and water, which follow the biome it is in.

use glam::IVec3;
use rustc_hash::FxHashMap;

use super::schedule::SWEEP_TICKS;
use crate::StateId;

const WHITE: u32 = 0xff_ffff;

#[derive(Debug)]
pub(super) struct Tints {
    slots: FxHashMap<(StateId, u8), u16>,
    /// `0xRRGGBB` by slot. Slot 0 is for quads with no tint.
    colours: Vec<u32>,
    /// Those that the host must supply, afresh or for the first time.
    unanswered: Vec<(StateId, u8)>,
    /// Where and on which tick they were last asked for.
    asked: (IVec3, u64),
}

impl Default for Tints {
    fn default() -> Self {
        let (slots, unanswered, asked) = Default::default();
        Self { slots, colours: vec![WHITE], unanswered, asked }
    }
}

impl Tints {
    pub(super) fn colours(&self) -> &[u32] {
        &self.colours
    }

    /// The slot of a quad's tint. Past 65,535 tints in one group, further ones are white.
    #[inline]
    pub(super) fn slot(&mut self, state: StateId, index: Option<u8>) -> u16 {
        let Some(index) = index else { return 0 };
        *self.slots.entry((state, index)).or_insert_with(|| {
            let Ok(slot) = u16::try_from(self.colours.len()) else { return 0 };
            self.colours.push(WHITE);
            self.unanswered.push((state, index));
            slot
        })
    }

    /// Those to supply now. A still group asks again once a sweep, as its biome may arrive late.
    pub(super) fn unanswered(&mut self, position: IVec3, tick: u64) -> &[(StateId, u8)] {
        if position != self.asked.0 || tick >= self.asked.1 + SWEEP_TICKS {
            self.asked = (position, tick);
            self.unanswered.clear();
            self.unanswered.extend(self.slots.keys());
        }
        &self.unanswered
    }

    /// Returns whether the colour has changed.
    pub(super) fn supply(&mut self, state: StateId, index: u8, rgb: u32) -> bool {
        if let Some(at) = self.unanswered.iter().position(|&key| key == (state, index)) {
            self.unanswered.swap_remove(at);
        }
        let slot = self.slots.get(&(state, index)).filter(|&&slot| slot != 0);
        slot.is_some_and(|&slot| {
            std::mem::replace(&mut self.colours[usize::from(slot)], rgb & WHITE) != rgb & WHITE
        })
    }
}
