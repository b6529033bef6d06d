//! What pushes a vehicle besides its wheels, and the settings of each such part.

use super::settings::{Key, Settings, keys};
use crate::bytes::{DecodeError, Put, Reader};

keys! {
    /// Drives and steers what floats.
    HullSetting {
        /// Its top speed without sails, in m/s.
        Speed "speed" = 4.5 in 0.0, 40.0;
        /// The speed that ever more sails bring it toward.
        SailSpeed "sail speed" = 12.0 in 0.0, 40.0;
        /// Blocks of sail.
        Sails "sails" = 0.0 in 0.0, 1e7;
        /// Its fastest turn, in rad/s. A long hull turns more slowly.
        TurnRate "turn rate" = 0.7 in 0.0, 3.0;
    }
}

keys! {
    /// Hot air, and what drives an airship.
    EnvelopeSetting {
        /// Its top speed, in m/s.
        Speed "speed" = 9.0 in 0.0, 40.0;
        /// How fast it climbs and sinks, in m/s.
        ClimbSpeed "climb speed" = 3.0 in 0.1, 20.0;
        /// Its fastest turn, in rad/s. A long airship turns more slowly.
        TurnRate "turn rate" = 0.6 in 0.0, 3.0;
        /// The height above which it does not climb.
        Ceiling "ceiling" = 384.0 in -2048.0, 4096.0;
        /// Blocks of hot air. Each carries two tonnes.
        Air "air" = 1e6 in 0.0, 1e7;
        /// The most air that it has held. With a tenth less, it is holed.
        FullAir "full air" = 0.0 in 0.0, 1e7;
        /// Blocks of envelope, which slow its fall.
        Cloth "cloth" = 1e6 in 0.0, 1e7;
    }
}

keys! {
    /// Keeps a vehicle upright on any number of wheels.
    BalanceSetting {
        /// How far it leans into a turn, in radians.
        Lean "lean" = 0.6 in 0.0, 0.9;
    }
}

keys! {
    /// Wings and a propeller.
    WingSetting {
        /// Slower than this many m/s, the wings do not carry it.
        StallSpeed "stall speed" = 12.0 in 2.0, 60.0;
        /// Its top speed in level flight, in m/s.
        Speed "speed" = 36.0 in 5.0, 80.0;
        /// The propeller's pull, in m/s².
        Thrust "thrust" = 6.0 in 0.0, 30.0;
        /// How steeply it climbs and dives, in radians.
        Pitch "pitch" = 0.3 in 0.05, 0.8;
        /// How far it banks in a turn, in radians.
        Bank "bank" = 0.8 in 0.05, 1.0;
    }
}

keys! {
    /// A helicopter's rotor.
    RotorSetting {
        /// Its top speed, in m/s.
        Speed "speed" = 20.0 in 0.0, 60.0;
        /// How fast it climbs and sinks, in m/s.
        ClimbSpeed "climb speed" = 5.0 in 0.1, 20.0;
        /// How fast it turns, in rad/s.
        TurnRate "turn rate" = 1.2 in 0.0, 3.0;
        /// How far it tilts to speed up or slow down, in radians.
        Tilt "tilt" = 0.4 in 0.05, 0.8;
    }
}

keys! {
    /// A rocket's engine, which pushes along the grid's up.
    RocketSetting {
        /// In m/s². Gravity takes 9.81 of them.
        Thrust "thrust" = 18.0 in 0.0, 60.0;
        /// For how many seconds a full tank burns.
        BurnTime "burn time" = 15.0 in 0.1, 3600.0;
        /// How many seconds on the ground fill the tank. At 0 it is never filled.
        RefuelTime "refuel time" = 30.0 in 0.0, 3600.0;
        /// How far the keys tilt it, in radians.
        Tilt "tilt" = 0.35 in 0.0, 1.0;
    }
}

macro_rules! parts {
    ($($(#[$doc:meta])* $part:ident($key:ident) $name:literal = $number:literal,)*) => {
        /// One source of force. A vehicle has at most one of each kind.
        #[derive(Clone, Debug, PartialEq)]
        #[non_exhaustive]
        pub enum Part {
            $($(#[$doc])* $part(Settings<$key>),)*
        }

        impl Part {
            pub(super) const KINDS: usize = [$($number),*].len();

            /// The part of that name, with these settings in place of the defaults.
            pub fn named(name: &str, values: &[(String, f64)]) -> Result<Self, DecodeError> {
                match name {
                    $($name => Settings::named(values).map(Self::$part),)*
                    _ => Err(DecodeError::invalid("part", format!("there is none called {name:?}"))),
                }
            }

            /// What its kind is called.
            pub fn name(&self) -> &'static str {
                match self {
                    $(Self::$part(_) => $name,)*
                }
            }

            pub(super) fn encode(&self, out: &mut Vec<u8>) {
                match self {
                    $(Self::$part(settings) => {
                        out.put_u8($number);
                        settings.encode(out);
                    })*
                }
            }

            pub(super) fn decode(input: &mut Reader) -> Result<Self, DecodeError> {
                match input.u8("part")? {
                    $($number => Settings::decode(input).map(Self::$part),)*
                    other => Err(DecodeError::invalid("part", format!("there is no kind {other}"))),
                }
            }
        }
    };
}

parts! {
    /// Makes it a boat wherever it floats.
    Hull(HullSetting) "hull" = 0,
    /// Makes it an airship.
    Envelope(EnvelopeSetting) "envelope" = 1,
    /// Makes it a motorcycle, if it leans.
    Balance(BalanceSetting) "balance" = 2,
    /// Makes it a plane.
    Wings(WingSetting) "wings" = 3,
    /// Makes it a helicopter.
    Rotor(RotorSetting) "rotor" = 4,
    /// Makes it a rocket.
    Rocket(RocketSetting) "rocket" = 5,
}

/// What a vehicle is to its driver. That decides the keys, the dashboard and the sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Drive {
    Boat,
    Car,
    Motorcycle,
    Hover,
    Airship,
    Plane,
    Helicopter,
    Rocket,
}

impl Drive {
    /// All, by number. Of two that a vehicle could be, it is the later.
    pub const ALL: [Self; 8] = [
        Self::Boat,
        Self::Car,
        Self::Motorcycle,
        Self::Hover,
        Self::Airship,
        Self::Plane,
        Self::Helicopter,
        Self::Rocket,
    ];

    /// Whether its driver can lift it off the ground.
    pub fn flies(self) -> bool {
        self >= Self::Hover
    }

    pub(super) fn of(part: &Part) -> Self {
        match part {
            Part::Hull(_) => Self::Boat,
            Part::Envelope(_) => Self::Airship,
            Part::Balance(it) if it.get(BalanceSetting::Lean) > 0.0 => Self::Motorcycle,
            Part::Balance(_) => Self::Car,
            Part::Wings(_) => Self::Plane,
            Part::Rotor(_) => Self::Helicopter,
            Part::Rocket(_) => Self::Rocket,
        }
    }
}
