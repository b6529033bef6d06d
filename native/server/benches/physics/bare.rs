//! A scene in Rapier alone, with the settings that the server uses.

use std::collections::BTreeMap;

use glam::{DVec3, I64Vec3, IVec3};
use rapier3d_f64::parry::shape::Voxels;
use rapier3d_f64::prelude::*;
use zarith_core::block::GridBox;

use crate::boxes;
use crate::scene::{self, Scene};

#[derive(Clone, Copy)]
pub enum Form {
    /// Merged boxes in one collider.
    Boxes,
    /// Merged boxes in a collider for each brick.
    Bricks,
    /// As `Boxes`, but a compound even of one.
    Compound,
    Voxels,
}

pub struct Bare<'a> {
    scene: &'a Scene,
    world: PhysicsWorld,
    bodies: Vec<RigidBodyHandle>,
}

impl<'a> Bare<'a> {
    pub fn new(scene: &'a Scene, form: Form) -> Self {
        let mut world = PhysicsWorld::new();
        world.integration_parameters.max_ccd_substeps = 0;
        let far = scene.origins.iter().fold(0.0, |far: f64, origin| far.max(origin.max_element()));
        add_ground(&mut world, far as i32 / 16 + 5);
        let mut parts: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for &cell in &scene.cells {
            let brick = matches!(form, Form::Bricks).then_some((cell / 8).to_array());
            parts.entry(brick).or_default().push(cell);
        }
        let parts: Vec<_> = parts.values().map(|cells| collider(cells, form)).collect();
        let add = |&origin: &DVec3| {
            let body = RigidBodyBuilder::dynamic().translation(origin).angular_damping(0.05);
            let body = world.insert_body(body);
            for part in &parts {
                world.insert_collider(part.clone().density(500.0).friction(0.6), Some(body));
            }
            body
        };
        Self { scene, bodies: scene.origins.iter().map(add).collect(), world }
    }

    pub fn tick(&mut self, tick: u32) {
        for (index, velocity) in self.scene.tosses(tick) {
            let body = &mut self.world.bodies[self.bodies[index]];
            body.set_linvel(velocity.linear, true);
            body.set_angvel(velocity.angular, true);
        }
        (0..3).for_each(|_| self.world.step());
    }
}

fn collider(cells: &[IVec3], form: Form) -> ColliderBuilder {
    let cube = |cell: &IVec3| GridBox::of_cell(*cell);
    let merged = boxes::collider(cells.iter().map(cube).collect());
    let merged = merged.expect("a scene's groups have blocks");
    match form {
        Form::Boxes | Form::Bricks => merged,
        Form::Compound => ColliderBuilder::compound(vec![(merged.position, merged.shape)]),
        Form::Voxels => {
            let cells: Vec<_> = cells.iter().map(|cell| cell.as_i64vec3()).collect();
            ColliderBuilder::voxels(DVec3::ONE, &cells)
        }
    }
}

/// `side`² joined sections, from one before the origin.
fn add_ground(world: &mut PhysicsWorld, side: i32) {
    let corner =
        |index: usize| IVec3::new(index as i32 % side - 1, 0, index as i32 / side - 1) * 16;
    let section = |index| {
        let cells = scene::cube(16).filter(|&cell| scene::is_ground(corner(index) + cell));
        Voxels::new(DVec3::ONE, &cells.map(I64Vec3::from).collect::<Vec<_>>())
    };
    let mut sections: Vec<_> = (0..(side * side) as usize).map(section).collect();
    for index in 0..sections.len() {
        for next in [index + 1, index + side as usize] {
            if let Ok([own, other]) = sections.get_disjoint_mut([index, next]) {
                own.combine_voxel_states(other, (corner(next) - corner(index)).into());
            }
        }
    }
    for (index, voxels) in sections.into_iter().enumerate() {
        let collider = ColliderBuilder::new(SharedShape::new(voxels)).friction(0.6);
        world.insert_collider(collider.translation(corner(index).as_dvec3()), None);
    }
}
