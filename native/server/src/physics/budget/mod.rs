//! Holds a tick's work to the budget, by giving fewer steps to the islands that ask too much.

mod parking;
mod shares;
mod work;

use std::collections::BTreeMap;

use glam::{DVec3, Vec3Swizzles};
pub(super) use parking::Parked;
pub(super) use work::Work;
use zarith_core::GroupId;

use super::islands::Island;
use super::plan::{FEWEST_STEPS, Plan};
use super::{Drives, Physics};

/// How often contacts are solved in a step after an impact. With one pass, a flat landing skids by
/// centimetres.
const IMPACT_PASSES: usize = 6;
/// Blocks along a side of the squares that share the budget equally.
const PLACE: f64 = 256.0;
/// An island is put to sleep if one step of it takes this many budgets, and at least [`HOPELESS`].
const HOPELESS_BUDGETS: f64 = 8.0;
const HOPELESS: f64 = 4096.0;
/// The log hears of slowed islands this often, and of this many.
const REPORT_TICKS: u64 = 1200;
const REPORTED: usize = 3;
/// Covers the rounding of thirds.
const CRUMB: f64 = 1e-9;

/// A body's dealings with the budget.
#[derive(Clone, Copy, Debug)]
pub(super) struct Account {
    /// As of its last step.
    pub(super) work: Work,
    /// Whether it has taken a step since it was last found hopeless.
    pub(super) has_run: bool,
    /// The work of a whole tick, and the share of full speed that it is given.
    pub(super) cost: f64,
    pub(super) pace: f64,
    /// The share of the last tick that it was simulated for.
    pub(super) share: f64,
    /// The ticks that it is owed.
    pub(super) credit: f64,
    /// Whether it waits on a glider until its debt is paid.
    pub(super) is_held: bool,
}

/// One pass over the time of a tick. Over the budget, lively islands have a shift of their own, so
/// that the others do not pay for their extra steps.
pub(super) struct Shift {
    /// How many make a tick, and how many are taken.
    pub(super) steps: u64,
    pub(super) taken: u64,
    pub(super) passes: usize,
    /// Islands, each with the number of steps that it takes part in. Others take part in all.
    pub(super) grants: Vec<(Vec<GroupId>, u64)>,
}

impl Physics {
    /// The gliders move in the last shift.
    pub(super) fn afford(
        &mut self,
        drives: &impl Drives,
        plan: &mut Plan,
        ticks: u64,
    ) -> Vec<Shift> {
        let is_careful = plan.runners.iter().any(|it| self.bodies[&it.id].impact_ticks > 0);
        let mut full =
            Shift::new(plan.steps.max(FEWEST_STEPS), if is_careful { IMPACT_PASSES } else { 1 });
        let (mut total, mut is_held) = (0.0, false);
        for runner in &plan.runners {
            let Some(body) = self.bodies.get_mut(&runner.id) else { continue };
            let cost = full.cost(body.account.work);
            body.account = Account { cost, pace: 1.0, share: 1.0, ..body.account };
            (total, is_held) = (total + cost, is_held || body.account.is_held);
        }
        self.pace = 1.0;
        if total > f64::from(self.budget) + CRUMB || is_held {
            return self.ration(drives, plan, full, ticks);
        }
        if plan.steps == 0 {
            full.taken = u64::from(self.is_changed && self.simulated > 0);
        }
        vec![full]
    }

    fn ration(
        &mut self,
        drives: &impl Drives,
        plan: &mut Plan,
        full: Shift,
        ticks: u64,
    ) -> Vec<Shift> {
        let mut islands = self.islands(drives, plan, true);
        self.stop_hopeless(&mut islands, plan, ticks);
        let is_split = full.steps > FEWEST_STEPS || full.passes > 1;
        let mut shifts =
            Vec::from_iter(is_split.then(|| Shift::new(FEWEST_STEPS, 1)).into_iter().chain([full]));
        let last = shifts.len() - 1;
        let shift_of =
            |island: &Island| if island.is_lively || island.has_glider { last } else { 0 };
        let cost = |island: &Island| -> f64 {
            let works = island.members.iter().map(|id| self.bodies[id].account.work);
            works.map(|work| shifts[shift_of(island)].cost(work)).sum()
        };
        let place =
            |it: &Island| (self.place(it.members[0]).xz() / PLACE).floor().as_ivec2().to_array();
        let bills: Vec<_> = islands.iter().map(|island| (place(island), cost(island))).collect();
        let paces = shares::paces(&bills, self.budget.into());

        // The slowed islands of a place keep in step, or each would wake the others as they met.
        let (mut crews, mut crowds) = (Vec::new(), BTreeMap::<_, (Island, f64)>::new());
        for ((island, &(place, cost)), &pace) in islands.iter().zip(&bills).zip(&paces) {
            if pace < 1.0 && !island.has_glider {
                let (crowd, allowance) = crowds.entry(place).or_default();
                crowd.members.extend(&island.members);
                crowd.is_lively |= island.is_lively;
                *allowance += cost * pace;
            } else {
                crews.push((island.clone(), pace));
            }
        }
        for (crowd, allowance) in crowds.into_values() {
            let pace = allowance / cost(&crowd);
            crews.push((crowd, pace));
        }
        let slowed = islands.iter().zip(&bills).zip(&paces).filter(|(_, pace)| **pace < 1.0);
        self.report(slowed.map(|((island, bill), &pace)| (island, bill.1, pace)).collect(), ticks);

        shifts.iter_mut().for_each(|shift| shift.taken = 0);
        for &(ref island, pace) in &crews {
            let Some(granted) = self.grant(island, pace, &shifts[shift_of(island)]) else {
                continue;
            };
            for (index, shift) in shifts.iter_mut().enumerate() {
                let steps = if index == shift_of(island) { granted } else { 0 };
                shift.taken = shift.taken.max(steps);
                shift.grants.push((island.members.clone(), steps));
            }
        }
        plan.loaded.retain(|load| self.is_live(load.0));
        let least = if plan.gliders.is_empty() {
            u64::from(!self.lulled.is_empty())
        } else {
            shifts[last].steps
        };
        shifts[last].taken = shifts[last].taken.max(least);
        shifts
    }

    /// The steps that an island gets, unless it has to wait.
    fn grant(&mut self, island: &Island, pace: f64, shift: &Shift) -> Option<u64> {
        let credits = island.members.iter().map(|id| self.bodies[id].account.credit);
        let credit = credits.sum::<f64>() / island.members.len() as f64 + pace;
        let is_held = island.has_glider && pace < 1.0 && credit < -CRUMB;
        // What lies on a glider cannot sleep through a part of its move, so it runs on a loan.
        let earned = if island.has_glider || pace == 1.0 { 1.0 } else { credit.clamp(0.0, 1.0) };
        let granted = if is_held { 0 } else { (earned * shift.steps as f64 + CRUMB) as u64 };
        let share = granted as f64 / shift.steps as f64;
        let credit = if pace == 1.0 { 0.0 } else { (credit - share).max(-1.0) };
        self.pace = self.pace.min(share);
        for id in &island.members {
            let Some(body) = self.bodies.get_mut(id) else { continue };
            let cost = shift.cost(body.account.work);
            body.account = Account { cost, pace, share, credit, is_held, ..body.account };
            self.is_changed |= is_held && body.set_live(false, &mut self.world);
        }
        (!is_held).then_some(granted)
    }

    /// Charges a parked body for a step that it has taken all the same.
    pub(super) fn charge(&mut self, id: GroupId, shift: &Shift) {
        let Some(body) = self.bodies.get_mut(&id) else { return };
        let step = 1.0 / shift.steps as f64;
        body.account.share += step;
        if body.account.pace < 1.0 {
            body.account.credit -= step;
        }
    }

    /// Even in slow motion, each step of these would stall the server.
    fn stop_hopeless(&mut self, islands: &mut Vec<Island>, plan: &mut Plan, ticks: u64) {
        let most = (f64::from(self.budget) * HOPELESS_BUDGETS).max(HOPELESS);
        let work = |island: &Island| {
            let accounts = island.members.iter().map(|id| self.bodies[id].account);
            accounts.filter(|it| it.has_run).map(|it| it.work.of_step(1)).sum::<f64>()
        };
        let hopeless: Vec<_> =
            islands.extract_if(.., |it| !it.has_glider && work(it) > most).collect();
        let stopped = hopeless.iter().map(|it| (it, work(it) * FEWEST_STEPS as f64, 0.0));
        self.report(stopped.collect(), ticks);
        let members: Vec<_> = hopeless.into_iter().flat_map(|island| island.members).collect();
        for id in &members {
            self.bodies.entry(*id).and_modify(|body| body.account.has_run = false);
        }
        self.retire(members, plan);
    }

    /// Names the costliest of some islands, each given with its cost and its pace.
    fn report(&mut self, mut islands: Vec<(&Island, f64, f64)>, ticks: u64) {
        let Some(kind) = islands.first().map(|it| usize::from(it.2 == 0.0)) else { return };
        if ticks < self.next_reports[kind] {
            return;
        }
        self.next_reports[kind] = ticks + REPORT_TICKS;
        islands.sort_by(|a, b| b.1.total_cmp(&a.1));
        for (island, cost, pace) in islands.iter().take(REPORTED) {
            let (id, others) = (island.members[0], island.members.len() - 1);
            let fate = ["runs at", "is stopped until it is disturbed, at"][kind];
            log::warn!(
                "{id} at {}, with {others} more that it touches, needs {cost:.0} of the physics budget of {} \
                 and {fate} {:.0}% of full speed ({} such in all)",
                self.place(id).floor(),
                self.budget,
                pace * 100.0,
                islands.len(),
            );
        }
    }

    /// Where a body's centre of mass is.
    pub(super) fn place(&self, id: GroupId) -> DVec3 {
        let body = &self.bodies[&id];
        body.pose(&self.world).to_world(body.form.mass.local_com)
    }
}

impl Shift {
    fn new(steps: u64, passes: usize) -> Self {
        Self { steps, taken: steps, passes, grants: Vec::new() }
    }

    fn cost(&self, work: Work) -> f64 {
        work.of_step(self.passes) * self.steps as f64
    }

    /// Those that sit out a step. The first is 1.
    pub(super) fn idle_in(&self, step: u64) -> Vec<GroupId> {
        let idle = self.grants.iter().filter(|(_, granted)| *granted < step);
        idle.flat_map(|(members, _)| members).copied().collect()
    }
}

impl Default for Account {
    fn default() -> Self {
        let work = Work::default();
        Self { work, has_run: false, cost: 0.0, pace: 1.0, share: 1.0, credit: 0.0, is_held: false }
    }
}
