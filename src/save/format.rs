//! The versioned format of a save, as `docs/saving.md` describes it.

use super::board_format::{self, read_board, write_board};
use super::migration;
use super::store::{Address, Store};
use super::tally_format::{read_scorebook, write_scorebook};
use super::trouble::Trouble;
use crate::game::Rules;
use crate::play::attributes::Attributes;
use crate::play::board::Board;
use crate::play::json::{BadShape, FromJson, Json, Object, require};
use crate::play::tally::{Rivals, Scorebook};

pub const VERSION: u32 = 3;

/// The most bytes in a save.
pub const LONGEST_SAVE: usize = 1 << 20;

/// How many matches a key holds, each for other game attributes.
pub const MOST_BOARDS: usize = 400;

/// What one key holds.
pub struct Save {
    /// A save that is deleted and made again has another identity, which is how other tabs know of the deletion.
    pub id: u32,
    /// The board for the game attributes that were asked for.
    pub own: Option<Board>,
    /// The other boards, unread, with the one that was written last first.
    pub others: Vec<Json>,
    pub scorebook: Scorebook,
}

impl Save {
    /// How many moves the board's own match has, or without one the match that was written last.
    pub fn move_count(&self) -> usize {
        let of_latest =
            || self.others.first().and_then(|board| board.get("match").text("makers").ok()).map(str::len);
        self.own.as_ref().map(|own| own.played().makers().len()).or_else(of_latest).unwrap_or_default()
    }
}

/// The text of a save. To stay within the limits it leaves out the oldest of `others`, finished ones first.
pub fn write(
    store: &dyn Store,
    id: u32,
    latest: &Board,
    mut others: Vec<Json>,
    scorebook: &Scorebook,
) -> String {
    let save = Object::new()
        .with("version", VERSION)
        .with("game", latest.played().history().rules().tag)
        .with("id", id)
        .with_all(write_board(latest))
        .with_all(write_scorebook(scorebook));
    loop {
        if others.len() < MOST_BOARDS {
            let text = store.stringify(&save.clone().with("others", Json::List(others.clone())).into());
            if text.len() <= LONGEST_SAVE || others.is_empty() {
                return text;
            }
        }
        others.remove(others.iter().rposition(board_format::is_finished).unwrap_or(others.len() - 1));
    }
}

/// Reads saves on behalf of one board.
pub struct Reader<'a> {
    store: &'a dyn Store,
    rules: &'static Rules,
    attributes: &'a Attributes,
}

impl<'a> Reader<'a> {
    pub fn new(store: &'a dyn Store, attributes: &'a Attributes, ours: &Board) -> Self {
        Self { store, rules: ours.played().history().rules(), attributes }
    }

    /// What the key holds, in the version that it was written in.
    fn stored(&self, address: &Address) -> Result<Option<Json>, Trouble> {
        let Some(text) = self.store.read(address.area, &address.key)? else { return Ok(None) };
        if text.len() > LONGEST_SAVE {
            return Err(Trouble::TooLong);
        }
        let json = self.store.parse(&text).unwrap_or_default();
        if json.field::<u32>("version").is_ok_and(|version| version > VERSION) {
            return Err(Trouble::Newer);
        }
        Ok(Some(json))
    }

    fn read(&self, json: Json) -> Result<Save, BadShape> {
        require(json.text("game")? == self.rules.tag)?;
        let json = migration::upgrade(self.rules, self.attributes, json)?;
        let mut others = vec![board_format::pick_board(&json)];
        others.extend_from_slice(json.get("others").items());
        require(others.iter().all(|board| board.text("attributes").is_ok()))?;

        let place =
            others.iter().position(|board| board.text("attributes") == Ok(&self.attributes.signature));
        let mut own = place.map(|place| read_board(self.rules, &others.remove(place))).transpose()?;
        if let Some(own) = &mut own {
            own.choices_mut().follow_implied_ladder(&self.attributes.game);
        }
        Ok(Save { id: json.field("id")?, own, others, scorebook: read_scorebook(self.rules, &json)? })
    }

    /// The board's save, or why it cannot be read.
    pub fn find(&self, address: &Address) -> Result<Option<Save>, Trouble> {
        let save = self.stored(address)?.map(|json| self.read(json)).transpose()?;
        if save.as_ref().is_some_and(|save| save.own.is_some()) {
            return Ok(save);
        }
        let misplaced = migration::find_misplaced(self.store, address.area, &self.attributes.signature);
        Ok(match (save, misplaced.and_then(|json| self.read(json).ok())) {
            (Some(save), Some(misplaced)) => Some(Save { own: misplaced.own, ..save }),
            (save, misplaced) => save.or(misplaced),
        })
    }

    /// Writes the save back without this tally, in the version that it has.
    pub fn erase_tally(&self, address: &Address, rivals: &Rivals) -> Result<(), Trouble> {
        let json = self.stored(address)?.ok_or(Trouble::Cleared)?;
        let mut scorebook = self.read(json.clone())?.scorebook;
        scorebook.set_tally(rivals, [0; 3]);
        let erased = if json.field("version") == Ok(VERSION) {
            Object::from_json(&json)?.with_all(write_scorebook(&scorebook))
        } else {
            migration::with_old_tallies(&json, &scorebook)?
        };
        Ok(self.store.write(address.area, &address.key, Some(&self.store.stringify(&erased.into())))?)
    }
}
