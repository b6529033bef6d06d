//! Builds on wheels, for `simulate --scene car` and `render --car`.

use std::iter;
use std::path::Path;

use anyhow::{Context, Result};
use glam::{IVec3, Vec3};
use zarith_core::block::Layer;
use zarith_core::replica::Replica;
use zarith_core::vehicle::{Controls, DrawnVehicle, Vehicle};
use zarith_core::{Direction, GroupId, Pose, StateId};
use zarith_formats::{Block, BlockState, Format, Structure};
use zarith_server::{GroupFlags, Mode, PlayerId, PlayerView, Server, car_blocks, wheels_for};

use crate::input::load_structure;
use crate::render::Mesh;
use crate::simulation::ground;
use crate::standin::StandIn;

const BODY: &str = "minecraft:red_wool";
/// Its rings face outward, and show how the wheel has rolled.
const WHEEL: &str = "minecraft:spruce_log[axis=x]";
const FACING: Direction = Direction::South;
/// A picture is taken after this many ticks, when the steering has turned and the springs rest.
const POSING_TICKS: i64 = 40;

/// The build at `path`, or the stock car. Its palette ends with the state of the wheels, unless
/// the build has that already.
pub(crate) fn load(path: Option<&Path>) -> Result<Structure> {
    let mut build = if path.is_some() { load_structure(path)? } else { stock_car()? };
    let wheel: BlockState = WHEEL.parse()?;
    if !build.palette.contains(&wheel) {
        build.palette.push(wheel);
    }
    Ok(build)
}

/// The number of the state that wheels are drawn as.
pub(crate) fn wheel_state(game: &mut StandIn) -> Result<StateId> {
    game.state(&WHEEL.parse()?)
}

/// Puts a group on wheels, facing +z, with a driver of its own who asks for `controls`.
pub(crate) fn start(
    server: &mut Server,
    id: GroupId,
    wheel_state: StateId,
    controls: Controls,
) -> Result<()> {
    let (grid, pose) = server.grid(id).zip(server.pose(id)).context("there is no such group")?;
    let seat = grid.bounds().map_or(Vec3::ZERO, |all| all.centre().with_y(all.max.y));
    let mut vehicle = Vehicle::new(Some(seat), FACING, wheel_state);
    vehicle.wheels = wheels_for(grid, FACING)?;

    let driver = PlayerId(id.0);
    server.set_vehicle(id, Some(vehicle))?;
    server.set_mode(id, Mode::Simulated)?;
    server.update_player(driver, PlayerView { eye: pose.to_world(seat.as_dvec3()), reach: 0.0 })?;
    server.set_driver(id, Some(driver))?;
    server.drive(driver, id, controls, 0);
    Ok(())
}

/// The wheels of a build that stands on flat ground and steers `right`, as a client draws them.
pub(crate) fn wheels(game: &mut StandIn, build: &Structure, right: f32) -> Result<Vec<Mesh>> {
    let vehicle = pose(game, build, right)?;
    let blocks = vehicle.wheels(1.0).flat_map(|wheel| wheel.blocks);
    let meshes = blocks.map(|block| {
        let (size, rotation, corner) = block.to_scale_rotation_translation();
        let pose = Pose { origin: corner.as_dvec3(), rotation: rotation.as_dquat().normalize() };
        let meshed = game.mesh_blocks([(IVec3::ZERO, vehicle.vehicle().wheel_state)], pose)?;
        let mut layers = Layer::ALL.map(|layer| Vec::from_iter(meshed.quads(layer).copied()));
        for vertex in layers.iter_mut().flatten().flatten() {
            vertex.position = (Vec3::from(vertex.position) * size).into();
        }
        Ok(Mesh { pose, layers, ..Mesh::default() })
    });
    meshes.collect()
}

fn pose(game: &mut StandIn, build: &Structure, right: f32) -> Result<DrawnVehicle> {
    let (id, mut server, mut client) = (GroupId(1), Server::new(), Replica::new());
    let (blocks, wheel_state) = (game.blocks(build)?, wheel_state(game)?);
    let floor = blocks.iter().map(|block| block.0.y).min().unwrap_or(0);
    game.supply_facts(&mut server);
    ground::supply_facts(&mut server);
    server.spawn(id, blocks, Pose::default(), GroupFlags::empty())?;
    start(&mut server, id, wheel_state, Controls { right, ..Controls::default() })?;
    server.start_tracking(PlayerId(id.0), id)?;
    let mut time = 0;
    loop {
        time += 1;
        ground::supply_terrain(&mut server, f64::from(floor - 1))?;
        server.tick(time);
        iter::from_fn(|| server.poll_outgoing()).try_for_each(|it| client.receive(&it.payload))?;
        client.tick();
        // A large build may still be arriving.
        if let Some(group) = client.group(id).filter(|_| time >= POSING_TICKS) {
            return group.vehicle().cloned().context("the build arrived without its wheels");
        }
    }
}

fn stock_car() -> Result<Structure> {
    let positions = car_blocks().0;
    let far = positions.iter().copied().fold(IVec3::ZERO, IVec3::max);
    Ok(Structure {
        format: Format::Sponge(3),
        data_version: None,
        size: (far + 1).as_uvec3().to_array(),
        palette: vec![BODY.parse()?],
        blocks: positions.iter().map(|at| Block { position: at.to_array(), state: 0 }).collect(),
        block_entities: Vec::new(),
    })
}
