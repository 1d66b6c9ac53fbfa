//! How the tallies and the level that `auto` has reached are written in a save.

use super::match_format::read_level;
use crate::game::Rules;
use crate::play::json::Json;
use crate::play::reader::Reader;
use crate::play::recent::Recent;
use crate::play::settings::Opponent;
use crate::play::tally::Scorebook;

/// The names of the counts in each opponent's tally.
const COLUMNS: [[&str; 3]; 2] = [["human", "computer", "draws"], ["first", "second", "draws"]];

pub fn write_tally(scorebook: &Scorebook, opponent: Opponent) -> Json {
    let (names, tally) = (&COLUMNS[opponent as usize], &scorebook.tallies[opponent as usize]);
    (0..3).fold(Json::object(), |json, column| json.with(names[column], tally[column]))
}

pub fn write_scorebook(scorebook: &Scorebook) -> Json {
    let add = |json: Json, &opponent: &Opponent| json.with(opponent.name(), write_tally(scorebook, opponent));
    Json::object()
        .with("tallies", Opponent::ALL.iter().fold(Json::object(), add))
        .with("level", scorebook.level)
        .with("applied", scorebook.applied.write())
}

pub fn read_scorebook(rules: &Rules, reader: &Reader) -> Scorebook {
    let mut tallies = [[0; 3]; 2];
    for &opponent in Opponent::ALL {
        let tally = reader.within("tallies").within(opponent.name());
        for column in 0..3 {
            tallies[opponent as usize][column] = tally.any_u32(COLUMNS[opponent as usize][column]);
        }
    }
    let applied = Recent::read(reader.json.get("applied"), u32::MAX.into());
    Scorebook { tallies, level: read_level(rules, reader, "level"), applied }
}
