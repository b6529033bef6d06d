//! What a tick leaves to the host.

use glam::{DVec3, IVec3};
use zarith_core::block::GridBox;
use zarith_core::collide::{Changes, WorldBox};
use zarith_core::{GroupId, Pose};

use crate::{ArrowEvent, Blame, Collapse, Contact, KeptEntity, PlayerId, Server, SignSide};

/// Something that the host must follow after a tick.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs, reason = "the variants explain their fields")]
#[doc(hidden)]
pub enum ServerEvent {
    /// A block that held an entity has gone. The group has it no more, and its place is in the world.
    Detached { group: GroupId, entity: KeptEntity },
    /// A group is new, has moved or has other bounds. With none, it has lost its last block.
    Moved { group: GroupId, pose: Pose, bounds: Option<GridBox> },
    /// Something has become of a pinned arrow.
    Arrow(ArrowEvent),
    /// Groups that entities may stand on have changed. [Carry](Server::carry_entity) those near them.
    Decks(Changes),
    /// This player's client says that they are on a group. [Check](Server::check_aboard) it.
    Aboard(PlayerId),
    /// [`Server::take_stale_looks`] has something to give.
    StaleLooks,
    /// A player in reach has closed the editor that [`Server::edit_sign`] opened.
    SignWritten { player: PlayerId, side: SignSide, lines: Vec<String> },
    /// [`Server::poll_sighting`] has something to give.
    Sightings,
    /// There may be joints to check, or [ended](Server::take_ended_joints) ones, or [groups to save](Server::take_tied_groups).
    Joints,
    /// A small piece has lain still for a minute, and holds nothing that the library knows of but its blocks.
    Debris(GroupId),
    /// A group has plunged into water, over so many blocks of its surface and at so many m/s.
    Splashed { place: DVec3, width: f64, speed: f64 },
    /// A group has run into a block of the world that [gives way](Server::crushed_blocks).
    Crushed { group: GroupId, position: IVec3 },
    /// A group that `actor` answers for is about to push a parked one. [Say](Server::allow_approach) whether it may.
    Approached { group: GroupId, actor: Option<u128> },
    /// A contact has begun. If it has `culprits`, ask for its [impact](Server::impact) in the name of each.
    Collided { contact: Contact, culprits: Vec<Blame> },
    /// A group has passed through a box fast enough to [hurt](Server::injury) the entities in it.
    Rushing { group: GroupId, way: WorldBox, culprit: Blame },
    /// A group is about to break under a load.
    Overloaded(Collapse),
}

impl Server {
    /// Call it once after each [`tick`](Self::tick). The events are in the order of their kinds,
    /// and then by ascending id.
    #[doc(hidden)]
    pub fn drain_events(&mut self) -> Vec<ServerEvent> {
        let detached = self.features.attachments.take_detached(&self.level).into_iter();
        let mut events: Vec<_> =
            detached.map(|(group, entity)| ServerEvent::Detached { group, entity }).collect();
        for (id, group) in self.level.groups.iter_mut() {
            if group.motion.take_report() {
                let (pose, bounds) = (group.motion.pose(), group.blocks.bounds());
                events.push(ServerEvent::Moved { group: id, pose, bounds });
            }
        }
        events.extend(self.follow_arrows().into_iter().map(ServerEvent::Arrow));
        let decks = self.features.riding.survey_decks(&mut self.level);
        events.extend((decks != Changes::default()).then_some(ServerEvent::Decks(decks)));
        events.extend(self.features.riding.players_aboard().map(ServerEvent::Aboard));
        events.extend(self.features.looks.has_stale().then_some(ServerEvent::StaleLooks));
        for (player, (side, lines)) in self.features.signs.take_written() {
            events.push(ServerEvent::SignWritten { player, side, lines: lines.into_vec() });
        }
        events.extend(self.features.tracking.has_sightings().then_some(ServerEvent::Sightings));
        events
            .extend(self.features.joints.take_due(self.level.ticks).then_some(ServerEvent::Joints));
        events.extend(self.stale_debris().into_iter().map(ServerEvent::Debris));
        let splashes = self.level.physics.take_splashes().into_iter();
        events.extend(splashes.map(|it| ServerEvent::Splashed {
            place: it.place,
            width: it.width,
            speed: it.speed,
        }));
        let crushed = self.crushed_blocks().into_iter();
        events.extend(crushed.map(|(group, position)| ServerEvent::Crushed { group, position }));
        let questions = self.features.moorings.questions.drain(..);
        events.extend(questions.map(|(group, actor)| ServerEvent::Approached { group, actor }));
        events.extend(self.impact_events());
        events.extend(self.features.loads.questions.drain(..).map(ServerEvent::Overloaded));
        events
    }
}
