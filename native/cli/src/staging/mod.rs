//! A build as it looks in play: tilted, on fire, aimed at.

mod highlight;

use anyhow::{Context, Result, ensure};
use glam::{Affine3A, DQuat, IVec3, Vec2, Vec3};
use zarith_core::block::{Layer, ModelQuad};
use zarith_core::client::Client;
use zarith_core::fire::Flame;
use zarith_core::mesh::Vertex;
use zarith_core::{Direction, GroupId, Pose};
use zarith_formats::Structure;
use zarith_server::{Climate, GroupFlags, Server};

use crate::render::{Mesh, Quad};
use crate::standin::StandIn;
use crate::values::{cell, within};

const GROUP: GroupId = GroupId(1);
const NORMAL_DIFFICULTY: u8 = 2;
const FULL_LIGHT: [u16; 2] = [240; 2];

/// What happens to a build before it is drawn.
#[derive(clap::Args)]
#[group(multiple = true, conflicts_with_all = ["buffers", "car"])]
pub(crate) struct Staging {
    /// Degrees to turn the build about its x axis
    #[arg(long, default_value_t = 0.0, allow_hyphen_values = true, value_parser = within(-360.0_f64, 360.0))]
    tilt: f64,
    /// Light a fire in this empty cell, counted from the build's lowest corner; repeatable
    #[arg(long, value_name = "X,Y,Z", allow_hyphen_values = true, value_parser = cell)]
    fire: Vec<IVec3>,
    /// Let the fire burn for this many ticks, 20 to a second
    #[arg(long, value_name = "TICKS", requires = "fire", default_value_t = 0, value_parser = within(0_u32, 72_000))]
    burn: u32,
    /// Outline the block in this cell
    #[arg(long, value_name = "X,Y,Z", allow_hyphen_values = true, value_parser = cell)]
    aim: Option<IVec3>,
    /// Crack the outlined block, from 0 to 9
    #[arg(long, value_name = "STAGE", requires = "aim", value_parser = within(0_u8, 9))]
    cracks: Option<u8>,
}

impl Staging {
    /// Runs the scene on a server, and returns what its client draws.
    pub(crate) fn mesh(&self, game: &mut StandIn, build: &Structure) -> Result<Mesh> {
        let rotation = DQuat::from_rotation_x(self.tilt.to_radians());
        let pose = Pose { rotation, ..Pose::default() };
        let (blocks, mut server) = (game.blocks(build)?, Server::new());
        game.supply_facts(&mut server);
        server.spawn(GROUP, blocks, pose, GroupFlags::empty())?;
        self.set_alight(&mut server)?;

        let (client, meshed) = game.watch(&mut server, GROUP)?;
        let layers = Layer::ALL.map(|layer| meshed.quads(layer).copied().collect());
        let mut mesh = Mesh { pose, layers, ..Mesh::default() };
        add_flames(game, &client, &mut mesh)?;
        if let Some(position) = self.aim {
            let block = server.grid(GROUP).and_then(|grid| grid.block_at(position));
            let baked = block.and_then(|block| game.baked(block.state)).cloned();
            let baked =
                baked.with_context(|| format!("cannot aim at {position}: it holds no block"))?;
            let overlay = &mut mesh.layers[Layer::Translucent as usize];
            if let Some(stage) = self.cracks {
                let texture = game.assets().block_texture(&format!("destroy_stage_{stage}"))?;
                overlay.extend(highlight::cracks(&baked.model.quads, position, texture));
            }
            overlay.extend(highlight::outline(&baked.facts.outline, position));
        }
        Ok(mesh)
    }

    fn set_alight(&self, server: &mut Server) -> Result<()> {
        for &spot in &self.fire {
            ensure!(
                server.ignite(GROUP, spot, None)
                    || server.fire_spots(GROUP).any(|fire| fire.0 == spot),
                "cannot light {spot}: fire needs an empty cell, on a floor or beside something that burns"
            );
        }
        for tick in 0..self.burn {
            for burn in server.step_fire(NORMAL_DIFFICULTY, |_| Climate::SPREADS).burns {
                server.commit_burn(burn.group, burn.position);
            }
            server.tick(tick.into());
        }
        Ok(())
    }
}

fn add_flames(game: &mut StandIn, client: &Client, mesh: &mut Mesh) -> Result<()> {
    let Some((frame, flames)) = client.flames(GROUP, 0.0) else { return Ok(()) };
    for flame in flames {
        let state = game.state(&fire_state(flame).parse()?)?;
        for quad in game.baked(state).into_iter().flat_map(|baked| &baked.model.quads) {
            mesh.layers[quad.layer as usize].push(placed(quad, frame.placement(flame.spot)));
        }
    }
    Ok(())
}

fn fire_state(flame: Flame) -> String {
    let sides = Direction::ALL.into_iter().filter(|&side| side != Direction::Down);
    let property = |side: Direction| format!("{side:?}={}", flame.sides >> side.index() & 1 == 1);
    format!("minecraft:fire[age=0,{}]", Vec::from_iter(sides.map(property)).join(","))
        .to_lowercase()
}

fn placed(quad: &ModelQuad, placement: Affine3A) -> Quad {
    let corner = |index: usize| placement.transform_point3(quad.positions[index]);
    [0, 1, 2, 3].map(|index| vertex(corner(index), quad.uvs[index], [u8::MAX; 4]))
}

fn vertex(position: Vec3, uv: Vec2, colour: [u8; 4]) -> Vertex {
    Vertex { position: position.into(), colour, uv: uv.into(), light: FULL_LIGHT }
}
