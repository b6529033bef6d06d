//! How the host feeds the terrain mirror.

use glam::{IVec2, IVec3, Vec3Swizzles};
use rapier3d_f64::geometry::Aabb;
use zarith_core::StateId;

use super::section::{CELLS, Section};
use crate::error::Result;
use crate::group::table::Groups;
use crate::physics::Physics;
use crate::{PhysicsError, ServerError};

impl Physics {
    pub(crate) fn terrain(&self) -> &super::Terrain {
        &self.terrain
    }

    pub(crate) fn supply_terrain(
        &mut self,
        groups: &Groups,
        section: IVec3,
        palette: &[StateId],
        indices: &[u16],
    ) -> Result {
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
        let find = |&state| {
            groups.facts.find_material(state).cloned().ok_or(ServerError::MissingFacts(state))
        };
        let palette = palette.iter().map(find).collect::<Result<_, _>>()?;
        self.terrain.insert(section, Section::new(palette, indices.to_vec()), &mut self.world);
        Ok(())
    }

    pub(crate) fn terrain_unloaded(&mut self, section: IVec3) {
        self.drop_sections(&[section]);
        self.terrain.unloaded.insert(section);
    }

    pub(crate) fn load_chunk(&mut self, chunk: IVec2) {
        self.terrain.unloaded.retain(|&section| section.xz() != chunk);
    }

    pub(crate) fn unload_chunk(&mut self, chunk: IVec2) {
        let heights = self.terrain.chunks.get(&chunk).into_iter().flatten();
        let sections: Vec<_> = heights.map(|&y| IVec3::new(chunk.x, y, chunk.y)).collect();
        self.drop_sections(&sections);
    }

    pub(crate) fn set_terrain_block(&mut self, groups: &Groups, position: IVec3, state: StateId) {
        self.crushing.forget(position);
        let is_felt = match groups.facts.find_material(state) {
            Some(material) => self.terrain.set(position, material),
            None => {
                self.drop_sections(&[position >> 4]);
                true
            }
        };
        if is_felt {
            self.disturb(Aabb::new(position.as_dvec3(), position.as_dvec3() + 1.0));
            self.feel_for(groups, position);
        }
    }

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
