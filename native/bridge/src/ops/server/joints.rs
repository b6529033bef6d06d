//! Joints between a server's groups, and between those and the world.

use zarith_core::GroupId;
use zarith_core::glam::{DVec3, IVec3};
use zarith_server::{
    EndedJoint, JointEnd, JointKind, JointSpec, JointState, Motor, Server, Travel,
};

use crate::schema::{choice, mirror, operations};

operations!(
    mod throws_on_panic {
        /// Joins two ends as they stand, and gives the joint's UUID. The first must be on a group.
        fn link(
            server: &mut Server,
            first: JointEnd,
            second: JointEnd,
            kind: JointKind,
            limits: Option<Travel>,
            breaking_force: Option<f64>,
            passes_through: bool,
        ) -> u128 {
            let mut spec = JointSpec::new(kind);
            (spec.limits, spec.breaking_force) = (limits, breaking_force);
            spec.passes_through = passes_through;
            server.link(first, second, spec)?
        }

        /// Links with a rope that is paid for with a lead.
        fn tie_lead(server: &mut Server, first: JointEnd, second: JointEnd, length: f64) -> u128 {
            server.tie_lead(first, second, length)?
        }
    }

    mod blank_on_panic {
        /// Drives a hinge, a slider or a rope's winch. Both ends must be loaded.
        fn set_motor(server: &mut Server, joint: u128, motor: Motor) {
            server.set_motor(joint, motor)?;
        }

        /// Gives whether a loaded group had that joint.
        fn unlink(server: &mut Server, joint: u128) -> bool {
            server.unlink(joint)
        }

        /// Ends the joints of a group that is about to go for good.
        fn unlink_all(server: &mut Server, group: GroupId) {
            server.unlink_all(group);
        }

        /// A joint with an end on a loaded group.
        fn joint(server: &mut Server, joint: u128) -> Option<JointState> {
            server.joint(joint)
        }

        /// The joints of one group, or of all.
        fn joints(server: &mut Server, group: Option<GroupId>) -> Vec<JointState> {
            server.joints(group)
        }

        /// The joints that have ended since the last call.
        fn take_ended_joints(server: &mut Server) -> Vec<EndedJoint> {
            server.take_ended_joints()
        }

        /// The groups to save as one: those tied to an `edited` one, or to one whose joints have changed.
        fn take_tied_groups(server: &mut Server, edited: Vec<GroupId>) -> Vec<GroupId> {
            server.take_tied_groups(&edited)
        }

        /// Names the level. A group that was saved in another loses its joints.
        fn set_dimension(server: &mut Server, name: String) {
            server.set_dimension(&name);
        }
    }
);

mirror!(
    /// Where a joint holds on: a block and a point near it, in a group's grid or in the world.
    #[crosses(request, reply)]
    struct JointEnd {
        group: Option<GroupId>,
        block: IVec3,
        point: DVec3,
    }

    /// The range of a hinge in radians, of a slider in blocks, or of a winch's rope.
    #[crosses(request)]
    struct Travel {
        min: f64,
        max: f64,
    }

    /// A joint. An end has no group if it is in the world, or on the unloaded group that the joint `awaits`.
    #[crosses(reply)]
    struct JointState {
        id: u128,
        first: JointEnd,
        second: JointEnd,
        awaits: Option<u128>,
        position: f64,
        force: f64,
        is_lead: bool,
    }

    /// A joint that is no more, and where its first end was in the world.
    #[crosses(reply)]
    struct EndedJoint {
        id: u128,
        place: DVec3,
        is_lead: bool,
    }
);

choice!(
    /// How a joint lets its first group move. An axis is in that group's grid.
    #[crosses(request)]
    enum JointKind {
        /// Not at all.
        Weld {},
        /// Freely about a point.
        Ball {},
        /// About an axis.
        Hinge { axis: DVec3 },
        /// Along an axis.
        Slider { axis: DVec3 },
        /// Within a length.
        Rope { length: f64 },
        /// About a length, at a frequency in Hz. A damping of 1 just stops it from overshooting.
        Spring { length: f64, frequency: f64, damping: f64 },
    }

    /// What drives a joint, with at most `force`.
    #[crosses(request)]
    enum Motor {
        /// Nothing.
        Off {},
        /// In radians or blocks a second.
        Speed { speed: f64, force: f64 },
        /// To an angle, an offset or a length.
        Position { target: f64, speed: f64, force: f64 },
    }
);
