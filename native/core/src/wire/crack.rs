use super::fields;
use crate::CellId;
use crate::bytes::{DecodeError, Put, Reader};

/// How far a player has got with mining a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Crack {
    /// The block's cell.
    pub cell: CellId,
    /// Up to 9. None once they have stopped.
    pub stage: Option<u8>,
}

impl Crack {
    pub(crate) const LAST_STAGE: u8 = 9;

    pub(super) fn encode(&self, out: &mut Vec<u8>) {
        out.put_varint(self.cell.0);
        out.put_u8(self.stage.map_or(0, |stage| stage + 1));
    }

    pub(super) fn decode(input: &mut Reader) -> Result<Self, DecodeError> {
        let (cell, stage) = (fields::cell(input)?, input.u8("crack stage")?.checked_sub(1));
        match stage {
            Some(stage) if stage > Self::LAST_STAGE => {
                Err(DecodeError::invalid("crack stage", format!("{stage} is past the last")))
            }
            _ => Ok(Self { cell, stage }),
        }
    }
}
