//! The puzzles of dots and boxes.

use std::collections::BTreeSet;

use pencil_games::dots::chains::chains;
use pencil_games::dots::strategies::calm;
use pencil_games::dots::{Position, RULES};
use pencil_games::game::goal::{Difficulty, Goal, Puzzle};
use pencil_games::game::rng::Rng;
use pencil_games::game::search::Task;
use pencil_games::game::{Game, Move, Seat};

use super::make;
use crate::expert::positions::{after, size};
use crate::reference::Reference;

/// How many boxes the player on turn can take in a row.
pub fn on_offer(position: &Position) -> usize {
    position.capture().map_or(0, |line| position.finished_by(line).count() + on_offer(&position.after(line)))
}

pub fn takes(position: &Position, line: Move) -> bool {
    position.finished_by(line).next().is_some()
}

/// How many boxes a line gives away, or -1 for a capture.
pub fn gift(position: &Position, line: Move) -> i32 {
    if takes(position, line) { -1 } else { on_offer(&position.after(line)) as i32 }
}

/// How many lines would each take two boxes at once.
pub fn pairs(position: &Position) -> usize {
    position.legal_moves().into_iter().filter(|&line| position.finished_by(line).count() == 2).count()
}

pub fn opens_loop(position: &Position, line: Move) -> bool {
    let is_in = |boxes: &[_]| position.grid().beside(line).all(|id| boxes.contains(&id));
    chains(position).iter().any(|chain| chain.is_loop && is_in(&chain.boxes))
}

/// Checks all that needs no solver: that the puzzle has a point, and that its idea is true of every solution.
fn check_point(position: &Position, puzzle: &Puzzle, is_beyond_easy: bool) {
    let lines = position.legal_moves();
    assert!(!puzzle.solutions.is_empty() && 4 * puzzle.solutions.len() <= lines.len());
    let least = lines.iter().map(|&line| gift(position, line)).min().unwrap();
    for &line in &puzzle.solutions {
        let (next, given) = (position.after(line), gift(position, line));
        let is_true = match puzzle.idea {
            "take-all" => given == -1,
            "decline-two" => (on_offer(position), given, pairs(&next)) == (2, 2, 1),
            "decline-four" => (on_offer(position), given, pairs(&next)) == (4, 4, 2),
            "last-safe-line" => given == 0 && next.legal_moves().iter().all(|&other| gift(&next, other) > 0),
            "shortest-chain" => given == least && least > 0,
            "middle-cut" => {
                least >= 0
                    && given == 2
                    && position.grid().beside(line).filter(|&id| next.sides_drawn(id) == 3).count() == 2
            }
            "loop-first" => opens_loop(position, line) && 0 < least && least < given,
            "sacrifice" => (given, least) == (1, 0),
            _ => false,
        };
        assert!(is_true, "{puzzle:?}");
        if is_beyond_easy {
            assert!(given > least, "{puzzle:?}");
            assert!((0..40).all(|seed| calm(position, &mut Rng::new(seed, 0)) != line), "{puzzle:?}");
        }
    }
}

fn check_solutions(position: &Position, puzzle: &Puzzle, margin_after: &dyn Fn(Move) -> i32) {
    let lines = position.legal_moves();
    let best = lines.iter().map(|&line| margin_after(line).signum()).max();
    assert_eq!(best, Some((puzzle.goal == Goal::Win).into()), "{puzzle:?}");
    let keeping: Vec<Move> =
        lines.into_iter().filter(|&line| Some(margin_after(line).signum()) == best).collect();
    assert_eq!(puzzle.solutions, keeping);
}

#[test]
fn puzzles_agree_with_the_reference_and_cover_every_idea() {
    let (mut ideas, mut checked) = (BTreeSet::new(), 0);
    for board in [size(3, 3), size(4, 3), size(4, 4)] {
        for &difficulty in Difficulty::ALL {
            // One idea is rare, so more seeds are looked through for any that has yet to turn up.
            let seeds = if (board, difficulty) == (size(4, 4), Difficulty::Medium) { 300 } else { 20 };
            for seed in 0..seeds {
                let puzzle = make(&RULES, board, difficulty, seed);
                if seed >= 20 && ideas.contains(puzzle.idea) {
                    continue;
                }
                let position = after(board, &puzzle.position);
                check_point(&position, &puzzle, difficulty != Difficulty::Easy);
                if position.undrawn().count_ones() <= 21 {
                    let reference = Reference::solve(&position);
                    check_solutions(&position, &puzzle, &|line| reference.margin_after(&position, line));
                    ideas.insert(puzzle.idea);
                    checked += 1;
                }
            }
        }
    }
    assert_eq!(ideas, RULES.ideas.iter().copied().collect());
    assert!(checked >= 150, "{checked}");
}

/// Most of these are too large for the reference, so they are checked against the analysis of every line.
#[test]
fn every_board_has_a_puzzle_at_every_difficulty() {
    for (columns, rows) in (2..=7).flat_map(|columns| (2..=7).map(move |rows| (columns, rows))) {
        for &difficulty in Difficulty::ALL {
            let board = size(columns, rows);
            let puzzle = make(&RULES, board, difficulty, u32::from(8 * columns + rows));
            let position = after(board, &puzzle.position);
            check_point(&position, &puzzle, difficulty != Difficulty::Easy && columns * rows > 4);
            let mut search = position.search(Task::Analyze, Rng::new(0, 0));
            while search.findings().iter().any(|finding| finding.outcome.is_none()) {
                search.step();
            }
            let findings = search.findings();
            let outcome = |line| findings.iter().find(|finding| finding.at == line).unwrap().outcome.unwrap();
            check_solutions(&position, &puzzle, &|line| outcome(line) as i32 - 1);
        }
    }
}

/// Plays the best margin for both sides, and gives whoever first opens a long chain or a loop.
fn first_to_open(mut position: Position, reference: &Reference) -> Option<Seat> {
    loop {
        let worth = |&line: &Move| (reference.margin_after(&position, line), -gift(&position, line));
        let line = position.legal_moves().into_iter().max_by_key(worth)?;
        if position.capture().is_none() && gift(&position, line) >= 3 {
            return Some(position.mover());
        }
        position = position.after(line);
    }
}

#[test]
fn most_sacrifices_change_who_must_open_the_first_long_chain() {
    let (mut sacrifices, mut changes) = (0, 0);
    for seed in 0..100 {
        let puzzle = make(&RULES, size(4, 3), Difficulty::Hard, seed);
        let position = after(size(4, 3), &puzzle.position);
        if puzzle.idea == "sacrifice" {
            let reference = Reference::solve(&position);
            let opener = |line| first_to_open(position.after(line), &reference);
            let safe = position.legal_moves().into_iter().filter(|&line| position.is_safe(line));
            let best_safe = safe.max_by_key(|&line| reference.margin_after(&position, line)).unwrap();
            sacrifices += 1;
            changes += usize::from(opener(puzzle.solutions[0]) != opener(best_safe));
        }
    }
    assert!(2 * changes > sacrifices, "{changes} of {sacrifices}");
}

#[test]
fn the_seed_decides_the_puzzle() {
    let lines = |seed| after(size(4, 4), &make(&RULES, size(4, 4), Difficulty::Hard, seed).position).drawn();
    assert_eq!(lines(1), lines(1));
    assert_eq!((0..20).map(lines).collect::<BTreeSet<_>>().len(), 20);
}
