//! The obstacles around one entity. Positions here count from where its feet were.

use std::ops::Range;

use glam::{DQuat, DVec3};

use super::lean::Lean;
use super::obstacle::{Contact, Obstacle, Slab, separating_axes};
use super::{Body, Deck, Need, Surroundings, WorldBox};
use crate::GroupId;

#[derive(Debug)]
pub(super) struct Scene {
    body: Body,
    slabs: Vec<Slab>,
    obstacles: Vec<(Option<GroupId>, Range<usize>)>,
    /// Which way the body's box points against each group.
    ups: Vec<(GroupId, DVec3)>,
}

/// An axis that can separate the body's box from those of one group, or of the terrain.
struct Axis {
    normal: DVec3,
    in_grid: DVec3,
    /// Where along it the middle of the body's box is, and how far that box reaches from there.
    middle: f64,
    radius: f64,
}

impl Scene {
    pub(super) fn new(body: &Body) -> Self {
        Self { body: *body, slabs: Vec::new(), obstacles: Vec::new(), ups: Vec::new() }
    }

    pub(super) fn up_against(&self, group: Option<GroupId>) -> DVec3 {
        self.ups.iter().find(|(id, _)| Some(*id) == group).map_or(DVec3::Y, |&(_, up)| up)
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

    /// Adds the boxes of these groups that the body may meet while its upright box is in `region`.
    pub(super) fn with_decks(
        mut self,
        around: &Surroundings,
        decks: &[Deck],
        region: WorldBox,
    ) -> Result<Self, Need> {
        let (body, mut missing) = (self.body, Vec::new());
        let own = body.bounds().moved(-body.feet);
        let feet = WorldBox { min: region.min - own.min, max: region.max - own.max };
        for deck in decks {
            let lean = Lean::new(deck.pose.rotation, body.width);
            let (local, mut axes) = (lean.in_grid(&body, feet, &deck.pose), None);
            let walker = (body.gait, deck.floor_point(&body));
            self.ups.push((deck.id, lean.up()));
            // Shapes stick out of their cells by up to one, as in the game.
            deck.visit(local.grown(1.0), |position, block| {
                if !deck.may_stop(body.gait, block) {
                    return;
                }
                let Some(facts) = (around.facts)(block.state) else {
                    return missing.push(block.state);
                };
                let parts = deck.boxes(walker, position, facts).iter();
                let parts = parts.map(|&part| WorldBox::from(part).moved(position.as_dvec3()));
                for part in parts.filter(|part| part.meets(local)) {
                    let centre = deck.pose.origin - body.feet + deck.pose.rotation * part.centre();
                    let axes =
                        axes.get_or_insert_with(|| axes_of(&body, &lean, deck.pose.rotation));
                    self.add(Some(deck.id), centre, part.half_size(), axes);
                }
            });
        }
        Need::states(missing).map(|()| self)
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
        let upright = Lean::new(DQuat::IDENTITY, self.body.width);
        let axes = axes_of(&self.body, &upright, DQuat::IDENTITY);
        // Cut to size, since the world's border is a box without end.
        let limit = region.grown(1.0);
        for part in terrain.boxes.iter().filter(|part| part.meets(region)) {
            let part = WorldBox { min: part.min.max(limit.min), max: part.max.min(limit.max) };
            let part = part.moved(-self.body.feet);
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

    fn add(&mut self, group: Option<GroupId>, centre: DVec3, half: DVec3, axes: &[Axis]) {
        let start = self.slabs.len();
        self.slabs.extend(axes.iter().map(|axis| Slab {
            normal: axis.normal,
            middle: axis.normal.dot(centre) - axis.middle,
            radius: axis.in_grid.abs().dot(half) + axis.radius,
            is_face: axis.in_grid.abs().max_element() > 1.0 - 1e-12,
        }));
        self.obstacles.push((group, start..self.slabs.len()));
    }
}

fn axes_of(body: &Body, lean: &Lean, grid: DQuat) -> Vec<Axis> {
    let centre = lean.to_sole + lean.up() * (body.height / 2.0);
    let axis = |(normal, in_grid): (DVec3, DVec3)| Axis {
        normal,
        in_grid,
        middle: normal.dot(centre),
        radius: (lean.rotation.inverse() * normal).abs().dot(body.half_size()),
    };
    separating_axes(lean, grid).into_iter().map(axis).collect()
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
