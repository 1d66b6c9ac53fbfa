//! Which searches the session needs, and where each answer goes.
//!
//! The jobs are derived from the state. That one rule covers opening, extra turns and a reload in mid-turn.

use super::jobs::{Job, Purpose, Urgency};
use super::message::Source;
use super::state::Session;
use crate::game::error::Result;
use crate::game::puzzle::{Ideas, PuzzleOrder};
use crate::game::search::{Finding, Task};
use crate::play::controls::Control;
use crate::play::game_attributes::Activity;
use crate::play::history::History;
use crate::play::json::Json;
use crate::play::round::Proof;
use crate::save::match_format::read_finding;

const HINT_TIME: u32 = 1_000;
const LINE_TIME: u32 = 500;
const VERDICT_TIME: u32 = 5_000;

/// How long a tab that follows another leaves the computer's work to it, so that the events fire where the person
/// is playing. If that tab has closed, this one takes over.
const FOLLOWER_GRACE: u32 = 3_000;

impl Session {
    /// The searches to run, each with the ticket that its answer must bring back. The most needed comes first.
    pub fn jobs(&self) -> &[(u32, Job)] {
        self.state.jobs.open()
    }

    /// The position that a job is about.
    pub fn position_of(&self, job: &Job) -> History {
        self.history().at(job.ply).continued(&job.onward)
    }

    pub fn urgency(&self, job: &Job) -> Urgency {
        let review = self.review();
        match job.purpose {
            Purpose::Reply => Urgency::Reply,
            Purpose::Review if review.is_awaited() && !review.proofs().has_settled() => Urgency::Awaited,
            Purpose::Review | Purpose::Analyze | Purpose::ExtendLine => Urgency::Background,
            _ => Urgency::Asked,
        }
    }

    fn job(&self, purpose: Purpose, task: Task, ply: usize, time: Option<u32>) -> Job {
        let own_seed = self.played().terms().seed;
        let changes_match = matches!(purpose, Purpose::Reply | Purpose::Judge | Purpose::MakePuzzle);
        let is_daily = self.played().terms().day.is_some();
        Job {
            purpose,
            task,
            ply,
            onward: Vec::new(),
            seed: match self.circumstances().authored_seed() {
                Some(seed) if purpose != Purpose::MakePuzzle && !is_daily => seed,
                _ => own_seed,
            },
            time,
            delay: if purpose == Purpose::Reply { self.attributes().delay } else { 0 },
            grace: if changes_match && self.board().is_followed() { FOLLOWER_GRACE } else { 0 },
        }
    }

    fn exercise_job(&self) -> Option<Job> {
        if let Activity::Puzzles(difficulty, _) = self.attributes().game.activity
            && self.awaits_puzzle()
        {
            let order = PuzzleOrder { difficulty, ideas: Ideas::ANY, seed: self.played().terms().seed };
            return Some(self.job(Purpose::MakePuzzle, Task::Puzzle(order), 0, None));
        }
        let (attempt, played) = (self.attempt()?, self.played());
        let (purpose, ply) = if !attempt.standing().is_checked {
            (Purpose::CheckGoal, attempt.exercise().from)
        } else if let Some(ply) = attempt.next_to_judge(played) {
            (Purpose::Judge, ply + 1)
        } else {
            (Purpose::FindAnswer, attempt.ply_to_look_up(played)?)
        };
        Some(self.job(purpose, Task::Settle, ply, Some(VERDICT_TIME)))
    }

    fn turn_job(&self) -> Option<Job> {
        let (played, last) = (self.played(), self.history().moves().len());
        if !self.is_computers_turn() {
            return self
                .board()
                .awaits_hint()
                .then(|| self.job(Purpose::Hint, Task::Hint, last, Some(HINT_TIME)));
        }
        let task = match (played.defence(), played.terms().level) {
            (Some(_), _) => Task::Defend,
            (None, Some(level)) => Task::Ladder(level),
            (None, None) => Task::Choose(played.terms().settings.strategy),
        };
        Some(self.job(Purpose::Reply, task, last, None))
    }

    fn values_job(&self) -> Option<Job> {
        let time = self.board().values().next_pass(&self.valued()?)?;
        Some(self.job(Purpose::Analyze, Task::Analyze, self.shown_ply(), Some(time)))
    }

    fn line_job(&self) -> Option<Job> {
        let onward = self.board().values().line_to_extend(&self.valued()?)?.to_vec();
        Some(Job {
            onward,
            ..self.job(Purpose::ExtendLine, Task::Measure, self.shown_ply(), Some(LINE_TIME))
        })
    }

    fn review_job(&self) -> Option<Job> {
        let review = self.review();
        // A page that steps through a board without the review's controls shows no proofs, so needs none.
        let is_open = review.step().is_some() || self.is_analysing();
        let is_shown = is_open && self.is_judged() && self.attributes().shows(Control::Review);
        let is_wanted = is_shown || (review.is_awaited() && !review.proofs().has_settled());
        let (task, ply, time) = review.proofs().next_search(self.first_judged_ply())?;
        is_wanted.then(|| self.job(Purpose::Review, task, ply, Some(time)))
    }

    pub(super) fn renew_jobs(&mut self) {
        let needed = match self.exercise_job().or_else(|| self.turn_job()) {
            Some(job) => vec![job],
            None => [self.line_job(), self.values_job(), self.review_job()].into_iter().flatten().collect(),
        };
        self.state.jobs.renew(needed);
    }

    pub(super) fn answer(&mut self, ticket: u32, found: &Json) -> Result<()> {
        let Some(job) = self.state.jobs.take(ticket) else { return Ok(()) };
        let (purpose, ply, asked) = (job.purpose, job.ply, self.position_of(&job));
        let findings: Vec<Finding> =
            found.items().iter().filter_map(|json| read_finding(asked.game(), json)).collect();
        let start = self.first_judged_ply();
        match (purpose, findings.first().copied()) {
            (Purpose::MakePuzzle, _) => self.take_puzzle(found)?,
            (_, None) => {}
            (Purpose::Reply, Some(best)) => self.make_move(best.at, Source::Computer)?,
            (Purpose::Hint, Some(best)) => self.show_hint(best),
            (Purpose::CheckGoal, Some(best)) => self.check_goal(ply, best),
            (Purpose::Judge, Some(best)) => self.judge_by_search(ply, best)?,
            (Purpose::FindAnswer, Some(best)) => self.state.board.take_proof(Proof::Best { ply, best }),
            (Purpose::Review, Some(best)) => self.state.board.review_mut().take_proof(start, ply, best),
            (Purpose::Analyze, _) => self.state.board.values_mut().take_pass(&asked, &findings),
            (Purpose::ExtendLine, Some(best)) => {
                self.state.board.values_mut().extend_line(&asked.at(ply), best)
            }
        }
        Ok(())
    }
}
