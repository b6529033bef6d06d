//! One check of a group, over as many ticks as it takes.

use glam::IVec3;
use zarith_core::grid::{Grid, offset_of};

use super::allowance::Sturdiness;
use super::cargo::Cargo;
use super::flow::Flow;
use super::fracture::{Fracture, MOST_SHATTERED};
use super::frame::Frame;
use super::history::{BEFORE, NOW};
use super::reading::{Reading, Subject};

#[derive(Debug)]
pub(super) struct Inquiry {
    pub(super) is_ship: bool,
    reading: Reading,
    cargo: Vec<Cargo>,
    factors: Vec<f64>,
    phase: Phase,
}

#[derive(Debug)]
enum Phase {
    Reading,
    Allowing,
    Trying(Flow),
    /// These nodes are overloaded. The flow tells whether that is new.
    Blaming(Flow, Parting),
}

/// For each node.
#[derive(Debug)]
struct Parting {
    falls: Vec<bool>,
    is_joined: Vec<bool>,
}

pub(super) enum Verdict {
    Stands,
    /// It was overloaded before the changes too, so it is the ground that has changed.
    StoodWorse,
    Breaks(Fracture),
}

impl Inquiry {
    pub(super) fn new(subject: &Subject, cargo: Vec<Cargo>, is_ship: bool) -> Self {
        let pressed = cargo.iter().filter(|it| it.is_new).flat_map(|it| &it.pressed);
        let reading = Reading::new(subject, pressed.copied());
        Self { is_ship, reading, cargo, factors: Vec::new(), phase: Phase::Reading }
    }

    /// `None` if the budget runs out first.
    pub(super) fn advance(&mut self, subject: &Subject, budget: &mut usize) -> Option<Verdict> {
        while *budget > 0 {
            let work = match &mut self.phase {
                Phase::Reading => self.reading.step(subject),
                Phase::Allowing => None,
                Phase::Trying(flow) | Phase::Blaming(flow, _) => flow.step(&self.reading.frame),
            };
            *budget = budget.saturating_sub(work.unwrap_or(2 * self.reading.frame.size()));
            if work.is_none()
                && let Some(verdict) = self.next_phase(subject.footing.group.blocks.grid())
            {
                return Some(verdict);
            }
        }
        None
    }

    fn next_phase(&mut self, grid: &Grid) -> Option<Verdict> {
        let sturdiness = if self.is_ship { Sturdiness::SHIP } else { Sturdiness::BUILDING };
        let frame = &mut self.reading.frame;
        self.phase = match std::mem::replace(&mut self.phase, Phase::Reading) {
            Phase::Reading => {
                self.cargo.iter().for_each(|cargo| cargo.press(frame));
                self.factors = sturdiness.factors(frame);
                Phase::Allowing
            }
            Phase::Allowing => Phase::Trying(Flow::new(frame, &self.factors, NOW)),
            Phase::Trying(flow) => {
                let Some(falls) = flow.overloaded(frame) else { return Some(Verdict::Stands) };
                let parting = Parting { falls, is_joined: flow.is_joined };
                Phase::Blaming(Flow::new(frame, &self.factors, BEFORE), parting)
            }
            Phase::Blaming(flow, parting) => {
                return Some(if flow.overloaded(frame).is_some() {
                    Verdict::StoodWorse
                } else if sturdiness.is_weakened(frame, &parting.falls) {
                    Verdict::Breaks(parting.fracture(frame, grid, !self.is_ship))
                } else {
                    Verdict::Stands
                });
            }
        };
        None
    }
}

impl Parting {
    /// Lists as few blocks as will do, since those that are left out stay in the group.
    fn fracture(&self, frame: &Frame, grid: &Grid, may_shatter: bool) -> Fracture {
        let falls = |node: usize| self.falls[node];
        let stands = |node: usize| self.is_joined[node] && !self.falls[node];
        let count = |side: &dyn Fn(usize) -> bool| {
            (0..frame.nodes.len()).filter(|&it| side(it)).map(|it| frame.nodes[it].blocks).sum()
        };
        let (falling, standing): (usize, usize) = (count(&falls), count(&stands));
        let mut fracture = Fracture { may_shatter, ..Fracture::default() };
        if falling <= standing.max(MOST_SHATTERED) {
            fracture.falling = blocks(frame, grid, falls);
        }
        if falling > standing {
            fracture.standing = blocks(frame, grid, stands);
        }
        fracture
    }
}

fn blocks(frame: &Frame, grid: &Grid, is_wanted: impl Fn(usize) -> bool) -> Vec<IVec3> {
    let lumps = frame.lumps.iter().filter(|it| is_wanted(*it.1));
    let bricks = lumps.filter_map(|it| grid.slot(*it.0)).map(|slot| &grid.bricks()[slot]);
    let lumped = bricks.flat_map(|it| it.live().places().map(|at| it.corner() + offset_of(at)));
    let singles = frame.singles.iter().filter(|it| is_wanted(*it.1)).map(|it| *it.0);
    lumped.filter(|at| !frame.singles.contains_key(at)).chain(singles).collect()
}
