//! Whole matches. Their results are those of the wasm, since play depends only on the position and the seed.

use crate::solving::move_search;
use pencil_games::dots::expert::TABLE_MEGABYTES;
use pencil_games::dots::grid::{bit, each};
use pencil_games::dots::solver::{Work, finish};
use pencil_games::dots::{Position, ladder, strategies};
use pencil_games::game::rng::Rng;
use pencil_games::game::search::Outcome;
use pencil_games::game::{Game, Move, Seat, Size};
use pencil_games::play::ladder::next_level;

type Chooser<'a> = &'a dyn Fn(Position, Rng) -> Move;

/// The first seed of the matches against a level. To tune a level, play them from another.
const LADDER_SEED: u32 = 600_000;

/// The result of one match for `player`. The seed decides who opens.
pub fn play(size: Size, seed: u32, player: Chooser, opponent: Chooser) -> Outcome {
    let (seat, mut position) = (Seat::BOTH[seed as usize % 2], Position::new(size));
    while position.undrawn() != 0 {
        let rng = Rng::new(seed, position.drawn().count_ones() as usize);
        position = position.after(if position.mover() == seat { player } else { opponent }(position, rng));
    }
    Outcome::of_margin(i32::from(position.score(seat)) - i32::from(position.score(seat.other())))
}

/// How many of the results are losses, draws and wins.
pub fn tally(outcomes: impl Iterator<Item = Outcome>) -> [u32; 3] {
    let mut counts = [0; 3];
    outcomes.for_each(|outcome| counts[outcome as usize] += 1);
    counts
}

pub fn level(number: u8) -> impl Fn(Position, Rng) -> Move {
    move |position, rng| ladder::search(&position, number, rng).finish()[0].at
}

/// The results of `player` against a level.
pub fn against_level(size: Size, player: Chooser, opponent: u8, matches: u32) -> [u32; 3] {
    tally((0..matches).map(|number| play(size, LADDER_SEED + number, player, &level(opponent))))
}

/// A model of a child: Casual, with 30% of its moves at random.
pub fn child(position: Position, mut rng: Rng) -> Move {
    if rng.below(10) < 3 {
        rng.pick(&position.legal_moves())
    } else {
        strategies::casual(&position, &mut rng)
    }
}

/// The results of a player of one level against `auto`, once that has had `SETTLING` matches to find it.
pub fn against_auto(size: Size, player: u8, matches: u32) -> [u32; 3] {
    const SETTLING: u32 = 12;
    let mut auto = 3;
    let outcomes = (0..SETTLING + matches).map(|number| {
        let seed = LADDER_SEED + 1000 * u32::from(player) + number;
        let outcome = play(size, seed, &level(player), &level(auto));
        auto = next_level(auto, 10, outcome, false);
        outcome
    });
    tally(outcomes.skip(SETTLING as usize))
}

/// Expert's move. With `is_random`, while there are safe lines its whole budget goes to a proof, and where that fails
/// it draws at random among the safe lines that were not refuted.
pub fn expert(position: Position, budget: Work, is_random: bool, mut rng: Rng) -> Move {
    let (mut search, findings) = move_search(position, TABLE_MEGABYTES, rng.clone());
    let safe: Vec<Move> = each(position.undrawn()).filter(|&line| position.is_safe(line)).collect();
    if !is_random || safe.is_empty() || position.capture().is_some() {
        finish(search.choose(budget));
    } else if search.root.likely_work() > 1024 * budget || finish(search.settle(budget)).is_err() {
        let hopeful = search.root.candidates.iter().filter(|candidate| candidate.margin().upper >= 0);
        let hopeful = hopeful.fold(0, |lines, candidate| lines | candidate.lines);
        return rng.pick_best(&safe, &mut |line| (hopeful & bit(line) != 0).into());
    } else {
        finish(search.choose(budget));
    }
    findings.get()[0].at
}
