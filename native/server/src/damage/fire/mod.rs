//! Fire on groups. `docs/dev/simulation.md` gives the rules.

mod contact;
mod embers;
mod odds;
mod spots;
mod step;

use glam::{DVec3, IVec3};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use std::collections::BTreeMap;

pub use embers::{Catch, Ember, FireBlame, WorldFire};
use spots::GroupFire;
use zarith_core::StateId;
use zarith_core::fire::{FireFrame, FuelGrid};
use zarith_core::wire::ToClient;

use crate::block::facts::Facts;
use crate::level::feature::*;
use crate::{Cause, ServerError};

pub(crate) const FIRE: [u8; 4] = *b"FIRE";

/// The fires of a level.
#[derive(Debug)]
pub(crate) struct Fire {
    fires: BTreeMap<GroupId, GroupFire>,
    random: Xoshiro256PlusPlus,
    /// For embers, so that a group burns the same whatever is near it.
    drift: Xoshiro256PlusPlus,
    steps: u32,
}

bitflags::bitflags! {
    /// What the world is like for fire at one block position. Where it is not loaded, nothing holds.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    #[doc(hidden)]
    pub struct Climate: u8 {
        /// The game's rule lets fire age, spread and burn there.
        const SPREADS = 1;
        /// Rain reaches it, groups aside.
        const RAIN = 1 << 1;
        /// Fire burns out faster there, as in a jungle.
        const HUMID = 1 << 2;
        /// It holds water.
        const WATER = 1 << 3;
        /// It holds lava, or the block below does.
        const LAVA = 1 << 4;
    }
}

/// What one step of fire leaves to the host.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
#[doc(hidden)]
pub struct FireStep {
    /// The blocks that fire would burn away.
    pub burns: Vec<Burn>,
    /// Where in the world water has put fire out.
    pub quenched: Vec<DVec3>,
    /// Where groups would catch fire from one another, or from lava.
    pub catches: Vec<Catch>,
    /// What may light the world.
    pub embers: Vec<Ember>,
}

/// The intent to burn a block away. Carry it out with `Server::commit_burn`, or drop it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[doc(hidden)]
pub struct Burn {
    /// The block's group.
    pub group: GroupId,
    /// Its position in the grid.
    pub position: IVec3,
    /// What it is.
    pub state: StateId,
    /// Who started the last fire that came to the group since it was loaded or free of fire.
    pub lighter: Option<PlayerId>,
}

impl Default for Fire {
    fn default() -> Self {
        let [random, drift] = [0, !0].map(Xoshiro256PlusPlus::seed_from_u64);
        Self { fires: BTreeMap::new(), random, drift, steps: 0 }
    }
}

impl Fire {
    pub(crate) fn seed_fire(&mut self, seed: u64) {
        [self.random, self.drift] = [seed, !seed].map(Xoshiro256PlusPlus::seed_from_u64);
    }

    pub(crate) fn ignite(
        &mut self,
        level: &Level,
        id: GroupId,
        spot: IVec3,
        lighter: Option<PlayerId>,
    ) -> bool {
        let holds = |group| fuel_grid(group, &level.groups.facts).holds_fire(spot);
        if level.groups.get(id).is_some_and(holds)
            && let fire = self.fires.entry(id).or_default()
            && fire.light(spot, 0, &mut self.random)
        {
            fire.lighter = lighter.or(fire.lighter);
            return true;
        }
        false
    }

    /// As [`ignite`](Self::ignite), but the fire is nobody's if it has no `lighter`.
    pub(crate) fn ignite_from_afar(
        &mut self,
        level: &Level,
        id: GroupId,
        spot: IVec3,
        lighter: Option<PlayerId>,
    ) -> bool {
        let is_lit = self.ignite(level, id, spot, lighter);
        if is_lit {
            self.fires.entry(id).and_modify(|fire| fire.lighter = lighter);
        }
        is_lit
    }

    pub(crate) fn put_out(&mut self, id: GroupId, spot: IVec3) -> bool {
        self.fires.get_mut(&id).is_some_and(|fire| fire.put_out(spot))
    }

    pub(crate) fn fire_spots(&self, id: GroupId) -> impl Iterator<Item = (IVec3, u8)> {
        self.fires.get(&id).into_iter().flat_map(GroupFire::ages)
    }

    pub(crate) fn burns_at(&self, id: GroupId, spot: IVec3) -> bool {
        self.fires.get(&id).is_some_and(|fire| fire.burns_at(spot))
    }

    /// Whether the last step meant to burn that block.
    pub(crate) fn would_burn(&self, id: GroupId, spot: IVec3, state: StateId) -> bool {
        self.fires
            .get(&id)
            .and_then(|it| it.burns.get(&spot.to_array()))
            .is_some_and(|it| it.0 == state)
    }

    /// Tells trackers of the fires that have changed.
    pub(crate) fn send_changes(&mut self, level: &mut Level) {
        for (&id, fire) in self.fires.iter_mut().filter(|(_, fire)| !fire.is_idle()) {
            let Some(group) = level.groups.get(id) else { continue };
            let ground = Some((group.blocks.revision(), frame(group)));
            if std::mem::replace(&mut fire.ground, ground) != ground {
                fire.keep_held(fuel_grid(group, &level.groups.facts));
            }
            if let Some(spots) = fire.news(level.ticks) {
                level.broadcast(id, &ToClient::Fires { group: id, spots });
            }
            _ = level.groups.require(id).map(|it| it.tracked.burning = !fire.spots.is_empty());
        }
    }
}

impl Feature for Fire {
    fn on_edit(&mut self, _: &mut Level, id: GroupId, edited: &Edited) {
        for &(spot, _) in edited.causes.iter().filter(|(_, cause)| *cause == Cause::Burned) {
            self.fires.entry(id).and_modify(|fire| fire.take_burn(spot));
        }
    }

    /// Each part keeps the fire that clings to it. Fire in the gap goes with both sides.
    fn on_split(&mut self, level: &mut Level, id: GroupId, pieces: &[GroupId]) {
        let Some(whole) = self.fires.remove(&id) else { return };
        for (&part, group) in
            pieces.iter().chain([&id]).filter_map(|it| Some((it, level.groups.get(*it)?)))
        {
            self.fires
                .entry(part)
                .or_insert(whole.clone())
                .keep_held(fuel_grid(group, &level.groups.facts));
        }
    }

    fn on_save(&self, _: &Level, id: GroupId, save: &mut Saving) -> Result {
        if let Some(fire) = self.fires.get(&id).filter(|fire| !fire.spots.is_empty()) {
            fire.save(save.section(FIRE));
        }
        Ok(())
    }

    fn on_load(&mut self, _: &mut Level, id: GroupId, save: &mut Loading) -> Result {
        let fire = save.take(FIRE, GroupFire::read).map_err(ServerError::BadFires)?;
        self.fires.extend(fire.map(|fire| (id, fire)));
        Ok(())
    }

    fn on_new_viewer(&mut self, _: &Level, id: GroupId, viewer: &mut NewViewer) {
        viewer.extras.fires = self.fire_spots(id).map(|(spot, _)| spot).collect();
    }

    fn on_despawn(&mut self, _: &mut Level, id: GroupId, _: &Group) {
        self.fires.remove(&id);
    }

    fn on_spawn(&mut self, _: &mut Level, _: GroupId) {}
    fn on_player_left(&mut self, _: &mut Level, _: PlayerId) {}
    fn on_recover(&mut self, _: &mut Level) {}
}

fn frame(group: &Group) -> FireFrame {
    FireFrame::of(group.motion.pose().rotation)
}

pub(super) fn fuel_grid<'a>(group: &'a Group, facts: &'a Facts) -> FuelGrid<'a> {
    FuelGrid::new(group.blocks.grid(), facts.fuels(), frame(group))
}

/// The middle of a cell, in its grid.
fn middle(position: IVec3) -> DVec3 {
    position.as_dvec3() + 0.5
}
