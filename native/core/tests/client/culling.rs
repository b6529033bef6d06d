//! Which faces a mesh has.

use glam::{IVec3, Vec3};
use zarith_core::wire::GroupFlags;
use zarith_core::{Direction, Pose, StateId};

use crate::blocks::{self, *};
use crate::scene::*;
use crate::world::World;

#[test]
fn a_solid_section_of_stone_keeps_1536_of_its_24576_quads() {
    let mut scene = Scene::in_daylight(&filled([16; 3], STONE));
    assert_eq!((scene.quads().len(), scene.client.quad_count(GROUP)), (1536, 1536));
}

#[test]
fn stone_is_drawn_behind_leaves_glass_and_ice() {
    for cover in [LEAVES, GLASS, ICE] {
        let quads = Scene::in_daylight(&placed(&[([7, 0, 0], STONE), ([8, 0, 0], cover)])).quads();
        let count = |state| quads.iter().filter(|quad| state_of(quad) == state).count();
        assert_eq!((count(STONE), count(cover)), (6, 5), "{cover}");
    }
}

#[test]
fn the_host_is_asked_once_for_each_pair_that_meets() {
    let mut blocks = filled([20, 3, 3], GLASS);
    blocks.extend([(IVec3::new(20, 0, 0), ICE), (IVec3::new(-1, 0, 0), STONE)]);
    let scene = Scene::in_daylight(&blocks);
    assert_eq!(scene.world.pairs_given, [(GLASS, GLASS), (GLASS, ICE), (ICE, GLASS)]);
}

/// The game's rule, one face at a time, with shapes compared at sample points.
fn is_hidden(own: StateId, other: StateId, side: Direction, culls_inner_soft: bool) -> bool {
    let (mine, theirs) = (covered(own, side), covered(other, side.opposite()));
    theirs == u64::MAX
        || own == other && (own == GLASS || own == ICE || own == LEAVES && culls_inner_soft)
        || mine != 0 && mine & !theirs == 0
}

#[test]
fn mask_culling_equals_the_games_rule_applied_face_by_face() {
    for seed in 0..8 {
        let blocks =
            random_blocks(&mut random(seed), &DRY, [0.3, 0.7, 1.0, 0.9][seed as usize / 2]);
        let culls_inner_soft = seed % 2 == 1;
        let mut expected = Vec::new();
        for (&at, &state) in blocks.iter().filter(|(_, state)| **state != CHEST) {
            for quad in blocks::model(state).quads {
                let hides = |side: Direction| {
                    let other = blocks.get(&(at + side.offset()));
                    other.is_some_and(|&other| is_hidden(state, other, side, culls_inner_soft))
                };
                if !quad.cull_face.is_some_and(hides) {
                    expected.push((state, quad.positions.map(|corner| corner + at.as_vec3())));
                }
            }
        }
        let flags = if culls_inner_soft { GroupFlags::CULLS_INNER_SOFT } else { GroupFlags::SOLID };
        let quads = Scene::with_flags(&blocks, Pose::default(), World::open_sky(), flags).quads();
        let actual = quads.iter().map(|quad| (state_of(quad), corners(quad))).collect();
        let order = |mut list: Vec<(StateId, [Vec3; 4])>| {
            list.sort_by_key(|&(state, at)| {
                (state, bytemuck::cast::<_, [u32; 12]>(at.map(|v| v.to_array())))
            });
            list
        };
        assert!(order(actual) == order(expected), "seed {seed}");
    }
}

#[test]
fn only_the_top_of_a_water_column_is_lowered() {
    let quads = Scene::in_daylight(&filled([1, 10, 1], WATER)).quads();
    assert_eq!(quads.len(), 4 * 10 + 2);
    for quad in &quads {
        let (heights, cell) = (corners(quad).map(|corner| corner.y), cell_of(quad).y as f32);
        let top = if cell == 9.0 { cell + 8.0 / 9.0 } else { cell + 1.0 };
        let (lowest, highest) =
            (glam::Vec4::from(heights).min_element(), glam::Vec4::from(heights).max_element());
        match facing(quad) {
            Direction::Up => assert_eq!(heights, [9.0 + 8.0 / 9.0; 4]),
            Direction::Down => assert!(highest < 0.002),
            _ => assert_eq!((lowest, highest), (cell, top)),
        }
    }
}

#[test]
fn any_body_of_water_is_closed() {
    for seed in 0..4 {
        let quads = Scene::in_daylight(&random_blocks(&mut random(seed), &[WATER], 0.6)).quads();
        // In a closed surface each edge is walked as often one way as the other.
        let mut edges = std::collections::HashMap::new();
        for quad in &quads {
            let ends = corners(quad).map(|corner| (corner * 9.0).round().as_ivec3().to_array());
            for (from, to) in (0..4).map(|i| (ends[i], ends[(i + 1) % 4])) {
                *edges.entry((from.min(to), from.max(to))).or_insert(0) += from.cmp(&to) as i32;
            }
        }
        // Columns that touch only at an edge may differ in height there, which leaves no hole.
        let is_open = |((from, to), sum): &(&([i32; 3], [i32; 3]), &i32)| {
            **sum != 0 && (from[0], from[2]) != (to[0], to[2])
        };
        assert_eq!(edges.iter().find(is_open), None, "seed {seed}");
        assert!(quads.len() > 1000);
    }
}

#[test]
fn fluids_hide_their_own_kind_only() {
    let count = |blocks: &[([i32; 3], StateId)], state| {
        Scene::in_daylight(&placed(blocks)).quads().iter().filter(|q| state_of(q) == state).count()
    };
    assert_eq!(count(&[([7, 0, 0], LAVA), ([8, 0, 0], LAVA)], LAVA), 10);
    assert_eq!(count(&[([7, 0, 0], LAVA), ([8, 0, 0], WATER)], LAVA), 6);
    assert_eq!(count(&[([7, 0, 0], WATER), ([8, 0, 0], STONE)], WATER), 5);
    // The surface shows under a ceiling, and a slab is its own water's floor.
    assert_eq!(count(&[([0, 7, 0], WATER), ([0, 8, 0], STONE)], WATER), 6);
    assert_eq!(count(&[([7, 0, 0], WATER), ([8, 0, 0], WET_SLAB)], WATER), 9);
}
