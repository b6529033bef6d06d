//! Parsers for the numbers on the command line.

use std::fmt::Display;
use std::str::FromStr;

use glam::{DVec3, IVec3};
use zarith_core::limits::WORLD_REACH;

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

pub(crate) fn position(text: &str) -> Result<DVec3, String> {
    triple(text, within(-WORLD_REACH, WORLD_REACH)).map(DVec3::from).ok_or_else(|| {
        format!("it must be three numbers such as 0,64,0, each within {WORLD_REACH} of zero")
    })
}

pub(crate) fn cell(text: &str) -> Result<IVec3, &'static str> {
    let parts = triple(text, within(i32::MIN, i32::MAX));
    parts.map(IVec3::from).ok_or("it must be three whole numbers such as 8,2,-3")
}

fn triple<T>(text: &str, part: impl Fn(&str) -> Result<T, String>) -> Option<[T; 3]> {
    text.split(',').map(part).collect::<Result<Vec<_>, _>>().ok()?.try_into().ok()
}
