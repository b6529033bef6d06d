//! Fields that several packets hold.

use glam::DQuat;

use crate::block::Kind;
use crate::bytes::{DecodeError, Put, Reader};
use crate::grid::Block;
use crate::{CellId, GroupId, Pose, StateId};

/// Checks a payload's size, reads its type byte and hands the rest to `body`, which must use it up.
pub(super) fn packet<'a, T>(
    payload: &'a [u8],
    limit: usize,
    body: impl FnOnce(u8, &mut Reader<'a>) -> Result<T, DecodeError>,
) -> Result<T, DecodeError> {
    DecodeError::check_limit("payload size", payload.len(), limit)?;
    let mut input = Reader::new(payload);
    let packet = body(input.u8("packet type")?, &mut input)?;
    input.finish()?;
    Ok(packet)
}

pub(super) fn unknown_type(number: u8) -> DecodeError {
    DecodeError::invalid("packet type", format!("{number} is not one this version reads"))
}

/// A payload that starts with a type byte and a group.
pub(super) fn header(number: u8, group: GroupId) -> Vec<u8> {
    // Enough for most packets, so that they are allocated once.
    let mut out = Vec::with_capacity(64);
    out.put_u8(number);
    out.put_varint(group.0);
    out
}

pub(super) fn group(input: &mut Reader) -> Result<GroupId, DecodeError> {
    input.varint("group").map(GroupId)
}

pub(super) fn cell(input: &mut Reader) -> Result<CellId, DecodeError> {
    input.varint("cell").map(CellId)
}

pub(super) fn put_block(out: &mut Vec<u8>, block: Block) {
    out.put_varint(block.state.0);
    out.put_u8(block.kind as u8);
}

pub(super) fn block(input: &mut Reader) -> Result<Block, DecodeError> {
    Ok(Block { state: StateId(input.varint("state")?), kind: input.choice(&Kind::ALL, "kind")? })
}

/// Reads a byte of flags, none of which may lie outside `known`.
pub(super) fn flags(input: &mut Reader, known: u8, field: &'static str) -> Result<u8, DecodeError> {
    let bits = input.u8(field)?;
    match bits & !known {
        0 => Ok(bits),
        unknown => Err(DecodeError::invalid(field, format!("bits {unknown:#04x} are reserved"))),
    }
}

pub(super) fn put_pose(out: &mut Vec<u8>, pose: &Pose) {
    out.put_dvec3(pose.origin);
    pose.rotation.to_array().into_iter().for_each(|part| out.put_f64(part));
}

pub(super) fn pose(input: &mut Reader) -> Result<Pose, DecodeError> {
    let origin = input.dvec3("origin")?;
    let axis = input.dvec3("rotation")?;
    let rotation = DQuat::from_xyzw(axis.x, axis.y, axis.z, input.f64("rotation")?);
    let checked =
        Pose::checked(origin, rotation).map_err(|error| DecodeError::invalid("pose", error))?;
    // Normalising twice can change the last bit, and both sides should hold the very same pose.
    let is_unit = (rotation.length_squared() - 1.0).abs() < 1e-12;
    Ok(if is_unit { Pose { origin, rotation } } else { checked })
}
