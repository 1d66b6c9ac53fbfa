//! What a search has found, as the shell passes it back to an element or to the engine's caller.

use super::snapshot;
use crate::game::Game;
use crate::game::explanation::Explanation;
use crate::game::goal::Puzzle;
use crate::game::notation::write_moves;
use crate::game::search::{Search, Task};
use crate::play::json::{Json, Object};

/// A list of findings, of the one puzzle, or of the one explanation. It is empty while a search has nothing to say.
pub fn write_answer(game: &dyn Game, task: Task, search: &dyn Search) -> Json {
    let findings = search.findings().into_iter();
    match task {
        Task::Puzzle(_) => search.puzzle().iter().map(|puzzle| write_puzzle(game, puzzle)).collect(),
        Task::Explain { .. } => search.explanation().iter().map(|why| write_explanation(game, why)).collect(),
        Task::Hint => findings.map(|finding| snapshot::hint(game, finding)).collect(),
        _ => findings.map(|finding| snapshot::finding(game, finding)).collect(),
    }
}

fn write_puzzle(game: &dyn Game, puzzle: &Puzzle) -> Object {
    Object::new()
        .with("position", write_moves(game, &puzzle.position))
        .with("goal", puzzle.goal.name())
        .with("solutions", Json::from_iter(snapshot::moves(game, &puzzle.solutions)))
        .with("idea", puzzle.idea)
}

fn write_explanation(game: &dyn Game, explanation: &Explanation) -> Object {
    let lines = explanation.lines.iter().map(|moves| Json::from_iter(snapshot::moves(game, moves)));
    Object::new()
        .with("reason", explanation.code.as_str())
        .with("numbers", explanation.numbers.map(Json::from_iter))
        .with("lines", Json::from_iter(lines))
}
