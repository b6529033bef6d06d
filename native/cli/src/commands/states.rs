//! `zarith states`: bakes block states as they are asked for.
//!
//! `docs/dev/protocol.md` gives the layout of the answers.

use std::io::{self, BufRead, Write};
use std::path::PathBuf;

use anyhow::Result;
use zarith_core::bytes::Put;

use super::bake::put_state;
use crate::assets::{Assets, Baked, Source};

/// Bake the block state on each line of standard input, for a program that stands in for the game
#[derive(clap::Args)]
pub struct Args {}

/// Runs the command.
pub fn run(assets: &[PathBuf]) -> Result<()> {
    let mut assets = Assets::open(assets)?;
    // Each answer says whether it is a placeholder, and nobody reads warnings meanwhile.
    log::set_max_level(log::LevelFilter::Error);
    let mut stdout = io::stdout().lock();
    for line in io::stdin().lock().lines() {
        let answer = answer(&mut assets, &line?)?;
        stdout.write_all(&u32::try_from(answer.len())?.to_le_bytes())?;
        stdout.write_all(&answer)?;
        stdout.flush()?;
    }
    Ok(())
}

fn answer(assets: &mut Assets, line: &str) -> Result<Vec<u8>> {
    let mut bake = |state: &str| -> Result<Baked> { assets.bake(&state.parse()?) };
    let mut out = Vec::new();
    if let Some((state, neighbour)) = line.split_once('\t') {
        out.put_u8(bake(state)?.skipped_faces(&bake(neighbour)?));
    } else {
        let baked = bake(line)?;
        out.put_u8((baked.source == Source::Placeholder).into());
        put_state(&mut out, &baked.state, &baked);
    }
    Ok(out)
}
