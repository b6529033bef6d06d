//! Block models and facts, as a resource pack has them and as a host hands them over. What is
//! accepted is simulated, meshed, aimed at and walked on.

use std::collections::BTreeMap;

use zarith_cli::assets::Assets;
use zarith_core::Pose;
use zarith_core::block::{BlockFacts, BlockModel};
use zarith_core::bytes::{DecodeError, Reader};
use zarith_core::client::Client;
use zarith_core::glam::{DQuat, DVec3, IVec3};
use zarith_server::{GroupFlags, Mode};

use crate::game::{self, Game, PLANKS, STONE};
use crate::level::{GROUP, Level, PLAYER};
use crate::screen::Screen;
use crate::{SEPARATOR, Target, pieces};

/// An input is a state's text and the files of a pack, or in one piece the bytes of a host.
pub const TARGET: Target = Target { run, seeds };

const FILES: [&str; 6] = [
    "assets/minecraft/blockstates/stone.json",
    "assets/minecraft/models/a.json",
    "assets/minecraft/models/b.json",
    "zarith-facts.json",
    "assets/minecraft/textures/block/t.png.mcmeta",
    "assets/minecraft/textures/block/t.png",
];
const VARIANTS: &str = r#"{"variants":{"lit=true":{"model":"a","x":90,"y":180,"z":270,"uvlock":true},
"lit=false":[{"model":"minecraft:b","weight":2}]}}"#;
const MULTIPART: &str = r#"{"multipart":[{"apply":{"model":"b"}},
{"when":{"OR":[{"lit":true},{"AND":[{"north":"low|!tall"}]}]},"apply":{"model":"a","y":90}}]}"#;
const TURNED: &str = r##"{"parent":"b","ambientocclusion":false,
"textures":{"s":{"sprite":"block/t","force_translucent":true},"particle":"#t"},"elements":[
{"from":[2,0,8],"to":[14,16,8],"shade":false,"light_emission":7,
"rotation":{"origin":[8,8,8],"axis":"y","angle":45,"rescale":true},
"faces":{"north":{"texture":"#s","uv":[0,0,16,16],"rotation":90,"tintindex":0}}},
{"from":[0,0,0],"to":[4,4,4],"rotation":{"x":10,"y":20,"z":30},"faces":{"up":{"texture":"#t"}}}]}"##;
const CUBE: &str = r##"{"textures":{"t":"block/t"},"elements":[{"from":[0,0,0],"to":[16,16,16],"faces":{
"down":{"texture":"#t","cullface":"down"},"up":{"texture":"#t","cullface":"up"},"north":{"texture":"#t"},
"south":{"texture":"#t"},"west":{"texture":"#t"},"east":{"texture":"#t"}}}]}"##;
const FACTS: &str = r#"{"blocks":{"stone":{"hardness":0.3,"blast_resistance":2,"ignite_odds":5,"burn_odds":9,
"see_through":false,"defaults":{"lit":"false"},
"variants":{"lit=true":{"light_emission":15,"light_dampening":2,"collision":[[0,0,0,1,1.5,0.5]]}}}}}"#;
const ANIMATION: &str = r#"{"animation":{"width":2,"height":2,"frames":[{"index":1},0]}}"#;

/// A pack in which stone is a cube.
pub(crate) fn plain_pack() -> BTreeMap<String, Vec<u8>> {
    FILES.map(String::from).into_iter().zip(files(VARIANTS)).collect()
}

fn files(blockstate: &str) -> Vec<Vec<u8>> {
    let mut picture = Vec::new();
    let mut encoder = png::Encoder::new(&mut picture, 2, 4);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::NoCompression);
    encoder.write_header().unwrap().write_image_data(&[u8::MAX; 32]).unwrap();
    let texts = [blockstate, TURNED, CUBE, FACTS, ANIMATION];
    texts.map(Vec::from).into_iter().chain([picture]).collect()
}

fn seeds() -> Vec<Vec<u8>> {
    let packs = [
        ("stone[lit=true]", VARIANTS),
        ("stone", VARIANTS),
        ("stone[lit=true,waterlogged=true]", MULTIPART),
    ];
    let packs =
        packs.map(|(state, first)| [vec![state.into()], files(first)].concat().join(SEPARATOR));
    game::states().map(|(state, _)| encode(&game::look(state))).chain(packs).collect()
}

fn run(input: &[u8]) -> bool {
    let look = match *pieces(input).collect::<Vec<_>>() {
        [state, ref files @ ..] if !files.is_empty() => bake(state, files),
        _ => decode(input).ok(),
    };
    let Some(look) = look else { return false };
    assert_eq!(decode(&encode(&look)).as_ref(), Ok(&look));
    play(look);
    true
}

fn bake(state: &[u8], files: &[&[u8]]) -> Option<(BlockFacts, BlockModel)> {
    let state = str::from_utf8(state).ok()?.parse().ok()?;
    let files = FILES.iter().zip(files).filter(|(_, file)| !file.is_empty());
    let files = files.map(|(&path, &file)| (path.into(), file.into())).collect();
    let baked = Assets::in_memory(files).ok()?.bake(&state).ok()?;
    Some((baked.facts, baked.model))
}

fn encode((facts, model): &(BlockFacts, BlockModel)) -> Vec<u8> {
    let mut out = Vec::new();
    facts.encode(&mut out);
    model.encode(&mut out);
    out
}

fn decode(bytes: &[u8]) -> Result<(BlockFacts, BlockModel), DecodeError> {
    let input = &mut Reader::new(bytes);
    Ok((BlockFacts::decode(input)?, BlockModel::decode(input)?))
}

/// Drops a group with the state beside itself and beside stone onto the ground.
fn play(look: (BlockFacts, BlockModel)) {
    let mut level = Level::new();
    level.server.supply_facts(PLANKS, look.0.clone());
    let blocks = [(IVec3::ZERO, PLANKS), (IVec3::X, PLANKS), (IVec3::Z, STONE)];
    let pose = Pose { origin: DVec3::new(4.0, 0.0, 4.0), rotation: DQuat::from_rotation_z(0.3) };
    level.server.spawn(GROUP, blocks, pose, GroupFlags::SOLID).unwrap();
    level.server.set_mode(GROUP, Mode::Simulated).unwrap();
    level.server.start_tracking(PLAYER, GROUP).unwrap();
    level.tick();
    level.check();

    let mut client = Client::new();
    level.sent.iter().flatten().for_each(|payload| client.receive(payload).unwrap());
    Screen::new(Game(Some(look))).show(&mut client);
}
