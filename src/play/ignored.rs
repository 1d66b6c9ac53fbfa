//! Attributes that are well formed but can have no effect beside the others. Each gets a warning.

use super::game_attributes::{Activity, GameAttributes};
use super::offer::Offer;
use super::settings::{First, Opponent, Setting};
use crate::game::Rules;
use crate::game::error::quote;

/// The attributes that say how the computer plays an ordinary match.
const STRENGTH: [&str; 2] = ["strategy", "level"];

/// The warnings for an element whose attributes come to `game`. `given` has the text of each good one.
///
/// `has_settings` is whether the visitor can choose another opponent or strategy, which gives some attributes a use.
pub fn warnings<'a>(
    rules: &Rules,
    given: impl Fn(&str) -> Option<&'a str>,
    game: &GameAttributes,
    offer: &Offer,
    has_settings: bool,
) -> Vec<String> {
    let is_overruled = |setting: Setting| {
        let mut asked = game.settings;
        given(setting.name())
            .is_some_and(|text| asked.set(rules, setting, text).is_ok() && asked != game.settings)
    };
    let overruled =
        || Setting::ALL.iter().filter(|&&setting| is_overruled(setting)).map(|setting| setting.name());

    let mut warnings = Vec::new();
    let mut warn = |names: &[&str], cause: &str| {
        for name in names {
            let warning = given(name).map(|text| format!("{name}={} has no effect {cause}", quote(text)));
            warnings.extend(warning.filter(|warning| !warnings.contains(warning)));
        }
    };
    let is_pair = game.settings.opponent == Opponent::Human;
    match game.activity {
        Activity::Record(_) => {
            let names: Vec<_> = overruled().chain(["setup", "position", "goal", "puzzle"]).collect();
            warn(&names, "with record, which holds the whole match: remove one of them");
        }
        Activity::Puzzles(..) => {
            let names: Vec<_> = overruled().chain(STRENGTH).chain(["setup", "position", "goal"]).collect();
            warn(&names, "with puzzle, which sets its own positions and defends them: remove one of them");
        }
        Activity::Goal(_) => {
            let names: Vec<_> = overruled().chain(STRENGTH).collect();
            warn(&names, "with goal, where one learner plays against the best defence: remove one of them");
        }
        Activity::Matches if game.is_analysis => {
            let names: Vec<_> = overruled().chain(STRENGTH).chain(["goal", "puzzle", "seat"]).collect();
            warn(&names, "with analysis, where the visitor moves for both sides: remove one of them");
        }
        Activity::Matches if is_pair && !has_settings => {
            warn(&STRENGTH, "with two players: use opponent=\"computer\"");
            if game.settings.first == First::Computer {
                warn(&["first"], "with two players: use first=\"alternate\", or opponent=\"computer\"");
            }
        }
        Activity::Matches if !is_pair && game.settings.level.is_some() && !game.settings.is_ladder(rules) => {
            warn(&["level"], "with this strategy: use strategy=\"ladder\", or none");
        }
        Activity::Matches => {}
    }
    if !game.has_settings() {
        warn(
            &["sizes", "strategies"],
            "in an exercise or an analysis board, which has no settings: remove it",
        );
    } else if game.fixes_size() {
        warn(&["sizes"], "with a position, which fits one size only: remove one of them");
    }
    if game.activity == Activity::Matches {
        let narrowed = offer.narrow(game.settings, game.settings);
        if narrowed.size != game.settings.size {
            warn(&["size"], "where sizes leaves it out: add it to that list");
        }
        if narrowed.strategy != game.settings.strategy {
            let name = if game.implies_ladder { "level" } else { "strategy" };
            warn(&[name], "where strategies leaves its strategy out: add that to the list");
        }
    }
    if !matches!(game.activity, Activity::Puzzles(..)) {
        warn(
            &["idea"],
            "on a board that makes no puzzles: use puzzle, such as puzzle=\"medium\", or remove it",
        );
    }
    if !is_pair {
        warn(&["seat"], "against the computer: use opponent=\"human\", or choose who opens with first");
    }
    warnings
}
