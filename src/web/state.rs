//! The `state` snapshot that elements and the engine share.

use serde::{Serialize, Serializer};

use crate::game::Seat;
use crate::record::Record;
use crate::tally::Player;

/// Counts by name, as a JavaScript object.
#[derive(Clone)]
pub struct Counts(pub Vec<(&'static str, u32)>);

impl Serialize for Counts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().copied())
    }
}

#[derive(Serialize)]
struct Size {
    columns: u8,
    rows: u8,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct State {
    game: &'static str,
    size: Size,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub strategy: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub opponent: Option<&'static str>,
    players: [&'static str; 2],
    moves: Vec<String>,
    legal_moves: Vec<String>,
    turn: Option<&'static str>,
    over: bool,
    pub winner: Option<&'static str>,
    pub scores: Counts,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tally: Option<Counts>,
}

impl State {
    /// `players` are in opening order.
    pub fn new(record: &Record, players: [Player; 2]) -> Self {
        let (status, game) = (record.status(), record.game());
        let name = |seat: Seat| players[seat as usize].name();
        let mut seats = Seat::BOTH;
        seats.swap(0, players[0].side());
        Self {
            game: record.rules().tag,
            size: Size { columns: record.size().columns, rows: record.size().rows },
            strategy: None,
            opponent: None,
            players: Seat::BOTH.map(name),
            moves: record.names(record.moves()),
            legal_moves: record.names(&game.legal_moves()),
            turn: status.turn().map(name),
            over: status.is_over(),
            winner: status.winner().map(name),
            scores: Counts(seats.map(|seat| (name(seat), game.score(seat).into())).into()),
            tally: None,
        }
    }
}
