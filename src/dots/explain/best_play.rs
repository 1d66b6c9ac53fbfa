//! One move of a line of best play, chosen to be the one that a player would expect.

use crate::book::Results;
use crate::expert::settle;
use crate::game::Move;
use crate::game::rng::Rng;
use crate::rules::Position;
use crate::solver::{Capturable, Findings, Prover, Root, Work};

/// The most work for the margin of one move, and again for finding a natural line that keeps it.
const MARGIN_WORK: Work = 2_000_000;

/// A line that is proven to keep the outcome, and the best margin too where that is quick to prove. Among equals it
/// gives away the least, so that no sacrifice appears in a line of play unless it is needed.
pub async fn best_line(position: &Position, prover: &mut Prover) -> Move {
    let mut rng = Rng::new(0, 0);
    if let Some(replies) = Results::of(position, &mut prover.meter).await.replies() {
        return replies.pick(position, &mut rng).at;
    }
    let lines = Capturable::of(position).sensible_lines(position);
    let mut root = Root::new(position, lines, prover, &mut rng).await;
    if let [only] = &root.candidates[..] {
        return only.line;
    }
    // A stable sort keeps the guide's order among lines that give the same.
    root.candidates.sort_by_key(|candidate| (candidate.after.gift(), candidate.after.gives_control()));
    let unread = Findings::new(Vec::new());
    prover.meter.allow(Work::MAX);
    let _ = settle(position, &mut root, prover, &unread).await;
    prover.meter.allow(MARGIN_WORK);
    root.widen(prover, &unread).await;

    let least = root.margin().lower;
    prover.meter.allow(MARGIN_WORK);
    for candidate in &mut root.candidates {
        if candidate.after.reaches(least, prover).await == Ok(true) {
            return candidate.line;
        }
    }
    root.finding().at
}
