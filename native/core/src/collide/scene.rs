//! The obstacles around one entity. Positions here count from where its feet were.

use std::ops::Range;

use glam::DVec3;

use super::obstacle::{Contact, Obstacle, Slab, separating_axes};
use super::{Body, Deck, Need, Surroundings, WorldBox};
use crate::GroupId;

#[derive(Debug)]
pub(super) struct Scene {
    feet: DVec3,
    half_size: DVec3,
    slabs: Vec<Slab>,
    obstacles: Vec<(Option<GroupId>, Range<usize>)>,
}

impl Scene {
    pub(super) fn new(body: &Body) -> Self {
        let half_size = DVec3::new(body.width, body.height, body.width) / 2.0;
        Self { feet: body.feet, half_size, slabs: Vec::new(), obstacles: Vec::new() }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.obstacles.is_empty()
    }

    pub(super) fn obstacles(&self) -> impl Iterator<Item = Obstacle<'_>> {
        let obstacle = |(group, slabs): &(_, Range<usize>)| Obstacle {
            group: *group,
            slabs: &self.slabs[slabs.clone()],
        };
        self.obstacles.iter().map(obstacle)
    }

    /// Adds the boxes of these groups that may reach into `region`.
    pub(super) fn with_decks(
        mut self,
        around: &Surroundings,
        decks: &[Deck],
        region: WorldBox,
    ) -> Result<Self, Need> {
        let mut missing = Vec::new();
        for deck in decks {
            let (local, mut frame) = (region.in_grid(&deck.pose), None);
            // Shapes stick out of their cells by up to one, as in the game.
            deck.visit(local.grown(1.0), |position, block| {
                if !deck.is_firm(block) {
                    return;
                }
                let Some(facts) = (around.facts)(block.state) else {
                    return missing.push(block.state);
                };
                let parts = facts.collision.0.iter();
                let parts = parts.map(|&part| WorldBox::from(part).moved(position.as_dvec3()));
                for part in parts.filter(|part| part.meets(local)) {
                    let centre = deck.pose.origin - self.feet + deck.pose.rotation * part.centre();
                    let frame = frame.get_or_insert_with(|| separating_axes(deck.pose.rotation));
                    self.add(Some(deck.id), centre, part.half_size(), frame);
                }
            });
        }
        missing.sort_unstable();
        missing.dedup();
        if missing.is_empty() { Ok(self) } else { Err(Need::States(missing)) }
    }

    /// Adds the terrain's boxes that reach into `region`.
    pub(super) fn with_terrain(
        mut self,
        around: &Surroundings,
        region: WorldBox,
    ) -> Result<Self, Need> {
        let terrain = around.terrain.ok_or(Need::Terrain(region))?;
        if !terrain.region.holds(region) {
            return Err(Need::Terrain(terrain.region.union(region)));
        }
        let axes = DVec3::AXES.map(|axis| (axis, axis));
        // Cut to size, since the world's border is a box without end.
        let limit = region.grown(1.0);
        for part in terrain.boxes.iter().filter(|part| part.meets(region)) {
            let part = WorldBox { min: part.min.max(limit.min), max: part.max.min(limit.max) };
            let part = part.moved(-self.feet);
            self.add(None, part.centre(), part.half_size(), &axes);
        }
        Ok(self)
    }

    /// The first thing that a move from `from` runs into.
    pub(super) fn sweep(&self, from: DVec3, motion: DVec3) -> Option<Contact> {
        first_contact(self.obstacles(), from, motion)
    }

    /// The same, with no regard for groups.
    pub(super) fn sweep_terrain(&self, from: DVec3, motion: DVec3) -> Option<Contact> {
        first_contact(self.obstacles().filter(|obstacle| obstacle.group.is_none()), from, motion)
    }

    fn add(&mut self, group: Option<GroupId>, centre: DVec3, half: DVec3, axes: &[(DVec3, DVec3)]) {
        let (start, centre) = (self.slabs.len(), centre - DVec3::Y * self.half_size.y);
        self.slabs.extend(axes.iter().map(|&(normal, in_grid)| Slab {
            normal,
            middle: normal.dot(centre),
            radius: in_grid.abs().dot(half) + normal.abs().dot(self.half_size),
            is_face: in_grid.abs().max_element() > 1.0 - 1e-12,
        }));
        self.obstacles.push((group, start..self.slabs.len()));
    }
}

/// Ordering by the time past the tolerance picks a surface before the seams that lie in it.
fn first_contact<'a>(
    obstacles: impl Iterator<Item = Obstacle<'a>>,
    from: DVec3,
    motion: DVec3,
) -> Option<Contact> {
    let stops = obstacles.filter_map(|obstacle| obstacle.stop(from, motion));
    stops.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, contact)| contact)
}
