//! Settings arrays. Saves hold them, so a list of keys only ever grows at its end.

use std::marker::PhantomData;

use glam::Vec3;

use crate::bytes::{DecodeError, Put, Reader};
use crate::limits::GRID_REACH;

/// The most values of one array, its version included.
#[doc(hidden)]
pub const VALUES_PER_ARRAY: usize = 256;
const VERSION: f32 = 1.0;
const REACH: f32 = GRID_REACH as f32;

/// Names the values of one kind of array. Only this crate implements it.
pub trait Key: Copy + 'static {
    /// Every key, in the order of the array.
    const ALL: &[Self];

    /// Its place in [`ALL`](Self::ALL).
    #[doc(hidden)]
    fn index(self) -> usize;

    /// Its name in messages, then its default, its least and its greatest value.
    fn describe(self) -> (&'static str, [f32; 3]);

    /// The key of that name.
    fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|key| key.describe().0 == name)
    }
}

macro_rules! keys {
    ($(#[$doc:meta])* $name:ident {
        $($(#[$key_doc:meta])* $key:ident $text:literal = $default:literal in $min:expr, $max:expr;)*
    }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum $name {
            $($(#[$key_doc])* $key,)*
        }

        impl Key for $name {
            const ALL: &[Self] = &[$(Self::$key),*];

            fn index(self) -> usize {
                self as usize
            }

            fn describe(self) -> (&'static str, [f32; 3]) {
                match self {
                    $(Self::$key => ($text, [$default, $min, $max]),)*
                }
            }
        }
    };
}

pub(super) use keys;

keys! {
    /// Steering, brakes and springs.
    HandlingSetting {
        /// Full lock at a standstill, in radians.
        SteerAngle "steer angle" = 0.6 in 0.0, 1.5;
        /// The speed at which full lock has eased to half, in m/s.
        SteerEaseSpeed "steer ease speed" = 8.0 in 1.0, 1000.0;
        /// What the brakes take off, in m/s².
        Brake "brake" = 9.0 in 0.5, 50.0;
        /// The sideways force that a tyre holds, as a multiple of its load.
        Grip "grip" = 1.4 in 0.05, 10.0;
        /// How fast it bounces on its springs, in Hz.
        SpringFrequency "spring frequency" = 1.1 in 0.5, 3.0;
        /// The dampers' share of critical damping.
        Damping "damping" = 0.6 in 0.1, 1.5;
        /// How fast lift makes it climb or sink, in m/s. At 0 it does not hover.
        HoverSpeed "hover speed" = 0.0 in 0.0, 20.0;
    }
}

keys! {
    /// The engine and the gearbox.
    EngineSetting {
        /// In N·m for each tonne of the group.
        Torque "torque" = 140.0 in 0.0, 2000.0;
        /// With a driver and no throttle.
        IdleRpm "idle rpm" = 900.0 in 0.0, 2000.0;
        /// Where the engine stops pulling.
        MaxRpm "max rpm" = 6500.0 in 2000.0, 30000.0;
        /// 1 if the driver shifts.
        Manual "manual" = 0.0 in 0.0, 1.0;
        /// How many forward gears there are.
        Gears "gears" = 5.0 in 1.0, 16.0;
        /// The speed of first gear at the most rpm, in m/s.
        FirstGearSpeed "first gear speed" = 13.0 in 1.0, 80.0;
        /// That of the top gear. Each gear is the same factor faster than the one before.
        TopGearSpeed "top gear speed" = 68.0 in 1.0, 80.0;
        /// That of reverse.
        ReverseSpeed "reverse speed" = 13.0 in 1.0, 80.0;
    }
}

keys! {
    /// One wheel.
    WheelSetting {
        /// Where its hub is when the vehicle stands on level ground.
        X "hub x" = 0.0 in -REACH, REACH;
        /// As [`X`](Self::X).
        Y "hub y" = 0.0 in -REACH, REACH;
        /// As [`X`](Self::X).
        Z "hub z" = 0.0 in -REACH, REACH;
        /// In metres.
        Radius "radius" = 0.55 in 0.1, 4.0;
        /// As drawn, in metres.
        Width "width" = 0.5 in 0.05, 4.0;
        /// How far its hub can rise, in metres.
        Travel "travel" = 0.55 in 0.05, 3.0;
        /// Its share of the steer angle. A rear wheel that steers takes a negative one.
        Steering "steering" = 0.0 in -1.0, 1.0;
        /// 1 if the engine turns it.
        Driven "driven" = 1.0 in 0.0, 1.0;
        /// 1 if the handbrake holds it.
        Handbrake "handbrake" = 0.0 in 0.0, 1.0;
    }
}

/// A version, then a value for each key. A short array keeps the defaults, and the values of a
/// newer version's keys are carried along.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings<K>(Vec<f32>, PhantomData<K>);

impl<K: Key> Settings<K> {
    /// Takes an array, unless it is too long or holds a value outside its key's range.
    #[doc(hidden)]
    pub fn from_array(values: Vec<f32>) -> Result<Self, DecodeError> {
        let (value, limit) = (values.len() as u64, VALUES_PER_ARRAY as u64);
        if value > limit {
            return Err(DecodeError::OverLimit { field: "settings count", value, limit });
        }
        if !values.first().is_some_and(|&version| version >= VERSION) {
            return Err(DecodeError::invalid("settings", "they must start with a version from 1"));
        }
        for (key, value) in K::ALL.iter().zip(&values[1..]) {
            let (name, [_, min, max]) = key.describe();
            if !(min..=max).contains(value) {
                let reason = format!("{value} is not between {min} and {max}");
                return Err(DecodeError::invalid(name, reason));
            }
        }
        if !values.iter().all(|value| value.is_finite()) {
            return Err(DecodeError::invalid("settings", "one is not finite"));
        }
        Ok(Self(values, PhantomData))
    }

    /// The array, with its version.
    #[doc(hidden)]
    pub fn as_array(&self) -> &[f32] {
        &self.0
    }

    /// A value, or its default.
    pub fn get(&self, key: K) -> f32 {
        self.0.get(key.index() + 1).copied().unwrap_or(key.describe().1[0])
    }

    /// As [`get`](Self::get), for sums in `f64`.
    #[doc(hidden)]
    pub fn value(&self, key: K) -> f64 {
        self.get(key).into()
    }

    /// The defaults, but for the values of these names.
    #[doc(hidden)]
    pub fn named(values: &[(String, f64)]) -> Result<Self, DecodeError> {
        values.iter().try_fold(Self::default(), |all, (name, value)| {
            let unknown =
                || DecodeError::invalid("setting", format!("there is none called {name:?}"));
            all.with(K::named(name).ok_or_else(unknown)?, *value as f32)
        })
    }

    /// Whether a yes-or-no value is yes.
    pub fn is_on(&self, key: K) -> bool {
        self.get(key) >= 0.5
    }

    /// These settings with one value changed.
    pub fn with(&self, key: K, value: f32) -> Result<Self, DecodeError> {
        let mut values = self.0.clone();
        let missing = K::ALL[..=key.index()].iter().skip(values.len() - 1);
        values.extend(missing.map(|&key| self.get(key)));
        values[key.index() + 1] = value;
        Self::from_array(values)
    }

    pub(super) fn encode(&self, out: &mut Vec<u8>) {
        out.put_count(self.0.len());
        self.0.iter().for_each(|&value| out.put_f32(value));
    }

    pub(super) fn decode(input: &mut Reader) -> Result<Self, DecodeError> {
        let values = input.list(VALUES_PER_ARRAY, "settings count", |input| input.f32("setting"));
        Self::from_array(values?)
    }
}

impl<K> Default for Settings<K> {
    fn default() -> Self {
        Self(vec![VERSION], PhantomData)
    }
}

impl Settings<WheelSetting> {
    /// A default wheel with its hub there.
    pub fn at(hub: Vec3) -> Result<Self, DecodeError> {
        Self::from_array(vec![VERSION, hub.x, hub.y, hub.z])
    }

    /// Where the hub is at rest.
    pub fn hub(&self) -> Vec3 {
        [WheelSetting::X, WheelSetting::Y, WheelSetting::Z].map(|key| self.get(key)).into()
    }
}
