//! A match together with what it is played for: a result, the goal of an exercise, or study.

use serde::{Deserialize, Serialize};

use super::attempt::{Attempt, Exercise};
use super::history::History;
use super::matches::{Counted, Defence, Maker, Match, Terms};
use super::roster::{Mover, Roster};
use super::text::Names;
use crate::game::error::Result;
use crate::game::explanation::Explanation;
use crate::game::search::{Finding, Outcome};
use crate::game::{Move, Seat};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Mode {
    Contest,
    /// The board is empty while a puzzle is made from the match's seed.
    AwaitingPuzzle,
    Exercise(Attempt),
    /// The visitor moves for both sides, and nothing is tallied.
    Analysis,
}

/// What a search can add to an attempt.
pub enum Proof {
    /// The goal is within reach, or nothing shows that it is not.
    GoalAllowed,
    GoalImpossible,
    /// The learner's outcome after the next move to judge, or `None` if no proof came in time.
    Judgement(Option<Outcome>),
    Best {
        ply: usize,
        best: Finding,
    },
    /// Why the move that missed the goal did, or `None` if no reason was found.
    Why(Option<Explanation>),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Round {
    played: Match,
    mode: Mode,
    /// Whether the computer is playing both sides, to show why a move missed or how the answer goes on.
    is_demonstration: bool,
}

impl Round {
    pub fn new(mut played: Match, mode: Mode) -> Self {
        if let Mode::Exercise(attempt) = &mode {
            let Exercise { learner, from, .. } = *attempt.exercise();
            played.set_defence(Some(Defence { seat: learner.other(), from }));
        }
        if matches!(mode, Mode::Analysis) {
            played.set_counted(Counted::Never);
        }
        Self { played, mode, is_demonstration: false }
    }

    pub fn played(&self) -> &Match {
        &self.played
    }

    pub fn history(&self) -> &History {
        self.played.history()
    }

    pub fn mode(&self) -> &Mode {
        &self.mode
    }

    pub fn attempt(&self) -> Option<&Attempt> {
        if let Mode::Exercise(attempt) = &self.mode { Some(attempt) } else { None }
    }

    pub fn awaits_puzzle(&self) -> bool {
        matches!(self.mode, Mode::AwaitingPuzzle)
    }

    pub fn is_analysis(&self) -> bool {
        matches!(self.mode, Mode::Analysis)
    }

    pub fn is_demonstration(&self) -> bool {
        self.is_demonstration
    }

    /// Whether nothing is left to do: the match is over, or the exercise has been solved or given up.
    pub fn is_finished(&self) -> bool {
        self.attempt().map_or(self.played.status().is_over(), |attempt| attempt.standing().is_revealed)
    }

    fn is_solved(&self) -> bool {
        self.attempt().is_some_and(|attempt| attempt.standing().is_solved)
    }

    /// Whether starting this exercise again would be with help: help that was used, or what a first try has shown.
    fn helps_next_try(&self) -> bool {
        let is_tried = self.attempt().is_some() && self.played.has_a_person_moved() && !self.is_solved();
        self.played.is_assisted() || is_tried
    }

    fn is_same_exercise(&self, other: &Self) -> bool {
        let (Some(ours), Some(theirs)) = (self.attempt(), other.attempt()) else { return false };
        let from = ours.exercise().from;
        ours.exercise() == theirs.exercise() && self.history().at(from) == other.history().at(from)
    }

    /// Takes on the help in `other`, if that is the same match in another tab, or another try at the same exercise.
    pub fn inherit_help(&mut self, other: &Self) {
        if self.played.terms().id == other.played.terms().id {
            if other.played.is_assisted() {
                self.played.note_help();
            }
        } else if self.is_same_exercise(other) && other.helps_next_try() {
            self.note_help();
        }
    }

    /// Who makes the next move.
    pub fn mover_on_turn(&self, roster: &Roster) -> Option<Mover> {
        let seat = self.played.status().turn()?;
        match roster.mover(seat) {
            _ if roster.is_diagram() => Some(Mover::Page),
            _ if self.awaits_puzzle() => None,
            _ if self.is_demonstration => Some(Mover::Computer),
            mover => Some(mover),
        }
    }

    /// Where undo would go back to: just before the last thing that a person at this device did.
    ///
    /// Taking back one move would often leave the computer on turn, and it would just play it again.
    pub fn ply_to_undo(&self, roster: &Roster) -> Option<usize> {
        let (movers, makers) = (self.history().movers(), self.played.makers());
        if roster.is_diagram() || self.is_analysis() {
            let last =
                if self.played.resigned().is_some() { movers.len() } else { movers.len().checked_sub(1)? };
            return (last >= self.played.start()).then_some(last);
        }
        let is_here = |seat| roster.mover(seat) == Mover::Person;
        if self.played.resigned().is_some_and(is_here) {
            return Some(movers.len());
        }
        match self.attempt() {
            Some(attempt) if attempt.is_decided() => attempt.last_judged(&self.played),
            _ => (0..movers.len()).rfind(|&ply| makers[ply] == Maker::Person && is_here(movers[ply])),
        }
    }

    /// The same exercise from its start, as the match `id`. The help that the learner has had goes along.
    pub fn restarted(&self, id: u32) -> Self {
        let position = self.history().at(self.played.start());
        let mut played = Match::new(Terms { id, ..*self.played.terms() }, position);
        if self.helps_next_try() {
            played.note_help();
        }
        let mode = self.attempt().map_or(Mode::AwaitingPuzzle, |attempt| Mode::Exercise(attempt.again()));
        Self::new(played, mode)
    }

    /// A side line from the position after `ply` moves, as the match `id`.
    pub fn fork(&self, id: u32, ply: usize) -> Self {
        let played = self.played.clone().with_terms(Terms { id, ..*self.played.terms() });
        let mut side_line = Self { played, mode: self.mode.clone(), is_demonstration: false };
        side_line.rewind(ply);
        side_line.played.set_counted(Counted::Never);
        side_line
    }

    pub fn with_mode(self, mode: Mode) -> Self {
        Self::new(self.played, mode)
    }

    /// `names` are those on show, which the match keeps if this move ends it.
    pub fn play(&mut self, at: Move, maker: Maker, names: Names) -> Result<()> {
        self.played.play(at, maker)?;
        if self.is_analysis() {
            self.played.note_help();
        }
        if self.played.status().is_over() {
            self.played.sign(names);
        }
        Ok(())
    }

    /// In an exercise, this gives it up.
    pub fn resign(&mut self, loser: Seat, names: Names) -> Result<()> {
        self.played.resign(loser)?;
        self.played.sign(names);
        self.concede(loser);
        Ok(())
    }

    /// Gives the answer of an exercise away.
    pub fn concede(&mut self, loser: Seat) {
        if let Mode::Exercise(attempt) = &mut self.mode {
            attempt.concede(loser);
            self.note_help();
        }
    }

    /// Takes back the moves after `ply`. A goal that was set after them goes too.
    pub fn rewind(&mut self, ply: usize) {
        self.played.rewind(ply);
        self.is_demonstration = false;
        match &mut self.mode {
            Mode::Exercise(attempt) if ply >= attempt.exercise().from => attempt.rewind(&self.played),
            Mode::Analysis => {}
            mode => *mode = Mode::Contest,
        }
    }

    /// What comes after an exercise is solved did not help to solve it.
    pub fn note_help(&mut self) {
        if !self.is_solved() {
            self.played.note_help();
        }
    }

    /// Has the computer play both sides to the end.
    pub fn demonstrate(&mut self) {
        self.is_demonstration = true;
        self.note_help();
    }

    pub fn take_proof(&mut self, proof: Proof) {
        let Mode::Exercise(attempt) = &mut self.mode else { return };
        match proof {
            Proof::GoalAllowed => attempt.accept_goal(),
            Proof::Judgement(outcome) => attempt.judge(outcome),
            Proof::Best { ply, best } => attempt.take_best(ply, best),
            Proof::Why(explanation) => attempt.take_why(explanation),
            Proof::GoalImpossible => {
                self.mode = Mode::Contest;
                self.played.set_defence(None);
            }
        }
    }

    /// Decides the exercise if no move can change its result. Returns whether it did.
    pub fn conclude(&mut self) -> bool {
        if let Mode::Exercise(attempt) = &mut self.mode { attempt.conclude(&self.played) } else { false }
    }

    pub fn set_counted(&mut self, counted: Counted) {
        self.played.set_counted(counted);
    }

    pub fn give_up_name(&mut self, side: usize) {
        self.played.give_up_name(side);
    }

    pub fn forget_names(&mut self) {
        self.played.give_names(Names::default());
    }
}
