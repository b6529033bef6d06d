//! What tyres do: drive, brake, and keep a vehicle from sliding over the ground that it stands on.

use glam::{DMat3, DQuat, DVec3};
use zarith_core::vehicle::HandlingSetting::{Brake, Grip};
use zarith_core::vehicle::Vehicle;
use zarith_core::vehicle::WheelSetting::{Driven, Handbrake};

use super::gearbox::Effort;
use super::springs::Contact;
use crate::Velocity;
use crate::vehicle::situation::{Acceleration, Situation};

/// What slows a coasting vehicle, in m/s².
const ROLLING_RESISTANCE: f64 = 0.8;
/// The share of its sideways grip that a wheel keeps under the handbrake.
const HANDBRAKE_GRIP: f64 = 0.55;
/// Wheels that steer hold this share of what the others do, so a car runs wide instead of spinning.
const STEERED_GRIP: f64 = 0.85;
/// A rolling tyre pushes sideways with this many times its load for each radian that it slips.
const CORNERING: f64 = 25.0;
/// Builds of whole blocks stand tall, so tyres act this share of the way up to the centre of mass.
const RAISED: f64 = 0.85;
/// Parked on a group it holds this many times better, as if lashed down: decks start and stop at once.
const LASHING: f64 = 8.0;
const PASSES: usize = 12;

/// One direction in which a tyre resists slipping. Impulses are for each kg, and so in m/s.
struct Hold {
    along: DVec3,
    /// The moment of `along` about the centre of mass.
    moment: DVec3,
    /// The ground's speed that way.
    target: f64,
    /// How much slip it allows for each m/s of impulse.
    give: f64,
    limit: f64,
    impulse: f64,
}

/// The acceleration by springs and tyres. It takes in what the `others` will do during the step, or
/// a parked vehicle would creep down a slope. If the vehicle `is_balanced`, tyres do not turn it.
pub(super) fn grip(
    vehicle: &Vehicle,
    contacts: &[Contact],
    now: &Situation,
    effort: Effort,
    others: Acceleration,
    is_balanced: bool,
) -> Acceleration {
    let turning = if is_balanced { DMat3::ZERO } else { now.turning() };
    let free = Velocity {
        linear: now.velocity.linear + others.linear * now.dt,
        angular: now.velocity.angular + others.angular * now.dt,
    };
    let mut velocity = free;
    let strike = |velocity: &mut Velocity, along: DVec3, moment: DVec3, impulse: f64| {
        velocity.linear += along * impulse;
        velocity.angular += turning * moment * impulse;
    };
    let is_driven = |contact: &&Contact| vehicle.wheels[contact.wheel].is_on(Driven);
    let driven: f64 = contacts.iter().filter(is_driven).map(|contact| contact.share).sum();

    let mut holds = Vec::with_capacity(2 * contacts.len());
    for contact in contacts {
        let Contact { normal, lever, share, load, .. } = *contact;
        strike(&mut velocity, normal, lever.cross(normal), load * now.dt);
        let is_lashed = contact.ground.is_group && effort.is_parked;
        let raised = if is_lashed { 1.0 } else { RAISED };
        let (lever, steer) = match is_balanced {
            true => (DVec3::ZERO, 0.0),
            false => (lever - lever.project_onto_normalized(now.up) * raised, contact.steer),
        };
        let ahead = DQuat::from_axis_angle(now.up, -steer) * now.forward;
        let ahead = ahead.reject_from_normalized(normal).normalize_or_zero();
        let ground = contact.ground.velocity_at(now.centre + lever);
        let hold = |along: DVec3, limit: f64, give: f64| Hold {
            along,
            moment: lever.cross(along),
            target: ground.dot(along),
            give,
            limit: limit * now.dt,
            impulse: 0.0,
        };

        let lashing = if is_lashed { LASHING } else { 1.0 };
        let traction = vehicle.handling.value(Grip) * load * lashing;
        let is_held = now.controls.handbrake && vehicle.wheels[contact.wheel].is_on(Handbrake);
        if effort.thrust != 0.0 && is_driven(&contact) && !now.controls.handbrake {
            let thrust = (effort.thrust * share / driven).clamp(-traction, traction);
            strike(&mut velocity, ahead, lever.cross(ahead), thrust * now.dt);
        } else {
            let brake = vehicle.handling.value(Brake) * if is_held { 2.0 } else { effort.brake };
            let brake = (brake + ROLLING_RESISTANCE) * share * lashing;
            holds.push(hold(ahead, brake.min(traction), 0.0));
        }
        let kept = if steer == 0.0 { 1.0 } else { STEERED_GRIP };
        let kept = if is_held && !is_lashed { HANDBRAKE_GRIP } else { kept };
        let rolling = (now.velocity.at(lever) - ground).dot(ahead).abs();
        let give = rolling / (CORNERING * kept * load * now.dt).max(1e-9);
        holds.push(hold(ahead.cross(normal), traction * kept, give));
    }

    for _ in 0..PASSES {
        for hold in &mut holds {
            let speed = velocity.linear.dot(hold.along) + velocity.angular.dot(hold.moment);
            let mobility = 1.0 + (turning * hold.moment).dot(hold.moment) + hold.give;
            let change = (hold.target - speed - hold.give * hold.impulse) / mobility;
            let impulse = (hold.impulse + change).clamp(-hold.limit, hold.limit);
            strike(&mut velocity, hold.along, hold.moment, impulse - hold.impulse);
            hold.impulse = impulse;
        }
    }
    Acceleration {
        linear: (velocity.linear - free.linear) / now.dt,
        angular: (velocity.angular - free.angular) / now.dt,
    }
}
