//! Players who walk into groups or land on them.

use glam::{DVec3, Vec2};
use zarith_core::GroupId;
use zarith_core::block::Kind;

use crate::block::positions;
use crate::level::Level;
use crate::level::players::{Force, Touch};
use crate::physics::TICK;
use crate::{GroupFlags, PlayerId, Velocity};

/// How far below the eyes the head, the hips and the feet are.
const BODY: [f64; 3] = [0.1, 0.85, 1.6];
/// Half a player's width, and a block for what the client may know better.
const CONTACT: f64 = 1.3;
/// The client draws a group where it was this many seconds ago, which adds up to [`MAX_LAG`].
const DELAY: f64 = 0.15;
const MAX_LAG: f64 = 2.0;
/// In newtons: enough to slide one block of stone.
const PUSH_FORCE: f64 = 16_000.0;
/// A push speeds nothing up beyond this many m/s.
const PUSH_SPEED: f64 = 3.0;
const PLAYER_MASS: f64 = 80.0;
const TOP_LANDING_SPEED: f64 = 30.0;
/// No jump is shorter than this many ticks.
const LANDING_TICKS: u64 = 5;

/// Acts on a touch, or keeps it for a host that `asks` its own rules first.
pub(crate) fn offer(level: &mut Level, player: PlayerId, touch: Touch, asks: bool) {
    if !asks {
        apply(level, player, touch);
    } else if contact(level, player, touch.group, &BODY).is_some() {
        level.player(player).touch = Some(touch);
    }
}

/// Returns whether it was a push that moved the group.
pub(crate) fn apply(level: &mut Level, player: PlayerId, touch: Touch) -> bool {
    match touch.force {
        Force::Push(direction) => push(level, player, touch.group, direction).is_some(),
        Force::Landing(speed) => {
            land(level, player, touch.group, speed);
            false
        }
    }
}

/// Acts on `PUSH`. `direction` holds x and z, and a shorter one than 1 pushes less.
fn push(level: &mut Level, player: PlayerId, id: GroupId, direction: Vec2) -> Option<()> {
    pass(&mut level.players.get_mut(&player)?.next_push, level.ticks, 1)?;
    let (mut point, centre, velocity) = contact(level, player, id, &BODY)?;
    let direction = DVec3::new(direction.x.into(), 0.0, direction.y.into());
    let (along, effort) = (direction.try_normalize()?, direction.length().min(1.0));
    // Level with the centre of mass where the player can reach, so things slide and do not tip.
    let eye = level.view(player)?.eye.y;
    point.y = centre.y.clamp(eye - BODY[2], eye);
    let lacking = PUSH_SPEED * effort - velocity.at(point - centre).dot(along);
    let impulse = (lacking / level.physics.mobility(&level.groups, id, point, along)?)
        .min(PUSH_FORCE * effort * TICK);
    (impulse > 0.0).then(|| {
        level.physics.apply_impulse(&level.groups, id, along * impulse, Some(point)).ok()
    })?
}

/// Acts on `LAND`, as a collision in which the player does not bounce.
fn land(level: &mut Level, player: PlayerId, id: GroupId, speed: f32) -> Option<()> {
    pass(&mut level.players.get_mut(&player)?.next_landing, level.ticks, LANDING_TICKS)?;
    let (point, ..) = contact(level, player, id, &BODY[2..])?;
    let mobility =
        level.physics.mobility(&level.groups, id, point, DVec3::NEG_Y)? + PLAYER_MASS.recip();
    let impulse = f64::from(speed).min(TOP_LANDING_SPEED) / mobility;
    (impulse > 0.0).then(|| {
        level.physics.apply_impulse(&level.groups, id, DVec3::NEG_Y * impulse, Some(point)).ok()
    })?
}

/// Where a simulated group touches a player at one of these `depths` below the eyes; then its
/// centre of mass in the world, and its velocity.
fn contact(
    level: &Level,
    player: PlayerId,
    id: GroupId,
    depths: &[f64],
) -> Option<(DVec3, DVec3, Velocity)> {
    let (eye, group) = (level.view(player)?.eye, level.groups.get(id)?);
    let is_near = group.distance(eye, group.blocks.bounds()?) <= BODY[2] + CONTACT + MAX_LAG;
    if !is_near || !group.flags.contains(GroupFlags::SOLID) || !level.physics.is_simulated(id) {
        return None;
    }
    let (pose, grid, velocity) =
        (group.motion.pose(), group.blocks.grid(), level.physics.velocity(&level.groups, id)?);
    let centre = pose.to_world(level.physics.mass(&level.groups, id)?.centre);
    let reach = CONTACT + (velocity.at(eye - centre).length() * DELAY).min(MAX_LAG);
    let soft_is_solid = group.flags.contains(GroupFlags::SOFT_BLOCKS_SOLID);
    let is_firm = |kind| kind == Kind::Solid || (soft_is_solid && kind == Kind::Soft);

    let touches = depths.iter().flat_map(|depth| {
        let from = pose.to_local(eye - DVec3::Y * depth);
        let cells = positions((from - reach).floor().as_ivec3(), (from + reach).floor().as_ivec3());
        let firm = cells.filter(|&at| grid.block_at(at).is_some_and(|block| is_firm(block.kind)));
        firm.map(move |at| {
            let point = from.clamp(at.as_dvec3(), at.as_dvec3() + 1.0);
            (point.distance(from), point)
        })
    });
    let (distance, point) = touches.min_by(|a, b| a.0.total_cmp(&b.0))?;
    (distance <= reach).then(|| (pose.to_world(point), centre, velocity))
}

/// Lets a packet through if `next` has come, and then no other for `ticks`.
fn pass(next: &mut u64, now: u64, ticks: u64) -> Option<()> {
    (now >= *next).then(|| *next = now + ticks)
}
