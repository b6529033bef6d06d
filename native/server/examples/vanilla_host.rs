//! A server with one player who lacks the mod, driven by lines on standard input. The tests in
//! `tests/clients` hand its packets to real clients. Each `tick` prints a line of packets in hex.

use std::error::Error;
use std::io::{self, Write};
use std::str::{FromStr, SplitWhitespace};

use glam::{DQuat, DVec3};
use zarith_core::block::{BlockFacts, Fluid, Shape};
use zarith_core::wire::Passenger;
use zarith_core::{GroupId, Pose, StateId};
use zarith_server::{GroupFlags, PlayerId, PlayerView, Server};
use zarith_vanilla::{BedrockVersion, JavaVersion, Viewer};

const PLAYER: PlayerId = PlayerId(1);

type Result<T> = std::result::Result<T, Box<dyn Error>>;

struct Words<'a>(SplitWhitespace<'a>);

fn main() -> Result<()> {
    let (mut server, mut game_time) = (Server::new(), 0);
    for line in io::stdin().lines() {
        let line = line?;
        if line == "tick" {
            game_time += 1;
            server.tick(game_time);
            let hex = |bytes: Vec<u8>| bytes.iter().map(|byte| format!("{byte:02x}")).collect();
            let packets = std::iter::from_fn(|| server.poll_outgoing());
            let packets: Vec<String> = packets.map(|outgoing| hex(outgoing.payload)).collect();
            writeln!(io::stdout(), "{}", packets.join(" "))?;
        } else {
            let done = run(&mut server, &mut Words(line.split_whitespace()));
            done.map_err(|error| format!("{line}: {error}"))?;
        }
    }
    Ok(())
}

fn run(server: &mut Server, words: &mut Words) -> Result<()> {
    match words.word()? {
        "join" => {
            server.add_vanilla_player(PLAYER, viewer(words.word()?)?.with_budget(words.number()?));
            server.set_view_distance(PLAYER, words.number()?);
        }
        "eye" => server.update_player(PLAYER, PlayerView { eye: words.vector()?, reach: 0.0 })?,
        "state" => server.supply_facts(StateId(words.number()?), facts(words.word()?)),
        command => return change_group(server, command, GroupId(words.number()?), words),
    }
    Ok(())
}

fn change_group(server: &mut Server, command: &str, id: GroupId, words: &mut Words) -> Result<()> {
    match command {
        "spawn" => server.spawn(id, [], words.pose()?, GroupFlags::SOLID)?,
        "despawn" => _ = server.despawn(id),
        "move" => server.set_pose(id, words.pose()?)?,
        "teleport" => server.teleport(id, words.pose()?)?,
        "set" => _ = server.set_block(id, words.vector()?.as_ivec3(), StateId(words.number()?))?,
        "remove" => {
            let position = words.vector()?.as_ivec3();
            server.remove_blocks(id, server.grid(id).and_then(|grid| grid.cell_at(position)))?;
        }
        "label" => {
            server.set_burning(id, words.number::<u8>()? == 1)?;
            let name = Vec::from_iter(&mut words.0).join(" ");
            server.set_name(id, Some(name).filter(|name| !name.is_empty()))?;
        }
        "seat" => {
            let count: usize = words.number()?;
            let next =
                |_| Ok(Passenger { entity: words.number()?, seat: words.vector()?.as_vec3() });
            server.set_passengers(id, (0..count).map(next).collect::<Result<_>>()?)?;
        }
        _ => return Err("no such command".into()),
    }
    Ok(())
}

fn viewer(version: &str) -> Result<Viewer> {
    let bedrock = match version {
        "1.26.30" => BedrockVersion::V1_26_30,
        "1.26.40" | "1.26.45" => BedrockVersion::V1_26_40,
        "1.26.51" => BedrockVersion::V1_26_51,
        "1.26.60" => BedrockVersion::V1_26_60,
        java => return Ok(Viewer::java(JavaVersion::from_protocol(java.parse()?).ok_or(java)?)),
    };
    // Runtime ids are hashes, half of them negative.
    Ok(Viewer::bedrock(bedrock, |state| Some(state.0.wrapping_neg())))
}

fn facts(name: &str) -> BlockFacts {
    match name {
        "minecraft:water" => BlockFacts { fluid: Fluid::WATER, ..Default::default() },
        "minecraft:glass" => BlockFacts { occlusion: Shape::default(), ..BlockFacts::cube(name) },
        _ => BlockFacts::cube(name),
    }
}

impl<'a> Words<'a> {
    fn word(&mut self) -> Result<&'a str> {
        Ok(self.0.next().ok_or("a word is missing")?)
    }

    fn number<T: FromStr<Err: Error + 'static>>(&mut self) -> Result<T> {
        Ok(self.word()?.parse()?)
    }

    fn vector(&mut self) -> Result<DVec3> {
        Ok(DVec3::new(self.number()?, self.number()?, self.number()?))
    }

    fn pose(&mut self) -> Result<Pose> {
        let (origin, axis) = (self.vector()?, self.vector()?);
        Ok(Pose { origin, rotation: DQuat::from_vec4(axis.extend(self.number()?)) })
    }
}
