use super::Client;
use crate::StateId;
use crate::block::BlockFacts;
use crate::shade::ShadeUpdate;

impl Client {
    /// What has changed about the cover of the world. Call it after each [`tick`](Self::tick),
    /// until it is done. A group out of sight shades too, so this has needs of its own.
    pub fn update_shade(&mut self) -> ShadeUpdate {
        self.shade.update(&self.replica)
    }

    /// Answers [`ShadeUpdate::Needs`].
    pub fn supply_shade_facts(&mut self, state: StateId, facts: &BlockFacts) {
        self.shade.supply(state, facts);
    }
}
