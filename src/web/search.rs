//! Searches, as the shell runs them: in the page or in a worker, a step at a time.

use std::fmt::Display;

use wasm_bindgen::prelude::*;

use super::values::{Thrown, field, text, to_js};
use crate::game::error::{Error, Result};
use crate::game::goal::Difficulty;
use crate::game::names::choose;
use crate::game::notation::{check_length, squeeze};
use crate::game::puzzle::{Ideas, PuzzleOrder};
use crate::game::rng::Rng;
use crate::game::search::{Outcome, Search, Task};
use crate::game::setup::{DEFAULT_SIZE, Setup};
use crate::game::share::Share;
use crate::game::{Game, Move};
use crate::play::game_attributes::{BadSeed, read_seed};
use crate::play::games::rules_of;
use crate::play::history::History;
use crate::play::ladder::FIRST_LEVEL;
use crate::play::settings::{Settings, read_level, strategy_names};
use crate::protocol::answer::write_answer;
use crate::protocol::request::TaskName;

/// The text of an option, unless it is absent or blank.
pub fn given(options: &JsValue, name: &str) -> Result<Option<String>> {
    let Some(value) = text(&field(options, name)) else { return Ok(None) };
    check_length(&value).map_err(|cause| Error::bad_setting(name, &value, cause))?;
    Ok(Some(value).filter(|value| !squeeze(value).is_empty()))
}

/// Reads an option, or gives `default` if it is absent or blank.
pub fn option<T, E: Display>(
    options: &JsValue,
    name: &str,
    default: T,
    read: impl Fn(&str) -> Result<T, E>,
) -> Result<T> {
    let Some(value) = given(options, name)? else { return Ok(default) };
    read(&value).map_err(|cause| Error::bad_setting(name, &value, cause))
}

/// Reads the options `game`, `size`, `setup` and `position`.
pub fn read_match(options: &JsValue) -> Result<History> {
    let rules = rules_of(&text(&field(options, "game")).unwrap_or_default())?;
    let size = option(options, "size", None, |text| rules.read_size(text).map(Some))?;
    let empty = (size.unwrap_or(DEFAULT_SIZE), Setup::default());
    let (size, setup) = option(options, "setup", empty, |text| rules.read_setup(size, text))?;
    let start = History::from_setup(rules, size, setup, &[]);
    option(options, "position", start.clone(), |text| start.followed_by(text))
}

/// A legal move that a task is about.
fn read_move(game: &dyn Game, request: &JsValue, name: &str) -> Result<Move> {
    let text = given(request, name)?.unwrap_or_default();
    let at = game.read(&text)?;
    if game.legal_moves().contains(&at) {
        Ok(at)
    } else {
        Err(Error::bad_setting(name, &text, "is not free"))
    }
}

fn read_order(history: &History, request: &JsValue) -> Result<PuzzleOrder> {
    let difficulty = option(request, "difficulty", Difficulty::Medium, str::parse)?;
    let read_ideas = |text: &str| Ideas::read(history.rules(), history.size(), difficulty, text);
    let ideas = option(request, "idea", Ideas::ANY, read_ideas)?;
    // The shell has already turned "daily" into a date.
    let seed = option(request, "seed", 0, |text| read_seed(text).ok_or(BadSeed { allows_daily: true }))?;
    Ok(PuzzleOrder { difficulty, ideas, seed })
}

fn read_task(history: &History, request: &JsValue) -> Result<Task> {
    let (rules, game) = (history.rules(), history.game());
    Ok(match option(request, "task", TaskName::Choose, str::parse)? {
        TaskName::Hint => Task::Hint,
        TaskName::Settle => Task::Settle,
        TaskName::Improve => Task::Improve {
            played: given(request, "played")?.map(|_| read_move(game, request, "played")).transpose()?,
            known: option(request, "known", Outcome::Loss, str::parse)?,
            share: option(request, "share", Share::WHOLE, str::parse)?,
        },
        TaskName::Measure => Task::Measure,
        TaskName::Analyze => Task::Analyze,
        TaskName::Estimate => Task::Estimate(read_move(game, request, "played")?),
        TaskName::Explain => Task::Explain {
            played: read_move(game, request, "played")?,
            better: read_move(game, request, "better")?,
        },
        TaskName::Defend => Task::Defend,
        TaskName::Puzzle => Task::Puzzle(read_order(history, request)?),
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
    task: Task,
    search: Box<dyn Search>,
}

#[wasm_bindgen(js_class = Search)]
impl RunningSearch {
    #[wasm_bindgen(constructor)]
    pub fn new(request: &JsValue) -> Result<Self, Thrown> {
        let mut history = read_match(request)?;
        let task = read_task(&history, request)?;
        if matches!(task, Task::Puzzle(_)) {
            history = history.at(0);
        } else if history.status().is_over() {
            return Err(Error::game_over().into());
        }
        let seed = option(request, "seed", 0, |text| read_seed(text).ok_or(BadSeed { allows_daily: false }))?;
        let search = history.game().search(task, Rng::new(seed, history.moves().len()));
        Ok(Self { history, task, search })
    }

    /// Returns whether the search has finished.
    pub fn step(&mut self) -> bool {
        self.search.step()
    }

    pub fn findings(&self) -> JsValue {
        to_js(&write_answer(self.history.game(), self.task, &*self.search))
    }
}
