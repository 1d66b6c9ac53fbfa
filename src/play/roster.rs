//! Who sits at each seat. A seat is a place in the rules; turns, undo, the tally and messages ask who is there.

use super::matches::{Defence, Match};
use super::settings::Opponent;
use super::tally::Rivals;
use super::text::Names;
use crate::game::Seat;
use crate::game::names::{UnknownName, choose, named_enum};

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
/// use pencil_games::play::settings::Opponent;
///
/// let roster = Roster::new(Opponent::Computer, Seat::Second, [Some("Ada".into()), None]);
/// assert_eq!(roster.mover(Seat::First), Mover::Computer);
/// assert_eq!((roster.player(Seat::Second), roster.name(Seat::Second)), (Player::Human, Some("Ada")));
/// ```
#[derive(Clone)]
pub struct Roster {
    opponent: Opponent,
    /// The seats in the order of [`Player::pair`].
    seats: [Seat; 2],
    /// By seat.
    movers: [Mover; 2],
    /// By side.
    names: Names,
}

/// The names of the two sides of a match. `given` are the page's, and `typed` are those under Settings.
///
/// A match that ended on a board keeps the names that it had then. Otherwise the page's names come first, and then
/// those of a record. Typed names are for two people, and never reach a finished match.
pub fn names_in(played: &Match, given: &Names, typed: &Names) -> Names {
    if played.is_signed() {
        return played.names().clone();
    }
    let takes_typed = played.terms().settings.opponent == Opponent::Human && !played.status().is_over();
    [0, 1].map(|side| {
        let name = given[side].as_ref().or(played.names()[side].as_ref());
        if takes_typed { name.or(typed[side].as_ref()) } else { name }.cloned()
    })
}

impl Roster {
    /// `side_one` is the seat of the human against the computer, or of the first of two people.
    pub fn new(opponent: Opponent, side_one: Seat, names: Names) -> Self {
        let mut movers = [Mover::Person; 2];
        if opponent == Opponent::Computer {
            movers[side_one.other() as usize] = Mover::Computer;
        }
        Self { opponent, seats: [side_one, side_one.other()], movers, names }
    }

    /// The two who began a match, whoever plays it now.
    pub fn of_match(played: &Match, names: Names) -> Self {
        Self::new(played.terms().settings.opponent, played.side_one(), names)
    }

    /// The players on a live board. `own_side` is the one of two people who plays on this device, if only one does.
    pub fn of_board(played: &Match, names: Names, own_side: Option<usize>) -> Self {
        let mut roster = Self::of_match(played, names);
        if let Some(defence) = played.defence() {
            roster.movers[defence.seat as usize] = Mover::Computer;
            // The computer stands in for one of two people, and not under that person's name.
            if roster.opponent == Opponent::Human {
                roster.names[roster.side(defence.seat)] = None;
            }
        } else if let (Some(side), Opponent::Human) = (own_side, roster.opponent) {
            roster.movers[roster.seats[1 - side] as usize] = Mover::Page;
        }
        roster
    }

    /// The same players, for both of whom the visitor moves.
    pub fn in_analysis(self) -> Self {
        Self { movers: [Mover::Person; 2], ..self }
    }

    /// A diagram has no computer, and calls its players first and second.
    pub fn of_diagram(side_one: Seat, names: Names) -> Self {
        Self { movers: [Mover::Page; 2], ..Self::new(Opponent::Human, side_one, names) }
    }

    /// The players as a record gives them. An exercise is always a human's match against the computer.
    pub fn of_record(played: &Match, names: Names) -> Self {
        // Once a person has moved for the computer, it is no longer a match against it.
        if played.has_a_person_moved_for_computer() {
            return Self::new(Opponent::Human, played.side_one(), Names::default());
        }
        let roster = Self::of_board(played, names, None);
        let Some(Defence { seat, .. }) = played.defence() else { return roster };
        let names = [seat.other(), seat].map(|seat| roster.name(seat).map(String::from));
        Self::new(Opponent::Computer, seat.other(), names)
    }

    pub fn opponent(&self) -> Opponent {
        self.opponent
    }

    pub fn is_diagram(&self) -> bool {
        self.movers == [Mover::Page; 2]
    }

    /// Whose tally their results go into.
    pub fn rivals(&self) -> Rivals {
        match self.opponent {
            Opponent::Computer => Rivals::HumanAndComputer,
            Opponent::Human => Rivals::People(self.names.clone()),
        }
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

    /// The seat of the player whom a page calls by this word.
    pub fn seat_of(&self, player: &str) -> Result<Seat, UnknownName> {
        choose(&Player::pair(self.opponent).map(Player::name), player).map(|side| self.seats[side])
    }

    pub fn mover(&self, seat: Seat) -> Mover {
        self.movers[seat as usize]
    }

    pub fn name(&self, seat: Seat) -> Option<&str> {
        self.names[self.side(seat)].as_deref()
    }

    /// The seat of the one person at this device, unless there are two or none.
    pub fn sole_person(&self) -> Option<Seat> {
        match self.movers.map(|mover| mover == Mover::Person) {
            [true, false] => Some(Seat::First),
            [false, true] => Some(Seat::Second),
            _ => None,
        }
    }
}
