//! Groups that break under their weight.

use zarith_core::GroupId;

use super::lifecycle::Features;
use crate::Server;
use crate::damage::load::Circumstances;
use crate::physics::Drives;

#[doc(hidden)]
impl Server {
    /// Lets groups collapse and trunks topple, which at first they do not. The host must then
    /// answer [`ServerEvent::Overloaded`](crate::ServerEvent::Overloaded). Turning it off makes
    /// every group count as built the way that it is.
    pub fn set_collapsing(&mut self, is_on: bool) {
        self.features.loads.turn(is_on);
    }

    /// If a [`Collapse`](crate::Collapse) `is_allowed`, [`poll_split`](Self::poll_split) offers its
    /// pieces. If not, or with no answer by the next tick, the group counts as built to bear it.
    pub fn settle_collapse(&mut self, id: GroupId, is_allowed: bool) {
        if let Some(pieces) = self.features.loads.settle(id, is_allowed) {
            self.features.splits.fracture(id, pieces);
        }
    }

    pub(super) fn check_loads(&mut self) {
        let Features { loads, splits, vehicles, deeds, moorings, .. } = &mut self.features;
        let known = Circumstances {
            splits,
            is_vehicle: &|id| vehicles.acts_on(id),
            is_ship: &|id| deeds.get(id).is_ship,
            blame: &|level, id| moorings.blame(level, id),
        };
        loads.tick(&mut self.level, &known);
    }
}
