//! Proves whether one position is a puzzle.

use super::ideas::Idea;
use super::lines::{greedy_lines, lines_reaching};
use super::sample::Sample;
use crate::game::Seat;
use crate::game::goal::{Goal, Puzzle};
use crate::grid::each;
use crate::rules::Position;
use crate::solver::{Prover, Work};

/// The most work for one position. One that needs more is passed over, so a puzzle is also quick to judge.
const PROOF: Work = 400_000;

/// The most safe lines and chains that an easy puzzle has left to play, beyond one for every 16 boxes.
const EASY_TURNS: u32 = 4;

/// The sample's position as a puzzle, if few lines reach its best result and they all carry out the idea.
pub async fn judge(sample: &Sample<'_>, idea: Idea, is_easy: bool, prover: &mut Prover) -> Option<Puzzle> {
    let position = sample.position();
    let free = position.undrawn().count_ones();
    if is_easy && turns_left(&position) > EASY_TURNS + u32::from(position.grid().box_count()) / 16 {
        return None;
    }
    prover.meter.charge(Work::from(free) * 40);
    let greedy = greedy_lines(&position);
    let fitting = idea.lines(&position, greedy) & if is_easy { position.undrawn() } else { !greedy };
    prover.meter.allow(PROOF);
    for (goal, margin) in [(Goal::Win, 1), (Goal::Draw, 0)] {
        let solutions = lines_reaching(&position, fitting, margin, prover).await.ok()?;
        if solutions == 0 {
            continue;
        }
        if 4 * solutions.count_ones() > free || (is_easy && !sample.greed_finishes(solutions, margin)) {
            return None;
        }
        // No other line may do as well. A greedy one most often does, so asking of those first saves work.
        for rivals in [greedy, position.undrawn() & !greedy] {
            if lines_reaching(&position, rivals & !fitting, margin, prover).await != Ok(0) {
                return None;
            }
        }
        let solutions = each(solutions).collect();
        return Some(Puzzle { position: sample.moves.clone(), goal, solutions, idea: idea.name() });
    }
    None
}

/// How many more safe lines will be drawn and chains opened, if every box is taken singly.
fn turns_left(position: &Position) -> u32 {
    let open = position.grid().box_count() - position.score(Seat::First) - position.score(Seat::Second);
    position.undrawn().count_ones().saturating_sub(open.into())
}
