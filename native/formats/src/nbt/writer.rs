//! NBT, written in the order of the calls.

use std::collections::BTreeMap;

use fastnbt::Tag;

use super::Value;

/// A document under construction. Callers keep keys and arrays within NBT's lengths, and call
/// [`end`](Self::end) for each compound they open.
pub(crate) struct Writer(Vec<u8>);

impl Writer {
    /// Opens a root compound with an empty name.
    pub fn new() -> Self {
        let mut writer = Self(Vec::new());
        writer.compound("");
        writer
    }

    /// A document of `values`, sorted by key. Of equal keys the last counts.
    pub fn sorted<'a>(values: impl IntoIterator<Item = Value<'a>>) -> Vec<u8> {
        let sorted: BTreeMap<_, _> = values.into_iter().map(|value| (value.key, value)).collect();
        let mut writer = Self::new();
        sorted.into_values().for_each(|value| writer.copy(value));
        writer.finish()
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.end();
        self.0
    }

    pub fn compound(&mut self, key: &str) {
        self.entry(Tag::Compound, key, &[]);
    }

    /// Starts a list. Each of its `count` compounds follows as entries and an `end`.
    pub fn compound_list(&mut self, key: &str, count: usize) {
        self.entry(Tag::List, key, &[&[Tag::Compound as u8], &(count as i32).to_be_bytes()]);
    }

    pub fn end(&mut self) {
        self.0.push(Tag::End as u8);
    }

    pub fn short(&mut self, key: &str, value: u16) {
        self.entry(Tag::Short, key, &[&value.to_be_bytes()]);
    }

    pub fn int(&mut self, key: &str, value: i32) {
        self.entry(Tag::Int, key, &[&value.to_be_bytes()]);
    }

    pub fn bytes(&mut self, key: &str, bytes: &[u8]) {
        self.entry(Tag::ByteArray, key, &[&(bytes.len() as i32).to_be_bytes(), bytes]);
    }

    pub fn triple(&mut self, key: &str, [x, y, z]: [i32; 3]) {
        self.entry(Tag::IntArray, key, &[[3, x, y, z].map(i32::to_be_bytes).as_flattened()]);
    }

    pub fn point(&mut self, key: &str, point: [f64; 3]) {
        let parts = point.map(f64::to_be_bytes);
        self.entry(Tag::List, key, &[&[Tag::Double as u8, 0, 0, 0, 3], parts.as_flattened()]);
    }

    /// Copies a value and its key, byte for byte.
    pub fn copy(&mut self, value: Value<'_>) {
        self.header(value.tag, value.key);
        self.0.extend_from_slice(value.payload);
    }

    fn entry(&mut self, tag: Tag, key: &str, payload: &[&[u8]]) {
        self.header(tag, &cesu8::to_java_cesu8(key));
        payload.iter().for_each(|part| self.0.extend_from_slice(part));
    }

    fn header(&mut self, tag: Tag, key: &[u8]) {
        self.0.push(tag as u8);
        self.0.extend((key.len() as u16).to_be_bytes());
        self.0.extend_from_slice(key);
    }
}
