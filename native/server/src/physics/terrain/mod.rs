//! The copy of the world around bodies.

mod api;
mod range;
mod section;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use glam::{IVec2, IVec3, Vec3Swizzles};
pub(crate) use range::SectionRange;
use rapier3d_f64::prelude::PhysicsWorld;
use rustc_hash::{FxHashMap, FxHashSet};
use section::{Border, Section};
use zarith_core::Direction;

use super::colliders::announce;
use crate::block::material::Material;

/// Of two surfaces the slicker decides, so on terrain a group's own friction does.
const GRIP: f64 = super::api::MAX_FRICTION;

#[derive(Debug, Default)]
pub(crate) struct Terrain {
    sections: FxHashMap<IVec3, Section>,
    /// The heights of the sections of each chunk.
    chunks: FxHashMap<IVec2, Vec<i32>>,
    /// Sections that the host has lately called unloaded.
    unloaded: FxHashSet<IVec3>,
    /// Sections whose colliders are out of date.
    stale: BTreeSet<[i32; 3]>,
    /// The blocks that are left out for now.
    hidden: BTreeMap<[i32; 3], Arc<Material>>,
}

/// What is known about a range of sections.
#[derive(Clone, Copy, Debug)]
pub(super) struct Survey {
    pub(super) is_known: bool,
    pub(super) has_fluid: bool,
    pub(super) has_flow: bool,
    pub(super) has_yielding: bool,
}

impl Terrain {
    pub(super) fn len(&self) -> usize {
        self.sections.len()
    }

    /// The block at a world position, if its section is mirrored.
    pub(crate) fn block(&self, position: IVec3) -> Option<&Material> {
        self.sections.get(&(position >> 4)).map(|section| &**section.get(position))
    }

    pub(super) fn survey(&self, range: SectionRange) -> Survey {
        let (mut has_fluid, mut has_flow, mut has_yielding) = (false, false, false);
        let is_known = range.sections().all(|position| {
            let Some(found) = self.sections.get(&position) else { return false };
            has_fluid |= found.has_fluid;
            has_flow |= found.flowing > 0;
            has_yielding |= !found.yielding.is_empty();
            true
        });
        Survey { is_known, has_fluid, has_flow, has_yielding }
    }

    /// The blocks in `range` that are not firm.
    pub(super) fn yielding(&self, range: SectionRange) -> impl Iterator<Item = (IVec3, &Material)> {
        let known = range.sections().filter_map(|at| Some((at, self.sections.get(&at)?)));
        known.flat_map(|(at, section)| {
            let cells = section.yielding.iter().map(|&index| section::position_of(index));
            cells.map(move |cell| (at * 16 + cell, &**section.get(cell)))
        })
    }

    /// Has the water or air that is beside a block stand in for it, if there is any.
    pub(super) fn hide(&mut self, position: IVec3) {
        let at = |position: IVec3| Some(self.sections.get(&(position >> 4))?.get(position).clone());
        let beside = Direction::ALL.into_iter().filter_map(|side| at(position + side.offset()));
        let open = beside.filter(|it| it.obstacle().is_empty()).min_by_key(|it| it.is_void());
        if let Some((block, open)) = at(position).filter(|it| !it.obstacle().is_empty()).zip(open) {
            self.set(position, &open);
            self.hidden.insert(position.into(), block);
        }
    }

    pub(super) fn hidden(&self) -> impl Iterator<Item = (IVec3, &Material)> {
        self.hidden.iter().map(|(&position, block)| (position.into(), &**block))
    }

    pub(super) fn reveal(&mut self, position: IVec3) {
        if let Some(block) = self.hidden.remove(&position.to_array()) {
            self.set(position, &block);
        }
    }

    /// The sections of `range` that are worth asking the host for.
    pub(crate) fn lacking(&self, range: SectionRange) -> impl Iterator<Item = IVec3> {
        range.sections().filter(|at| !self.sections.contains_key(at) && !self.unloaded.contains(at))
    }

    /// Lets the sections that were called unloaded be asked for again.
    pub(super) fn retry(&mut self) {
        self.unloaded.clear();
    }

    /// Brings the colliders up to date, and returns whether there was anything to do.
    pub(super) fn flush(&mut self, world: &mut PhysicsWorld) -> bool {
        let mut stale = std::mem::take(&mut self.stale);
        for position in stale.clone().into_iter().map(IVec3::from) {
            for side in Direction::ALL {
                let (next, facing) = (position + side.offset(), side.opposite());
                let joins = self.sections.get(&next).map(|next| next.joins[facing.index()]);
                if joins.is_some_and(|joins| joins != self.joins(next, facing)) {
                    stale.insert(next.into());
                }
            }
        }
        stale.iter().for_each(|&position| self.rebuild(position.into(), world));
        !stale.is_empty()
    }

    /// Drops the sections outside all of `ranges`.
    pub(super) fn keep_only(
        &mut self,
        ranges: impl Iterator<Item = SectionRange>,
        world: &mut PhysicsWorld,
    ) {
        let used: FxHashSet<IVec3> = ranges.flat_map(SectionRange::sections).collect();
        let unused: Vec<_> =
            self.sections.keys().copied().filter(|at| !used.contains(at)).collect();
        unused.into_iter().for_each(|position| self.remove(position, world));
    }

    fn insert(&mut self, position: IVec3, section: Section, world: &mut PhysicsWorld) {
        self.remove(position, world);
        self.unloaded.remove(&position);
        self.sections.insert(position, section);
        self.chunks.entry(position.xz()).or_default().push(position.y);
        self.stale.insert(position.into());
    }

    fn remove(&mut self, position: IVec3, world: &mut PhysicsWorld) {
        let Some(section) = self.sections.remove(&position) else { return };
        section.colliders.into_iter().for_each(|handle| _ = world.remove_collider(handle));
        self.stale.remove(&position.to_array());
        self.hidden.retain(|&at, _| IVec3::from(at) >> 4 != position);
        let heights = self.chunks.entry(position.xz()).or_default();
        heights.retain(|&y| y != position.y);
        if heights.is_empty() {
            self.chunks.remove(&position.xz());
        }
    }

    /// Changes a block of a mirrored section. Returns whether bodies could tell.
    fn set(&mut self, position: IVec3, new: &Arc<Material>) -> bool {
        self.hidden.remove(&position.to_array());
        let Some(section) = self.sections.get_mut(&(position >> 4)) else { return true };
        let old = section.get(position);
        let is_reshaped = old.obstacle() != new.obstacle() || old.firmness != new.firmness;
        let is_flooded = (old.fluid, old.fluid_level) != (new.fluid, new.fluid_level);
        section.set(position, new);
        if is_reshaped {
            self.stale.insert((position >> 4_i32).into());
        }
        is_reshaped || is_flooded
    }

    /// The cubes on a side that continue into the next section. An unknown one is taken to
    /// continue them all: no body gets that near, and the guess mostly saves a rebuild.
    fn joins(&self, position: IVec3, side: Direction) -> Border {
        let own = self.sections.get(&position).map_or([0; 16], |section| section.border(side));
        let next = self.sections.get(&(position + side.offset()));
        let theirs = next.map_or(own, |next| next.border(side.opposite()));
        std::array::from_fn(|row| own[row] & theirs[row])
    }

    fn rebuild(&mut self, position: IVec3, world: &mut PhysicsWorld) {
        let joins = Direction::ALL.map(|side| self.joins(position, side));
        let Some(section) = self.sections.get_mut(&position) else { return };
        section.joins = joins;
        section.colliders.drain(..).for_each(|handle| _ = world.remove_collider(handle));
        for mut collider in section.build() {
            collider.position.translation += position.as_dvec3() * 16.0;
            let handle = world.insert_collider(collider.friction(GRIP), None);
            announce(world, handle, world.colliders[handle].compute_aabb());
            section.colliders.push(handle);
        }
    }
}
