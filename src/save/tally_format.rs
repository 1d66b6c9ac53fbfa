//! How the tallies and the level that `auto` has reached are written in a save.

use super::match_format::read_level;
use crate::game::Rules;
use crate::play::json::{BadShape, FromJson, Json, Object};
use crate::play::recent::Recent;
use crate::play::settings::Opponent;
use crate::play::tally::Scorebook;

/// The names of the counts in each opponent's tally.
const COLUMNS: [[&str; 3]; 2] = [["human", "computer", "draws"], ["first", "second", "draws"]];

pub fn write_tally(scorebook: &Scorebook, opponent: Opponent) -> Object {
    let (names, tally) = (&COLUMNS[opponent as usize], &scorebook.tallies[opponent as usize]);
    (0..3).fold(Object::new(), |json, column| json.with(names[column], tally[column]))
}

pub fn write_scorebook(scorebook: &Scorebook) -> Object {
    let add =
        |json: Object, &opponent: &Opponent| json.with(opponent.name(), write_tally(scorebook, opponent));
    Object::new()
        .with("tallies", Opponent::ALL.iter().fold(Object::new(), add))
        .with("level", scorebook.level)
        .with("applied", Json::from_iter(scorebook.applied.as_slice().to_vec()))
}

pub fn read_scorebook(rules: &Rules, json: &Json) -> Result<Scorebook, BadShape> {
    let mut tallies = [[0; 3]; 2];
    for &opponent in Opponent::ALL {
        let tally = json.get("tallies").get(opponent.name());
        for column in 0..3 {
            tallies[opponent as usize][column] = tally.field(COLUMNS[opponent as usize][column])?;
        }
    }
    let mut applied = Recent::default();
    for identity in json.get("applied").items().iter().flat_map(u32::from_json) {
        applied.add(identity);
    }
    Ok(Scorebook { tallies, level: read_level(rules, json, "level")?, applied })
}
