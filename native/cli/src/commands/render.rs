//! `zarith render`: a picture of a build, or of vertex buffers.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use zarith_core::Pose;
use zarith_core::block::Layer;

use crate::input::load_structure;
use crate::render::{self, Mesh, View, buffers};
use crate::standin::StandIn;
use crate::{output, progress};

/// Draw a build to a PNG file
#[derive(clap::Args)]
pub struct Args {
    /// A .schem, .litematic or structure .nbt file [default: the built-in ship]
    file: Option<PathBuf>,
    /// The picture to write
    #[arg(short, long, value_name = "OUT.png")]
    output: PathBuf,
    /// Draw this file of vertex buffers instead of a build
    #[arg(long, value_name = "FILE", conflicts_with = "file")]
    buffers: Option<PathBuf>,
    #[command(flatten)]
    view: View,
}

/// Runs the command.
pub(super) fn run(args: Args, assets: &[PathBuf]) -> Result<()> {
    let path = args.output.display();
    output::check(&args.output, args.file.iter().chain(&args.buffers).chain(assets))?;
    let is_png = args.output.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("png"));
    ensure!(is_png, "cannot write {path}: a picture's name must end in .png");
    hush_mesa();

    let mut game = StandIn::open(assets)?;
    let frames = match &args.buffers {
        Some(file) => buffers::read(file)?,
        None => vec![vec![mesh(&mut game, args.file.as_deref())?]],
    };
    let textures = game.assets().textures()?;
    let frame_quads = || frames.iter().map(|frame| frame.iter().map(Mesh::quads).sum::<usize>());
    let bar = progress::bar(frame_quads().sum::<usize>() as u64, "Drawing");
    bar.tick();
    let png = render::render(&frames, &textures, &args.view, |quads| bar.inc(quads as u64))?;
    drop(bar);

    output::write(&args.output, &png)?;
    let [width, height] = args.view.size;
    let quads = frame_quads().max().unwrap_or(0);
    let length =
        if frames.len() > 1 { format!(", {} frames", frames.len()) } else { String::new() };
    Ok(writeln!(io::stdout(), "{path}: {width}x{height}{length}, {quads} quads")?)
}

fn mesh(game: &mut StandIn, file: Option<&Path>) -> Result<Mesh> {
    let _spinner = progress::spinner("Meshing");
    let meshed = game.mesh(&load_structure(file)?, Pose::default())?;
    let layers = Layer::ALL.map(|layer| meshed.quads(layer).copied().collect());
    Ok(Mesh { layers, ..Mesh::default() })
}

/// Mesa picks a device by asking the desktop, and prints "error:" lines where there is none.
fn hush_mesa() {
    if cfg!(target_os = "linux") && std::env::var_os("XDG_RUNTIME_DIR").is_none() {
        // SAFETY: only `main` runs commands, and it has started no thread that could be reading.
        unsafe { std::env::set_var("NODEVICE_SELECT", "1") };
    }
}
