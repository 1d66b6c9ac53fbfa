//! Expert, and the hints and analysis that rest on the same solver.

mod analysis;
pub mod playout;
mod thought;
mod trap;

pub use thought::Thought;

use super::book::Replies;
use super::grid::each;
use super::solver::{Paced, Prover, Report, Table, Work};
use super::{Position, book, strategies};
use crate::game::rng::Rng;
use crate::game::search::{Finding, Task};

/// The most memory for the table.
pub const TABLE_MEGABYTES: usize = 32;

/// The work for one move, where no promise calls for more.
pub const BUDGET: Work = 18_000_000;

/// Starts any search but those of the weaker strategies.
pub fn search(position: &Position, task: Task, mut rng: Rng) -> Paced {
    let report = Report::new(match task {
        Task::Analyze => each(position.undrawn()).map(Finding::unproven).collect(),
        _ if position.undrawn() == 0 => Vec::new(),
        _ => vec![Finding::unproven(strategies::calm(position, &mut rng))],
    });
    Paced::new(report.clone(), Box::pin(think(*position, task, rng, report)))
}

async fn think(position: Position, task: Task, mut rng: Rng, report: Report) {
    if position.undrawn() == 0 {
        return;
    }
    let mut prover = Prover::new(Table::up_to(TABLE_MEGABYTES));
    let replies = book::look_up(&position, &mut prover.meter).await;
    if task == Task::Analyze {
        replies.iter().flat_map(Replies::findings).for_each(|finding| report.update(finding));
        return analysis::analyze(&position, &mut prover, &mut rng, &report).await;
    }
    // The book comes before even a free box, since any other move may lead out of it.
    if let Some(replies) = replies {
        return report.set(replies.pick(&position, &mut rng));
    }
    let mut thought = Thought::new(position, prover, rng, report).await;
    match task {
        Task::Choose(_) => thought.choose(BUDGET).await,
        Task::Hint => thought.hint(BUDGET).await,
        _ => drop(thought.settle(Work::MAX).await),
    }
}
