//! The rules and opponents of tic-tac-toe.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap, HashSet};

use pencil_games::game::rng::Rng;
use pencil_games::game::search::{Finding, Task};
use pencil_games::game::{Game, Move, Seat, Status};
use pencil_games::tictactoe::Position;
use proptest::prelude::*;

use crate::seeded::{check, position, seeded};
use crate::support::{TICTACTOE, record, squares};

const EASY: Task = Task::Choose(0);
const MEDIUM: Task = Task::Choose(1);
const UNBEATABLE: Task = Task::Choose(2);

fn search(position: &Position, task: Task, seed: u32) -> Vec<Finding> {
    position.search(task, Rng::new(seed, 0)).finish()
}

fn choices(position: &Position, task: Task) -> BTreeSet<Move> {
    (0..100).map(|seed| search(position, task, seed)[0].at).collect()
}

fn names(size: &str, moves: &str, task: Task) -> String {
    let position = squares(&record(TICTACTOE, size, moves));
    choices(&position, task).into_iter().map(|square| position.write(square)).collect::<Vec<_>>().join(" ")
}

/// Plain minimax. A win scores more the sooner it comes.
#[derive(Default)]
pub struct Minimax(HashMap<Position, i32>);

impl Minimax {
    pub fn score(&mut self, position: &Position) -> i32 {
        if let Some(&known) = self.0.get(position) {
            return known;
        }
        let score = match position.status() {
            Status::Won(_) => -1 - position.free().count_ones() as i32,
            _ => position
                .legal_moves()
                .into_iter()
                .map(|square| -self.score(&position.after(square)))
                .max()
                .unwrap_or(0),
        };
        self.0.insert(*position, score);
        score
    }
}

/// Counts complete games, and collects every position.
fn walk(position: Position, seen: &mut HashSet<Position>) -> u32 {
    seen.insert(position);
    let games = position.legal_moves().into_iter().map(|square| walk(position.play(square).unwrap(), seen));
    games.sum::<u32>().max(1)
}

#[test]
fn three_by_three_has_the_known_counts() {
    let mut seen = HashSet::new();
    assert_eq!(walk(Position::new(3), &mut seen), 255_168);
    assert_eq!(seen.len(), 5_478);
    assert_eq!(seen.iter().filter(|position| position.status().is_over()).count(), 958);
}

#[test]
fn one_move_can_complete_two_rows() {
    let position = squares(&record(TICTACTOE, "3", "b1 b2 c1 c2 a2 b3 a3 c3 a1"));
    assert_eq!((position.status(), position.winning_rows().count()), (Status::Won(Seat::First), 2));
}

#[test]
fn the_larger_boards_take_four_in_a_row() {
    assert!(!record(TICTACTOE, "4", "a1 a2 b1 b2 c1").status().is_over());
    assert_eq!(record(TICTACTOE, "5", "e2 a1 d3 a2 c4 a3 b5").status(), Status::Won(Seat::First));
    // A row does not wrap round the edge.
    assert!(!record(TICTACTOE, "5", "d1 a5 e1 b5 a2 c4 b2").status().is_over());
}

#[test]
fn easy_plays_any_free_square() {
    assert_eq!(names("3", "a1 a2 b1 b2", EASY), "c1 c2 a3 b3 c3");
}

#[test]
fn medium_wins_then_blocks_then_takes_the_centre() {
    assert_eq!(names("3", "a1 a3 b1 b3", MEDIUM), "c1");
    assert_eq!(names("3", "a1 a3 b1", MEDIUM), "c1");
    assert_eq!(names("3", "a1", MEDIUM), "b2");
    assert_eq!(names("3", "b2", MEDIUM), "a1 b1 c1 a2 c2 a3 b3 c3");
    assert_eq!(names("4", "b2", MEDIUM), "c2 b3 c3");
    assert_eq!(names("5", "", MEDIUM), "c3");
}

/// Whether any line of human play beats any choice that the strategy can make.
fn can_lose(position: Position, task: Task, computer: Seat, seen: &mut HashSet<Position>) -> bool {
    let moves: Vec<Move> = match position.status() {
        Status::Turn(_) if !seen.insert(position) => return false,
        Status::Turn(seat) if seat == computer => choices(&position, task).into_iter().collect(),
        Status::Turn(_) => position.legal_moves(),
        end => return end == Status::Won(computer.other()),
    };
    moves.into_iter().any(|square| can_lose(position.after(square), task, computer, seen))
}

#[test]
fn from_both_seats_medium_can_be_beaten_and_unbeatable_cannot() {
    for seat in Seat::BOTH {
        assert!(can_lose(Position::new(3), MEDIUM, seat, &mut HashSet::new()));
        assert!(!can_lose(Position::new(3), UNBEATABLE, seat, &mut HashSet::new()));
    }
}

#[test]
fn unbeatable_wins_early_loses_late_and_breaks_ties_at_random() {
    let (mut seen, mut minimax) = (HashSet::new(), Minimax::default());
    walk(Position::new(3), &mut seen);
    for position in seen.iter().filter(|position| !position.status().is_over()) {
        let best = minimax.score(position);
        let is_best = |&square: &Move| -minimax.score(&position.after(square)) == best;
        assert_eq!(
            choices(position, UNBEATABLE),
            position.legal_moves().into_iter().filter(is_best).collect()
        );
    }
}

#[test]
fn every_task_agrees_with_plain_minimax_on_every_board() {
    let results = RefCell::new(BTreeSet::new());
    for (size, left, count) in [
        ("3", 7, 30),
        ("4", 12, 30),
        ("4", 9, 200),
        ("4", 7, 600),
        ("5", 12, 30),
        ("5", 10, 200),
        ("5", 3, 200),
    ] {
        check(count, (position(TICTACTOE, size, left), any::<u32>()), |(moves, seed)| {
            let position = squares(&record(TICTACTOE, size, &moves));
            if position.status().is_over() {
                return Ok(());
            }
            let mut minimax = Minimax::default();
            let best = minimax.score(&position).signum() as i8;
            let mut exact =
                |square| Finding::exact(square, -minimax.score(&position.after(square)).signum() as i8);
            results.borrow_mut().insert((size, best));

            let expected: Vec<Finding> = position.legal_moves().into_iter().map(&mut exact).collect();
            assert_eq!(search(&position, Task::Analyze, seed), expected);
            for task in [UNBEATABLE, Task::Hint, Task::Settle] {
                let found = search(&position, task, seed)[0];
                assert_eq!((found, found.margin), (exact(found.at), Some(best)));
                let wins_now = position.after(found.at).status().winner().is_some();
                assert_eq!(wins_now, position.threats(position.mover()) != 0);
            }
            Ok(())
        });
    }
    assert!(["4", "5"].iter().all(|&size| (-1..=1).all(|result| results.borrow().contains(&(size, result)))));
}

#[test]
fn the_larger_boards_are_draws() {
    for side in [4, 5] {
        assert_eq!(search(&Position::new(side), Task::Settle, 0)[0].margin, Some(0));
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn unbeatable_never_loses_a_whole_match_on_the_larger_boards(side in 4..=5_u8, seat in 0..2_usize, seed: u32) {
        let (mut position, computer) = (Position::new(side), Seat::BOTH[seat]);
        while let Some(seat) = position.status().turn() {
            let task = if seat == computer { UNBEATABLE } else { MEDIUM };
            position = position.after(search(&position, task, seed)[0].at);
        }
        prop_assert_ne!(position.status(), Status::Won(computer.other()));
    }
}

#[test]
fn an_interrupted_search_claims_only_what_the_whole_one_does() {
    let position = squares(&record(TICTACTOE, "5", "c3"));
    let whole = search(&position, Task::Analyze, 0);
    let mut search = position.search(Task::Analyze, Rng::new(0, 0));
    assert!(search.findings().iter().all(|finding| finding.outcome.is_none()));
    while !search.step() {
        let is_true =
            |(part, whole): (&Finding, &Finding)| part == whole || *part == Finding::unproven(whole.at);
        assert!(search.findings().iter().zip(&whole).all(is_true));
    }
}

#[test]
fn each_reason_is_given_where_it_is_true_and_not_elsewhere() {
    for (moves, square, reason) in [
        ("a1 a2 b1 b2", "c1", "wins"),
        ("a1 a2 b1 b2", "c2", "blocks"),
        ("a1 a2 b1 b2", "a3", "quiet"),
        ("a1 b2 c3 c1", "a3", "blocks"),
        ("a1 b1 b2 c3", "a3", "fork"),
        ("a1 b1 b2 c3", "c1", "threat"),
        // An edge forces a block that is no fork; a corner forces X to make one.
        ("a1 b2 c3", "b1", "stops-fork"),
        ("a1 b2 c3", "c1", "threat"),
        ("b1 b2 a2", "a1", "stops-fork"),
        ("b1 b2 a2", "c2", "quiet"),
        ("", "b2", "quiet"),
    ] {
        let position = squares(&record(TICTACTOE, "3", moves));
        assert_eq!(position.reason(position.read(square).unwrap()), reason, "{square} after {moves}");
    }
}
