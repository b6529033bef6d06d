//! Finds rooms by letting the sea rise around a grid, one layer at a time. Air that it has not yet
//! reached forms basins, which grow and merge. A basin is a room once it is roofed or spills.

use std::collections::BTreeMap;

use glam::IVec3;

use super::layer::{Layer, OUTSIDE};
use super::{Room, Rooms, sills};
use crate::grid::{Grid, Mask, place_of};

/// Basins of this many cells and layers stay apart where they meet, as behind a low bulkhead.
const COMPARTMENT_CELLS: f64 = 64.0;
const COMPARTMENT_LAYERS: usize = 2;

/// A search that can be spread over several ticks. It does not see later edits.
#[derive(Clone, Debug)]
pub(super) struct Search {
    /// The corner and the walls of each brick, by ascending y, z and x.
    bricks: Vec<(IVec3, Mask)>,
    below: Layer,
    /// Until the end it numbers basins where it should rooms, and merged basins are empty.
    found: Rooms,
    merged: Sets,
}

/// Disjoint sets of numbers, each named by its lowest.
#[derive(Clone, Debug, Default)]
struct Sets(Vec<usize>);

impl Search {
    /// The cells of `breaches` count as walls.
    pub(super) fn new(grid: &Grid, breaches: impl Iterator<Item = IVec3>) -> Self {
        let solid = grid.bricks().iter().map(|it| (it.corner(), it.live() & it.collides()));
        let breaches = breaches.map(|cell| {
            let mut walls = Mask::EMPTY;
            walls.set(place_of(cell), true);
            (cell & !7, walls)
        });
        let mut bricks: Vec<_> = solid.filter(|it| !it.1.is_empty()).chain(breaches).collect();
        bricks.sort_by_cached_key(|(corner, _)| [corner.y, corner.z, corner.x]);
        bricks
            .dedup_by(|next, kept| (next.0 == kept.0).then(|| kept.1 = kept.1 | next.1).is_some());
        let found = Rooms { bottom: bricks.first().map_or(0, |it| it.0.y), ..Rooms::default() };
        Self { bricks, below: Layer::default(), found, merged: Sets::default() }
    }

    /// Goes on for about `budget` bricks and spans, and gives the rooms if that was enough.
    pub(super) fn advance(&mut self, mut budget: usize) -> Option<Rooms> {
        // Basins spill in the layer above the highest wall.
        let end = self.bricks.last().map_or(0, |last| last.0.y + 9);
        for y in self.found.heights().end..end {
            if budget == 0 {
                return None;
            }
            let [first, last] =
                [y & !7, y + 1].map(|y| self.bricks.partition_point(|brick| brick.0.y < y));
            let layer = Layer::read(&self.bricks[first..last], y);
            budget = budget.saturating_sub(last - first + layer.spans.len());
            self.rise(layer, y);
        }
        Some(self.finish())
    }

    fn rise(&mut self, mut layer: Layer, y: i32) {
        let (mut sets, basins) = connect(&layer, &self.below);
        let mut meeting = BTreeMap::<_, Vec<_>>::new();
        basins
            .iter()
            .for_each(|(&basin, &node)| meeting.entry(sets.find(node)).or_default().push(basin));
        // The basins that end here, each with the one that it spills into.
        let spilling = meeting.remove(&0).into_iter().flatten();
        let mut ended: BTreeMap<_, _> = spilling.map(|basin| (basin, None)).collect();
        let mut continued = BTreeMap::new();
        for (index, span) in layer.spans.iter_mut().enumerate() {
            let set = sets.find(index + 1);
            if set != 0 {
                let join = || self.join(meeting.remove(&set).unwrap_or_default(), &mut ended);
                span.basin = *continued.entry(set).or_insert_with(join);
                self.found.rooms[span.basin].add(span, y);
            }
        }
        self.found.sills.extend(sills::find(&self.below, &layer, y, &ended));
        self.found
            .layers
            .push(layer.spans.iter().filter(|it| it.basin != OUTSIDE).copied().collect());
        self.below = layer;
    }

    /// The basin that carries on above some that meet.
    fn join(
        &mut self,
        mut basins: Vec<usize>,
        ended: &mut BTreeMap<usize, Option<usize>>,
    ) -> usize {
        let rooms = &mut self.found.rooms;
        let is_large = |&basin: &usize| {
            rooms[basin].volume() >= COMPARTMENT_CELLS && rooms[basin].depth() >= COMPARTMENT_LAYERS
        };
        let mut apart = Vec::new();
        if basins.iter().filter(|basin| is_large(basin)).count() > 1 {
            (apart, basins) = basins.into_iter().partition(is_large);
        }
        let kept = basins.first().copied().unwrap_or_else(|| {
            rooms.push(Room::default());
            self.merged.add()
        });
        for &basin in basins.iter().skip(1) {
            let room = std::mem::take(&mut rooms[basin]);
            rooms[kept].absorb(room);
            self.merged.unite(kept, basin);
        }
        ended.extend(apart.into_iter().map(|basin| (basin, Some(kept))));
        kept
    }

    fn finish(&mut self) -> Rooms {
        let mut found = std::mem::take(&mut self.found);
        for (basin, room) in std::mem::take(&mut found.rooms).into_iter().enumerate() {
            let first = self.merged.find(basin);
            found.of_basin.push(if first == basin {
                found.rooms.len()
            } else {
                found.of_basin[first]
            });
            found.rooms.extend((first == basin).then_some(room));
        }
        for sill in &mut found.sills {
            sill.room = found.of_basin[sill.room];
            sill.beyond = sill.beyond.map(|basin| found.of_basin[basin]);
        }
        found
    }
}

/// What touches what. Number 0 is the outside, the spans of `layer` follow, and then the basins of
/// `below`, whose numbers are given.
fn connect(layer: &Layer, below: &Layer) -> (Sets, BTreeMap<usize, usize>) {
    let mut sets = Sets((0..=layer.spans.len()).collect());
    for (index, span) in layer.spans.iter().enumerate() {
        let (z, x) = (span.z, || span.from..span.to);
        let is_walled = layer.encloses(z - 1, x()) && layer.encloses(z + 1, x());
        let is_floored = below.encloses(z, x())
            && below.overlapping(z, x()).all(|under| below.spans[under].basin != OUTSIDE);
        if !is_walled || !is_floored {
            sets.unite(0, index + 1);
        }
        layer.overlapping(z - 1, x()).for_each(|beside| sets.unite(beside + 1, index + 1));
    }
    let mut basins = BTreeMap::new();
    for span in below.spans.iter().filter(|span| span.basin != OUTSIDE) {
        let node = *basins.entry(span.basin).or_insert_with(|| sets.add());
        if !layer.encloses(span.z, span.from..span.to) {
            sets.unite(0, node);
        }
        layer.overlapping(span.z, span.from..span.to).for_each(|above| sets.unite(above + 1, node));
    }
    (sets, basins)
}

impl Sets {
    fn add(&mut self) -> usize {
        self.0.push(self.0.len());
        self.0.len() - 1
    }

    fn find(&mut self, mut number: usize) -> usize {
        while self.0[number] != number {
            self.0[number] = self.0[self.0[number]];
            number = self.0[number];
        }
        number
    }

    fn unite(&mut self, a: usize, b: usize) {
        let (a, b) = (self.find(a), self.find(b));
        self.0[a.max(b)] = a.min(b);
    }
}
