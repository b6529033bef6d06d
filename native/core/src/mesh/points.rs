use bytemuck::{cast, cast_slice};
use wide::{i16x8, u16x8};

use super::brick::Face;
use super::looks::Looks;
use crate::light::Point;

/// Numbers the distinct points of one brick, so that faces which share a corner read it once.
///
/// It takes several plain passes. A single one would make each corner wait for the one before.
#[derive(Debug)]
pub(super) struct PointSet {
    /// By point: first which corner had it last, then its number. Nothing is read that this brick
    /// has not written, so it is never cleared.
    marks: Box<[u16; 1 << 16]>,
    /// The point at each corner of each face, and its mark.
    corners: Vec<[Point; 4]>,
    owners: Vec<u16>,
    distinct: Vec<Point>,
}

/// Few enough that a `u16` tells their corners apart. A point may count once in each such round.
const FACES_PER_ROUND: usize = 1 << 13;

impl Default for PointSet {
    fn default() -> Self {
        let (corners, owners, distinct) = Default::default();
        Self { marks: bytemuck::zeroed_box(), corners, owners, distinct }
    }
}

impl PointSet {
    /// Sets `points` to those that `faces` read, and `face_points` to indices into them.
    #[inline(always)]
    pub(super) fn number(
        &mut self,
        faces: &[Face],
        looks: &Looks,
        face_points: &mut Vec<[u16; 4]>,
        points: &mut Vec<Point>,
    ) {
        face_points.clear();
        face_points.reserve_exact(faces.len());
        let Self { marks, corners, owners, distinct } = self;
        distinct.clear();
        for faces in faces.chunks(FACES_PER_ROUND) {
            corners.resize(faces.len(), Default::default());
            for (corners, face) in corners.iter_mut().zip(faces) {
                *corners = Point::of_cell(face.place()).plus_each(looks.probe(face.probe()).points);
            }
            let all = corners.as_flattened();
            for (index, point) in all.iter().enumerate() {
                marks[point.index()] = index as u16;
            }
            owners.resize(all.len(), 0);
            for (owner, point) in owners.iter_mut().zip(all) {
                *owner = marks[point.index()];
            }
            owners.resize(all.len().next_multiple_of(64), u16::MAX);
            for (block, owners) in owners.as_chunks::<64>().0.iter().enumerate() {
                let mut is_owner = equal_to_index(owners, 64 * block as u16);
                let first = distinct.len();
                distinct.resize(first + is_owner.count_ones() as usize, Point::default());
                for (number, out) in (first..).zip(&mut distinct[first..]) {
                    *out = all[64 * block + is_owner.trailing_zeros() as usize];
                    marks[out.index()] = number as u16;
                    is_owner &= is_owner - 1;
                }
            }
            face_points.extend(corners.iter().map(|points| points.map(|it| marks[it.index()])));
        }
        distinct.as_slice().clone_into(points);
    }
}

/// A bit for each of `values` that is `first` plus its index.
#[inline(always)]
fn equal_to_index(values: &[u16; 64], first: u16) -> u64 {
    let mut indices = u16x8::splat(first) + u16x8::from_array([0, 1, 2, 3, 4, 5, 6, 7]);
    let mut bits = 0;
    for (part, &values) in cast_slice::<_, [u16; 8]>(values).iter().enumerate() {
        let equal: i16x8 = cast(u16x8::from_array(values).simd_eq(indices));
        bits |= u64::from(equal.to_bitmask()) << (8 * part);
        indices += u16x8::splat(8);
    }
    bits
}
