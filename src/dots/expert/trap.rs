//! Where best play does not win, makes best play as hard to find as possible.

use crate::game::rng::Rng;
use crate::game::search::{Finding, Outcome};
use crate::rules::Position;
use crate::solver::{Capturable, Findings, Prover, Root, Spent};

/// Reports the safe line that leaves the fewest replies with which the opponent keeps the result.
///
/// The root's outcome must be a proven draw or loss. No line is chosen that gives up a draw or, if `keeps_margin`, the
/// proven margin.
pub async fn set_trap(
    position: &Position,
    root: &mut Root,
    keeps_margin: bool,
    prover: &mut Prover,
    findings: &Findings,
) -> Result<(), Spent> {
    let known = root.margin();
    let is_lost = known.outcome() == Some(Outcome::Loss);
    let mut fewest = u32::MAX;
    for candidate in root.candidates.iter_mut().filter(|candidate| position.is_safe(candidate.line)) {
        if (keeps_margin || !is_lost) && !candidate.after.reaches(known.lower, prover).await? {
            continue;
        }
        let after = position.after(candidate.line);
        let lines = Capturable::of(&after).sensible_lines(&after);
        let mut good_replies = 0;
        for reply in &mut Root::new(&after, lines, prover, &mut Rng::new(0, 0)).await.candidates {
            if good_replies < fewest && reply.after.reaches(is_lost.into(), prover).await? {
                good_replies += reply.lines.count_ones();
            }
        }
        if good_replies < fewest {
            fewest = good_replies;
            findings.set(Finding { margin: None, ..known.finding(candidate.line) });
        }
    }
    Ok(())
}
