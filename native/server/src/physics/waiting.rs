//! Groups wait for one another across unloading.

use glam::{DVec3, IVec2, Vec3Swizzles};
use rapier3d_f64::geometry::Aabb;
use rapier3d_f64::parry::bounding_volume::BoundingVolume;
use rustc_hash::FxHashMap;
use zarith_core::GroupId;

use super::body::State;
use super::{Physics, TICK};

/// Blocks along a side of the columns that absences are filed by.
const COLUMN: f64 = 64.0;
/// A box is filed in at most this many columns along an axis, which spans any grid.
const MAX_COLUMNS: i32 = 256;
/// Bodies this many blocks apart count as touching. It covers a car's springs.
const CONTACT: f64 = 1.0;
/// A body carries nothing unless its radius is over this many blocks.
const SMALLEST_CARRIER: f64 = 1.5;
/// Two bodies travel together if their velocities differ by less than this many m/s.
const TOGETHER: f64 = 1.0;

/// The boxes of the groups that exist but are not loaded.
#[derive(Debug, Default)]
pub(super) struct Absences(FxHashMap<IVec2, Vec<Aabb>>);

impl Absences {
    pub(super) fn touch(&self, area: &Aabb) -> bool {
        let mut near = columns(area).filter_map(|column| self.0.get(&column)).flatten();
        !self.0.is_empty() && near.any(|absent| absent.intersects(area))
    }

    fn add(&mut self, area: Aabb) {
        columns(&area).for_each(|column| self.0.entry(column).or_default().push(area));
    }

    fn remove(&mut self, area: Aabb) {
        for column in columns(&area) {
            let Some(boxes) = self.0.get_mut(&column) else { continue };
            if let Some(index) = boxes.iter().position(|known| *known == area) {
                boxes.swap_remove(index);
            }
            if boxes.is_empty() {
                self.0.remove(&column);
            }
        }
    }
}

fn columns(area: &Aabb) -> impl Iterator<Item = IVec2> + use<> {
    let column = |corner: DVec3| (corner.xz() / COLUMN).floor().as_ivec2();
    let min = column(area.mins);
    let max = column(area.maxs).min(min.saturating_add(IVec2::splat(MAX_COLUMNS)));
    (min.x..=max.x).flat_map(move |x| (min.y..=max.y).map(move |z| IVec2::new(x, z)))
}

impl Physics {
    pub(crate) fn set_absent(&mut self, min: DVec3, max: DVec3, is_absent: bool) {
        let area = Aabb::new(min - CONTACT, max + CONTACT);
        if !is_absent {
            return self.absences.remove(area);
        }
        self.absences.add(area);
        // Rapier would wake whatever touched the group, and let it fall for a tick.
        for id in self.groups_in(area).collect::<Vec<_>>() {
            if let Some(body) = self.bodies.get_mut(&id).filter(|it| it.is_asleep(&self.world)) {
                body.put_to_sleep(&mut self.world);
            }
        }
    }

    /// Whether code has put a group to sleep, which may be in the air, and nothing has woken it.
    pub(crate) fn is_stopped(&self, id: GroupId) -> bool {
        self.stopped.contains(&id) && self.is_asleep(id)
    }

    pub(crate) fn note_stopped(&mut self, id: GroupId) {
        self.stopped.insert(id);
    }

    /// Holds the bodies that travel with a `stalled` one, or they would slide off its deck.
    pub(super) fn hold_cargo(&mut self, mut stalled: Vec<GroupId>) -> Vec<GroupId> {
        let course = |id: GroupId| {
            let body = self.bodies.get(&id)?;
            let pose = body.pose(&self.world);
            let centre = pose.to_world(body.form.mass.local_com);
            Some((body.area(&pose)?, centre, body.velocity(&self.world)))
        };
        let is_under_way = |id| course(id).is_some_and(|it| it.2.linear.length() > TOGETHER);
        stalled.retain(|id| self.bodies[id].form.radius() > SMALLEST_CARRIER && is_under_way(*id));
        if stalled.is_empty() {
            return stalled;
        }
        let live = self.awake.iter().filter(|id| self.is_live(**id));
        let mut free: Vec<_> = live.filter_map(|&id| Some((id, course(id)?))).collect();
        let mut held = Vec::new();
        while let Some((deck, middle, motion)) = stalled.pop().and_then(course) {
            let deck = deck.loosened(CONTACT + motion.linear.length() * TICK);
            let cargo = free.extract_if(.., |(_, (area, centre, own))| {
                area.intersects(&deck)
                    && own.linear.distance(motion.at(*centre - middle)) < TOGETHER
            });
            for (id, _) in cargo {
                stalled.push(id);
                held.push(id);
            }
        }
        for id in &held {
            if let Some(body) = self.bodies.get_mut(id).filter(|body| body.state == State::Live) {
                self.is_changed |= body.set_live(false, &mut self.world);
            }
        }
        held
    }
}
