//! What a player on the server looks at.

use zarith_core::GroupId;
use zarith_core::pick::{self, Hit, Ray};

use crate::Server;

impl Server {
    /// The nearest block of any group whose outline `ray` meets.
    pub fn pick(&self, ray: &Ray) -> Option<(GroupId, Hit)> {
        let hits = self.groups.iter().filter_map(|(id, group)| {
            let (grid, bounds) = (group.blocks.grid(), group.blocks.bounds()?);
            let outline = |state| self.facts.outline(state);
            Some((id, pick::cast(grid, bounds, &group.motion.pose(), ray, outline)?))
        });
        hits.min_by(|a, b| a.1.distance.total_cmp(&b.1.distance))
    }
}
