use std::ops::Range;

use super::builder::Builder;
use super::emit::{Emitter, Task};
use super::layout::Runs;
use super::looks::Looks;
use super::overtime::Overtime;
use crate::client::{MeshSettings, Needs};
use crate::light::LightCache;
use crate::workers::Workers;

/// What all groups of a client share: the host's answers, threads, and scratch memory.
#[derive(Debug, Default)]
pub(crate) struct Mesher {
    pub(crate) settings: MeshSettings,
    pub(crate) ticks: u64,
    pub(crate) looks: Looks,
    pub(crate) light: LightCache,
    pub(crate) workers: Workers,
    /// What the last fill lacked.
    pub(crate) needs: Needs,
    /// The quads that the last fill reported.
    pub(crate) written: Vec<Range<u32>>,
    pub(super) builders: Vec<Builder>,
    pub(super) emitters: Vec<Emitter>,
    /// The shaded colours of the group that is being painted.
    pub(super) colours: Vec<[u32; 8]>,
    pub(super) slots: Vec<usize>,
    pub(super) tasks: Vec<Task>,
    pub(super) runs: Runs,
    pub(super) overtime: Overtime,
}
