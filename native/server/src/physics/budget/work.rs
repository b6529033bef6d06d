//! Counts what bodies cost.

use rapier3d_f64::prelude::PhysicsWorld;

use crate::physics::body::PhysicsBody;

// What one step spends on each of these. A small group in free fall comes to 0.25 in a tick.
const BODY: f64 = 1.0 / 12.0;
const BRICK: f64 = 0.02;
const PROBE: f64 = 0.003;
const DRIVE: f64 = 0.3;
/// Two colliders that are near each other...
const PAIR: f64 = 0.01;
/// ...two of their boxes that are...
const MANIFOLD: f64 = 0.01;
/// ...and a point at which they touch, in one pass of the solver.
const CONTACT: f64 = 0.005;
/// The end of a rope, in one of the passes that a chain adds.
const ROPE: f64 = 0.005;

/// What one step of a body took.
#[derive(Clone, Copy, Debug)]
pub(in crate::physics) struct Work {
    once: f64,
    each_pass: f64,
}

impl Work {
    pub(in crate::physics) fn count(
        body: &PhysicsBody,
        has_drive: bool,
        world: &PhysicsWorld,
    ) -> Self {
        let mut work = Self::default();
        work.once += BRICK * body.form.colliders.mounted.len() as f64
            + PROBE * body.flotation.probes() as f64
            + if has_drive { DRIVE } else { 0.0 };
        for (pair, other) in body.pairs(world) {
            let share = if other.is_some_and(|it| it.is_dynamic()) { 0.5 } else { 1.0 };
            let solved = pair.solver_manifolds().iter().map(|it| it.data.solver_contacts.len());
            work.once += share * (PAIR + MANIFOLD * pair.manifolds().len() as f64);
            work.each_pass += share * CONTACT * solved.sum::<usize>() as f64;
        }
        work.once += body.extra_passes() as f64 * (work.each_pass + ROPE * f64::from(body.ropes));
        work
    }

    pub(super) fn of_step(self, passes: usize) -> f64 {
        self.once + self.each_pass * passes as f64
    }
}

impl Default for Work {
    fn default() -> Self {
        Self { once: BODY, each_pass: 0.0 }
    }
}
