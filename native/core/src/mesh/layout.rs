//! Where each brick's quads are in the group's buffer.
//!
//! The buffer is ordered by layer, then facing, then brick. The same facing of neighbouring bricks
//! is then one run of quads, and a whole ship takes a handful of draw calls. A segment that
//! outgrows its room moves to the end; when the end is reached, all are packed again.

use std::ops::Range;

use super::brick::BrickMesh;
use crate::Direction;
use crate::block::Layer;

/// A layer and a facing. Quads that face along no axis have a facing of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bucket(u8);

/// One brick's quads of one bucket.
#[derive(Clone, Copy, Debug)]
pub(super) struct Segment {
    pub(super) bucket: Bucket,
    first: u32,
    len: u32,
    room: u32,
}

#[derive(Debug, Default)]
pub(super) struct Layout {
    /// Quads in all segments.
    quads: usize,
    /// The first quad that no segment has room in.
    end: usize,
    /// Quads that the host's buffer holds, if it is the one that was written.
    capacity: Option<usize>,
}

/// Whether the segments suit the host's buffer.
pub(super) enum Fit {
    Unchanged,
    /// Every segment has moved, and must be written again.
    Repacked,
    /// The buffer should hold this many quads.
    TooSmall(usize),
}

/// Collects segments into as few ranges as it can. They must come by ascending slot.
#[derive(Debug, Default)]
pub(super) struct Runs([Vec<Range<u32>>; Bucket::COUNT]);

impl Bucket {
    const FACINGS: usize = 7;
    pub(super) const COUNT: usize = Layer::ALL.len() * Self::FACINGS;

    pub(super) fn new(layer: Layer, facing: Option<Direction>) -> Self {
        let facing = facing.map_or(Self::FACINGS - 1, Direction::index);
        Self((layer as usize * Self::FACINGS + facing) as u8)
    }

    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    pub(super) fn layer(self) -> Layer {
        Layer::ALL[self.index() / Self::FACINGS]
    }

    pub(super) fn facing(self) -> Option<Direction> {
        Direction::from_index(self.index() % Self::FACINGS)
    }
}

impl Segment {
    pub(super) fn quads(&self) -> Range<usize> {
        self.first as usize..(self.first + self.len) as usize
    }
}

impl Layout {
    pub(super) fn quads(&self) -> usize {
        self.quads
    }

    pub(super) fn has_buffer(&self) -> bool {
        self.capacity.is_some()
    }

    /// Takes the host's buffer for a new one, unless it holds `capacity` quads as before.
    pub(super) fn expect(&mut self, capacity: Option<usize>) {
        self.capacity = self.capacity.filter(|&old| Some(old) == capacity);
    }

    /// Whether the segments are where the host's buffer has them.
    pub(super) fn is_placed(&self) -> bool {
        self.capacity.is_some_and(|capacity| self.end <= capacity)
    }

    /// Makes a brick's `segments` hold `counts` quads, in place where there is room.
    pub(super) fn resize(&mut self, segments: &mut Vec<Segment>, counts: [u32; Bucket::COUNT]) {
        let mut old = [None; Bucket::COUNT];
        for segment in segments.drain(..) {
            self.quads -= segment.len as usize;
            old[segment.bucket.index()] = Some(segment);
        }
        segments.reserve_exact(counts.iter().filter(|&&len| len > 0).count());
        for (index, &len) in counts.iter().enumerate().filter(|(_, len)| **len > 0) {
            let kept = old[index].filter(|old| old.room >= len).map(|old| Segment { len, ..old });
            segments.push(kept.unwrap_or_else(|| {
                // A brick that has grown once is likely to be edited again.
                let (first, room) = (self.end as u32, len + len / 4 + 4);
                self.end += room as usize;
                Segment { bucket: Bucket(index as u8), first, len, room }
            }));
            self.quads += len as usize;
        }
    }

    /// Fits the segments into a buffer of `capacity` quads.
    pub(super) fn fit(&mut self, bricks: &mut [BrickMesh], capacity: usize) -> Fit {
        if self.capacity == Some(capacity) && self.is_placed() {
            return Fit::Unchanged;
        }
        // With no spare room, every edit would pack again.
        if capacity < self.quads + self.quads / 16 {
            self.capacity = None;
            return Fit::TooSmall(self.quads + self.quads / 8 + 64);
        }
        let mut next = [0; Bucket::COUNT + 1];
        for segment in bricks.iter().flat_map(|brick| &brick.segments) {
            next[segment.bucket.index() + 1] += segment.len;
        }
        (1..next.len()).for_each(|bucket| next[bucket] += next[bucket - 1]);
        for segment in bricks.iter_mut().flat_map(|brick| &mut brick.segments) {
            let next = &mut next[segment.bucket.index()];
            (segment.first, segment.room) = (*next, segment.len);
            *next += segment.len;
        }
        (self.end, self.capacity) = (self.quads, Some(capacity));
        Fit::Repacked
    }
}

impl Runs {
    pub(super) fn add(&mut self, segment: &Segment) {
        join(&mut self.0[segment.bucket.index()], segment.first..segment.first + segment.len);
    }

    /// Empties it, by ascending bucket.
    pub(super) fn drain(&mut self) -> impl Iterator<Item = (Bucket, Range<u32>)> {
        self.0.iter_mut().zip(0..).flat_map(|(runs, i)| runs.drain(..).map(move |r| (Bucket(i), r)))
    }
}

/// Appends `range`, to the last one if they touch.
pub(super) fn join(ranges: &mut Vec<Range<u32>>, range: Range<u32>) {
    match ranges.last_mut() {
        Some(last) if last.end == range.start => last.end = range.end,
        _ => ranges.push(range),
    }
}
