//! The dots-and-boxes solver, and Expert's play.

mod book;
mod control;
mod exact;
pub mod generate;
mod known;
mod networks;
mod parts;
mod play;
pub mod positions;
mod study;

use pencil_games::dots::Position;
use pencil_games::game::rng::Rng;
use pencil_games::game::search::{Finding, Outcome, Search, Task};
use pencil_games::game::{Game, Move};

const EXPERT: Task = Task::Choose(3);

fn start(position: &Position, task: Task, seed: u32) -> Box<dyn Search> {
    position.search(task, Rng::new(seed, position.drawn().count_ones() as usize))
}

/// The one finding of a search that runs to its end.
pub fn find(position: &Position, task: Task, seed: u32) -> Finding {
    start(position, task, seed).finish()[0]
}

/// The proven outcome of a line for the player who draws it.
pub fn outcome_after(position: &Position, line: Move) -> Outcome {
    let after = position.after(line);
    let outcome = match after.undrawn() {
        0 => Outcome::of_margin(after.lead()),
        _ => find(&after, Task::Settle, 0).outcome.unwrap(),
    };
    if after.mover() == position.mover() { outcome } else { outcome.reversed() }
}
