//! How the tallies and the level that `auto` has reached are written in a save.

use super::match_format::{read_level, read_names, write_names};
use crate::game::Rules;
use crate::play::json::{BadShape, FromJson, Json, Object};
use crate::play::recent::Recent;
use crate::play::roster::Player;
use crate::play::settings::Opponent;
use crate::play::tally::{Pair, Scorebook, Tally};

/// The names of the counts in a tally.
fn columns(opponent: Opponent) -> [&'static str; 3] {
    let [one, two] = Player::pair(opponent);
    [one.name(), two.name(), "draws"]
}

pub fn write_tally(tally: Tally, opponent: Opponent) -> Object {
    columns(opponent).iter().zip(tally).fold(Object::new(), |json, (name, count)| json.with(name, count))
}

fn read_tally(json: &Json, opponent: Opponent) -> Result<Tally, BadShape> {
    let [one, two, draws] = columns(opponent);
    Ok([json.field(one)?, json.field(two)?, json.field(draws)?])
}

pub fn write_scorebook(scorebook: &Scorebook) -> Object {
    let write_pair =
        |pair: &Pair| write_tally(pair.tally, Opponent::Human).with("names", write_names(&pair.names));
    let tallies = Object::new()
        .with("computer", write_tally(scorebook.against_computer, Opponent::Computer))
        .with("pairs", Json::from_iter(scorebook.pairs.iter().map(write_pair)));
    Object::new()
        .with("tallies", tallies)
        .with("level", scorebook.level)
        .with("applied", Json::from_iter(scorebook.applied.as_slice().to_vec()))
}

pub fn read_scorebook(rules: &Rules, json: &Json) -> Result<Scorebook, BadShape> {
    let read_pair = |pair| Ok(Pair { names: read_names(pair), tally: read_tally(pair, Opponent::Human)? });
    let mut applied = Recent::default();
    for identity in json.get("applied").items().iter().flat_map(u32::from_json) {
        applied.add(identity);
    }
    Ok(Scorebook {
        against_computer: read_tally(json.get("tallies").get("computer"), Opponent::Computer)?,
        pairs: json.get("tallies").get("pairs").items().iter().map(read_pair).collect::<Result<_, _>>()?,
        level: read_level(rules, json, "level")?,
        applied,
    })
}
