//! How joints follow their groups through edits, splits, saves and loads.

use zarith_core::wire::ToClient;

use super::joint::{Holder, Joint};
use super::saved::{JOINTS, SavedJoints};
use super::{Ending, Joints};
use crate::level::feature::*;

impl Joints {
    /// Takes in the joints of the groups that have been loaded, whose UUIDs are known by now.
    pub(crate) fn welcome(&mut self, level: &mut Level) {
        for (group, saved) in std::mem::take(&mut self.arrivals) {
            let Some(own) = level.groups.get(group).filter(|it| it.uuid == saved.group) else {
                continue;
            };
            let (grid, mut lost) = (own.blocks.grid(), Vec::new());
            for (id, mut joint) in saved.joints {
                let side = usize::from(joint.ends[0].holder != Holder::Absent(saved.group));
                joint.ends[side].holder = Holder::Loaded(group);
                if let Some(known) = self.all.get(&id) {
                    let (mine, theirs) = (known.ends[side], known.ends[1 - side]);
                    if mine.group().is_some() || theirs.group().is_none_or(|it| it == group) {
                        continue;
                    }
                    // Each end knows best where it is, and the first what the joint does.
                    joint.ends[1 - side] = theirs;
                    joint.spec = if side == 0 { joint.spec } else { known.spec };
                }
                if saved.dimension != self.dimension
                    || grid.block_at(joint.ends[side].block).is_none()
                {
                    lost.push(id);
                }
                self.insert(id, joint);
            }
            lost.into_iter().for_each(|id| _ = self.end(level, id, Ending::Lost));
            self.is_due = true;
        }
    }

    fn saved(&self, level: &Level, id: GroupId) -> Result<SavedJoints> {
        let stored = |(id, joint): (u128, &Joint)| {
            let mut joint = *joint;
            for end in &mut joint.ends {
                if let Some(group) = end.group() {
                    end.holder = Holder::Absent(level.groups.find(group)?.uuid);
                }
            }
            Ok((id, joint))
        };
        let joints = self.of(id).map(stored).collect::<Result<_>>()?;
        Ok(SavedJoints {
            group: level.groups.find(id)?.uuid,
            dimension: self.dimension.clone(),
            joints,
        })
    }

    /// A group's joints, each with the index of the end that is on it.
    fn ends_on(&self, group: GroupId) -> Vec<(u128, Joint, usize)> {
        let side = |joint: &Joint| usize::from(joint.ends[0].group() != Some(group));
        self.of(group).map(|(id, joint)| (id, *joint, side(joint))).collect()
    }
}

impl Feature for Joints {
    fn on_edit(&mut self, level: &mut Level, id: GroupId, _: &Edited) {
        for (joint_id, joint, side) in self.ends_on(id) {
            if !level.groups.has_block(id, joint.ends[side].block) {
                self.end(level, joint_id, Ending::Lost);
            }
        }
    }

    fn on_split(&mut self, level: &mut Level, id: GroupId, pieces: &[GroupId]) {
        for (joint_id, mut joint, side) in self.ends_on(id) {
            if let Some(piece) = level.groups.piece_with(pieces, joint.ends[side].block) {
                joint.ends[side].holder = Holder::Loaded(piece);
                self.insert(joint_id, joint);
                self.changed.extend(joint.groups());
            }
        }
    }

    fn on_save(&self, level: &Level, id: GroupId, save: &mut Saving) -> Result {
        if let Some(waiting) = self.arrivals.get(&id) {
            waiting.encode(save.section(JOINTS));
        } else if self.of(id).next().is_some() {
            self.saved(level, id)?.encode(save.section(JOINTS));
        }
        Ok(())
    }

    fn on_load(&mut self, _: &mut Level, id: GroupId, save: &mut Loading) -> Result {
        self.arrivals.extend(save.take(JOINTS, SavedJoints::decode)?.map(|saved| (id, saved)));
        Ok(())
    }

    fn on_new_viewer(&mut self, _: &Level, id: GroupId, viewer: &mut NewViewer) {
        let ropes = self.ropes(id);
        viewer.packets.extend((!ropes.is_empty()).then_some(ToClient::Ropes { group: id, ropes }));
    }

    fn on_despawn(&mut self, _: &mut Level, id: GroupId, group: &Group) {
        self.arrivals.remove(&id);
        for (joint_id, mut joint, side) in self.ends_on(id) {
            self.remove(joint_id);
            joint.ends[side].holder = Holder::Absent(group.uuid);
            if let Some(other) = joint.groups().next() {
                self.insert(joint_id, joint);
                // Its save must show it where it waits.
                self.changed.insert(other);
            }
        }
        self.changed.remove(&id);
        self.waiting.remove(&id);
    }

    fn on_spawn(&mut self, _: &mut Level, _: GroupId) {}
    fn on_player_left(&mut self, _: &mut Level, _: PlayerId) {}
    fn on_recover(&mut self, _: &mut Level) {}
}
