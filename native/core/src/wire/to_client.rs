use glam::{IVec3, Vec3};

use super::{Crack, LOOKS_PER_PACKET, Look, Pin, Rope, look};
use super::{Greeting, Move, PASSENGERS_PER_GROUP, Passenger, SpawnData, SpawnPart, fields, moves};
use super::{Spot, spot};
use crate::bytes::{DecodeError, Put, Reader};
use crate::fire::FireSpots;
use crate::grid::Block;
use crate::rooms::Water;
use crate::vehicle::{VehicleData, VehicleState};
use crate::{CellId, GroupId, PlayerId, Pose, limits};

/// The most cells or groups that one packet lists.
pub(crate) const IDS_PER_PACKET: usize = 32_768;

const DRAG_MODE: u8 = 0;
const PIN: u8 = 1;
const UNPIN: u8 = 2;
pub(super) const GROUP_SPAWN: u8 = 3;
const GROUP_POSE: u8 = 4;
const GROUP_REMOVED: u8 = 5;
const GROUP_STATE: u8 = 6;
const GROUP_FIRES: u8 = 7;
const GROUP_WHEELS: u8 = 8;
const GREETING: u8 = 9;
const SPAWN_PART: u8 = 10;
const DESPAWN: u8 = 11;
const GROUP_PLACED: u8 = 12;
const HELD: u8 = 13;
pub(super) const POSE_BATCH: u8 = 14;
const PASSENGERS: u8 = 15;
const RIDER: u8 = 16;
const BOARD: u8 = 17;
const GROUP_VEHICLE: u8 = 18;
const LIFTED: u8 = 19;
const GROUP_CRACKS: u8 = 31;
const GROUP_WATER: u8 = 20;
const BLOCK_LOOKS: u8 = 40;
const BLOCK_EVENT: u8 = 41;
const EDIT_SIGN: u8 = 42;
const GROUP_ROPES: u8 = 50;

/// A packet from the server.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs, reason = "the variants explain their fields")]
#[doc(hidden)]
pub enum ToClient {
    /// The player's drag mode has been turned on or off.
    DragMode { on: bool },
    /// The entity `arrow` sticks in a group.
    Pin { arrow: u32, pin: Pin },
    /// It no longer does. If its block has gone, it flies off with `motion`, in blocks per tick.
    Unpin { arrow: u32, motion: Option<Vec3> },
    /// Some player has taken hold of a group, or let go of it.
    Lifted { group: GroupId, lifted: bool },
    /// Another player is mining a block, or has stopped.
    Cracks { group: GroupId, miner: PlayerId, crack: Crack },
    /// A whole group. [`spawn_payloads`](super::spawn_payloads) chooses between this and parts.
    Spawn { group: GroupId, data: Box<SpawnData> },
    /// Where a group was on one tick.
    Pose { group: GroupId, update: PoseUpdate },
    /// The blocks of these cells are gone. Build it with [`Self::removals`].
    Removed { group: GroupId, cells: Vec<CellId> },
    /// The block of a cell has become another.
    State { group: GroupId, cell: CellId, block: Block },
    /// How a vehicle stood on one tick.
    Wheels { group: GroupId, game_time: i64, state: VehicleState },
    /// A group has become this vehicle, or is none any more.
    Vehicle { group: GroupId, game_time: i64, data: Option<Box<VehicleData>> },
    /// All the places at which a group now burns.
    Fires { group: GroupId, spots: FireSpots },
    /// All the breaches of a group, and the water in its rooms.
    Water { group: GroupId, water: Water },
    /// What the blocks at these grid positions now show.
    Looks { group: GroupId, looks: Vec<(IVec3, Look)> },
    /// A block does something once, as a bell swings.
    BlockEvent { group: GroupId, position: IVec3, action: u8, parameter: u8 },
    /// The player may write on a side of a sign, which has this update tag.
    EditSign { group: GroupId, position: IVec3, is_front: bool, tag: Vec<u8> },
    /// All the ropes that now hang from a group.
    Ropes { group: GroupId, ropes: Vec<Rope> },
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
    /// One tick's compact moves, by ascending group. [`PoseMail`](crate::track::PoseMail) builds it.
    PoseBatch { game_time: i64, moves: Vec<Move> },
    /// All who now ride a group, the driver first.
    Passengers { group: GroupId, passengers: Vec<Passenger> },
    /// An entity stands or walks on a moving group, or no longer does.
    Rider { entity: u32, spot: Option<Spot> },
    /// The player belongs on a group, and is to wait for it. Until the server has it, there is no spot.
    Board { spot: Option<Spot> },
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
            Self::Pin { arrow, pin } => {
                out = vec![PIN];
                out.put_varint(*arrow);
                pin.encode(&mut out);
            }
            Self::Unpin { arrow, motion } => {
                out = vec![UNPIN];
                out.put_varint(*arrow);
                out.put_bool(motion.is_some());
                motion.iter().for_each(|&motion| out.put_vec3(motion));
            }
            Self::Lifted { group, lifted } => {
                out = fields::header(LIFTED, *group);
                out.put_bool(*lifted);
            }
            Self::Cracks { group, miner, crack } => {
                out = fields::header(GROUP_CRACKS, *group);
                out.put_varint(miner.0);
                crack.encode(&mut out);
            }
            Self::Held { group } => {
                out = vec![HELD, u8::from(group.is_some())];
                group.iter().for_each(|group| out.put_varint(group.0));
            }
            Self::Rider { entity, spot } => {
                out = vec![RIDER];
                out.put_varint(*entity);
                spot::put(&mut out, *spot);
            }
            Self::Board { spot } => {
                out = vec![BOARD];
                spot::put(&mut out, *spot);
            }
            Self::Spawn { group, data } => {
                out = fields::header(GROUP_SPAWN, *group);
                data.encode(&mut out);
            }
            Self::Pose { group, update } => {
                out = fields::header(GROUP_POSE, *group);
                update.encode(&mut out);
            }
            Self::PoseBatch { game_time, moves } => {
                out = Vec::new();
                let mut batch = moves::Batch::start(*game_time, moves.len(), &mut out);
                for step in moves {
                    let mut change = Vec::new();
                    step.put_change(&mut change);
                    batch.push(step.group, &change);
                }
            }
            Self::Passengers { group, passengers } => {
                out = fields::header(PASSENGERS, *group);
                out.put_count(passengers.len());
                passengers.iter().for_each(|passenger| passenger.encode(&mut out));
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
            Self::Wheels { group, game_time, state } => {
                out = fields::header(GROUP_WHEELS, *group);
                out.put_i64(*game_time);
                state.encode(&mut out);
            }
            Self::Vehicle { group, game_time, data } => {
                out = fields::header(GROUP_VEHICLE, *group);
                out.put_i64(*game_time);
                out.put_bool(data.is_some());
                data.iter().for_each(|data| data.encode(&mut out));
            }
            Self::Fires { group, spots } => {
                out = fields::header(GROUP_FIRES, *group);
                spots.encode(&mut out);
            }
            Self::Water { group, water } => {
                out = fields::header(GROUP_WATER, *group);
                water.encode(&mut out);
            }
            Self::Looks { group, looks } => {
                out = fields::header(BLOCK_LOOKS, *group);
                out.put_count(looks.len());
                for (position, look) in looks {
                    out.put_ivec3(*position);
                    look.encode(&mut out);
                }
            }
            Self::BlockEvent { group, position, action, parameter } => {
                out = fields::header(BLOCK_EVENT, *group);
                out.put_ivec3(*position);
                out.put_bytes(&[*action, *parameter]);
            }
            Self::EditSign { group, position, is_front, tag } => {
                out = fields::header(EDIT_SIGN, *group);
                out.put_ivec3(*position);
                out.put_bool(*is_front);
                out.put_blob(tag);
            }
            Self::Ropes { group, ropes } => {
                out = fields::header(GROUP_ROPES, *group);
                out.put_count(ropes.len());
                ropes.iter().for_each(|rope| rope.encode(&mut out));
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

    /// The one group that a payload is about, read without the rest.
    pub fn subject(payload: &[u8]) -> Option<GroupId> {
        match *payload.first()? {
            GROUP_SPAWN..=GROUP_WHEELS
            | SPAWN_PART
            | GROUP_PLACED
            | PASSENGERS
            | GROUP_VEHICLE
            | GROUP_CRACKS
            | GROUP_WATER
            | GROUP_ROPES
            | BLOCK_LOOKS..=EDIT_SIGN
            | LIFTED => fields::group(&mut Reader::new(&payload[1..])).ok(),
            _ => None,
        }
    }

    /// Reads a whole payload.
    pub fn decode(payload: &[u8]) -> Result<Self, DecodeError> {
        use fields::{block, cell, group};
        fields::packet(payload, limits::PAYLOAD_TO_CLIENT, |number, input| {
            Ok(match number {
                DRAG_MODE => Self::DragMode { on: input.bool("drag mode")? },
                PIN => Self::Pin { arrow: input.varint("arrow")?, pin: Pin::decode(input)? },
                UNPIN => Self::Unpin {
                    arrow: input.varint("arrow")?,
                    motion: input.bool("flying")?.then(|| input.vec3("motion")).transpose()?,
                },
                LIFTED => Self::Lifted { group: group(input)?, lifted: input.bool("lifted")? },
                GROUP_CRACKS => Self::Cracks {
                    group: group(input)?,
                    miner: PlayerId(input.varint("miner")?),
                    crack: Crack::decode(input)?,
                },
                HELD => {
                    Self::Held { group: input.bool("holding")?.then(|| group(input)).transpose()? }
                }
                GROUP_SPAWN => {
                    Self::Spawn { group: group(input)?, data: SpawnData::decode(input)?.into() }
                }
                GROUP_POSE => {
                    Self::Pose { group: group(input)?, update: PoseUpdate::decode(input)? }
                }
                POSE_BATCH => Self::PoseBatch {
                    game_time: input.i64("game time")?,
                    moves: moves::read(input)?,
                },
                PASSENGERS => Self::Passengers {
                    group: group(input)?,
                    passengers: input.list(
                        PASSENGERS_PER_GROUP,
                        "passengers",
                        Passenger::decode,
                    )?,
                },
                GROUP_REMOVED => Self::Removed {
                    group: group(input)?,
                    cells: input.list(IDS_PER_PACKET, "cell count", cell)?,
                },
                GROUP_STATE => {
                    Self::State { group: group(input)?, cell: cell(input)?, block: block(input)? }
                }
                GROUP_WHEELS => Self::Wheels {
                    group: group(input)?,
                    game_time: input.i64("game time")?,
                    state: VehicleState::decode(input)?,
                },
                GROUP_VEHICLE => Self::Vehicle {
                    group: group(input)?,
                    game_time: input.i64("game time")?,
                    data: match input.bool("vehicle")? {
                        true => Some(VehicleData::decode(input)?.into()),
                        false => None,
                    },
                },
                GROUP_FIRES => {
                    Self::Fires { group: group(input)?, spots: FireSpots::decode(input)? }
                }
                GROUP_WATER => Self::Water {
                    group: group(input)?,
                    water: Water::decode(input, Water::MOST_SENT)?,
                },
                BLOCK_LOOKS => Self::Looks {
                    group: group(input)?,
                    looks: input.list(LOOKS_PER_PACKET, "look count", |input| {
                        Ok((look::position(input)?, Look::decode(input)?))
                    })?,
                },
                BLOCK_EVENT => Self::BlockEvent {
                    group: group(input)?,
                    position: look::position(input)?,
                    action: input.u8("action")?,
                    parameter: input.u8("parameter")?,
                },
                EDIT_SIGN => Self::EditSign {
                    group: group(input)?,
                    position: look::position(input)?,
                    is_front: input.bool("front")?,
                    tag: look::tag(input)?,
                },
                GROUP_ROPES => Self::Ropes {
                    group: group(input)?,
                    ropes: input.list(Rope::PER_GROUP, "rope count", Rope::decode)?,
                },
                GREETING => Self::Greeting(Greeting::decode(input)?),
                SPAWN_PART => {
                    Self::SpawnPart { group: group(input)?, part: SpawnPart::decode(input)? }
                }
                DESPAWN => {
                    Self::Despawn { groups: input.list(IDS_PER_PACKET, "group count", group)? }
                }
                GROUP_PLACED => Self::Placed {
                    group: group(input)?,
                    position: look::position(input)?,
                    block: block(input)?,
                },
                RIDER => Self::Rider { entity: input.varint("rider")?, spot: spot::read(input)? },
                BOARD => Self::Board { spot: spot::read(input)? },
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
