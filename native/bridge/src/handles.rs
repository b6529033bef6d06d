//! The objects that callers hold, by generational handle.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::{self, Thread};

use once_cell::sync::Lazy;
use slotmap::{DefaultKey, Key, KeyData, SlotMap};
use zarith_core::client::Client;
use zarith_server::Server;

use crate::failure::{Failure, Result};

static TABLE: Lazy<Mutex<SlotMap<DefaultKey, Slot>>> = Lazy::new(Mutex::default);

struct Slot {
    owner: Thread,
    /// Absent while a call has it.
    entry: Option<Box<Entry>>,
}

/// What a handle stands for.
pub enum Object {
    Server(Box<Server>),
    Client(Box<Client>),
}

/// An object, and its last reply.
pub struct Entry {
    pub object: Object,
    pub reply: Vec<u8>,
}

/// An entry that is out of the table, so that no lock is held across work. Dropping it puts the
/// entry back, after a panic too.
pub struct Loan {
    key: DefaultKey,
    entry: Option<Box<Entry>>,
}

/// Gives `object` a handle that only this thread may use. No handle is zero.
pub fn insert(object: Object) -> u64 {
    let entry = Some(Box::new(Entry { object, reply: Vec::new() }));
    table().insert(Slot { owner: thread::current(), entry }).data().as_ffi()
}

pub fn count() -> usize {
    table().len()
}

pub fn borrow(handle: u64) -> Result<Loan> {
    let refuse = |why: &str| Failure::bad_call(format!("the handle {handle:#x} {why}"));
    let key = DefaultKey::from(KeyData::from_ffi(handle));
    let mut table = table();
    // `from_ffi` rounds the generation up to an odd one, which would let near misses through.
    let slot = table.get_mut(key).filter(|_| key.data().as_ffi() == handle);
    let slot = slot.ok_or_else(|| refuse("is closed, or was never given out"))?;
    if slot.owner.id() != thread::current().id() {
        return Err(refuse("belongs to another thread"));
    }
    let entry = slot.entry.take().ok_or_else(|| refuse("is in the middle of another call"))?;
    Ok(Loan { key, entry: Some(entry) })
}

impl Loan {
    pub fn entry(&mut self) -> &mut Entry {
        self.entry.as_mut().expect("only `drop` takes the entry")
    }

    /// Retires the handle and drops the object.
    pub fn close(self) {
        table().remove(self.key);
    }
}

impl Drop for Loan {
    fn drop(&mut self) {
        if let Some(slot) = table().get_mut(self.key) {
            slot.entry = self.entry.take();
        }
    }
}

fn table() -> MutexGuard<'static, SlotMap<DefaultKey, Slot>> {
    TABLE.lock().unwrap_or_else(PoisonError::into_inner)
}
