//! `zarith render`: a picture of a build, or of vertex buffers.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use zarith_formats::Structure;

use crate::console::one_line;
use crate::input::load_structure;
use crate::render::{self, Mesh, Viewpoint, buffers};
use crate::staging::Staging;
use crate::standin::StandIn;
use crate::values::within;
use crate::{car, output, progress};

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
    /// Put the build on wheels, facing +z [default build: the stock car]
    #[arg(long, conflicts_with = "buffers")]
    car: bool,
    /// How the car steers, from -1 (left) to 1 (right)
    #[arg(long, requires = "car", default_value_t = 0.0, allow_hyphen_values = true, value_parser = within(-1.0_f32, 1.0))]
    steer: f32,
    #[command(flatten)]
    staging: Staging,
    #[command(flatten)]
    view: Viewpoint,
}

/// Runs the command.
pub(super) fn run(args: Args, assets: &[PathBuf]) -> Result<()> {
    let path = one_line(&args.output.to_string_lossy());
    output::check(&args.output, args.file.iter().chain(&args.buffers).chain(assets))?;
    let is_png = args.output.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("png"));
    ensure!(is_png, "cannot write {path}: a picture's name must end in .png");
    hush_mesa();

    let mut game = StandIn::open(assets)?;
    let frames = match &args.buffers {
        Some(file) => buffers::read(file)?,
        None if args.car => {
            let build = car::load(args.file.as_deref())?;
            let wheels = car::wheels(&mut game, &build, args.steer)?;
            vec![[vec![mesh(&mut game, &build, &args.staging)?], wheels].concat()]
        }
        None => vec![vec![mesh(&mut game, &load_structure(args.file.as_deref())?, &args.staging)?]],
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

fn mesh(game: &mut StandIn, build: &Structure, staging: &Staging) -> Result<Mesh> {
    let _spinner = progress::spinner("Meshing");
    staging.mesh(game, build)
}

/// Mesa picks a device by asking the desktop, and prints "error:" lines where there is none.
fn hush_mesa() {
    if cfg!(target_os = "linux") && std::env::var_os("XDG_RUNTIME_DIR").is_none() {
        // SAFETY: only `main` runs commands, and it has started no thread that could be reading.
        unsafe { std::env::set_var("NODEVICE_SELECT", "1") };
    }
}
