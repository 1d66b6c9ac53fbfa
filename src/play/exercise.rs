//! A goal to reach from a position, and what is proven of the learner's moves towards it.

use super::history::History;
use crate::game::Seat;
use crate::game::goal::Goal;
use crate::game::names::named_enum;
use crate::game::search::Outcome;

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

#[derive(Clone, Debug)]
pub struct Exercise {
    pub goal: Goal,
    pub learner: Seat,
    /// How many moves were on the board when the goal was set.
    pub from: usize,
    /// For each of the learner's moves so far judged, the best outcome still to be had, if that is proven. The list
    /// ends with the move that missed or solved it.
    pub outcomes: Vec<Option<Outcome>>,
    /// Whether the goal has been checked against the position.
    pub is_checked: bool,
    pub is_solved: bool,
    /// Whether it was ever solved or given up. Until then the review would give the answer away.
    pub is_revealed: bool,
    /// The code of a puzzle's idea.
    pub idea: Option<&'static str>,
}

impl Exercise {
    pub fn new(goal: Goal, learner: Seat, from: usize, is_checked: bool) -> Self {
        Self {
            goal,
            learner,
            from,
            outcomes: Vec::new(),
            is_checked,
            is_solved: false,
            is_revealed: false,
            idea: None,
        }
    }

    pub fn verdict(&self) -> Verdict {
        match self.outcomes.last() {
            _ if self.is_solved => Verdict::Solved,
            None => Verdict::Open,
            Some(None) => Verdict::Unproven,
            Some(&Some(outcome)) if self.goal.is_met_by(outcome) => Verdict::OnTrack,
            Some(_) => Verdict::Missed,
        }
    }

    pub fn is_decided(&self) -> bool {
        matches!(self.verdict(), Verdict::Missed | Verdict::Solved)
    }

    /// Where the learner's moves are in the match.
    pub fn plies(&self, history: &History) -> Vec<usize> {
        (self.from..history.movers().len()).filter(|&ply| history.movers()[ply] == self.learner).collect()
    }

    /// The ply of the move that the verdict is about.
    pub fn last_judged(&self, history: &History) -> Option<usize> {
        self.plies(history).get(self.outcomes.len().checked_sub(1)?).copied()
    }

    pub fn next_to_judge(&self, history: &History) -> Option<usize> {
        if self.is_decided() { None } else { self.plies(history).get(self.outcomes.len()).copied() }
    }

    /// Forgets the moves that are no longer in the match.
    pub fn rewind(&mut self, history: &History) {
        self.outcomes.truncate(self.plies(history).len());
        self.is_solved = false;
    }
}
