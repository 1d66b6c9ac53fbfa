//! The searches that a session is waiting for.

use serde::{Deserialize, Serialize};

use crate::game::Move;
use crate::game::names::named_enum;
use crate::game::search::Task;

/// What a session will do with the answer to a [`Job`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Purpose {
    /// Play it, for the computer.
    Reply,
    Hint,
    MakePuzzle,
    /// Find out whether an author's goal can be reached.
    CheckGoal,
    /// Find out whether a learner's move has kept it.
    Judge,
    /// Find out what a learner should have played.
    FindAnswer,
    /// Find out why a learner's move missed the goal.
    ExplainMiss,
    Review,
    /// Find out why a move in a review was a mistake.
    ExplainMistake,
    /// Show the value of every legal move.
    Analyze,
    /// Add a move to the best line.
    ExtendLine,
}

named_enum! {
    /// Who is waiting for a job, which decides its place among the searches of all the boards on a page.
    pub enum Urgency {
        /// A person, who has just asked.
        Asked = "asked",
        /// A person, for the computer's move.
        Reply = "reply",
        /// A promise that the page holds.
        Awaited = "awaited",
        /// Nobody, so it pauses while the board is out of sight.
        Background = "background",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Job {
    pub purpose: Purpose,
    pub task: Task,
    /// It is about the position after this many moves.
    pub ply: usize,
    /// Further moves to make from there, which are not on the board.
    pub onward: Vec<Move>,
    pub seed: u32,
    /// The most milliseconds to search for, if it does not end by itself.
    pub time: Option<u32>,
    /// The least milliseconds before the answer.
    pub delay: u32,
    /// Milliseconds to wait before starting.
    pub grace: u32,
}

/// Each job has a ticket that its answer must bring back, so that an answer to an old one is dropped.
#[derive(Default, Serialize, Deserialize)]
pub struct Jobs {
    /// The most needed comes first.
    open: Vec<(u32, Job)>,
    last_ticket: u32,
}

impl Jobs {
    pub fn open(&self) -> &[(u32, Job)] {
        &self.open
    }

    /// Makes `needed` the open jobs. One that is open already keeps its ticket.
    pub fn renew(&mut self, needed: Vec<Job>) {
        let known = std::mem::take(&mut self.open);
        for job in needed {
            let ticket = known.iter().find(|(_, known)| *known == job).map(|&(ticket, _)| ticket);
            let ticket = ticket.unwrap_or_else(|| {
                self.last_ticket = self.last_ticket.wrapping_add(1);
                self.last_ticket
            });
            self.open.push((ticket, job));
        }
    }

    /// Closes the job with this ticket, if it is open.
    pub fn take(&mut self, ticket: u32) -> Option<Job> {
        let place = self.open.iter().position(|&(open, _)| open == ticket)?;
        Some(self.open.remove(place).1)
    }

    /// Drops every job, because the position that they were about has gone.
    pub fn clear(&mut self) {
        self.open.clear();
    }
}
