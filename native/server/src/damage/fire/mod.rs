//! Fire on groups. `docs/dev/simulation.md` gives the rules.

mod contact;
mod odds;
mod spots;
mod step;

use glam::{DVec3, IVec3};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
pub(crate) use spots::LazyBlaze;
use zarith_core::fire::{FireFrame, Fuels, Hearth};
use zarith_core::wire::ToClient;
use zarith_core::{GroupId, StateId};

use crate::group::Group;
use crate::{Cause, Edit, PlayerId, Server};

/// What the fires of a level share.
#[derive(Debug)]
pub(crate) struct Fire {
    /// Outlasts a data pack reload, after which nobody supplies the blocks that groups have.
    pub(crate) fuels: Fuels,
    random: Xoshiro256PlusPlus,
    steps: u32,
}

bitflags::bitflags! {
    /// What the world is like for fire at one block position. Where it is not loaded, nothing holds.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
pub struct FireStep {
    /// The blocks that fire would burn away.
    pub burns: Vec<Burn>,
    /// Where in the world water has put fire out.
    pub quenched: Vec<DVec3>,
}

/// The intent to burn a block away. Carry it out with [`Server::commit_burn`], or drop it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Burn {
    /// The block's group.
    pub group: GroupId,
    /// Its position in the grid.
    pub position: IVec3,
    /// What it is.
    pub state: StateId,
    /// The last player to have lit the group since it was loaded.
    pub lighter: Option<PlayerId>,
}

impl Default for Fire {
    fn default() -> Self {
        Self { fuels: Fuels::default(), random: Xoshiro256PlusPlus::seed_from_u64(0), steps: 0 }
    }
}

impl Server {
    /// Seeds the odds of fire. Equal seeds and equal calls give equal fires.
    pub fn seed_fire(&mut self, seed: u64) {
        self.fire.random = Xoshiro256PlusPlus::seed_from_u64(seed);
    }

    /// Starts a fire at an empty grid position. Returns false if it burns there already, if
    /// nothing would hold it, or if the group has [all it can](zarith_core::fire::SPOTS_PER_GROUP).
    pub fn ignite(&mut self, id: GroupId, spot: IVec3, lighter: Option<PlayerId>) -> bool {
        let Ok(group) = self.groups.require(id) else { return false };
        let is_lit = group.hearth(&self.fire.fuels).holds_fire(spot)
            && group.blaze.light(spot, 0, &mut self.fire.random);
        if is_lit {
            group.blaze.lighter = lighter.or(group.blaze.lighter);
        }
        is_lit
    }

    /// Ends the fire at a grid position. Returns whether there was one.
    pub fn put_out(&mut self, id: GroupId, spot: IVec3) -> bool {
        self.groups.require(id).is_ok_and(|group| group.blaze.put_out(spot))
    }

    /// Where a group burns, each spot with its age from 0 to 15. Ordered by x, then y, then z.
    pub fn fire_spots(&self, id: GroupId) -> impl Iterator<Item = (IVec3, u8)> {
        self.groups.get(id).into_iter().flat_map(|group| group.blaze.ages())
    }

    /// Carries out a [`Burn`] of the last step. Returns false if its block has changed since.
    pub fn commit_burn(&mut self, id: GroupId, position: IVec3) -> bool {
        self.edit(id, vec![Edit::Remove { position, cause: Cause::Burned }]).is_ok()
    }

    /// Gives the pieces of a split the fire that clings to them. Fire in the gap goes with both sides.
    pub(crate) fn share_fire(&mut self, from: GroupId, pieces: &[GroupId]) {
        let blaze = self.groups.get(from).map(|group| group.blaze.clone()).unwrap_or_default();
        for &id in pieces.iter().chain([&from]) {
            if let Ok(group) = self.groups.require(id) {
                group.blaze = blaze.clone();
                group.drop_loose_fire(&self.fire.fuels);
            }
        }
    }

    /// Tells trackers of the fires that have changed.
    pub(crate) fn send_fires(&mut self) {
        let mut burning = Vec::new();
        for (id, group) in self.groups.iter_mut().filter(|(_, group)| !group.blaze.is_idle()) {
            let ground = Some((group.blocks.revision(), group.fire_frame()));
            if std::mem::replace(&mut group.blaze.ground, ground) != ground {
                group.drop_loose_fire(&self.fire.fuels);
            }
            if let Some(spots) = group.blaze.news(self.ticks) {
                self.outbox.broadcast(id, group, &ToClient::Fires { group: id, spots });
            }
            burning.push((id, !group.blaze.spots.is_empty()));
        }
        burning.into_iter().for_each(|(id, burns)| _ = self.set_burning(id, burns));
    }
}

impl Group {
    fn fire_frame(&self) -> FireFrame {
        FireFrame::of(self.motion.pose().rotation)
    }

    fn hearth<'a>(&'a self, fuels: &'a Fuels) -> Hearth<'a> {
        Hearth::new(self.blocks.grid(), fuels, self.fire_frame())
    }

    fn drop_loose_fire(&mut self, fuels: &Fuels) {
        let hearth = Hearth::new(self.blocks.grid(), fuels, self.fire_frame());
        self.blaze.retain(|spot| hearth.holds_fire(spot));
    }
}

/// The middle of a cell, in its grid.
fn middle(position: IVec3) -> DVec3 {
    position.as_dvec3() + 0.5
}
