use super::Shape;
use crate::Direction;
use crate::bytes::{DecodeError, Put, Reader};

/// What the rules need to know about one block state. It may gain fields, so build it with
/// `..Default::default()` or from [`cube`](Self::cube).
#[derive(Clone, Debug, Default, PartialEq)]
pub struct BlockFacts {
    /// The block's name without properties, such as `minecraft:oak_stairs`.
    pub name: String,
    /// Yes-or-no facts.
    pub flags: BlockFlags,
    /// The fluid in the cell: the block itself, or what it is waterlogged with.
    pub fluid: Fluid,
    /// The game's `level` of that fluid: 0 in a source, 1 to 7 as it flows away and gets lower, and
    /// [`FALLING`](Self::FALLING).
    pub fluid_level: u8,
    /// The light it gives, 0 to 15.
    pub light_emission: u8,
    /// The light it takes from what passes through, 0 to 15.
    pub light_dampening: u8,
    /// The game's odds that fire starts beside it.
    pub ignite_odds: u8,
    /// The game's odds that fire burns it away.
    pub burn_odds: u8,
    /// The game's hardness. Negative means unbreakable.
    pub hardness: f32,
    /// The game's explosion resistance.
    pub blast_resistance: f32,
    /// What a player's aim hits.
    pub outline: Shape,
    /// What bodies and entities hit.
    pub collision: Shape,
    /// What hides the faces of neighbours. Empty for see-through blocks.
    pub occlusion: Shape,
}

bitflags::bitflags! {
    /// The yes-or-no part of [`BlockFacts`].
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct BlockFlags: u16 {
        /// It weighs but gives way, as leaves do.
        const SOFT = 1;
        /// It darkens the corners of faces beside it: the game's shade brightness is below 1.
        const DARKENS = 1 << 1;
        /// It is always drawn at full light.
        const EMISSIVE = 1 << 2;
        /// It may drop faces against certain neighbours, as glass does against glass. The host is
        /// asked once for each pair of states that meet.
        const SKIPS_FACES = 1 << 3;
        /// Entities climb it.
        const CLIMBABLE = 1 << 4;
        /// A placed block may take its cell, as with water and short grass.
        const REPLACEABLE = 1 << 5;
        /// Fire that stands on it never dies of age or rain, as on netherrack.
        const BURNS_FOREVER = 1 << 6;
        /// Under a helm it is an airship's envelope, or else a sail.
        const ENVELOPE = 1 << 12;
        /// While it gives light, it heats the air in an envelope above it.
        const BURNER = 1 << 13;
        /// Under a helm it is a wheel, if it is in the lowest layer.
        const WHEEL = 1 << 14;
        /// In the world it holds no group that floats, and is broken by one, as ice is.
        const FROZEN = 1 << 11;
        /// In the world it holds no group at all, and is broken by any, as a lily pad is.
        const FLIMSY = 1 << 15;
    }
}

/// Which fluid a cell holds. Two cells hold the same fluid if their numbers are equal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Fluid(pub u8);

impl Fluid {
    /// A dry cell.
    pub const NONE: Self = Self(0);
    /// Water, still or flowing.
    pub const WATER: Self = Self(1);
    /// Lava, still or flowing. Modded fluids take the numbers above.
    pub const LAVA: Self = Self(2);
}

/// How a block takes part in its group's body.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Kind {
    /// Collides and weighs.
    Solid,
    /// Only weighs: leaves.
    Soft,
    /// Does neither: torches, fluids.
    Loose,
}

impl Kind {
    /// All three, by number.
    pub const ALL: [Self; 3] = [Self::Solid, Self::Soft, Self::Loose];
}

impl BlockFacts {
    /// The [level](Self::fluid_level) of a fluid that falls.
    pub const FALLING: u8 = 8;

    /// A plain opaque cube, which is also what an unknown block counts as.
    pub fn cube(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            flags: BlockFlags::DARKENS,
            light_dampening: 15,
            hardness: 1.5,
            blast_resistance: 6.0,
            outline: Shape::full(),
            collision: Shape::full(),
            occlusion: Shape::full(),
            ..Self::default()
        }
    }

    /// These facts with shapes that are safe to work with, whatever numbers a mod has put in them.
    #[doc(hidden)]
    pub fn confined(mut self) -> Self {
        // The game gives it no shape of its own, and a push would then cut the group in two.
        if self.name == "minecraft:moving_piston" {
            self.collision = Shape::full();
        }
        for shape in [&mut self.outline, &mut self.collision, &mut self.occlusion] {
            shape.confine();
        }
        self
    }

    /// How it takes part in a body.
    pub fn kind(&self) -> Kind {
        if self.collision.is_empty() {
            Kind::Loose
        } else if self.flags.contains(BlockFlags::SOFT) {
            Kind::Soft
        } else {
            Kind::Solid
        }
    }

    /// Whether it hides whatever touches any of its six sides.
    pub fn is_opaque_cube(&self) -> bool {
        Direction::ALL.into_iter().all(|side| self.occlusion.face(side).is_full())
    }

    /// Appends the fields in the order they are declared.
    #[doc(hidden)]
    pub fn encode(&self, out: &mut Vec<u8>) {
        out.put_str(&self.name);
        out.put_u16(self.flags.bits());
        out.put_u8(self.fluid.0);
        out.put_bytes(&[
            self.fluid_level,
            self.light_emission,
            self.light_dampening,
            self.ignite_odds,
            self.burn_odds,
        ]);
        out.put_f32(self.hardness);
        out.put_f32(self.blast_resistance);
        self.outline.encode(out);
        self.collision.encode(out);
        self.occlusion.encode(out);
    }

    /// Reads what [`encode`](Self::encode) wrote.
    #[doc(hidden)]
    pub fn decode(input: &mut Reader) -> Result<Self, DecodeError> {
        Ok(Self {
            name: input.str("block name")?.to_owned(),
            flags: BlockFlags::from_bits_truncate(input.u16("block flags")?),
            fluid: Fluid(input.u8("fluid")?),
            fluid_level: input.u8("fluid level")?.min(Self::FALLING),
            light_emission: input.u8("light emission")?.min(15),
            light_dampening: input.u8("light dampening")?.min(15),
            ignite_odds: input.u8("ignite odds")?,
            burn_odds: input.u8("burn odds")?,
            hardness: input.f32("hardness")?,
            blast_resistance: input.f32("blast resistance")?,
            outline: Shape::decode(input, "outline shape")?,
            collision: Shape::decode(input, "collision shape")?,
            occlusion: Shape::decode(input, "occlusion shape")?,
        })
    }
}
