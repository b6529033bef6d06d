use super::{Greeting, fields};
use crate::bytes::{DecodeError, Put};
use crate::{CellId, GroupId, limits};

const MINE: u8 = 2;
const GREETING: u8 = 8;

/// A packet from a client.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the variants explain their fields")]
pub enum ToServer {
    /// The player has broken the block of this cell.
    Mine { group: GroupId, cell: CellId },
    /// A client's first packet.
    Greeting(Greeting),
}

impl ToServer {
    /// The payload.
    pub fn encode(&self) -> Vec<u8> {
        match self {
            Self::Mine { group, cell } => {
                let mut out = fields::header(MINE, *group);
                out.put_varint(cell.0);
                out
            }
            Self::Greeting(greeting) => greeting.payload(GREETING),
        }
    }

    /// Reads a whole payload.
    pub fn decode(payload: &[u8]) -> Result<Self, DecodeError> {
        fields::packet(payload, limits::PAYLOAD_TO_SERVER, |number, input| match number {
            MINE => Ok(Self::Mine { group: fields::group(input)?, cell: fields::cell(input)? }),
            GREETING => Greeting::decode(input).map(Self::Greeting),
            _ => Err(fields::unknown_type(number)),
        })
    }
}
