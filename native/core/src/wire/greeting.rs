use std::fmt;

use crate::bytes::{DecodeError, Put, Reader};

/// Rises whenever a packet's layout or meaning changes.
#[doc(hidden)]
pub const PROTOCOL: u32 = 2;
/// How much of the other side's version a message shows.
const SHOWN_CHARS: usize = 64;

/// Tells the other side which Zarith this is. Its layout and its two type bytes never change, so
/// any two versions can tell that they differ.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Greeting {
    /// The sender's [`PROTOCOL`]. Two sides understand each other if theirs are equal.
    pub protocol: u32,
    /// The sender's mod version, for people to read.
    pub version: String,
}

/// The two sides speak different protocols.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the server has {server} but the client has {client}; install the same version on both")]
#[non_exhaustive]
pub struct VersionMismatch {
    /// The server's greeting.
    pub server: Greeting,
    /// The client's greeting.
    pub client: Greeting,
}

impl Greeting {
    /// The greeting of this build.
    #[doc(hidden)]
    pub fn ours() -> Self {
        Self { protocol: PROTOCOL, version: env!("CARGO_PKG_VERSION").to_owned() }
    }

    /// Fails unless the two sides speak one protocol.
    #[doc(hidden)]
    pub fn agree(server: Self, client: Self) -> Result<(), VersionMismatch> {
        if server.protocol == client.protocol {
            Ok(())
        } else {
            Err(VersionMismatch { server, client })
        }
    }

    pub(super) fn payload(&self, packet_type: u8) -> Vec<u8> {
        let mut out = vec![packet_type];
        out.put_u32(self.protocol);
        out.put_str(&self.version);
        out
    }

    pub(super) fn decode(input: &mut Reader) -> Result<Self, DecodeError> {
        Ok(Self {
            protocol: input.u32("protocol number")?,
            version: input.str("mod version")?.to_owned(),
        })
    }
}

impl fmt::Display for Greeting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The other side chose this text, and it ends up on one line of a log.
        let version: String = self.version.chars().take(SHOWN_CHARS).collect();
        write!(f, "Zarith {} (protocol {})", version.escape_debug(), self.protocol)
    }
}
