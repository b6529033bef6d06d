//! Where wheels go on a build that was not made for them.

use std::collections::BTreeMap;

use glam::{IVec3, Vec3};
use zarith_core::Direction;
use zarith_core::block::{GridBox, Kind};
use zarith_core::bytes::DecodeError;
use zarith_core::grid::Grid;
use zarith_core::vehicle::{Settings, Vehicle};

use crate::PhysicsError;
use zarith_core::vehicle::WheelSetting::{self, Handbrake, Radius, Steering, Travel, Width};

/// How high a fitted vehicle's floor stands.
const CLEARANCE: f32 = 0.75;
/// A long build gets another axle for each this many blocks...
const AXLE_SPACING: f32 = 6.0;
/// ...up to this many.
const MAX_AXLES: f32 = 8.0;
/// Hubs stay this far within the sides, so that a wheel's ray never starts inside a wall.
const INSET: f32 = 0.03;
/// Wheels go under the blocks of this many lowest layers, and so not under wings or a roof.
const FLOOR_LAYERS: i32 = 2;

/// A wheel around a wheel block hides it, and lifts it this little off the ground.
const BLOCK_WHEEL: [(WheelSetting, f32); 3] = [(Radius, 0.85), (Width, 1.15), (Travel, 0.3)];

/// Pairs of wheels under the floor of a build whose front is `facing`, from the front axle to the
/// rear one, the left wheel first. All are driven; the front steers and the rear has the handbrake.
#[doc(hidden)]
pub fn wheels_for(
    grid: &Grid,
    facing: Direction,
) -> Result<Vec<Settings<WheelSetting>>, PhysicsError> {
    let forward = facing.offset().as_vec3();
    let floor = floor(grid).ok_or(PhysicsError::NoFloor)?;
    let (size, right) = (floor.max - floor.min, forward.cross(Vec3::Y));
    let (length, width) = (size.dot(forward.abs()), size.dot(right.abs()));
    let radius = (length.min(2.0 * width) * 0.11).clamp(0.45, 1.0);
    let wheelbase = (length - 2.0 * radius - 0.3).max(2.0 * radius + 0.1);
    let axles = (wheelbase / AXLE_SPACING + 1.0).ceil().min(MAX_AXLES);
    let middle = floor.centre().with_y(floor.min.y - CLEARANCE + radius);

    let wheel = |(axle, side): (u8, f32)| {
        // From 1 at the front to 0 at the rear, which the others turn about.
        let lead = 1.0 - f32::from(axle) / (axles - 1.0);
        let hub =
            middle + forward * (lead - 0.5) * wheelbase + right * side * (width / 2.0 - INSET);
        let values = [
            (Radius, radius),
            (Width, radius),
            (Steering, lead),
            (Handbrake, f32::from(lead < 0.5)),
        ];
        values
            .into_iter()
            .try_fold(Settings::at(hub)?, |wheel, (key, value)| wheel.with(key, value))
    };
    let wheels = (0..axles as u8).flat_map(|axle| [(axle, -1.0), (axle, 1.0)]).map(wheel);
    wheels.collect::<Result<_, _>>().map_err(PhysicsError::BadVehicle)
}

/// Wheels around the outermost wheel `blocks` of each row, from the front to the rear.
pub(in crate::vehicle) fn wheels_on(
    blocks: &[IVec3],
    vehicle: &Vehicle,
) -> Result<Vec<Settings<WheelSetting>>, DecodeError> {
    let (forward, right) = (vehicle.facing.offset(), vehicle.right().as_ivec3());
    let mut rows = BTreeMap::new();
    for &at in blocks {
        let [left_end, right_end] = rows.entry(-at.dot(forward)).or_insert([at; 2]);
        *left_end = std::cmp::min_by_key(*left_end, at, |it| it.dot(right));
        *right_end = std::cmp::max_by_key(*right_end, at, |it| it.dot(right));
    }
    let rows = Vec::from_iter(rows.into_values());
    let (axles, mut wheels) = (rows.len().min(MAX_AXLES as usize), Vec::new());
    for axle in 0..axles {
        let way_back = axle as f32 / (axles - 1).max(1) as f32;
        let mut ends = rows[(way_back * (rows.len() - 1) as f32).round() as usize].to_vec();
        ends.dedup();
        let is_rear = way_back > 0.5 || axles == 1;
        let own = [(Steering, 1.0 - way_back), (Handbrake, f32::from(is_rear))];
        for end in ends {
            let (wheel, mut values) =
                (Settings::at(end.as_vec3() + 0.5)?, own.iter().chain(&BLOCK_WHEEL));
            wheels.push(values.try_fold(wheel, |wheel, &(key, value)| wheel.with(key, value))?);
        }
    }
    Ok(wheels)
}

fn floor(grid: &Grid) -> Option<GridBox> {
    let solid = || grid.blocks().filter(|block| block.2.kind == Kind::Solid).map(|block| block.1);
    let lowest = solid().map(|at| at.y).min()?;
    let cubes = solid().filter(|at| at.y < lowest + FLOOR_LAYERS);
    cubes.map(GridBox::of_cell).reduce(GridBox::union)
}
