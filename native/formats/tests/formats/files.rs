//! Builds structure files without the code under test.

use std::collections::{BTreeMap, HashMap};
use std::io::Write;

use fastnbt::{ByteArray, IntArray, LongArray, Value, nbt};
use flate2::Compression;
use flate2::write::GzEncoder;
use serde::{Serialize, Serializer};

/// Keys are sorted, so the bytes are the same on every run.
pub fn encode(root: &Value) -> Vec<u8> {
    fastnbt::to_bytes(&Sorted(root)).unwrap()
}

struct Sorted<'a>(&'a Value);

impl Serialize for Sorted<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Value::Compound(entries) => {
                out.collect_map(BTreeMap::from_iter(entries.iter().map(|(k, v)| (k, Sorted(v)))))
            }
            Value::List(items) => out.collect_seq(items.iter().map(Sorted)),
            other => other.serialize(out),
        }
    }
}

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// The value at a path of keys and list indices, such as `blocks/0/pos`. A missing key is added.
pub fn at<'a>(root: &'a mut Value, path: &str) -> &'a mut Value {
    path.split('/').fold(root, |value, step| match value {
        Value::Compound(entries) => entries.entry(step.to_owned()).or_insert_with(|| nbt!({})),
        Value::List(items) => &mut items[step.parse::<usize>().unwrap()],
        other => panic!("{other:?} has no {step}"),
    })
}

pub fn with(mut root: Value, path: &str, value: Value) -> Value {
    *at(&mut root, path) = value;
    root
}

pub fn without(mut root: Value, key: &str) -> Value {
    let Value::Compound(entries) = &mut root else { panic!("not a compound") };
    entries.remove(key).unwrap();
    root
}

pub fn bytes(bytes: &[u8]) -> Value {
    Value::ByteArray(ByteArray::new(bytes.iter().map(|byte| byte.cast_signed()).collect()))
}

pub fn ints(ints: &[i32]) -> Value {
    Value::IntArray(IntArray::new(ints.to_vec()))
}

pub fn longs(longs: &[i64]) -> Value {
    Value::LongArray(LongArray::new(longs.to_vec()))
}

pub fn xyz([x, y, z]: [i32; 3]) -> Value {
    nbt!({ "x": x, "y": y, "z": z })
}

/// A palette in the game's form, of blocks without properties.
pub fn named(names: &[impl AsRef<str>]) -> Value {
    Value::List(names.iter().map(|name| nbt!({ "Name": name.as_ref() })).collect())
}

/// A Litematica region. Its cells are packed one bit at a time, `bits` to a cell.
pub fn region(
    corner: [i32; 3],
    size: [i32; 3],
    palette: Value,
    bits: usize,
    cells: &[u32],
) -> Value {
    let mut words = vec![0_i64; (cells.len() * bits).div_ceil(64)];
    for bit in 0..cells.len() * bits {
        words[bit / 64] |= i64::from(cells[bit / bits] >> (bit % bits) & 1) << (bit % 64);
    }
    let region = nbt!({ "Position": xyz(corner), "Size": xyz(size), "BlockStatePalette": palette });
    with(region, "BlockStates", longs(&words))
}

/// A Litematica file whose regions are stored in the order given.
pub fn litematic(regions: impl IntoIterator<Item = Value>) -> Value {
    let regions: HashMap<_, _> = ('a'..).map(String::from).zip(regions).collect();
    let root = nbt!({ "Version": 6, "MinecraftDataVersion": 3700 });
    with(root, "Regions", Value::Compound(regions))
}

/// The blocks of the 2 x 2 x 3 build that every sample file holds.
pub const SAMPLE_BLOCKS: [&str; 4] = [
    "1 0 0 minecraft:stone",
    "0 0 2 minecraft:oak_stairs[facing=east,half=top]",
    "0 1 0 minecraft:stone",
    "1 1 2 pirates:guns/cannon",
];
const SAMPLE_CELLS: [u8; 12] = [0, 1, 0, 0, 2, 0, 1, 0, 0, 0, 0, 3];

/// The data of the sample's block entity, with every type of tag and text beyond ASCII.
pub fn cannon_data() -> Value {
    let data = nbt!({
        "Armed": 1_i8, "Fuse": -300_i16, "Shots": 7, "Seed": i64::MIN, "Yaw": 0.5_f32, "Aim": -0.25,
        "Name": "Gro\u{df}e \u{1f4a3}\0", "Items": [{ "id": "minecraft:tnt", "x": 4 }],
    });
    let arrays = [("B", bytes(&[1, 255])), ("I", ints(&[-1])), ("L", longs(&[1 << 40]))];
    arrays.into_iter().fold(data, |data, (key, array)| with(data, key, array))
}

pub fn cannon() -> Value {
    with(cannon_data(), "id", nbt!("pirates:cannon"))
}

fn sponge_palette() -> Value {
    nbt!({
        "minecraft:air": 0, "minecraft:stone": 1, "minecraft:oak_stairs[half=top,facing=east]": 2,
        "pirates:guns/cannon": 3, "minecraft:dirt": 4,
    })
}

fn game_palette() -> Value {
    let palette = named(&["air", "minecraft:stone", "oak_stairs", "pirates:guns/cannon", "dirt"]);
    with(palette, "2/Properties", nbt!({ "half": "top", "facing": "east" }))
}

fn sponge_header(version: i32) -> Value {
    nbt!({ "Version": version, "DataVersion": 3700, "Width": 2_i16, "Height": 2_i16, "Length": 3_i16 })
}

fn sponge_entities(entity: Value) -> Value {
    let entity = with(entity, "Id", nbt!("pirates:cannon"));
    Value::List(vec![with(entity, "Pos", ints(&[1, 1, 2]))])
}

pub fn sponge_v2() -> Value {
    let root = with(sponge_header(2), "Palette", sponge_palette());
    let root = with(root, "BlockData", bytes(&SAMPLE_CELLS));
    with(root, "BlockEntities", sponge_entities(cannon_data()))
}

pub fn sponge_v3() -> Value {
    let entities = sponge_entities(with(nbt!({}), "Data", cannon_data()));
    let blocks = with(nbt!({ "Palette": sponge_palette() }), "Data", bytes(&SAMPLE_CELLS));
    let blocks = with(blocks, "BlockEntities", entities);
    with(nbt!({}), "Schematic", with(sponge_header(3), "Blocks", blocks))
}

pub fn litematic_v6() -> Value {
    let region = region([5, -3, 9], [-2, 2, -3], game_palette(), 3, &SAMPLE_CELLS.map(u32::from));
    let axes = [("x", 1), ("y", 1), ("z", 2)];
    let entity = axes.into_iter().fold(cannon(), |data, (axis, at)| with(data, axis, nbt!(at)));
    litematic([with(region, "TileEntities", Value::List(vec![entity]))])
}

pub fn vanilla() -> Value {
    let root = nbt!({
        "DataVersion": 3700, "size": [2, 2, 3], "palette": game_palette(),
        "blocks": [
            { "pos": [1, 1, 2], "state": 3 }, { "pos": [0, 1, 0], "state": 1 },
            { "pos": [0, 0, 0], "state": 0 }, { "pos": [0, 0, 2], "state": 2 },
            { "pos": [1, 0, 0], "state": 1 },
        ],
    });
    with(root, "blocks/0/nbt", cannon())
}

/// The same build in each format, unpacked, with the format's name.
pub fn samples() -> [(&'static str, Vec<u8>); 4] {
    [
        ("sponge-v2", encode(&sponge_v2())),
        ("sponge-v3", encode(&sponge_v3())),
        ("litematic-v6", encode(&litematic_v6())),
        ("vanilla-nbt", encode(&vanilla())),
    ]
}
