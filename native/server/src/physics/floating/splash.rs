//! Where a body plunges into water.

use glam::{DVec3, Vec3Swizzles};
use zarith_core::Pose;
use zarith_core::block::Fluid;

use super::fluid::{depth, visit_wet};
use super::hull::{Bulk, Hull};
use crate::block::material::Material;
use crate::physics::terrain::Terrain;
use crate::physics::{TICK, Velocity};

/// What goes down at fewer m/s slips in quietly.
const QUIET: f64 = 2.0;
/// A body splashes at most once in this many ticks.
const PAUSE_TICKS: u8 = 10;

/// A group's plunge into water.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Splash {
    /// Its middle, on the surface.
    pub(crate) place: DVec3,
    /// In blocks.
    pub(crate) width: f64,
    /// Downward, in m/s.
    pub(crate) speed: f64,
}

/// Watches one body for splashes.
#[derive(Debug, Default)]
pub(super) struct Plunge {
    /// Before the last tick, in which the water may have taken most of it.
    velocity: Velocity,
    was_submerged: bool,
    pause: u8,
}

impl Plunge {
    /// Call it once a tick. Gives the velocity with which the body may have broken the surface.
    pub(super) fn follow(
        &mut self,
        now: Velocity,
        radius: f64,
        is_submerged: bool,
    ) -> Option<Velocity> {
        let before = std::mem::replace(&mut self.velocity, now);
        let is_deep = std::mem::replace(&mut self.was_submerged, is_submerged) && is_submerged;
        self.pause = self.pause.saturating_sub(1);
        let fastest = before.angular.xz().length() * radius - before.linear.y;
        (self.pause == 0 && !is_deep && fastest >= QUIET).then_some(before)
    }

    /// `centre` is that of the mass, in the grid.
    pub(super) fn splash(
        &mut self,
        hull: &Hull,
        (pose, centre): (&Pose, DVec3),
        velocity: Velocity,
        terrain: &Terrain,
    ) -> Option<Splash> {
        let (mut entry, mut spread, mut speed) = (Bulk::default(), 0.0, 0.0_f64);
        for probe in hull.probes.iter().filter(|probe| !probe.is_air) {
            let arm = pose.rotation * (probe.centre - centre);
            let (fall, (bottom, height)) = (-velocity.at(arm).y, probe.upright(pose));
            let mut top = None;
            visit_wet(terrain, bottom, height, |cell, _, _| top = Some(cell));
            // A block that lies on ice is in no water.
            let is_water = |it: &Material| ![Fluid::NONE, Fluid::LAVA].contains(&it.fluid);
            let top =
                top.filter(|&cell| fall >= QUIET && terrain.block(cell).is_some_and(is_water));
            let Some(floor) = top.map(|cell| cell.as_dvec3()) else { continue };
            let rise = floor.y + depth(terrain, floor) - bottom.y;
            if rise <= height + 2.0 * fall * TICK {
                let place = arm.with_y(arm.y - height / 2.0 + rise);
                entry = entry + Bulk { amount: 1.0, moment: place } * probe.volume;
                let own = probe.size().xz().length_squared() / 12.0;
                spread += (arm.xz().length_squared() + own) * probe.volume;
                speed = speed.max(fall);
            }
        }
        (entry.amount > 0.0).then(|| {
            self.pause = PAUSE_TICKS;
            let variance = spread / entry.amount - entry.centre().xz().length_squared();
            // The side of a square that is spread as much.
            let width = (6.0 * variance.max(0.0)).sqrt();
            Splash { place: pose.to_world(centre) + entry.centre(), width, speed }
        })
    }
}
