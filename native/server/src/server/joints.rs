//! Joints between groups, and between a group and the world.

use zarith_core::GroupId;

use crate::error::Result;
use crate::{EndedJoint, Ending, JointEnd, JointKind, JointSpec, JointState, Motor, Server};

impl Server {
    /// Joins a group to another or to the world, as they stand, and returns the joint's UUID. A
    /// rope or a spring runs between the two points; other kinds sit at the first.
    ///
    /// Saves keep it if they keep the [UUIDs](Self::uuid) of its groups. While one group is gone the
    /// other stands still, so [unlink](Self::unlink_all) a group before despawning it for good. When
    /// a block of the world goes, [unlink](Self::unlink) what it held.
    pub fn link(&mut self, first: JointEnd, second: JointEnd, spec: JointSpec) -> Result<u128> {
        self.features.joints.link(&mut self.level, [first, second], spec, false)
    }

    /// As [`link`](Self::link), for a rope that is paid for with a lead. It moves a parked group
    /// only if the host [allows](Self::allow_approach) that.
    #[doc(hidden)]
    pub fn tie_lead(&mut self, first: JointEnd, second: JointEnd, length: f64) -> Result<u128> {
        let spec = JointSpec::new(JointKind::Rope { length });
        self.features.joints.link(&mut self.level, [first, second], spec, true)
    }

    /// Drives a hinge, a slider or a rope's winch. Both ends must be loaded.
    pub fn set_motor(&mut self, joint: u128, motor: Motor) -> Result {
        self.features.joints.adjust(&mut self.level, joint, |spec| spec.motor = motor)
    }

    /// Ends a joint. Returns whether a loaded group had it.
    pub fn unlink(&mut self, joint: u128) -> bool {
        self.features.joints.welcome(&mut self.level);
        self.features.joints.end(&mut self.level, joint, Ending::Unlinked)
    }

    /// Ends the joints of a group that is about to go for good.
    pub fn unlink_all(&mut self, group: GroupId) {
        self.features.joints.welcome(&mut self.level);
        for joint in self.features.joints.states(&self.level, Some(group)) {
            self.features.joints.end(&mut self.level, joint.id, Ending::Lost);
        }
    }

    /// A joint with an end on a loaded group.
    pub fn joint(&mut self, joint: u128) -> Option<JointState> {
        self.features.joints.welcome(&mut self.level);
        self.features.joints.state(&self.level, joint)
    }

    /// The joints of one group, or of all, by ascending UUID.
    pub fn joints(&mut self, group: Option<GroupId>) -> Vec<JointState> {
        self.features.joints.welcome(&mut self.level);
        self.features.joints.states(&self.level, group)
    }

    /// The joints that have ended since the last call.
    pub fn take_ended_joints(&mut self) -> Vec<EndedJoint> {
        std::mem::take(&mut self.features.joints.ended)
    }

    /// The groups to save as one, given those that the host has `edited`: all that are tied to
    /// these, or to one whose joints have changed since the last call.
    pub fn take_tied_groups(&mut self, edited: &[GroupId]) -> Vec<GroupId> {
        let mut groups = std::mem::take(&mut self.features.joints.changed);
        let seeds = groups.iter().chain(edited).copied().collect();
        groups.extend(self.features.joints.tied_to(seeds));
        groups.into_iter().collect()
    }

    /// Names the level. A group that was saved in another loses its joints.
    pub fn set_dimension(&mut self, name: &str) {
        name.clone_into(&mut self.features.joints.dimension);
    }
}
