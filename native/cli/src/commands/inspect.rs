//! `zarith inspect`: what a structure file holds.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::PathBuf;

use serde::Serialize;
use zarith_formats::Structure;

use crate::console::one_line;
use crate::input::load_structure;

/// Print a structure file's format, size and block counts
#[derive(clap::Args)]
pub struct Args {
    /// A .schem, .litematic or structure .nbt file
    file: PathBuf,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

/// Runs the command, which needs no assets.
pub fn run(args: Args, _assets: &[PathBuf]) -> anyhow::Result<()> {
    let structure = load_structure(Some(&args.file))?;
    let summary = Summary::of(&structure);
    let out = &mut io::stdout().lock();
    if args.json {
        writeln!(out, "{}", serde_json::to_string(&summary)?)?;
    } else {
        summary.print(out)?;
        print_commonest(&structure, out)?;
    }
    Ok(())
}

/// Scripts depend on these names.
#[derive(Serialize)]
struct Summary {
    format: String,
    data_version: Option<i32>,
    size: [u32; 3],
    blocks: usize,
    states: usize,
    block_entities: usize,
}

impl Summary {
    fn of(structure: &Structure) -> Self {
        Self {
            format: structure.format.to_string(),
            data_version: structure.data_version,
            size: structure.size,
            blocks: structure.blocks.len(),
            states: structure.palette.len(),
            block_entities: structure.block_entities.len(),
        }
    }

    fn print(&self, out: &mut impl Write) -> io::Result<()> {
        let [x, y, z] = self.size;
        writeln!(out, "format          {}", self.format)?;
        if let Some(version) = self.data_version {
            writeln!(out, "data version    {version}")?;
        }
        writeln!(out, "size            {x} x {y} x {z}")?;
        writeln!(out, "blocks          {}", self.blocks)?;
        writeln!(out, "states          {}", self.states)?;
        writeln!(out, "block entities  {}", self.block_entities)
    }
}

fn print_commonest(structure: &Structure, out: &mut impl Write) -> io::Result<()> {
    const LISTED: usize = 5;
    let mut by_state = vec![0_usize; structure.palette.len()];
    for block in &structure.blocks {
        by_state[block.state as usize] += 1;
    }
    let mut by_name = BTreeMap::<&str, usize>::new();
    for (state, count) in structure.palette.iter().zip(by_state) {
        *by_name.entry(&state.name).or_default() += count;
    }
    let mut ranked = Vec::from_iter(by_name);
    ranked.sort_by_key(|&(_, count)| Reverse(count));
    for (rank, (name, count)) in ranked.into_iter().take(LISTED).enumerate() {
        let name = one_line(name);
        writeln!(out, "{:16}{count} {name}", if rank == 0 { "commonest" } else { "" })?;
    }
    Ok(())
}
