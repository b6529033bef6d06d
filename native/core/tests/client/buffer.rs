//! Keeping the host's vertex buffer current.

use glam::IVec3;
use rand::RngExt;
use zarith_core::block::ModelQuad;
use zarith_core::client::{Fill, FillError, MeshSettings};
use zarith_core::limits::QUADS_PER_MODEL;
use zarith_core::mesh::Vertex;
use zarith_core::wire::GroupFlags;
use zarith_core::{GroupId, Pose, StateId};

use crate::blocks::*;
use crate::scene::*;
use crate::world::World;

#[test]
fn edits_end_in_the_same_mesh_as_a_fresh_start_and_every_write_is_reported() {
    let mut random = random(1);
    let states: Vec<_> = (0..=WET_SLAB.0).map(StateId).collect();
    let mut blocks = random_blocks(&mut random, &states, 0.3);
    let mut scene = Scene::new(&blocks, random_pose(&mut random), World::dappled());
    let pose = scene.client.replica().group(GROUP).unwrap().render_pose(1.0);
    let (mut uploaded, first_size) = (scene.vertices.clone(), scene.vertices.len());
    for edit in 1..=3000 {
        let at = IVec3::from([(); 3].map(|()| random.random_range(-9..11)));
        let state = random.random_bool(0.7).then(|| states[random.random_range(0..states.len())]);
        scene.set(at, state);
        blocks.remove(&at);
        blocks.extend(state.map(|state| (at, state)));
        if edit % 3 != 0 {
            continue;
        }
        let written = scene.update();
        uploaded.resize(scene.vertices.len(), Vertex::default());
        for quads in written {
            let vertices = quads.start as usize * 4..quads.end as usize * 4;
            uploaded[vertices.clone()].copy_from_slice(&scene.vertices[vertices]);
        }
        if edit % 150 == 0 {
            std::mem::swap(&mut uploaded, &mut scene.vertices);
            let uploaded_quads = sorted(scene.quads());
            std::mem::swap(&mut uploaded, &mut scene.vertices);
            let fresh = sorted(Scene::new(&blocks, pose, World::dappled()).quads());
            assert!(uploaded_quads == fresh, "after {edit} edits");
        }
    }
    assert!(scene.vertices.len() > first_size, "the buffer never had to grow");
}

#[test]
fn an_edit_rewrites_its_own_brick_and_no_more() {
    let mut scene = Scene::in_daylight(&filled([64, 1, 64], GLASS));
    scene.set(IVec3::new(20, 0, 20), None);
    assert_eq!(scene.update().iter().map(|quads| quads.len()).sum::<usize>(), 2 * 63 + 4);
    // The first tinted block must not have the others coloured again.
    scene.set(IVec3::new(20, 0, 20), Some(WATER));
    assert_eq!(scene.update().iter().map(|quads| quads.len()).sum::<usize>(), 2 * 63 + 4 + 6);
}

#[test]
fn a_fill_lists_what_it_lacks_and_draws_nothing_until_it_is_done() {
    let mut scene = Scene::in_daylight(&placed(&[([0, 0, 0], STONE)]));
    let other = GroupId(8);
    assert_eq!(scene.client.fill(other, &mut []), Err(FillError::NoSuchGroup(other)));
    let blocks =
        placed(&[([0, 0, 0], SLAB), ([40, 0, 0], SLAB), ([9, 0, 0], STONE), ([2, 0, 0], ICE)]);
    scene.spawn(other, &blocks, Pose::default(), GroupFlags::SOLID);

    let Ok(Fill::Needs(needs)) = scene.client.fill(other, &mut []) else { panic!("no needs") };
    assert_eq!(needs.states, [ICE, SLAB]);
    for state in [ICE, SLAB] {
        scene.client.supply_state(state, facts(state), model(state));
    }
    let Ok(Fill::Grow { quads }) = scene.client.fill(other, &mut []) else { panic!("no growth") };
    let mut vertices = vec![Vertex::default(); quads * 4];
    let Ok(Fill::Needs(needs)) = scene.client.fill(other, &mut vertices) else {
        panic!("no needs")
    };
    assert!(needs.light_sections.contains(&IVec3::new(2, 0, 0)));
    assert!(scene.client.draw_list(other, 0.0, None).ranges.is_empty());

    let written = scene.client.update(other, &mut scene.world, &mut vertices).unwrap();
    assert_eq!((written.len(), &written[0]), (1, &(0..24)));
}

#[test]
fn a_lost_buffer_a_reload_and_new_settings_each_bring_a_whole_mesh() {
    let mut scene = Scene::in_daylight(&random_blocks(&mut random(2), &DRY, 0.4));
    let before = scene.quads();
    scene.vertices = Vec::new();
    scene.update();
    assert!(scene.quads() == before);

    scene.vertices.fill(Vertex::default());
    scene.client.forget_states();
    scene.update();
    assert!(scene.quads() == before);

    let mut settings = MeshSettings::default();
    scene.client.set_settings(settings);
    assert_eq!(scene.update(), []);
    settings.smooth_light = false;
    scene.client.set_settings(settings);
    scene.update();
    let is_flat = |quad: &Quad| quad.iter().all(|vertex| vertex.colour == quad[0].colour);
    assert!(scene.quads().iter().all(is_flat) && !before.iter().all(is_flat));
}

#[test]
fn a_predicted_break_leaves_the_mesh_at_once_and_returns_to_it() {
    let mut scene = Scene::in_daylight(&filled([2, 1, 1], STONE));
    let cell = scene.client.replica().group(GROUP).unwrap().grid().cell_at(IVec3::X).unwrap();
    assert!(scene.client.break_block(GROUP, cell));
    scene.update();
    assert_eq!(scene.quads().len(), 6);
    (0..30).for_each(|_| _ = scene.tick());
    assert_eq!(scene.quads().len(), 10);
}

#[test]
fn a_group_with_no_blocks_left_draws_nothing() {
    let mut scene = Scene::in_daylight(&filled([1; 3], STONE));
    scene.set(IVec3::ZERO, None);
    (0..50).for_each(|_| _ = scene.tick());
    assert!(scene.quads().is_empty());
    assert!(Scene::in_daylight(&Blocks::new()).quads().is_empty());
}

fn bristly_scene() -> Scene {
    let mut scene = Scene::in_daylight(&Blocks::new());
    let mut bristly = model(POST);
    bristly.quads = vec![ModelQuad { cull_face: None, ..bristly.quads[0] }; QUADS_PER_MODEL];
    scene.client.supply_state(POST, facts(POST), bristly);
    scene
}

#[test]
fn a_group_of_too_many_quads_is_refused() {
    let (mut scene, id) = (bristly_scene(), GroupId(1));
    scene.spawn(id, &filled([33, 1, 33], POST), Pose::default(), GroupFlags::SOLID);
    assert_eq!(scene.client.fill(id, &mut []), Err(FillError::TooLarge(id)));
}

#[test]
fn a_buffer_that_outlives_its_mesh_still_counts() {
    let mut scene = bristly_scene();
    let [small, a, b] = [1, 2, 3].map(GroupId);
    for id in [a, b] {
        scene.spawn(id, &filled([30, 1, 30], POST), Pose::default(), GroupFlags::SOLID);
    }
    // Never written, so the system gives it no memory.
    let mut kept = bytemuck::zeroed_vec((1 << 30) / size_of::<Vertex>());
    scene.spawn(small, &Blocks::new(), Pose::default(), GroupFlags::SOLID);
    assert!(scene.client.fill(small, &mut kept).is_ok());
    scene.spawn(small, &Blocks::new(), Pose::default(), GroupFlags::SOLID);
    assert!(matches!(scene.client.fill(a, &mut []), Ok(Fill::Grow { .. })));
    assert_eq!(scene.client.fill(b, &mut []), Err(FillError::NoRoom(b)));
}

#[test]
fn all_buffers_together_keep_to_a_limit() {
    let mut scene = bristly_scene();
    // Each takes 1.7 GiB.
    let [a, b, c] = [1, 2, 3].map(GroupId);
    for id in [a, b, c] {
        scene.spawn(id, &filled([30, 1, 30], POST), Pose::default(), GroupFlags::SOLID);
    }
    for id in [a, b] {
        assert!(matches!(scene.client.fill(id, &mut []), Ok(Fill::Grow { .. })));
    }
    assert_eq!(scene.client.fill(c, &mut []), Err(FillError::NoRoom(c)));
    scene.client.forget_mesh(a);
    assert!(matches!(scene.client.fill(c, &mut []), Ok(Fill::Grow { .. })));
}
