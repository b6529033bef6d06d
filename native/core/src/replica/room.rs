//! How much of the server's groups a client takes on. A few bytes of a packet can stand for
//! kilobytes in memory, so the size of payloads bounds nothing.

use rustc_hash::FxHashSet;

use super::ReplicaGroup;
use crate::limits::{GROUP_BYTES_PER_CLIENT, GROUPS_PER_CLIENT, STATES_PER_CLIENT};
use crate::quota::Quota;
use crate::{GroupId, StateId};

/// What is reckoned for a group's poses and passengers, and for each of its parts.
const GROUP_BYTES: usize = 8 << 10;
pub(super) const BRICK_BYTES: usize = 2 << 10;
const WHEEL_BYTES: usize = 3 << 10;
/// For a palette entry, of which a brick has one for each cell at most.
const CELL_BYTES: usize = size_of::<StateId>();

/// Which limit keeps a client from holding a group.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages explain the variants")]
#[non_exhaustive]
pub enum Shortage {
    #[error("a client holds at most {GROUPS_PER_CLIENT} groups")]
    Groups,
    #[error("a client's groups take at most {} MiB", GROUP_BYTES_PER_CLIENT >> 20)]
    Memory,
    #[error("a client takes at most {STATES_PER_CLIENT} different block states")]
    States,
}

#[derive(Debug, Default)]
pub(super) struct Room {
    pub(super) memory: Quota<GROUP_BYTES_PER_CLIENT>,
    states: FxHashSet<StateId>,
}

impl Room {
    /// Makes room for a group that has arrived.
    pub(super) fn admit(&mut self, id: GroupId, group: &ReplicaGroup) -> Result<(), Shortage> {
        let palettes = group.grid().bricks().iter().flat_map(|brick| brick.palette()).copied();
        let wheel = group.vehicle().map(|drawn| drawn.vehicle().wheel_state);
        self.fit(id, group, palettes.chain(wheel))
    }

    /// Makes room for a group at its present size, and for `states` that may be new.
    pub(super) fn fit(
        &mut self,
        id: GroupId,
        group: &ReplicaGroup,
        states: impl IntoIterator<Item = StateId>,
    ) -> Result<(), Shortage> {
        let wheels = group.vehicle().map_or(0, |drawn| {
            let vehicle = drawn.vehicle();
            vehicle.wheels.len() + vehicle.parts.len() + 1
        });
        let bytes = GROUP_BYTES
            + group.grid().bricks().len() * BRICK_BYTES
            + group.grid().cell_count() * CELL_BYTES
            + size_of_val(group.fire_spots().as_slice())
            + group.interior.bytes()
            + wheels * WHEEL_BYTES;
        self.memory.claim(id, bytes).then_some(()).ok_or(Shortage::Memory)?;
        self.learn(states)
    }

    /// Takes all of `states` or none.
    fn learn(&mut self, states: impl IntoIterator<Item = StateId>) -> Result<(), Shortage> {
        let mut new = FxHashSet::default();
        for state in states.into_iter().filter(|state| !self.states.contains(state)) {
            if new.insert(state) && self.states.len() + new.len() > STATES_PER_CLIENT {
                return Err(Shortage::States);
            }
        }
        self.states.extend(new);
        Ok(())
    }
}
