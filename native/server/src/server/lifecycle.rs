//! The life of a group, which is told to every feature.
//!
//! What a panic costs a server. `docs/dev/architecture.md` gives the rules.
//!
//! Blocks are never rolled back, for those mined since would exist twice. Instead an edit changes
//! the grid in one short step, with all that may fail either before it or contained
//! after it. Everything else is made anew from the grids and their poses.

use std::collections::BTreeMap;

use glam::{DVec3, IVec3};
use zarith_core::fault::{contain, trap};
use zarith_core::{Pose, StateId};

use crate::level::feature::*;
use crate::{Edit, GroupFlags, Save, Server, ServerError};
use crate::{assembly, damage, entity, joints, level, net, player, rights, vehicle};

/// Declares the features once, so that a server cannot hold one without telling it.
macro_rules! features {
    ($($name:ident: $kind:ty,)*) => {
        #[derive(Debug, Default)]
        pub(super) struct Features {
            $(pub(super) $name: $kind,)*
        }

        impl Features {
            fn all(&self) -> impl Iterator<Item = &dyn Feature> {
                [$(&self.$name as &dyn Feature),*].into_iter()
            }

            pub(super) fn all_mut(&mut self) -> impl Iterator<Item = &mut dyn Feature> {
                [$(&mut self.$name as &mut dyn Feature),*].into_iter()
            }
        }
    };
}

// They are told in this order, so each may build on those above it.
features! {
    identities: level::identity::Identities,
    simulation: level::simulation::Simulation,
    halts: level::halts::Halts,
    mod_data: level::mod_data::ModData,
    floating: level::floating::Floating,
    tracking: net::Tracking,
    looks: net::looks::Looks,
    signs: player::signs::Signs,
    splits: damage::split::Splits,
    loads: damage::load::Loads,
    fire: damage::fire::Fire,
    wear: damage::impact::wear::Wear,
    debris: damage::debris::Debris,
    vehicles: vehicle::Vehicles,
    arrows: entity::arrows::Arrows,
    attachments: assembly::attachments::Attachments,
    joints: joints::Joints,
    riding: entity::riding::Riding,
    dragging: player::drag::Dragging,
    intents: player::intent::Intents,
    deeds: rights::deed::Deeds,
    moorings: rights::mooring::Moorings,
}

impl Server {
    /// Adds a group, which nobody tracks yet. Of two blocks at one position, the later stays.
    pub fn spawn(
        &mut self,
        id: GroupId,
        blocks: impl IntoIterator<Item = (IVec3, StateId)>,
        pose: Pose,
        flags: GroupFlags,
    ) -> Result {
        self.enter(id, Group::of_states(&self.level.groups.facts, blocks, pose, flags)?)
    }

    /// Removes a group, here and for its trackers. Returns whether there was one.
    pub fn despawn(&mut self, id: GroupId) -> bool {
        let Some(group) = self.level.groups.remove(id) else { return false };
        self.tell(|feature, level| feature.on_despawn(level, id, &group));
        true
    }

    /// Carries out a [`Split`](crate::Split), given an unused id for each piece.
    ///
    /// A piece keeps its blocks' grid positions and data, and has the group's pose, flags, owner
    /// and motion. Nobody tracks it yet.
    pub fn commit_split(&mut self, id: GroupId, ids: &[GroupId]) -> Result {
        let is_thorough = self.features.splits.is_thorough(id);
        let cells = self.features.splits.accept(&self.level, id, ids)?;
        let parent = self.level.groups.find(id)?;
        let pieces =
            cells.iter().map(|cells| parent.piece(cells)).collect::<Result<Vec<_>, _>>()?;
        let removals = Edit::removals(parent.blocks.grid(), cells.into_iter().flatten());
        trap("split");
        let edited = self.level.groups.edit(id, removals, |_, _| false)?;
        ids.iter().zip(pieces).try_for_each(|(&id, piece)| self.enter(id, piece))?;
        self.blasts.split(id, ids);
        // Features ask what is left of the group's mass.
        self.level.simulate_safely(|it| it.physics.note_edit(&it.groups, id, &edited.changes));
        self.tell(|feature, level| feature.on_split(level, id, ids));
        self.tell(|feature, level| feature.on_edit(level, id, &edited));
        if is_thorough {
            self.features.splits.forget(id);
        }
        Ok(())
    }

    /// Writes down a group. `names` holds each of its [states](zarith_core::grid::Grid::states) as
    /// text, and a vehicle's wheel state. Groups with the same content give the same save,
    /// whatever edits led to them.
    pub fn save(
        &self,
        id: GroupId,
        data_version: i32,
        anchor: DVec3,
        names: &BTreeMap<StateId, &str>,
    ) -> Result<Save> {
        let saving = Saving::start(self.level.groups.find(id)?, data_version, anchor, names)?;
        self.finish_save(id, saving)
    }

    /// The bytes of [`save`](Self::save). The blocks are encoded only once between two edits, so a
    /// state must keep its name.
    #[doc(hidden)]
    pub fn save_bytes(
        &self,
        id: GroupId,
        data_version: i32,
        anchor: DVec3,
        names: &BTreeMap<StateId, &str>,
    ) -> Result<Vec<u8>> {
        let group = self.level.groups.find(id)?;
        let (saving, blocks) = Saving::start_apart(group, data_version, anchor, names)?;
        Ok(self.finish_save(id, saving)?.encode_around(&blocks.bytes))
    }

    fn finish_save(&self, id: GroupId, mut saving: Saving) -> Result<Save> {
        trap("save");
        self.features
            .all()
            .try_for_each(|feature| feature.on_save(&self.level, id, &mut saving))?;
        Ok(saving.save)
    }

    /// Adds a saved group. `resolve` gives the host's number for each state of the palette. Where
    /// it has none, the block shows as `stand_in` and is saved back under its own name.
    pub fn load(
        &mut self,
        id: GroupId,
        save: Save,
        stand_in: StateId,
        resolve: impl FnMut(&str) -> Option<StateId>,
    ) -> Result {
        let (group, mut loading) =
            Loading::start(save, &self.level.groups.facts, stand_in, resolve)?;
        self.enter(id, group)?;
        let load = |feature: &mut dyn Feature| feature.on_load(&mut self.level, id, &mut loading);
        let outcome = self.features.all_mut().try_for_each(load);
        outcome.inspect_err(|_| _ = self.despawn(id))?;
        self.level.groups.require(id)?.unknown_sections = loading.sections;
        Ok(())
    }

    /// Call it after catching a panic of a method that takes `&mut self`. No block has changed in
    /// that call. The simulation is rebuilt, and every player is sent their groups again.
    #[doc(hidden)]
    pub fn recover(&mut self) {
        self.features.all_mut().for_each(|feature| feature.on_recover(&mut self.level));
    }

    /// Calls a hook of every feature. One that panics does not keep it from the others.
    pub(super) fn tell(&mut self, hook: impl Fn(&mut dyn Feature, &mut Level)) {
        let outcomes = self.features.all_mut().map(|it| contain(|| hook(it, &mut self.level)));
        if outcomes.filter(Option::is_none).count() > 0 {
            self.recover();
        }
    }

    /// Runs `work`, and recovers if it panics.
    pub(super) fn safely(&mut self, work: impl FnOnce(&mut Self)) {
        if contain(|| work(self)).is_none() {
            self.recover();
        }
    }

    fn enter(&mut self, id: GroupId, group: Group) -> Result {
        if self.level.groups.get(id).is_some() {
            return Err(ServerError::GroupExists(id));
        }
        self.level.groups.insert(id, group);
        self.tell(|feature, level| feature.on_spawn(level, id));
        Ok(())
    }
}
