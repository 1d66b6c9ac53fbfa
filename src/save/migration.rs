//! Everything that is known of the earlier formats of a save, and how each becomes the next.

use super::match_format::{read_history, read_names, read_seat, write_names};
use super::store::{Refused, Store};
use super::tally_format::write_tally;
use crate::game::{Rules, Seat};
use crate::play::attributes::{Area, Attributes};
use crate::play::history::History;
use crate::play::json::{BadShape, FromJson, Json, Object, require};
use crate::play::ladder::FIRST_LEVEL;
use crate::play::matches::{Counted, Maker};
use crate::play::settings::Opponent;
use crate::play::tally::Scorebook;
use crate::play::text::Names;

/// A save of any version in the current format, for a board with these `attributes`.
pub fn upgrade(rules: &'static Rules, attributes: &Attributes, save: Json) -> Result<Json, BadShape> {
    match save.field::<u32>("version")? {
        0 => Err(BadShape),
        1 => from_version_2(rules, attributes, &from_version_1(&save)?),
        2 => from_version_2(rules, attributes, &save),
        _ => Ok(save),
    }
}

/// A save of version 1 or 2 with these scores in place of its own.
pub fn with_old_tallies(save: &Json, scorebook: &Scorebook) -> Result<Object, BadShape> {
    let of_people = scorebook.pairs.first().map_or([0; 3], |pair| pair.tally);
    let tallies = Object::new()
        .with("computer", write_tally(scorebook.against_computer, Opponent::Computer))
        .with("human", write_tally(of_people, Opponent::Human));
    Ok(Object::from_json(save)?.with("tallies", tallies))
}

/// The save of version 1 that a board with this signature left under another key.
///
/// Version 1 kept the key that an element had when it was first connected, whatever changed after that.
pub fn find_misplaced(store: &dyn Store, area: Area, signature: &str) -> Option<Json> {
    let save = store.parse(&store.read(area, &store.version_1_key()?).ok()??)?;
    let is_own = save.field("version") == Ok(1_u32) && version_1_signature(&save).ok()? == signature;
    is_own.then_some(save)
}

pub fn remove_misplaced(store: &dyn Store, area: Area, signature: &str) -> Result<(), Refused> {
    match (find_misplaced(store, area, signature), store.version_1_key()) {
        (Some(_), Some(key)) => store.write(area, &key, None),
        _ => Ok(()),
    }
}

fn version_1_signature(save: &Json) -> Result<String, BadShape> {
    let parts =
        ["size", "opponent", "strategy", "first", "position"].map(|name| save.get("attributes").text(name));
    Ok(parts.into_iter().collect::<Result<Vec<_>, _>>()?.join(","))
}

/// Version 1 holds one match, with its game attributes as an object, and has no ladder or identities.
fn from_version_1(old: &Json) -> Result<Json, BadShape> {
    let (attributes, settings, played) = (old.get("attributes"), old.get("settings"), old.get("match"));
    let (position, size) = (attributes.text("position")?, attributes.text("size")?);
    if !position.is_empty() {
        require(settings.text("size")? == size && played.text("size")? == size)?;
        require(played.text("moves")?.starts_with(position))?;
    }

    // Each tab must come to the same identity, whenever it reads the match.
    let identity = (played.get("seed").fingerprint() ^ old.get("tallies").fingerprint()) as u32;
    let counted = if played.field("counted")? { Counted::ThisEnding } else { Counted::No };
    let played = Object::from_json(played)?
        .with("id", identity)
        .with("level", "auto")
        .with("start", position.split_ascii_whitespace().count())
        .with("counted", counted.name());
    let save = Object::from_json(old)?
        .with("attributes", version_1_signature(old)?)
        .with("settings", Object::from_json(settings)?.with("level", "auto"))
        .with("match", played)
        .with("level", FIRST_LEVEL);
    Ok(save.into())
}

fn is_between_people(board: &Json) -> bool {
    board.get("match").text("opponent") == Ok(Opponent::Human.name())
}

/// The names that version 2 showed on a board of two people, where the page gives none.
fn shown_names(board: &Json) -> Names {
    let ([one, two], [typed_one, typed_two]) = (read_names(board.get("match")), read_names(board));
    if is_between_people(board) { [one.or(typed_one), two.or(typed_two)] } else { [typed_one, typed_two] }
}

/// Version 2 has one tally for any two people, and does not record who made a move or who played a match.
fn from_version_2(rules: &'static Rules, attributes: &Attributes, old: &Json) -> Result<Json, BadShape> {
    // The tally goes to the two who would have seen it.
    let boards = || [old].into_iter().chain(old.get("others").items());
    let own = boards().find(|board| board.text("attributes") == Ok(&attributes.signature));
    let between_people = own.into_iter().chain(boards()).find(|board| is_between_people(board));
    let [one, two] = shown_names(between_people.or(own).unwrap_or(old));
    let [given_one, given_two] = attributes.names.clone();
    let pair = Object::from_json(old.get("tallies").get("human"))?;
    let has_played = pair.fields().iter().any(|(_, count)| *count != Json::Integer(0));
    let pair = pair.with("names", write_names(&[given_one.or(one), given_two.or(two)]));
    let tallies = Object::new()
        .with("computer", old.get("tallies").get("computer").clone())
        .with("pairs", Json::from_iter(has_played.then_some(pair)));

    let others = old.get("others").items().iter().map(|board| board_from_version_2(rules, board));
    let others = others.collect::<Result<Json, _>>()?;
    Ok(board_from_version_2(rules, old)?.with("id", 0).with("tallies", tallies).with("others", others).into())
}

fn board_from_version_2(rules: &'static Rules, board: &Json) -> Result<Object, BadShape> {
    let (old, signature) = (board.get("match"), board.text("attributes")?);
    let (history, exercise) = (read_history(rules, old)?, old.get("exercise"));
    let resigned = read_seat(old, "resigned").ok();
    let is_over = history.status().is_over() || resigned.is_some();

    let mut played = Object::from_json(old)?
        .with("swapped", old.field("computerOpens")? && !is_between_people(board))
        .with("makers", version_2_makers(&history, old)?)
        .with("day", signature.ends_with("seed=daily").then(|| old.get("seed").clone()))
        .with("fromRecord", false)
        .with("signed", false);
    if is_over && is_between_people(board) {
        played = played.with("names", write_names(&shown_names(board)));
    }
    let mut is_finished = is_over;
    if let Json::Object(fields) = exercise {
        let is_given_up =
            resigned == Some(read_seat(exercise, "learner")?) && !exercise.field::<bool>("solved")?;
        played = played.with("exercise", fields.clone().with("givenUp", is_given_up));
        is_finished = exercise.field("revealed")?;
    }
    Ok(Object::from_json(board)?
        .with("match", played)
        .with("impliedLadder", false)
        .with("finished", is_finished))
}

/// Who made each move, as far as version 2 shows it: by who sat where.
fn version_2_makers(history: &History, played: &Json) -> Result<String, BadShape> {
    let (start, exercise) = (played.field("start")?, played.get("exercise"));
    let opener = history.mover_at(start).unwrap_or(Seat::First);
    let computer = match played.parse("opponent")? {
        Opponent::Human => None,
        Opponent::Computer => Some(if played.field("computerOpens")? { opener } else { opener.other() }),
    };
    let defence =
        read_seat(exercise, "learner").ok().map(Seat::other).zip(exercise.field::<usize>("from").ok());
    let maker = |(ply, &seat): (usize, &Seat)| {
        let is_defence = defence.is_some_and(|(defender, from)| seat == defender && ply >= from);
        match ply {
            _ if ply < start => Maker::Position,
            _ if is_defence || computer == Some(seat) => Maker::Computer,
            _ => Maker::Person,
        }
    };
    Ok(history.movers().iter().enumerate().map(maker).map(Maker::name).collect())
}
