use std::io::{self, Write};

use anyhow::{Context, Result, bail};
use serde::Serialize;
use zarith_core::client::Client;

use super::MeshHash;
use crate::progress;
use crate::standin::StandIn;

/// A client, with a tally of what it has been through.
#[derive(Default)]
pub struct Viewer {
    /// The client.
    pub client: Client,
    report: Report,
}

/// Scripts depend on these names.
#[derive(Default, Serialize)]
pub(crate) struct Report {
    client_ticks: u64,
    packets: usize,
    bytes: usize,
    largest_payload: usize,
    groups: usize,
    blocks: usize,
    #[serde(flatten)]
    mesh: Option<MeshReport>,
}

#[derive(Serialize)]
struct MeshReport {
    quads: usize,
    mesh_hash: String,
}

impl Viewer {
    pub(super) fn receive(&mut self, payload: &[u8]) -> Result<()> {
        let report = &mut self.report;
        report.packets += 1;
        report.bytes += payload.len();
        report.largest_payload = report.largest_payload.max(payload.len());
        self.client.receive(payload).with_context(|| format!("packet {}", report.packets))
    }

    pub(super) fn tick(&mut self) {
        self.report.client_ticks += 1;
        self.client.tick();
    }

    pub(super) fn ticks(&self) -> u64 {
        self.report.client_ticks
    }

    /// Meshes and lights every group as it is now, for the report.
    pub fn mesh(&mut self, game: &mut StandIn) -> Result<()> {
        let mut groups = Vec::new();
        for (id, group) in self.client.replica().groups() {
            if let Some(state) = group.grid().states().pop().filter(|&s| game.baked(s).is_none()) {
                bail!("{id} holds {state}, which has no name");
            }
            groups.push(id);
        }
        let (mut quads, mut hash, mut vertices) = (0, MeshHash::default(), Vec::new());
        for id in progress::bar(groups.len() as u64, "Meshing").wrap_iter(groups.into_iter()) {
            self.client.update(id, game, &mut vertices)?;
            quads += self.client.quad_count(id);
            hash.add(self.client.draw_list(id, 1.0, None), &vertices);
            self.client.forget_mesh(id);
        }
        self.report.mesh = Some(MeshReport { quads, mesh_hash: hash.to_string() });
        Ok(())
    }

    pub(crate) fn into_report(self) -> Report {
        let groups = || self.client.replica().groups();
        let blocks = groups().map(|(_, group)| group.grid().len()).sum();
        Report { groups: groups().count(), blocks, ..self.report }
    }
}

impl Report {
    pub(crate) fn print(&self, as_json: bool) -> Result<()> {
        let out = &mut io::stdout().lock();
        if as_json {
            return Ok(writeln!(out, "{}", serde_json::to_string(self)?)?);
        }
        writeln!(out, "client ticks     {}", self.client_ticks)?;
        writeln!(out, "packets          {}", self.packets)?;
        writeln!(out, "bytes            {}", self.bytes)?;
        writeln!(out, "largest payload  {}", self.largest_payload)?;
        writeln!(out, "groups           {}", self.groups)?;
        writeln!(out, "blocks           {}", self.blocks)?;
        if let Some(MeshReport { quads, mesh_hash }) = &self.mesh {
            writeln!(out, "quads            {quads}\nmesh hash        {mesh_hash}")?;
        }
        Ok(())
    }
}
