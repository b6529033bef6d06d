//! Moves through a scene, first up or down and then sideways, as the game does.

use glam::{DVec2, DVec3, Vec3Swizzles};

use super::obstacle::{Contact, WALKABLE, slope_of};
use super::scene::Scene;

/// How far the steepest walkable slope rises over one block, rounded up.
pub(super) const STEEPEST: f64 = 1.2;
/// Surfaces that one move may meet before it gives up.
const TURNS: usize = 8;

/// The end of a move up or down.
pub(super) struct Fall {
    pub(super) end: DVec3,
    /// The floor, ceiling or wedge that cut it short.
    pub(super) stop: Option<Contact>,
}

/// The end of a move sideways.
pub(super) struct Run {
    pub(super) end: DVec3,
    /// The last floor that it ran up.
    pub(super) ramp: Option<Contact>,
    /// What turned or stopped it, each with its outward direction as seen from above.
    pub(super) walls: Vec<(Contact, DVec2)>,
}

impl Scene {
    /// Moves by `rise`, and by `drift` for each block of that. A floor stops it dead, so nothing
    /// slides on one; anything steeper turns it aside without slowing it.
    pub(super) fn fall(&self, from: DVec3, rise: f64, mut drift: DVec2) -> Fall {
        let (mut end, mut left, sign) = (from, rise.abs(), rise.signum());
        let (mut last, mut stop) = (None::<DVec3>, None);
        for _ in 0..TURNS {
            let motion = level(drift).with_y(sign) * left;
            stop = self.sweep(end, motion);
            let share = stop.map_or(1.0, |contact| contact.share);
            (end, left) = (end + motion * share, left * (1.0 - share));
            let is_steep = |normal: &DVec3| normal.y.abs() < WALKABLE;
            let Some(normal) = stop.map(|contact| contact.normal).filter(is_steep) else { break };
            drift = drift_along(normal, last.replace(normal), sign);
            // Wedged between two faces, whose crease is a floor or worse.
            if !drift.is_finite() || drift.length() > 1.0 {
                break;
            }
        }
        Fall { end, stop }
    }

    /// Moves by `way`, at first on a `slope`, up floors and along walls. If it `ducks`, also down
    /// along ceilings.
    pub(super) fn run(&self, from: DVec3, mut way: DVec2, mut slope: DVec2, ducks: bool) -> Run {
        let mut run = Run { end: from, ramp: None, walls: Vec::new() };
        let mut followed_side = 0.0;
        for _ in 0..TURNS {
            let motion = level(way).with_y(slope.dot(way));
            let Some(contact) = self.sweep(run.end, motion) else {
                run.end += motion;
                break;
            };
            run.end += motion * contact.share;
            way *= 1.0 - contact.share;
            let normal = contact.normal;
            let is_gentle = contact.is_floor() || (ducks && normal.y <= -WALKABLE);
            if is_gentle && followed_side * normal.y >= 0.0 {
                (slope, followed_side) = (slope_of(normal), normal.y);
                run.ramp = contact.is_floor().then_some(contact);
            } else {
                run.walls.push((contact, (normal.xz() + slope * normal.y).normalize_or_zero()));
                way = run.along_walls(way);
            }
        }
        run
    }

    /// Moves by `motion` for one who is carried or pushed. Returns the end, if anything was met.
    pub(super) fn shove(&self, from: DVec3, motion: DVec3) -> Option<DVec3> {
        let first = self.sweep(from, motion)?;
        let (from, rest) = (from + motion * first.share, motion * (1.0 - first.share));
        let fallen = self.fall(from, rest.y, DVec2::ZERO).end;
        Some(self.run(fallen, rest.xz(), DVec2::ZERO, false).end)
    }
}

impl Run {
    /// The part of `way` that leads into none of the walls.
    pub(super) fn along_walls(&self, way: DVec2) -> DVec2 {
        let outwards = || self.walls.iter().map(|&(_, outward)| outward);
        let slides = outwards().rev().map(|outward| way - outward * outward.dot(way).min(0.0));
        let is_free = |slide: &DVec2| outwards().all(|outward| outward.dot(*slide) > -1e-12);
        std::iter::once(way).chain(slides).find(is_free).unwrap_or_default()
    }
}

/// A vector of the x and z in `way`.
pub(super) fn level(way: DVec2) -> DVec3 {
    DVec3::new(way.x, 0.0, way.y)
}

/// The least drift for each block of rise (`sign` 1) or fall (−1) that leads into neither face.
fn drift_along(face: DVec3, earlier: Option<DVec3>, sign: f64) -> DVec2 {
    let (outward, needed) = (face.xz(), -face.y * sign);
    let drift = outward * (needed / outward.length_squared());
    match earlier.filter(|other| other.dot(level(drift).with_y(sign)) < -1e-12) {
        None => drift,
        Some(other) => {
            let crease = face.cross(other);
            crease.xz() * (sign / crease.y)
        }
    }
}
