//! Asks a client for all that a frame shows, and checks that every number is finite.

use std::collections::BTreeMap;

use zarith_core::GroupId;
use zarith_core::client::{Client, Host};
use zarith_core::collide::{Body, Need, Ride, Terrain};
use zarith_core::glam::{DVec3, IVec3};
use zarith_core::mesh::Vertex;
use zarith_core::pick::{Hit, Ray};
use zarith_core::shade::ShadeUpdate;

const PARTIAL_TICK: f64 = 0.4;

pub struct Screen<H> {
    host: H,
    buffers: BTreeMap<GroupId, Vec<Vertex>>,
}

/// A player who stands at `feet`.
pub fn body(feet: DVec3, ride: Option<Ride>) -> Body {
    Body {
        feet,
        width: 0.6,
        height: 1.8,
        velocity: DVec3::ZERO,
        step_height: 0.6,
        on_ground: true,
        holds_edges: false,
        gait: Default::default(),
        ride,
    }
}

impl<H: Host> Screen<H> {
    pub fn new(host: H) -> Self {
        Self { host, buffers: BTreeMap::new() }
    }

    /// Returns a block that the player could aim at, if there is one.
    pub fn show(&mut self, client: &mut Client) -> Option<(GroupId, Hit)> {
        while let ShadeUpdate::Needs(states) = client.update_shade() {
            states.into_iter().for_each(|id| client.supply_facts(id, self.host.state(id).0));
        }
        client.survey_decks();
        let ids: Vec<_> = client.replica().groups().map(|(id, _)| id).collect();
        let mut aimed = None;
        for id in ids {
            self.draw(client, id);
            let group = client.replica().group(id).unwrap();
            let first = group.grid().blocks().next().map_or(IVec3::ZERO, |block| block.1);
            let pose = group.render_pose(PARTIAL_TICK);
            assert!(pose.origin.is_finite() && pose.rotation.is_normalized(), "{pose:?}");
            let middle = pose.to_world(first.as_dvec3() + 0.5);
            let direction = DVec3::new(0.3, -1.0, 0.2);
            let ray = Ray { origin: middle - direction * 3.0, direction, reach: 5.0 };
            aimed = client.pick(&ray, PARTIAL_TICK, |_| false).or(aimed);
            assert!(aimed.is_none_or(|(_, hit)| hit.local_point.is_finite()), "{aimed:?}");
            self.walk(client, &body(middle + DVec3::Y * 0.5, Some(Ride::on(id))));
        }
        check_entities(client);
        aimed
    }

    fn draw(&mut self, client: &mut Client, id: GroupId) {
        let vertices = self.buffers.entry(id).or_default();
        client.update(id, &mut self.host, vertices).unwrap();
        for range in &client.draw_list(id, PARTIAL_TICK, None).ranges {
            for vertex in &vertices[range.quads.start as usize * 4..range.quads.end as usize * 4] {
                let mut numbers = vertex.position.iter().chain(&vertex.uv);
                assert!(numbers.all(|number| number.is_finite()), "{vertex:?}");
            }
        }
        client.flames(id, PARTIAL_TICK).into_iter().flat_map(|(_, flames)| flames).for_each(drop);
        if let Some(vehicle) = client.replica().group(id).unwrap().vehicle() {
            for wheel in vehicle.wheels(PARTIAL_TICK) {
                assert!(wheel.blocks.iter().all(|block| block.is_finite()), "{wheel:?}");
            }
        }
    }

    fn walk(&mut self, client: &mut Client, body: &Body) {
        let mut terrain = None;
        loop {
            let carried = client.carry(body, terrain.as_ref());
            let motion = DVec3::new(0.2, -0.1, 0.1);
            match carried
                .and_then(|it| Ok((it, client.walk_player(body, motion, terrain.as_ref())?)))
            {
                Ok((carried, walked)) => {
                    assert!(carried.is_none_or(|it| it.shift.is_finite()), "{carried:?}");
                    let moved = walked.stride.unwrap_or_default().motion;
                    return assert!((walked.shift + walked.inherited + moved).is_finite());
                }
                Err(Need::States(states)) => {
                    states
                        .into_iter()
                        .for_each(|id| client.supply_facts(id, self.host.state(id).0));
                }
                Err(Need::Terrain(region)) => {
                    // The game has to list every box in it.
                    let size = region.max - region.min;
                    assert!(size.max_element() < 256.0, "the terrain of {region:?} is asked for");
                    // A region that holds the last one keeps the two queries from taking turns.
                    terrain = Some(Terrain { region: region.grown(256.0), boxes: Vec::new() });
                }
            }
        }
    }
}

fn check_entities(client: &mut Client) {
    let replica = client.replica();
    for (_, arrow) in replica.pinned_arrows(PARTIAL_TICK) {
        assert!(arrow.point.is_finite() && (arrow.yaw + arrow.pitch).is_finite(), "{arrow:?}");
    }
    for rider in replica.riders() {
        assert!((rider.from + rider.carried + rider.to + rider.goal).is_finite(), "{rider:?}");
    }
    for (id, _) in replica.groups() {
        for passenger in replica.passengers(id) {
            assert!(replica.seat_of(id, passenger.entity).is_none_or(DVec3::is_finite));
        }
    }
    while let Some((_, motion)) = client.poll_freed_arrow() {
        assert!(motion.is_finite(), "{motion}");
    }
}
