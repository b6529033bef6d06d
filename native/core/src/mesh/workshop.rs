use std::ops::Range;

use super::builder::Builder;
use super::emit::{Emitter, Task};
use super::layout::Runs;
use super::looks::Looks;
use crate::client::{Needs, Settings};
use crate::crew::Crew;
use crate::light::LightCache;

/// What all groups of a client share: the host's answers, threads, and scratch memory.
#[derive(Debug, Default)]
pub(crate) struct Workshop {
    pub(crate) settings: Settings,
    pub(crate) ticks: u64,
    pub(crate) looks: Looks,
    pub(crate) light: LightCache,
    pub(crate) crew: Crew,
    /// What the last fill lacked.
    pub(crate) needs: Needs,
    /// The quads that the last fill reported.
    pub(crate) written: Vec<Range<u32>>,
    pub(super) builders: Vec<Builder>,
    pub(super) emitters: Vec<Emitter>,
    pub(super) slots: Vec<usize>,
    pub(super) tasks: Vec<Task>,
    pub(super) runs: Runs,
}
