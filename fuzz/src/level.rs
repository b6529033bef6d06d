//! A server with a host that keeps the calling order, and a client that must accept all it sends.

use std::collections::BTreeMap;

use zarith_core::glam::{DVec3, IVec3};
use zarith_core::replica::Replica;
use zarith_core::vehicle::Vehicle;
use zarith_core::{Direction, GroupId, Pose};
use zarith_server::{
    Climate, Edit, GroupFlags, Mode, PlayerId, Save, Server, Velocity, car_blocks, wheels_for,
};

use crate::game::{self, AIR, PLANKS, STONE, WATER};

pub const PLAYER: PlayerId = PlayerId(1);
/// The group that the golden packets are about.
pub const GROUP: GroupId = GroupId(300);

pub struct Level {
    pub server: Server,
    /// What the client was sent, tick by tick.
    pub sent: Vec<Vec<Vec<u8>>>,
    client: Replica,
}

impl Level {
    /// Below y = 0 it is stone, or west of x = -16 water.
    pub fn new() -> Self {
        let mut server = Server::new();
        server.set_collapsing(true);
        server.set_dimension("minecraft:overworld");
        game::states().for_each(|(state, _)| server.supply_facts(state, game::look(state).0));
        Self { server, sent: Vec::new(), client: Replica::new() }
    }

    /// With [`GROUP`] as a moving, burning car that has a block of each state on its roof.
    pub fn with_car() -> Self {
        let mut level = Self::new();
        let (server, (body, seat)) = (&mut level.server, car_blocks());
        let top = body.iter().copied().max_by_key(|block| block.y).unwrap();
        let load =
            game::states().skip(1).map(|(state, _)| (top + IVec3::Y * state.0 as i32, state));
        let blocks = body.into_iter().map(|position| (position, PLANKS)).chain(load);
        server.spawn(GROUP, blocks, Pose::at(DVec3::Y * 0.75), GroupFlags::SOLID).unwrap();
        let data = Some(b"\n\0\0\x08\0\x02id\0\x03a:b\0".into());
        server.edit(GROUP, vec![Edit::SetData { position: top, data }]).unwrap();
        server.set_owner(GROUP, Some(7)).unwrap();
        server.set_uuid(GROUP, 8).unwrap();
        server.set_mode(GROUP, Mode::Simulated).unwrap();
        server.set_velocity(GROUP, Velocity { linear: DVec3::Z, angular: DVec3::Y }).unwrap();
        let mut vehicle = Vehicle::new(Some(seat), Direction::South, STONE);
        vehicle.wheels = wheels_for(server.grid(GROUP).unwrap(), Direction::South).unwrap();
        server.set_vehicle(GROUP, Some(vehicle)).unwrap();
        assert!(server.ignite(GROUP, top + IVec3::new(0, 2, 1), None));
        server.start_tracking(PLAYER, GROUP).unwrap();
        level
    }

    pub fn tick(&mut self) {
        let server = &mut self.server;
        for burn in server.step_fire(2, |_| Climate::SPREADS).burns {
            server.commit_burn(burn.group, burn.position);
        }
        while let Some(split) = server.poll_split() {
            let next = server.groups().last().unwrap().0 + 1;
            let ids: Vec<_> = (next..).map(GroupId).take(split.pieces.len()).collect();
            server.commit_split(split.group, &ids).unwrap();
            ids.into_iter().for_each(|id| server.start_tracking(PLAYER, id).unwrap());
        }
        for section in server.terrain_needs() {
            let ground = if section.x < -1 { WATER } else { STONE };
            let state = if section.y < 0 { ground } else { AIR };
            server.supply_terrain(section, &[state], &[]).unwrap();
        }
        server.tick(self.sent.len() as i64);
        server.drain_events();

        let outgoing = std::iter::from_fn(|| server.poll_outgoing());
        let payloads: Vec<_> = outgoing.map(|outgoing| outgoing.payload).collect();
        payloads.iter().for_each(|payload| self.client.receive(payload).unwrap());
        self.client.tick();
        self.sent.push(payloads);
    }

    pub fn save(&self, id: GroupId) -> Save {
        self.server.save(id, 4790, DVec3::ZERO, &BTreeMap::from_iter(game::states())).unwrap()
    }

    /// Every group has finite numbers, reads back from a save, and is the same on the client.
    pub fn check(&self) {
        for id in self.server.groups() {
            let Velocity { linear, angular } = self.server.velocity(id).unwrap();
            assert!(linear.is_finite() && angular.is_finite(), "{linear} {angular}");
            let save = self.save(id);
            assert_eq!(Save::decode(&save.encode()).as_ref(), Ok(&save));
            Self::new().server.load(id, save, STONE, |_| None).unwrap();
            // A large group arrives over several ticks.
            if let Some(seen) = self.client.group(id) {
                assert!(Some(seen.grid()) == self.server.grid(id), "the grids of {id} differ");
            }
        }
    }
}
