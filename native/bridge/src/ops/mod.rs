//! The operations, by subject. Each module becomes a Java class, and a part of the C header.

mod client;
pub mod constants;
mod library;
mod server;

use once_cell::sync::Lazy;
use rustc_hash::FxHashMap;

use crate::failure::{Failure, Result};
use crate::schema::Operation;

static BY_NUMBER: Lazy<FxHashMap<u32, Operation>> =
    Lazy::new(|| all().into_iter().map(|operation| (operation.number(), operation)).collect());

/// Every operation. A module that is missing from these lists is dead code to the compiler.
pub fn all() -> Vec<Operation> {
    let modules = [&[library::operations as _], server::MODULES, client::MODULES].concat();
    modules.into_iter().flat_map(|operations| operations()).collect()
}

pub fn find(number: u32) -> Result<&'static Operation> {
    let unknown = || Failure::bad_call(format!("there is no operation {number}"));
    BY_NUMBER.get(&number).ok_or_else(unknown)
}

/// Changes with any operation, layout, constant or answer to a panic.
pub fn digest() -> u32 {
    let operations = Vec::from_iter(all().iter().map(|it| (it.number(), it.throws_panic)));
    crc32fast::hash(format!("{operations:?} {:?}", constants::all()).as_bytes())
}
