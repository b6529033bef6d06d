//! The life of a group, as each of its features takes part in it. A feature imports all of this.

use zarith_core::wire::{SpawnExtras, ToClient};
pub(crate) use zarith_core::{GroupId, PlayerId};

pub(crate) use super::Level;
pub(crate) use crate::error::Result;
pub(crate) use crate::group::Group;
pub(crate) use crate::group::edits::Edited;
pub(crate) use crate::save::{Loading, Saving};

/// Something that groups can have or do. No hook has a default, so that none can be forgotten.
/// A feature joins the server in `server/lifecycle.rs`.
pub(crate) trait Feature {
    /// A group has entered the level: new, loaded or as a piece. This hook comes first.
    fn on_spawn(&mut self, level: &mut Level, id: GroupId);
    /// Blocks have come, gone or changed their state.
    fn on_edit(&mut self, level: &mut Level, id: GroupId, edited: &Edited);
    /// Blocks have moved from a group to new `pieces`. `on_edit` follows for that group.
    fn on_split(&mut self, level: &mut Level, id: GroupId, pieces: &[GroupId]);
    /// Adds the feature's sections.
    fn on_save(&self, level: &Level, id: GroupId, save: &mut Saving) -> Result;
    /// Takes them out again. After an error the group is despawned.
    fn on_load(&mut self, level: &mut Level, id: GroupId, save: &mut Loading) -> Result;
    /// A player is to be sent a group, perhaps not for the first time.
    fn on_new_viewer(&mut self, level: &Level, id: GroupId, viewer: &mut NewViewer);
    fn on_player_left(&mut self, level: &mut Level, player: PlayerId);
    /// A group has left the level, for good or to be unloaded.
    fn on_despawn(&mut self, level: &mut Level, id: GroupId, group: &Group);
    /// A panic may have left anything half done, except for an edit of blocks.
    fn on_recover(&mut self, level: &mut Level);
}

/// What a player is told of a group besides its blocks and its pose.
pub(crate) struct NewViewer {
    pub(crate) player: PlayerId,
    /// Part of the spawn data. A new feature uses its tagged sections.
    pub(crate) extras: SpawnExtras,
    /// These follow the spawn data's first payload.
    pub(crate) packets: Vec<ToClient>,
}
