//! Water that runs into rooms, between them and out again.

use glam::DVec3;
use zarith_core::grid::BoundedGrid;
use zarith_core::rooms::{Opening, Room};

use super::hull::Bulk;
use crate::group::hold::Hold;
use crate::physics::{GRAVITY, TICK};

/// The share of the ideal flow that gets through an opening.
const DISCHARGE: f64 = 0.4;
/// Water stands still between levels that are this near.
const LEVEL: f64 = 0.01;
/// A room that takes in no water drains by this many blocks a second.
const DRAINING: f64 = 0.025;
/// A full room passes pressure on as if a pipe of this many m² stood on it.
const STANDPIPE: f64 = 0.25;
/// Fewer m³ than this in a tick keep no body awake.
const TRICKLE: f64 = 1e-4;
const DRY: f64 = f64::NEG_INFINITY;

/// Lets the water run for a tick. Returns all that is aboard, and whether it moved. `sea` gives the
/// depth of the world's water at a point of the grid.
pub(super) fn tick(
    hold: &mut Hold,
    blocks: &BoundedGrid,
    sea: impl Fn(DVec3) -> f64,
    is_afloat: bool,
) -> (Bulk, bool) {
    let has_sailed = std::mem::replace(&mut hold.has_sailed, true);
    let (rooms, openings, before) = hold.parts(blocks);
    let mut levels = before.clone();
    let seas = sea_levels(&openings, &sea);
    if !has_sailed {
        reach_of_sea(&openings, &seas, &mut levels, |_, level| level);
    }
    openings.iter().zip(&seas).for_each(|(opening, &sea)| flow(rooms, opening, sea, &mut levels));

    let mut fed = vec![DRY; rooms.len()];
    reach_of_sea(&openings, &seas, &mut fed, |room, _| levels[room].max(rooms[room].floor()));
    for ((room, level), fed) in rooms.iter().zip(&mut levels).zip(fed) {
        let surface = (room.anchor().as_dvec3() + 0.5).with_y(level.min(room.top()));
        if fed == DRY && *level != DRY && (is_afloat || sea(surface) == 0.0) {
            *level =
                Some(surface.y - DRAINING * TICK).filter(|&it| it > room.floor()).unwrap_or(DRY);
        }
    }

    let moves = |((room, &old), &new): ((&Room, &f64), &f64)| {
        old != new && (new == DRY || (held(room, old) - held(room, new)).abs() > TRICKLE)
    };
    let flood = flood(rooms, &levels);
    let flows = rooms.iter().zip(&before).zip(&levels).any(moves);

    hold.interior.levels = levels;
    (flood, flows)
}

/// The levels at which rooms end up if the sea stands at the grid height `waterline`.
pub(super) fn levels_at(rooms: &[Room], openings: &[Opening], waterline: f64) -> Vec<f64> {
    let mut levels = vec![DRY; rooms.len()];
    let seas = sea_levels(openings, |at| waterline - at.y);
    reach_of_sea(openings, &seas, &mut levels, |_, level| level);
    levels
}

pub(super) fn flood(rooms: &[Room], levels: &[f64]) -> Bulk {
    let parts = rooms.iter().zip(levels).map(|(room, &level)| room.below(level));
    parts.fold(Bulk::default(), |all, (amount, moment)| all + Bulk { amount, moment })
}

/// For each opening, the grid height that the sea presses up to behind it.
fn sea_levels(openings: &[Opening], sea: impl Fn(DVec3) -> f64) -> Vec<f64> {
    let level = |opening: &Opening| {
        let depth = if opening.beyond.is_none() { sea(opening.at) } else { 0.0 };
        if depth > 0.0 { opening.at.y + depth } else { DRY }
    };
    openings.iter().map(level).collect()
}

/// Follows the sea from room to room through the openings that lie under it. `rise` gives the level
/// in a room that it reaches with some level.
fn reach_of_sea(
    openings: &[Opening],
    seas: &[f64],
    levels: &mut [f64],
    rise: impl Fn(usize, f64) -> f64,
) {
    let mut spreads = true;
    while std::mem::take(&mut spreads) {
        for (opening, &sea) in openings.iter().zip(seas) {
            let level =
                opening.beyond.map_or(sea, |beyond| levels[beyond].max(levels[opening.room]));
            for room in opening.beyond.into_iter().chain([opening.room]) {
                if level > opening.at.y && levels[room] == DRY {
                    (levels[room], spreads) = (rise(room, level), true);
                }
            }
        }
    }
}

/// Moves a tick's water through one opening, as fast as Torricelli's law has it.
fn flow(rooms: &[Room], opening: &Opening, sea: f64, levels: &mut [f64]) {
    let side = |room: Option<usize>| (room, room.map_or(sea, |room| levels[room]));
    let (near, far) = (side(Some(opening.room)), side(opening.beyond));
    let ((giver, high), (taker, level)) = if near.1 > far.1 { (near, far) } else { (far, near) };
    let low = taker.map_or(level, |room| level.max(rooms[room].floor())).max(opening.at.y);
    if high - low < LEVEL {
        return;
    }
    let area = opening.width * opening.height.min(high - opening.at.y);
    let ideal = area * (2.0 * GRAVITY * (high - low)).sqrt() * TICK;
    // Neither side may pass the other's level, and two rooms meet half way.
    let between = |room: Option<usize>, from: f64| {
        room.map_or(f64::INFINITY, |room| held(&rooms[room], high) - held(&rooms[room], from))
    };
    let most = between(giver, low).min(between(taker, level));
    let halved = opening.beyond.is_some() && level > opening.at.y;
    let moved = (DISCHARGE * ideal).min(if halved { most / 2.0 } else { most });
    for (room, gain) in [(giver, -moved), (taker, moved)] {
        if let Some(room) = room {
            let (shape, volume) = (&rooms[room], held(&rooms[room], levels[room]) + gain);
            levels[room] = shape.level_of(volume) + (volume - shape.volume()).max(0.0) / STANDPIPE;
        }
    }
}

fn held(room: &Room, level: f64) -> f64 {
    room.below(level).0 + (level - room.top()).max(0.0) * STANDPIPE
}
