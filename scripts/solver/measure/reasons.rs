//! How many proven mistakes get a reason, and which.

use std::collections::BTreeMap;

use pencil_games::game::goal::Difficulty;
use pencil_games::game::puzzle::{Ideas, PuzzleOrder};
use pencil_games::game::rng::Rng;
use pencil_games::game::search::{Finding, Search, Task};
use pencil_games::game::{Game, Move, Rules, Size, Status};

/// The first seed of the matches. The reasons were worked out on others.
const FIRST_SEED: u32 = 700_000;

/// The most steps for a proof, which is about the two seconds that a review gives it, and for an explanation.
const PROOF_STEPS: u32 = 3_000;
const EXPLANATION_STEPS: u32 = 10_000;

/// By code, where "none" stands for no reason.
type Counts = BTreeMap<String, u32>;

fn run(game: &dyn Game, task: Task, steps: u32) -> Box<dyn Search> {
    let mut search = game.search(task, Rng::new(0, 0));
    (0..steps).any(|_| search.step());
    search
}

fn after(rules: &Rules, size: Size, moves: &[Move]) -> Box<dyn Game> {
    let mut game = (rules.start)(size);
    moves.iter().for_each(|&at| game.apply(at).expect("the moves are legal"));
    game
}

fn count(counts: &mut Counts, game: &dyn Game, played: Move, better: Move) {
    let explanation = run(game, Task::Explain { played, better }, EXPLANATION_STEPS).explanation();
    *counts.entry(explanation.map_or("none".into(), |explanation| explanation.code)).or_default() += 1;
}

/// The moves that made a result worse, in matches between every pair of `players` in turn.
pub fn in_matches(rules: &Rules, size: Size, players: &[Task], matches: u32) -> Counts {
    let mut counts = Counts::new();
    for number in 0..matches as usize {
        let seats = [number, number / players.len()].map(|index| players[index % players.len()]);
        let (mut game, mut moves) = ((rules.start)(size), Vec::new());
        while let Status::Turn(seat) = game.status() {
            let rng = Rng::new(FIRST_SEED + number as u32, moves.len());
            let at = game.search(seats[seat as usize], rng).finish()[0].at;
            game.apply(at).expect("a player's move is legal");
            moves.push(at);
        }
        // As in a review, positions are proven from the end backwards until one is too hard.
        let mut result = game.status();
        while let Some(played) = moves.pop() {
            let game = after(rules, size, &moves);
            let (Status::Turn(mover), Finding { at, outcome: Some(outcome), .. }) =
                (game.status(), run(&*game, Task::Settle, PROOF_STEPS).findings()[0])
            else {
                break;
            };
            if result.outcome(mover) < outcome {
                count(&mut counts, &*game, played, at);
            }
            result = Status::of_outcome(outcome, mover);
        }
    }
    counts
}

/// Every wrong first move, in so many puzzles of each difficulty.
pub fn in_puzzles(rules: &Rules, size: Size, puzzles: u32) -> Counts {
    let mut counts = Counts::new();
    for &difficulty in Difficulty::ALL {
        for seed in FIRST_SEED..FIRST_SEED + puzzles {
            let order = PuzzleOrder { difficulty, ideas: Ideas::ANY, seed };
            let puzzle =
                run(&*(rules.start)(size), Task::Puzzle(order), u32::MAX).puzzle().expect("it has ended");
            let game = after(rules, size, &puzzle.position);
            for played in game.legal_moves().into_iter().filter(|at| !puzzle.solutions.contains(at)) {
                count(&mut counts, &*game, played, puzzle.solutions[0]);
            }
        }
    }
    counts
}
