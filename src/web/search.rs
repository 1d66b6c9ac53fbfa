//! Searches, as the shell runs them: in the page or in a worker, a step at a time.

use std::fmt::Display;

use wasm_bindgen::prelude::*;

use super::values::{Thrown, field, text, to_js};
use crate::game::Rules;
use crate::game::error::{Error, Result};
use crate::game::goal::Difficulty;
use crate::game::names::choose;
use crate::game::notation::{check_length, squeeze, write_moves};
use crate::game::rng::Rng;
use crate::game::search::{Search, Task};
use crate::play::games::rules_of;
use crate::play::history::History;
use crate::play::json::{Json, Object};
use crate::play::ladder::FIRST_LEVEL;
use crate::play::settings::{Settings, read_level, strategy_names};
use crate::play::setup::{BadSeed, read_seed};
use crate::protocol::request::TaskName;
use crate::protocol::snapshot;
use crate::save::match_format::write_finding;

/// The text of an option, unless it is absent or blank.
fn given(options: &JsValue, name: &str) -> Result<Option<String>> {
    let Some(value) = text(&field(options, name)) else { return Ok(None) };
    check_length(&value).map_err(|cause| Error::bad_setting(name, &value, cause))?;
    Ok(Some(value).filter(|value| !squeeze(value).is_empty()))
}

/// Reads an option, or gives `default` if it is absent or blank.
fn option<T, E: Display>(
    options: &JsValue,
    name: &str,
    default: T,
    read: impl Fn(&str) -> Result<T, E>,
) -> Result<T> {
    let Some(value) = given(options, name)? else { return Ok(default) };
    read(&value).map_err(|cause| Error::bad_setting(name, &value, cause))
}

/// Reads the options `game`, `size` and `position`.
pub fn read_match(options: &JsValue) -> Result<History> {
    let rules = rules_of(&text(&field(options, "game")).unwrap_or_default())?;
    let size = option(options, "size", Settings::default().size, |text| rules.read_size(text))?;
    let moves = option(options, "position", Default::default(), |text| rules.read_moves(size, text))?;
    Ok(History::new(rules, size, &moves))
}

fn read_task(rules: &Rules, request: &JsValue) -> Result<Task> {
    Ok(match option(request, "task", TaskName::Choose, str::parse)? {
        TaskName::Hint => Task::Hint,
        TaskName::Settle => Task::Settle,
        TaskName::Analyze => Task::Analyze,
        TaskName::Defend => Task::Defend,
        TaskName::Puzzle => Task::Puzzle(option(request, "difficulty", Difficulty::Medium, str::parse)?),
        TaskName::Choose => {
            let strategy = option(request, "strategy", Settings::default().strategy.into(), |text| {
                choose(&strategy_names(rules), text)
            })?;
            let level = option(request, "level", None, |text| read_level(rules, text))?;
            if strategy < rules.strategies.len() || rules.levels == 0 {
                Task::Choose(strategy as u8)
            } else {
                Task::Ladder(level.unwrap_or(FIRST_LEVEL))
            }
        }
    })
}

#[wasm_bindgen(js_name = Search)]
pub struct RunningSearch {
    history: History,
    is_hint: bool,
    search: Box<dyn Search>,
}

#[wasm_bindgen(js_class = Search)]
impl RunningSearch {
    #[wasm_bindgen(constructor)]
    pub fn new(request: &JsValue) -> Result<Self, Thrown> {
        let mut history = read_match(request)?;
        let task = read_task(history.rules(), request)?;
        let is_puzzle = matches!(task, Task::Puzzle(_));
        if is_puzzle {
            history = history.at(0);
        } else if history.status().is_over() {
            return Err(Error::game_over().into());
        }
        // The shell has already turned "daily" into a date.
        let seed =
            option(request, "seed", 0, |text| read_seed(text).ok_or(BadSeed { allows_daily: is_puzzle }))?;
        let search = history.game().search(task, Rng::new(seed, history.moves().len()));
        Ok(Self { history, is_hint: matches!(task, Task::Hint), search })
    }

    /// Returns whether the search has finished.
    pub fn step(&mut self) -> bool {
        self.search.step()
    }

    /// A list of findings, or of the one puzzle.
    pub fn findings(&self) -> JsValue {
        if let Some(puzzle) = self.search.puzzle() {
            let game = self.history.game();
            let json = Object::new()
                .with("position", write_moves(game, &puzzle.position))
                .with("goal", puzzle.goal.name())
                .with("solutions", Json::from_iter(snapshot::moves(game, &puzzle.solutions)))
                .with("idea", puzzle.idea);
            return to_js(&Json::from_iter([json]));
        }
        let game = self.history.game();
        let write = |finding| {
            if self.is_hint { snapshot::hint(game, finding) } else { write_finding(game, finding).into() }
        };
        to_js(&self.search.findings().into_iter().map(write).collect::<Json>())
    }
}
