//! A match and a move as pages see them.

use super::convert::{by_name, outgoing};
use crate::game::error::{Code, Error};
use crate::game::search::{Finding, Outcome};
use crate::game::text::Text;
use crate::game::{Game, Move, Seat};
use crate::play::exercise::Verdict;
use crate::play::json::Json;
use crate::play::matches::Match;
use crate::play::roster::{Player, Roster};
use crate::play::settings::Opponent;

by_name!(Code, Opponent, Outcome, Player, Verdict);

outgoing! {
    /// Why something was not done.
    pub struct Refusal {
        pub code: Code,
        pub message: Text,
    }
}

impl From<&Error> for Refusal {
    fn from(error: &Error) -> Self {
        Self { code: error.code, message: error.message.clone() }
    }
}

outgoing! {
    pub struct BoardSize {
        pub columns: u8,
        pub rows: u8,
    }
}

outgoing! {
    /// What the `state` of an element and of the engine share.
    pub struct MatchState {
        pub game: &'static str,
        pub size: BoardSize,
        #[cfg_attr(feature = "types", ts(as = "Vec<Player>"))]
        pub players: Json,
        pub moves: Json,
        pub legal_moves: Json,
        pub turn: Option<Player>,
        pub over: bool,
        pub winner: Option<Player>,
        pub scores: Json,
    }
}

pub fn moves(game: &dyn Game, moves: &[Move]) -> Json {
    moves.iter().fold(Json::empty_list(), |list, &at| list.and(game.write(at)))
}

/// An object with a field for each player, from a value for each seat.
pub fn by_player(roster: &Roster, first: Json, second: Json) -> Json {
    let (one, other) = if roster.side(Seat::First) == 0 { (first, second) } else { (second, first) };
    let [one_player, other_player] = Player::pair(roster.opponent());
    Json::object().with(one_player.name(), one).with(other_player.name(), other)
}

/// Boxes; or where a game keeps no score, 1 for the winner.
pub fn scores(played: &Match, roster: &Roster) -> Json {
    let score = |seat| match played.history.rules().keeps_score {
        true => played.history.game().score(seat).into(),
        false => u8::from(played.status().winner() == Some(seat)).into(),
    };
    by_player(roster, score(Seat::First), score(Seat::Second))
}

impl MatchState {
    #[inline(always)]
    pub fn new(played: &Match, roster: &Roster) -> Self {
        let (history, status) = (&played.history, played.status());
        let (game, size) = (history.game(), history.size());
        Self {
            game: history.rules().tag,
            size: BoardSize { columns: size.columns, rows: size.rows },
            players: Json::empty_list().and(roster.player(Seat::First)).and(roster.player(Seat::Second)),
            moves: moves(game, history.moves()),
            legal_moves: moves(game, &if status.is_over() { Vec::new() } else { game.legal_moves() }),
            turn: status.turn().map(|seat| roster.player(seat)),
            over: status.is_over(),
            winner: status.winner().map(|seat| roster.player(seat)),
            scores: scores(played, roster),
        }
    }
}

/// A finding with its reason.
pub fn hint(game: &dyn Game, best: Finding) -> Json {
    crate::save::match_format::write_finding(game, best).with("reason", game.reason(best.at))
}
