//! Takes proofs and the learner's requests to an exercise, and tells of its verdicts.

use super::message::{Event, Source};
use super::state::Session;
use crate::game::error::{Code, Error, Result};
use crate::game::search::{Finding, Outcome};
use crate::play::attempt::{Attempt, Exercise};
use crate::play::controls::Control;
use crate::play::history::History;
use crate::play::json::{BadShape, Json};
use crate::play::matches::Match;
use crate::play::round::{Mode, Proof, Round};
use crate::save::match_format::read_idea;

/// The round that takes the place of one that `awaited` a puzzle.
fn read_puzzle(awaited: &Match, found: &Json) -> Result<Round, BadShape> {
    let (rules, size) = (awaited.history().rules(), awaited.history().size());
    let puzzle = found.items().first().ok_or(BadShape)?;
    let moves = rules.read_moves(size, puzzle.text("position")?).map_err(|_| BadShape)?;
    let played = Match::new(*awaited.terms(), History::new(rules, size, &moves));
    let (goal, idea) = (puzzle.parse("goal")?, read_idea(rules, puzzle));
    let exercise = Exercise { goal, learner: played.opener(), from: played.start(), idea };
    Ok(Round::new(played, Mode::Exercise(Attempt::proven(exercise))))
}

impl Session {
    pub(super) fn take_puzzle(&mut self, found: &Json) -> Result<()> {
        let round =
            read_puzzle(self.played(), found).map_err(|_| Code::Unavailable.because("no puzzle was made"))?;
        self.state.board.start(round);
        self.board_replaced();
        Ok(())
    }

    /// Drops the goal if `best`, found where the goal was set, proves that the learner falls short of it.
    pub(super) fn check_goal(&mut self, ply: usize, best: Finding) {
        let Some(attempt) = self.attempt() else { return };
        match attempt.outcome_at(self.played(), ply, best) {
            Some(Outcome::Loss) => self.refuse_goal("as every move loses: use another position"),
            Some(outcome) if !attempt.exercise().goal.is_met_by(outcome) => {
                self.refuse_goal("as best play draws: use draw, or another position");
            }
            _ => self.state.board.take_proof(Proof::GoalAllowed),
        }
    }

    fn refuse_goal(&mut self, cause: &str) {
        let Some(attempt) = self.attempt() else { return };
        let error =
            Error::bad_setting("goal", attempt.exercise().goal.name(), format!("cannot be reached, {cause}"));
        self.tell(Event::Error(error));
        self.state.board.take_proof(Proof::GoalImpossible);
        self.state.dealer.note_impossible_goal(&self.situation.attributes);
    }

    /// `best` was found after `ply` moves, the last of which is the next to judge.
    pub(super) fn judge_by_search(&mut self, ply: usize, best: Finding) -> Result<()> {
        let outcome = self.attempt().and_then(|attempt| attempt.outcome_at(self.played(), ply, best));
        self.judge(outcome)
    }

    /// Judges whatever the end of the match, or the boxes taken, make plain.
    pub(super) fn judge_without_search(&mut self) -> Result<()> {
        let Some(attempt) = self.attempt() else { return Ok(()) };
        if !attempt.standing().is_checked && self.history().mover_at(attempt.exercise().from).is_none() {
            self.refuse_goal("as the match is over: use another position");
        } else if let Some(outcome) = attempt.evident_outcome(self.played()) {
            self.judge(Some(outcome))?;
        } else if self.conclude()? {
            self.tell_verdict();
        }
        Ok(())
    }

    fn judge(&mut self, outcome: Option<Outcome>) -> Result<()> {
        self.state.board.take_proof(Proof::Judgement(outcome));
        self.conclude()?;
        self.tell_verdict();
        Ok(())
    }

    /// Takes the learner's last boxes for them. Returns whether the exercise has just been decided.
    fn conclude(&mut self) -> Result<bool> {
        for at in
            self.attempt().and_then(|attempt| attempt.winning_captures(self.played())).unwrap_or_default()
        {
            self.make_move(at, Source::Computer)?;
        }
        Ok(self.state.board.conclude())
    }

    fn tell_verdict(&mut self) {
        if let Some(attempt) = self.attempt()
            && let Some(ply) = attempt.last_judged(self.played())
        {
            self.tell(Event::Verdict { verdict: attempt.verdict(), at: self.history().moves()[ply] });
        }
    }

    pub(super) fn refute(&mut self) -> Result<()> {
        self.missed_ply().ok_or_else(|| Code::Unavailable.because("no move has missed the goal"))?;
        self.state.board.demonstrate();
        Ok(())
    }

    pub(super) fn give_up(&mut self) -> Result<()> {
        let attempt =
            self.attempt().ok_or_else(|| Code::Unavailable.because("there is no exercise to give up"))?;
        if self.played().status().is_over() {
            self.state.board.concede(attempt.exercise().learner);
            self.state.binding.note_played();
        } else {
            self.resign(None)?;
        }
        if let (Some(ply), true) = (self.ply_showing_answer(), self.attributes().shows(Control::Review)) {
            self.review_mut()?.show(ply)?;
        }
        Ok(())
    }

    /// Plays the answer and then both sides, as a side line.
    pub(super) fn play_answer(&mut self) -> Result<()> {
        let (ply, at) =
            self.answer_to_show().ok_or_else(|| Code::Unavailable.because("no answer is on show"))?;
        self.branch(ply, Some(Mode::Contest));
        self.state.board.demonstrate();
        self.make_move(at, Source::Computer)
    }
}
