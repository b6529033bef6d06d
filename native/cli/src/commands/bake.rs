//! `zarith bake`: a build with all that the game would tell about its blocks.
//!
//! `docs/dev/protocol.md` gives the file's layout.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use glam::{IVec3, UVec3};
use zarith_core::block::BlockFlags;
use zarith_core::bytes::Put;
use zarith_core::grid::Grid;
use zarith_core::limits;
use zarith_formats::{Block, BlockState};

use crate::assets::{Assets, Baked};
use crate::console::one_line;
use crate::input::load_structure;
use crate::{output, progress};

const MAGIC: &[u8] = b"ZBAK";
const VERSION: u16 = 1;

/// Write a build's blocks, block facts and quads to a file that can stand in for the game
#[derive(clap::Args)]
pub struct Args {
    /// A .schem, .litematic or structure .nbt file [default: the built-in ship]
    file: Option<PathBuf>,
    /// The file to write
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// A state to add after the build's own, such as 'oak_slab[type=top]'; may be repeated
    #[arg(long = "state", value_name = "STATE")]
    states: Vec<BlockState>,
}

/// Runs the command.
pub fn run(args: Args, assets: &[PathBuf]) -> Result<()> {
    output::check(&args.output, args.file.iter().chain(assets))?;
    let structure = load_structure(args.file.as_deref())?;
    let mut assets = Assets::open(assets)?;
    let states: Vec<_> = structure.palette.iter().chain(&args.states).collect();
    let bar = progress::bar(states.len() as u64, "Baking");
    let baked = bar.wrap_iter(states.iter()).map(|state| assets.bake(state));
    let baked = baked.collect::<Result<Vec<_>>>()?;
    drop(bar);

    let mut out = MAGIC.to_vec();
    out.put_u16(VERSION);
    out.put_ivec3(UVec3::from(structure.size).as_ivec3());
    out.put_count(states.len());
    states.iter().zip(&baked).for_each(|(state, baked)| put_state(&mut out, state, baked));
    put_skip_pairs(&mut out, &baked);
    put_blocks(&mut out, &structure.blocks)?;

    output::write(&args.output, &out)?;
    let path = one_line(&args.output.to_string_lossy());
    let (blocks, states) = (structure.blocks.len(), states.len());
    Ok(writeln!(io::stdout(), "{path}: {blocks} blocks, {states} states, {} bytes", out.len())?)
}

pub(super) fn put_state(out: &mut Vec<u8>, state: &BlockState, baked: &Baked) {
    let (mut facts, mut model) = (Vec::new(), Vec::new());
    baked.facts.encode(&mut facts);
    baked.model.encode(&mut model);
    out.put_str(&state.to_string());
    out.put_blob(&facts);
    out.put_blob(&model);
    let tints = baked.tint_indices();
    out.put_count(tints.len());
    for index in tints {
        out.put_u8(index);
        out.put_u32(baked.tint(index));
    }
}

fn put_skip_pairs(out: &mut Vec<u8>, baked: &[Baked]) {
    let skips = |(_, baked): &(u32, &Baked)| baked.facts.flags.contains(BlockFlags::SKIPS_FACES);
    let skipping: Vec<_> = (0..).zip(baked).filter(skips).collect();
    let mut pairs = Vec::new();
    for &(state, own) in &skipping {
        let all = skipping.iter().map(|&(id, other)| (state, id, own.skipped_faces(other)));
        pairs.extend(all.filter(|&(_, _, sides)| sides != 0));
    }
    out.put_count(pairs.len());
    for (state, neighbour, sides) in pairs {
        out.put_varint(state);
        out.put_varint(neighbour);
        out.put_u8(sides);
    }
}

fn put_blocks(out: &mut Vec<u8>, blocks: &[Block]) -> Result<()> {
    out.put_count(blocks.len());
    for block in blocks {
        let (position, reach) = (IVec3::from(block.position), limits::GRID_REACH);
        ensure!(
            Grid::reaches(position),
            "the block at {position} is past a group's reach of {reach}"
        );
        block.position.into_iter().for_each(|part| out.put_i16(part as i16));
        out.put_varint(block.state);
    }
    Ok(())
}
