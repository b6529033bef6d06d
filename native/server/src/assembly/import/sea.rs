//! The sea that was copied along with a ship.

use std::collections::{BTreeMap, HashMap};

use glam::IVec3;
use zarith_formats::{Block, BlockState, Structure, limits};

use super::has;
use crate::sea::{Region, Site};

/// A layer is under the sea if sources make up one in this many of the cells at its edge. Fewer
/// are a spring or a farm's channel, which belong to the build.
const SHORE_SHARE: u64 = 4;
/// A file has too few blocks for a sea to fill a box larger than this.
const MAX_CELLS: i64 = 4 * limits::BLOCKS as i64;

/// Takes the sea out, as assembling does. Returns how many blocks have gone.
pub(super) fn drain(structure: &mut Structure) -> usize {
    let Structure { size, palette, blocks, .. } = structure;
    let sites: Vec<_> = palette.iter().map(site).collect();
    let [width, _, length] = size.map(u32::cast_signed);
    let is_source =
        |block: &&Block| matches!(sites[block.state as usize], Site::Water | Site::Lava);
    let is_edge = |&&Block { position: [x, _, z], .. }: &&Block| {
        x == 0 || z == 0 || x == width - 1 || z == length - 1
    };
    let mut edges = BTreeMap::<i32, u64>::new();
    for block in blocks.iter().filter(is_source).filter(is_edge) {
        *edges.entry(block.position[1]).or_default() += 1;
    }
    let rim = 2 * u64::from(size[0] + size[2]);
    let Some((&surface, _)) = edges.iter().rfind(|(_, count)| **count * SHORE_SHARE >= rim) else {
        return 0;
    };
    // The box up to the surface, and a rim around it.
    let extent = IVec3::new(width, surface + 1, length) + 2;
    if extent.as_i64vec3().element_product() > MAX_CELLS {
        return 0;
    }
    let cell = |at: IVec3| (((at.y + 1) * extent.z + at.z + 1) * extent.x + at.x + 1) as usize;
    let mut region = vec![Site::Air; extent.element_product() as usize];
    for block in blocks.iter().take_while(|block| block.position[1] <= surface) {
        let (at, site) = (IVec3::from(block.position), sites[block.state as usize]);
        region[cell(at)] = site;
        // What the sides or the bottom of the box cut goes on beyond them.
        let steps = [IVec3::X, IVec3::NEG_X, IVec3::Z, IVec3::NEG_Z, IVec3::NEG_Y];
        for next in steps.map(|step| at + step) {
            if next.min_element() < 0 || next.x == width || next.z == length {
                region[cell(next)] = site;
            }
        }
    }
    let Some(region) = Region::new(extent.as_uvec3(), region) else { return 0 };

    let (departures, before, mut dry) = (region.depart(), blocks.len(), HashMap::new());
    blocks.retain_mut(|block| {
        if block.position[1] > surface {
            return true;
        }
        let departure = departures[cell(block.position.into())];
        if departure.dried {
            block.state = *dry.entry(block.state).or_insert_with_key(|&wet| {
                let mut state = palette[wet as usize].clone();
                state.properties.insert("waterlogged".into(), "false".into());
                palette.push(state);
                palette.len() as u32 - 1
            });
        }
        departure.taken
    });
    before - blocks.len()
}

fn site(state: &BlockState) -> Site {
    let is_source = state.properties.get("level").is_none_or(|level| level == "0");
    match state.name.strip_prefix("minecraft:").unwrap_or_default() {
        "water" | "flowing_water" if is_source => Site::Water,
        "lava" | "flowing_lava" if is_source => Site::Lava,
        "water" | "flowing_water" | "lava" | "flowing_lava" => Site::Flow,
        "kelp" | "kelp_plant" | "seagrass" | "tall_seagrass" | "bubble_column" => Site::Water,
        _ if has(state, "waterlogged", "true") => Site::Waterlogged,
        _ => Site::Block,
    }
}
