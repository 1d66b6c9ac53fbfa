//! The versioned format of a save, as `docs/saving.md` describes it.

use super::match_format::{read_progress, write_progress};
use super::migration;
use super::store::Store;
use super::tally_format::{read_scorebook, write_scorebook};
use super::trouble::Trouble;
use crate::game::Rules;
use crate::play::json::{BadShape, Json, Object, require};
use crate::play::progress::Progress;
use crate::play::tally::Scorebook;

pub const VERSION: u32 = 2;

/// The most bytes in a save.
pub const LONGEST_SAVE: usize = 65_536;

/// How many matches a key holds, each for other game attributes.
pub const MOST_BOARDS: usize = 8;

/// What one key holds. Each match has been read in full, and is as [`write_progress`] writes it.
pub struct Save {
    pub version: u32,
    /// The match for the game attributes that were asked for, or `null`.
    pub own: Option<Progress>,
    /// A list of the others that the next write can keep. The one that was written last comes first.
    pub others: Vec<Json>,
    /// How many moves `own` has, or without one the match that was written last.
    pub move_count: usize,
    pub scorebook: Scorebook,
}

/// `latest` and each of the list of `others` are as [`write_progress`] writes them.
pub fn write(rules: &Rules, latest: Object, others: &[Json], scorebook: &Scorebook) -> Json {
    Object::new()
        .with("version", VERSION)
        .with("game", rules.tag)
        .with_all(latest)
        .with_all(write_scorebook(scorebook))
        .with("others", Json::List(others.to_vec()))
        .into()
}

fn read(ours: &Progress, json: Json, version: u32) -> Result<Save, BadShape> {
    let rules = ours.current.history.rules();
    require(version > 0 && json.text("game")? == rules.tag)?;
    let json = if version == 1 { migration::from_version_1(&json)? } else { json };
    let mut boards = vec![read_progress(rules, &json)?];
    for other in json.get("others").items() {
        boards.push(read_progress(rules, other)?);
    }
    let own = boards.iter().position(|board| board.signature == ours.signature);
    let move_count = boards[own.unwrap_or(0)].current.history.moves().len();
    let own = own.map(|index| boards.remove(index));
    let others = boards.iter().take(MOST_BOARDS - 1).map(|board| write_progress(board).into()).collect();
    Ok(Save { version, own, others, move_count, scorebook: read_scorebook(rules, &json)? })
}

/// Reads what a store holds for a board with the game and the game attributes of `ours`, or says why it cannot.
pub fn load(store: &dyn Store, text: &str, ours: &Progress) -> Result<Save, Trouble> {
    if text.len() > LONGEST_SAVE {
        return Err(Trouble::TooLong);
    }
    let json = store.parse(text).unwrap_or_default();
    let version = json.field("version").unwrap_or(0);
    if version > VERSION {
        return Err(Trouble::Newer);
    }
    read(ours, json, version).map_err(|BadShape| Trouble::Damaged)
}
