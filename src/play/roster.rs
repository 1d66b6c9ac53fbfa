//! Who sits at each seat. A seat is a place in the rules; turns, undo, the tally and messages ask who is there.

use super::settings::Opponent;
use crate::game::Seat;
use crate::game::names::named_enum;

named_enum! {
    /// How pages spell the two players.
    pub enum Player {
        Human = "human",
        Computer = "computer",
        First = "first",
        Second = "second",
    }
}

impl Player {
    /// The two players of a kind of match, in the order in which they are shown, named and tallied.
    pub fn pair(opponent: Opponent) -> [Self; 2] {
        match opponent {
            Opponent::Computer => [Self::Human, Self::Computer],
            Opponent::Human => [Self::First, Self::Second],
        }
    }
}

/// Who makes the moves at a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mover {
    /// Someone at this device.
    Person,
    /// The page, through `play()`.
    Page,
    Computer,
}

/// ```
/// use pencil_games::game::Seat;
/// use pencil_games::play::roster::{Mover, Player, Roster};
///
/// let ada = "Ada".into();
/// let roster = Roster::new(Some(Seat::First), [Some(&ada), None]);
/// assert_eq!(roster.mover(Seat::First), Mover::Computer);
/// assert_eq!((roster.player(Seat::Second), roster.name(Seat::Second)), (Player::Human, Some("Ada")));
/// ```
#[derive(Clone, Copy)]
pub struct Roster<'a> {
    opponent: Opponent,
    /// The seats in the order of [`Player::pair`].
    seats: [Seat; 2],
    /// By seat.
    movers: [Mover; 2],
    names: [Option<&'a String>; 2],
}

impl<'a> Roster<'a> {
    /// A person against the computer, if that has a seat, and otherwise two people.
    pub fn new(computer: Option<Seat>, names: [Option<&'a String>; 2]) -> Self {
        let mut roster =
            Self { opponent: Opponent::Human, seats: Seat::BOTH, movers: [Mover::Person; 2], names };
        if let Some(seat) = computer {
            roster.opponent = Opponent::Computer;
            roster.seats = [seat.other(), seat];
            roster.hand_over(seat, Mover::Computer);
        }
        roster
    }

    pub fn hand_over(&mut self, seat: Seat, mover: Mover) {
        self.movers[seat as usize] = mover;
    }

    pub fn opponent(&self) -> Opponent {
        self.opponent
    }

    /// The seats in the order in which their players are shown.
    pub fn seats(&self) -> [Seat; 2] {
        self.seats
    }

    /// A seat's place in [`Roster::seats`], which is also its colour.
    pub fn side(&self, seat: Seat) -> usize {
        usize::from(seat != self.seats[0])
    }

    pub fn player(&self, seat: Seat) -> Player {
        Player::pair(self.opponent)[self.side(seat)]
    }

    pub fn mover(&self, seat: Seat) -> Mover {
        self.movers[seat as usize]
    }

    pub fn name(&self, seat: Seat) -> Option<&'a str> {
        self.names[self.side(seat)].map(|name| &**name)
    }

    /// The seat of the one person at this device, unless there are two or none.
    pub fn sole_person(&self) -> Option<Seat> {
        match [self.movers[0] == Mover::Person, self.movers[1] == Mover::Person] {
            [true, false] => Some(Seat::First),
            [false, true] => Some(Seat::Second),
            _ => None,
        }
    }
}
