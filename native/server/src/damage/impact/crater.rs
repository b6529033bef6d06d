//! Spends the energy of a contact on the blocks that are in each other's way.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use glam::{BVec3, DVec3, IVec3};
use zarith_core::GroupId;
use zarith_core::block::GridBox;

use super::Blow;
use super::wear::Wear;
use crate::block::positions;
use crate::physics::{Collision, Side};

/// A block is in another's way if they would overlap after going on by one of these distances.
const DEPTHS: [f64; 2] = [0.2, 0.45];
/// Blocks that only brush past each other are not.
const INSET: f32 = 0.1;
const MOST_PAIRS: usize = 256;
/// Stands in for the joules of an unbreakable block when a blow is shared.
const HARDEST: f64 = 1e9;
/// Two blocks of one kind break together, whatever the rounding.
const BROKEN: f64 = 1.0 - 1e-9;

/// A cell of each side.
type Facing = [[i32; 3]; 2];

/// Works outwards from the middle of the blow. Of two blocks that meet, each takes a share by the
/// other's toughness, until one breaks. Also returns the joules that are left, if the way is clear.
pub(super) fn dig(
    sides: &[Side; 2],
    breakable: [Option<GroupId>; 2],
    collision: &Collision,
    wear: &Wear,
    mut joules: f64,
) -> (Vec<Blow>, Option<f64>) {
    let pairs = facing(sides, collision);
    let mut is_clear = !pairs.is_empty() && pairs.len() < MOST_PAIRS;
    let mut worn = BTreeMap::<(GroupId, [i32; 3]), f64>::new();
    for cells in pairs {
        let toughness = [0, 1].map(|side| {
            sides[side].block(cells[side].into()).map_or(HARDEST, |it| it.toughness.min(HARDEST))
        });
        // For each block that can break: its wear so far, and the joules of the blow that it lasts.
        let yielding = [0, 1].map(|side| {
            let key = (breakable[side].filter(|_| toughness[side] < HARDEST)?, cells[side]);
            let before = worn.get(&key).copied().unwrap_or_else(|| wear.of(key.0, key.1.into()));
            let share = toughness[1 - side] / (toughness[0] + toughness[1]);
            Some((key, before, toughness[side] / share))
        });
        let costs = yielding.iter().flatten().map(|(_, before, lasts)| (1.0 - before) * lasts);
        let cost = costs.fold(f64::INFINITY, f64::min);
        let spent = cost.min(joules);
        for (key, before, lasts) in yielding.into_iter().flatten().filter(|_| spent > 0.0) {
            let after = before + spent / lasts;
            worn.insert(key, if after < BROKEN { after } else { 1.0 });
        }
        if cost > joules {
            is_clear = false;
            break;
        }
        joules -= cost;
    }
    let blow = |((group, cell), wear)| Blow { group, position: IVec3::from_array(cell), wear };
    (worn.into_iter().map(blow).collect(), is_clear.then_some(joules))
}

/// The nearest to the middle of the blow come first. The solver knows only the corners of a flat
/// contact, so the blocks between them are searched for.
fn facing(sides: &[Side; 2], collision: &Collision) -> Vec<Facing> {
    let normal = collision.hardest.normal;
    let struck = collision.violent.iter().filter_map(|points| {
        let cells = [sides[0].cell_at(points[0], -normal)?, sides[1].cell_at(points[1], normal)?];
        Some(cells.map(|cell| cell.to_array()))
    });
    let mut pairs: BTreeSet<Facing> = struck.collect();
    let mut open: VecDeque<_> = pairs.iter().flat_map(|it| [(0, it[0]), (1, it[1])]).collect();
    let mut seen: BTreeSet<_> = open.iter().copied().collect();
    while let Some((side, cell)) = open.pop_front().filter(|_| pairs.len() < MOST_PAIRS) {
        let way = if side == 0 { -normal } else { normal };
        let met = in_the_way(&sides[side], cell.into(), way, &sides[1 - side]);
        pairs.extend(met.iter().map(|&it| if side == 0 { [cell, it] } else { [it, cell] }));
        if !met.is_empty() {
            let around = positions(IVec3::from(cell) - 1, IVec3::from(cell) + 1);
            open.extend(around.map(|it| (side, it.to_array())).filter(|&it| seen.insert(it)));
        }
    }
    let middle = sides[0].pose.to_world(collision.moment / collision.energy);
    let distance = |cells: &Facing| -> f64 {
        let place =
            |side: usize| sides[side].pose.to_world(IVec3::from(cells[side]).as_dvec3() + 0.5);
        place(0).distance_squared(middle) + place(1).distance_squared(middle)
    };
    let mut pairs = Vec::from_iter(pairs);
    pairs.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
    pairs
}

/// The blocks of `other` that a cell of `side` would run into along `way`.
fn in_the_way(side: &Side, cell: IVec3, way: DVec3, other: &Side) -> BTreeSet<[i32; 3]> {
    let shape = side.block(cell).and_then(|it| it.boxes.iter().copied().reduce(GridBox::union));
    let points = shape.into_iter().flat_map(|GridBox { min, max }| {
        let (middle, inset) = ((min + max) / 2.0, (max - min) * INSET);
        let lows = positions(IVec3::ZERO, IVec3::ONE).map(|corner| corner.cmpeq(IVec3::ZERO));
        lows.map(move |low: BVec3| glam::Vec3::select(low, min + inset, max - inset))
            .chain([middle])
    });
    let places = points.map(|point| side.pose.to_world(cell.as_dvec3() + point.as_dvec3()));
    let ahead = places.flat_map(|place| DEPTHS.map(|depth| place + way * depth));
    ahead.filter_map(|place| other.cell_around(place)).map(|cell| cell.to_array()).collect()
}
