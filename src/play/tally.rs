//! Who the players are, and how many matches each has won.

use crate::game::Seat;
use crate::play::json::Json;
use crate::play::settings::Opponent;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Human,
    Computer,
    First,
    Second,
}

impl Player {
    /// The two players of a mode, in the order in which they are shown and tallied.
    pub fn pair(opponent: Opponent) -> [Self; 2] {
        match opponent {
            Opponent::Computer => [Self::Human, Self::Computer],
            Opponent::Human => [Self::First, Self::Second],
        }
    }

    /// Who sits at `seat`, given the computer's seat if it has one.
    pub fn at(seat: Seat, computer: Option<Seat>) -> Self {
        match computer {
            Some(computer) => Self::pair(Opponent::Computer)[usize::from(seat == computer)],
            None => Self::pair(Opponent::Human)[seat as usize],
        }
    }

    /// The player's place in [`Player::pair`].
    pub fn side(self) -> usize {
        self as usize % 2
    }

    /// The seats in the order of [`Player::pair`], given who opens.
    pub fn seats_in_order(opener: Self) -> [Seat; 2] {
        if opener.side() == 0 { Seat::BOTH } else { [Seat::Second, Seat::First] }
    }

    pub fn name(self) -> &'static str {
        ["human", "computer", "first", "second"][self as usize]
    }
}

/// The wins of each side, then the draws.
pub type Tally = [u32; 3];

fn names(opponent: Opponent) -> [&'static str; 3] {
    let [one, other] = Player::pair(opponent);
    [one.name(), other.name(), "draws"]
}

pub fn write(opponent: Opponent, [wins, losses, draws]: Tally) -> Json {
    let names = names(opponent);
    Json::object().with(names[0], wins).with(names[1], losses).with(names[2], draws)
}

fn read(opponent: Opponent, json: &Json) -> Option<Tally> {
    let (names, json) = (names(opponent), json.get(opponent.name()));
    Some([json.integer(names[0])?, json.integer(names[1])?, json.integer(names[2])?])
}

/// A tally for each [`Opponent`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tallies(pub [Tally; 2]);

impl Tallies {
    pub fn read(json: &Json) -> Option<Self> {
        Some(Self([read(Opponent::Computer, json)?, read(Opponent::Human, json)?]))
    }

    pub fn write(&self) -> Json {
        let add =
            |json: Json, &opponent: &Opponent| json.with(opponent.name(), write(opponent, self.of(opponent)));
        Opponent::BOTH.iter().fold(Json::object(), add)
    }

    pub fn of(&self, opponent: Opponent) -> Tally {
        self.0[opponent as usize]
    }

    pub fn count(&mut self, opponent: Opponent, winner: Option<Player>) {
        let entry = &mut self.0[opponent as usize][winner.map_or(2, Player::side)];
        *entry = entry.saturating_add(1);
    }

    pub fn reset(&mut self, opponent: Opponent) {
        self.0[opponent as usize] = [0; 3];
    }

    /// Adds what another tab has counted since both held `base`.
    pub fn merge(&mut self, base: &Self, theirs: &Self) {
        let others = base.0.as_flattened().iter().zip(theirs.0.as_flattened());
        for (ours, (&base, &theirs)) in self.0.as_flattened_mut().iter_mut().zip(others) {
            *ours = ours.saturating_add(theirs).saturating_sub(base);
        }
    }
}
