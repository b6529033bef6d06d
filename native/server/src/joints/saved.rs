//! A group's joints in its save. Both groups of a joint hold a copy.

use glam::DQuat;
use zarith_core::Pose;
use zarith_core::bytes::{DecodeError, Put, Reader};
use zarith_core::wire::Rope;

use super::joint::{End, Holder, Joint};
use crate::{JointKind, JointSpec, Motor, Travel};

pub(super) const JOINTS: [u8; 4] = *b"JNTS";

/// Every end that is on a group is [`Holder::Absent`].
#[derive(Debug)]
pub(super) struct SavedJoints {
    /// The UUID that the group had. A copy of it has another, and no joints.
    pub(super) group: u128,
    pub(super) dimension: String,
    pub(super) joints: Vec<(u128, Joint)>,
}

impl SavedJoints {
    pub(super) fn encode(&self, out: &mut Vec<u8>) {
        out.put_u128(self.group);
        out.put_str(&self.dimension);
        out.put_count(self.joints.len());
        for (id, joint) in &self.joints {
            out.put_u128(*id);
            joint.ends.iter().for_each(|end| put_end(end, out));
            put_spec(&joint.spec, out);
            out.put_bool(joint.is_lead);
        }
    }

    pub(super) fn decode(input: &mut Reader) -> Result<Self, DecodeError> {
        let (group, dimension) = (input.u128("group")?, input.str("dimension")?.to_owned());
        let joints = input.list(Rope::PER_GROUP, "joints", |input| {
            let (id, ends) = (input.u128("joint")?, [end(input)?, end(input)?]);
            let [first, second] = ends.map(|end| end.holder);
            if first == Holder::World
                || first == second
                || ![first, second].contains(&Holder::Absent(group))
            {
                return Err(DecodeError::invalid("joint", "it does not tie its group to another"));
            }
            Ok((id, Joint { ends, spec: spec(input)?, is_lead: input.bool("lead")?, force: 0.0 }))
        })?;
        Ok(Self { group, dimension, joints })
    }
}

fn put_end(end: &End, out: &mut Vec<u8>) {
    out.put_bool(end.holder != Holder::World);
    if let Holder::Absent(uuid) = end.holder {
        out.put_u128(uuid);
    }
    out.put_ivec3(end.block);
    out.put_dvec3(end.frame.origin);
    end.frame.rotation.to_array().into_iter().for_each(|part| out.put_f64(part));
}

fn end(input: &mut Reader) -> Result<End, DecodeError> {
    let uuid = input.bool("on a group")?.then(|| input.u128("joint's group")).transpose()?;
    let (block, origin) = (input.ivec3("joint's block")?, input.dvec3("joint's point")?);
    let rotation =
        DQuat::from_vec4(input.dvec3("joint's frame")?.extend(input.f64("joint's frame")?));
    let frame =
        Pose::checked(origin, rotation).map_err(|why| DecodeError::invalid("joint", why))?;
    Ok(End { holder: uuid.map_or(Holder::World, Holder::Absent), block, frame })
}

fn put_spec(spec: &JointSpec, out: &mut Vec<u8>) {
    let mut put = |tag: u8, numbers: &[f64]| {
        out.put_u8(tag);
        numbers.iter().for_each(|&number| out.put_f64(number));
    };
    match spec.kind {
        JointKind::Weld => put(0, &[]),
        JointKind::Ball => put(1, &[]),
        JointKind::Hinge { axis } => put(2, &axis.to_array()),
        JointKind::Slider { axis } => put(3, &axis.to_array()),
        JointKind::Rope { length } => put(4, &[length]),
        JointKind::Spring { length, frequency, damping } => put(5, &[length, frequency, damping]),
    }
    match spec.limits {
        None => put(0, &[]),
        Some(Travel { min, max }) => put(1, &[min, max]),
    }
    match spec.motor {
        Motor::Off => put(0, &[]),
        Motor::Speed { speed, force } => put(1, &[speed, force]),
        Motor::Position { target, speed, force } => put(2, &[target, speed, force]),
    }
    put(spec.breaking_force.is_some().into(), spec.breaking_force.as_slice());
    put(spec.passes_through.into(), &[]);
}

fn spec(input: &mut Reader) -> Result<JointSpec, DecodeError> {
    let kind = match input.choice(&[0, 1, 2, 3, 4, 5], "kind of joint")? {
        0 => JointKind::Weld,
        1 => JointKind::Ball,
        2 => JointKind::Hinge { axis: input.dvec3("axis")? },
        3 => JointKind::Slider { axis: input.dvec3("axis")? },
        4 => JointKind::Rope { length: input.f64("length")? },
        _ => {
            let [length, frequency, damping] = input.dvec3("spring")?.to_array();
            JointKind::Spring { length, frequency, damping }
        }
    };
    let limits = match input.bool("limits")? {
        true => Some(Travel { min: input.f64("limit")?, max: input.f64("limit")? }),
        false => None,
    };
    let motor = match input.choice(&[0, 1, 2], "motor")? {
        0 => Motor::Off,
        1 => Motor::Speed { speed: input.f64("motor")?, force: input.f64("motor")? },
        _ => {
            let [target, speed, force] = input.dvec3("motor")?.to_array();
            Motor::Position { target, speed, force }
        }
    };
    let breaking_force = input.bool("breakable")?.then(|| input.f64("strength")).transpose()?;
    let passes_through = input.bool("passes through")?;
    let spec = JointSpec { kind, limits, motor, breaking_force, passes_through };
    spec.checked().map_err(|why| DecodeError::invalid("joint", why))
}
