//! The visible faces of opaque cubes, found by the mesher's masks and by two other libraries.

use std::hint::black_box;

use block_mesh::ndshape::ConstShape3u32;
use block_mesh::{RIGHT_HANDED_Y_UP_CONFIG, UnitQuadBuffer, Voxel, VoxelVisibility};
use glam::IVec3;
use rustc_hash::{FxHashMap, FxHashSet};
use zarith_core::block::Kind;
use zarith_core::grid::{Block, Grid};
use zarith_core::{Direction, StateId};

use crate::kernels::{list_faces, visible_faces};
use crate::{Figures, Result, median_ms};

/// The chunk size that `binary-greedy-meshing` is made for.
const GREEDY_EDGE: usize = 62;

/// Each side starts from its own form of the blocks. All must find the same number of faces.
pub fn measure(cubes: &[IVec3]) -> Result<Figures> {
    let block = Block { state: StateId(0), kind: Kind::Solid };
    let grid = Grid::from_blocks(cubes.iter().map(|&at| (at, block)))?;
    let (mut masks, mut lists) = (Vec::new(), <[Vec<[i32; 3]>; 6]>::default());
    let mut faces = [0; 3];
    let [our_faces, block_mesh_faces, greedy_faces] = &mut faces;

    // Like `block-mesh`, this lists the position of every face.
    let mut ours = || {
        visible_faces(black_box(&grid), &mut masks);
        list_faces(&grid, &masks, &mut lists);
        *our_faces = black_box(&lists).iter().map(Vec::len).sum();
    };
    let mut bare_masks = Vec::new();
    let mut masks_alone = || visible_faces(black_box(&grid), black_box(&mut bare_masks));

    let (sections, mut buffer) = (chunks(cubes, 16, Cube), UnitQuadBuffer::new());
    let mut block_mesh = || {
        buffer.reset();
        for Chunk { cells, min, max } in black_box(&sections) {
            let (shape, sides) = (ConstShape3u32::<18, 18, 18>, &RIGHT_HANDED_Y_UP_CONFIG.faces);
            block_mesh::visible_block_faces(cells, &shape, *min, *max, sides, &mut buffer);
        }
        *block_mesh_faces = black_box(&buffer).num_quads();
    };

    let columns = chunks(cubes, GREEDY_EDGE as i32, u16::from);
    let opaque = |chunk: &Chunk<u16>| {
        binary_greedy_meshing::compute_opaque_mask::<GREEDY_EDGE>(&chunk.cells, &[].into())
    };
    let opaque: Vec<_> = columns.iter().map(opaque).collect();
    let see_through = vec![0; (GREEDY_EDGE + 2).pow(2)];
    let mut mesher = binary_greedy_meshing::Mesher::<GREEDY_EDGE>::new();
    let mut greedy = || {
        *greedy_faces = 0;
        for (chunk, opaque) in black_box(&columns).iter().zip(&opaque) {
            mesher.clear();
            mesher.fast_mesh(&chunk.cells, opaque, &see_through);
            let areas = mesher.quads.iter().flatten().map(|quad| quad.width() * quad.height());
            *greedy_faces += areas.sum::<u64>() as usize;
        }
    };

    let [ours, masks_alone, block_mesh, greedy] =
        median_ms([&mut ours, &mut masks_alone, &mut block_mesh, &mut greedy]);
    if faces != [faces[0]; 3] {
        return Err(format!("the libraries disagree on the number of faces: {faces:?}").into());
    }
    check_lists(cubes, lists)?;
    Ok(vec![
        ("cull_faces", faces[0] as f64),
        ("cull_ms", ours),
        ("cull_masks_alone_ms", masks_alone),
        ("block_mesh_ms", block_mesh),
        ("binary_greedy_ms", greedy),
    ])
}

/// Each list must hold exactly the cubes that have no neighbour on its side.
fn check_lists(cubes: &[IVec3], lists: [Vec<[i32; 3]>; 6]) -> Result<()> {
    let all: FxHashSet<_> = cubes.iter().copied().collect();
    for (side, list) in Direction::ALL.into_iter().zip(lists) {
        let open = all.iter().filter(|&&at| !all.contains(&(at + side.offset())));
        if open.map(IVec3::to_array).collect::<FxHashSet<_>>() != list.into_iter().collect() {
            return Err(format!("the wrong faces are listed for {side:?}").into());
        }
    }
    Ok(())
}

#[derive(Clone, Copy)]
struct Cube(bool);

impl Voxel for Cube {
    fn get_visibility(&self) -> VoxelVisibility {
        if self.0 { VoxelVisibility::Opaque } else { VoxelVisibility::Empty }
    }
}

/// A cube of cells with a border of one. `min` and `max` lie one cell outside its own blocks.
struct Chunk<T> {
    cells: Vec<T>,
    min: [u32; 3],
    max: [u32; 3],
}

/// Only the chunks that hold a block, so that empty space costs the other libraries little.
fn chunks<T>(cubes: &[IVec3], edge: i32, cell: impl Fn(bool) -> T) -> Vec<Chunk<T>> {
    let mut bounds = FxHashMap::<IVec3, (IVec3, IVec3)>::default();
    for &at in cubes {
        let (min, max) = bounds.entry(at.div_euclid(IVec3::splat(edge))).or_insert((at, at));
        (*min, *max) = (min.min(at), max.max(at));
    }
    let (all, side): (FxHashSet<_>, _) = (cubes.iter().collect(), edge + 2);
    let chunk = |(position, (min, max)): (IVec3, (IVec3, IVec3))| {
        let corner = position * edge - 1;
        let at =
            |index: i32| corner + IVec3::splat(index) / IVec3::new(1, side, side * side) % side;
        Chunk {
            cells: (0..side.pow(3)).map(|index| cell(all.contains(&at(index)))).collect(),
            min: (min - corner - 1).as_uvec3().into(),
            max: (max - corner + 1).as_uvec3().into(),
        }
    };
    bounds.into_iter().map(chunk).collect()
}
