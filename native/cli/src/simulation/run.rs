use std::iter;

use anyhow::{Result, ensure};
use zarith_formats::Structure;
use zarith_server::{PlayerId, Server};

use super::link::Link;
use super::scene::FIRST_GROUP;
use super::{Capture, SimulationOptions, Trace, Viewer};
use crate::progress;
use crate::standin::StandIn;

const PLAYER: PlayerId = PlayerId(0);
pub(super) const CLIENT_TICK_MS: f64 = 50.0;
/// The blocks of all groups together.
const BLOCKS: u64 = 20_000_000;
/// Groups times ticks.
const POSES: u64 = 10_000_000;

/// A server, a client and the link between them, in simulated time.
pub(crate) struct Simulation<'a> {
    pub viewer: Viewer,
    /// Gets all that reaches the client.
    pub capture: Option<Capture>,
    /// Gets the frames drawn while the scene lasts.
    pub trace: Option<Trace>,
    settings: &'a SimulationOptions,
    server: Server,
    link: Link,
    server_ticks: u32,
}

impl<'a> Simulation<'a> {
    /// Sets the scene up, with one player who tracks every group.
    pub(crate) fn new(
        settings: &'a SimulationOptions,
        build: &Structure,
        game: &mut StandIn,
    ) -> Result<Self> {
        ensure!(!build.blocks.is_empty(), "the build has no blocks");
        let groups = u64::from(settings.groups);
        let (blocks, poses) = (build.blocks.len() as u64, u64::from(settings.ticks));
        for (each, what, limit) in [(blocks, "blocks", BLOCKS), (poses, "ticks", POSES)] {
            ensure!(
                groups * each <= limit,
                "{groups} groups times {each} {what} is over the limit of {limit}; lower --groups"
            );
        }
        let (mut server, blocks) = (Server::new(), game.blocks(build)?);
        game.supply_facts(&mut server);
        settings.scene.set_up(&mut server, game, &blocks, settings)?;

        let mut viewer = Viewer::default();
        while let Some(greeting) = viewer.client.poll_outgoing() {
            server.receive(PLAYER, &greeting)?;
        }
        for group in Vec::from_iter(server.groups()) {
            server.start_tracking(PLAYER, group)?;
        }
        let link = Link::new(settings.jitter_ms, settings.seed);
        Ok(Self { viewer, capture: None, trace: None, settings, server, link, server_ticks: 0 })
    }

    /// Plays the scene, and goes on until the client has every group and all that was sent.
    pub(crate) fn run(&mut self) -> Result<()> {
        let bar = progress::bar(self.settings.ticks.into(), "Simulating");
        loop {
            let now_ms = self.viewer.ticks() as f64 * CLIENT_TICK_MS;
            while self.server_has_work() && self.server_ms() <= now_ms {
                self.tick_server()?;
                bar.inc(1);
            }
            self.tick_client(now_ms)?;
            if !self.server_has_work() && self.link.is_empty() {
                return Ok(());
            }
        }
    }

    /// When the next server tick is due: at 20 TPS, halfway between two of the client's.
    fn server_ms(&self) -> f64 {
        CLIENT_TICK_MS / 2.0 + f64::from(self.server_ticks) * 1000.0 / self.settings.tps
    }

    fn scene_lasts(&self) -> bool {
        self.server_ticks < self.settings.ticks
    }

    /// A large group's parts go out with the ticks, so they may outlast the scene.
    fn server_has_work(&self) -> bool {
        let replica = self.viewer.client.replica();
        self.scene_lasts() || self.server.groups().any(|id| replica.group(id).is_none())
    }

    fn tick_server(&mut self) -> Result<()> {
        if self.scene_lasts() {
            self.settings.scene.advance(&mut self.server, self.settings)?;
        }
        let now_ms = self.server_ms();
        self.server_ticks += 1;
        self.server.tick(self.server_ticks.into());
        let outgoing = iter::from_fn(|| self.server.poll_outgoing());
        self.link.send(now_ms, outgoing.map(|outgoing| outgoing.payload));
        Ok(())
    }

    fn tick_client(&mut self, now_ms: f64) -> Result<()> {
        while let Some(payload) = self.link.receive(now_ms) {
            self.viewer.receive(&payload)?;
            if let Some(capture) = &mut self.capture {
                capture.receive(payload);
            }
        }
        self.viewer.tick();
        self.capture.iter_mut().for_each(Capture::tick);
        if self.scene_lasts()
            && let Some(trace) = &mut self.trace
            && let Some(group) = self.viewer.client.replica().group(FIRST_GROUP)
        {
            trace.add_tick(now_ms, group);
        }
        Ok(())
    }
}
