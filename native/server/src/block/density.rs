//! How heavy blocks are. The game has no such figure, so it is read from the words of a name.

use rustc_hash::FxHashMap;

use crate::PhysicsError;
use crate::limits::DENSITIES;

/// A block of another mod whose name holds no known word. It floats, low in the water.
const MODDED: f64 = 800.0;
/// Most of the game's own blocks that no word matches are some kind of rock.
const STONE: f64 = 2400.0;

/// Densities in kg/m³. The first row with a word of the name wins, so `iron_ore` is ore, and
/// `stone_pressure_plate` is stone.
const TABLE: &[(f64, &str)] = &[
    (100.0, "leaves wool carpet bed sponge azalea scaffolding dripleaf lily"),
    (300.0, "hay snow moss kelp mushroom wart shroomlight froglight target cake honeycomb"),
    (3000.0, "ore debris"),
    (9000.0, "gold netherite heavy"),
    (7000.0, "iron copper anvil steel lightning lodestone bell"),
    (3500.0, "diamond emerald lapis redstone"),
    (917.0, "ice"),
    (STONE, "stone cobblestone deepslate brick bricks glass concrete obsidian ender enchanting"),
    (
        500.0,
        "planks log wood stem hyphae oak spruce birch jungle acacia mangrove cherry bamboo \
         roots chest barrel bookshelf shelf table loom lectern composter ladder jukebox note \
         beehive nest campfire shulker chorus",
    ),
    (1600.0, "dirt grass podzol mycelium farmland mud clay sand gravel soil nylium netherrack"),
    (500.0, "crimson warped"),
    (700.0, "pumpkin jack melon cactus tnt"),
    (1100.0, "slime honey"),
];

/// The densities that the host has given some blocks, by their names.
#[derive(Debug, Default)]
pub(crate) struct Densities(FxHashMap<String, f64>);

impl Densities {
    pub(crate) fn new(
        given: impl IntoIterator<Item = (String, f64)>,
    ) -> Result<Self, PhysicsError> {
        let (least, most) = DENSITIES.into_inner();
        let checked =
            |(name, value)| Ok((name, PhysicsError::within("density", value, least, most)?));
        given.into_iter().map(checked).collect::<Result<_, _>>().map(Self)
    }

    pub(crate) fn of(&self, name: &str) -> f64 {
        self.0.get(name).copied().unwrap_or_else(|| density(name))
    }
}

/// The usual density in kg/m³ of the block called `name`, such as `minecraft:oak_stairs`.
pub(crate) fn density(name: &str) -> f64 {
    let (namespace, path) = name.split_once(':').unwrap_or(("minecraft", name));
    let is_named = |words: &str| words.split(' ').any(|word| path.split('_').any(|w| w == word));
    match TABLE.iter().find(|(_, words)| is_named(words)) {
        Some(&(density, _)) => density,
        None if namespace == "minecraft" => STONE,
        None => MODDED,
    }
}
