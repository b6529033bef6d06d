//! `zarith replay`: what a client makes of a capture.

use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::simulation::Capture;
use crate::standin::StandIn;

/// Play a capture to a new client, and report its blocks and the hash of its mesh
#[derive(clap::Args)]
pub struct Args {
    /// A file from `zarith simulate --capture`
    capture: PathBuf,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

/// Runs the command.
pub fn run(args: Args, assets: &[PathBuf]) -> Result<()> {
    let failure = || format!("cannot replay {}", args.capture.display());
    let capture = Capture::read(&args.capture).with_context(failure)?;
    let mut game = StandIn::open(assets)?;
    let mut viewer = capture.replay(&mut game).with_context(failure)?;
    viewer.mesh(&mut game).with_context(failure)?;
    viewer.into_report().print(args.json)
}
