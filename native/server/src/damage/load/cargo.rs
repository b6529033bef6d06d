//! Groups that have come to lie on others.

use std::collections::BTreeMap;

use glam::{DVec3, IVec3};
use zarith_core::block::Kind;

use super::footing::{BEYOND, solid_at};
use super::frame::Frame;
use super::history::{BEFORE, NOW};
use crate::Blame;
use crate::level::feature::*;

/// A group that was never faster than this many m/s lies where it was assembled or loaded.
const MOVING: f64 = 1.0;
/// Fewer kg than this are not worth a check.
const LIGHTEST: f64 = 400.0;
/// Where both groups have more blocks than this, one does not weigh on the other.
const MOST_SEARCHED: usize = 16_384;
/// Cargo that has shifted by more blocks than this is no longer where it was found.
const SHIFT: f64 = 0.5;

/// What one group puts on another.
#[derive(Clone, Debug)]
pub(super) struct Cargo {
    /// The blocks under it, which share its weight.
    pub(super) pressed: Vec<IVec3>,
    /// Whether it has yet to stand a check.
    pub(super) is_new: bool,
    pub(super) blame: Blame,
    kilograms: i64,
    /// Its middle, in the grid under it.
    spot: DVec3,
}

/// The groups that have been moving, each with who answers for that.
#[derive(Debug, Default)]
pub(super) struct Movers(BTreeMap<GroupId, Blame>);

impl Movers {
    pub(super) fn follow(&mut self, level: &Level, blame: impl Fn(GroupId) -> Blame) {
        let fast = level.physics.stirring().into_iter().filter(|it| it.1 > MOVING);
        self.0.extend(fast.map(|(id, _)| (id, blame(id))));
    }

    pub(super) fn forget(&mut self, id: GroupId) {
        self.0.remove(&id);
    }

    /// Of those that have come to rest: what they lie on, themselves, and what they put there.
    pub(super) fn arrivals(
        &mut self,
        level: &Level,
        budget: &mut usize,
    ) -> Vec<(GroupId, GroupId, Cargo)> {
        let mut found = Vec::new();
        self.0.retain(|&id, &mut blame| {
            if *budget == 0 || !level.physics.is_asleep(id) {
                return level.physics.is_simulated(id);
            }
            for (bearer, kilograms) in level.physics.burdens(id) {
                let pair = level.groups.get(id).zip(level.groups.get(bearer));
                let Some((upper, lower)) = pair.filter(|_| kilograms >= LIGHTEST) else { continue };
                let (pressed, spot) = (pressed(upper, lower, budget), spot(upper, lower));
                let cargo =
                    Cargo { pressed, is_new: true, blame, kilograms: kilograms as i64, spot };
                found.extend((!cargo.pressed.is_empty()).then_some((bearer, id, cargo)));
            }
            false
        });
        found
    }
}

impl Cargo {
    /// Whether the group `id` still lies where it did on `bearer`.
    pub(super) fn is_in_place(&self, level: &Level, id: GroupId, bearer: GroupId) -> bool {
        let pair = level.groups.get(id).zip(level.groups.get(bearer));
        pair.is_some_and(|(upper, lower)| spot(upper, lower).distance(self.spot) <= SHIFT)
    }

    /// From now on it weighs nothing there.
    pub(super) fn waive(&mut self) {
        self.kilograms = 0;
    }

    pub(super) fn press(&self, frame: &mut Frame) {
        let share = self.kilograms / self.pressed.len() as i64;
        for &position in &self.pressed {
            let node = frame.node_at(position);
            frame.nodes[node].kilograms[NOW] += share;
            frame.nodes[node].kilograms[BEFORE] += if self.is_new { 0 } else { share };
        }
    }
}

fn spot(upper: &Group, lower: &Group) -> DVec3 {
    lower.motion.pose().to_local(upper.motion.pose().to_world(upper.blocks.centre()))
}

/// Goes through the blocks of the smaller group.
fn pressed(upper: &Group, lower: &Group, budget: &mut usize) -> Vec<IVec3> {
    let looks_down = upper.blocks.grid().len() <= lower.blocks.grid().len();
    let (own, other, reach) =
        if looks_down { (upper, lower, -BEYOND) } else { (lower, upper, BEYOND) };
    let grid = own.blocks.grid();
    if grid.len() > MOST_SEARCHED {
        return Vec::new();
    }
    *budget = budget.saturating_sub(grid.len());
    let solids = grid.blocks().filter(|it| it.2.kind == Kind::Solid);
    let touching = solids.filter_map(|(_, position, _)| {
        let met = solid_at(other, own.middle_of(position) + DVec3::Y * reach)?;
        Some(if looks_down { met } else { position })
    });
    touching.collect()
}
