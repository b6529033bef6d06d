//! The quads that a vertex shader reads.

use std::ops::Range;

use glam::{DVec3, IVec3, Vec3};
use rand::RngExt;
use zarith_core::mesh::{PackedQuad, Vertex};
use zarith_core::{Pose, StateId};

use crate::blocks::*;
use crate::scene::*;
use crate::world::World;

/// Block and sky light everywhere.
const DUSK: [u32; 2] = [6, 11];

fn dusk() -> World {
    World::new(|_| (DUSK[0] as u8, DUSK[1] as u8, false))
}

/// The host's buffer, and a copy that gets only what is reported.
#[derive(Default)]
struct Buffers {
    host: Vec<PackedQuad>,
    gpu: Vec<PackedQuad>,
}

impl Buffers {
    fn update(&mut self, scene: &mut Scene) -> usize {
        let written = scene.client.pack(GROUP, &mut scene.world, &mut self.host).unwrap();
        self.gpu.resize(self.host.len(), PackedQuad::default());
        for &Range { start, end } in written {
            let quads = start as usize..end as usize;
            self.gpu[quads.clone()].copy_from_slice(&self.host[quads]);
        }
        written.iter().map(ExactSizeIterator::len).sum()
    }

    /// What `docs/dev/rendering.md` tells a shader to make of them at dusk.
    fn drawn(&self, scene: &mut Scene) -> Vec<Quad> {
        let ranges = scene.client.draw_list(GROUP, 1.0, None).ranges.clone();
        let (templates, tints) = (scene.client.templates().1, scene.client.tints(GROUP).1);
        let shades = scene.client.face_shades(GROUP, 1.0);
        let unpack = |quad: PackedQuad| {
            let template = templates[quad.template()];
            let corners = quad.corners.map(|own| {
                let ([block, exposure, sky, dark], least) = (own.map(u32::from), template.least);
                [
                    (DUSK[0] * 16).min(exposure).max(block).max(least[0].into()),
                    (DUSK[1] * 16).saturating_sub(240 - sky).max(least[1].into()),
                    dark * u32::from(template.smooth),
                ]
            });
            template.vertices.map(|vertex| {
                let [block, sky, dark] = [0, 1, 2].map(|channel| {
                    let shares = corners.iter().zip(vertex.weights);
                    (shares.map(|(it, w)| it[channel] * u32::from(w)).sum::<u32>() + 64) / 128
                });
                let shade = u32::from(shades[usize::from(template.shade)]);
                let [r, g, b, _] = tints[usize::from(template.tint)]
                    .to_le_bytes()
                    .map(|part| (u32::from(part) * shade / 256 * (256 - dark) / 256) as u8);
                Vertex {
                    position: (quad.cell().as_vec3() + Vec3::from(vertex.position)).into(),
                    colour: [r, g, b, 255],
                    uv: vertex.uv,
                    light: [block as u16, sky as u16],
                }
            })
        };
        ranges.into_iter().flat_map(|it| it.quads).map(|i| unpack(self.gpu[i as usize])).collect()
    }
}

#[test]
fn through_any_edits_the_reported_quads_unpack_to_the_vertices_of_a_fresh_mesh() {
    let mut random = random(11);
    let states: Vec<_> = (0..=WET_SLAB.0).map(StateId).collect();
    let (mut blocks, pose) = (random_blocks(&mut random, &states, 0.3), random_pose(&mut random));
    let (mut scene, mut buffers) = (Scene::new(&blocks, pose, dusk()), Buffers::default());
    for edit in 0..=600 {
        buffers.update(&mut scene);
        if edit % 100 == 0 {
            let fresh = sorted(Scene::new(&blocks, pose, dusk()).quads());
            assert!(sorted(buffers.drawn(&mut scene)) == fresh, "after {edit} edits");
        }
        let at = IVec3::from([(); 3].map(|()| random.random_range(-9..11)));
        let state = random.random_bool(0.7).then(|| states[random.random_range(0..states.len())]);
        scene.set(at, state);
        blocks.remove(&at);
        blocks.extend(state.map(|state| (at, state)));
    }
    scene.update();
    assert!(sorted(scene.quads()) == sorted(Scene::new(&blocks, pose, dusk()).quads()));
}

#[test]
fn the_corners_of_the_grid_fit() {
    let blocks = placed(&[([-4096, 4095, -4096], STONE), ([4095, -4096, 4095], LEAVES)]);
    let (mut scene, mut buffers) =
        (Scene::new(&blocks, Pose::default(), dusk()), Buffers::default());
    let vertices = scene.quads();
    assert_eq!(buffers.update(&mut scene), 12);
    assert!(buffers.drawn(&mut scene) == vertices);
}

#[test]
fn a_voyage_changes_no_quad_and_reads_light_only_around_special_blocks() {
    let mut blocks = filled([100, 1, 8], LEAVES);
    blocks.insert(IVec3::new(4, 1, 4), CHEST);
    let world = World::new(|at| ((at.x / 20).clamp(0, 15) as u8, 4, false));
    let (mut scene, mut buffers) =
        (Scene::new(&blocks, Pose::default(), world), Buffers::default());
    buffers.update(&mut scene);
    let (sections, tints) = (scene.world.sections_given, scene.client.tints(GROUP).0);
    for tick in 1..=140 {
        scene.send_pose(Pose::at(DVec3::new(f64::from(tick.min(125)), 100.0, 4.0)));
        assert_eq!(buffers.update(&mut scene), 0);
    }
    assert!(scene.world.sections_given - sections < 16);
    assert_eq!(scene.client.draw_list(GROUP, 1.0, None).special_blocks[0].light, [6 * 16, 4 * 16]);
    assert_ne!(scene.client.tints(GROUP).0, tints, "it has sailed into another biome");
}
