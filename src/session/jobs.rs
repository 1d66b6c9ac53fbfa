//! Which search the session needs, and what to do with its answer.
//!
//! The job is derived from the state. That one rule covers opening, extra turns and a reload in mid-turn.

use super::message::{Event, Job, Purpose, Source};
use super::state::Session;
use crate::game::puzzle::{Ideas, PuzzleOrder};
use crate::game::search::Task;
use crate::play::controls::Control;
use crate::play::json::Json;
use crate::play::setup::Activity;
use crate::save::match_format::read_finding;

const HINT_TIME: u32 = 1_000;
const ANALYSIS_TIME: u32 = 2_000;
const VERDICT_TIME: u32 = 5_000;

/// How long a tab that follows another leaves the computer's work to it, so that the events fire where the person
/// is playing. If that tab has closed, this one takes over.
const FOLLOWER_GRACE: u32 = 3_000;

impl Session {
    /// The search to run, with the ticket that its answer must bring back.
    pub fn job(&self) -> Option<(u32, &Job)> {
        self.job.as_ref().map(|job| (self.ticket, job))
    }

    /// The purpose, task, position and time of the most pressing search.
    fn needed_search(&self) -> Option<(Purpose, Task, usize, Option<u32>)> {
        let (played, last) = (self.current(), self.history().moves().len());
        let settle = |purpose, ply| Some((purpose, Task::Settle, ply, Some(VERDICT_TIME)));
        if let (Activity::Puzzles(difficulty, _), true) =
            (&self.attributes().setup.activity, self.awaits_puzzle())
        {
            let order = PuzzleOrder { difficulty: *difficulty, ideas: Ideas::ANY, seed: played.seed };
            return Some((Purpose::MakePuzzle, Task::Puzzle(order), 0, None));
        }
        if let Some(exercise) = self.exercise() {
            if !exercise.is_checked {
                return settle(Purpose::CheckGoal, exercise.from);
            } else if let Some(ply) = exercise.next_to_judge(&played.history) {
                return settle(Purpose::Judge, ply + 1);
            } else if let Some(ply) = self.missed_ply().filter(|_| self.miss.why.is_none()) {
                return settle(Purpose::Explain, ply);
            }
        }
        if self.is_computers_turn() {
            let choose = played.level.map_or(Task::Choose(played.settings.strategy), Task::Ladder);
            return Some((Purpose::Reply, self.exercise().map_or(choose, |_| Task::Defend), last, None));
        }
        if self.moment.awaits_hint {
            return Some((Purpose::Hint, Task::Hint, last, Some(HINT_TIME)));
        }

        // A page that steps through a board without the review's controls shows no proofs, so needs none.
        let open_at = self.progress().review_ply.filter(|_| self.attributes().shows(Control::Review));
        let lacks_results = |&ply: &usize| self.results().is_none() && played.history.mover_at(ply).is_some();
        if let Some(ply) = open_at.filter(|_| self.review.shows_results).filter(lacks_results) {
            return Some((Purpose::Analyze, Task::Analyze, ply, Some(ANALYSIS_TIME)));
        }
        let is_wanted = open_at.is_some() || (self.review.is_awaited && !self.review.has_settled());
        let (task, ply, time) = self.review.next_search(&played.history, self.first_reviewed_ply())?;
        is_wanted.then_some((Purpose::Review, task, ply, Some(time)))
    }

    /// Takes a new ticket whenever the job changes, so that an answer to an old one is dropped.
    pub(super) fn renew_job(&mut self) {
        let needed = self.needed_search().map(|(purpose, task, ply, time)| {
            let changes_match = matches!(purpose, Purpose::Reply | Purpose::Judge | Purpose::MakePuzzle);
            let authored = self.authored_seed().filter(|_| purpose != Purpose::MakePuzzle);
            Job {
                purpose,
                task,
                ply,
                seed: authored.unwrap_or(self.current().seed),
                time,
                delay: if purpose == Purpose::Reply { self.attributes().delay } else { 0 },
                grace: if changes_match && self.moment.is_followed { FOLLOWER_GRACE } else { 0 },
            }
        });
        if needed != self.job {
            (self.job, self.ticket) = (needed, self.ticket.wrapping_add(1));
        }
    }

    pub(super) fn answer(&mut self, ticket: u32, found: &Json) {
        let Some(Job { purpose, ply, .. }) = self.job.take_if(|_| ticket == self.ticket) else { return };
        let asked = self.history().at(ply);
        let mut findings = Vec::new();
        for json in found.items() {
            if let Some(finding) = read_finding(asked.game(), json) {
                findings.push(finding);
            }
        }
        match (purpose, findings.first().copied()) {
            (Purpose::MakePuzzle, _) => {
                _ = found.items().first().and_then(|puzzle| self.take_puzzle(puzzle));
            }
            (_, None) => {}
            (Purpose::Reply, Some(best)) => drop(self.apply(best.at, Source::Computer)),
            (Purpose::Hint, best) => {
                (self.sitting.progress.hint, self.moment.awaits_hint) = (best, false);
                self.sitting.progress.current.assisted = true;
                self.tell(Event::Hint);
            }
            (Purpose::CheckGoal, Some(best)) => self.check_goal(self.learners_outcome(ply, best)),
            (Purpose::Judge, Some(best)) => self.judge(Some(self.learners_outcome(ply, best))),
            (Purpose::Explain, Some(best)) => self.explain_miss(ply, best),
            (Purpose::Review, Some(best)) => {
                self.review.take(&self.sitting.progress.current.history, ply, best);
                self.go_to_key_move();
            }
            (Purpose::Analyze, _) => self.review.analysis = Some((ply, findings)),
        }
    }
}
