//! Expert, and the hints and analysis that rest on the same solver.

mod analysis;

use super::solver::{Meter, Paced, Prover, Report, Root, Spoils, Table, Work};
use super::{Position, grid::each, strategies};
use crate::rng::Rng;
use crate::search::{Finding, Task};

/// The most memory for the table. A search of one second fills about a third of it.
const TABLE_MEGABYTES: usize = 32;

/// The work for one move where no promise calls for more.
pub const BUDGET: Work = 30_000_000;

/// Starts any search but those of the weaker strategies.
pub fn search(position: &Position, task: Task, mut rng: Rng) -> Paced {
    let report = Report::new(match task {
        Task::Analyze => each(position.undrawn()).map(Finding::unproven).collect(),
        _ => vec![Finding::unproven(strategies::calm(position, &mut rng))],
    });
    Paced::new(report.clone(), Box::pin(think(*position, task, rng, report)))
}

async fn think(position: Position, task: Task, mut rng: Rng, report: Report) {
    if position.undrawn() == 0 {
        return;
    }
    let prover = &mut Prover::new(Table::up_to(TABLE_MEGABYTES));
    let lines = if task == Task::Analyze {
        position.undrawn()
    } else {
        Spoils::of(&position).sensible_lines(&position)
    };
    let mut root = Root::new(&position, lines, prover, &mut rng).await;
    if task == Task::Analyze {
        return analysis::analyze(&mut root, prover, &report).await;
    }
    let is_choice = matches!(task, Task::Choose(_));
    report.set(root.finding());
    if is_choice && root.candidates.len() == 1 {
        return;
    }
    let boxes = position.grid().box_count();
    let is_promised = boxes <= 12 || boxes == 16 && position.undrawn().count_ones() <= 32;
    prover.meter.allow(if is_choice && !is_promised { BUDGET } else { Meter::UNLIMITED });
    let _ = root.settle(prover).await;
    report.set(root.finding());
    if is_choice && boxes > 9 {
        prover.meter.allow(BUDGET.saturating_sub(prover.meter.done()));
    }
    while task != Task::Settle && root.margin().margin().is_none() && root.narrow(prover).await.is_ok() {
        report.set(root.finding());
    }
}
