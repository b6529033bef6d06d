use glam::IVec3;

use super::{Greeting, SpawnData, SpawnPart, fields};
use crate::bytes::{DecodeError, Put, Reader};
use crate::grid::{Block, Grid, GridError};
use crate::{CellId, GroupId, Pose, limits};

/// The most cells or groups that one packet lists.
pub const IDS_PER_PACKET: usize = 32_768;

const DRAG_MODE: u8 = 0;
pub(super) const GROUP_SPAWN: u8 = 3;
const GROUP_POSE: u8 = 4;
const GROUP_REMOVED: u8 = 5;
const GROUP_STATE: u8 = 6;
const GREETING: u8 = 9;
const SPAWN_PART: u8 = 10;
const DESPAWN: u8 = 11;
const GROUP_PLACED: u8 = 12;
const HELD: u8 = 13;

/// A packet from the server.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs, reason = "the variants explain their fields")]
pub enum ToClient {
    /// The player's drag mode has been turned on or off.
    DragMode { on: bool },
    /// A whole group. [`spawn_payloads`](super::spawn_payloads) chooses between this and parts.
    Spawn { group: GroupId, data: Box<SpawnData> },
    /// Where a group was on one tick.
    Pose { group: GroupId, update: PoseUpdate },
    /// The blocks of these cells are gone. Build it with [`Self::removals`].
    Removed { group: GroupId, cells: Vec<CellId> },
    /// The block of a cell has become another.
    State { group: GroupId, cell: CellId, block: Block },
    /// The answer to the client's greeting.
    Greeting(Greeting),
    /// A slice of a large group's spawn data.
    SpawnPart { group: GroupId, part: SpawnPart },
    /// These groups are gone, or out of the player's range. Build it with [`Self::despawns`].
    Despawn { groups: Vec<GroupId> },
    /// A block has been put at an empty grid position.
    Placed { group: GroupId, position: IVec3, block: Block },
    /// The player now holds this group, or none.
    Held { group: Option<GroupId> },
}

/// Where a group was on one server tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PoseUpdate {
    /// The server tick.
    pub game_time: i64,
    /// Where the group was.
    pub pose: Pose,
    /// Whether entities collide with it.
    pub solid: bool,
    /// Whether it got here without passing the places between.
    pub teleported: bool,
}

impl ToClient {
    /// As many [`Self::Removed`] as `cells` need.
    pub fn removals(group: GroupId, cells: &[CellId]) -> impl Iterator<Item = Self> {
        cells.chunks(IDS_PER_PACKET).map(move |cells| Self::Removed { group, cells: cells.into() })
    }

    /// As many [`Self::Despawn`] as `groups` need.
    pub fn despawns(groups: &[GroupId]) -> impl Iterator<Item = Self> {
        groups.chunks(IDS_PER_PACKET).map(|groups| Self::Despawn { groups: groups.into() })
    }

    /// The payload.
    pub fn encode(&self) -> Vec<u8> {
        let mut out;
        match self {
            Self::DragMode { on } => out = vec![DRAG_MODE, u8::from(*on)],
            Self::Held { group } => {
                out = vec![HELD, u8::from(group.is_some())];
                group.iter().for_each(|group| out.put_varint(group.0));
            }
            Self::Spawn { group, data } => {
                out = fields::header(GROUP_SPAWN, *group);
                data.encode(&mut out);
            }
            Self::Pose { group, update } => {
                out = fields::header(GROUP_POSE, *group);
                update.encode(&mut out);
            }
            Self::Removed { group, cells } => {
                out = fields::header(GROUP_REMOVED, *group);
                out.put_count(cells.len());
                cells.iter().for_each(|cell| out.put_varint(cell.0));
            }
            Self::State { group, cell, block } => {
                out = fields::header(GROUP_STATE, *group);
                out.put_varint(cell.0);
                fields::put_block(&mut out, *block);
            }
            Self::Greeting(greeting) => out = greeting.payload(GREETING),
            Self::SpawnPart { group, part } => {
                out = fields::header(SPAWN_PART, *group);
                part.encode(&mut out);
            }
            Self::Despawn { groups } => {
                out = vec![DESPAWN];
                out.put_count(groups.len());
                groups.iter().for_each(|group| out.put_varint(group.0));
            }
            Self::Placed { group, position, block } => {
                out = fields::header(GROUP_PLACED, *group);
                out.put_ivec3(*position);
                fields::put_block(&mut out, *block);
            }
        }
        out
    }

    /// Reads a whole payload.
    pub fn decode(payload: &[u8]) -> Result<Self, DecodeError> {
        use fields::{block, cell, group};
        fields::packet(payload, limits::PAYLOAD_TO_CLIENT, |number, input| {
            Ok(match number {
                DRAG_MODE => Self::DragMode { on: input.bool("drag mode")? },
                HELD => {
                    Self::Held { group: input.bool("holding")?.then(|| group(input)).transpose()? }
                }
                GROUP_SPAWN => {
                    Self::Spawn { group: group(input)?, data: SpawnData::decode(input)?.into() }
                }
                GROUP_POSE => {
                    Self::Pose { group: group(input)?, update: PoseUpdate::decode(input)? }
                }
                GROUP_REMOVED => Self::Removed {
                    group: group(input)?,
                    cells: input.list(IDS_PER_PACKET, "cell count", cell)?,
                },
                GROUP_STATE => {
                    Self::State { group: group(input)?, cell: cell(input)?, block: block(input)? }
                }
                GREETING => Self::Greeting(Greeting::decode(input)?),
                SPAWN_PART => {
                    Self::SpawnPart { group: group(input)?, part: SpawnPart::decode(input)? }
                }
                DESPAWN => {
                    Self::Despawn { groups: input.list(IDS_PER_PACKET, "group count", group)? }
                }
                GROUP_PLACED => Self::Placed {
                    group: group(input)?,
                    position: grid_position(input)?,
                    block: block(input)?,
                },
                _ => return Err(fields::unknown_type(number)),
            })
        })
    }
}

impl PoseUpdate {
    fn encode(&self, out: &mut Vec<u8>) {
        out.put_i64(self.game_time);
        fields::put_pose(out, &self.pose);
        out.put_u8(u8::from(self.solid) | u8::from(self.teleported) << 1);
    }

    fn decode(input: &mut Reader) -> Result<Self, DecodeError> {
        let (game_time, pose) = (input.i64("game time")?, fields::pose(input)?);
        let flags = fields::flags(input, 0b11, "pose flags")?;
        Ok(Self { game_time, pose, solid: flags & 1 != 0, teleported: flags & 2 != 0 })
    }
}

fn grid_position(input: &mut Reader) -> Result<IVec3, DecodeError> {
    let position = input.ivec3("grid position")?;
    if Grid::reaches(position) {
        Ok(position)
    } else {
        Err(DecodeError::invalid("grid position", GridError::OutOfReach(position)))
    }
}
