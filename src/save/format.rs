//! The versioned format of a save, as `docs/saving.md` describes it.

use super::{Json, Store, Trouble};
use crate::game::Rules;
use crate::notation::read_move;
use crate::progress::{Match, Progress};
use crate::record::Record;
use crate::search::{Finding, Outcome};
use crate::settings::{Opponent, Setting, Settings, Setup};
use crate::tally::{Tallies, tally_names};

pub const VERSION: i64 = 1;

/// The most bytes in a save. The longest that this version writes is under 2,000.
pub const LONGEST_SAVE: usize = 65_536;

fn write_settings(rules: &Rules, settings: &Settings) -> Json {
    Setting::ALL
        .iter()
        .fold(Json::object(), |json, &field| json.with(field.name(), Json::Text(settings.get(rules, field))))
}

fn read_settings(rules: &Rules, json: &Json) -> Option<Settings> {
    let mut settings = Settings::default();
    for field in Setting::ALL {
        settings.set(rules, field, json.text(field.name())?).ok()?;
    }
    Some(settings)
}

pub fn write_tallies(tallies: &Tallies) -> Json {
    Opponent::BOTH.iter().fold(Json::object(), |json, &opponent| {
        let entries = tally_names(opponent).into_iter().zip(tallies.of(opponent));
        let tally = entries
            .fold(Json::object(), |tally, (name, count)| tally.with(name, Json::Integer(count.into())));
        json.with(opponent.name(), tally)
    })
}

pub fn read_tallies(json: &Json) -> Option<Tallies> {
    let mut tallies = Tallies::default();
    for (tally, opponent) in tallies.0.iter_mut().zip(Opponent::BOTH) {
        for (count, name) in tally.iter_mut().zip(tally_names(opponent)) {
            *count = json.get(opponent.name()).integer(name)?;
        }
    }
    Some(tallies)
}

fn write_hint(record: &Record, hint: Finding) -> Json {
    Json::object()
        .with("move", Json::Text(record.game().write(hint.at)))
        .with("outcome", hint.outcome.map_or(Json::Null, |outcome| Json::Text(outcome.name().into())))
        .with("margin", hint.margin.map_or(Json::Null, |margin| Json::Integer(margin.into())))
}

/// Reads `{ move, outcome, margin }` about a legal move.
pub fn read_finding(record: &Record, json: &Json) -> Option<Finding> {
    let at = read_move(record.game(), json.text("move")?).ok()?;
    let finding = Finding {
        at,
        outcome: json.text("outcome").and_then(Outcome::named),
        margin: json.integer("margin"),
    };
    (!record.status().is_over() && record.game().owner(at).is_none()).then_some(finding)
}

pub fn write(progress: &Progress) -> Json {
    let Progress { setup, current, .. } = progress;
    let rules = current.record.rules();
    let attributes =
        write_settings(rules, &setup.settings).with("position", Json::Text(setup.write_position(rules)));
    let played = write_settings(rules, &current.settings)
        .with("computerOpens", Json::Flag(current.computer_opens))
        .with("seed", Json::Integer(current.seed.into()))
        .with("moves", Json::Text(current.record.write()))
        .with("assisted", Json::Flag(current.assisted))
        .with("counted", Json::Flag(current.counted));
    Json::object()
        .with("version", Json::Integer(VERSION))
        .with("game", Json::Text(rules.tag.into()))
        .with("attributes", attributes)
        .with("settings", write_settings(rules, &progress.settings))
        .with("match", played)
        .with("tallies", write_tallies(&progress.tallies))
        .with("hint", progress.hint.map_or(Json::Null, |hint| write_hint(&current.record, hint)))
        .with("review", progress.review_ply.map_or(Json::Null, |ply| Json::Integer(ply as i64)))
}

/// Reads what a store holds, or says why it cannot.
pub fn load(rules: &'static Rules, store: &dyn Store, text: &str) -> Result<Progress, Trouble> {
    if text.len() > LONGEST_SAVE {
        return Err(Trouble::TooLong);
    }
    let json = store.parse(text).ok_or(Trouble::Damaged)?;
    let is_newer = json.integer::<i64>("version") > Some(VERSION);
    read(rules, &json).ok_or(if is_newer { Trouble::Newer } else { Trouble::Damaged })
}

/// Reads a save, and checks it by replaying it in full.
pub fn read(rules: &'static Rules, json: &Json) -> Option<Progress> {
    if json.integer("version") != Some(VERSION) || json.text("game") != Some(rules.tag) {
        return None;
    }
    let (attributes, played) = (json.get("attributes"), json.get("match"));
    let authored = read_settings(rules, attributes)?;
    let position = rules.read_moves(authored.size, attributes.text("position")?).ok()?;
    let (on_show, settings) = (read_settings(rules, json.get("settings"))?, read_settings(rules, played)?);
    let moves = rules.read_moves(settings.size, played.text("moves")?).ok()?;

    let keeps_size = on_show.size == authored.size && settings.size == authored.size;
    let fits_position = position.is_empty() || (keeps_size && moves.starts_with(&position));
    if !fits_position {
        return None;
    }
    let record = Record::new(rules, settings.size, &moves);
    Some(Progress {
        setup: Setup { settings: authored, position },
        settings: on_show,
        tallies: read_tallies(json.get("tallies"))?,
        // These two only say what was on screen, so a bad one is no reason to give up the match.
        hint: read_finding(&record, json.get("hint")),
        review_ply: json.integer("review").filter(|&ply| ply <= moves.len()),
        current: Match {
            settings,
            computer_opens: played.flag("computerOpens")?,
            seed: played.integer("seed")?,
            record,
            assisted: played.flag("assisted")?,
            counted: played.flag("counted")?,
        },
    })
}
