//! How one board's match, with its settings, hint and review, is written in a save.

use crate::game::notation::read_move;
use crate::game::search::{Finding, Outcome};
use crate::game::{Game, Rules, Seat};
use crate::play::exercise::Exercise;
use crate::play::history::History;
use crate::play::json::{BadShape, Json, Object, require};
use crate::play::matches::{Match, Mode};
use crate::play::progress::Progress;
use crate::play::settings::{Setting, Settings};
use crate::play::text::{Names, read_name};

fn write_settings(rules: &Rules, settings: &Settings) -> Object {
    Setting::ALL
        .iter()
        .fold(Object::new(), |json, &field| json.with(field.name(), settings.get(rules, field)))
}

fn read_settings(rules: &Rules, json: &Json) -> Result<Settings, BadShape> {
    let mut settings = Settings::default();
    for &field in Setting::ALL {
        settings.set(rules, field, json.text(field.name())?).map_err(|_| BadShape)?;
    }
    Ok(settings)
}

/// A bad name is no reason to give up the match.
fn read_names(json: &Json) -> Names {
    [0, 1].map(|side| match json.get("names").items().get(side) {
        Some(Json::Text(name)) => read_name(name).unwrap_or_default(),
        _ => None,
    })
}

fn write_mode(mode: &Mode) -> Json {
    let exercise = match mode {
        Mode::Contest => return Json::Null,
        Mode::AwaitingPuzzle => return "awaited".into(),
        Mode::Exercise(exercise) => exercise,
    };
    Object::new()
        .with("goal", exercise.goal.name())
        .with("learner", exercise.learner as u32)
        .with("from", exercise.from)
        .with("outcomes", Json::from_iter(exercise.outcomes.iter().map(|outcome| outcome.map(Outcome::name))))
        .with("checked", exercise.is_checked)
        .with("solved", exercise.is_solved)
        .with("revealed", exercise.is_revealed)
        .with("idea", exercise.idea)
        .into()
}

fn read_outcome(json: &Json) -> Option<Outcome> {
    if let Json::Text(name) = json { Outcome::named(name) } else { None }
}

/// The code in the field `idea`, if the game has it.
pub fn read_idea(rules: &Rules, json: &Json) -> Option<&'static str> {
    rules.ideas.iter().copied().find(|&idea| json.text("idea") == Ok(idea))
}

fn read_seat(json: &Json, key: &str) -> Result<Seat, BadShape> {
    Seat::BOTH.get(json.field::<usize>(key)?).copied().ok_or(BadShape)
}

/// A goal is set at the `start` of a match, or later.
fn read_mode(history: &History, start: usize, json: &Json) -> Result<Mode, BadShape> {
    match json {
        Json::Null => return Ok(Mode::Contest),
        Json::Text(_) => return Ok(Mode::AwaitingPuzzle),
        _ => {}
    }
    let exercise = Exercise {
        goal: json.parse("goal")?,
        learner: read_seat(json, "learner")?,
        from: json.field("from")?,
        outcomes: json.get("outcomes").items().iter().map(read_outcome).collect(),
        is_checked: json.field("checked")?,
        is_solved: json.field("solved")?,
        is_revealed: json.field("revealed")?,
        idea: read_idea(history.rules(), json),
    };
    require((start..=history.moves().len()).contains(&exercise.from))?;
    require(exercise.outcomes.len() <= exercise.plies(history).len())?;
    Ok(Mode::Exercise(exercise))
}

fn write_match(played: &Match) -> Object {
    write_settings(played.history.rules(), &played.settings)
        .with("id", played.id)
        .with("playedLevel", played.level)
        .with("computerOpens", played.computer_opens)
        .with("seed", played.seed)
        .with("moves", played.history.write())
        .with("start", played.start)
        .with("resigned", played.resigned.map(|seat| seat as usize))
        .with("names", Json::from_iter(played.names.clone()))
        .with("assisted", played.assisted)
        .with("counted", played.counted.name())
        .with("exercise", write_mode(&played.mode))
}

pub fn read_level(rules: &Rules, json: &Json, key: &str) -> Result<u8, BadShape> {
    let level = json.field(key)?;
    require(level > 0 && (rules.levels == 0 || level <= rules.levels))?;
    Ok(level)
}

/// It is checked by replaying it in full.
fn read_match(rules: &'static Rules, json: &Json) -> Result<Match, BadShape> {
    let settings = read_settings(rules, json)?;
    let moves = rules.read_moves(settings.size, json.text("moves")?).map_err(|_| BadShape)?;
    let history = History::new(rules, settings.size, &moves);
    let start = json.field("start")?;
    require(start <= moves.len())?;
    Ok(Match {
        id: json.field("id")?,
        settings,
        level: settings.is_ladder(rules).then(|| read_level(rules, json, "playedLevel")).transpose()?,
        computer_opens: json.field("computerOpens")?,
        seed: json.field("seed")?,
        start,
        resigned: if history.status().is_over() { None } else { read_seat(json, "resigned").ok() },
        names: read_names(json),
        assisted: json.field("assisted")?,
        counted: json.parse("counted")?,
        mode: read_mode(&history, start, json.get("exercise"))?,
        history,
    })
}

pub fn write_finding(game: &dyn Game, finding: Finding) -> Object {
    Object::new()
        .with("move", game.write(finding.at))
        .with("outcome", finding.outcome.map(Outcome::name))
        .with("margin", finding.margin)
}

/// `None` unless it is about a legal move.
pub fn read_finding(game: &dyn Game, json: &Json) -> Option<Finding> {
    let at = read_move(game, json.text("move").ok()?).ok()?;
    let chance = if let Json::Hundredths(chance) = *json.get("chance") { Some(chance) } else { None };
    let finding =
        Finding { at, outcome: read_outcome(json.get("outcome")), margin: json.field("margin").ok(), chance };
    game.legal_moves().contains(&at).then_some(finding)
}

pub fn write_progress(progress: &Progress) -> Object {
    let history = &progress.current.history;
    Object::new()
        .with("attributes", progress.signature.as_str())
        .with("settings", write_settings(history.rules(), &progress.settings))
        .with("names", Json::from_iter(progress.names.clone()))
        .with("match", write_match(&progress.current))
        .with("hint", progress.hint.map(|hint| write_finding(history.game(), hint)))
        .with("review", progress.review_ply)
}

pub fn read_progress(rules: &'static Rules, json: &Json) -> Result<Progress, BadShape> {
    let current = read_match(rules, json.get("match"))?;
    Ok(Progress {
        signature: json.field("attributes")?,
        settings: read_settings(rules, json.get("settings"))?,
        names: read_names(json),
        // These only say what was on screen, so a bad one is no reason to give up the match.
        hint: read_finding(current.history.game(), json.get("hint")),
        review_ply: json.field("review").ok().filter(|&ply| ply <= current.history.moves().len()),
        current,
    })
}
