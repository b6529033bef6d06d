//! Splits, explosions and fire.

use std::collections::BTreeSet;

use glam::{DVec3, IVec3};
use zarith_core::GroupId;

use super::lifecycle::Features;
use crate::damage::cover;
use crate::{
    Blasted, Catch, Cause, Climate, Edit, Explosion, FireStep, PlayerId, Server, Split, WorldFire,
};

impl Server {
    /// The next group that has come apart. Commit it before the next [`tick`](Self::tick), or its
    /// parts stay attached. If the group is edited first, it is offered afresh.
    pub fn poll_split(&mut self) -> Option<Split> {
        self.features.splits.poll(&self.level)
    }

    /// The terrain sections that must be supplied before [`explode`](Self::explode), since terrain
    /// shields groups and unknown terrain shields them wholly. Empty if no group is in reach.
    pub fn explosion_needs(&self, explosion: &Explosion) -> Vec<IVec3> {
        explosion.needs(&self.level)
    }

    /// Returns the blocks that an explosion would break, by group and cell. Hand those that the
    /// host's rules allow to [`remove_blocks`](Self::remove_blocks). `seed` varies the crater.
    ///
    /// Simulated groups are pushed at the next [`terrain_needs`](Self::terrain_needs) or
    /// [`tick`](Self::tick), so that pieces split off by then fly their own ways.
    pub fn explode(&mut self, explosion: &Explosion, seed: u64) -> Vec<Blasted> {
        self.blasts.explode(&self.level, explosion, seed)
    }
}

#[doc(hidden)]
impl Server {
    /// The cells of the world that an explosion reaches only through groups, each with the strength
    /// that its rays lose on the way.
    pub fn blast_shadow(&self, explosion: &Explosion) -> Vec<(IVec3, f64)> {
        cover::shadow(&self.level, explosion)
    }

    /// Whether a group lies between each point and an explosion.
    pub fn hidden_from_blast(&self, explosion: &Explosion, points: &[DVec3]) -> Vec<bool> {
        cover::hidden(&self.level, explosion, points)
    }

    /// The grid positions at which a fiery explosion leaves fire, if they are empty after it.
    pub fn scorched(&self, explosion: &Explosion, seed: u64) -> Vec<(GroupId, IVec3)> {
        cover::scorched(&self.level, explosion, seed)
    }

    /// Says that a group is there on purpose, even if it once broke off another.
    pub fn keep_debris(&mut self, id: GroupId) {
        self.features.debris.keep(id);
    }

    pub(super) fn stale_debris(&mut self) -> Vec<GroupId> {
        let Features { debris, vehicles, joints, attachments, dragging, mod_data, .. } =
            &mut self.features;
        debris.tick(&self.level, |id| {
            vehicles.vehicle(id).is_some()
                || !joints.states(&self.level, Some(id)).is_empty()
                || attachments.of(id).is_some_and(|kept| !kept.entities.is_empty())
                || mod_data.has_block_values(id)
                || dragging.holder(id).is_some()
        })
    }

    /// Where fires of the world, each in its turn, would light groups.
    pub fn catch_from_world(&mut self, fires: &[WorldFire], difficulty: u8) -> Vec<Catch> {
        self.features.fire.catch_from_world(&self.level, fires, difficulty)
    }

    /// Has the next step carry out a [`Catch`]. Call it before [`fire_needs`](Self::fire_needs).
    pub fn commit_catch(&mut self, catch: &Catch) {
        self.features.fire.commit_catch(&self.level, catch);
    }

    /// As [`ignite`](Self::ignite), but with no `lighter` the group's fire becomes nobody's.
    pub fn ignite_from_afar(
        &mut self,
        id: GroupId,
        spot: IVec3,
        lighter: Option<PlayerId>,
    ) -> bool {
        self.features.fire.ignite_from_afar(&self.level, id, spot, lighter)
    }

    /// The groups that burn, each with the lowest and the highest corner of a box of the world.
    /// Ask [`entities_in_fire`](Self::entities_in_fire) about those that reach into it.
    pub fn burning(&self) -> impl Iterator<Item = (GroupId, DVec3, DVec3)> {
        self.features.fire.burning(&self.level)
    }

    /// Of entities near [burning](Self::burning) groups, each given with that group and the corners
    /// of its box, those that touch fire: ascending, each once. One that rides the group counts as
    /// being where it stands on it.
    pub fn entities_in_fire(
        &self,
        near: impl IntoIterator<Item = (GroupId, u32, DVec3, DVec3)>,
    ) -> Vec<u32> {
        let touching = near.into_iter().filter(|&(id, entity, min, max)| {
            let spot = self.features.riding.ridden_spot(entity);
            self.features.fire.touches(&self.level, id, spot, min, max)
        });
        Vec::from_iter(BTreeSet::from_iter(touching.map(|(_, entity, ..)| entity)))
    }

    /// Seeds the odds of fire. Equal seeds and equal calls give equal fires.
    pub fn seed_fire(&mut self, seed: u64) {
        self.features.fire.seed_fire(seed);
    }

    /// Starts a fire at an empty grid position. Returns false if it burns there already, if
    /// nothing would hold it, or if the group has [all it can](zarith_core::fire::SPOTS_PER_GROUP).
    pub fn ignite(&mut self, id: GroupId, spot: IVec3, lighter: Option<PlayerId>) -> bool {
        self.features.fire.ignite(&self.level, id, spot, lighter)
    }

    /// Ends the fire at a grid position. Returns whether there was one.
    pub fn put_out(&mut self, id: GroupId, spot: IVec3) -> bool {
        self.features.fire.put_out(id, spot)
    }

    /// Where a group burns, each spot with its age from 0 to 15. Ordered by x, then y, then z.
    pub fn fire_spots(&self, id: GroupId) -> impl Iterator<Item = (IVec3, u8)> {
        self.features.fire.fire_spots(id)
    }

    /// Carries out a [`Burn`](crate::Burn) of the last step. Returns false if its block has changed since.
    pub fn commit_burn(&mut self, id: GroupId, position: IVec3) -> bool {
        self.edit(id, vec![Edit::Remove { position, cause: Cause::Burned }]).is_ok()
    }

    /// The world positions that the next [`step_fire`](Self::step_fire) asks about, if no group
    /// moves or catches fire before it.
    pub fn fire_needs(&self) -> Vec<IVec3> {
        self.features.fire.needs(&self.level)
    }

    /// Advances all fire by one game tick. `difficulty` is 0 for peaceful to 3 for hard.
    pub fn step_fire(&mut self, difficulty: u8, climate: impl Fn(IVec3) -> Climate) -> FireStep {
        self.features.fire.step(&self.level, difficulty, climate)
    }
}
