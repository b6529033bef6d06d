//! A large build with a stone terrace on one prop, which is then mined.

use glam::IVec3;
use zarith_core::StateId;

use crate::warship::{Stuff, Warship};
use crate::{PLAYER, Result, STONE, Sea, TICKS, sorted_ticks};

/// The terrace is this many blocks above the deck, and reaches this far each way from its prop.
const HEIGHT: i32 = 6;
const HALF: i32 = 4;

/// The ticks from the removal on. The build lies on the sea, or else stands on level ground.
pub fn collapse(ship: Warship, is_afloat: bool) -> Result<Vec<f64>> {
    let foot = IVec3::new(ship.length / 2, ship.height + 1, 7);
    sorted_ticks(|| {
        let mut sea = Sea::new();
        sea.server.set_collapsing(true);
        let id = if is_afloat {
            sea.launch_with(ship, terrace(foot), 0.0)?
        } else {
            sea.set_down(ship, terrace(foot))?
        };
        Ok(move |tick: usize| {
            let cell = |sea: &Sea, at| sea.server.grid(id).and_then(|grid| grid.cell_at(at));
            if let Some(prop) = cell(&sea, foot + IVec3::Y * 2).filter(|_| tick == 0) {
                sea.server.commit_mine(PLAYER, id, prop)?;
            }
            let is_overdue = tick == TICKS - 20 && cell(&sea, foot + IVec3::Y * HEIGHT).is_some();
            assert!(!is_overdue, "the terrace has not fallen");
            sea.tick()
        })
    })
}

/// A walkway joins it to a post, so only its weight can break it off.
fn terrace(foot: IVec3) -> Vec<(IVec3, StateId)> {
    let post = |x| (0..HEIGHT).map(move |y| (IVec3::new(x, y, 0), StateId(Stuff::Plank as u32)));
    let floor = (-HALF..=HALF).flat_map(|x| (-HALF..=HALF).map(move |z| IVec3::new(x, HEIGHT, z)));
    let walkway = (HALF + 1..=3 * HALF).map(|x| IVec3::new(x, HEIGHT, 0));
    let all = floor.chain(walkway).map(|at| (at, STONE)).chain(post(0)).chain(post(3 * HALF));
    all.map(|(at, state)| (foot + at, state)).collect()
}
