use glam::DVec3;

/// What the rules need to know about a player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlayerView {
    /// The world position of the eyes.
    pub eye: DVec3,
    /// The game's block interaction range.
    pub reach: f64,
}
