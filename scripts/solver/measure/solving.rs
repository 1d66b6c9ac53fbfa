//! What it costs to prove things, and how good Expert's judgement is where it has no proof.

use crate::control;
use crate::positions::{self, Style};
use pencil_games::dots::Position;
use pencil_games::dots::expert::{BUDGET, MoveSearch, TABLE_MEGABYTES};
use pencil_games::dots::solver::{Findings, Prover, TranspositionTable, Work, finish};
use pencil_games::game::rng::Rng;
use pencil_games::game::search::{Finding, Outcome};
use pencil_games::game::{Move, Size};

/// Random safe lines for as long as there are any.
pub fn opening(size: Size, undrawn: u32, seed: u32) -> Vec<Move> {
    positions::lines(size, undrawn, Style::Careful, &mut Rng::new(seed, 0))
}

pub fn move_search(position: Position, megabytes: usize, rng: Rng) -> (MoveSearch, Findings) {
    let findings = Findings::new(vec![Finding::unproven(Move(0))]);
    (
        finish(MoveSearch::new(
            position,
            Prover::new(TranspositionTable::up_to(megabytes)),
            rng,
            findings.clone(),
        )),
        findings,
    )
}

/// The nodes that it takes to prove the margin of an empty board, or the outcome of any other position.
pub fn nodes(position: Position, megabytes: usize, seed: u32) -> u64 {
    let (mut search, findings) = move_search(position, megabytes, Rng::new(seed, 0));
    finish(search.settle(Work::MAX)).expect("there is no budget");
    while position.drawn() == 0 && search.root.margin().margin().is_none() {
        finish(search.root.narrow(&mut search.prover, &findings)).expect("there is no budget");
    }
    search.prover.nodes()
}

/// The result for the player to move, however long the proof takes.
pub fn outcome(position: Position) -> Option<Outcome> {
    let (mut search, _) = move_search(position, 16 * TABLE_MEGABYTES, Rng::new(0, 0));
    finish(search.settle(Work::MAX)).ok()?;
    search.root.margin().outcome()
}

/// Of `each` positions that need taking and as many that need declining, how many judgement alone gets right.
pub fn declining(each: usize) -> [usize; 2] {
    // A search of the whole budget would often reach the end of these positions, which is as good as a proof.
    control::judged_rightly(each, BUDGET / 64, &mut Rng::new(12, 0))
}
