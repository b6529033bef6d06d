//! `zarith meshtest`: what block states bake to, and what the mesher keeps of them.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use glam::IVec3;
use serde::Serialize;
use zarith_core::Pose;
use zarith_core::block::Fluid;
use zarith_formats::BlockState;

use crate::assets::Source;
use crate::console::one_line;
use crate::progress;
use crate::standin::StandIn;

const SECTION_SIDE: i32 = 16;

/// Count the quads of block states, alone and in a solid 16x16x16 section
#[derive(clap::Args)]
pub struct Args {
    /// A block state, such as stone or 'oak_stairs[facing=east,half=top]'
    #[arg(required = true, value_name = "STATE")]
    states: Vec<BlockState>,
    /// Print a line of JSON for each state
    #[arg(long)]
    json: bool,
}

/// Runs the command.
pub fn run(args: Args, assets: &[PathBuf]) -> Result<()> {
    let mut game = StandIn::open(assets)?.without_special_blocks();
    let bar = progress::bar(args.states.len() as u64, "Meshing");
    let reports = bar.wrap_iter(args.states.iter()).map(|state| Report::of(state, &mut game));
    let reports = reports.collect::<Result<Vec<_>>>()?;
    drop(bar);

    let out = &mut io::stdout().lock();
    if !args.json {
        writeln!(out, "quads  cullface  tinted     kept   culled  state")?;
    }
    for report in reports {
        if args.json {
            writeln!(out, "{}", serde_json::to_string(&report)?)?;
        } else {
            report.print(out)?;
        }
    }
    Ok(())
}

/// Scripts depend on these names.
#[derive(Serialize)]
struct Report {
    state: String,
    quads: usize,
    with_cullface: usize,
    tinted: usize,
    full_cube: bool,
    opaque: bool,
    fluid: bool,
    placeholder: bool,
    kept: usize,
    culled: usize,
}

impl Report {
    fn of(state: &BlockState, game: &mut StandIn) -> Result<Self> {
        let id = game.state(state)?;
        let mut quads_in_cube = |side: i32| {
            let cell = |i| IVec3::new(i % side, i / side % side, i / side / side);
            let blocks = (0..side.pow(3)).map(|i| (cell(i), id));
            game.mesh_blocks(blocks, Pose::default()).map(|mesh| mesh.quad_count())
        };
        // Counted by the mesher, which alone knows how many faces a fluid has.
        let unculled = quads_in_cube(1)? * SECTION_SIDE.pow(3) as usize;
        let kept = quads_in_cube(SECTION_SIDE)?;

        let baked = game.baked(id).context("a numbered state has not been baked")?;
        let quads = if baked.source == Source::StandIn { &[][..] } else { &baked.model.quads };
        Ok(Self {
            state: state.to_string(),
            quads: quads.len(),
            with_cullface: quads.iter().filter(|quad| quad.cull_face.is_some()).count(),
            tinted: quads.iter().filter(|quad| quad.tint_index.is_some()).count(),
            full_cube: baked.full_cube,
            opaque: baked.facts.is_opaque_cube(),
            fluid: baked.facts.fluid != Fluid::NONE,
            placeholder: baked.source == Source::Placeholder,
            kept,
            culled: unculled.saturating_sub(kept),
        })
    }

    fn print(&self, out: &mut impl Write) -> io::Result<()> {
        let Self { state, quads, with_cullface, tinted, kept, culled, .. } = self;
        let state = one_line(state);
        write!(out, "{quads:5} {with_cullface:9} {tinted:7} {kept:8} {culled:8}  {state}")?;
        let traits = [
            (self.full_cube, "full cube"),
            (self.opaque, "opaque"),
            (self.fluid, "fluid"),
            (self.placeholder, "placeholder"),
        ];
        traits.iter().filter(|(has, _)| *has).try_for_each(|(_, name)| write!(out, ", {name}"))?;
        writeln!(out)
    }
}
