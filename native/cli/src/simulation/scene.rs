//! What happens on the server. A new scene is a variant with an arm in each method.

use anyhow::{Context, Result};
use glam::{DVec3, IVec3};
use zarith_core::vehicle::Controls;
use zarith_core::{GroupId, Pose, StateId};
use zarith_server::{GroupFlags, Mode, Server};

use super::{SimulationOptions, ground};
use crate::car;
use crate::standin::StandIn;

/// The group that a trace follows.
pub(super) const FIRST_GROUP: GroupId = GroupId(1);
/// Blocks of air between two copies of the build.
const SPACING: i32 = 2;
/// How many blocks the `drop` scene falls.
const DROP: f64 = 8.0;
/// How far below `--at` the `car` scene's ground is.
const CAR_DROP: f64 = 1.0;
const TICKS_PER_GAME_SECOND: f64 = 20.0;

#[derive(Clone, Copy, clap::ValueEnum)]
pub(crate) enum Scene {
    /// A steady --speed along +x
    Glide,
    /// A fall from --at onto flat ground 8 blocks lower
    Drop,
    /// Full throttle along +z on flat ground, by default in the stock car
    Car,
}

impl Scene {
    /// Spawns the groups, numbered from [`FIRST_GROUP`].
    pub(super) fn set_up(
        self,
        server: &mut Server,
        game: &mut StandIn,
        blocks: &[(IVec3, StateId)],
        settings: &SimulationOptions,
    ) -> Result<()> {
        match self {
            Self::Glide => {
                let end = settings.at + glide_step(settings) * f64::from(settings.ticks);
                Pose::checked(end, Default::default())
                    .context("the glide would leave the world")?;
            }
            Self::Drop | Self::Car => ground::supply_facts(server),
        }
        let depth = blocks.iter().map(|(position, _)| position.z + 1).max().unwrap_or(0);
        for copy in 0..settings.groups {
            let aside = DVec3::Z * f64::from(depth + SPACING) * f64::from(copy);
            let (id, pose) = (GroupId(FIRST_GROUP.0 + copy), Pose::at(settings.at + aside));
            server
                .spawn(id, blocks.iter().copied(), pose, GroupFlags::SOLID)
                .with_context(|| format!("cannot spawn {id}"))?;
            match self {
                Self::Glide => {}
                Self::Drop => server.set_mode(id, Mode::Simulated)?,
                Self::Car => {
                    let controls =
                        Controls { accelerate: settings.throttle, ..Controls::default() };
                    car::start(server, id, car::wheel_state(game)?, controls)?;
                }
            }
        }
        Ok(())
    }

    /// Acts before each of the scene's server ticks.
    pub(super) fn advance(self, server: &mut Server, settings: &SimulationOptions) -> Result<()> {
        match self {
            Self::Glide => {
                for id in Vec::from_iter(server.groups()) {
                    let pose = server.pose(id).expect("the server has just listed it");
                    server.set_pose(id, Pose::at(pose.origin + glide_step(settings)))?;
                }
            }
            Self::Drop => ground::supply_terrain(server, settings.at.y - DROP)?,
            Self::Car => ground::supply_terrain(server, settings.at.y - CAR_DROP)?,
        }
        Ok(())
    }
}

fn glide_step(settings: &SimulationOptions) -> DVec3 {
    DVec3::X * settings.speed / TICKS_PER_GAME_SECOND
}
