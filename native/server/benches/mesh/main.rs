//! The mesher's figures that need no Java: `mesh cull|emit|memory SCENE` prints one JSON object.
//!
//! `./dev bench` writes the scenes and runs this. `docs/dev/performance.md` has the method.

mod cull;
mod kernels;
mod scene;

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use peak_alloc::PeakAlloc;
use scene::{GROUP, Scene};
use zarith_core::client::Fill;
use zarith_core::mesh::Vertex;

#[global_allocator]
static MEMORY: PeakAlloc = PeakAlloc;

const ROUNDS: usize = 101;

type Result<T> = std::result::Result<T, Box<dyn Error>>;
type Figures = Vec<(&'static str, f64)>;

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let [what, file] = &arguments[..] else {
        eprintln!("The mesh benchmarks need scenes; run them with ./dev bench");
        return Ok(());
    };
    let mut scene = Scene::read(&std::fs::read(file)?)?;
    let figures = match what.as_str() {
        "cull" => cull::measure(&scene.opaque_cubes())?,
        "emit" => emit(&mut scene)?,
        "memory" => memory(&mut scene)?,
        _ => return Err(format!("there is no benchmark '{what}'").into()),
    };
    let fields: Vec<_> = figures.iter().map(|(name, x)| format!("\"{name}\": {x}")).collect();
    println!("{{{}}}", fields.join(", "));
    Ok(())
}

/// Lights and writes every vertex of geometry that is already built.
fn emit(scene: &mut Scene) -> Result<Figures> {
    let (_, mut client, mut vertices) = scene.spawn_and_mesh()?;
    let quads = client.quad_count(GROUP);
    let source = vertices[..quads * 4].to_vec();
    let mut copy = source.clone();
    vertices.extend([Vertex::default(); 4]);
    let mut round = 0;
    let mut write = || {
        // A buffer of another length counts as a new one.
        let length = vertices.len() - round % 2 * 4;
        round += 1;
        let Ok(Fill::Done(ranges)) = client.fill(GROUP, &mut vertices[..length]) else {
            panic!("a meshed group needed more than a buffer");
        };
        assert_eq!(ranges.iter().map(ExactSizeIterator::len).sum::<usize>(), quads);
    };
    let mut memcpy = || black_box(&mut copy).copy_from_slice(black_box(&source));
    let [emit, memcpy] = median_ms([&mut write, &mut memcpy]);
    Ok(vec![("emit_ms", emit), ("memcpy_ms", memcpy)])
}

/// The most that the server, the client and the vertices hold at once on the way to a mesh.
fn memory(scene: &mut Scene) -> Result<Figures> {
    MEMORY.reset_peak_usage();
    let before = MEMORY.current_usage();
    scene.spawn_and_mesh()?;
    Ok(vec![("peak_bytes", (MEMORY.peak_usage() - before) as f64)])
}

/// The jobs take turns, so that a busy machine slows them alike.
fn median_ms<const N: usize>(mut jobs: [&mut dyn FnMut(); N]) -> [f64; N] {
    let mut times = [[0.0; ROUNDS]; N];
    for round in 0..ROUNDS {
        for (job, times) in jobs.iter_mut().zip(&mut times) {
            let start = Instant::now();
            job();
            times[round] = start.elapsed().as_secs_f64() * 1000.0;
        }
    }
    times.map(|mut times| *times.select_nth_unstable_by(ROUNDS / 2, f64::total_cmp).1)
}
