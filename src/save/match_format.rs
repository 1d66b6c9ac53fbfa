//! How one match, with its exercise, is written in a save.

use crate::game::notation::read_move;
use crate::game::search::{Finding, Outcome};
use crate::game::setup::Setup;
use crate::game::{Game, Rules, Seat};
use crate::play::attempt::{Attempt, Exercise, Standing};
use crate::play::history::History;
use crate::play::json::{BadShape, Json, Object, require};
use crate::play::matches::{Defence, Maker, Match, Terms};
use crate::play::round::{Mode, Round};
use crate::play::settings::{Setting, Settings};
use crate::play::text::{Names, read_name};

pub fn write_settings(rules: &Rules, settings: &Settings) -> Object {
    Setting::ALL
        .iter()
        .fold(Object::new(), |json, &field| json.with(field.name(), settings.get(rules, field)))
}

pub fn read_settings(rules: &Rules, json: &Json) -> Result<Settings, BadShape> {
    let mut settings = Settings::default();
    for &field in Setting::ALL {
        settings.set(rules, field, json.text(field.name())?).map_err(|_| BadShape)?;
    }
    Ok(settings)
}

pub fn write_names(names: &Names) -> Json {
    Json::from_iter(names.clone())
}

/// The field `names`. A bad name is no reason to give up the match.
pub fn read_names(json: &Json) -> Names {
    [0, 1].map(|side| match json.get("names").items().get(side) {
        Some(Json::Text(name)) => read_name(name).unwrap_or_default(),
        _ => None,
    })
}

fn read_outcome(json: &Json) -> Option<Outcome> {
    if let Json::Text(name) = json { Outcome::named(name) } else { None }
}

/// The code in the field `idea`, if the game has it.
pub fn read_idea(rules: &Rules, json: &Json) -> Option<String> {
    json.field("idea").ok().filter(|idea: &String| rules.ideas.contains(&idea.as_str()))
}

pub fn read_seat(json: &Json, key: &str) -> Result<Seat, BadShape> {
    Seat::BOTH.get(json.field::<usize>(key)?).copied().ok_or(BadShape)
}

pub fn read_level(rules: &Rules, json: &Json, key: &str) -> Result<u8, BadShape> {
    let level = json.field(key)?;
    require(level > 0 && (rules.levels == 0 || level <= rules.levels))?;
    Ok(level)
}

fn write_mode(mode: &Mode) -> Json {
    let (exercise, standing) = match mode {
        Mode::Contest => return Json::Null,
        Mode::AwaitingPuzzle => return "awaited".into(),
        Mode::Analysis => return "analysis".into(),
        Mode::Exercise(attempt) => (attempt.exercise(), attempt.standing()),
    };
    Object::new()
        .with("goal", exercise.goal.name())
        .with("learner", exercise.learner as u32)
        .with("from", exercise.from)
        .with("idea", exercise.idea.clone())
        .with("outcomes", Json::from_iter(standing.outcomes.iter().map(|outcome| outcome.map(Outcome::name))))
        .with("checked", standing.is_checked)
        .with("solved", standing.is_solved)
        .with("givenUp", standing.is_given_up)
        .with("revealed", standing.is_revealed)
        .into()
}

fn read_mode(played: &Match, json: &Json) -> Result<Mode, BadShape> {
    match json {
        Json::Null => return Ok(Mode::Contest),
        Json::Text(name) if name == "awaited" => return Ok(Mode::AwaitingPuzzle),
        Json::Text(name) if name == "analysis" => return Ok(Mode::Analysis),
        _ => {}
    }
    let exercise = Exercise {
        goal: json.parse("goal")?,
        learner: read_seat(json, "learner")?,
        from: json.field("from")?,
        idea: read_idea(played.history().rules(), json),
    };
    let standing = Standing {
        outcomes: json.get("outcomes").items().iter().map(read_outcome).collect(),
        is_checked: json.field("checked")?,
        is_solved: json.field("solved")?,
        is_given_up: json.field("givenUp")?,
        is_revealed: json.field("revealed")?,
    };
    Attempt::restore(exercise, standing, played).map(Mode::Exercise).ok_or(BadShape)
}

fn write_terms(rules: &Rules, terms: &Terms) -> Object {
    write_settings(rules, &terms.settings)
        .with("id", terms.id)
        .with("playedLevel", terms.level)
        .with("swapped", terms.is_swapped)
        .with("seed", terms.seed)
        .with("day", terms.day)
        .with("fromRecord", terms.is_from_record)
}

fn read_terms(rules: &Rules, json: &Json) -> Result<Terms, BadShape> {
    let settings = read_settings(rules, json)?;
    Ok(Terms {
        id: json.field("id")?,
        settings,
        level: settings.is_ladder(rules).then(|| read_level(rules, json, "playedLevel")).transpose()?,
        is_swapped: json.field("swapped")?,
        seed: json.field("seed")?,
        day: json.field("day")?,
        is_from_record: json.field("fromRecord")?,
    })
}

pub fn write_round(round: &Round) -> Object {
    let played = round.played();
    let write_defence =
        |defence: Defence| Object::new().with("seat", defence.seat as u32).with("from", defence.from);
    write_terms(played.history().rules(), played.terms())
        .with("setup", played.history().write_setup())
        .with("moves", played.history().write())
        .with("makers", played.makers().iter().map(|maker| maker.name()).collect::<String>())
        .with("resigned", played.resigned().map(|seat| seat as u32))
        .with("names", write_names(played.names()))
        .with("signed", played.is_signed())
        .with("assisted", played.is_assisted())
        .with("counted", played.counted().name())
        .with("defence", played.defence().map(write_defence))
        .with("exercise", write_mode(round.mode()))
        .with("demonstration", round.is_demonstration())
}

/// The moves of a match, which are checked by replaying them.
pub fn read_history(rules: &'static Rules, json: &Json) -> Result<History, BadShape> {
    let size = rules.read_size(json.text("size")?).map_err(|_| BadShape)?;
    let setup = match json.field::<Option<String>>("setup")? {
        Some(text) => rules.read_setup(Some(size), &text).map_err(|_| BadShape)?.1,
        None => Setup::default(),
    };
    History::from_setup(rules, size, setup, &[]).followed_by(json.text("moves")?).map_err(|_| BadShape)
}

/// A match with its moves and their makers, and nothing else yet.
fn read_moves(rules: &'static Rules, json: &Json) -> Result<Match, BadShape> {
    let history = read_history(rules, json)?;
    let makers = json.text("makers")?.chars().map(|letter| Maker::named(&letter.to_string()).ok_or(BadShape));
    let makers = makers.collect::<Result<Vec<_>, _>>()?;
    let start = makers.iter().take_while(|&&maker| maker == Maker::Position).count();
    require(makers.len() == history.moves().len() && !makers[start..].contains(&Maker::Position))?;
    let mut played = Match::new(read_terms(rules, json)?, history.at(start));
    for (&at, &maker) in history.moves().iter().zip(&makers).skip(start) {
        played.play(at, maker).map_err(|_| BadShape)?;
    }
    Ok(played)
}

pub fn read_round(rules: &'static Rules, json: &Json) -> Result<Round, BadShape> {
    let mut played = read_moves(rules, json)?;
    if let Ok(loser) = read_seat(json, "resigned")
        && !played.status().is_over()
    {
        played.resign(loser).map_err(|_| BadShape)?;
    }
    if json.field("signed")? {
        played.sign(read_names(json));
    } else {
        played.give_names(read_names(json));
    }
    if json.field("assisted")? {
        played.note_help();
    }
    played.set_counted(json.parse("counted")?);
    if let defence @ Json::Object(_) = json.get("defence") {
        let from = defence.field("from")?;
        require((played.start()..=played.makers().len()).contains(&from))?;
        played.set_defence(Some(Defence { seat: read_seat(defence, "seat")?, from }));
    }
    let mode = read_mode(&played, json.get("exercise"))?;
    let mut round = Round::new(played, mode);
    if json.field("demonstration") == Ok(true) {
        round.demonstrate();
    }
    Ok(round)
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
