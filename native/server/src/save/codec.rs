//! A save as bytes. It shares no layout with the wire, which may change with any release.

use glam::{DQuat, IVec3};
use zarith_core::bytes::{DecodeError, Put, Reader};
use zarith_core::grid::{Grid, GridError};
use zarith_core::{Pose, limits};

use super::{Save, SaveError, Sections, row_order};
use crate::GroupFlags;

const MAGIC: &[u8; 4] = b"ZGRP";
/// Rises only when a section changes its layout. A new section needs no new version.
const VERSION: u16 = 1;

const PLACE: [u8; 4] = *b"POSE";
const PALETTE: [u8; 4] = *b"PALT";
const BLOCKS: [u8; 4] = *b"BLKS";
const DATA: [u8; 4] = *b"DATA";

impl Save {
    /// The bytes.
    pub fn encode(&self) -> Vec<u8> {
        self.encode_around(&self.encode_blocks())
    }

    /// The sections that grow with the number of blocks.
    pub(super) fn encode_blocks(&self) -> Vec<u8> {
        let mut out = Vec::new();
        put_section(&mut out, BLOCKS, &self.blocks_section());
        let data = list_section(&self.data, |out, (at, data)| put_entry(out, *at, data));
        put_section(&mut out, DATA, &data);
        out
    }

    /// The bytes, with `blocks` from [`encode_blocks`](Self::encode_blocks) in place of its own.
    pub(crate) fn encode_around(&self, blocks: &[u8]) -> Vec<u8> {
        let mut out = MAGIC.to_vec();
        out.put_u16(VERSION);
        out.put_i32(self.data_version);
        put_section(&mut out, PLACE, &self.place_section());
        put_section(&mut out, PALETTE, &list_section(&self.palette, |out, name| out.put_str(name)));
        out.put_bytes(blocks);
        self.sections.iter().for_each(|(tag, body)| put_section(&mut out, *tag, body));
        out.put_u32(crc32fast::hash(&out));
        out
    }

    /// Reads what [`encode`](Self::encode) wrote.
    pub fn decode(bytes: &[u8]) -> Result<Self, SaveError> {
        let framed = bytes.split_last_chunk().filter(|(content, _)| content.starts_with(MAGIC));
        let (content, checksum) = framed.ok_or(SaveError::NotASave)?;
        if crc32fast::hash(content) != u32::from_le_bytes(*checksum) {
            return Err(SaveError::Checksum);
        }
        let mut input = Reader::new(&content[MAGIC.len()..]);
        let version = input.u16("format version")?;
        if version > VERSION {
            return Err(SaveError::Newer(version));
        }
        let data_version = input.i32("data version")?;
        let mut sections = read_sections(&mut input)?;

        let (pose, anchor, flags) = section(&mut sections, PLACE, |input| {
            let pose = read_pose(input)?;
            Ok((pose, input.dvec3("anchor")?, GroupFlags::from_bits_truncate(input.u8("flags")?)))
        })?;
        let palette = section(&mut sections, PALETTE, |input| {
            input.list(limits::BLOCKS_PER_GROUP, "palette size", |input| {
                input.str("block state").map(str::to_owned)
            })
        })?;
        let blocks = section(&mut sections, BLOCKS, |input| read_blocks(input, palette.len()))?;
        let data = section(&mut sections, DATA, |input| {
            input.list(blocks.len(), "block entity count", |input| {
                Ok((read_position(input)?, input.blob(usize::MAX, "block entity")?.to_vec()))
            })
        })?;
        let save = Self { data_version, pose, anchor, flags, palette, blocks, data, sections };
        if !save.data.is_sorted_by(|a, b| row_order(a.0) < row_order(b.0)) {
            return Err(
                DecodeError::invalid("block entity", "one is repeated or out of order").into()
            );
        }
        if let Some((position, _)) = save.data.iter().find(|entry| !save.has_block(entry.0)) {
            let reason = format!("there is no block at {position}");
            return Err(DecodeError::invalid("block entity", reason).into());
        }
        Ok(save)
    }

    fn place_section(&self) -> Vec<u8> {
        let mut out = Vec::new();
        out.put_dvec3(self.pose.origin);
        out.put_dvec3(self.pose.rotation.xyz());
        out.put_f64(self.pose.rotation.w);
        out.put_dvec3(self.anchor);
        out.put_u8(self.flags.bits());
        out
    }

    /// Rows: blocks that follow one another along +x.
    fn blocks_section(&self) -> Vec<u8> {
        let rows: Vec<_> = self.blocks.chunk_by(|a, b| a.0 + IVec3::X == b.0).collect();
        list_section(&rows, |out, row| {
            put_position(out, row[0].0);
            out.put_count(row.len());
            row.iter().for_each(|&(_, index)| out.put_varint(index));
        })
    }
}

fn put_section(out: &mut Vec<u8>, tag: [u8; 4], body: &[u8]) {
    out.put_bytes(&tag);
    out.put_blob(body);
}

fn list_section<T>(items: &[T], put: impl Fn(&mut Vec<u8>, &T)) -> Vec<u8> {
    let mut out = Vec::new();
    out.put_count(items.len());
    items.iter().for_each(|item| put(&mut out, item));
    out
}

fn put_entry(out: &mut Vec<u8>, position: IVec3, data: &[u8]) {
    put_position(out, position);
    out.put_blob(data);
}

pub(crate) fn put_position(out: &mut Vec<u8>, position: IVec3) {
    position.to_array().into_iter().for_each(|part| out.put_i16(part as i16));
}

fn read_sections(input: &mut Reader) -> Result<Sections, DecodeError> {
    let mut sections = Sections::new();
    while !input.is_empty() {
        let tag = input.array("section tag")?;
        if sections.insert(tag, input.blob(usize::MAX, "section")?.to_vec()).is_some() {
            return Err(section_fault(tag, "is there twice"));
        }
    }
    Ok(sections)
}

/// Takes a section that every save has out of `sections`, and reads all of it.
fn section<T>(
    sections: &mut Sections,
    tag: [u8; 4],
    read: impl FnOnce(&mut Reader) -> Result<T, DecodeError>,
) -> Result<T, DecodeError> {
    take_section(sections, tag, read)?.ok_or_else(|| section_fault(tag, "is missing"))
}

pub(super) fn take_section<T>(
    sections: &mut Sections,
    tag: [u8; 4],
    read: impl FnOnce(&mut Reader) -> Result<T, DecodeError>,
) -> Result<Option<T>, DecodeError> {
    let Some(body) = sections.remove(&tag) else { return Ok(None) };
    let mut input = Reader::new(&body);
    let value = read(&mut input)?;
    input.finish().map(|()| Some(value))
}

fn section_fault(tag: [u8; 4], fault: &str) -> DecodeError {
    DecodeError::invalid("section", format!("{} {fault}", tag.escape_ascii()))
}

fn read_pose(input: &mut Reader) -> Result<Pose, DecodeError> {
    let origin = input.dvec3("origin")?;
    let rotation = DQuat::from_vec4(input.dvec3("rotation")?.extend(input.f64("rotation")?));
    Pose::checked(origin, rotation).map_err(|error| DecodeError::invalid("pose", error))?;
    Ok(Pose { origin, rotation })
}

pub(crate) fn read_position(input: &mut Reader) -> Result<IVec3, DecodeError> {
    let mut part = || input.i16("grid position").map(i32::from);
    Ok(IVec3::new(part()?, part()?, part()?))
}

fn read_blocks(input: &mut Reader, palette_size: usize) -> Result<Vec<(IVec3, u32)>, DecodeError> {
    let mut blocks: Vec<(IVec3, u32)> = Vec::new();
    for _ in 0..input.count(limits::BLOCKS_PER_GROUP, "row count")? {
        let start = read_position(input)?;
        if blocks.last().is_some_and(|last| row_order(last.0) >= row_order(start)) {
            return Err(DecodeError::invalid("row", format!("the one at {start} is out of order")));
        }
        for step in 0..input.count(limits::BLOCKS_PER_GROUP - blocks.len(), "row length")? {
            let (position, index) = (start + IVec3::X * step as i32, input.varint("block")?);
            if !Grid::reaches(position) {
                return Err(DecodeError::invalid("row", GridError::OutOfReach(position)));
            }
            if index as usize >= palette_size {
                let reason = format!("the palette has no entry {index}");
                return Err(DecodeError::invalid("block", reason));
            }
            blocks.push((position, index));
        }
    }
    Ok(blocks)
}
