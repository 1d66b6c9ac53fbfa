//! One match, and the facts about it. Each is recorded when it happens, and never worked out again from the settings.

use serde::{Deserialize, Serialize};

use super::history::History;
use super::settings::{Opponent, Settings};
use super::text::Names;
use crate::game::error::{Error, Result};
use crate::game::names::named_enum;
use crate::game::{Move, Seat, Status};

/// What is fixed when a match is set up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    /// The same in every tab that shows this match, so that it counts once wherever it ends.
    pub id: u32,
    pub settings: Settings,
    /// The ladder's level, if the match is against the ladder.
    pub level: Option<u8>,
    /// Whether the second side opens: the computer in the starting position, or the second person on the empty board.
    pub is_swapped: bool,
    pub seed: u32,
    /// The date that a daily puzzle is for, as the number yyyymmdd.
    pub day: Option<u32>,
    pub is_from_record: bool,
}

named_enum! {
    /// Who made a move. A save lists these letters, one for each move.
    pub enum Maker {
        /// Nobody: the move is part of the starting position.
        Position = "s",
        /// The person whose turn it was, by hand or through `play()`.
        Person = "p",
        /// The computer, for its own side or for a person's.
        Computer = "c",
    }
}

named_enum! {
    /// Whether a match is in the tally. It can end again after an undo, but counts once.
    pub enum Counted {
        No = "no",
        ThisEnding = "yes",
        /// It ended before: here, or wherever its record came from.
        Earlier = "earlier",
        /// It is a side line.
        Never = "never",
    }
}

/// The computer's part in an exercise, where it plays the proving defence in place of a strategy or a person.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Defence {
    pub seat: Seat,
    /// How many moves were on the board when the defence took the seat.
    pub from: usize,
}

/// ```
/// use pencil_games::game::{Move, Size};
/// use pencil_games::play::{history::History, matches::{Maker, Match, Terms}};
///
/// let position = History::new(&pencil_games::tictactoe::RULES, Size::square(3), &[Move(4)]);
/// let mut played = Match::new(Terms::default(), position);
/// played.play(Move(0), Maker::Person).unwrap();
/// assert_eq!((played.start(), played.makers()), (1, &[Maker::Position, Maker::Person][..]));
/// ```
#[derive(Clone, Serialize, Deserialize)]
pub struct Match {
    terms: Terms,
    history: History,
    /// One for each move of `history`.
    makers: Vec<Maker>,
    resigned: Option<Seat>,
    /// The names that came with its record, or that its players had when it ended.
    names: Names,
    /// Whether it ended on a board under exactly those names, so that no others can take their place.
    is_signed: bool,
    is_assisted: bool,
    counted: Counted,
    defence: Option<Defence>,
}

/// Which match is on a board, and how far it has come.
#[derive(PartialEq)]
pub struct Stage {
    id: u32,
    resigned: Option<Seat>,
    history: History,
}

impl Match {
    /// A match that starts from the end of `position`.
    pub fn new(terms: Terms, position: History) -> Self {
        Self {
            terms,
            makers: vec![Maker::Position; position.moves().len()],
            history: position,
            resigned: None,
            names: Names::default(),
            is_signed: false,
            is_assisted: false,
            counted: Counted::No,
            defence: None,
        }
    }

    /// The same moves and players, as another match.
    pub fn with_terms(self, terms: Terms) -> Self {
        Self { terms, ..self }
    }

    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn makers(&self) -> &[Maker] {
        &self.makers
    }

    /// How many of the moves are the starting position, and cannot be taken back.
    pub fn start(&self) -> usize {
        self.makers.iter().take_while(|&&maker| maker == Maker::Position).count()
    }

    pub fn resigned(&self) -> Option<Seat> {
        self.resigned
    }

    pub fn names(&self) -> &Names {
        &self.names
    }

    pub fn is_signed(&self) -> bool {
        self.is_signed
    }

    /// Whether a hint, an undo, another try or a shown answer has helped.
    pub fn is_assisted(&self) -> bool {
        self.is_assisted
    }

    pub fn counted(&self) -> Counted {
        self.counted
    }

    pub fn defence(&self) -> Option<Defence> {
        self.defence
    }

    pub fn stage(&self) -> Stage {
        Stage { id: self.terms.id, resigned: self.resigned, history: self.history.clone() }
    }

    /// As the board's own, but a resignation ends the match too.
    pub fn status(&self) -> Status {
        self.resigned.map_or(self.history.status(), |loser| Status::Won(loser.other()))
    }

    /// Who is to move in the starting position.
    pub fn opener(&self) -> Seat {
        self.history.mover_at(self.start()).unwrap_or(Seat::First)
    }

    /// The seat of the human against the computer, or of the first of two people.
    pub fn side_one(&self) -> Seat {
        let opener = match self.terms.settings.opponent {
            Opponent::Computer => self.opener(),
            Opponent::Human => Seat::First,
        };
        if self.terms.is_swapped { opener.other() } else { opener }
    }

    /// The computer's seat, if this is a match against it.
    pub fn computer(&self) -> Option<Seat> {
        (self.terms.settings.opponent == Opponent::Computer).then(|| self.side_one().other())
    }

    pub fn has_a_person_moved(&self) -> bool {
        self.makers.contains(&Maker::Person)
    }

    /// Whether the move at this index falls to the computer, as an opponent or as the defence.
    pub fn is_computers_move(&self, index: usize) -> bool {
        let seat = self.history.movers()[index];
        self.computer() == Some(seat) || self.defence.is_some_and(|it| it.seat == seat && index >= it.from)
    }

    /// Only an analysis allows that.
    pub fn has_a_person_moved_for_computer(&self) -> bool {
        (0..self.makers.len())
            .any(|index| self.makers[index] == Maker::Person && self.is_computers_move(index))
    }

    pub fn play(&mut self, at: Move, maker: Maker) -> Result<()> {
        if self.resigned.is_some() {
            return Err(Error::game_over());
        }
        self.history.play(at)?;
        self.makers.push(maker);
        Ok(())
    }

    pub fn resign(&mut self, loser: Seat) -> Result<()> {
        if self.status().is_over() {
            return Err(Error::game_over());
        }
        self.resigned = Some(loser);
        Ok(())
    }

    /// Takes back the moves after `ply`, and any resignation. That is help.
    pub fn rewind(&mut self, ply: usize) {
        self.history = self.history.at(ply);
        self.makers.truncate(ply);
        self.resigned = None;
        self.is_signed = false;
        self.is_assisted = true;
        if self.counted == Counted::ThisEnding {
            self.counted = Counted::Earlier;
        }
        self.defence.take_if(|defence| ply < defence.from);
    }

    /// There is no way to take this back.
    pub fn note_help(&mut self) {
        self.is_assisted = true;
    }

    pub fn set_counted(&mut self, counted: Counted) {
        self.counted = counted;
    }

    pub fn set_defence(&mut self, defence: Option<Defence>) {
        self.defence = defence;
    }

    /// Gives the players the names in a record. A page's own names still come before them.
    pub fn give_names(&mut self, names: Names) {
        self.names = names;
        self.is_signed = false;
    }

    /// Fixes the names of the players, as the match ends.
    pub fn sign(&mut self, names: Names) {
        self.names = names;
        self.is_signed = true;
    }

    /// Makes way for a name that a player has typed, unless the match is over.
    pub fn give_up_name(&mut self, side: usize) {
        if !self.status().is_over() {
            self.names[side] = None;
        }
    }
}
