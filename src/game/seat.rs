//! The two sides of a board, and how a match stands between them.

use serde::{Deserialize, Serialize};

use super::outcome::Outcome;

/// A side of the board. `First` makes the first move from the empty board.
///
/// ```
/// use pencil_games::game::Seat;
///
/// assert_eq!(Seat::First.other(), Seat::Second);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Seat {
    #[default]
    First,
    Second,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// Whose turn it is, or how the match ended.
///
/// ```
/// use pencil_games::game::{Seat, Status};
///
/// assert_eq!(Status::Turn(Seat::First).turn(), Some(Seat::First));
/// assert!(Status::Drawn.is_over() && Status::Drawn.winner().is_none());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Status {
    Turn(Seat),
    Won(Seat),
    Drawn,
}

impl Status {
    /// The result that is `outcome` for `seat`.
    pub fn of_outcome(outcome: Outcome, seat: Seat) -> Self {
        match outcome {
            Outcome::Win => Self::Won(seat),
            Outcome::Draw => Self::Drawn,
            Outcome::Loss => Self::Won(seat.other()),
        }
    }

    /// What a result is for `seat`.
    pub fn outcome(self, seat: Seat) -> Outcome {
        match self.winner() {
            None => Outcome::Draw,
            Some(winner) if winner == seat => Outcome::Win,
            Some(_) => Outcome::Loss,
        }
    }

    pub fn turn(self) -> Option<Seat> {
        if let Self::Turn(seat) = self { Some(seat) } else { None }
    }

    pub fn winner(self) -> Option<Seat> {
        if let Self::Won(seat) = self { Some(seat) } else { None }
    }

    pub fn is_over(self) -> bool {
        self.turn().is_none()
    }
}
