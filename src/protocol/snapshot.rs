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
        pub players: Vec<Player>,
        pub moves: Json,
        pub legal_moves: Json,
        pub turn: Option<Player>,
        pub over: bool,
        pub winner: Option<Player>,
        pub scores: Json,
    }
}

pub fn moves(game: &dyn Game, moves: &[Move]) -> Json {
    Json::list(moves.len(), &|index| game.write(moves[index]).into())
}

/// An object with a field for each player.
#[inline(never)]
pub fn by_player(roster: &Roster, value: &dyn Fn(Seat) -> Json) -> Json {
    roster
        .seats()
        .into_iter()
        .fold(Json::object(), |json, seat| json.with(roster.player(seat).name(), value(seat)))
}

/// Boxes; or where a game keeps no score, 1 for the winner.
pub fn scores(played: &Match, roster: &Roster) -> Json {
    let history = &played.history;
    by_player(roster, &|seat| match history.rules().keeps_score {
        true => history.game().score(seat).into(),
        false => u8::from(played.status().winner() == Some(seat)).into(),
    })
}

impl MatchState {
    pub fn new(played: &Match, roster: &Roster) -> Self {
        let (history, status) = (&played.history, played.status());
        let (game, size) = (history.game(), history.size());
        Self {
            game: history.rules().tag,
            size: BoardSize { columns: size.columns, rows: size.rows },
            players: Seat::BOTH.map(|seat| roster.player(seat)).into(),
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
    crate::save::format::write_finding(game, best).with("reason", game.reason(best.at))
}
