//! Which search the session needs, and what to do with its answer.
//!
//! The job is derived from the state. That one rule covers opening, extra turns and a reload in mid-turn.

use super::{Event, Job, Session, Source};
use crate::game::search::{Finding, Task};
use crate::play::json::Json;
use crate::play::snapshot::read_finding;

const HINT_TIME: u32 = 1_000;
const REVIEW_TIME: u32 = 2_000;

/// How long a tab that follows another leaves the computer's reply to it, so that the events fire where the person
/// is playing. If that tab has closed, this one takes over.
const FOLLOWER_GRACE: u32 = 3_000;

impl Session {
    /// The search to run, with the ticket that its answer must bring back.
    pub fn job(&self) -> Option<(u32, &Job)> {
        self.job.as_ref().map(|job| (self.ticket, job))
    }

    fn needed_job(&self) -> Option<Job> {
        let current = &self.progress.current;
        let seed = self.attributes.seed.unwrap_or(current.seed);
        let job = |task, ply, time| Job { task, ply, seed, time, delay: 0, grace: 0 };
        let last = current.record.moves().len();

        if self.is_computers_turn() {
            let grace = if self.follows { FOLLOWER_GRACE } else { 0 };
            let choose = job(Task::Choose(current.settings.strategy), last, None);
            return Some(Job { delay: self.attributes.delay, grace, ..choose });
        }
        if self.awaits_hint {
            return Some(job(Task::Hint, last, Some(HINT_TIME)));
        }
        let review = &self.review;
        match self.progress.review_ply {
            Some(ply)
                if review.shows_results && self.results().is_none() && !self.shown().status().is_over() =>
            {
                Some(job(Task::Analyze, ply, Some(REVIEW_TIME)))
            }
            None if !review.is_awaited => None,
            _ => review.next_ply().map(|ply| job(Task::Settle, ply, Some(REVIEW_TIME))),
        }
    }

    /// Takes a new ticket whenever the job changes, so that an answer to an old one is dropped.
    pub(super) fn renew_job(&mut self) {
        let needed = self.needed_job();
        if needed != self.job {
            (self.job, self.ticket) = (needed, self.ticket.wrapping_add(1));
        }
    }

    pub(super) fn answer(&mut self, ticket: u32, findings: &Json) {
        let Json::List(findings) = findings else { return };
        let Some(job) = self.job.take_if(|_| ticket == self.ticket) else { return };
        let record = &self.progress.current.record;
        let asked = record.at(job.ply);
        let findings: Vec<Finding> =
            findings.iter().filter_map(|json| read_finding(asked.game(), json)).collect();
        let Some(&best) = findings.first() else { return };
        match job.task {
            Task::Puzzle(_) => {}
            Task::Choose(_) | Task::Ladder(_) | Task::Defend => drop(self.apply(best.at, Source::Computer)),
            Task::Hint => {
                (self.progress.hint, self.awaits_hint) = (Some(best), false);
                self.progress.current.assisted = true;
                self.step.events.push(Event::Hint);
            }
            Task::Settle => self.review.settle(record, best),
            Task::Analyze => self.review.analysis = Some((job.ply, findings)),
        }
    }
}
