//! Finds the groups near a place without looking at the others.

use glam::{DVec2, DVec3, IVec2, Vec3Swizzles};
use rustc_hash::FxHashMap;

use crate::GroupId;
use crate::replica::{Replica, ReplicaGroup};

/// The edge of a square of the map, in blocks.
const SQUARE: f64 = 32.0;
/// What would touch more squares than this is not looked up by square.
const MOST_SQUARES: f64 = 64.0;

/// Which groups can be drawn over which squares of the map until the next tick.
#[derive(Debug, Default)]
pub(super) struct Nearby {
    /// For each square, the last of its entries.
    squares: FxHashMap<IVec2, u32>,
    /// A group, and the square's entry before it.
    entries: Vec<(GroupId, Option<u32>)>,
    /// Groups that are huge, or have arrived or grown since the tick.
    unfiled: Vec<GroupId>,
}

impl Nearby {
    pub(super) fn refile(&mut self, replica: &Replica) {
        self.squares.clear();
        self.entries.clear();
        self.unfiled.clear();
        for (id, group) in replica.groups() {
            let Some(squares) = swept(group).and_then(|(min, max)| squares(min, max)) else {
                self.unfiled.push(id);
                continue;
            };
            for square in squares {
                self.entries.push((id, self.squares.insert(square, self.entries.len() as u32)));
            }
        }
    }

    pub(super) fn unfile(&mut self, id: GroupId) {
        if self.unfiled.last() != Some(&id) {
            self.unfiled.push(id);
        }
    }

    /// The groups that may reach into the box with these two corners, ascending.
    pub(super) fn find(&self, replica: &Replica, a: DVec3, b: DVec3) -> Vec<GroupId> {
        let Some(squares) = squares(a.min(b).xz(), a.max(b).xz()) else {
            return replica.groups().map(|(id, _)| id).collect();
        };
        let entry = |index: Option<u32>| index.map(|index| self.entries[index as usize]);
        let of_square = |square| {
            std::iter::successors(entry(self.squares.get(&square).copied()), move |last| {
                entry(last.1)
            })
        };
        let mut found: Vec<_> = squares.flat_map(of_square).map(|(id, _)| id).collect();
        found.extend(&self.unfiled);
        found.sort_unstable();
        found.dedup();
        found
    }
}

/// Holds the group in every frame of this tick, as its middle moves in a line.
fn swept(group: &ReplicaGroup) -> Option<(DVec2, DVec2)> {
    let bounds = group.bounds()?;
    // Fire lies up to a cell outside the bounds.
    let radius = f64::from((bounds.max - bounds.min).length()) / 2.0 + 1.0;
    let [from, to] =
        [0.0, 1.0].map(|t| group.render_pose(t).to_world(bounds.centre().as_dvec3()).xz());
    Some((from.min(to) - radius, from.max(to) + radius))
}

fn squares(min: DVec2, max: DVec2) -> Option<impl Iterator<Item = IVec2>> {
    let (min, max) = ((min / SQUARE).floor(), (max / SQUARE).floor());
    let is_few = (max - min + 1.0).element_product() <= MOST_SQUARES;
    let (min, max) = (min.as_ivec2(), max.as_ivec2());
    is_few
        .then(|| (min.y..=max.y).flat_map(move |y| (min.x..=max.x).map(move |x| IVec2::new(x, y))))
}
