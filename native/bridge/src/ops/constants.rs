//! The numbers that callers share with the library.

use std::mem::offset_of;

use bitflags::Flags;
use zarith_core::block::{BlockFlags, FLUID_TINT, Fluid, Layer};
use zarith_core::client::{Sampling, Uniforms};
use zarith_core::light::{LightAtlas, LightPage};
use zarith_core::limits;
use zarith_core::mesh::{PackedQuad, PackedTemplate, Vertex};
use zarith_core::vehicle::{Condition, Drive};
use zarith_server::sea::Site;
use zarith_server::{Climate, DENSITIES, GroupFlags, Lack};

use crate::failure::Status;

/// A Java class of constants, named as the Rust type that documents them.
#[derive(Debug)]
#[cfg_attr(not(test), expect(dead_code, reason = "the digest reads it through `Debug`"))]
pub enum Constants {
    Numbers(&'static str, Vec<(&'static str, usize)>),
    /// The variants by their numbers, from 0.
    Enum(&'static str, Vec<&'static str>),
}

/// Fails to compile if a variant is missing.
macro_rules! variants {
    ($name:ident: $($variant:ident),*) => {{
        let _ = |value: $name| match value { $($name::$variant => ()),* };
        let mut variants = [$(($name::$variant as u32, stringify!($variant))),*];
        variants.sort_unstable();
        Constants::Enum(stringify!($name), variants.map(|(_, name)| name).into())
    }};
}

pub fn all() -> Vec<Constants> {
    let fluids = [("NONE", Fluid::NONE), ("WATER", Fluid::WATER), ("LAVA", Fluid::LAVA)];
    let sizes = [
        ("VERTEX_BYTES", size_of::<Vertex>()),
        ("QUAD_BYTES", 4 * size_of::<Vertex>()),
        ("COLOUR_OFFSET", offset_of!(Vertex, colour)),
        ("UV_OFFSET", offset_of!(Vertex, uv)),
        ("LIGHT_OFFSET", offset_of!(Vertex, light)),
    ];
    let shader = [
        ("QUAD_BYTES", size_of::<PackedQuad>()),
        ("TEMPLATE_BYTES", size_of::<PackedTemplate>()),
        ("UNIFORM_BYTES", size_of::<Uniforms>()),
        ("PAGE_WIDTH", LightPage::WIDTH),
        ("PAGE_HEIGHT", LightPage::HEIGHT),
        ("ATLAS_WIDTH", LightAtlas::WIDTH),
        ("ATLAS_HEIGHT", LightAtlas::HEIGHT),
    ];
    let limits = [
        ("GRID_REACH", limits::GRID_REACH as usize),
        ("WORLD_REACH", limits::WORLD_REACH as usize),
        ("EXPLOSION_POWER", limits::EXPLOSION_POWER as usize),
        ("LEAST_DENSITY", *DENSITIES.start() as usize),
        ("MOST_DENSITY", *DENSITIES.end() as usize),
    ];
    vec![
        Constants::Numbers("Tint", vec![("FLUID_INDEX", FLUID_TINT.into())]),
        Constants::Numbers("Limits", limits.into()),
        flags::<BlockFlags>("BlockFlags"),
        flags::<GroupFlags>("GroupFlags"),
        flags::<Climate>("Climate"),
        Constants::Numbers("FluidIds", fluids.map(|(name, fluid)| (name, fluid.0.into())).into()),
        Constants::Numbers("VertexLayout", sizes.into()),
        Constants::Numbers("ShaderLayout", shader.into()),
        variants!(Sampling: Waiting, Full, Simple, NoRoom),
        variants!(Layer: Solid, Cutout, Translucent),
        variants!(Site: Air, Block, Waterlogged, Water, Lava, Flow),
        variants!(Drive: Boat, Car, Motorcycle, Hover, Airship, Plane, Helicopter, Rocket),
        variants!(Condition: Normal, Afloat, Aground, Overturned, Holed, Overloaded, Stalled),
        variants!(Lack: Fire, Envelope, Lift, LowWheels),
        variants!(Status: Ok, BadCall, Panic, VersionMismatch, NotFound, OverLimit, Unreadable,
            NotSimulated, BadValue),
    ]
}

fn flags<T: Flags<Bits: Into<usize>>>(name: &'static str) -> Constants {
    let bits = T::FLAGS.iter().map(|flag| (flag.name(), flag.value().bits().into()));
    Constants::Numbers(name, bits.collect())
}
