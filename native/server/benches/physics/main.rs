//! What the simulation costs beside bare Rapier, and which shapes suit which groups.
//!
//! Prints one JSON object. `docs/dev/performance.md` describes the scenes.

mod bare;
#[path = "../../src/physics/boxes.rs"]
mod boxes;
mod hosted;
mod scene;

use std::time::Instant;

use bare::{Bare, Form};
use glam::IVec3;
use hosted::Hosted;
use scene::Scene;

const ROUNDS: usize = 5;
const WARM_UP_TICKS: u32 = 20;
const TICKS: u32 = 100;

fn main() {
    let scene = Scene::new(scene::cart(), 200);
    let [hosted, bare] = tick_ms(|| {
        let (mut hosted, mut bare) = (Hosted::new(&scene), Bare::new(&scene, Form::Boxes));
        [Box::new(move |tick| hosted.tick_awake(tick)), Box::new(move |tick| bare.tick(tick))]
    });
    let sleepers = Scene::new(scene::cart(), 2000);
    let [asleep] = tick_ms(|| {
        let mut hosted = Hosted::asleep(&sleepers);
        [Box::new(move |_| hosted.tick_asleep())]
    });
    let mut figures = vec![
        ("physics_tick_ms".to_owned(), hosted),
        ("rapier_tick_ms".to_owned(), bare),
        ("physics_over_rapier".to_owned(), hosted / bare),
        ("sleeping_over_awake".to_owned(), asleep / hosted),
    ];
    figures.extend(shapes());
    let fields: Vec<_> = figures.iter().map(|(name, x)| format!("\"{name}\": {x:.4}")).collect();
    println!("{{{}}}", fields.join(", "));
}

/// What other forms of groups cost, over merged boxes in one collider.
fn shapes() -> Vec<(String, f64)> {
    let [cuboid, compound] =
        bare_ms(&Scene::new(vec![IVec3::ZERO], 100), [Form::Boxes, Form::Compound]);
    let mut figures = vec![("compound_over_cuboid".to_owned(), compound / cuboid)];
    for cells in
        [vec![IVec3::ZERO], scene::ball(4), scene::ball(9), scene::ball(18), scene::ball(40)]
    {
        let blocks = cells.len();
        let scene = Scene::new(cells, (1000 / blocks).clamp(1, 20));
        let [boxes, bricks, voxels] = bare_ms(&scene, [Form::Boxes, Form::Bricks, Form::Voxels]);
        figures.push((format!("bricks_over_boxes_{blocks}"), bricks / boxes));
        figures.push((format!("voxels_over_boxes_{blocks}"), voxels / boxes));
    }
    figures
}

fn bare_ms<const N: usize>(scene: &Scene, forms: [Form; N]) -> [f64; N] {
    let tick = |form| -> Tick {
        let mut bare = Bare::new(scene, form);
        Box::new(move |tick| bare.tick(tick))
    };
    tick_ms(|| forms.map(tick))
}

type Tick<'a> = Box<dyn FnMut(u32) + 'a>;

/// The mean milliseconds of a tick, for several simulations that take turns. Runs repeat exactly,
/// so each tick counts with its fastest round, which leaves out what else the machine was doing.
fn tick_ms<'a, const N: usize>(set_up: impl Fn() -> [Tick<'a>; N]) -> [f64; N] {
    let mut fastest = [[f64::INFINITY; TICKS as usize]; N];
    for _ in 0..ROUNDS {
        let mut simulations = set_up();
        for tick in 0..WARM_UP_TICKS + TICKS {
            for (simulation, times) in simulations.iter_mut().zip(&mut fastest) {
                let start = Instant::now();
                simulation(tick);
                if let Some(timed) = tick.checked_sub(WARM_UP_TICKS) {
                    let time = &mut times[timed as usize];
                    *time = time.min(start.elapsed().as_secs_f64() * 1000.0);
                }
            }
        }
    }
    fastest.map(|times| times.iter().sum::<f64>() / f64::from(TICKS))
}
