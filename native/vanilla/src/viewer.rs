use std::collections::BTreeMap;
use std::fmt;

use glam::DVec3;
use zarith_core::{GroupId, StateId};

use crate::choose::ClientState;
use crate::edition::{Edition, Marker, Packets, Place};
use crate::shown::ShownGroup;
use crate::{BedrockVersion, JavaVersion, Scene};

/// Far above any id that a game hands out, and still positive.
const FIRST_ENTITY_ID: u32 = 1 << 30;
const JAVA_STONE: u32 = 1;

type StateMap = Box<dyn Fn(StateId) -> Option<u32> + Send + Sync>;

/// What one player without the mod has been shown.
///
/// Call [`show`](Self::show) and [`hide`](Self::hide) as groups enter and leave their sight, and
/// [`tick`](Self::tick) once per tick, after the groups have moved.
pub struct Viewer {
    client: Connection,
    states: Option<StateMap>,
    budget: usize,
    /// A group has no entities until the next tick.
    groups: BTreeMap<GroupId, Option<ShownGroup>>,
    hidden: Vec<ShownGroup>,
}

/// The packets for a client, and the ids of its entities.
pub(crate) struct Connection {
    pub(crate) edition: Box<dyn Edition>,
    pub(crate) out: Packets,
    next_id: u32,
    free_ids: Vec<u32>,
}

impl Viewer {
    /// A Java Edition player, with a budget of 2,048 blocks. The host's state numbers are taken to
    /// be the client's, and a modded block is shown as stone.
    pub fn java(version: JavaVersion) -> Self {
        Self::new(Box::new(version), 2048)
    }

    /// A Bedrock player, with a budget of 256 blocks. `states` gives the block's runtime id.
    pub fn bedrock(
        version: BedrockVersion,
        states: impl Fn(StateId) -> Option<u32> + Send + Sync + 'static,
    ) -> Self {
        Self::new(Box::new(version), 256).with_states(states)
    }

    /// Turns the host's states into the client's. `None` leaves a block out.
    #[must_use]
    pub fn with_states(
        self,
        states: impl Fn(StateId) -> Option<u32> + Send + Sync + 'static,
    ) -> Self {
        Self { states: Some(Box::new(states)), ..self }
    }

    /// Shows at most this many blocks, of all groups together.
    #[must_use]
    pub fn with_budget(self, blocks: usize) -> Self {
        Self { budget: blocks, ..self }
    }

    /// Shows a group from the next tick on; afresh, if it is shown already.
    pub fn show(&mut self, group: GroupId) {
        self.hidden.extend(self.groups.insert(group, None).flatten());
    }

    /// Removes a group's entities on the next tick.
    pub fn hide(&mut self, group: GroupId) {
        self.hidden.extend(self.groups.remove(&group).flatten());
    }

    /// The groups that it shows, ascending.
    pub fn groups(&self) -> impl Iterator<Item = GroupId> {
        self.groups.keys().copied()
    }

    /// The packets that bring the client up to date, for a player whose eyes are at `eye`. Each is
    /// a packet id and its fields; framing, compression and encryption are the host's.
    #[must_use = "the client must get every packet, in order"]
    pub fn tick(&mut self, eye: DVec3, scene: &impl Scene) -> Vec<Vec<u8>> {
        let (client, eye) = (&mut self.client, if eye.is_finite() { eye } else { DVec3::ZERO });
        let mut views = Vec::new();
        self.groups.retain(|&id, shown| {
            let view = scene.group(id);
            let ends =
                |shown: &mut ShownGroup| view.is_none_or(|v| shown.is_badly_anchored(&v, eye));
            self.hidden.extend(shown.take_if(ends));
            views.extend(view.map(|view| (id, view)));
            view.is_some()
        });
        let ended = self.hidden.drain(..).flat_map(|shown| shown.end(client)).collect();
        client.remove(ended);

        let shows = |state| {
            let look = Some(scene.look(state)).filter(|look| look.drawn)?;
            let unmapped = Some(if look.modded { JAVA_STONE } else { state.0 });
            let state = self.states.as_ref().map_or(unmapped, |states| states(state))?;
            Some(ClientState { state, opaque: look.opaque })
        };
        // Small groups first, so that what they leave of their equal share goes to large ones.
        views.sort_by_key(|(_, view)| view.blocks.grid().len());
        let mut unspent = self.budget;
        for ((id, view), left) in views.iter().zip((1..=views.len()).rev()) {
            let slot = self.groups.entry(*id).or_default();
            let shown = slot.get_or_insert_with(|| ShownGroup::new(client, view, eye));
            shown.tick(client, view, eye, unspent.div_ceil(left), &shows);
            unspent -= shown.block_count();
        }
        std::mem::take(&mut client.out)
    }

    fn new(edition: Box<dyn Edition>, budget: usize) -> Self {
        let (out, free_ids) = Default::default();
        let client = Connection { edition, out, next_id: FIRST_ENTITY_ID, free_ids };
        Self { client, states: None, budget, groups: BTreeMap::new(), hidden: Vec::new() }
    }
}

impl Connection {
    pub(crate) fn new_id(&mut self) -> u32 {
        self.free_ids.pop().unwrap_or_else(|| {
            let next = self.next_id.wrapping_add(1);
            std::mem::replace(&mut self.next_id, next)
        })
    }

    pub(crate) fn add_marker(&mut self, uuid: u128, at: Place) -> Marker {
        let id = self.new_id();
        Marker::add(&*self.edition, &mut self.out, id, uuid, at)
    }

    pub(crate) fn remove(&mut self, ids: Vec<u32>) {
        if !ids.is_empty() {
            self.edition.remove(&mut self.out, &ids);
            self.free_ids.extend(ids);
        }
    }
}

impl fmt::Debug for Viewer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Viewer");
        fields.field("budget", &self.budget).field("groups", &self.groups).finish_non_exhaustive()
    }
}
