//! What may be reviewed, and the side lines that start from a review.

use super::message::Event;
use super::state::Session;
use crate::game::error::{Code, Result};
use crate::game::explanation::Explanation;
use crate::game::goal::Goal;
use crate::game::search::Outcome;
use crate::play::attempt::{Attempt, Exercise};
use crate::play::history::History;
use crate::play::matches::Maker;
use crate::play::review::Review;
use crate::play::review::proofs::Assessment;
use crate::play::review::summary::Summary;
use crate::play::roster::Mover;
use crate::play::round::Mode;

impl Session {
    /// Whether the match is an exercise whose answer a review would give away.
    pub fn hides_answer(&self) -> bool {
        self.attempt().is_some_and(|attempt| !attempt.standing().is_revealed)
    }

    pub fn can_review(&self) -> bool {
        let is_replay = self.attributes().readonly && !self.history().moves().is_empty();
        is_replay || self.is_analysing() || (self.played().status().is_over() && !self.hides_answer())
    }

    /// Whether the review's controls would be on show, if `controls` had them.
    pub fn is_in_review(&self) -> bool {
        (self.attributes().readonly || self.review().step().is_some() || self.is_analysing())
            && self.can_review()
    }

    /// The review, if the match can be reviewed.
    pub(super) fn review_mut(&mut self) -> Result<&mut Review> {
        if self.can_review() {
            return Ok(self.state.board.review_mut());
        }
        let advice =
            if self.hides_answer() { "solve the exercise or give it up" } else { "finish the match" };
        Err(Code::Unavailable.because(format!("there is nothing to review: {advice} first")))
    }

    pub(super) fn open_review(&mut self) -> Result<()> {
        let start = self.first_judged_ply();
        self.review_mut()?.open(start);
        Ok(())
    }

    /// The moves of a starting position are nobody's mistakes, unless they are what the author has set out to show:
    /// a diagram's own `position`, or a whole match.
    pub fn first_judged_ply(&self) -> usize {
        let played = self.played();
        let is_diagram =
            self.attributes().readonly && !played.terms().is_from_record && played.defence().is_none();
        let is_all_there_is = played.start() == played.makers().len() && played.resigned().is_none();
        if is_diagram || is_all_there_is { 0 } else { played.start() }
    }

    /// What is proven of the move at this index.
    pub fn assess(&self, index: usize) -> Assessment {
        if index < self.first_judged_ply() {
            Assessment::default()
        } else {
            self.review().proofs().assess(index)
        }
    }

    /// Whether the review has more to prove.
    pub fn is_proving(&self) -> bool {
        !self.review().proofs().questions(self.first_judged_ply()).is_empty()
    }

    /// Why the move at this index is worse than its [`Assessment::improvement`], once a reason has been found.
    pub fn explanation(&self, index: usize) -> Option<&Explanation> {
        self.assess(index).improvement().and(self.review().explanation(index))
    }

    /// Whether that reason is on its way. It is looked for as soon as the move is on show.
    pub fn is_explaining(&self, index: usize) -> bool {
        self.shows_proofs()
            && index >= self.first_judged_ply()
            && self.review().reason_to_find(index).is_some()
    }

    pub fn summary(&self) -> Summary {
        self.review().proofs().summary(self.first_judged_ply(), self.played().resigned())
    }

    /// How many moves to show with the answer of an exercise that was given up. After a miss, that move is among them.
    pub fn ply_showing_answer(&self) -> Option<usize> {
        let ply = self.attempt()?.answer_ply(self.played())?;
        Some(self.history().moves().len().min(ply + 1))
    }

    /// How many moves the board shows, which in a review may not be all.
    pub fn shown_ply(&self) -> usize {
        self.review().step().or(self.ply_showing_answer()).unwrap_or(self.history().moves().len())
    }

    pub fn shown(&self) -> History {
        self.history().at(self.shown_ply())
    }

    /// Where "Play from here" would go back to.
    pub fn ply_to_play_on(&self) -> Option<usize> {
        let ply = self.review().step()?;
        let is_playable = ply >= self.played().start() && self.history().mover_at(ply).is_some();
        (is_playable && !self.attributes().readonly && !self.is_analysing()).then_some(ply)
    }

    /// The exercise of doing better than the move on show, if that is a proven mistake by a person at this device.
    pub fn mistake_to_retry(&self) -> Option<Exercise> {
        let from = self.review().step()?.checked_sub(1)?;
        let (learner, assessment) = (self.history().movers()[from], self.assess(from));
        let goal = if assessment.before == Some(Outcome::Win) { Goal::Win } else { Goal::Draw };
        let is_own =
            self.played().makers()[from] == Maker::Person && self.roster().mover(learner) == Mover::Person;
        (is_own && assessment.better.is_some() && !self.is_analysing()).then_some(Exercise {
            goal,
            learner,
            from,
            idea: None,
        })
    }

    /// Leaves the match for a side line from the position after `ply` moves, in the same mode unless one is given.
    pub(super) fn branch(&mut self, ply: usize, mode: Option<Mode>) {
        self.tell_undo(ply);
        let mut side_line = self.state.board.round().fork(self.state.dealer.new_id(), ply);
        if let Some(mode) = mode {
            side_line = side_line.with_mode(mode);
        }
        self.state.board.branch(side_line);
    }

    pub(super) fn play_on(&mut self) -> Result<()> {
        let ply = self
            .ply_to_play_on()
            .ok_or_else(|| Code::Unavailable.because("there is no move to play here"))?;
        self.branch(ply, None);
        Ok(())
    }

    pub(super) fn retry_mistake(&mut self) -> Result<()> {
        let exercise =
            self.mistake_to_retry().ok_or_else(|| Code::Unavailable.because("no mistake is on show"))?;
        // An exercise that is tried again keeps its own goal.
        let keeps_goal = self.attempt().is_some_and(|attempt| attempt.exercise().from <= exercise.from);
        self.branch(exercise.from, (!keeps_goal).then(|| Mode::Exercise(Attempt::proven(exercise))));
        Ok(())
    }

    pub(super) fn back_to_match(&mut self) -> Result<()> {
        self.state.board.back_to_match()?;
        self.state.jobs.clear();
        self.state.question = None;
        self.state.binding.note_played();
        self.tell(Event::Returned);
        Ok(())
    }
}
