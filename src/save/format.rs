//! The versioned format of a save, as `docs/saving.md` describes it.

use super::migration;
use super::store::Store;
use super::trouble::Trouble;
use crate::game::goal::Goal;
use crate::game::list::ShortList;
use crate::game::names::find;
use crate::game::notation::read_move;
use crate::game::search::{Finding, Outcome};
use crate::game::text::Text;
use crate::game::{Game, Rules, Seat};
use crate::play::exercise::Exercise;
use crate::play::history::History;
use crate::play::json::{Json, Value};
use crate::play::matches::{Counted, Match, Mode};
use crate::play::progress::Progress;
use crate::play::reader::Reader;
use crate::play::recent::Recent;
use crate::play::settings::{Opponent, Setting, Settings};
use crate::play::tally::Scorebook;
use crate::play::text::{Names, read_name};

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

fn write_settings(rules: &Rules, settings: &Settings) -> Json {
    Setting::ALL
        .iter()
        .fold(Json::object(), |json, &field| json.with(field.name(), settings.get(rules, field)))
}

fn read_settings(rules: &Rules, reader: &Reader) -> Settings {
    let mut settings = Settings::default();
    for &field in Setting::ALL {
        reader.require(settings.set(rules, field, &reader.text(field.name())).is_ok());
    }
    settings
}

fn write_names([one, other]: &Names) -> Json {
    Json::empty_list().and(one.as_ref()).and(other.as_ref())
}

/// A bad name is no reason to give up the match.
fn read_side_name(reader: &Reader, side: usize) -> Option<Text> {
    read_name(reader.json.get("names").items().get(side)?.as_text()?).ok()?
}

fn write_mode(mode: &Mode) -> Json {
    let exercise = match mode {
        Mode::Contest => return Json::NULL,
        Mode::AwaitingPuzzle => return "awaited".into(),
        Mode::Exercise(exercise) => exercise,
    };
    let outcomes = exercise.outcomes.iter();
    Json::object()
        .with("goal", exercise.goal.name())
        .with("learner", exercise.learner as u32)
        .with("from", exercise.from)
        .with(
            "outcomes",
            outcomes.fold(Json::empty_list(), |list, &outcome| list.and(write_outcome(outcome))),
        )
        .with("checked", exercise.is_checked)
        .with("solved", exercise.is_solved)
        .with("revealed", exercise.is_revealed)
        .with("idea", exercise.idea)
}

pub fn write_outcome(outcome: Option<Outcome>) -> Json {
    outcome.map(Outcome::name).into()
}

fn read_outcome(json: &Json) -> Option<Outcome> {
    Outcome::named(json.as_text()?)
}

/// The code in the field `idea`, if the game has it.
pub fn read_idea(rules: &Rules, json: &Json) -> Option<&'static str> {
    Some(rules.ideas[find(rules.ideas, json.text("idea")?)?])
}

/// A goal is set at the `start` of a match, or later.
fn read_mode(history: &History, start: usize, reader: &Reader) -> Mode {
    match reader.json.value() {
        None => return Mode::Contest,
        Some(Value::Text(_)) => return Mode::AwaitingPuzzle,
        _ => {}
    }
    let mut exercise = Exercise {
        goal: reader.choice("goal", Goal::NAMES, Goal::ALL),
        learner: if reader.number("learner", 1) == 0 { Seat::First } else { Seat::Second },
        from: reader.number("from", history.moves().len()),
        outcomes: ShortList::default(),
        is_checked: reader.flag("checked"),
        is_solved: reader.flag("solved"),
        is_revealed: reader.flag("revealed"),
        idea: read_idea(history.rules(), reader.json),
    };
    for name in reader.json.get("outcomes").items() {
        exercise.outcomes.push(read_outcome(name));
    }
    reader.require(exercise.from >= start && exercise.outcomes.len() <= exercise.plies(history).len());
    Mode::Exercise(exercise)
}

fn write_match(played: &Match) -> Json {
    write_settings(played.history.rules(), &played.settings)
        .with("id", played.id)
        .with("playedLevel", played.ladder_level())
        .with("computerOpens", played.computer_opens)
        .with("seed", played.seed)
        .with("moves", played.history.write())
        .with("start", played.start)
        .with("resigned", played.resigned.map(|seat| seat as usize))
        .with("names", write_names(&played.names))
        .with("assisted", played.assisted)
        .with("counted", played.counted.name())
        .with("exercise", write_mode(&played.mode))
}

fn read_level(rules: &Rules, reader: &Reader, key: &str) -> u8 {
    let level = reader.number(key, if rules.levels == 0 { u8::MAX } else { rules.levels }.into());
    reader.require(level > 0);
    level as u8
}

/// It is checked by replaying it in full.
fn read_match(rules: &'static Rules, reader: &Reader) -> Match {
    let settings = read_settings(rules, reader);
    let moves = rules.read_moves(settings.size, &reader.text("moves"));
    reader.require(moves.is_ok());
    let history = History::new(rules, settings.size, moves.as_deref().unwrap_or_default());
    let start = reader.number("start", history.moves().len());
    let resigned = reader.json.integer("resigned").and_then(|seat: usize| Seat::BOTH.get(seat).copied());
    Match {
        id: reader.any_u32("id"),
        settings,
        level: settings.is_ladder(rules).then(|| read_level(rules, reader, "playedLevel")),
        computer_opens: reader.flag("computerOpens"),
        seed: reader.any_u32("seed"),
        start,
        resigned: resigned.filter(|_| !history.status().is_over()),
        names: [read_side_name(reader, 0), read_side_name(reader, 1)],
        assisted: reader.flag("assisted"),
        counted: reader.choice("counted", Counted::NAMES, Counted::ALL),
        mode: read_mode(&history, start, &reader.within("exercise")),
        history,
    }
}

pub fn write_finding(game: &dyn Game, finding: Finding) -> Json {
    Json::object()
        .with("move", game.write(finding.at))
        .with("outcome", write_outcome(finding.outcome))
        .with("margin", finding.margin)
}

/// `None` unless it is about a legal move.
pub fn read_finding(game: &dyn Game, json: &Json) -> Option<Finding> {
    let at = read_move(game, json.text("move")?).ok()?;
    let finding = Finding { at, outcome: read_outcome(json.get("outcome")), margin: json.integer("margin") };
    (!game.status().is_over() && game.owner(at).is_none()).then_some(finding)
}

pub fn write_progress(progress: &Progress) -> Json {
    let history = &progress.current.history;
    Json::object()
        .with("attributes", &progress.signature)
        .with("settings", write_settings(history.rules(), &progress.settings))
        .with("names", write_names(&progress.names))
        .with("match", write_match(&progress.current))
        .with("hint", progress.hint.map(|hint| write_finding(history.game(), hint)))
        .with("review", progress.review_ply)
}

pub fn read_progress(rules: &'static Rules, reader: &Reader) -> Progress {
    let current = read_match(rules, &reader.within("match"));
    Progress {
        signature: reader.text("attributes"),
        settings: read_settings(rules, &reader.within("settings")),
        names: [read_side_name(reader, 0), read_side_name(reader, 1)],
        // These only say what was on screen, so a bad one is no reason to give up the match.
        hint: read_finding(current.history.game(), reader.json.get("hint")),
        review_ply: reader.json.integer("review").filter(|&ply| ply <= current.history.moves().len()),
        current,
    }
}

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
