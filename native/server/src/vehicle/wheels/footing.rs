//! Feels the ground under a vehicle and ahead of it, and lays a ramp over its steps.
//!
//! A step is higher than a vehicle's floor, which would hit it before any wheel did. So the springs
//! stand on a plane that clears all the ground near by, and start to lift in good time.

use glam::{DMat2, DVec2, DVec3, Vec3Swizzles};
use rapier3d_f64::geometry::{Aabb, Ray};
use rapier3d_f64::prelude::QueryFilter;
use zarith_core::vehicle::{Vehicle, WheelSetting};

use crate::Velocity;
use crate::physics::TICK;
use crate::vehicle::situation::Situation;

/// Ground that rises more than this from one probe to the next is a wall...
const HIGHEST_STEP: f64 = 1.2;
/// ...and ground that falls more than this is a hole.
const DEEPEST_STEP: f64 = 2.2;
/// Probes are this far apart, so that none misses a block, unless the vehicle is huge.
const SPACING: f64 = 0.9;
const MAX_LANES: f64 = 8.0;
const MAX_ROWS: f64 = 24.0;
/// The floor stays this far above the ground, and the lanes reach this far beyond it.
const MARGIN: f64 = 0.3;
/// The ramp is at full height this many blocks and seconds before a step, and starts twice as early.
const LEAD: f64 = 1.0;
const LEAD_TIME: f64 = 0.25;
/// It looks no farther ahead than at this many m/s.
const FASTEST: f64 = 32.0;
const STEEPEST: f64 = 0.6;

/// Where a ray has met something.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ground {
    pub(super) point: DVec3,
    pub(super) normal: DVec3,
    /// Of that point.
    pub(super) velocity: Velocity,
    pub(super) is_group: bool,
}

/// The plane that wheels stand on where the ground is lower.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ramp {
    /// What holds it up. The point is on the plane.
    pub(super) ground: Ground,
    /// Its rise along x and z.
    slope: DVec2,
    /// Whether there are steps under it.
    pub(super) is_rough: bool,
    /// Whether the floor is right at a step, and not yet above it.
    pub(super) is_blocked: bool,
}

#[derive(Debug, Default)]
pub(super) struct Footing {
    /// Each with how far it was ahead of the vehicle.
    probes: Vec<(Ground, f64)>,
    /// Around them, in the grid's frame.
    reach: Option<Aabb>,
    /// Seconds since they were taken.
    age: f64,
}

impl Ground {
    pub(super) fn along(now: &Situation, from: DVec3, along: DVec3, length: f64) -> Option<Self> {
        let filter = QueryFilter::default().exclude_sensors().exclude_rigid_body(now.body.handle);
        let ray = Ray::new(from, along);
        let (collider, hit) = now.world.cast_ray_and_get_normal(&ray, length, true, filter)?;
        let point = ray.point_at(hit.time_of_impact);
        let body = now.world.colliders.get(collider)?.parent().map(|it| &now.world.bodies[it]);
        let velocity = body
            .filter(|body| !body.is_fixed())
            .map(|body| Velocity { linear: body.velocity_at_point(point), angular: body.angvel() });
        let (velocity, is_group) = (velocity.unwrap_or_default(), body.is_some());
        Some(Self { point, normal: hit.normal, velocity, is_group })
    }

    pub(super) fn velocity_at(&self, point: DVec3) -> DVec3 {
        self.velocity.at(point - self.point)
    }
}

impl Ramp {
    pub(super) fn height_at(&self, point: DVec3) -> f64 {
        self.ground.point.y + self.slope.dot((point - self.ground.point).xz())
    }

    pub(super) fn normal(&self) -> DVec3 {
        DVec3::new(-self.slope.x, 1.0, -self.slope.y).normalize()
    }
}

impl Footing {
    pub(super) fn reach(&self) -> Option<Aabb> {
        self.reach
    }

    pub(super) fn age(&mut self, seconds: f64) {
        self.age += seconds;
    }

    /// The ramp for a vehicle that is under way, with this velocity over the ground and this thrust.
    pub(super) fn ramp(
        &mut self,
        vehicle: &Vehicle,
        now: &Situation,
        way: Option<(DVec3, f64)>,
    ) -> Option<Ramp> {
        let Some((travel, thrust)) = way.filter(|_| now.up.y > 0.6) else {
            *self = Self::default();
            return None;
        };
        let treads = vehicle.wheels.iter().map(|it| it.hub().y - it.get(WheelSetting::Radius));
        let tread = f64::from(treads.fold(f32::MAX, f32::min));
        let lead = LEAD + travel.length().min(FASTEST) * LEAD_TIME;
        if self.reach.is_none() || self.age > TICK - 1e-6 {
            let is_slow = travel.length() < 1.0 && thrust != 0.0;
            let way = if is_slow { now.heading * thrust.signum() } else { travel.normalize() };
            self.probe(vehicle, now, tread, way, 2.0 * lead);
        }

        // How near each probe is: 2 under the vehicle, 1 at the lead, and 0 where it starts to count.
        let probes = self.probes.iter().filter_map(|&(ground, ahead)| {
            let nearness = 2.0 - (ahead - travel.length() * self.age).max(0.0) / lead;
            let point = ground.point + ground.velocity.linear * self.age;
            (nearness > 0.0).then_some((Ground { point, ..ground }, nearness))
        });
        let probes = Vec::from_iter(probes);
        let slope = slope_of(&probes);
        let height = |at: DVec3| at.y - slope.dot((at - now.centre).xz());
        let faded = |&(it, near): &(Ground, f64)| height(it.point) - (1.0 - near).max(0.0);
        let highest = probes.iter().max_by(|a, b| faded(a).total_cmp(&faded(b)))?;
        let lowest = probes.iter().map(|it| height(it.0.point)).fold(f64::MAX, f64::min);
        // What the floor passes over anyway is left to the springs.
        let spare = (now.bounds.mins.y - tread - MARGIN).max(0.0);
        let point = now.centre.with_y(faded(highest) - spare);
        let velocity = Velocity { linear: highest.0.velocity_at(point), ..highest.0.velocity };
        let ground = Ground { point, velocity, ..highest.0 };
        let is_above_floor = |at: DVec3| now.pose.to_local(at).y > now.bounds.mins.y;
        let is_blocked = probes.iter().any(|it| it.1 >= 2.0 && is_above_floor(it.0.point));
        Some(Ramp { ground, slope, is_blocked, is_rough: faded(highest) - lowest > 0.7 })
    }

    /// Follows the ground in lanes: under the floor from end to end, then along `way`.
    fn probe(&mut self, vehicle: &Vehicle, now: &Situation, tread: f64, way: DVec3, length: f64) {
        let ahead = vehicle.forward().as_dvec3() * now.heading.dot(way).signum();
        let (right, size) = (vehicle.right().as_dvec3(), now.bounds.extents() + 2.0 * MARGIN);
        // Afloat its wheels hang deep, and the bank is a step up from its floor.
        let level = tread + (now.bounds.mins.y - tread) * now.afloat;
        let middle = now.bounds.center().with_y(level);
        (self.age, self.reach) = (0.0, Some(now.bounds));
        self.probes.clear();

        for across in spread(size.dot(right.abs()), MAX_LANES) {
            let at = |along: f64| now.pose.to_world(middle + right * across + ahead * along);
            let under = spread(size.dot(ahead.abs()), MAX_ROWS).map(|along| (at(along), 0.0));
            let bumper = at(size.dot(ahead.abs()) / 2.0);
            let beyond = spread(length, MAX_ROWS).skip(1).map(|along| along + length / 2.0);
            let mut floor = f64::MIN;
            for (place, distance) in under.chain(beyond.map(|far| (bumper + way * far, far))) {
                floor = if distance == 0.0 { place.y } else { floor };
                let from = place.with_y(floor + HIGHEST_STEP);
                self.reach.iter_mut().for_each(|all| all.take_point(now.pose.to_local(from)));
                match Ground::along(now, from, DVec3::NEG_Y, HIGHEST_STEP + DEEPEST_STEP) {
                    Some(wall) if wall.point.y >= from.y - 1e-6 && distance > 0.0 => break,
                    Some(ground) if ground.point.y < from.y - 1e-6 => {
                        floor = ground.point.y;
                        self.probes.push((ground, distance));
                    }
                    _ => {}
                }
            }
        }
    }
}

/// Places from one end of `length` to the other, measured from its middle.
fn spread(length: f64, most: f64) -> impl Iterator<Item = f64> {
    let gaps = (length / SPACING).ceil().min(most);
    (0..=gaps as u32).map(move |index| (f64::from(index) / gaps - 0.5) * length)
}

/// The slope of the plane that fits weighted probes best.
fn slope_of(probes: &[(Ground, f64)]) -> DVec2 {
    let Some((first, _)) = probes.first() else { return DVec2::ZERO };
    let points = || probes.iter().map(|(ground, weight)| (ground.point - first.point, *weight));
    let total: f64 = points().map(|(_, weight)| weight).sum();
    let middle = points().map(|(point, weight)| point * weight).sum::<DVec3>() / total;
    // The slack keeps probes in one line solvable.
    let (mut spread, mut rise) = (DMat2::IDENTITY * 1e-3 * total, DVec2::ZERO);
    for (point, weight) in points().map(|(point, weight)| (point - middle, weight)) {
        spread += DMat2::from_cols(point.xz() * point.x, point.xz() * point.z) * weight;
        rise += point.xz() * point.y * weight;
    }
    (spread.inverse() * rise).clamp_length_max(STEEPEST)
}
