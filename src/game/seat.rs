//! The two sides of a board, and how a match stands between them.

/// A side of the board. `First` makes the first move from the empty board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Turn(Seat),
    Won(Seat),
    Drawn,
}

impl Status {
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
