//! One match: its moves, who sat where, and how it stands.

use super::exercise::{Exercise, Verdict};
use super::history::History;
use super::roster::Roster;
use super::settings::{Opponent, Settings};
use super::text::Names;
use crate::game::names::named_enum;
use crate::game::{Seat, Status};

named_enum! {
    /// Whether a match is in the tally. It can end again after an undo, but counts once.
    pub enum Counted {
        No = "no",
        ThisEnding = "yes",
        /// It ended before: here, or wherever its record came from.
        Earlier = "earlier",
    }
}

#[derive(Clone, Debug)]
pub enum Mode {
    Contest,
    /// The board is empty while a puzzle is made from the match's seed.
    AwaitingPuzzle,
    Exercise(Exercise),
}

#[derive(Clone)]
pub struct Match {
    /// The same in every tab that shows this match, so that it counts once wherever it ends.
    pub id: u32,
    pub settings: Settings,
    /// The ladder's level in this match, if it is against the ladder.
    pub level: Option<u8>,
    /// Whether the computer makes the first move after the starting position.
    pub computer_opens: bool,
    pub seed: u32,
    pub history: History,
    /// How many of the moves are the starting position, and cannot be taken back.
    pub start: usize,
    pub resigned: Option<Seat>,
    /// The names that came with its record.
    pub names: Names,
    /// Whether undo or a hint was used.
    pub assisted: bool,
    pub counted: Counted,
    pub mode: Mode,
}

/// Which match is on a board, and how far it has come.
#[derive(PartialEq)]
pub struct Stage(u32, Option<Seat>, History);

impl Match {
    /// A contest that starts from the end of `history`, with the person to move.
    pub fn new(settings: Settings, history: History) -> Self {
        Self {
            id: 0,
            settings,
            level: None,
            computer_opens: false,
            seed: 0,
            start: history.moves().len(),
            history,
            resigned: None,
            names: Names::default(),
            assisted: false,
            counted: Counted::No,
            mode: Mode::Contest,
        }
    }

    pub fn stage(&self) -> Stage {
        Stage(self.id, self.resigned, self.history.clone())
    }

    /// Its players, with the names that came with its record.
    pub fn roster(&self) -> Roster<'_> {
        Roster::new(self.computer(), [self.names[0].as_ref(), self.names[1].as_ref()])
    }

    /// As the board's own, but a resignation ends the match too.
    pub fn status(&self) -> Status {
        self.resigned.map_or(self.history.status(), |loser| Status::Won(loser.other()))
    }

    /// Who is to move in the starting position.
    pub fn opener(&self) -> Seat {
        self.history.mover_at(self.start).unwrap_or(Seat::First)
    }

    /// The computer's seat, if this is a match against it.
    pub fn computer(&self) -> Option<Seat> {
        let seat = if self.computer_opens { self.opener() } else { self.opener().other() };
        (self.settings.opponent == Opponent::Computer).then_some(seat)
    }

    pub fn exercise(&self) -> Option<&Exercise> {
        if let Mode::Exercise(exercise) = &self.mode { Some(exercise) } else { None }
    }

    pub fn exercise_mut(&mut self) -> Option<&mut Exercise> {
        if let Mode::Exercise(exercise) = &mut self.mode { Some(exercise) } else { None }
    }

    /// A learner who resigns has missed the goal.
    pub fn verdict(&self) -> Option<Verdict> {
        let exercise = self.exercise()?;
        let has_given_up = self.resigned == Some(exercise.learner) && !exercise.is_solved;
        Some(if has_given_up { Verdict::Missed } else { exercise.verdict() })
    }

    /// Takes back the moves after `ply`, and any resignation.
    pub fn rewind(&mut self, ply: usize) {
        self.history = self.history.at(ply);
        self.resigned = None;
        self.assisted = true;
        if self.counted == Counted::ThisEnding {
            self.counted = Counted::Earlier;
        }
        match &mut self.mode {
            Mode::Exercise(exercise) if ply >= exercise.from => exercise.rewind(&self.history),
            mode => *mode = Mode::Contest,
        }
    }
}
