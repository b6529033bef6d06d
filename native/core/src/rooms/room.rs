//! How much a room holds, layer by layer.

use glam::{DVec3, IVec3};

use super::layer::Span;

/// The shape of a room.
#[derive(Clone, Debug, Default)]
pub struct Room {
    /// From the floor up, with none missing.
    slices: Vec<Slice>,
    cells: u64,
}

#[derive(Clone, Copy, Debug)]
struct Slice {
    /// Any one of its cells.
    sample: IVec3,
    area: f64,
    /// The sum of its cells' middles.
    moment: DVec3,
}

impl Room {
    /// The height of its lowest floor.
    pub fn floor(&self) -> f64 {
        self.anchor().y.into()
    }

    /// The height of its highest ceiling, or of its rim.
    pub fn top(&self) -> f64 {
        self.floor() + self.slices.len() as f64
    }

    /// In blocks.
    pub fn volume(&self) -> f64 {
        self.cells as f64
    }

    /// One of its lowest cells.
    pub fn anchor(&self) -> IVec3 {
        self.slices[0].sample
    }

    /// For each layer from the floor up, one of its cells and how many there are.
    pub fn layers(&self) -> impl Iterator<Item = (IVec3, f64)> {
        self.slices.iter().map(|slice| (slice.sample, slice.area))
    }

    /// The volume below `level`, and that times its centre.
    pub fn below(&self, level: f64) -> (f64, DVec3) {
        let (mut volume, mut moment) = (0.0, DVec3::ZERO);
        for slice in self.slices.iter().take_while(|slice| f64::from(slice.sample.y) < level) {
            let depth = (level - f64::from(slice.sample.y)).min(1.0);
            volume += depth * slice.area;
            moment += depth * (slice.moment - DVec3::Y * slice.area * (1.0 - depth) / 2.0);
        }
        (volume, moment)
    }

    /// How high `volume` blocks of water stand in it: minus infinity for none, and at most its top.
    pub fn level_of(&self, mut volume: f64) -> f64 {
        if volume <= 0.0 {
            return f64::NEG_INFINITY;
        }
        for slice in &self.slices {
            if volume < slice.area {
                return f64::from(slice.sample.y) + volume / slice.area;
            }
            volume -= slice.area;
        }
        self.top()
    }

    pub(super) fn depth(&self) -> usize {
        self.slices.len()
    }

    /// Adds air to its highest layer, or to the one above.
    pub(super) fn add(&mut self, span: &Span, y: i32) {
        let (sample, length) = (IVec3::new(span.from, y, span.z), span.to - span.from);
        let area = f64::from(length);
        let moment = (sample.as_dvec3() + DVec3::new(area / 2.0, 0.5, 0.5)) * area;
        let slice = Slice { sample, area, moment };
        match self.slices.last_mut().filter(|top| top.sample.y == y) {
            Some(top) => top.absorb(&slice),
            None => self.slices.push(slice),
        }
        self.cells += length as u64;
    }

    /// Takes in a room that has the same top.
    pub(super) fn absorb(&mut self, mut other: Self) {
        if other.depth() > self.depth() {
            std::mem::swap(self, &mut other);
        }
        let pairs = self.slices.iter_mut().rev().zip(other.slices.iter().rev());
        pairs.for_each(|(own, theirs)| own.absorb(theirs));
        self.cells += other.cells;
    }
}

impl Slice {
    fn absorb(&mut self, other: &Self) {
        self.area += other.area;
        self.moment += other.moment;
    }
}
