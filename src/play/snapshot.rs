//! A match and a finding as pages see them. `js/types.ts` has the same shapes.

use crate::game::notation::read_move;
use crate::game::search::{Finding, Outcome};
use crate::game::{Game, Move, Seat};
use crate::play::history::History;
use crate::play::json::Json;
use crate::play::tally::Player;

pub fn moves(game: &dyn Game, moves: &[Move]) -> Json {
    Json::list(moves.len(), &|index| game.write(moves[index]).into())
}

/// `players` are in opening order.
pub fn scores(record: &History, players: [Player; 2]) -> Json {
    let mut scores = Json::object();
    for seat in Player::seats_in_order(players[0]) {
        scores = scores.with(players[seat as usize].name(), u32::from(record.game().score(seat)));
    }
    scores
}

/// What the `state` of an element and of the engine share. `players` are in opening order.
pub fn state(record: &History, players: [Player; 2]) -> Json {
    let (status, game, size) = (record.status(), record.game(), record.size());
    let name = |seat: Seat| players[seat as usize].name();
    Json::object()
        .with("game", record.rules().tag)
        .with(
            "size",
            Json::object().with("columns", u32::from(size.columns)).with("rows", u32::from(size.rows)),
        )
        .with("players", Json::list(2, &|seat| players[seat].name().into()))
        .with("moves", moves(game, record.moves()))
        .with("legalMoves", moves(game, &game.legal_moves()))
        .with("turn", status.turn().map(name))
        .with("over", status.is_over())
        .with("winner", status.winner().map(name))
        .with("scores", scores(record, players))
}

pub fn finding(game: &dyn Game, finding: Finding) -> Json {
    Json::object()
        .with("move", game.write(finding.at))
        .with("outcome", finding.outcome.map(Outcome::name))
        .with("margin", finding.margin.map_or(Json::Null, |margin| Json::Integer(margin.into())))
}

pub fn hint(game: &dyn Game, best: Finding) -> Json {
    finding(game, best).with("reason", game.reason(best.at))
}

/// Reads a [`finding`], if it is about a legal move.
pub fn read_finding(game: &dyn Game, json: &Json) -> Option<Finding> {
    let at = read_move(game, json.text("move")?).ok()?;
    let finding = Finding {
        at,
        outcome: json.text("outcome").and_then(Outcome::named),
        margin: json.integer("margin"),
    };
    (!game.status().is_over() && game.owner(at).is_none()).then_some(finding)
}
