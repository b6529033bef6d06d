//! What a simulation is asked to do. Each value is checked as it is parsed.

use glam::DVec3;

use super::scene::Scene;
use crate::values::{position, within};

#[derive(clap::Args)]
pub(crate) struct SimulationOptions {
    /// What happens to the groups
    #[arg(long, value_enum, default_value_t = Scene::Glide)]
    pub scene: Scene,
    /// Blocks per 20 server ticks, which is m/s at 20 TPS
    #[arg(long, default_value_t = 5.0, allow_hyphen_values = true, value_parser = within(-150.0, 150.0))]
    pub speed: f64,
    /// The car's pedal, from 1 (full throttle) to -1 (full reverse)
    #[arg(long, default_value_t = 1.0, allow_hyphen_values = true, value_parser = within(-1.0_f32, 1.0))]
    pub throttle: f32,
    /// Where the first group's corner starts
    #[arg(long, value_name = "X,Y,Z", default_value = "0,64,0", allow_hyphen_values = true, value_parser = position)]
    pub at: DVec3,
    /// How many server ticks the scene lasts
    #[arg(long, default_value_t = 200, allow_negative_numbers = true, value_parser = within(1_u32, 100_000))]
    pub ticks: u32,
    /// Server ticks per second; the client always has 20
    #[arg(long, default_value_t = 20.0, allow_negative_numbers = true, value_parser = within(1.0, 200.0))]
    pub tps: f64,
    /// How much earlier or later than the mean a payload may arrive
    #[arg(long, value_name = "MS", default_value_t = 0.0, allow_negative_numbers = true, value_parser = within(0.0, 10_000.0))]
    pub jitter_ms: f64,
    /// How many copies of the build there are, side by side along +z
    #[arg(long, default_value_t = 1, allow_negative_numbers = true, value_parser = within(1_u32, 10_000))]
    pub groups: u32,
    /// Seeds the jitter
    #[arg(long, default_value_t = 0, allow_negative_numbers = true, value_parser = within(0, u64::MAX))]
    pub seed: u64,
}
