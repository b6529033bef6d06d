//! Works out the trim with which a ship floats level at a waterline.

use glam::{DVec3, IVec3};
use rapier3d_f64::prelude::MassProperties;
use zarith_core::GroupId;

use zarith_core::block::Fluid;
use zarith_core::grid::Block;
use zarith_core::rooms::{Opening, Room, is_wall};

use super::flooding;
use super::fluid::{Displaced, WATER};
use super::hull::{Hull, KEEL, Measuring};
use crate::block::facts::Facts;
use crate::error::Result;
use crate::group::Group;
use crate::group::table::Groups;
use crate::group::trim::Trim;
use crate::physics::{Physics, form};
use crate::{PhysicsError, ServerError};

/// The water stays at least this far below the helm's deck, and below the rims of the rooms.
const LEAST_BELOW_DECK: f64 = 0.1;
const LEAST_BELOW_RIM: f64 = 0.5;
/// With no waterline to go by, it stays this far below both, or this share of their height...
const FREEBOARD: f64 = 1.5;
const FREEBOARD_SHARE: f64 = 0.3;
/// ...and at most this share of the hull is under water.
const DEEPEST_SHARE: f64 = 0.6;
/// This share of the air may flood: the pockets in a hull's outside.
const POCKETS: f64 = 0.2;
/// A ship whose keel only just touched the water was built above it.
const LEAST_DRAUGHT: f64 = 0.25;

/// An upright ship. Heights are those of its grid.
struct Ship<'a> {
    hull: Hull,
    mass: MassProperties,
    rooms: &'a [Room],
    openings: Vec<Opening>,
    bottom: f64,
}

impl Physics {
    /// Returns false, and changes nothing, if the group is too heavy to be a boat.
    pub(crate) fn trim(
        &mut self,
        groups: &mut Groups,
        id: GroupId,
        helm: IVec3,
        built_at: Option<f64>,
    ) -> Result<bool> {
        PhysicsError::finite("waterline", DVec3::splat(built_at.unwrap_or_default()))?;
        groups.find(id)?.blocks.grid().block_at(helm).ok_or(ServerError::NoBlockAt(id, helm))?;
        let (group, facts) = groups.with_facts(id).ok_or(ServerError::NoSuchGroup(id))?;
        let before = group.hold.interior.clone();
        // A helm with nothing under it is a part of the deck, and so may one be that has.
        let stands = is_wall(group.blocks.grid().block_at(helm - IVec3::Y));
        let floats = (helm.y + i32::from(!stands)..=helm.y + 1).any(|deck| {
            let floats = trim(group, facts, deck, built_at);
            if !floats {
                group.hold.set_interior(before.clone());
            }
            floats
        });
        if !floats {
            return Ok(false);
        }
        self.flooded.insert(id);
        self.bodies.entry(id).and_modify(|body| body.flotation.outdate(false));
        self.wake(id);
        Ok(true)
    }
}

fn trim(group: &mut Group, facts: &Facts, deck: i32, built_at: Option<f64>) -> bool {
    let Group { hold, blocks, extras, .. } = group;
    hold.catch_up(blocks);
    let is_dry = |block: Block| facts.material(block.state).fluid == Fluid::NONE;
    let chinks = hold.interior.chinks(blocks.grid(), deck, is_dry);
    hold.interior.add_caulk(blocks.grid(), &chinks);
    hold.catch_up(blocks);

    let mass = form::weigh(blocks.grid(), extras, facts);
    let hull = Measuring::new(group).advance(group, &mass, facts, usize::MAX);
    let Some((hull, bounds)) = hull.zip(group.blocks.bounds()) else { return false };
    let (rooms, openings, _) = group.hold.parts(&group.blocks);
    let ship = Ship { hull, mass, rooms, openings, bottom: bounds.min.y.into() };
    let waterline = ship.waterline(deck.into(), built_at);
    let Some(trim) = ship.trim_at(waterline) else { return false };
    group.hold.interior.levels = flooding::levels_at(rooms, &ship.openings, waterline);
    (group.hold.trim, group.hold.has_sailed) = (trim, true);
    group.hold.new_caulk.extend(chinks);
    true
}

impl Ship<'_> {
    fn waterline(&self, deck: f64, built_at: Option<f64>) -> f64 {
        let air: f64 = self.rooms.iter().map(Room::volume).sum();
        let rim = self.lowest(deck + FREEBOARD, |height| self.flood(height).amount > POCKETS * air);
        let highest = (deck - LEAST_BELOW_DECK).min(rim - LEAST_BELOW_RIM);
        let built_at = built_at.filter(|&it| (self.bottom + LEAST_DRAUGHT..deck).contains(&it));
        let wanted = built_at.unwrap_or_else(|| {
            let (edge, all) = (deck.min(rim), self.hull.volume());
            let dry = edge - FREEBOARD.min(FREEBOARD_SHARE * (edge - self.bottom));
            self.lowest(dry, |height| {
                let under = self.displaced(height);
                let volume = under.blocks.amount + under.air.amount;
                volume >= self.weight().min(DEEPEST_SHARE * all)
            })
        });
        wanted.max(self.lowest(highest, |height| self.trim_at(height).is_some())).min(highest)
    }

    fn trim_at(&self, waterline: f64) -> Option<Trim> {
        let (under, weight) = (self.displaced(waterline), self.weight());
        let (blocks, air) = (under.blocks.amount, under.air.amount);
        let mut trim = Trim::NONE;
        if blocks + air >= weight {
            (trim.ballast, trim.displacement) = (blocks + air - weight, blocks + air);
        } else if blocks + air * Trim::MOST_AIR_LIFT >= weight {
            trim.air_lift = ((weight - blocks) / air).clamp(1.0, Trim::MOST_AIR_LIFT);
        } else {
            trim.air_lift = Trim::MOST_AIR_LIFT;
            trim.block_lift = ((weight - air * trim.air_lift) / blocks).max(1.0);
        }
        trim.shift = self.mass.local_com + DVec3::Y * KEEL - under.trimmed(&trim).centre();
        trim.shift.y = trim.shift.y.max(0.0);
        Some(trim).filter(|trim| trim.block_lift <= Trim::MOST_BLOCK_LIFT)
    }

    /// In m³ of water.
    fn weight(&self) -> f64 {
        self.mass.mass() / WATER.density
    }

    fn displaced(&self, waterline: f64) -> Displaced {
        Displaced::upright(&self.hull, self.flood(waterline), waterline)
    }

    fn flood(&self, waterline: f64) -> super::Bulk {
        flooding::flood(self.rooms, &flooding::levels_at(self.rooms, &self.openings, waterline))
    }

    /// The lowest height at which `holds` does, or else `most`.
    fn lowest(&self, most: f64, holds: impl Fn(f64) -> bool) -> f64 {
        let halve = |(low, high): (f64, f64), _| {
            let middle = low.midpoint(high);
            if holds(middle) { (low, middle) } else { (middle, high) }
        };
        (0..20).fold((self.bottom, most), halve).1
    }
}
