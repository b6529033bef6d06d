//! Lets heaps sleep.
//!
//! Rapier waits until every body of an island is slow at once, and in a large heap some piece is
//! always trembling. So an island also sleeps once hardly any of its bodies has got anywhere
//! in a while.

use std::collections::BTreeSet;

use zarith_core::{GroupId, Pose};

use super::form::Form;
use super::plan::Plan;
use super::{Drives, Physics, TICK, Velocity};

/// Simulated seconds between two verdicts on an island.
const WATCH: f64 = 0.75;
/// Its bodies may have crept by this many m/s times the root of their number, up to [`FASTEST_CREEP`].
const CREEP: f64 = 0.01;
const FASTEST_CREEP: f64 = 0.25;
/// One in this many may have gone at up to [`STRAGGLING`] m/s.
const STRAGGLERS: usize = 50;
const STRAGGLING: f64 = 4.0;
const VERDICT_TICKS: u64 = 5;

/// How far a body has strayed from a pose.
#[derive(Clone, Copy, Debug)]
pub(super) struct Watch {
    anchor: Pose,
    seconds: f64,
    farthest: f64,
}

impl Watch {
    pub(super) fn new(anchor: Pose) -> Self {
        Self { anchor, seconds: 0.0, farthest: 0.0 }
    }

    /// In m/s.
    fn rate(self) -> f64 {
        self.farthest / self.seconds.max(WATCH / 3.0)
    }

    /// After a tick of which it was given `share`.
    pub(super) fn follow(&mut self, pose: &Pose, form: &Form, share: f64) {
        let motion = Velocity::between(&self.anchor, pose, form.mass.local_com);
        self.farthest = self.farthest.max(motion.fastest(form.radius()) * TICK);
        self.seconds += share * TICK;
    }
}

impl Physics {
    pub(super) fn settle(&mut self, drives: &impl Drives, plan: &mut Plan, ticks: u64) {
        if !ticks.is_multiple_of(VERDICT_TICKS) {
            return;
        }
        let mut settled = Vec::new();
        for island in self.islands(drives, plan, false) {
            let count = island.members.len();
            let watches = island.members.iter().map(|id| self.bodies[id].watch);
            if watches.clone().flatten().filter(|watch| watch.seconds >= WATCH).count() * 2 <= count
            {
                continue;
            }
            let mut rates: Vec<_> =
                watches.map(|it| it.map_or(f64::INFINITY, Watch::rate)).collect();
            rates.sort_by(|a, b| b.total_cmp(a));
            let creep = (CREEP * (count as f64).sqrt()).min(FASTEST_CREEP);
            let stragglers = count / STRAGGLERS;
            if !island.has_glider && rates[stragglers] <= creep && rates[0] <= STRAGGLING {
                settled.extend(island.members);
            } else {
                for id in island.members {
                    self.bodies.entry(id).and_modify(|body| body.watch = None);
                }
            }
        }
        self.retire(settled, plan);
    }

    /// Puts whole islands to sleep, and takes them out of the plan.
    pub(super) fn retire(&mut self, members: Vec<GroupId>, plan: &mut Plan) {
        if !members.is_empty() {
            self.lull(&members);
            let members = BTreeSet::from_iter(members);
            plan.runners.retain(|runner| !members.contains(&runner.id));
        }
    }
}
