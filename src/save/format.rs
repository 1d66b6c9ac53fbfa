//! The versioned format of a save, as `docs/saving.md` describes it.

use super::{Store, Trouble};
use crate::game::Rules;
use crate::play::history::History;
use crate::play::json::Json;
use crate::play::progress::{Match, Progress};
use crate::play::settings::{Setting, Settings, Setup};
use crate::play::snapshot;
use crate::play::tally::Tallies;

pub const VERSION: u32 = 1;

/// The most bytes in a save. The longest that this version writes is under 2,000.
pub const LONGEST_SAVE: usize = 65_536;

fn write_settings(rules: &Rules, settings: &Settings) -> Json {
    Setting::ALL
        .iter()
        .fold(Json::object(), |json, &field| json.with(field.name(), settings.get(rules, field)))
}

fn read_settings(rules: &Rules, json: &Json) -> Option<Settings> {
    let mut settings = Settings::default();
    for field in Setting::ALL {
        settings.set(rules, field, json.text(field.name())?).ok()?;
    }
    Some(settings)
}

pub fn write(progress: &Progress) -> Json {
    let Progress { setup, current, .. } = progress;
    let rules = current.record.rules();
    let played = write_settings(rules, &current.settings)
        .with("computerOpens", current.computer_opens)
        .with("seed", current.seed)
        .with("moves", current.record.write())
        .with("assisted", current.assisted)
        .with("counted", current.counted);
    Json::object()
        .with("version", VERSION)
        .with("game", rules.tag)
        .with(
            "attributes",
            write_settings(rules, &setup.settings).with("position", setup.write_position(rules)),
        )
        .with("settings", write_settings(rules, &progress.settings))
        .with("match", played)
        .with("tallies", progress.tallies.write())
        .with("hint", progress.hint.map(|hint| snapshot::finding(current.record.game(), hint)))
        .with("review", progress.review_ply.map(|ply| ply as u32))
}

/// Reads what a store holds, or says why it cannot.
pub fn load(rules: &'static Rules, store: &dyn Store, text: &str) -> Result<Progress, Trouble> {
    if text.len() > LONGEST_SAVE {
        return Err(Trouble::TooLong);
    }
    let json = store.parse(text).ok_or(Trouble::Damaged)?;
    let is_newer = json.integer("version") > Some(VERSION);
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
    let record = History::new(rules, settings.size, &moves);
    Some(Progress {
        setup: Setup { settings: authored, position },
        settings: on_show,
        tallies: Tallies::read(json.get("tallies"))?,
        // These two only say what was on screen, so a bad one is no reason to give up the match.
        hint: snapshot::read_finding(record.game(), json.get("hint")),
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
