//! What a client received, as a file. `docs/dev/protocol.md` gives the layout.

use std::borrow::Cow;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use crc32fast::hash as checksum;
use zarith_core::bytes::{DecodeError, Put, Reader};
use zarith_core::limits;
use zarith_core::wire::{Greeting, PROTOCOL, ToClient};
use zarith_formats::BlockState;

use super::Viewer;
use crate::progress;
use crate::standin::StandIn;

const MAGIC: &[u8] = b"ZCAP";
const NOT_A_CAPTURE: &str = "it is not a capture; `zarith simulate --capture` writes one";
const VERSION: u16 = 1;
const FILE_BYTES: u64 = 1 << 30;
const STATES: usize = 1 << 20;
/// Over two days, and more than the longest simulation.
const TICKS: u64 = 4_000_000;

/// The payloads that reached a client, the ticks between them, and what their states are.
#[derive(Debug, PartialEq, Eq)]
pub struct Capture {
    /// By state number.
    states: Vec<BlockState>,
    /// Each with the client ticks since the one before.
    payloads: Vec<(u32, Vec<u8>)>,
    ticks_after: u32,
}

impl Capture {
    /// An empty capture of a connection on which state n is `states[n]`.
    pub fn new(states: Vec<BlockState>) -> Self {
        Self { states, payloads: Vec::new(), ticks_after: 0 }
    }

    /// Notes that a payload has arrived.
    pub fn receive(&mut self, payload: Vec<u8>) {
        self.payloads.push((std::mem::take(&mut self.ticks_after), payload));
    }

    /// Notes a client tick.
    pub fn tick(&mut self) {
        self.ticks_after += 1;
    }

    /// The file's bytes.
    pub fn encode(&self) -> Vec<u8> {
        let mut out = MAGIC.to_vec();
        out.put_u16(VERSION);
        out.put_count(self.states.len());
        self.states.iter().for_each(|state| out.put_str(&state.to_string()));
        out.put_count(self.payloads.len());
        for (ticks_before, payload) in &self.payloads {
            out.put_varint(*ticks_before);
            out.put_blob(payload);
        }
        out.put_varint(self.ticks_after);
        out.put_u32(checksum(&out));
        out
    }

    pub(crate) fn read(path: &Path) -> Result<Self> {
        let metadata = path.metadata()?;
        ensure!(!metadata.is_dir(), "it is a folder, not a capture");
        let (mut file, mut bytes) = (File::open(path)?, Vec::new());
        (&mut file).take(MAGIC.len() as u64).read_to_end(&mut bytes)?;
        ensure!(bytes == MAGIC, NOT_A_CAPTURE);
        let limit_mib = FILE_BYTES >> 20;
        ensure!(metadata.len() <= FILE_BYTES, "it is larger than the limit of {limit_mib} MiB");
        file.take(FILE_BYTES).read_to_end(&mut bytes)?;
        Self::decode(&bytes)
    }

    /// Puts a new client through it all. `game` must not have numbered any state yet.
    pub fn replay(&self, game: &mut StandIn) -> Result<Viewer> {
        for (number, (id, state)) in (0..).zip(game.states(&self.states)?.iter().zip(&self.states))
        {
            ensure!(id.0 == number, "the state {state} is listed twice");
        }
        let mut viewer = Viewer::default();
        let bar = progress::bar(self.payloads.len() as u64, "Replaying");
        for (ticks_before, payload) in bar.wrap_iter(self.payloads.iter()) {
            (0..*ticks_before).for_each(|_| viewer.tick());
            viewer.receive(&up_to_date(payload))?;
        }
        (0..self.ticks_after).for_each(|_| viewer.tick());
        Ok(viewer)
    }

    /// Reads what [`encode`](Self::encode) wrote.
    pub fn decode(bytes: &[u8]) -> Result<Self> {
        let version =
            Reader::new(bytes.strip_prefix(MAGIC).context(NOT_A_CAPTURE)?).u16("version")?;
        ensure!(version == VERSION, "it is of version {version}, and this tool reads {VERSION}");
        let (body, _) = bytes
            .split_last_chunk()
            .filter(|&(body, &stated)| checksum(body) == u32::from_le_bytes(stated))
            .context("its checksum does not match: it is cut short or damaged")?;

        let mut input = Reader::new(body);
        input.take(MAGIC.len() + size_of_val(&VERSION), "header")?;
        let states = input.list(STATES, "state count", |input| {
            input.str("state")?.parse().map_err(|error| DecodeError::invalid("state", error))
        })?;
        let payloads = input.list(usize::MAX, "packet count", |input| {
            let ticks_before = input.varint("tick count")?;
            Ok((ticks_before, input.blob(limits::PAYLOAD_TO_CLIENT, "payload size")?.to_vec()))
        })?;
        let ticks_after = input.varint("tick count")?;
        input.finish()?;

        let capture = Self { states, payloads, ticks_after };
        let ticks = capture.ticks();
        ensure!(ticks <= TICKS, "it lasts {ticks} ticks, over the limit of {TICKS}");
        Ok(capture)
    }

    /// How many client ticks it lasts.
    pub fn ticks(&self) -> u64 {
        let waits = self.payloads.iter().map(|&(ticks_before, _)| ticks_before);
        waits.chain([self.ticks_after]).map(u64::from).sum()
    }
}

/// Each protocol has only added to the one before, so an older server's packets still play.
fn up_to_date(payload: &[u8]) -> Cow<'_, [u8]> {
    let is_greeting = payload.first() == ToClient::Greeting(Greeting::ours()).encode().first();
    match is_greeting.then(|| ToClient::decode(payload)) {
        Some(Ok(ToClient::Greeting(old))) if (1..PROTOCOL).contains(&old.protocol) => {
            ToClient::Greeting(Greeting { protocol: PROTOCOL, ..old }).encode().into()
        }
        _ => payload.into(),
    }
}
