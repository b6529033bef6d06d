use glam::{IVec3, Vec3};

use crate::bytes::{DecodeError, Put, Reader};
use crate::{Direction, limits};

/// A union of boxes in a block's own cell, which spans 0 to 1. Boxes may stick out (fences do).
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shape(pub Vec<GridBox>);

/// An axis-aligned box in a block's cell or a group's grid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GridBox {
    /// The lowest corner.
    pub min: Vec3,
    /// The highest corner.
    pub max: Vec3,
}

/// The part of one side of a cell that a shape covers, in sixteenths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[doc(hidden)]
pub struct FaceCover {
    /// Squares covered whole: what the shape can hide.
    whole: [u16; 16],
    /// Squares covered at all: what must be hidden for the shape's side to be.
    touched: [u16; 16],
}

const EPSILON: f32 = 1e-4;

impl Shape {
    /// The whole cell.
    pub fn full() -> Self {
        Self(vec![GridBox::UNIT])
    }

    /// Whether it holds no box.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether one of its boxes fills the cell.
    pub fn is_full(&self) -> bool {
        self.0
            .iter()
            .any(|part| part.min.max_element() < EPSILON && part.max.min_element() > 1.0 - EPSILON)
    }

    /// Cuts its boxes to [`limits::BLOCK_REACH`], and drops those that are inside out or NaN.
    pub(super) fn confine(&mut self) {
        let reach = Vec3::splat(limits::BLOCK_REACH);
        self.0.retain_mut(|part| {
            let is_box = part.min.cmple(part.max).all();
            (part.min, part.max) = (part.min.clamp(-reach, reach), part.max.clamp(-reach, reach));
            is_box
        });
    }

    /// What it covers of the cell's `side`.
    #[doc(hidden)]
    pub fn face(&self, side: Direction) -> FaceCover {
        let (axis, [u, v]) = (side.axis(), side.tangents());
        let plane = if side.is_positive() { 1.0 - EPSILON } else { EPSILON };
        let mut cover = FaceCover::default();
        for part in self.0.iter().filter(|part| (part.min[axis]..=part.max[axis]).contains(&plane))
        {
            let (min, max) = (part.min * 16.0, part.max * 16.0);
            let fill = |rows: &mut [u16; 16], from: Vec3, to: Vec3| {
                let below = |edge: f32| ((1u32 << (edge as u32).min(16)) - 1) as u16;
                for row in rows.iter_mut().take(to[v] as usize).skip(from[v] as usize) {
                    *row |= below(to[u]) & !below(from[u]);
                }
            };
            fill(&mut cover.whole, (min - EPSILON).ceil(), (max + EPSILON).floor());
            fill(&mut cover.touched, (min + EPSILON).floor(), (max - EPSILON).ceil());
        }
        cover
    }

    /// Appends a count, then each box as six `f32`.
    #[doc(hidden)]
    pub fn encode(&self, out: &mut Vec<u8>) {
        out.put_count(self.0.len());
        for part in &self.0 {
            out.put_vec3(part.min);
            out.put_vec3(part.max);
        }
    }

    /// Reads what [`encode`](Self::encode) wrote.
    #[doc(hidden)]
    pub fn decode(input: &mut Reader, field: &'static str) -> Result<Self, DecodeError> {
        let boxes = input.list(limits::BOXES_PER_SHAPE, field, |input| {
            let (min, max) = (input.vec3(field)?, input.vec3(field)?);
            if min.cmpgt(max).any() {
                return Err(DecodeError::invalid(field, format!("a box from {min} ends at {max}")));
            }
            Ok(GridBox { min, max })
        });
        boxes.map(Self)
    }
}

impl GridBox {
    /// The whole cell.
    pub const UNIT: Self = Self { min: Vec3::ZERO, max: Vec3::ONE };

    /// The cell at a position in a grid.
    pub fn of_cell(position: IVec3) -> Self {
        Self { min: position.as_vec3(), max: (position + 1).as_vec3() }
    }

    /// A box given in sixteenths, as block models give them.
    pub fn in_sixteenths(min: [f32; 3], max: [f32; 3]) -> Self {
        Self { min: Vec3::from(min) / 16.0, max: Vec3::from(max) / 16.0 }
    }

    /// The smallest box that holds both.
    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    /// The middle.
    pub fn centre(&self) -> Vec3 {
        (self.min + self.max) / 2.0
    }

    /// From `point` to the nearest part of it.
    pub(crate) fn distance(&self, point: Vec3) -> f32 {
        point.distance(point.clamp(self.min, self.max))
    }

    /// All eight corners.
    pub fn corners(&self) -> [Vec3; 8] {
        std::array::from_fn(|i| {
            Vec3::select(glam::BVec3::new(i & 1 != 0, i & 2 != 0, i & 4 != 0), self.max, self.min)
        })
    }
}

impl FaceCover {
    /// Whether the side is covered edge to edge.
    pub fn is_full(&self) -> bool {
        self.whole == [u16::MAX; 16]
    }

    /// Whether the shape does not reach the side.
    pub fn is_empty(&self) -> bool {
        self.touched == [0; 16]
    }

    /// Whether this side and the side `other` that it lies against leave no gap between them.
    pub(crate) fn closes_with(&self, other: &Self) -> bool {
        self.whole.iter().zip(other.whole).fold(u16::MAX, |all, (a, b)| all & (a | b)) == u16::MAX
    }

    /// Whether this side hides the side `other` that it lies against, by the game's rule.
    pub fn hides(&self, other: &Self) -> bool {
        let uncovered = || other.touched.iter().zip(self.whole).fold(0, |sum, (a, b)| sum | a & !b);
        self.is_full() || (!other.is_empty() && uncovered() == 0)
    }
}
