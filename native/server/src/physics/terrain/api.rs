//! How the host feeds the terrain mirror.

use glam::{IVec2, IVec3};
use rapier3d_f64::geometry::Aabb;
use zarith_core::StateId;

use super::section::{CELLS, Section};
use crate::physics::{Physics, PhysicsError};
use crate::{Server, ServerError};

impl Server {
    /// The sections (block positions shifted right by 4) that moving groups lack, at most 64.
    /// Answer each with [`supply_terrain`](Self::supply_terrain) or
    /// [`terrain_unloaded`](Self::terrain_unloaded), and never load a chunk for it.
    pub fn terrain_needs(&mut self) -> Vec<IVec3> {
        self.push_blasted_groups();
        self.physics.needs(&self.groups)
    }

    /// Hands over a section. `indices` holds a palette index for each cell, by `x + 16z + 256y`,
    /// and may be empty if the palette has one state. Above and below the world, supply air.
    pub fn supply_terrain(
        &mut self,
        section: IVec3,
        palette: &[StateId],
        indices: &[u16],
    ) -> Result<(), ServerError> {
        let is_uniform = palette.len() == 1 && indices.is_empty();
        let fits = indices.len() == CELLS
            && palette.len() <= CELLS
            && indices.iter().all(|&index| usize::from(index) < palette.len());
        if !is_uniform && !fits {
            let (states, indices) = (palette.len(), indices.len());
            return Err(PhysicsError::BadSection { states, indices }.into());
        }
        if section.cmplt(IVec3::MIN >> 4).any() || section.cmpgt(IVec3::MAX >> 4).any() {
            return Err(PhysicsError::NoSuchSection(section).into());
        }
        let Physics { materials, terrain, world, .. } = &mut self.physics;
        let find = |&state| materials.find(state).cloned().ok_or(ServerError::MissingFacts(state));
        let palette = palette.iter().map(find).collect::<Result<_, _>>()?;
        terrain.insert(section, Section::new(palette, indices.to_vec()), world);
        Ok(())
    }

    /// Says that a section is not loaded. Groups beside it wait, and it is asked for again about
    /// every 10 ticks.
    pub fn terrain_unloaded(&mut self, section: IVec3) {
        self.physics.drop_sections(&[section]);
        self.physics.terrain.unloaded.insert(section);
    }

    /// Says that the game has loaded a chunk, so that groups need not wait for the next retry.
    pub fn load_chunk(&mut self, chunk: IVec2) {
        self.physics.terrain.unloaded.retain(|&section| super::chunk_of(section) != chunk);
    }

    /// Drops the sections of a chunk that the game has unloaded. Sleeping groups stay asleep.
    pub fn unload_chunk(&mut self, chunk: IVec2) {
        let heights = self.physics.terrain.chunks.get(&chunk).into_iter().flatten();
        let sections: Vec<_> = heights.map(|&y| IVec3::new(chunk.x, y, chunk.y)).collect();
        self.physics.drop_sections(&sections);
    }

    /// Says that a block of the world has changed, which wakes the groups beside it. Report every
    /// change in the level. If the facts of `state` are missing, its section is asked for again.
    pub fn set_terrain_block(&mut self, position: IVec3, state: StateId) {
        let physics = &mut self.physics;
        let is_felt = match physics.materials.find(state) {
            Some(material) => physics.terrain.set(position, material),
            None => {
                physics.drop_sections(&[position >> 4]);
                true
            }
        };
        if is_felt {
            physics.disturb(Aabb::new(position.as_dvec3(), position.as_dvec3() + 1.0));
        }
    }
}

impl Physics {
    fn drop_sections(&mut self, sections: &[IVec3]) {
        if !sections.iter().any(|section| self.terrain.sections.contains_key(section)) {
            return;
        }
        // Rapier would wake whatever touches a removed collider, and let it fall.
        let is_affected =
            |range: super::SectionRange| sections.iter().any(|&at| range.contains(at));
        for body in self.bodies.values_mut() {
            if body.terrain.is_some_and(is_affected) && body.is_asleep(&self.world) {
                body.put_to_sleep(&mut self.world);
            }
        }
        sections.iter().for_each(|&section| self.terrain.remove(section, &mut self.world));
        self.is_changed = true;
    }
}
