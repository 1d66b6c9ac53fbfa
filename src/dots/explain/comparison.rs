//! Finds the difference between two endings that accounts for the difference in their scores.

use super::ending::Control::{Nobody, Opponent, Player};
use super::ending::Ending;

/// A code, and what its sentence counts: in the worse ending, and in the good one.
type Reason = (&'static str, Option<[u8; 2]>);

/// Why `worse` is worse than `good`, if a sentence can say it.
pub fn compare(worse: &Ending, good: &Ending) -> Option<Reason> {
    let early_loss = good.early_gain() - worse.early_gain();
    let late_loss = good.late_gain - worse.late_gain;
    if early_loss + late_loss <= 0 {
        // A margin was too dear to prove, so these two lines of play do not show the loss.
        return None;
    }
    let in_endgame = if late_loss > 0 { by_endgame(worse, good) } else { None };
    let before_endgame = if early_loss > 0 { Some(by_early_boxes(worse, good)) } else { None };
    match (worse.control, good.control) {
        (Player, Opponent | Nobody) => Some(("control-too-dear", None)),
        // Where control is the same, the part of the match that lost more is the one to speak of.
        (one, other) if one == other && early_loss > late_loss => before_endgame,
        _ => in_endgame.or(before_endgame),
    }
}

fn by_endgame(worse: &Ending, good: &Ending) -> Option<Reason> {
    let [chains, loops, boxes] = [Ending::chain_count, Ending::loop_count, Ending::long_boxes]
        .map(|count| [count(worse), count(good)]);
    let has_more = |[in_worse, in_good]: [u8; 2]| in_worse > in_good;
    let has_fewer = |[in_worse, in_good]: [u8; 2]| in_worse < in_good;
    // Keeping control costs four boxes in a loop and two in a chain, and wins all the others.
    Some(match (worse.control, good.control) {
        (Opponent, Player) if chains[0] % 2 != chains[1] % 2 => ("chain-count", Some(chains)),
        (Opponent, Player) => ("lost-control", None),
        (Opponent, Nobody) => ("allowed-long-chain", None),
        (Nobody, Player) => ("missed-long-chain", None),
        (Opponent, Opponent) if has_fewer(loops) => ("too-few-loops", Some(loops)),
        (Opponent, Opponent) if has_more(boxes) => ("chains-too-long", Some(boxes)),
        (Opponent, Opponent) if has_fewer(chains) => ("too-few-chains", Some(chains)),
        (Player, Player) if has_more(loops) => ("too-many-loops", Some(loops)),
        (Player, Player) if has_fewer(boxes) => ("chains-too-short", Some(boxes)),
        (Player, Player) if has_more(chains) => ("too-many-chains", Some(chains)),
        _ => return None,
    })
}

/// The player must gain less before the endgame in `worse`, so one of the two players' boxes tell of it.
fn by_early_boxes(worse: &Ending, good: &Ending) -> Reason {
    let [players, opponents] = [0, 1].map(|side| [worse.early_boxes[side], good.early_boxes[side]]);
    match (worse.control, good.control) {
        (Nobody, Nobody) => ("short-chains", Some(opponents)),
        _ if opponents[0] > opponents[1] => ("gave-early-boxes", Some(opponents)),
        _ => ("missed-early-boxes", Some(players)),
    }
}
