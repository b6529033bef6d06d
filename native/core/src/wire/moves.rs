//! Poses in few bytes: each is a point of a lattice, named by how its step differs from the last.

use glam::{DQuat, DVec3, IVec3};

use crate::block::GridBox;
use crate::bytes::{DecodeError, Put, Reader};
use crate::{GroupId, Pose, PoseError};

/// The most moves in one batch, which keeps it within a payload.
pub(crate) const MOVES_PER_BATCH: usize = 16_384;
/// Lattice points per block.
const POSITION_SCALE: f64 = 4096.0;
/// A group that reaches one block from its pivot has this many bits in each part of its rotation.
/// Each doubling adds one, which keeps the farthest block within half a millimetre.
const LEAST_ROTATION_BITS: u8 = 12;
/// Enough for the largest grid, and few enough that any change fits in an `i32`.
const MAX_ROTATION_BITS: u8 = 27;
const HAS_LATTICE: u8 = 1 << 7;

/// The pivot's x, y, z in the world, then the rotation's x, y, z, w.
type Point = [i64; 7];

/// One group's entry in a batch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Move {
    /// The group.
    pub group: GroupId,
    /// Given in the first move after a full pose.
    pub lattice: Option<Lattice>,
    /// This step less the one before, in lattice units: the pivot's x, y, z, then the rotation's
    /// x, y, z, w. The step before the first is zero.
    pub change: [i32; 7],
}

/// How a group's poses are rounded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Lattice {
    /// The grid point whose world position is sent, in half blocks.
    pub pivot: [i16; 3],
    /// Each part of the rotation is a multiple of 2 to the minus this.
    pub rotation_bits: u8,
}

/// What a client has of one group's motion, which the next move continues.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Baseline {
    Full(Pose),
    Moving(Stride),
}

/// A lattice point and the step that led to it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stride {
    pub(crate) lattice: Lattice,
    point: Point,
    step: Point,
}

/// A payload of moves in the making.
#[derive(Debug)]
pub(crate) struct Batch<'a> {
    out: &'a mut Vec<u8>,
    /// The id of the last move's group.
    last: u32,
}

impl Lattice {
    /// For a group whose blocks lie in `bounds`.
    pub(crate) fn around(bounds: GridBox) -> Self {
        let pivot = (bounds.centre() * 2.0).as_ivec3().to_array().map(|part| part as i16);
        let mut lattice = Self { pivot, rotation_bits: LEAST_ROTATION_BITS };
        while !lattice.suits(bounds) && lattice.rotation_bits < MAX_ROTATION_BITS {
            lattice.rotation_bits += 1;
        }
        lattice
    }

    /// Whether its rotations are fine enough for blocks in `bounds`.
    pub(crate) fn suits(self, bounds: GridBox) -> bool {
        let pivot = self.pivot().as_vec3();
        let reach = (bounds.max - pivot).max(pivot - bounds.min).length();
        reach <= (1 << (self.rotation_bits - LEAST_ROTATION_BITS)) as f32
    }

    pub(crate) fn pivot(self) -> DVec3 {
        IVec3::from(self.pivot.map(i32::from)).as_dvec3() / 2.0
    }

    fn rotation_scale(self) -> f64 {
        f64::from(1u32 << self.rotation_bits)
    }

    fn round(self, pose: &Pose) -> Point {
        let at = pose.to_world(self.pivot()) * POSITION_SCALE;
        let turn = pose.rotation * self.rotation_scale();
        [at.x, at.y, at.z, turn.x, turn.y, turn.z, turn.w].map(|part| part.round() as i64)
    }

    fn pose(self, point: Point) -> Result<Pose, PoseError> {
        let parts = point.map(|part| part as f64);
        let rotation = DQuat::from_slice(&parts[3..]) / self.rotation_scale();
        let rotation = Pose::checked(DVec3::ZERO, rotation)?.rotation;
        let origin = DVec3::from_slice(&parts) / POSITION_SCALE - rotation * self.pivot();
        // Rounding may take a group at the very edge of the world a hair past it.
        let reach = DVec3::splat(crate::limits::WORLD_REACH);
        let inside = origin.clamp(-reach, reach);
        Pose::checked(if inside.distance(origin) < 1.0 { inside } else { origin }, rotation)
    }
}

impl Stride {
    /// At the point nearest to `pose`, with no step behind it.
    pub(crate) fn start(lattice: Lattice, pose: &Pose) -> Self {
        Self { lattice, point: lattice.round(pose), step: [0; 7] }
    }

    /// Steps to the point nearest to `pose`, whose pivot is under 8 blocks away. Returns the move
    /// for a client that had the last move, and the one for a client that had a full pose.
    pub(crate) fn step_to(&mut self, group: GroupId, pose: &Pose) -> (Move, Move) {
        let point = self.lattice.round(pose);
        let step: Point = std::array::from_fn(|part| point[part] - self.point[part]);
        let change = std::array::from_fn(|part| (step[part] - self.step[part]) as i32);
        (self.point, self.step) = (point, step);
        let first = Move { group, lattice: Some(self.lattice), change: step.map(|n| n as i32) };
        (Move { group, lattice: None, change }, first)
    }
}

impl Baseline {
    /// The baseline and the pose after a move.
    pub(crate) fn after(&self, next: &Move) -> Result<(Self, Pose), DecodeError> {
        let mut stride = match (*self, next.lattice) {
            (Self::Full(pose), Some(lattice)) => Stride::start(lattice, &pose),
            (Self::Moving(stride), None) => stride,
            _ => {
                let reason = "a lattice comes with the first move after a full pose, and only then";
                return Err(DecodeError::invalid("move", reason));
            }
        };
        for (part, change) in next.change.into_iter().enumerate() {
            stride.step[part] += i64::from(change);
            stride.point[part] += stride.step[part];
        }
        let pose = stride.lattice.pose(stride.point);
        Ok((Self::Moving(stride), pose.map_err(|error| DecodeError::invalid("move", error))?))
    }
}

impl Move {
    /// Appends all but its group, which a batch gives as the gap from the move before.
    pub(crate) fn put_change(&self, out: &mut Vec<u8>) {
        let changed = (0..7).filter(|&part| self.change[part] != 0);
        let flags = changed.clone().fold(0, |flags, part| flags | 1 << part);
        out.put_u8(flags | if self.lattice.is_some() { HAS_LATTICE } else { 0 });
        if let Some(lattice) = self.lattice {
            lattice.pivot.into_iter().for_each(|part| put_zigzag(out, part.into()));
            out.put_u8(lattice.rotation_bits);
        }
        changed.for_each(|part| put_zigzag(out, self.change[part]));
    }
}

impl<'a> Batch<'a> {
    /// Begins a payload of `count` moves at the end of `out`.
    pub(crate) fn start(game_time: i64, count: usize, out: &'a mut Vec<u8>) -> Self {
        out.put_u8(super::to_client::POSE_BATCH);
        out.put_i64(game_time);
        out.put_varint(count as u32);
        Self { out, last: 0 }
    }

    /// Adds what [`Move::put_change`] wrote for `group`, whose id is above all so far.
    #[inline]
    pub(crate) fn push(&mut self, group: GroupId, change: &[u8]) {
        let gap = group.0.wrapping_sub(std::mem::replace(&mut self.last, group.0));
        if gap < 1 << 14 {
            // Whether a gap takes one byte or two cannot be predicted, so this has no branch on that.
            let is_long = u8::from(gap >= 0x80);
            self.out.extend_from_slice(&[gap as u8 | is_long << 7, (gap >> 7) as u8]);
            self.out.truncate(self.out.len() - usize::from(1 - is_long));
        } else {
            self.out.put_varint(gap);
        }
        self.out.extend_from_slice(change);
    }
}

pub(super) fn read(input: &mut Reader) -> Result<Vec<Move>, DecodeError> {
    let mut last = None;
    input.list(MOVES_PER_BATCH, "move count", |input| {
        let gap = input.varint("group")?;
        let group = last.map_or(Some(gap), |last: u32| last.checked_add(gap).filter(|_| gap > 0));
        last = group;
        let group = group.ok_or_else(|| DecodeError::invalid("group", "the ids do not ascend"))?;
        let flags = input.u8("move flags")?;
        let lattice = (flags & HAS_LATTICE != 0).then(|| lattice(input)).transpose()?;
        let mut change = [0; 7];
        for part in (0..7).filter(|part| flags >> part & 1 == 1) {
            change[part] = zigzag(input, "move")?;
        }
        Ok(Move { group: GroupId(group), lattice, change })
    })
}

fn lattice(input: &mut Reader) -> Result<Lattice, DecodeError> {
    let mut pivot = [0; 3];
    for part in &mut pivot {
        *part = i16::try_from(zigzag(input, "pivot")?)
            .map_err(|_| DecodeError::invalid("pivot", "it lies outside any grid"))?;
    }
    let rotation_bits = input.u8("rotation bits")?;
    if !(LEAST_ROTATION_BITS..=MAX_ROTATION_BITS).contains(&rotation_bits) {
        let reason =
            format!("{rotation_bits} is not from {LEAST_ROTATION_BITS} to {MAX_ROTATION_BITS}");
        return Err(DecodeError::invalid("rotation bits", reason));
    }
    Ok(Lattice { pivot, rotation_bits })
}

fn put_zigzag(out: &mut Vec<u8>, value: i32) {
    out.put_varint((value << 1 ^ value >> 31) as u32);
}

fn zigzag(input: &mut Reader, field: &'static str) -> Result<i32, DecodeError> {
    input.varint(field).map(|bits| (bits >> 1) as i32 ^ -((bits & 1) as i32))
}
