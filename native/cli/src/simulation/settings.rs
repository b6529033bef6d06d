//! What a simulation is asked to do. Each value is checked as it is parsed.

use std::fmt::Display;
use std::str::FromStr;

use glam::DVec3;
use zarith_core::limits::WORLD_REACH;

use super::scene::Scene;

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

pub(crate) fn within<T>(min: T, max: T) -> impl Fn(&str) -> Result<T, String> + Clone
where
    T: FromStr + PartialOrd + Display + Copy,
{
    move |text| {
        let number = text.trim().parse().ok().filter(|number| (min..=max).contains(number));
        // Only a type that holds fractions reads this.
        let kind = if "0.5".parse::<T>().is_ok() { "number" } else { "whole number" };
        number.ok_or_else(|| format!("it must be a {kind} from {min} to {max}"))
    }
}

fn position(text: &str) -> Result<DVec3, String> {
    let parts = text.split(',').map(within(-WORLD_REACH, WORLD_REACH));
    let parts = parts.collect::<Result<Vec<_>, _>>().ok();
    let parts = parts.and_then(|parts| <[f64; 3]>::try_from(parts).ok());
    parts.map(DVec3::from).ok_or_else(|| {
        format!("it must be three numbers such as 0,64,0, each within {WORLD_REACH} of zero")
    })
}
