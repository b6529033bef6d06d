//! How bodies follow their groups.

use super::feature::*;
use crate::Velocity;
use crate::physics::SavedBody;

pub(crate) const BODY: [u8; 4] = *b"BODY";
/// Empty. Code has put the group to sleep, so it need not rest on anything.
const STOPPED: [u8; 4] = *b"STOP";

/// Its state is the level's physics, which other features push.
#[derive(Debug, Default)]
pub(crate) struct Simulation;

impl Feature for Simulation {
    fn on_edit(&mut self, level: &mut Level, id: GroupId, edited: &Edited) {
        level.physics.note_edit(&level.groups, id, &edited.changes);
    }

    /// Each piece keeps the motion that it had as part of the whole.
    fn on_split(&mut self, level: &mut Level, id: GroupId, pieces: &[GroupId]) {
        let Level { physics, groups, .. } = &*level;
        let Some((mut body, whole)) = physics.saved_body(groups, id).zip(physics.mass(groups, id))
        else {
            return;
        };
        let velocity = body.velocity.unwrap_or_default();
        for &piece in pieces {
            level.simulate_safely(|Level { physics, groups, .. }| {
                let Some((group, mass)) = groups.get(piece).zip(physics.mass(groups, piece)) else {
                    return;
                };
                let linear =
                    velocity.at(group.motion.pose().rotation * (mass.centre - whole.centre));
                body.velocity = Some(Velocity { linear, ..velocity });
                physics.simulate(groups, piece, body);
            });
        }
    }

    fn on_save(&self, level: &Level, id: GroupId, save: &mut Saving) -> Result {
        level.physics.saved_body(&level.groups, id).inspect(|body| body.encode(save.section(BODY)));
        if level.physics.is_stopped(id) {
            save.section(STOPPED);
        }
        Ok(())
    }

    fn on_load(&mut self, level: &mut Level, id: GroupId, save: &mut Loading) -> Result {
        if let Some(body) =
            save.take(BODY, SavedBody::decode)?.map(SavedBody::checked).transpose()?
        {
            level.simulate_safely(|level| level.physics.simulate(&level.groups, id, body));
        }
        if save.take(STOPPED, |_| Ok(()))?.is_some() {
            level.physics.note_stopped(id);
        }
        Ok(())
    }

    fn on_despawn(&mut self, level: &mut Level, id: GroupId, _: &Group) {
        level.physics.forget(id);
    }

    fn on_recover(&mut self, level: &mut Level) {
        level.physics.recover(&level.groups, level.ticks);
    }

    fn on_spawn(&mut self, _: &mut Level, _: GroupId) {}
    fn on_new_viewer(&mut self, _: &Level, _: GroupId, _: &mut NewViewer) {}
    fn on_player_left(&mut self, _: &mut Level, _: PlayerId) {}
}
