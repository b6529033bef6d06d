//! Little-endian reading and writing, shared by packets, saves and the bridge.

use glam::{DVec3, IVec3, Vec3};

use crate::limits;

/// Reads values off the front of a slice. Each read names its field, for the error.
#[derive(Clone, Debug)]
pub struct Reader<'a> {
    rest: &'a [u8],
}

/// What was wrong with bytes.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages explain the fields")]
#[non_exhaustive]
pub enum DecodeError {
    #[error("cut short in the {field}: {needed} bytes are needed, {left} are left")]
    Truncated { field: &'static str, needed: usize, left: usize },
    #[error("the {field} is {value}, over the limit of {limit}")]
    OverLimit { field: &'static str, value: u64, limit: u64 },
    #[error("bad {field}: {reason}")]
    Invalid { field: &'static str, reason: String },
    #[error("{count} bytes are left over after the end")]
    Trailing { count: usize },
}

impl DecodeError {
    /// `field` holds a value that it may not.
    pub fn invalid(field: &'static str, reason: impl ToString) -> Self {
        Self::Invalid { field, reason: reason.to_string() }
    }

    pub(crate) fn check_limit(field: &'static str, value: usize, limit: usize) -> Result<()> {
        let (value, limit) = (value as u64, limit as u64);
        if value > limit { Err(Self::OverLimit { field, value, limit }) } else { Ok(()) }
    }
}

type Result<T> = std::result::Result<T, DecodeError>;

macro_rules! read_integers {
    ($($name:ident),*) => {$(
        #[doc = concat!("Reads one `", stringify!($name), "`.")]
        pub fn $name(&mut self, field: &'static str) -> Result<$name> {
            self.array(field).map($name::from_le_bytes)
        }
    )*};
}

impl<'a> Reader<'a> {
    /// Starts at the front of `bytes`.
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { rest: bytes }
    }

    /// Whether everything has been read.
    pub fn is_empty(&self) -> bool {
        self.rest.is_empty()
    }

    /// Fails unless everything has been read.
    pub fn finish(&self) -> Result<()> {
        if self.is_empty() { Ok(()) } else { Err(DecodeError::Trailing { count: self.rest.len() }) }
    }

    /// Reads the next `needed` bytes.
    pub fn take(&mut self, needed: usize, field: &'static str) -> Result<&'a [u8]> {
        let Some((taken, rest)) = self.rest.split_at_checked(needed) else {
            return Err(DecodeError::Truncated { field, needed, left: self.rest.len() });
        };
        self.rest = rest;
        Ok(taken)
    }

    /// Reads the next `N` bytes.
    pub fn array<const N: usize>(&mut self, field: &'static str) -> Result<[u8; N]> {
        Ok(self.take(N, field)?.try_into().expect("`take` returns as many bytes as asked"))
    }

    read_integers!(u8, i8, u16, i16, u32, i32, u64, i64, u128);

    /// Reads a byte that is 0 or 1.
    pub fn bool(&mut self, field: &'static str) -> Result<bool> {
        match self.u8(field)? {
            0 => Ok(false),
            1 => Ok(true),
            other => Err(DecodeError::invalid(field, format!("{other} is neither 0 nor 1"))),
        }
    }

    /// Reads a byte that is an index into `choices`.
    pub fn choice<T: Copy>(&mut self, choices: &[T], field: &'static str) -> Result<T> {
        let index = self.u8(field)?;
        choices.get(usize::from(index)).copied().ok_or_else(|| {
            DecodeError::invalid(field, format!("{index} is not below {}", choices.len()))
        })
    }

    /// Reads a finite `f32`.
    pub fn f32(&mut self, field: &'static str) -> Result<f32> {
        finite(self.array(field).map(f32::from_le_bytes)?, field)
    }

    /// Reads a finite `f64`.
    pub fn f64(&mut self, field: &'static str) -> Result<f64> {
        finite(self.array(field).map(f64::from_le_bytes)?, field)
    }

    /// Reads three `i32`.
    pub fn ivec3(&mut self, field: &'static str) -> Result<IVec3> {
        Ok(IVec3::new(self.i32(field)?, self.i32(field)?, self.i32(field)?))
    }

    /// Reads three finite `f32`.
    pub fn vec3(&mut self, field: &'static str) -> Result<Vec3> {
        Ok(Vec3::new(self.f32(field)?, self.f32(field)?, self.f32(field)?))
    }

    /// Reads three finite `f64`.
    pub fn dvec3(&mut self, field: &'static str) -> Result<DVec3> {
        Ok(DVec3::new(self.f64(field)?, self.f64(field)?, self.f64(field)?))
    }

    /// Reads an unsigned LEB128 number of up to 32 bits.
    pub fn varint(&mut self, field: &'static str) -> Result<u32> {
        let too_large = || DecodeError::invalid(field, "the varint does not fit in 32 bits");
        let mut value = 0u64;
        for shift in (0..35).step_by(7) {
            let byte = self.u8(field)?;
            value |= u64::from(byte & 0x7F) << shift;
            if byte < 0x80 {
                return u32::try_from(value).map_err(|_| too_large());
            }
        }
        Err(too_large())
    }

    /// Reads a varint count of at most `limit` items, each of which takes a byte or more.
    pub fn count(&mut self, limit: usize, field: &'static str) -> Result<usize> {
        let count = self.varint(field)? as usize;
        DecodeError::check_limit(field, count, limit)?;
        if count > self.rest.len() {
            return Err(DecodeError::Truncated { field, needed: count, left: self.rest.len() });
        }
        Ok(count)
    }

    /// Reads a [count](Self::count), then that many items.
    pub fn list<T>(
        &mut self,
        limit: usize,
        field: &'static str,
        mut item: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        (0..self.count(limit, field)?).map(|_| item(self)).collect()
    }

    /// Reads a [count](Self::count), then that many bytes.
    pub fn blob(&mut self, limit: usize, field: &'static str) -> Result<&'a [u8]> {
        let length = self.count(limit, field)?;
        self.take(length, field)
    }

    /// Reads a [blob](Self::blob) of UTF-8.
    pub fn str(&mut self, field: &'static str) -> Result<&'a str> {
        str::from_utf8(self.blob(limits::NAME_BYTES, field)?)
            .map_err(|error| DecodeError::invalid(field, error))
    }
}

fn finite<T: Copy + Into<f64>>(value: T, field: &'static str) -> Result<T> {
    if value.into().is_finite() {
        Ok(value)
    } else {
        Err(DecodeError::invalid(field, format!("{} is not a finite number", value.into())))
    }
}

macro_rules! write_numbers {
    ($($method:ident: $number:ty),*) => {$(
        #[doc = concat!("Appends one `", stringify!($number), "`.")]
        fn $method(&mut self, value: $number) {
            self.put_bytes(&value.to_le_bytes());
        }
    )*};
}

/// Appends what [`Reader`] reads.
pub trait Put {
    /// Appends `bytes` as they are.
    fn put_bytes(&mut self, bytes: &[u8]);

    write_numbers!(put_u8: u8, put_i8: i8, put_u16: u16, put_i16: i16, put_u32: u32, put_i32: i32);
    write_numbers!(put_u64: u64, put_i64: i64, put_u128: u128, put_f32: f32, put_f64: f64);

    /// Appends 0 or 1.
    fn put_bool(&mut self, value: bool) {
        self.put_u8(value.into());
    }

    /// Appends three `i32`.
    fn put_ivec3(&mut self, value: IVec3) {
        value.to_array().into_iter().for_each(|part| self.put_i32(part));
    }

    /// Appends three `f32`.
    fn put_vec3(&mut self, value: Vec3) {
        value.to_array().into_iter().for_each(|part| self.put_f32(part));
    }

    /// Appends three `f64`.
    fn put_dvec3(&mut self, value: DVec3) {
        value.to_array().into_iter().for_each(|part| self.put_f64(part));
    }

    /// Appends an unsigned LEB128 number.
    fn put_varint(&mut self, mut value: u32) {
        while value >= 0x80 {
            self.put_u8(value as u8 | 0x80);
            value >>= 7;
        }
        self.put_u8(value as u8);
    }

    /// Appends a number of items, as a varint.
    fn put_count(&mut self, count: usize) {
        self.put_varint(u32::try_from(count).expect("limits keep every count within 32 bits"));
    }

    /// Appends a count and that many bytes.
    fn put_blob(&mut self, bytes: &[u8]) {
        self.put_count(bytes.len());
        self.put_bytes(bytes);
    }

    /// Appends a blob of UTF-8.
    fn put_str(&mut self, text: &str) {
        self.put_blob(text.as_bytes());
    }
}

impl Put for Vec<u8> {
    fn put_bytes(&mut self, bytes: &[u8]) {
        self.extend_from_slice(bytes);
    }
}
