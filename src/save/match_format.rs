//! How one board's match, with its settings, hint and review, is written in a save.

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
use crate::play::settings::{Setting, Settings};
use crate::play::text::{Names, read_name};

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

fn write_outcome(outcome: Option<Outcome>) -> Json {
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

pub fn read_level(rules: &Rules, reader: &Reader, key: &str) -> u8 {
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
