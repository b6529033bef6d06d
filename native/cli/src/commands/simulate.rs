//! `zarith simulate`: a server and a client on a simulated link.

use std::path::PathBuf;

use anyhow::Result;

use crate::input::load_structure;
use crate::simulation::{Capture, Scene, Simulation, SimulationOptions, Trace};
use crate::standin::StandIn;
use crate::{car, output};

/// Send a moving build from a server to a client over a simulated link
#[derive(clap::Args)]
pub struct Args {
    /// A .schem, .litematic or structure .nbt file [default: the built-in ship]
    file: Option<PathBuf>,
    #[command(flatten)]
    settings: SimulationOptions,
    /// Write what the client received, for `zarith replay`, and report the client's mesh
    #[arg(long, value_name = "OUT")]
    capture: Option<PathBuf>,
    /// Write where the first group is drawn, at 60 frames a second
    #[arg(long, value_name = "OUT.csv")]
    trace: Option<PathBuf>,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

/// Runs the command.
pub fn run(args: Args, assets: &[PathBuf]) -> Result<()> {
    for (path, other) in [(&args.capture, &args.trace), (&args.trace, &args.capture)] {
        if let Some(path) = path {
            output::check(path, args.file.iter().chain(assets).chain(other))?;
        }
    }
    let (file, is_car) = (args.file.as_deref(), matches!(args.settings.scene, Scene::Car));
    let build = if is_car { car::load(file)? } else { load_structure(file)? };
    let mut game = StandIn::open(assets)?;
    let mut simulation = Simulation::new(&args.settings, &build, &mut game)?;
    simulation.capture = args.capture.is_some().then(|| Capture::new(build.palette));
    simulation.trace = args.trace.is_some().then(|| Trace::new(is_car));
    simulation.run()?;

    if let Some((path, trace)) = args.trace.zip(simulation.trace) {
        output::write(&path, trace.csv.as_bytes())?;
    }
    if let Some((path, capture)) = args.capture.zip(simulation.capture) {
        output::write(&path, &capture.encode())?;
        simulation.viewer.mesh(&mut game)?;
    }
    simulation.viewer.into_report().print(args.json)
}
