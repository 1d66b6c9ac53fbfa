//! Puzzles, the defence and the reasons for mistakes, judged by the reference and by plain minimax.

mod chains;
mod dealing;
mod dots_advice;
mod dots_explanations;
mod dots_puzzles;
mod dots_reasons;
mod tictactoe;

use pencil_games::game::goal::{Difficulty, Puzzle};
use pencil_games::game::puzzle::{Ideas, PuzzleOrder};
use pencil_games::game::rng::Rng;
use pencil_games::game::search::Task;
use pencil_games::game::{Rules, Size};

fn make(rules: &Rules, size: Size, difficulty: Difficulty, seed: u32) -> Puzzle {
    make_to_order(rules, size, PuzzleOrder { difficulty, ideas: Ideas::ANY, seed })
}

/// Also checks that the moves are legal, and that the puzzle appears only with the last step.
fn make_to_order(rules: &Rules, size: Size, order: PuzzleOrder) -> Puzzle {
    let mut game = (rules.start)(size);
    let mut search = game.search(Task::Puzzle(order), Rng::new(0, 0));
    while !search.step() {
        assert_eq!(search.puzzle(), None);
    }
    assert!(search.step());
    let puzzle = search.puzzle().unwrap();
    puzzle.position.iter().for_each(|&at| game.apply(at).unwrap());
    assert!(rules.ideas.contains(&puzzle.idea));
    puzzle
}
