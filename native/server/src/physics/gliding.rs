//! Driven groups shove what is in their way.

use rapier3d_f64::geometry::Aabb;
use rapier3d_f64::parry::bounding_volume::BoundingVolume;
use zarith_core::GroupId;

use super::body::to_rapier;
use super::plan::{FEWEST_STEPS, Glider, Plan, steps_for};
use super::{Physics, TOP_SPEED, Velocity};
use crate::group::table::Groups;

impl Physics {
    /// The move of a driven group, and the box that it passes through. `None` if it teleports, as
    /// it does above the top speed.
    pub(super) fn glide(&self, groups: &Groups, id: GroupId) -> Option<(Glider, Aabb)> {
        let (body, group) = self.bodies.get(&id).zip(groups.get(id))?;
        let (from, to) = (body.pose(&self.world), group.motion.pose());
        let velocity = Velocity::between(&from, &to, body.form.mass.local_com);
        let way = body.area(&from)?.merged(&body.area(&to)?);
        let glider = Glider { id, from, to, speed: velocity.fastest(body.form.radius()) };
        let glides = !group.motion.teleports() && velocity.linear.length() <= TOP_SPEED;
        glides.then_some((glider, way))
    }

    pub(super) fn plan_glides(&mut self, groups: &Groups, plan: &mut Plan) {
        for id in std::mem::take(&mut self.moved) {
            let Some((glider, way)) = self.glide(groups, id) else {
                self.teleport(groups, id);
                continue;
            };
            self.rouse(way);
            let steps = steps_for(&self.bodies[&id], glider.speed);
            let hits = || self.groups_in(way.loosened(1.0)).any(|it| self.is_simulated(it));
            plan.steps =
                plan.steps.max(if steps > FEWEST_STEPS && hits() { steps } else { FEWEST_STEPS });
            plan.gliders.push(glider);
        }
    }

    /// Has the coming step take the gliders `progress` of their way.
    pub(super) fn aim_gliders(&mut self, plan: &Plan, progress: f64) {
        for Glider { id, from, to, .. } in &plan.gliders {
            self.end_lull(*id);
            let Some(body) = self.bodies.get(id) else { continue };
            let between = from.interpolate(to, progress, body.form.mass.local_com);
            let pose = if progress < 1.0 { &between } else { to };
            self.world.bodies[body.handle].set_next_kinematic_position(to_rapier(pose));
        }
    }
}
