//! The cheapest question that a review can ask of a position: does any line do better than the one that was played?

use crate::book::Results;
use crate::game::Move;
use crate::game::rng::Rng;
use crate::game::search::{Finding, Outcome};
use crate::game::share::Share;
use crate::rules::Position;
use crate::solver::{AfterMove, Candidate, Capturable, Findings, Graph, Prover, Root};

/// From this [`Graph::difficulty`] a proof takes about a tenth of a second, which repays starting several searches.
const WORTH_SHARING: u32 = 44;

/// Two or three workers get equal parts, and one that finishes early takes the next.
const SHARES: u8 = 6;

/// Into how many shares to split the proof of a position.
pub fn shares(position: &Position) -> u8 {
    let is_hard = || Graph::new(position.grid(), position.undrawn()).difficulty() >= WORTH_SHARING;
    // With a box on offer there are only two lines to weigh, and one of them was most likely played.
    if position.capture().is_none() && is_hard() { SHARES } else { 1 }
}

/// The lines of a share, less those that come to the same as `played`, the most promising first.
///
/// Every share must be dealt from the same list, so that depends on no seed and on nothing that has been proven.
pub async fn rivals(
    position: &Position,
    played: Option<Move>,
    share: Share,
    prover: &mut Prover,
) -> Vec<Candidate> {
    let lines = Capturable::of(position).sensible_lines(position);
    let all = Root::new(position, lines, prover, &mut Rng::new(0, 0)).await.candidates;
    let played = played.map(|line| AfterMove::new(position, line, prover));
    let is_rival =
        |candidate: &Candidate| played.as_ref().is_none_or(|played| !played.is_like(&candidate.after));
    share.of(all.into_iter().filter(is_rival)).collect()
}

/// The best outcome of some lines and a line that has it, if that is better than `known`.
pub async fn best_above(
    candidates: Vec<Candidate>,
    known: Outcome,
    book: &Results,
    prover: &mut Prover,
) -> Option<Finding> {
    let (mut root, unread, mut best) = (Root { candidates }, Findings::new(Vec::new()), None);
    for (outcome, margin) in [(Outcome::Draw, 0), (Outcome::Win, 1)] {
        root.candidates.retain(|candidate| book.most_after(candidate.line) >= outcome);
        if outcome <= known || root.candidates.is_empty() {
            continue;
        }
        root.test(margin, prover, &unread).await.expect("a kept prover has no budget");
        match root.candidates.iter().find(|candidate| candidate.margin().lower >= margin) {
            Some(candidate) => best = Some(Finding::of_outcome(candidate.line, outcome)),
            None => break,
        }
    }
    best
}
