//! An attempt at an exercise: the goal, and what is proven of the learner's moves towards it.

use serde::{Deserialize, Serialize};

use super::matches::{Maker, Match};
use crate::game::explanation::Explanation;
use crate::game::goal::Goal;
use crate::game::names::named_enum;
use crate::game::search::{Finding, Outcome, Task};
use crate::game::{Move, Seat, Status};

named_enum! {
    pub enum Verdict {
        /// No move has been judged.
        Open = "open",
        OnTrack = "on-track",
        Missed = "missed",
        Solved = "solved",
        /// No proof came in time.
        Unproven = "unproven",
    }
}

/// What the learner is asked to do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exercise {
    pub goal: Goal,
    pub learner: Seat,
    /// How many moves were on the board when the goal was set.
    pub from: usize,
    /// The code of a puzzle's idea.
    pub idea: Option<String>,
}

/// How far an attempt has come. A save holds all of it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Standing {
    /// For each of the learner's moves so far judged, the best outcome still to be had, if that is proven. The list
    /// ends with the move that missed or solved the exercise.
    pub outcomes: Vec<Option<Outcome>>,
    /// Whether the goal has been checked against the position.
    pub is_checked: bool,
    pub is_solved: bool,
    pub is_given_up: bool,
    /// Whether it has been solved or given up, even if that was taken back. Until then a review would give the
    /// answer away.
    pub is_revealed: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Attempt {
    exercise: Exercise,
    standing: Standing,
    /// The best move after this many moves, which has been looked up to explain a miss or to give the answer.
    best: Option<(usize, Finding)>,
    /// What came of the search for the reason of a miss, once it has been made.
    why: Option<Option<Explanation>>,
}

impl Attempt {
    /// An attempt at a goal that an author has set, and that may turn out to be impossible.
    pub fn unchecked(exercise: Exercise) -> Self {
        Self { exercise, standing: Standing::default(), best: None, why: None }
    }

    /// An attempt at a goal that is proven to be within reach.
    pub fn proven(exercise: Exercise) -> Self {
        Self {
            exercise,
            standing: Standing { is_checked: true, ..Standing::default() },
            best: None,
            why: None,
        }
    }

    /// An attempt from a save, unless it does not fit the match.
    pub fn restore(exercise: Exercise, standing: Standing, played: &Match) -> Option<Self> {
        let attempt = Self { exercise, standing, best: None, why: None };
        let is_in_match = (played.start()..=played.makers().len()).contains(&attempt.exercise.from);
        (is_in_match && attempt.standing.outcomes.len() <= attempt.plies(played).len()).then_some(attempt)
    }

    /// Another attempt at the same exercise.
    pub fn again(&self) -> Self {
        let standing = Standing { is_checked: self.standing.is_checked, ..Standing::default() };
        Self { exercise: self.exercise.clone(), standing, best: None, why: None }
    }

    pub fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    pub fn standing(&self) -> &Standing {
        &self.standing
    }

    /// What is proven of the learner's moves.
    fn judgement(&self) -> Verdict {
        match self.standing.outcomes.last() {
            _ if self.standing.is_solved => Verdict::Solved,
            None => Verdict::Open,
            Some(None) => Verdict::Unproven,
            Some(&Some(outcome)) if self.exercise.goal.is_met_by(outcome) => Verdict::OnTrack,
            Some(_) => Verdict::Missed,
        }
    }

    /// A learner who gives up has missed the goal.
    pub fn verdict(&self) -> Verdict {
        if self.standing.is_given_up { Verdict::Missed } else { self.judgement() }
    }

    /// Whether a move has missed or solved the exercise. No later move is judged.
    pub fn is_decided(&self) -> bool {
        matches!(self.judgement(), Verdict::Missed | Verdict::Solved)
    }

    /// Where the learner's own moves are in the match.
    pub fn plies(&self, played: &Match) -> Vec<usize> {
        let (movers, makers) = (played.history().movers(), played.makers());
        let is_own = |&ply: &usize| movers[ply] == self.exercise.learner && makers[ply] == Maker::Person;
        (self.exercise.from..movers.len()).filter(is_own).collect()
    }

    /// The ply of the move that the verdict is about.
    pub fn last_judged(&self, played: &Match) -> Option<usize> {
        self.plies(played).get(self.standing.outcomes.len().checked_sub(1)?).copied()
    }

    pub fn next_to_judge(&self, played: &Match) -> Option<usize> {
        if self.is_decided() { None } else { self.plies(played).get(self.standing.outcomes.len()).copied() }
    }

    /// The ply of the move that missed the goal.
    pub fn missed_ply(&self, played: &Match) -> Option<usize> {
        if self.judgement() == Verdict::Missed { self.last_judged(played) } else { None }
    }

    /// The position that a learner who has given up is shown the answer to: the one where they missed the goal, or
    /// else the last one where they were to move.
    pub fn answer_ply(&self, played: &Match) -> Option<usize> {
        if !self.standing.is_given_up {
            return None;
        }
        let history = played.history();
        let is_to_move = history.status().turn() == Some(self.exercise.learner);
        self.missed_ply(played)
            .or(is_to_move.then_some(history.moves().len()))
            .or_else(|| self.plies(played).pop())
    }

    /// The position whose best move is needed, and has not been looked up.
    pub fn ply_to_look_up(&self, played: &Match) -> Option<usize> {
        let ply = self.missed_ply(played).or(self.answer_ply(played))?;
        self.best.is_none_or(|(known, _)| known != ply).then_some(ply)
    }

    /// A move that is proven to keep the goal after `ply` moves, once it has been looked up.
    fn right_move(&self, ply: usize) -> Option<Move> {
        let (known, best) = self.best?;
        (known == ply && self.exercise.goal.is_met_by(best.outcome?)).then_some(best.at)
    }

    /// The position and the move of the answer, for a learner who has given up.
    pub fn answer(&self, played: &Match) -> Option<(usize, Move)> {
        let ply = self.answer_ply(played)?;
        Some((ply, self.right_move(ply)?))
    }

    /// The position and the search for why a move missed the goal, if that has yet to be made.
    pub fn miss_to_explain(&self, played: &Match) -> Option<(usize, Task)> {
        let ply = self.missed_ply(played).filter(|_| self.why.is_none())?;
        Some((ply, Task::Explain { played: played.history().moves()[ply], better: self.right_move(ply)? }))
    }

    /// Why the move that missed the goal was a mistake, once a reason has been found.
    pub fn why_missed(&self) -> Option<&Explanation> {
        self.why.as_ref()?.as_ref()
    }

    /// The learner's outcome after `ply` moves, given what a search found there for whoever is to move.
    pub fn outcome_at(&self, played: &Match, ply: usize, best: Finding) -> Option<Outcome> {
        let result = Status::of_outcome(best.outcome?, played.history().mover_at(ply)?);
        Some(result.outcome(self.exercise.learner))
    }

    /// The outcome of the next move to judge, if that move ended the match and so needs no search.
    pub fn evident_outcome(&self, played: &Match) -> Option<Outcome> {
        let (ply, history) = (self.next_to_judge(played)?, played.history());
        let has_ended = self.standing.is_checked && history.mover_at(ply + 1).is_none();
        has_ended.then(|| history.status().outcome(self.exercise.learner))
    }

    /// Whether the learner has moved, every such move is judged, and nobody has resigned.
    fn is_up_to_date(&self, played: &Match) -> bool {
        !self.standing.outcomes.is_empty()
            && self.next_to_judge(played).is_none()
            && played.resigned().is_none()
    }

    /// The rest of the match, if it is only the learner taking boxes and that reaches the goal.
    pub fn winning_captures(&self, played: &Match) -> Option<Vec<Move>> {
        let (mut history, learner) = (played.history().clone(), self.exercise.learner);
        if !self.is_up_to_date(played)
            || history.status().turn() != Some(learner)
            || self.judgement() == Verdict::Missed
        {
            return None;
        }
        let captures = history.game().last_captures()?;
        captures.iter().try_for_each(|&at| history.play(at)).ok()?;
        self.exercise.goal.is_met_by(history.status().outcome(learner)).then_some(captures)
    }

    pub fn accept_goal(&mut self) {
        self.standing.is_checked = true;
    }

    /// Takes in the outcome of the next move to judge, which is `None` if no proof came in time.
    pub fn judge(&mut self, outcome: Option<Outcome>) {
        self.standing.outcomes.push(outcome);
    }

    /// Decides the exercise if the match is over, or the learner has enough boxes. Returns whether it did.
    pub fn conclude(&mut self, played: &Match) -> bool {
        if !self.is_up_to_date(played) || self.is_decided() {
            return false;
        }
        let (history, learner) = (played.history(), self.exercise.learner);
        let is_over = history.status().is_over();
        let boxes = i32::from(history.size().columns * history.size().rows);
        let secured = Outcome::of_margin(2 * i32::from(history.game().score(learner)) - boxes);
        let outcome = if is_over { history.status().outcome(learner) } else { secured };
        let is_solved = self.exercise.goal.is_met_by(outcome);
        if !is_over && !is_solved {
            return false;
        }
        self.standing.outcomes.pop();
        self.standing.outcomes.push(Some(outcome));
        self.standing.is_solved = is_solved;
        self.standing.is_revealed |= is_solved;
        true
    }

    pub fn take_best(&mut self, ply: usize, best: Finding) {
        self.best = Some((ply, best));
    }

    pub fn take_why(&mut self, explanation: Option<Explanation>) {
        self.why = Some(explanation);
    }

    /// Unlocks the review, as `loser` resigns.
    pub fn concede(&mut self, loser: Seat) {
        self.standing.is_revealed = true;
        self.standing.is_given_up = loser == self.exercise.learner && !self.standing.is_solved;
    }

    /// Forgets the moves that are no longer in the match.
    pub fn rewind(&mut self, played: &Match) {
        self.standing.outcomes.truncate(self.plies(played).len());
        self.standing.is_solved = false;
        self.standing.is_given_up = false;
        self.best = None;
        self.why = None;
    }
}
