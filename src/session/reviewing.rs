//! Opening a review, stepping through it, and playing on from it.

use super::state::Session;
use super::summary::Summary;
use crate::game::error::{Code, Error, Result};
use crate::game::goal::Goal;
use crate::game::search::{Finding, Outcome};
use crate::play::exercise::Exercise;
use crate::play::history::History;
use crate::play::matches::Mode;
use crate::play::roster::Mover;

impl Session {
    /// Whether the match is an exercise whose answer a review would give away.
    pub fn hides_answer(&self) -> bool {
        self.exercise().is_some_and(|exercise| !exercise.is_revealed)
    }

    pub fn can_review(&self) -> bool {
        let is_replay = self.attributes().readonly && !self.history().moves().is_empty();
        is_replay || (self.current().status().is_over() && !self.hides_answer())
    }

    fn check_reviewable(&self) -> Result<()> {
        let message = match self.can_review() {
            true => return Ok(()),
            false if self.hides_answer() => {
                "there is nothing to review: solve the exercise or give it up first"
            }
            false => "there is nothing to review: finish the match first",
        };
        Err(Code::Unavailable.because(message))
    }

    pub(super) fn await_review(&mut self) -> Result<()> {
        self.check_reviewable().map(|()| self.review.is_awaited = true)
    }

    pub(super) fn open_review(&mut self) -> Result<()> {
        self.show_ply(Some(self.history().moves().len()))?;
        self.review.seeks_key_move = true;
        self.go_to_key_move();
        Ok(())
    }

    pub(super) fn show_ply(&mut self, ply: Option<usize>) -> Result<()> {
        let length = self.history().moves().len();
        if let Some(ply) = ply {
            self.check_reviewable()?;
            if ply > length {
                return Err(Error::bad_setting(
                    "count",
                    &ply.to_string(),
                    format!("is too large: use 0 to {length}"),
                ));
            }
        }
        (self.sitting.progress.review_ply, self.review.seeks_key_move) = (ply, false);
        Ok(())
    }

    /// Once the player has stepped anywhere, the review stays where they put it.
    pub(super) fn go_to_key_move(&mut self) {
        if self.review.seeks_key_move
            && let Some(ply) = self.review.key_ply(self.history(), self.first_reviewed_ply())
        {
            (self.sitting.progress.review_ply, self.review.seeks_key_move) = (Some(ply), false);
        }
    }

    pub(super) fn toggle_results(&mut self) -> Result<()> {
        self.show_ply(Some(self.shown_ply()))?;
        self.review.shows_results ^= true;
        Ok(())
    }

    /// An author's moves are nobody's mistakes, unless they are all that there is to step through.
    pub fn first_reviewed_ply(&self) -> usize {
        let played = self.current();
        if played.start == played.history.moves().len() && played.resigned.is_none() {
            0
        } else {
            played.start
        }
    }

    /// Whether the review has more to prove.
    pub fn is_proving(&self) -> bool {
        self.review.next_search(self.history(), self.first_reviewed_ply()).is_some()
    }

    pub fn summary(&self) -> Summary {
        self.review.summary(self.history(), self.first_reviewed_ply(), self.current().resigned)
    }

    /// How many moves the board shows, which in a review may not be all.
    pub fn shown_ply(&self) -> usize {
        self.progress().review_ply.unwrap_or(self.history().moves().len())
    }

    pub fn shown(&self) -> History {
        self.history().at(self.shown_ply())
    }

    /// What is proven of each legal move on the board, if the review shows that and it has been found.
    pub fn results(&self) -> Option<&[Finding]> {
        let (ply, findings) = self.review.analysis.as_ref()?;
        (self.review.shows_results && self.progress().review_ply == Some(*ply)).then_some(findings)
    }

    /// Where "Play from here" would go back to.
    pub fn ply_to_play_on(&self) -> Option<usize> {
        let is_playable =
            |&ply: &usize| ply >= self.current().start && self.history().mover_at(ply).is_some();
        self.progress().review_ply.filter(|_| !self.attributes().readonly).filter(is_playable)
    }

    /// The exercise of doing better than the move on show, if that is a person's proven mistake.
    pub fn mistake_to_retry(&self) -> Option<Exercise> {
        let ply = self.progress().review_ply?.checked_sub(1).filter(|&ply| ply >= self.current().start)?;
        let (mover, assessment) = (self.history().movers()[ply], self.review.assess(self.history(), ply));
        let goal = if assessment.before == Some(Outcome::Win) { Goal::Win } else { Goal::Draw };
        let is_own = self.roster().mover(mover) == Mover::Person;
        (is_own && assessment.better.is_some()).then(|| Exercise::new(goal, mover, ply, true))
    }

    pub(super) fn retry_mistake(&mut self) -> Result<()> {
        let exercise = self.mistake_to_retry();
        self.rewind_to(exercise.as_ref().map(|exercise| exercise.from))?;
        // An exercise that is tried again keeps its own goal.
        if let (Some(exercise), None) = (exercise, self.exercise()) {
            self.sitting.progress.current.mode = Mode::Exercise(exercise);
        }
        Ok(())
    }
}
