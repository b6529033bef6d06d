//! Places blocks, and gives them the states that the game would give them beside their neighbours.

use std::collections::BTreeMap;

use glam::IVec3;
use zarith_core::Direction::{self, East, North, South, West};
use zarith_formats::{Block, Format, Structure};

/// A build under way.
#[derive(Default)]
pub(super) struct Yard {
    /// Keyed by y, z and x, the order in which structures list blocks.
    pieces: BTreeMap<[i32; 3], Piece>,
}

/// A block, without the properties that follow from its neighbours. Wooden ones name their wood.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Piece {
    /// A full block with no properties.
    Cube(&'static str),
    Planks(&'static str),
    /// The wood, then the axis.
    Log(&'static str, &'static str),
    /// The direction is that of the tall side.
    Stairs(&'static str, Direction, Half),
    Slab(&'static str, Half),
    Fence(&'static str),
    Flower(&'static str),
    Lantern {
        hanging: bool,
    },
    Grass,
    Leaves,
    Water,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Half {
    Bottom,
    Top,
}

/// Of Minecraft 26.1.2.
const DATA_VERSION: i32 = 4790;

impl Yard {
    pub(super) fn set(&mut self, [x, y, z]: [i32; 3], piece: Piece) {
        self.pieces.insert([y, z, x], piece);
    }

    pub(super) fn clear(&mut self, [x, y, z]: [i32; 3]) {
        self.pieces.remove(&[y, z, x]);
    }

    /// Fills a box, both corners included.
    pub(super) fn fill(&mut self, from: [i32; 3], to: [i32; 3], piece: Piece) {
        for x in from[0]..=to[0] {
            for y in from[1]..=to[1] {
                (from[2]..=to[2]).for_each(|z| self.set([x, y, z], piece));
            }
        }
    }

    /// Finishes the build, and moves its lowest corner to (0, 0, 0).
    pub(super) fn launch(&self) -> Structure {
        let placed = || self.pieces.iter().map(|(&[y, z, x], &piece)| (IVec3::new(x, y, z), piece));
        let low = placed().fold(IVec3::MAX, |low, (at, _)| low.min(at));
        let high = placed().fold(IVec3::MIN, |high, (at, _)| high.max(at));
        let mut states: Vec<String> = Vec::new();
        let blocks = placed().map(|(at, piece)| {
            let text = self.state(at, piece);
            let state = states.iter().position(|known| *known == text).unwrap_or_else(|| {
                states.push(text);
                states.len() - 1
            });
            Block { position: (at - low).to_array(), state: state as u32 }
        });
        let blocks = blocks.collect();
        let palette = states.iter().map(|text| text.parse().expect("`state` writes valid states"));
        Structure {
            format: Format::Sponge(3),
            data_version: Some(DATA_VERSION),
            size: (high - low + 1).as_uvec3().to_array(),
            palette: palette.collect(),
            blocks,
            block_entities: Vec::new(),
        }
    }

    fn state(&self, at: IVec3, piece: Piece) -> String {
        const DRY: &str = "waterlogged=false";
        match piece {
            Piece::Cube(name) | Piece::Flower(name) => name.to_owned(),
            Piece::Planks(wood) => format!("{wood}_planks"),
            Piece::Log(wood, axis) => format!("{wood}_log[axis={axis}]"),
            Piece::Stairs(wood, facing, half) => {
                let shape = self.stair_shape(at, facing, half);
                let (facing, half) = (side_name(facing), half.name());
                format!("{wood}_stairs[facing={facing},half={half},shape={shape},{DRY}]")
            }
            Piece::Slab(wood, half) => format!("{wood}_slab[type={},{DRY}]", half.name()),
            Piece::Fence(wood) => {
                let arms = [North, East, South, West]
                    .map(|side| format!("{}={}", side_name(side), self.holds_fence(at, side)));
                format!("{wood}_fence[{},{DRY}]", arms.join(","))
            }
            Piece::Lantern { hanging } => format!("lantern[hanging={hanging},{DRY}]"),
            Piece::Grass => "grass_block[snowy=false]".to_owned(),
            Piece::Leaves => format!("oak_leaves[distance=1,persistent=true,{DRY}]"),
            Piece::Water => "water[level=0]".to_owned(),
        }
    }

    fn beside(&self, at: IVec3, side: Direction) -> Option<Piece> {
        let IVec3 { x, y, z } = at + side.offset();
        self.pieces.get(&[y, z, x]).copied()
    }

    fn holds_fence(&self, at: IVec3, side: Direction) -> bool {
        use Piece::{Cube, Fence, Grass, Log, Planks, Stairs};
        match self.beside(at, side) {
            Some(Stairs(_, facing, _)) => facing == side.opposite(),
            other => matches!(other, Some(Fence(_) | Cube(_) | Planks(_) | Log(..) | Grass)),
        }
    }

    /// Stairs turn a corner to meet crosswise stairs, unless that would break a straight run.
    fn stair_shape(&self, at: IVec3, facing: Direction, half: Half) -> String {
        let stairs = |side| match self.beside(at, side) {
            Some(Piece::Stairs(_, way, level)) if level == half => Some(way),
            _ => None,
        };
        for (corner, toward) in [("outer", facing), ("inner", facing.opposite())] {
            let Some(way) = stairs(toward).filter(|way| way.axis() != facing.axis()) else {
                continue;
            };
            if stairs(if toward == facing { way.opposite() } else { way }) != Some(facing) {
                let left = facing.offset().cross(way.offset()).y > 0;
                return format!("{corner}_{}", if left { "left" } else { "right" });
            }
        }
        "straight".to_owned()
    }
}

impl Half {
    fn name(self) -> &'static str {
        if self == Self::Top { "top" } else { "bottom" }
    }
}

fn side_name(side: Direction) -> String {
    format!("{side:?}").to_lowercase()
}
