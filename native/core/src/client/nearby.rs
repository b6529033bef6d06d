//! Finds the groups near a place without looking at the others.

use glam::{DVec3, IVec2, Vec3Swizzles};
use rustc_hash::FxHashMap;

use crate::GroupId;
use crate::collide::WorldBox;
use crate::replica::{Replica, ReplicaGroup};

/// The edge of a square of the map, in blocks.
const SQUARE: f64 = 32.0;
/// What would touch more squares than this is not looked up by square.
const MAX_SQUARES: f64 = 64.0;

/// Which groups can be drawn over which squares of the map until the next tick.
#[derive(Debug, Default)]
pub(super) struct Nearby {
    /// For each square, the last of its entries.
    squares: FxHashMap<IVec2, Option<u32>>,
    entries: Vec<Entry>,
    /// The last entry of the groups that touch too many squares.
    huge: Option<u32>,
}

#[derive(Debug)]
struct Entry {
    group: GroupId,
    bounds: WorldBox,
    /// The entry before it in the same square.
    previous: Option<u32>,
}

impl Nearby {
    pub(super) fn reindex(&mut self, replica: &Replica) {
        self.squares.clear();
        self.entries.clear();
        self.huge = None;
        replica.groups().for_each(|(id, _)| self.insert(id, replica));
    }

    /// Adds a group that has arrived or may have grown. Its old entries stay until the next tick.
    pub(super) fn insert(&mut self, id: GroupId, replica: &Replica) {
        let Some(bounds) = replica.group(id).and_then(swept) else { return };
        if self.entries.last().is_some_and(|last| (last.group, last.bounds) == (id, bounds)) {
            return;
        }
        let mut add = |last: &mut Option<u32>| {
            let previous = last.replace(self.entries.len() as u32);
            self.entries.push(Entry { group: id, bounds, previous });
        };
        match squares(bounds) {
            Some(squares) => {
                squares.for_each(|square| add(self.squares.entry(square).or_default()))
            }
            None => add(&mut self.huge),
        }
    }

    /// The groups that may reach into the box with these two corners, ascending.
    pub(super) fn find(&self, replica: &Replica, a: DVec3, b: DVec3) -> Vec<GroupId> {
        let region = WorldBox { min: a.min(b), max: a.max(b) };
        let Some(squares) = squares(region) else {
            return replica.groups().map(|(id, _)| id).collect();
        };
        let entry = |index: Option<u32>| index.map(|index| &self.entries[index as usize]);
        let lasts =
            squares.filter_map(|square| self.squares.get(&square).copied()).chain([self.huge]);
        let entries =
            lasts.flat_map(|last| std::iter::successors(entry(last), |e| entry(e.previous)));
        let overlaps = |entry: &&Entry| entry.bounds.meets(region);
        let mut found: Vec<_> = entries.filter(overlaps).map(|entry| entry.group).collect();
        found.sort_unstable();
        found.dedup();
        found
    }
}

/// Holds the group in every frame of this tick, as its middle moves in a line.
fn swept(group: &ReplicaGroup) -> Option<WorldBox> {
    let bounds = group.bounds()?;
    // Fire lies up to a cell outside the bounds.
    let radius = f64::from((bounds.max - bounds.min).length()) / 2.0 + 1.0;
    let [from, to] = [0.0, 1.0].map(|t| group.render_pose(t).to_world(bounds.centre().as_dvec3()));
    Some(WorldBox { min: from.min(to), max: from.max(to) }.grown(radius))
}

fn squares(WorldBox { min, max }: WorldBox) -> Option<impl Iterator<Item = IVec2>> {
    let (min, max) = ((min.xz() / SQUARE).floor(), (max.xz() / SQUARE).floor());
    let is_few = (max - min + 1.0).element_product() <= MAX_SQUARES;
    let (min, max) = (min.as_ivec2(), max.as_ivec2());
    is_few
        .then(|| (min.y..=max.y).flat_map(move |y| (min.x..=max.x).map(move |x| IVec2::new(x, y))))
}
