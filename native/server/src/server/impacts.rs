//! Contacts, and the harm that the hard ones do.

use zarith_core::GroupId;

use super::events::ServerEvent;
use crate::damage::impact::{self, MOST_PER_TICK};
use crate::{Blow, Bystander, Contact, Impact, Server};

#[doc(hidden)]
impl Server {
    /// The contacts that began in the last tick, the hardest first: one for each pair, and at most 256.
    pub fn contacts(&self) -> impl Iterator<Item = Contact> {
        self.level.physics.contacts.begun.iter().map(|it| it.0)
    }

    /// What a pair's contact of the last tick does to their blocks, if the `spared` groups cannot
    /// be harmed. Remove the blocks that break, and hand the rest to [`wear`](Self::wear).
    pub fn impact(&self, id: GroupId, other: Option<GroupId>, spared: &[GroupId]) -> Impact {
        let mut begun = self.level.physics.contacts.begun.iter();
        let found = begun.find(|(contact, _)| (contact.group, contact.other) == (id, other));
        let assess = |found| impact::assess(&self.level, &self.features.wear, found, spared);
        found.and_then(assess).unwrap_or_default()
    }

    /// Lets a pair go on with a [share](Impact::follow_through) of the speed that they met at.
    pub fn follow_through(&mut self, id: GroupId, other: Option<GroupId>, share: f64) {
        for id in [Some(id), other].into_iter().flatten().filter(|_| share > 0.0) {
            self.level.physics.follow_through(id, share.min(1.0));
        }
    }

    /// The blocks that stopped the rays of the last explosion, and were hurt by it.
    pub fn near_misses(&self) -> Vec<Blow> {
        self.blasts.near_misses.blows(&self.level, &self.features.wear)
    }

    /// Weakens blocks until five minutes after their last blow.
    pub fn wear(&mut self, blows: impl IntoIterator<Item = Blow>) {
        blows.into_iter().for_each(|blow| self.features.wear.add(&self.level, blow));
    }

    /// The half hearts that a group has cost an entity in the last tick, if it has hit it.
    pub fn injury(&self, victim: &Bystander) -> Option<f64> {
        self.injuries.damage(&self.level, victim)
    }

    pub(super) fn impact_events(&mut self) -> Vec<ServerEvent> {
        let Self { level, features, injuries, .. } = self;
        features.wear.heal(level.ticks);

        let (mut events, mut harmful) = (Vec::new(), 0);
        for begun in &level.physics.contacts.begun {
            let mut strikers = Vec::new();
            if harmful < MOST_PER_TICK {
                strikers = impact::strikers(level, begun, |id| features.vehicles.is_on_wheels(id));
                harmful += usize::from(!strikers.is_empty());
            }
            let culprits =
                strikers.into_iter().map(|id| features.moorings.blame(level, id)).collect();
            events.push(ServerEvent::Collided { contact: begun.0, culprits });
        }
        for (striker, struck) in level.physics.contacts.begun.iter().filter_map(impact::knock) {
            features.moorings.note_knock(level, striker, struck);
        }
        let blame = |id| features.moorings.blame(level, id);
        let rushing = injuries.follow(level, features.riding.riders());
        let event = |(group, way)| ServerEvent::Rushing { group, way, culprit: blame(group) };
        events.extend(rushing.into_iter().map(event));
        events
    }
}
