//! What moving groups do to an entity between two of its own moves.

use glam::{DQuat, DVec3};

use super::escape::NUDGE;
use super::lean;
use super::scene::Scene;
use super::{Body, Need, Surroundings, WorldBox};

/// No group goes farther in a tick. One that seems to is catching up after a stalled link, and has
/// not come in a straight line.
pub(super) const LONGEST_STEP: f64 = 8.0;
/// A group that would push an entity farther than this in one tick passes it by.
const LONGEST_PUSH: f64 = 32.0;

/// What one tick's motion of the groups does to a body.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Carried {
    /// Add this to its position. It is no move of its own: it counts as no step and no fall.
    pub shift: DVec3,
    /// Add this to its yaw, in the game's degrees.
    pub yaw: f64,
    /// Its velocity, turned along.
    pub velocity: DVec3,
}

impl Carried {
    /// `turn` is in radians about +y.
    pub(super) fn new(body: &Body, shift: DVec3, turn: f64) -> Self {
        let velocity = DQuat::from_rotation_y(turn) * body.velocity;
        Self { shift, yaw: -turn.to_degrees(), velocity }
    }
}

impl Surroundings<'_> {
    /// Takes a body along with the group it rides, and out of the way of the others. Call it once
    /// after each tick of the groups.
    pub fn carry(&self, body: &Body) -> Result<Option<Carried>, Need> {
        if !body.is_sound() {
            return Ok(None);
        }
        let (mut shift, mut turn) = (DVec3::ZERO, 0.0);
        let ridden = body.ride.map(|ride| ride.group);
        if let Some(deck) = ridden.and_then(|id| self.deck(id)).filter(|deck| deck.has_moved()) {
            (shift, turn) = (deck.displacement(body), lean::turn(&deck.previous, &deck.pose));
        }
        let leaps = shift.length() > LONGEST_STEP;
        for deck in self.decks.iter().filter(|it| it.has_moved() && Some(it.id) != ridden) {
            // As the group sees it, the body came from here. Sweeping that way misses no thin wall.
            let from = deck.displacement(body);
            if !leaps && from.distance(shift) <= LONGEST_PUSH {
                let scene = Scene::new(body).with_decks(self, &[*deck], path(body, from, shift))?;
                let (from, _) = scene.ease_out(from);
                shift = scene.shove(from, shift - from).unwrap_or(shift);
            }
        }
        if shift != DVec3::ZERO && !leaps {
            let scene = Scene::new(body).with_terrain(self, path(body, DVec3::ZERO, shift))?;
            shift = scene.shove(DVec3::ZERO, shift).unwrap_or(shift);
        }
        shift += self.escape(&Body { feet: body.feet + shift, ..*body })?;
        Ok((shift != DVec3::ZERO || turn != 0.0).then(|| Carried::new(body, shift, turn)))
    }
}

/// Holds a body that is shoved from one offset to another, however it is turned aside.
fn path(body: &Body, from: DVec3, to: DVec3) -> WorldBox {
    let ends = body.bounds().moved(from).union(body.bounds().moved(to));
    ends.grown(NUDGE + from.distance(to).min(2.0))
}
