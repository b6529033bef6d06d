//! The sections of a save that say who owns a group and how it moves.

use glam::IVec3;
use zarith_core::bytes::{DecodeError, Put, Reader};
use zarith_core::{GroupId, limits};

use super::Sections;
use super::codec::{put_position, read_position};
use crate::physics::SavedBody;
use crate::{PhysicsError, Server};

const OWNER: [u8; 4] = *b"OWNR";
const BODY: [u8; 4] = *b"BODY";
const CUTS: [u8; 4] = *b"CUTS";

/// What those sections hold.
pub(super) struct Dynamics {
    owner: Option<u128>,
    body: Option<SavedBody>,
    cuts: Vec<IVec3>,
}

impl Dynamics {
    pub(super) fn take(sections: &mut Sections) -> Result<Self, PhysicsError> {
        let owner = read(sections.remove(&OWNER), |input| input.array("owner"))?;
        let body = sections.remove(&BODY).map(|bytes| SavedBody::decode(&bytes)).transpose()?;
        let cuts = read(sections.remove(&CUTS), |input| {
            input.list(limits::BLOCKS_PER_GROUP, "cut count", read_position)
        })?;
        Ok(Self { owner: owner.map(u128::from_be_bytes), body, cuts: cuts.unwrap_or_default() })
    }
}

impl Server {
    pub(super) fn save_dynamics(&self, id: GroupId, sections: &mut Sections) {
        sections.extend(self.owner(id).map(|owner| (OWNER, owner.to_be_bytes().to_vec())));
        sections.extend(self.saved_body(id).map(|body| (BODY, body.encode())));
        let cuts: Vec<_> = self.cuts.of(id).collect();
        if !cuts.is_empty() {
            let out = sections.entry(CUTS).or_default();
            out.put_count(cuts.len());
            cuts.into_iter().for_each(|cut| put_position(out, cut));
        }
    }

    pub(super) fn load_dynamics(&mut self, id: GroupId, dynamics: Dynamics) {
        let Ok(group) = self.groups.require(id) else { return };
        group.owner = dynamics.owner;
        if let Some(body) = dynamics.body {
            self.physics.restore(id, group, body);
            self.cuts.note(id, dynamics.cuts);
        }
    }
}

pub(super) fn read<T>(
    section: Option<Vec<u8>>,
    content: impl FnOnce(&mut Reader) -> Result<T, DecodeError>,
) -> Result<Option<T>, DecodeError> {
    let Some(bytes) = section else { return Ok(None) };
    let mut input = Reader::new(&bytes);
    let value = content(&mut input)?;
    input.finish().map(|()| Some(value))
}
