//! Rigid-body simulation of groups, on Rapier. `docs/dev/simulation.md` gives the rules.

mod api;
mod bearing;
mod body;
mod boxes;
mod budget;
mod burial;
mod colliders;
mod contacts;
mod drives;
mod floating;
mod form;
mod gliding;
mod islands;
mod mounting;
mod nearness;
mod needs;
mod overlap;
mod plan;
mod recovery;
mod resting;
mod saved;
mod seams;
mod settling;
mod step;
mod sync;
mod tangles;
mod terrain;
mod ties;
mod velocity;
mod waiting;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

pub use api::{GroupCost, Mass, PhysicsStats};
pub use body::Mode;
pub(crate) use body::PhysicsBody;
pub use contacts::Contact;
pub(crate) use contacts::{Collision, HARMLESS_SPEED, Side};
pub(crate) use drives::{Drives, Medium};
use floating::Crushing;
pub use floating::RiderWeight;
pub(crate) use form::weigh;

use rapier3d_f64::geometry::Aabb;
use rapier3d_f64::prelude::PhysicsWorld;
use recovery::PanicRecord;
use rustc_hash::FxHashMap;
pub(crate) use saved::SavedBody;
pub(crate) use terrain::SectionRange;
use terrain::Terrain;
pub(crate) use ties::Tie;
pub use ties::{JointKind, JointSpec, Motor, Travel};
pub(crate) use velocity::Load;
pub use velocity::Velocity;
use zarith_core::GroupId;

/// In m/s². A block is a metre.
pub(crate) const GRAVITY: f64 = 9.81;
/// No group's centre moves faster than this many m/s.
const TOP_SPEED: f64 = 80.0;
/// Seconds in a tick.
pub(crate) const TICK: f64 = 0.05;
const FRICTION: f64 = 0.6;
/// The [awake budget](crate::Server::set_awake_budget) of a new server.
const DEFAULT_BUDGET: u32 = 512;

/// The simulation of one level. Edits and moves are only noted, and caught up with on demand.
pub(crate) struct Physics {
    terrain: Terrain,
    absences: waiting::Absences,
    panics: PanicRecord,
    world: Box<PhysicsWorld>,
    /// Empty while no group is simulated. Otherwise driven groups are here too, as obstacles.
    bodies: BTreeMap<GroupId, PhysicsBody>,
    simulated: usize,
    /// The simulated groups that are not asleep, and perhaps some that just were put to sleep.
    awake: BTreeSet<GroupId>,
    /// The groups that code has put to sleep.
    stopped: BTreeSet<GroupId>,
    /// The slots of the bricks that have changed.
    edited: BTreeMap<GroupId, BTreeSet<usize>>,
    /// The groups that code has given a new pose.
    moved: BTreeSet<GroupId>,
    /// The groups that have a new shape or place, until their surroundings have been looked at.
    changed: BTreeSet<GroupId>,
    tangles: tangles::Tangles,
    ties: ties::Ties,
    /// The bodies that are kept asleep within a tick.
    lulled: BTreeSet<GroupId>,
    /// Where sleepers must wake, merged by section.
    disturbed: FxHashMap<[i32; 3], Aabb>,
    /// The groups whose water has changed, until their viewers are told.
    pub(crate) flooded: BTreeSet<GroupId>,
    crushing: Crushing,
    pub(crate) contacts: contacts::Contacts,

    wash: floating::Wash,
    /// The bodies that feel riders. Some may have gone.
    laden: Vec<GroupId>,
    /// Whether Rapier has changes to take in, even if nothing moves.
    is_changed: bool,
    is_paused: bool,
    /// Whether time passed in the last tick.
    is_running: bool,
    /// Whether the last list of lacking sections was cut short.
    has_backlog: bool,

    budget: u32,
    /// In m/s.
    speed_limit: f64,
    /// The ticks from which the log may hear again of islands that are slowed, and stopped.
    next_reports: [u64; 2],
    /// The share of the last tick that the slowest island was simulated for.
    pace: f64,
}

impl Default for Physics {
    fn default() -> Self {
        Self {
            terrain: Terrain::default(),
            absences: waiting::Absences::default(),
            panics: PanicRecord::default(),
            world: step::new_world(),
            bodies: BTreeMap::new(),
            simulated: 0,
            awake: BTreeSet::new(),
            stopped: BTreeSet::new(),
            edited: BTreeMap::new(),
            moved: BTreeSet::new(),
            disturbed: FxHashMap::default(),
            flooded: BTreeSet::new(),
            crushing: Crushing::default(),
            contacts: contacts::Contacts::default(),
            wash: floating::Wash::default(),
            laden: Vec::new(),
            is_changed: false,
            is_paused: false,
            is_running: true,
            has_backlog: false,
            changed: BTreeSet::new(),
            lulled: BTreeSet::new(),
            tangles: tangles::Tangles::default(),
            ties: ties::Ties::default(),
            budget: DEFAULT_BUDGET,
            speed_limit: TOP_SPEED,
            next_reports: [0; 2],
            pace: 1.0,
        }
    }
}

impl fmt::Debug for Physics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Physics").field("bodies", &self.bodies).finish_non_exhaustive()
    }
}
