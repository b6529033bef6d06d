//! Picks the blocks of a group that are worth an entity.

use glam::{DVec3, IVec3};
use rustc_hash::FxHashMap;
use zarith_core::grid::{Brick, Grid, Mask, offset_of};
use zarith_core::{Direction, StateId};

/// A state as one client shows it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ClientState {
    /// The client's number for it.
    pub(crate) state: u32,
    pub(crate) opaque: bool,
}

/// Blocks to show, each with the client's state.
pub(crate) struct Choice {
    pub(crate) blocks: Vec<(IVec3, u32)>,
    /// False if more might be visible.
    pub(crate) is_whole: bool,
}

/// The `count` blocks nearest to the grid point `eye`, of those not enclosed by opaque ones.
pub(crate) fn nearest_visible(
    grid: &Grid,
    eye: DVec3,
    count: usize,
    shows: &impl Fn(StateId) -> Option<ClientState>,
) -> Choice {
    let distance = |position: IVec3| (position.as_dvec3() + 0.5).distance_squared(eye);
    let nearest_cell =
        |brick: &Brick| eye.floor().as_ivec3().clamp(brick.corner(), brick.corner() + 7);
    let mut bricks =
        Vec::from_iter(grid.bricks().iter().map(|brick| (distance(nearest_cell(brick)), brick)));
    bricks.sort_by(|a, b| a.0.total_cmp(&b.0));

    let is_opaque = |state| shows(state).is_some_and(|shown| shown.opaque);
    let mut opaque = FxHashMap::default();
    let (mut blocks, mut cutoff) = (Vec::new(), None);
    for (brick_distance, brick) in bricks {
        if cutoff.is_some_and(|cutoff| brick_distance > cutoff) {
            break;
        }
        let enclosed = enclosed(|offset| {
            let Some(slot) = grid.slot(brick.position() + offset) else { return Mask::EMPTY };
            *opaque.entry(slot).or_insert_with(|| grid.bricks()[slot].live_where(is_opaque))
        });
        for place in (brick.live() & !enclosed).places() {
            let position = brick.corner() + offset_of(place);
            blocks.extend(shows(brick.state(place)).map(|shown| (position, shown.state)));
        }
        if blocks.len() > count {
            // Ties go by position, so that an edit elsewhere does not reshuffle the farthest.
            let (_, first_left_out, _) = blocks.select_nth_unstable_by(count, |a, b| {
                distance(a.0).total_cmp(&distance(b.0)).then(a.0.to_array().cmp(&b.0.to_array()))
            });
            cutoff = Some(distance(first_left_out.0));
            blocks.truncate(count);
        }
    }
    Choice { blocks, is_whole: cutoff.is_none() }
}

/// The cells of a brick with six opaque neighbours. `opaque` is asked by offset in bricks.
fn enclosed(mut opaque: impl FnMut(IVec3) -> Mask) -> Mask {
    let own = opaque(IVec3::ZERO);
    let covered = Direction::ALL.map(|side| own.beside(side, opaque(side.offset())));
    covered.into_iter().fold(Mask::FULL, |all, mask| all & mask)
}

#[cfg(test)]
mod tests {
    use zarith_core::block::Kind;
    use zarith_core::grid::Block;

    use super::*;

    /// State 0 is opaque, 1 is see-through and 2 is not drawn.
    fn shows(state: StateId) -> Option<ClientState> {
        (state.0 < 2).then_some(ClientState { state: state.0, opaque: state.0 == 0 })
    }

    #[test]
    fn it_agrees_with_a_look_at_every_neighbour_of_every_block() {
        let block = |n: i32| {
            let position = IVec3::new(n % 20, n / 20 % 20, n / 400) - 9;
            let roll = (n as u32).wrapping_mul(2_654_435_761) >> 27;
            let state = StateId(if roll < 3 { roll } else { 0 });
            (roll != 3).then_some((position, Block { state, kind: Kind::Solid }))
        };
        let grid = Grid::from_blocks((0..8000).filter_map(block)).unwrap();
        let is_open = |at| grid.block_at(at).is_none_or(|block| block.state != StateId(0));
        let visible = grid.blocks().filter(|(_, at, block)| {
            block.state.0 < 2 && Direction::ALL.iter().any(|side| is_open(at + side.offset()))
        });
        let mut visible =
            Vec::from_iter(visible.map(|(_, at, block)| (at.to_array(), block.state.0)));
        assert!((3000..7000).contains(&visible.len()));

        for eye in [DVec3::new(0.3, 1.0, -7.9), DVec3::new(40.0, -3.0, 2.0)] {
            let distance = |at: [i32; 3]| (IVec3::from(at).as_dvec3() + 0.5).distance_squared(eye);
            visible.sort_by(|a, b| distance(a.0).total_cmp(&distance(b.0)).then(a.cmp(b)));
            for count in [0, 1, 500, visible.len() - 1, visible.len(), 9000] {
                let choice = nearest_visible(&grid, eye, count, &shows);
                let mut chosen =
                    Vec::from_iter(choice.blocks.iter().map(|b| (b.0.to_array(), b.1)));
                let mut expected = visible[..count.min(visible.len())].to_vec();
                chosen.sort_unstable();
                expected.sort_unstable();
                assert_eq!((chosen, choice.is_whole), (expected, count >= visible.len()));
            }
        }
    }
}
