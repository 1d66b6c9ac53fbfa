//! The versioned format of a save, as `docs/saving.md` describes it.

use super::match_format::{read_progress, write_progress};
use super::migration;
use super::store::Store;
use super::tally_format::{read_scorebook, write_scorebook};
use super::trouble::Trouble;
use crate::game::Rules;
use crate::play::json::Json;
use crate::play::progress::Progress;
use crate::play::reader::Reader;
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
    pub own: Json,
    /// A list of the others that the next write can keep. The one that was written last comes first.
    pub others: Json,
    /// How many moves `own` has, or without one the match that was written last.
    pub move_count: usize,
    pub scorebook: Scorebook,
}

/// `latest` and each of the list of `others` are as [`write_progress`] writes them.
pub fn write(rules: &Rules, latest: &Json, others: &Json, scorebook: &Scorebook) -> Json {
    Json::object()
        .with("version", VERSION)
        .with("game", rules.tag)
        .followed_by(latest)
        .followed_by(&write_scorebook(scorebook))
        .with("others", if others.is_null() { Json::empty_list() } else { others.clone() })
}

fn read(ours: &Progress, reader: &Reader, version: u32) -> Save {
    let rules = ours.current.history.rules();
    let (mut own, mut others, mut move_count) = (Json::NULL, Json::empty_list(), 0);
    let (mut next, mut rest) = (Some(reader.json), reader.json.get("others").items().iter());
    while let Some(board) = next.filter(|_| reader.is_sound()) {
        let progress = read_progress(rules, &reader.of(board));
        let is_own = own.is_null() && progress.signature == ours.signature;
        if is_own || std::ptr::eq(board, reader.json) {
            move_count = progress.current.history.moves().len();
        }
        if is_own {
            own = write_progress(&progress);
        } else if others.items().len() < MOST_BOARDS - 1 {
            others = others.and(write_progress(&progress));
        }
        next = rest.next();
    }
    Save { version, own, others, move_count, scorebook: read_scorebook(rules, reader) }
}

/// Reads what a store holds for a board with the game and the game attributes of `ours`, or says why it cannot.
pub fn load(store: &dyn Store, text: &str, ours: &Progress) -> Result<Save, Trouble> {
    if text.len() > LONGEST_SAVE {
        return Err(Trouble::TooLong);
    }
    let json = store.parse(text).unwrap_or_default();
    let version = json.integer("version").unwrap_or(0);
    if version > VERSION {
        return Err(Trouble::Newer);
    }
    let save = Reader::read(&json, |reader| {
        reader.require(version > 0 && reader.text("game") == ours.current.history.rules().tag);
        let current = if version == 1 { migration::from_version_1(reader) } else { json.clone() };
        read(ours, &reader.of(&current), version)
    });
    save.ok_or(Trouble::Damaged)
}
