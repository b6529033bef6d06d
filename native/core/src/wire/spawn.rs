use std::collections::BTreeMap;

use super::{ToClient, fields, to_client};
use crate::bytes::{DecodeError, Put, Reader};
use crate::fire::FireSpots;
use crate::grid::Grid;
use crate::vehicle::VehicleData;
use crate::{GroupId, Pose, limits};

/// Spawn data of more bytes than this travels in parts of this size.
#[doc(hidden)]
pub const PART_BYTES: usize = 128 << 10;
/// No group within the [limits](crate::limits) has more spawn data than this.
#[doc(hidden)]
pub const SPAWN_BYTES: usize = 48 << 20;
/// Beside the [`GroupFlags`]: fire spots follow the grid.
const HAS_FIRES: u8 = 1 << 3;
/// Beside the [`GroupFlags`]: a vehicle follows the grid.
const HAS_VEHICLE: u8 = 1 << 4;
/// Beside the [`GroupFlags`]: tagged sections come last.
const HAS_SECTIONS: u8 = 1 << 6;
const MAX_SECTIONS: usize = 256;

/// All that a client needs to start showing a group.
#[derive(Clone, Debug, PartialEq)]
#[doc(hidden)]
pub struct SpawnData {
    /// The server tick of `pose`.
    pub game_time: i64,
    /// Where the group is.
    pub pose: Pose,
    /// How it behaves.
    pub flags: GroupFlags,
    /// Its blocks, removed ones too.
    pub grid: Grid,
    /// What it has besides blocks.
    pub extras: SpawnExtras,
}

/// The parts of spawn data that most groups lack.
#[derive(Clone, Debug, Default, PartialEq)]
#[doc(hidden)]
pub struct SpawnExtras {
    /// Where it burns.
    pub fires: FireSpots,
    /// Its seat and wheels.
    pub vehicle: Option<VehicleData>,
    /// All else, by tag. A client skips the tags that it does not know.
    pub sections: BTreeMap<[u8; 4], Vec<u8>>,
}

bitflags::bitflags! {
    /// Yes-or-no settings of a group. On the wire, bits 3, 4 and 6 say what follows the grid.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct GroupFlags: u8 {
        /// Entities collide with it.
        const SOLID = 1;
        /// Entities collide with its soft blocks too.
        const SOFT_BLOCKS_SOLID = 1 << 1;
        /// Faces between two soft blocks are not drawn.
        const CULLS_INNER_SOFT = 1 << 2;
        /// A client tells the server once it has built the mesh. The self test uses this.
        const REPORTS_MESH = 1 << 5;
    }
}

/// A slice of spawn data that is too large for one payload.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct SpawnPart {
    /// Tells one sending of a group from the next.
    pub transfer: u32,
    /// Which part this is, from 0.
    pub index: u32,
    /// How many parts there are.
    pub count: u32,
    /// At most [`PART_BYTES`] of the spawn data.
    pub bytes: Vec<u8>,
}

/// The payloads that spawn a group: one `GROUP_SPAWN` if it is small, else the parts of `transfer`.
#[doc(hidden)]
pub fn spawn_payloads(
    group: GroupId,
    transfer: u32,
    game_time: i64,
    pose: &Pose,
    flags: GroupFlags,
    grid: &Grid,
    extras: &SpawnExtras,
) -> Vec<Vec<u8>> {
    let mut payload = fields::header(to_client::GROUP_SPAWN, group);
    let header_size = payload.len();
    put_spawn_data(&mut payload, game_time, pose, flags, grid, extras);
    let parts = payload[header_size..].chunks(PART_BYTES);
    let count = parts.len() as u32;
    if count == 1 {
        return vec![payload];
    }
    let encode = |(index, bytes): (u32, &[u8])| {
        let part = SpawnPart { transfer, index, count, bytes: bytes.to_vec() };
        ToClient::SpawnPart { group, part }.encode()
    };
    (0..).zip(parts).map(encode).collect()
}

fn put_spawn_data(
    out: &mut Vec<u8>,
    game_time: i64,
    pose: &Pose,
    flags: GroupFlags,
    grid: &Grid,
    extras: &SpawnExtras,
) {
    out.put_i64(game_time);
    fields::put_pose(out, pose);
    let SpawnExtras { fires, vehicle, sections } = extras;
    let bit = |bit: u8, is_set: bool| if is_set { bit } else { 0 };
    let follow = bit(HAS_FIRES, !fires.is_empty())
        | bit(HAS_VEHICLE, vehicle.is_some())
        | bit(HAS_SECTIONS, !sections.is_empty());
    out.put_u8(flags.bits() | follow);
    grid.encode(out);
    if !fires.is_empty() {
        fires.encode(out);
    }
    vehicle.iter().for_each(|vehicle| vehicle.encode(out));
    if !sections.is_empty() {
        out.put_count(sections.len());
    }
    for (tag, body) in sections {
        out.put_bytes(tag);
        out.put_blob(body);
    }
}

impl SpawnData {
    /// Appends the fields in the order they are declared.
    pub fn encode(&self, out: &mut Vec<u8>) {
        put_spawn_data(out, self.game_time, &self.pose, self.flags, &self.grid, &self.extras);
    }

    /// Reads what [`encode`](Self::encode) wrote.
    pub fn decode(input: &mut Reader) -> Result<Self, DecodeError> {
        let (game_time, pose, bits) = read_head(input)?;
        let (flags, grid) = (GroupFlags::from_bits_truncate(bits), Grid::decode(input)?);
        let fires =
            if bits & HAS_FIRES == 0 { FireSpots::default() } else { FireSpots::decode(input)? };
        let vehicle = (bits & HAS_VEHICLE != 0).then(|| VehicleData::decode(input)).transpose()?;
        let count = if bits & HAS_SECTIONS == 0 {
            0
        } else {
            input.count(MAX_SECTIONS, "section count")?
        };
        let mut sections = BTreeMap::new();
        for _ in 0..count {
            let (tag, body) = (input.array("section tag")?, input.blob(SPAWN_BYTES, "section")?);
            if sections.insert(tag, body.to_vec()).is_some() {
                return Err(DecodeError::invalid(
                    "section",
                    format!("{} is there twice", tag.escape_ascii()),
                ));
            }
        }
        Ok(Self { game_time, pose, flags, grid, extras: SpawnExtras { fires, vehicle, sections } })
    }

    /// How many bricks [`decode`](Self::decode) would make of `bytes`.
    pub(crate) fn brick_count(bytes: &[u8]) -> Result<usize, DecodeError> {
        let mut input = Reader::new(bytes);
        read_head(&mut input)?;
        input.count(limits::BRICKS_PER_GROUP, "brick count")
    }
}

/// What comes before the grid: the game time, the pose and the byte of flags.
fn read_head(input: &mut Reader) -> Result<(i64, Pose, u8), DecodeError> {
    let known = GroupFlags::all().bits() | HAS_FIRES | HAS_VEHICLE | HAS_SECTIONS;
    Ok((input.i64("game time")?, fields::pose(input)?, fields::flags(input, known, "group flags")?))
}

impl SpawnPart {
    pub(super) fn encode(&self, out: &mut Vec<u8>) {
        [self.transfer, self.index, self.count].into_iter().for_each(|n| out.put_varint(n));
        out.put_blob(&self.bytes);
    }

    pub(super) fn decode(input: &mut Reader) -> Result<Self, DecodeError> {
        let transfer = input.varint("transfer")?;
        let (index, count) = (input.varint("part index")?, input.varint("part count")?);
        DecodeError::check_limit("part count", count as usize, SPAWN_BYTES / PART_BYTES)?;
        if index >= count {
            let reason = format!("{index} is not below {count}");
            return Err(DecodeError::invalid("part index", reason));
        }
        Ok(Self { transfer, index, count, bytes: input.blob(PART_BYTES, "part size")?.to_vec() })
    }
}
