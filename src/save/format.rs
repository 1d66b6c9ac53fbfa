//! The versioned format of a save, as `docs/saving.md` describes it.

use super::migration;
use super::store::Store;
use super::trouble::Trouble;
use crate::game::goal::Goal;
use crate::game::names::find;
use crate::game::notation::read_move;
use crate::game::search::{Finding, Outcome};
use crate::game::{Game, Rules, Seat};
use crate::play::exercise::Exercise;
use crate::play::history::History;
use crate::play::json::{Json, Value};
use crate::play::matches::{Counted, Match, Mode};
use crate::play::progress::Progress;
use crate::play::roster::Player;
use crate::play::settings::{Opponent, Setting, Settings};
use crate::play::tally::Scorebook;
use crate::play::text::{Names, read_name};

pub const VERSION: u32 = 2;

/// The most bytes in a save.
pub const LONGEST_SAVE: usize = 65_536;

/// How many matches a key holds, each for other game attributes.
pub const MOST_BOARDS: usize = 8;

/// What one key holds.
pub struct Save {
    pub version: u32,
    /// The one that was written last comes first.
    pub boards: Vec<Progress>,
    pub scorebook: Scorebook,
}

fn write_settings(rules: &Rules, settings: &Settings) -> Json {
    Setting::ALL
        .iter()
        .fold(Json::object(), |json, &field| json.with(field.name(), settings.get(rules, field)))
}

fn read_settings(rules: &Rules, json: &Json) -> Option<Settings> {
    let mut settings = Settings::default();
    for &field in Setting::ALL {
        settings.set(rules, field, json.text(field.name())?).ok()?;
    }
    Some(settings)
}

fn write_names(names: &Names) -> Json {
    Json::list(2, &|side| names[side].as_deref().into())
}

fn read_names(json: &Json) -> Names {
    let name = |side: usize| read_name(json.get("names").items().get(side)?.as_text()?).ok()?;
    [name(0), name(1)]
}

fn read_seat(json: &Json, key: &str) -> Option<Seat> {
    Seat::BOTH.get(json.integer::<usize>(key)?).copied()
}

fn write_mode(mode: &Mode) -> Json {
    match mode {
        Mode::Contest => Json::NULL,
        Mode::AwaitingPuzzle => "awaited".into(),
        Mode::Exercise(exercise) => Json::object()
            .with("goal", exercise.goal.name())
            .with("learner", exercise.learner as u32)
            .with("from", exercise.from as u32)
            .with(
                "outcomes",
                Json::list(exercise.outcomes.len(), &|index| {
                    exercise.outcomes[index].map(Outcome::name).into()
                }),
            )
            .with("checked", exercise.is_checked)
            .with("solved", exercise.is_solved)
            .with("revealed", exercise.is_revealed)
            .with("idea", exercise.idea),
    }
}

/// A goal is set at the `start` of a match, or later.
fn read_mode(history: &History, start: usize, json: &Json) -> Option<Mode> {
    match json.value() {
        None => return Some(Mode::Contest),
        Some(Value::Text(_)) => return Some(Mode::AwaitingPuzzle),
        _ => {}
    }
    let ideas = history.rules().ideas;
    let mut outcomes = crate::game::list::ShortList::default();
    for name in json.get("outcomes").items() {
        outcomes.push(name.as_text().and_then(Outcome::named));
    }
    let exercise = Exercise {
        goal: Goal::named(json.text("goal")?)?,
        learner: read_seat(json, "learner")?,
        from: json.integer("from").filter(|from| (start..=history.moves().len()).contains(from))?,
        outcomes,
        is_checked: json.flag("checked")?,
        is_solved: json.flag("solved")?,
        is_revealed: json.flag("revealed")?,
        idea: json.text("idea").and_then(|idea| find(ideas, idea)).map(|index| ideas[index]),
    };
    (exercise.outcomes.len() <= exercise.plies(history).len()).then_some(Mode::Exercise(exercise))
}

fn write_match(played: &Match) -> Json {
    write_settings(played.history.rules(), &played.settings)
        .with("id", played.id)
        .with("playedLevel", played.level)
        .with("computerOpens", played.computer_opens)
        .with("seed", played.seed)
        .with("moves", played.history.write())
        .with("start", played.start as u32)
        .with("resigned", played.resigned.map(|seat| seat as u32))
        .with("names", write_names(&played.names))
        .with("assisted", played.assisted)
        .with("counted", played.counted.name())
        .with("exercise", write_mode(&played.mode))
}

fn read_level(rules: &Rules, json: &Json, key: &str) -> Option<u8> {
    json.integer(key).filter(|&level| level > 0 && (level <= rules.levels || rules.levels == 0))
}

/// It is checked by replaying it in full.
fn read_match(rules: &'static Rules, json: &Json) -> Option<Match> {
    let settings = read_settings(rules, json)?;
    let moves = rules.read_moves(settings.size, json.text("moves")?).ok()?;
    let history = History::new(rules, settings.size, &moves);
    let start = json.integer("start").filter(|&start| start <= moves.len())?;
    Some(Match {
        id: json.integer("id")?,
        settings,
        level: if settings.is_ladder(rules) { Some(read_level(rules, json, "playedLevel")?) } else { None },
        computer_opens: json.flag("computerOpens")?,
        seed: json.integer("seed")?,
        start,
        resigned: read_seat(json, "resigned").filter(|_| !history.status().is_over()),
        names: read_names(json),
        assisted: json.flag("assisted")?,
        counted: Counted::named(json.text("counted")?)?,
        mode: read_mode(&history, start, json.get("exercise"))?,
        history,
    })
}

pub fn write_finding(game: &dyn Game, finding: Finding) -> Json {
    Json::object()
        .with("move", game.write(finding.at))
        .with("outcome", finding.outcome.map(Outcome::name))
        .with("margin", finding.margin)
}

/// `None` unless it is about a legal move.
pub fn read_finding(game: &dyn Game, json: &Json) -> Option<Finding> {
    let at = read_move(game, json.text("move")?).ok()?;
    let finding = Finding {
        at,
        outcome: json.text("outcome").and_then(Outcome::named),
        margin: json.integer("margin"),
    };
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
        .with("review", progress.review_ply.map(|ply| ply as u32))
}

pub fn read_progress(rules: &'static Rules, json: &Json) -> Option<Progress> {
    let current = read_match(rules, json.get("match"))?;
    Some(Progress {
        signature: json.text("attributes")?.into(),
        settings: read_settings(rules, json.get("settings"))?,
        // These only say what was on screen, so a bad one is no reason to give up the match.
        names: read_names(json),
        hint: read_finding(current.history.game(), json.get("hint")),
        review_ply: json.integer("review").filter(|&ply| ply <= current.history.moves().len()),
        current,
    })
}

fn tally_names(opponent: Opponent) -> [&'static str; 3] {
    let [one, other] = Player::pair(opponent);
    [one.name(), other.name(), "draws"]
}

pub fn write_tally(scorebook: &Scorebook, opponent: Opponent) -> Json {
    let counts = tally_names(opponent).into_iter().zip(scorebook.tally(opponent));
    counts.fold(Json::object(), |json, (name, count)| json.with(name, count))
}

pub fn write_scorebook(scorebook: &Scorebook) -> Json {
    let add = |json: Json, &opponent: &Opponent| json.with(opponent.name(), write_tally(scorebook, opponent));
    Json::object()
        .with("tallies", Opponent::ALL.iter().fold(Json::object(), add))
        .with("level", scorebook.level)
        .with("applied", Json::list(scorebook.applied.len(), &|index| scorebook.applied[index].into()))
}

pub fn read_scorebook(rules: &Rules, json: &Json) -> Option<Scorebook> {
    let mut tallies = [[0; 3]; 2];
    for (tally, &opponent) in tallies.iter_mut().zip(Opponent::ALL) {
        for (count, name) in tally.iter_mut().zip(tally_names(opponent)) {
            *count = json.get("tallies").get(opponent.name()).integer(name)?;
        }
    }
    let applied = json.get("applied").items().iter().filter_map(Json::as_integer).collect();
    Some(Scorebook { tallies, level: read_level(rules, json, "level")?, applied })
}

pub fn write(latest: &Progress, others: &[Progress], scorebook: &Scorebook) -> Json {
    Json::object()
        .with("version", VERSION)
        .with("game", latest.current.history.rules().tag)
        .followed_by(&write_progress(latest))
        .followed_by(&write_scorebook(scorebook))
        .with(
            "others",
            Json::list(others.len().min(MOST_BOARDS - 1), &|index| write_progress(&others[index])),
        )
}

fn read(rules: &'static Rules, json: &Json, version: u32) -> Option<Save> {
    let mut boards = Vec::new();
    for board in std::iter::once(json).chain(json.get("others").items()) {
        boards.push(read_progress(rules, board)?);
    }
    Some(Save { version, boards, scorebook: read_scorebook(rules, json)? })
}

/// Reads what a store holds, or says why it cannot.
pub fn load(rules: &'static Rules, store: &dyn Store, text: &str) -> Result<Save, Trouble> {
    if text.len() > LONGEST_SAVE {
        return Err(Trouble::TooLong);
    }
    let json = store.parse(text).ok_or(Trouble::Damaged)?;
    let save = match json.integer("version") {
        Some(version) if version > VERSION => return Err(Trouble::Newer),
        _ if json.text("game") != Some(rules.tag) => None,
        Some(1) => migration::from_version_1(&json).and_then(|json| read(rules, &json, 1)),
        Some(VERSION) => read(rules, &json, VERSION),
        _ => None,
    };
    save.ok_or(Trouble::Damaged)
}
