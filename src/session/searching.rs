//! Which searches the session needs, and where each answer goes.
//!
//! The jobs are derived from the state. That one rule covers opening, extra turns and a reload in mid-turn.

use super::answers::read_explanation;
use super::jobs::{Job, Purpose, Urgency};
use super::message::Source;
use super::state::Session;
use crate::game::error::Result;
use crate::game::puzzle::PuzzleOrder;
use crate::game::search::{Finding, Task};
use crate::play::controls::Control;
use crate::play::game_attributes::Activity;
use crate::play::history::History;
use crate::play::json::Json;
use crate::play::review::questions::Question;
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
        match job.purpose {
            Purpose::Reply => Urgency::Reply,
            Purpose::Review | Purpose::ExplainMistake if self.owes_review() => Urgency::Awaited,
            Purpose::Review | Purpose::ExplainMistake | Purpose::Analyze | Purpose::ExtendLine => {
                Urgency::Background
            }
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
        if let Activity::Puzzles(difficulty, ideas, _) = self.attributes().game.activity
            && self.awaits_puzzle()
        {
            let order = PuzzleOrder { difficulty, ideas, seed: self.played().terms().seed };
            return Some(self.job(Purpose::MakePuzzle, Task::Puzzle(order), 0, None));
        }
        let (attempt, played) = (self.attempt()?, self.played());
        let (purpose, ply) = if !attempt.standing().is_checked {
            (Purpose::CheckGoal, attempt.exercise().from)
        } else if let Some(ply) = attempt.next_to_judge(played) {
            (Purpose::Judge, ply + 1)
        } else if let Some((ply, task)) = attempt.miss_to_explain(played) {
            return Some(self.job(Purpose::ExplainMiss, task, ply, Some(VERDICT_TIME)));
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

    /// Whether the review's proofs are on show. A page that steps through a board without its controls needs none.
    pub(super) fn shows_proofs(&self) -> bool {
        let is_open = self.review().step().is_some() || self.is_analysing();
        is_open && self.is_judged() && self.attributes().shows(Control::Review)
    }

    fn owes_review(&self) -> bool {
        self.review().is_awaited() && !self.review().is_reportable(self.first_judged_ply())
    }

    /// The reason for the move on show comes first, and the other reasons before the proofs that may take minutes.
    fn review_jobs(&self) -> Vec<Job> {
        let (review, start, is_shown) = (self.review(), self.first_judged_ply(), self.shows_proofs());
        if !is_shown && !self.owes_review() {
            return Vec::new();
        }
        let has_settled = review.proofs().has_settled();
        let on_show = self.shown_ply().checked_sub(1).filter(|&index| self.is_explaining(index));
        let reason = on_show
            .and_then(|index| review.reason_to_find(index))
            .or_else(|| review.next_reason_to_find(start).filter(|_| has_settled));
        let proofs = if is_shown || !has_settled { review.proofs().questions(start) } else { Vec::new() };
        let job = |purpose, Question { task, ply, time }| self.job(purpose, task, ply, Some(time));
        let reason = reason.map(|question| job(Purpose::ExplainMistake, question));
        reason.into_iter().chain(proofs.into_iter().map(|question| job(Purpose::Review, question))).collect()
    }

    pub(super) fn renew_jobs(&mut self) {
        let needed = match self.exercise_job().or_else(|| self.turn_job()) {
            Some(job) => vec![job],
            None => self.line_job().into_iter().chain(self.values_job()).chain(self.review_jobs()).collect(),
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
            (Purpose::ExplainMiss, _) => {
                self.state.board.take_proof(Proof::Why(read_explanation(asked.game(), found)))
            }
            (Purpose::ExplainMistake, _) => {
                if let Task::Explain { better, .. } = job.task {
                    let explanation = read_explanation(asked.game(), found);
                    self.state.board.review_mut().take_reason(ply, better, explanation);
                }
            }
            (_, None) => {}
            (Purpose::Reply, Some(best)) => self.make_move(best.at, Source::Computer)?,
            (Purpose::Hint, Some(best)) => self.show_hint(best),
            (Purpose::CheckGoal, Some(best)) => self.check_goal(ply, best),
            (Purpose::Judge, Some(best)) => self.judge_by_search(ply, best)?,
            (Purpose::FindAnswer, Some(best)) => self.state.board.take_proof(Proof::Best { ply, best }),
            (Purpose::Review, Some(best)) => {
                self.state.board.review_mut().take_proof(start, job.task, ply, best)
            }
            (Purpose::Analyze, _) => self.state.board.values_mut().take_pass(&asked, &findings),
            (Purpose::ExtendLine, Some(best)) => {
                self.state.board.values_mut().extend_line(&asked.at(ply), best)
            }
        }
        Ok(())
    }
}
