//! Reads the `ZVTX` file of vertex buffers, laid out in `docs/dev/protocol.md`.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use glam::Quat;
use zarith_core::Pose;
use zarith_core::bytes::{DecodeError, Reader};

use super::scene::{Frame, Mesh, Quad};

const MAGIC: &[u8] = b"ZVTX";
const VERSION: u16 = 1;
const MAX_FILE_BYTES: usize = 1 << 31;
const QUAD_BYTES: usize = size_of::<Quad>();
const MAX_FRAMES: usize = 10_000;
const MAX_MESHES: usize = 65_536;

/// Reads the frames of a buffers file.
pub fn read(path: &Path) -> Result<Vec<Frame>> {
    let load = || {
        let metadata = fs::metadata(path)?;
        ensure!(!metadata.is_dir(), "it is a folder, not a buffers file");
        let length = metadata.len();
        ensure!(length <= MAX_FILE_BYTES as u64, "its {length} bytes are over the limit of 2 GiB");
        decode(&fs::read(path)?)
    };
    load().with_context(|| format!("cannot read {}", path.display()))
}

fn decode(bytes: &[u8]) -> Result<Vec<Frame>> {
    let body = bytes.strip_prefix(MAGIC);
    let mut reader = Reader::new(body.context("not a buffers file: it does not start with ZVTX")?);
    let version = reader.u16("version")?;
    ensure!(version == VERSION, "it is version {version}, and only version {VERSION} is known");
    let frames = reader
        .list(MAX_FRAMES, "frame count", |reader| reader.list(MAX_MESHES, "mesh count", mesh))?;
    reader.finish()?;
    Ok(frames)
}

fn mesh(reader: &mut Reader) -> Result<Mesh, DecodeError> {
    let (scenery, is_mask) =
        reader.choice(&[(false, false), (true, false), (true, true)], "scenery flag")?;
    let origin = reader.dvec3("origin")?;
    let rotation = Quat::from_vec4(reader.vec3("rotation")?.extend(reader.f32("rotation")?));
    let pose = Pose::checked(origin, rotation.as_dquat())
        .map_err(|error| DecodeError::invalid("pose", error))?;
    let mut layer = |field| quads(reader, field);
    let layers = [layer("solid layer")?, layer("cutout layer")?, layer("translucent layer")?];
    Ok(Mesh { scenery, is_mask, pose, layers })
}

fn quads(reader: &mut Reader, field: &'static str) -> Result<Vec<Quad>, DecodeError> {
    let bytes = reader.blob(MAX_FILE_BYTES, field)?;
    if !bytes.len().is_multiple_of(QUAD_BYTES) {
        let reason = format!("{} bytes are not whole quads of {QUAD_BYTES}", bytes.len());
        return Err(DecodeError::invalid(field, reason));
    }
    let quads: Vec<Quad> = bytes.chunks(QUAD_BYTES).map(bytemuck::pod_read_unaligned).collect();
    let broken = quads
        .as_flattened()
        .iter()
        .position(|vertex| !vertex.position.into_iter().chain(vertex.uv).all(f32::is_finite));
    match broken {
        Some(index) => Err(DecodeError::invalid(field, format!("vertex {index} is not finite"))),
        None => Ok(quads),
    }
}
