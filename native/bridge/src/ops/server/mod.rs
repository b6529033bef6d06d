//! A server's groups, its players and its tick.

mod arrows;
mod attached;
mod bodies;
mod builds;
mod cover;
mod edits;
mod fire;
mod floating;
mod impacts;
mod joints;
mod looks;
mod mods;
mod physics;
mod riding;
mod rights;
mod tracking;
mod vehicles;

use std::collections::BTreeSet;
use std::iter;

use zarith_core::block::{BlockFacts, GridBox};
use zarith_core::collide::{Changes, WorldBox};
use zarith_core::glam::{DVec3, IVec3, Vec3};
use zarith_core::pick::{Hit, Ray};
use zarith_core::{CellId, Direction, GroupId, PlayerId, Pose, StateId};
use zarith_server::{
    ArrowEvent, Blame, Collapse, Contact, GroupFlags, Intent, KeptEntity, PlayerView, Recipient,
    Server, ServerError, ServerEvent, SignSide,
};

use crate::schema::{BlockList, Operation, choice, operations, record};

pub const MODULES: &[fn() -> Vec<Operation>] = &[
    operations,
    arrows::operations,
    attached::operations,
    bodies::operations,
    builds::operations,
    cover::operations,
    edits::operations,
    fire::operations,
    floating::operations,
    impacts::operations,
    joints::operations,
    looks::operations,
    mods::operations,
    physics::operations,
    riding::operations,
    rights::operations,
    tracking::operations,
    vehicles::operations,
];

operations!(
    mod throws_on_panic {
        /// Says what states are, by their numbers.
        fn supply_facts(server: &mut Server, facts: Vec<(u32, BlockFacts)>) {
            facts.into_iter().for_each(|(state, facts)| server.supply_facts(StateId(state), facts));
        }

        /// Adds a group, which nobody tracks yet.
        fn spawn(
            server: &mut Server,
            group: GroupId,
            blocks: BlockList,
            pose: Pose,
            flags: GroupFlags,
        ) {
            server.spawn(group, blocks.0, pose, flags)?;
        }
    }

    mod blank_on_panic {
        /// Drops the facts of all states.
        fn forget_facts(server: &mut Server) {
            server.forget_facts();
        }

        /// Gives whether there was such a group.
        fn despawn(server: &mut Server, group: GroupId) -> bool {
            server.despawn(group)
        }

        /// Gives a group a UUID that the host stores itself. One that is taken changes nothing: the game drops
        /// such an entity.
        fn adopt_uuid(server: &mut Server, group: GroupId, uuid: u128) {
            match server.adopt_uuid(group, uuid) {
                Err(ServerError::UuidTaken(_)) => (),
                outcome => outcome?,
            }
        }

        /// The loaded group of a UUID.
        fn find_by_uuid(server: &Server, uuid: u128) -> Option<GroupId> {
            server.find_by_uuid(uuid)
        }

        /// Nothing if there is no such group.
        fn describe(server: &Server, group: GroupId) -> Option<Summary> {
            let found = server.grid(group).zip(server.flags(group));
            found.map(|(grid, flags)| Summary {
                blocks: grid.len(),
                flags,
                bounds: server.bounds(group),
            })
        }

        /// Moves a group. Clients draw it gliding there.
        fn set_pose(server: &mut Server, group: GroupId, pose: Pose) {
            server.set_pose(group, pose)?;
        }

        /// Moves a group so that it is not drawn on the way.
        fn teleport(server: &mut Server, group: GroupId, pose: Pose) {
            server.teleport(group, pose)?;
        }

        /// Sets whether entities collide with a group.
        fn set_solid(server: &mut Server, group: GroupId, solid: bool) {
            server.set_solid(group, solid)?;
        }

        /// Keeps a group from moving by physics and from splitting, or lets it go.
        fn set_fixed(server: &mut Server, group: GroupId, fixed: bool) {
            server.set_fixed(group, fixed)?;
        }

        /// Where a group is.
        fn pose(server: &Server, group: GroupId) -> Option<Pose> {
            server.pose(group)
        }

        /// Where a group was, so far of the way between the last two ticks.
        fn render_pose(server: &Server, group: GroupId, partial_tick: f64) -> Option<Pose> {
            server.render_pose(group, partial_tick)
        }

        /// The nearest block that a ray through the world meets.
        fn pick(server: &Server, origin: DVec3, direction: DVec3, reach: f64) -> Option<Picked> {
            server.pick(&Ray { origin, direction, reach }).map(Picked::from)
        }

        /// The first block that it meets in each group, the nearest first.
        fn pick_each(server: &Server, origin: DVec3, direction: DVec3, reach: f64) -> Vec<Picked> {
            let found = server.pick_each(&Ray { origin, direction, reach });
            found.into_iter().map(Picked::from).collect()
        }

        /// Forgets a player, with all that they were still to get.
        fn remove_player(server: &mut Server, player: PlayerId) {
            server.remove_player(player);
        }

        /// Sends a player a group, and from now on what happens to it.
        fn start_tracking(server: &mut Server, player: PlayerId, group: GroupId) {
            server.start_tracking(player, group)?;
        }

        /// Sends a player no more about a group.
        fn stop_tracking(server: &mut Server, player: PlayerId, group: GroupId) {
            server.stop_tracking(player, group);
        }

        /// The players who track a group.
        fn trackers(server: &Server, group: GroupId) -> Vec<PlayerId> {
            server.trackers(group).collect()
        }

        /// Acts on one payload from a player. Gives how often to poll for intents, or nothing if the payload
        /// was dropped unread, as part of a flood.
        fn receive(server: &mut Server, sender: Sender, payload: &[u8]) -> Option<usize> {
            let Sender { player, eye, reach, has_hands } = sender;
            server.set_has_hands(player, has_hands);
            server.update_player(player, PlayerView { eye, reach })?;
            match server.receive(player, payload) {
                Err(ServerError::Throttled(_)) => None,
                outcome => outcome.map(|()| {
                    Some(server.waiting_requests() + usize::from(server.touched(player).is_some()))
                })?,
            }
        }

        /// The next thing a player may do. Commit or drop it before polling again.
        fn poll_intent(server: &mut Server) -> Option<Intent> {
            server.poll_intent()
        }

        /// Advances all groups by a tick.
        fn tick(server: &mut Server, game_time: i64) {
            server.tick(game_time);
        }

        /// What the last tick has done. The groups in `also` are listed as moved in any case.
        fn drain_events(server: &mut Server, also: Vec<GroupId>) -> Vec<ServerEvent> {
            let (events, mut also) = (server.drain_events(), BTreeSet::from_iter(also));
            for event in &events {
                if let ServerEvent::Moved { group, .. } = event {
                    also.remove(group);
                }
            }
            let moved = also.into_iter().filter_map(|group| {
                Some(ServerEvent::Moved {
                    group,
                    pose: server.pose(group)?,
                    bounds: server.bounds(group),
                })
            });
            moved.chain(events).collect()
        }

        /// All payloads that wait. Send them before changing who tracks what.
        fn drain_outgoing(server: &mut Server) -> Vec<Outgoing> {
            let addressed = iter::from_fn(|| server.poll_outgoing()).map(|it| {
                let (Recipient::Player(PlayerId(id)) | Recipient::Trackers(GroupId(id))) = it.to;
                let to_trackers = matches!(it.to, Recipient::Trackers(_));
                Outgoing { to_trackers, id, payload: it.payload }
            });
            addressed.collect()
        }
    }
);

record!(
    /// A group's number of blocks, its flags, and the box around its blocks if it has any.
    #[crosses(reply)]
    struct Summary {
        blocks: usize,
        flags: GroupFlags,
        bounds: Option<GridBox>,
    }

    /// Where a player is, and whether they can touch groups.
    #[crosses(request)]
    struct Sender {
        player: PlayerId,
        eye: DVec3,
        reach: f64,
        has_hands: bool,
    }

    /// A block and its side in the grid, and the point of the world where a ray meets it.
    #[crosses(reply)]
    struct Picked {
        group: GroupId,
        position: IVec3,
        side: Direction,
        point: DVec3,
    }

    /// A payload for the trackers of the group `id`, or else for the player `id`.
    #[crosses(reply)]
    struct Outgoing {
        to_trackers: bool,
        id: u32,
        payload: Vec<u8>,
    }
);

choice!(
    /// Something a player may do as far as the server's rules go. Dropping it changes nothing.
    #[crosses(reply)]
    enum Intent {
        /// Break a block, unless it takes the player's tool longer than the unsigned `longest_break_ticks`.
        Mine {
            player: PlayerId,
            group: GroupId,
            cell: CellId,
            state: StateId,
            world_position: DVec3,
            longest_break_ticks: u32,
        },
        /// Put the held block against another. All is in the grid's frame, and `point` from that block's corner.
        Place {
            player: PlayerId,
            group: GroupId,
            against: IVec3,
            side: Direction,
            point: Vec3,
            off_hand: bool,
        },
        /// Use the block at a grid position, as in opening a door, or the held item on that side of it.
        Use { player: PlayerId, group: GroupId, position: IVec3, side: Direction, off_hand: bool },
        /// Punch the fire at a grid position.
        PutOut { player: PlayerId, group: GroupId, spot: IVec3 },
    }

    /// Something that a tick leaves for the host to follow up.
    #[crosses(reply)]
    enum ServerEvent {
        /// An entity has lost a block that held it, and has left its group. Its place is in the world.
        Detached { group: GroupId, entity: KeptEntity },
        /// A group is new, elsewhere or of another size. It has no bounds if no block is left.
        Moved { group: GroupId, pose: Pose, bounds: Option<GridBox> },
        /// A pinned arrow has moved or come loose.
        Arrow { event: ArrowEvent = 0 },
        /// Groups that can carry entities have changed.
        Decks { changes: Changes = 0 },
        /// A player's client says that they are on a group.
        Aboard { player: PlayerId = 0 },
        /// Some blocks need a new update tag.
        StaleLooks {},
        /// A player in reach has closed the editor of a sign.
        SignWritten { player: PlayerId, side: SignSide, lines: Vec<String> },
        /// There are sightings to poll.
        Sightings {},
        /// There may be joints to check, or ended ones, or groups to save for them.
        Joints {},
        /// A small piece has lain still for a minute, and holds nothing that the library knows of but its blocks.
        Debris { group: GroupId = 0 },
        /// A group has plunged into water, over so many blocks of its surface and at so many m/s.
        Splashed { place: DVec3, width: f64, speed: f64 },
        /// A group has run into a block of the world that gives way. Break it, if the group may.
        Crushed { group: GroupId, position: IVec3 },
        /// A group that `actor` answers for is about to push a parked one. Say whether it may.
                Approached { group: GroupId, actor: Option<u128> },
        /// A contact has begun. If it has `culprits` it may break blocks, in the name of each.
        Collided { contact: Contact, culprits: Vec<Blame> },
        /// A group has passed through a box fast enough to hurt the entities in it.
        Rushing { group: GroupId, way: WorldBox, culprit: Blame },
        /// A group is about to break under a load. Say whether it may.
        Overloaded { collapse: Collapse = 0 },

    }
);

impl From<(GroupId, Hit)> for Picked {
    fn from((group, hit): (GroupId, Hit)) -> Self {
        Self { group, position: hit.position, side: hit.side, point: hit.point }
    }
}
