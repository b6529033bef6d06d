use glam::{IVec3, Vec2};

use super::{Crack, Greeting, SignLines, Spot, fields, look, spot};
use crate::bytes::{DecodeError, Put};
use crate::fire::FireSpots;
use crate::vehicle::Controls;
use crate::{CellId, Direction, GroupId, limits};

const DROP: u8 = 0;
const THROW: u8 = 1;
const MINE: u8 = 2;
const PUSH: u8 = 3;
const LAND: u8 = 4;
const USE: u8 = 5;
const PUT_OUT: u8 = 6;
const VEHICLE_INPUT: u8 = 7;
const GREETING: u8 = 8;
const PLACE: u8 = 9;
const MESHED: u8 = 10;
const ABOARD: u8 = 11;
const RESEND: u8 = 12;
const CRACKS: u8 = 20;
const SIGN_TEXT: u8 = 40;

/// A packet from a client.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs, reason = "the variants explain their fields")]
#[doc(hidden)]
pub enum ToServer {
    /// The player lets go of the held group.
    Drop,
    /// The player throws the held group.
    Throw,
    /// The player has broken the block of this cell.
    Mine { group: GroupId, cell: CellId },
    /// The player is mining a block, or has stopped.
    Cracks { group: GroupId, crack: Crack },
    /// The player walks into a group. `direction` holds the world's x and z.
    Push { group: GroupId, direction: Vec2 },
    /// The player has fallen onto a group at this many m/s.
    Land { group: GroupId, speed: f32 },
    /// The player uses the block of this cell, or an axe or a lighter on that side of it.
    Use { group: GroupId, cell: CellId, side: Direction, off_hand: bool },
    /// The player punches the fire at this grid position.
    PutOut { group: GroupId, spot: IVec3 },
    /// What the driver now asks of a vehicle, and how many gears to shift up.
    VehicleInput { group: GroupId, controls: Controls, shifts: i8 },
    /// The player has closed the editor of the sign at this grid position.
    SignText { position: IVec3, lines: SignLines },
    /// A client's first packet.
    Greeting(Greeting),
    /// The player puts the held block against a side of this cell's. `point` is where they aim, in
    /// 256ths from that block's corner.
    Place { group: GroupId, cell: CellId, side: Direction, point: [u8; 3], off_hand: bool },
    /// The client has built the mesh of a group that asks to be told.
    Meshed { group: GroupId, blocks: u32, quads: u32 },
    /// The player stands, walks or jumps on a group, or no longer does.
    Aboard { spot: Option<Spot> },
    /// A bug has cost the client groups, so it asks for all that it tracks.
    Resend,
}

impl ToServer {
    /// The payload.
    pub fn encode(&self) -> Vec<u8> {
        let mut out;
        match *self {
            Self::Drop => out = vec![DROP],
            Self::Throw => out = vec![THROW],
            Self::Resend => out = vec![RESEND],
            Self::Mine { group, cell } => out = about_cell(MINE, group, cell),
            Self::Cracks { group, crack } => {
                out = fields::header(CRACKS, group);
                crack.encode(&mut out);
            }
            Self::Push { group, direction } => {
                out = fields::header(PUSH, group);
                out.put_f32(direction.x);
                out.put_f32(direction.y);
            }
            Self::Land { group, speed } => {
                out = fields::header(LAND, group);
                out.put_f32(speed);
            }
            Self::PutOut { group, spot } => {
                out = fields::header(PUT_OUT, group);
                FireSpots::put_spot(&mut out, spot);
            }
            Self::Use { group, cell, side, off_hand } => {
                out = about_cell(USE, group, cell);
                out.put_u8(side as u8);
                out.put_bool(off_hand);
            }
            Self::VehicleInput { group, controls, shifts } => {
                out = fields::header(VEHICLE_INPUT, group);
                controls.encode(&mut out);
                out.put_u8(shifts as u8);
            }
            Self::SignText { position, ref lines } => {
                out = vec![SIGN_TEXT];
                out.put_ivec3(position);
                lines.encode(&mut out);
            }
            Self::Greeting(ref greeting) => out = greeting.payload(GREETING),
            Self::Place { group, cell, side, point, off_hand } => {
                out = about_cell(PLACE, group, cell);
                out.put_u8(side as u8);
                out.put_bytes(&point);
                out.put_bool(off_hand);
            }
            Self::Meshed { group, blocks, quads } => {
                out = fields::header(MESHED, group);
                out.put_varint(blocks);
                out.put_varint(quads);
            }
            Self::Aboard { spot } => {
                out = vec![ABOARD];
                spot::put(&mut out, spot);
            }
        }
        out
    }

    /// Reads a whole payload.
    pub fn decode(payload: &[u8]) -> Result<Self, DecodeError> {
        use fields::{cell, group};
        fields::packet(payload, limits::PAYLOAD_TO_SERVER, |number, input| {
            Ok(match number {
                DROP => Self::Drop,
                THROW => Self::Throw,
                RESEND => Self::Resend,
                MINE => Self::Mine { group: group(input)?, cell: cell(input)? },
                CRACKS => Self::Cracks { group: group(input)?, crack: Crack::decode(input)? },
                PUSH => Self::Push {
                    group: group(input)?,
                    direction: Vec2::new(input.f32("direction")?, input.f32("direction")?),
                },
                LAND => Self::Land { group: group(input)?, speed: input.f32("speed")? },
                PUT_OUT => {
                    Self::PutOut { group: group(input)?, spot: FireSpots::read_spot(input)? }
                }
                USE => Self::Use {
                    group: group(input)?,
                    cell: cell(input)?,
                    side: input.choice(&Direction::ALL, "side")?,
                    off_hand: input.bool("hand")?,
                },
                VEHICLE_INPUT => Self::VehicleInput {
                    group: group(input)?,
                    controls: Controls::decode(input)?,
                    shifts: input.u8("gear shifts")? as i8,
                },
                SIGN_TEXT => Self::SignText {
                    position: look::position(input)?,
                    lines: SignLines::decode(input)?,
                },
                GREETING => Self::Greeting(Greeting::decode(input)?),
                PLACE => Self::Place {
                    group: group(input)?,
                    cell: cell(input)?,
                    side: input.choice(&Direction::ALL, "side")?,
                    point: input.array("point")?,
                    off_hand: input.bool("hand")?,
                },
                MESHED => Self::Meshed {
                    group: group(input)?,
                    blocks: input.varint("block count")?,
                    quads: input.varint("quad count")?,
                },
                ABOARD => Self::Aboard { spot: spot::read(input)? },
                _ => return Err(fields::unknown_type(number)),
            })
        })
    }
}

fn about_cell(number: u8, group: GroupId, cell: CellId) -> Vec<u8> {
    let mut out = fields::header(number, group);
    out.put_varint(cell.0);
    out
}
