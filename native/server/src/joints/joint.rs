//! One joint, and the blocks that it is anchored to.

use glam::{DQuat, DVec3, IVec3};
use zarith_core::wire::Rope;
use zarith_core::{GroupId, Pose};

use crate::error::Result;
use crate::group::table::Groups;
use crate::physics::{TICK, Tie};
use crate::{JointKind, JointSpec, PhysicsError, ServerError};

/// A point is at most this many blocks from the middle of its block.
const REACH: f64 = 8.0;
/// A winch stands still while its load lags this many blocks behind it.
const LAG: f64 = 0.25;

/// Where a joint holds on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct JointEnd {
    /// `None` for the world.
    pub group: Option<GroupId>,
    /// The block that it follows into a piece, and ends with.
    pub block: IVec3,
    /// In the same frame as the block, and within 8 blocks of it.
    pub point: DVec3,
}

/// How a joint stands.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct JointState {
    /// Its UUID.
    pub id: u128,
    /// The first end. Its group is `None` if that is not loaded.
    pub first: JointEnd,
    /// The second end. Its group is `None` if that is not loaded, or is the world.
    pub second: JointEnd,
    /// The UUID of the group that it waits for.
    pub awaits: Option<u128>,
    /// A hinge's angle, a slider's offset, or else the distance between its ends. 0 while it waits.
    pub position: f64,
    /// What it bore when its groups last moved, in N.
    pub force: f64,
    /// Whether a player has tied it with a lead.
    pub is_lead: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Holder {
    World,
    Loaded(GroupId),
    Absent(u128),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct End {
    pub(super) holder: Holder,
    pub(super) block: IVec3,
    pub(super) frame: Pose,
}

/// The first end is on a group, which keeps the lead and whose viewers draw the rope.
#[derive(Clone, Copy, Debug)]
pub(super) struct Joint {
    pub(super) ends: [End; 2],
    pub(super) spec: JointSpec,
    pub(super) is_lead: bool,
    pub(super) force: f64,
}

impl End {
    pub(super) fn group(&self) -> Option<GroupId> {
        if let Holder::Loaded(id) = self.holder { Some(id) } else { None }
    }

    fn checked(end: JointEnd, groups: &Groups) -> Result<(Self, Pose)> {
        let JointEnd { group, block, point } = end;
        let frame = Pose::checked(point, DQuat::IDENTITY)?;
        let distance = point.distance(block.as_dvec3() + 0.5);
        PhysicsError::within("distance of a joint from its block", distance, 0.0, REACH)?;
        let Some(id) = group else {
            return Ok((Self { holder: Holder::World, block, frame }, Pose::default()));
        };
        let group = groups.find(id)?;
        group.blocks.grid().block_at(block).ok_or(ServerError::NoBlockAt(id, block))?;
        Ok((Self { holder: Holder::Loaded(id), block, frame }, group.motion.pose()))
    }
}

impl Joint {
    /// Joins two ends as they stand.
    pub(super) fn new(ends: [JointEnd; 2], spec: JointSpec, groups: &Groups) -> Result<Self> {
        if ends[0].group.is_none() || ends[0].group == ends[1].group {
            let reason = "its first end must be on a group, and its second on another or the world";
            return Err(PhysicsError::BadJoint(reason).into());
        }
        let spec = spec.checked()?;
        let ((mut first, moving), (mut second, base)) =
            (End::checked(ends[0], groups)?, End::checked(ends[1], groups)?);
        let pivot = base.to_local(moving.to_world(first.frame.origin));
        let longest = match spec.kind {
            JointKind::Rope { length } => length + LAG,
            _ => Rope::LONGEST.into(),
        };
        let distance = pivot.distance(second.frame.origin);
        PhysicsError::within("distance between a joint's ends", distance, 0.0, longest)?;
        if let JointKind::Hinge { axis } | JointKind::Slider { axis } = spec.kind {
            first.frame.rotation = DQuat::from_rotation_arc(DVec3::X, axis.normalize());
        }
        if !matches!(spec.kind, JointKind::Rope { .. } | JointKind::Spring { .. }) {
            let rotation = base.rotation.inverse() * moving.rotation * first.frame.rotation;
            second.frame = Pose { origin: pivot, rotation };
        }
        Ok(Self { ends: [first, second], spec, is_lead: false, force: 0.0 })
    }

    pub(super) fn groups(&self) -> impl Iterator<Item = GroupId> + use<> {
        self.ends.map(|end| end.group()).into_iter().flatten()
    }

    pub(super) fn awaits(&self) -> Option<u128> {
        let absent = |end: &End| if let Holder::Absent(it) = end.holder { Some(it) } else { None };
        self.ends.iter().find_map(absent)
    }

    /// `None` while it waits.
    pub(super) fn tie(&self) -> Option<Tie> {
        let groups = (self.ends[0].group()?, self.ends[1].group());
        let frames = self.ends.map(|end| end.frame);
        let tie = Tie { groups, frames, spec: self.spec, is_guarded: self.is_lead };
        self.awaits().is_none().then_some(tie)
    }

    pub(super) fn rope(&self) -> Option<Rope> {
        let length = match self.spec.kind {
            JointKind::Rope { length } => length as f32,
            JointKind::Spring { .. } => 0.0,
            _ => return None,
        };
        let Tie { groups: (_, other), frames: [from, to], .. } = self.tie()?;
        Some(Rope { from: from.origin.as_vec3(), other, to: to.origin, length })
    }

    /// Runs a rope's winch for a tick. Returns whether the length has changed.
    pub(super) fn wind(&mut self, groups: &Groups) -> bool {
        let (Some(tie), Some((target, speed, force))) = (self.tie(), self.spec.errand()) else {
            return false;
        };
        let JointKind::Rope { length } = &mut self.spec.kind else { return false };
        let target = target.clamp(0.0, Rope::LONGEST.into());
        let next = target.clamp(*length - speed * TICK, *length + speed * TICK);
        let is_stalled = next < *length && (self.force > force || tie.strain(groups) > LAG);
        !is_stalled && std::mem::replace(length, next) != next
    }

    pub(super) fn state(&self, id: u128, groups: &Groups) -> JointState {
        let [first, second] = self.ends.map(|end| JointEnd {
            group: end.group(),
            block: end.block,
            point: end.frame.origin,
        });
        let position = self.tie().map_or(0.0, |tie| tie.position(groups));
        let Self { force, is_lead, .. } = *self;
        JointState { id, first, second, awaits: self.awaits(), position, force, is_lead }
    }
}
