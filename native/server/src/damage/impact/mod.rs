//! What hard contacts do to blocks and entities. `docs/dev/destruction.md` gives the rules.

mod crater;
pub(crate) mod injuries;
pub(crate) mod near_misses;
pub(crate) mod wear;

use glam::IVec3;
use wear::Wear;
use zarith_core::GroupId;

use crate::Contact;
use crate::level::Level;
use crate::physics::{Collision, HARMLESS_SPEED};

/// Of the contacts of one tick only this many do harm, the hardest.
pub(crate) const MOST_PER_TICK: usize = 32;
/// A side that comes at the other faster than this many m/s has a part in the blame.
const STRIKING_SPEED: f64 = 1.0;
/// A body of more kilograms than this spreads a blow through its frame, and less of it breaks blocks.
const STIFF_MASS: f64 = 10_000.0;

/// Soft ground harms nothing at up to this many m/s, which no boat or airship reaches by its keys.
const BEACHING_SPEED: f64 = 13.0;

/// A group that crumples against something firm goes on with at most this share of its speed, so a
/// crash costs a car its front, and a fall does not grind a tower down to its top.
const CRUMPLING: f64 = 0.5;

/// What a block is to suffer.
#[derive(Clone, Copy, Debug, PartialEq)]
#[doc(hidden)]
pub struct Blow {
    /// The block's group.
    pub group: GroupId,
    /// In the grid.
    pub position: IVec3,
    /// How worn the block then is. At 1 it breaks.
    pub wear: f64,
}

/// What a contact would do, if the host allows it.
#[derive(Clone, Debug, Default, PartialEq)]
#[doc(hidden)]
pub struct Impact {
    /// One for each block.
    pub blows: Vec<Blow>,
    /// The share of their speed that the two keep, if all that is to break does.
    pub follow_through: f64,
}

/// Those of the pair that ran into the other, or none if the contact is harmless.
pub(crate) fn strikers(
    level: &Level,
    (contact, collision): &(Contact, Collision),
    is_on_wheels: impl Fn(GroupId) -> bool,
) -> Vec<GroupId> {
    let (Level { physics, groups, .. }, &Contact { group, other, .. }) = (level, contact);
    let is_carried = |id| groups.get(id).is_none_or(|group| group.rest.is_held);
    let drives_on = |car, deck| is_on_wheels(car) && physics.lies_on(groups, car, deck);
    let is_harmless = collision.energy <= 0.0
        || is_carried(group)
        || other.is_some_and(|it| physics.contacts.carries(group, it))
        || other.is_some_and(|it| is_carried(it) || drives_on(group, it) || drives_on(it, group))
        || physics.are_joined(group, other);
    let sides = [Some(group), other].into_iter().zip(collision.hardest.approach);
    sides.filter_map(|(id, speed)| id.filter(|_| !is_harmless && speed > STRIKING_SPEED)).collect()
}

/// The group that came at another, and that other.
pub(crate) fn knock((contact, collision): &(Contact, Collision)) -> Option<(GroupId, GroupId)> {
    let (group, other, [own, theirs]) = (contact.group, contact.other?, collision.hardest.approach);
    let pair = if own > theirs { (group, other) } else { (other, group) };
    (own.max(theirs) > STRIKING_SPEED).then_some(pair)
}

/// Terrain, driven groups and the `spared` take their share of the blow, and never give way.
pub(crate) fn assess(
    level: &Level,
    wear: &Wear,
    (contact, collision): &(Contact, Collision),
    spared: &[GroupId],
) -> Option<Impact> {
    let Collision { energy, impulse, speed, poses, .. } = *collision;
    let sides = level.physics.sides(&level.groups, (contact.group, contact.other), poses)?;
    let breakable = [Some(contact.group), contact.other]
        .map(|id| id.filter(|id| level.physics.is_simulated(*id) && !spared.contains(id)));
    let ground = sides[1].block(contact.other_cell).filter(|_| contact.other.is_none());
    let limit = if ground.is_some_and(|it| it.is_soft) { BEACHING_SPEED } else { HARMLESS_SPEED };
    let excess = |limit: f64| (speed > limit).then(|| speed.powi(2) - limit.powi(2));
    let energy = energy * excess(limit)? / excess(HARMLESS_SPEED)?;
    let budget = energy * (STIFF_MASS * speed / impulse).cbrt().min(1.0);
    let (blows, left) =
        (budget > 0.0).then(|| crater::dig(&sides, breakable, collision, wear, budget))?;
    let harmless = (limit / speed).powi(2);
    let kept = |left: f64| (harmless + (1.0 - harmless) * left / budget).sqrt();
    let most = if breakable.contains(&None) { CRUMPLING } else { 1.0 };
    Some(Impact { blows, follow_through: left.map_or(0.0, kept).min(most) })
}
