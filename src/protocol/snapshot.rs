//! A match and a move as pages see them.

use serde::Serialize;

use crate::game::search::Finding;
use crate::game::{Game, Move, Seat, Size};
use crate::play::json::{Json, Object};
use crate::play::matches::Match;
use crate::play::roster::{Player, Roster};

/// What the `state` of an element and of the engine share.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct MatchState {
    pub game: &'static str,
    pub size: Size,
    pub players: [Player; 2],
    pub setup: Option<String>,
    pub moves: Vec<String>,
    pub legal_moves: Vec<String>,
    pub turn: Option<Player>,
    pub over: bool,
    pub winner: Option<Player>,
    pub scores: Json,
    pub owners: Json,
}

pub fn moves(game: &dyn Game, moves: &[Move]) -> Vec<String> {
    moves.iter().map(|&at| game.write(at)).collect()
}

/// An object with a field for each player, from a value for each seat.
pub fn by_player<T: Into<Json>>(roster: &Roster, value: impl Fn(Seat) -> T) -> Json {
    let add = |object: Object, seat| object.with(roster.player(seat).name(), value(seat));
    roster.seats().into_iter().fold(Object::new(), add).into()
}

/// Boxes; or where a game keeps no score, 1 for the winner.
pub fn scores(played: &Match, roster: &Roster) -> Json {
    if played.history().rules().keeps_score {
        by_player(roster, |seat| played.history().game().score(seat))
    } else {
        by_player(roster, |seat| u8::from(played.status().winner() == Some(seat)))
    }
}

/// The player who has each line, box or square that is not free, by its name. A line of a setup has `null`.
fn owners(game: &dyn Game, roster: &Roster) -> Json {
    let made = (0..game.move_count()).map(Move).filter(|&at| !game.is_free(at));
    let boxes = game.taken_boxes().into_iter().map(|(corner, seat)| (corner.name(), Some(seat)));
    let add = |object: Object, (name, owner): (String, Option<Seat>)| {
        object.with(&name, owner.map(|seat| roster.player(seat).name()))
    };
    made.map(|at| (game.write(at), game.owner(at))).chain(boxes).fold(Object::new(), add).into()
}

impl MatchState {
    pub fn new(played: &Match, roster: &Roster) -> Self {
        let (history, status) = (played.history(), played.status());
        let game = history.game();
        Self {
            game: history.rules().tag,
            size: history.size(),
            players: Seat::BOTH.map(|seat| roster.player(seat)),
            setup: history.write_setup(),
            moves: moves(game, history.moves()),
            legal_moves: moves(game, &if status.is_over() { Vec::new() } else { game.legal_moves() }),
            turn: status.turn().map(|seat| roster.player(seat)),
            over: status.is_over(),
            winner: status.winner().map(|seat| roster.player(seat)),
            scores: scores(played, roster),
            owners: owners(game, roster),
        }
    }
}

/// A finding as pages get it. A save has no chance, which is only an estimate.
pub fn finding(game: &dyn Game, finding: Finding) -> Object {
    crate::save::match_format::write_finding(game, finding)
        .with("chance", finding.chance.map(Json::Hundredths))
}

/// A finding with its reason.
pub fn hint(game: &dyn Game, best: Finding) -> Json {
    finding(game, best).with("reason", game.reason(best.at)).into()
}

/// The number yyyymmdd as `yyyy-mm-dd`.
pub fn date(day: u32) -> String {
    format!("{:04}-{:02}-{:02}", day / 10_000, day / 100 % 100, day % 100)
}
