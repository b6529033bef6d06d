//! Shares out the little work that a frame does after its time is up.
//!
//! Every fill that starts does a batch of each stage. With no limit on how many start, thousands of
//! small groups would make a frame as long as they liked.

/// The bricks that each kind of work may start on in one frame's overtime.
const BRICKS_PER_FRAME: usize = 64;
/// What starting on a group counts for, beside its bricks.
const BRICKS_PER_GROUP: usize = 4;

/// Each has an allowance of its own, so that a crowd of arrivals holds up no edit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Errand {
    Arrival,
    Edit,
    Light,
}

#[derive(Debug, Default)]
pub(super) struct Overtime {
    frame: u64,
    queues: [Queue; 3],
}

/// No group gets a second turn in a round, which lasts until all that wait have had one.
#[derive(Debug, Default)]
struct Queue {
    round: u64,
    spent: usize,
    is_waited_for: bool,
}

/// One group's place in the overtime.
#[derive(Debug, Default)]
pub(super) struct Ticket {
    frame: Option<u64>,
    served: Option<(Errand, u64)>,
}

impl Overtime {
    /// Notes the start of a group's fill. A group that comes again begins a new frame.
    pub(super) fn visit(&mut self, ticket: &mut Ticket) {
        if ticket.frame == Some(self.frame) {
            self.frame += 1;
            for queue in &mut self.queues {
                let round = queue.round + u64::from(!queue.is_waited_for);
                *queue = Queue { round, ..Queue::default() };
            }
        }
        ticket.frame = Some(self.frame);
    }

    /// Whether the group may work on so many `bricks` now.
    pub(super) fn admits(&mut self, ticket: &mut Ticket, errand: Errand, bricks: usize) -> bool {
        let queue = &mut self.queues[errand as usize];
        let turn = Some((errand, queue.round));
        if ticket.served == turn {
            return false;
        } else if queue.spent >= BRICKS_PER_FRAME {
            queue.is_waited_for = true;
            return false;
        }
        queue.spent += BRICKS_PER_GROUP + bricks;
        ticket.served = turn;
        true
    }
}
