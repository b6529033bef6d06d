//! The contacts that begin in a tick, between two groups or a group and terrain.

mod fenders;
mod scan;
mod side;

use std::collections::{BTreeMap, BTreeSet};

use glam::{DVec3, IVec3};
use rustc_hash::FxHashMap;
pub(super) use scan::pushes;
pub(crate) use side::Side;
use zarith_core::{GroupId, Pose};

use super::body::State;
use super::plan::Plan;
use super::{Physics, Velocity};
use crate::group::table::Groups;

/// Nothing that closes at up to this many m/s does any harm. It is faster than a sprint, and than a
/// fall of a block and a half.
pub(crate) const HARMLESS_SPEED: f64 = 6.0;
/// Two that are apart must close at this many m/s for their contact to count...
const TOUCH_SPEED: f64 = 0.1;
/// ...and two that touch already, at this many.
const BUMP_SPEED: f64 = 1.0;
/// They are apart after this many ticks without a contact.
const PARTING_TICKS: u64 = 5;
/// A group rides on another once it has lain on it for this many ticks, and for this many after.
const SETTLING_TICKS: u64 = 10;
const RIDING_TICKS: u64 = 40;
const MOST_PER_TICK: usize = 256;

/// A group has run into another, or into terrain.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[doc(hidden)]
pub struct Contact {
    /// A simulated group.
    pub group: GroupId,
    /// The grid position of its block that was struck hardest.
    pub cell: IVec3,
    /// `None` for terrain.
    pub other: Option<GroupId>,
    /// In the other group's grid, or in the world.
    pub other_cell: IVec3,
    /// In the world.
    pub place: DVec3,
    /// The unit vector along which `group` is pushed.
    pub normal: DVec3,
    /// In N·s, over the tick.
    pub impulse: f64,
    /// The m/s at which the two closed along the normal.
    pub speed: f64,
}

/// A simulated group, and a group or terrain.
pub(crate) type Pair = (GroupId, Option<GroupId>);

/// All that a pair has done to each other in one tick. Arrays have the pair's order.
#[derive(Clone, Debug, Default)]
pub(crate) struct Collision {
    /// Where it was struck hardest, and the poses then.
    pub(crate) hardest: Touch,
    pub(crate) poses: [Pose; 2],
    /// In N·s.
    pub(crate) impulse: f64,
    /// The fastest that any point closed, in m/s.
    pub(crate) speed: f64,
    /// Some of the points that closed faster than [`HARMLESS_SPEED`].
    pub(crate) violent: Vec<[DVec3; 2]>,
    /// The joules that those have lost beyond what that speed would have.
    pub(crate) energy: f64,
    /// Their places in the first group's grid, each times its energy.
    pub(crate) moment: DVec3,
}

/// One point of a contact in one step.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Touch {
    /// On each surface, in that side's own frame.
    pub(crate) points: [DVec3; 2],
    /// In the world, towards the first side.
    pub(crate) normal: DVec3,
    /// The m/s at which each side came at the other when the tick began.
    pub(crate) approach: [f64; 2],
    impulse: f64,
}

/// The ticks in which a pair has touched.
#[derive(Clone, Copy, Debug, Default)]
struct History {
    last: u64,
    /// For how many one has lain on the other.
    lain: u64,
}

#[derive(Debug, Default)]
pub(crate) struct Contacts {
    /// Those of the last tick, the hardest first.
    pub(crate) begun: Vec<(Contact, Collision)>,
    /// In the coming tick the first group of each may be stopped by the second, but not pushed.
    pub(crate) fenders: BTreeSet<(GroupId, GroupId)>,
    /// Those of them that stand firm.
    firm: BTreeMap<GroupId, fenders::Shove>,
    /// What moved when the tick began.
    movers: BTreeMap<GroupId, Velocity>,
    found: FxHashMap<Pair, Collision>,
    history: FxHashMap<Pair, History>,
}

impl Contacts {
    /// Whether one of two groups has lately lain on the other.
    pub(crate) fn carries(&self, a: GroupId, b: GroupId) -> bool {
        let histories = [(a, Some(b)), (b, Some(a))].map(|pair| self.history.get(&pair));
        histories.into_iter().flatten().any(|history| history.lain >= SETTLING_TICKS)
    }

    fn velocity_before(&self, id: GroupId) -> Velocity {
        self.movers.get(&id).copied().unwrap_or_default()
    }
}

impl Physics {
    /// Notes the velocities that the tick's contacts are about to change.
    pub(super) fn expect_contacts(&mut self, plan: &Plan) {
        let Self { bodies, world, contacts, .. } = self;
        let runners = plan.runners.iter().filter(|it| it.speed > TOUCH_SPEED / 2.0);
        let runners = runners.filter_map(|it| Some((it.id, bodies.get(&it.id)?.velocity(world))));
        let gliders = plan.gliders.iter().filter_map(|it| {
            let centre = bodies.get(&it.id)?.form.mass.local_com;
            Some((it.id, Velocity::between(&it.from, &it.to, centre)))
        });
        contacts.movers = runners.chain(gliders).collect();
    }

    /// Call it at the end of every tick.
    pub(super) fn report_contacts(&mut self, groups: &Groups, ticks: u64) {
        let Contacts { found, history, fenders, .. } = &mut self.contacts;
        fenders.clear();
        history.retain(|_, history| ticks < history.last + RIDING_TICKS);
        let mut begun = Vec::new();
        for (pair, collision) in found.drain() {
            let is_apart = history.get(&pair).is_none_or(|it| ticks > it.last + PARTING_TICKS);
            let is_lying = collision.hardest.normal.y.abs() > 0.7 && collision.speed < BUMP_SPEED;
            let history = history.entry(pair).or_default();
            history.last = ticks;
            history.lain += u64::from(is_lying);
            if collision.speed > if is_apart { TOUCH_SPEED } else { BUMP_SPEED } {
                begun.push((pair, collision));
            }
        }
        begun.sort_by(|a, b| b.1.impulse.total_cmp(&a.1.impulse).then(a.0.cmp(&b.0)));
        let described = begun.into_iter().take(MOST_PER_TICK).filter_map(|(pair, collision)| {
            let Collision { hardest: Touch { points, normal, .. }, poses, impulse, speed, .. } =
                collision;
            let [own, theirs] = self.sides(groups, pair, poses)?;
            let contact = Contact {
                group: pair.0,
                cell: own.cell_at(points[0], -normal)?,
                other: pair.1,
                other_cell: theirs.cell_at(points[1], normal)?,
                place: poses[0].to_world(points[0]),
                normal,
                impulse,
                speed,
            };
            Some((contact, collision))
        });
        self.contacts.begun = described.collect();
    }

    /// The m/s of a simulated group at a point of the world when the last tick began.
    pub(crate) fn speed_before(&self, id: GroupId, place: DVec3) -> f64 {
        let centre = self.bodies.get(&id).map(|it| self.world.bodies[it.handle].center_of_mass());
        centre.map_or(0.0, |centre| self.contacts.velocity_before(id).at(place - centre).length())
    }

    /// Gives a group back `share` of what the last tick has changed of its velocity, since what
    /// stopped it has given way.
    pub(crate) fn follow_through(&mut self, id: GroupId, share: f64) {
        let before = self.contacts.velocity_before(id);
        if let Some(body) = self.bodies.get_mut(&id).filter(|body| body.state == State::Live) {
            let now = body.velocity(&self.world);
            let linear = now.linear.lerp(before.linear, share);
            let angular = now.angular.lerp(before.angular, share);
            body.set_velocity(Velocity { linear, angular }, &mut self.world);
            self.awake.insert(id);
        }
    }
}
