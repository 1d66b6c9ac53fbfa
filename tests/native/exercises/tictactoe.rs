//! The puzzles, the defence and the reasons for mistakes in tic-tac-toe.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;

use pencil_games::game::explanation::Explanation;
use pencil_games::game::goal::{Difficulty, Goal};
use pencil_games::game::rng::Rng;
use pencil_games::game::search::Task;
use pencil_games::game::{Game, Move, Size};
use pencil_games::tictactoe::strategies::medium;
use pencil_games::tictactoe::{Position, RULES};
use proptest::prelude::*;

use super::make;
use crate::seeded::check;
use crate::tictactoe::Minimax;

/// 1, 0 or -1 for the player who marks `square`.
fn result(minimax: &mut Minimax, position: &Position, square: Move) -> i32 {
    -minimax.score(&position.after(square)).signum()
}

/// The squares that would win at once for the player on turn.
fn wins(position: &Position) -> Vec<Move> {
    position
        .legal_moves()
        .into_iter()
        .filter(|&square| position.after(square).status().winner().is_some())
        .collect()
}

/// Whether `square` wins within so many marks, each of which leaves the other player a row to block.
fn forces(position: &Position, square: Move, marks: u8) -> bool {
    let after = position.after(square);
    let follows = |reply| {
        let next = after.after(reply);
        !wins(&next).is_empty()
            || next.legal_moves().into_iter().any(|square| forces(&next, square, marks - 1))
    };
    after.status().winner().is_some()
        || (marks > 1 && after.threats(position.mover()) != 0 && after.legal_moves().into_iter().all(follows))
}

fn can_force(position: &Position, marks: u8) -> bool {
    position.legal_moves().into_iter().any(|square| forces(position, square, marks))
}

/// Unfinished positions from random play, with up to 9 free squares.
fn positions() -> impl Strategy<Value = Position> {
    (3..=5_u8, 1..=9_usize, any::<u32>()).prop_filter_map("the match is over", |(side, left, seed)| {
        let (mut position, mut rng) = (Position::new(side), Rng::new(seed, 0));
        while position.legal_moves().len() > left {
            position = position.after(medium(&position, &mut rng));
        }
        (!position.status().is_over()).then_some(position)
    })
}

#[test]
fn puzzles_agree_with_minimax_and_every_board_has_every_idea() {
    for side in 3..=5 {
        let mut ideas = BTreeSet::new();
        for (&difficulty, seed) in
            Difficulty::ALL.iter().flat_map(|grade| (0..16).map(move |seed| (grade, seed)))
        {
            let puzzle = make(&RULES, Size::square(side), difficulty, seed);
            assert_eq!(puzzle, make(&RULES, Size::square(side), difficulty, seed));
            let position =
                puzzle.position.iter().fold(Position::new(side), |position, &square| position.after(square));
            let (squares, mut minimax) = (position.legal_moves(), Minimax::default());
            assert!(puzzle.solutions.len() * usize::from(side - 1) <= squares.len());
            if difficulty != Difficulty::Easy && wins(&position).is_empty() {
                assert_eq!(position.threats(position.mover().other()), 0);
            }
            // Plain minimax takes seconds beyond this.
            if squares.len() > 12 {
                continue;
            }
            let due = i32::from(puzzle.goal == Goal::Win);
            assert_eq!(minimax.score(&position).signum(), due, "{puzzle:?}");
            let (right, wrong): (Vec<Move>, Vec<Move>) =
                squares.iter().partition(|&&square| result(&mut minimax, &position, square) == due);
            assert_eq!(puzzle.solutions, right);

            let all_force = |marks| right.iter().all(|&square| forces(&position, square, marks));
            let is_faced = |marks| wrong.iter().any(|&square| can_force(&position.after(square), marks));
            let is_true = match (puzzle.idea, difficulty, puzzle.goal) {
                ("win", Difficulty::Easy, Goal::Win) => all_force(1),
                ("block", Difficulty::Easy, Goal::Draw) => is_faced(1),
                ("fork", Difficulty::Medium, Goal::Win) => all_force(2) && !can_force(&position, 1),
                ("stop-fork", Difficulty::Medium, Goal::Draw) => is_faced(2) && !is_faced(1),
                ("threats", Difficulty::Hard, Goal::Win) => all_force(5) && !can_force(&position, 2),
                ("stop-threats", Difficulty::Hard, Goal::Draw) => is_faced(5) && !is_faced(1),
                _ => false,
            };
            assert!(is_true, "{side}: {puzzle:?}");
            ideas.insert(puzzle.idea);
        }
        assert_eq!(ideas.len(), RULES.ideas.len(), "{side}: {ideas:?}");
    }
}

#[test]
fn the_defence_keeps_the_best_result_and_leaves_the_fewest_right_replies() {
    let (minimax, compared) = (RefCell::new(Minimax::default()), Cell::new(0));
    check(1500, positions(), |position| {
        let mut minimax = minimax.borrow_mut();
        let defence = position.search(Task::Defend, Rng::new(0, 0)).finish()[0];
        let best = minimax.score(&position).signum();
        assert_eq!(result(&mut minimax, &position, defence.at), best, "{position:?}");
        assert_eq!(defence.outcome.map(|outcome| outcome as i32 - 1), Some(best));
        if best == 1 {
            return Ok(());
        }
        let mut keeping = position.legal_moves();
        keeping.retain(|&square| result(&mut minimax, &position, square) == best);
        let open_rows = |square| wins(&position.after(square)).len();
        assert!(keeping.iter().all(|&square| open_rows(square) >= open_rows(defence.at)), "{position:?}");

        // Where there is a row to block or to complete, every learner finds the reply.
        let mut right_replies = |square| {
            let after = position.after(square);
            let replies = after.legal_moves();
            let is_obvious = open_rows(square) > 0 || after.threats(position.mover()) != 0;
            replies
                .into_iter()
                .filter(|&reply| is_obvious || result(&mut minimax, &after, reply) == -best)
                .count()
        };
        let counts: BTreeSet<usize> = keeping.iter().map(|&square| right_replies(square)).collect();
        assert_eq!(Some(&right_replies(defence.at)), counts.first(), "{position:?}");
        compared.set(compared.get() + usize::from(counts.len() > 1));
        Ok(())
    });
    assert!(compared.get() > 50, "{compared:?}");
}

#[test]
fn the_defence_ends_on_an_open_board() {
    let position = Position::new(5).after(Move(12));
    let defence = position.search(Task::Defend, Rng::new(0, 0)).finish()[0];
    let after = position.after(defence.at).search(Task::Settle, Rng::new(0, 0)).finish()[0];
    assert_eq!((defence.margin, after.margin), (Some(0), Some(0)));
}

#[test]
fn the_reason_for_a_mistake_is_true() {
    let (minimax, codes) = (RefCell::new(Minimax::default()), RefCell::new(BTreeSet::new()));
    check(1500, positions(), |position| {
        let mut minimax = minimax.borrow_mut();
        assert_eq!(position.last_captures(), None);
        let squares = position.legal_moves();
        for (played, better) in squares.iter().flat_map(|&one| squares.iter().map(move |&other| (one, other)))
        {
            if result(&mut minimax, &position, played) >= result(&mut minimax, &position, better) {
                continue;
            }
            let (Some(code), after) = (position.why_mistake(played, better), position.after(played)) else {
                continue;
            };
            let is_true = match code {
                "missed-win" => !wins(&position).is_empty() && after.status().winner().is_none(),
                "missed-block" => !wins(&after).is_empty() && wins(&position.after(better)).is_empty(),
                "missed-fork" => forces(&position, better, 2),
                "allowed-fork" => can_force(&after, 2) && wins(&after).is_empty(),
                "missed-threats" => forces(&position, better, 5),
                "allowed-threats" => can_force(&after, 5) && !can_force(&after, 2),
                _ => false,
            };
            assert!(is_true, "{code}: {played:?} for {better:?} in {position:?}");
            codes.borrow_mut().insert(code);
        }
        Ok(())
    });
    assert_eq!(codes.borrow().len(), 6, "{codes:?}");
}

/// Whether the player on turn, who has just faced a move, is left with no win in one or two marks, now or after a forced block.
fn is_kept_from_forking(position: &Position) -> bool {
    let replies = position.legal_moves();
    let not_losing: Vec<Position> =
        replies.iter().map(|&reply| position.after(reply)).filter(|next| wins(next).is_empty()).collect();
    let must_block = position.threats(position.mover().other()) != 0;
    let can_hold = |next: &Position| {
        let squares = next.legal_moves();
        squares.is_empty() || squares.into_iter().any(|square| is_kept_from_forking(&next.after(square)))
    };
    !can_force(position, 2) && (!must_block || not_losing.iter().all(can_hold))
}

#[test]
fn the_reason_for_a_hint_is_true_of_any_square() {
    let codes = RefCell::new(BTreeSet::new());
    check(1500, positions(), |position| {
        let (mover, other) = (position.mover(), position.mover().other());
        for square in position.legal_moves() {
            let (code, after) = (position.reason(square), position.after(square));
            let completes = |position: &Position, seat, square| {
                let marks = position.with(seat, square).marks(seat);
                position.rows().iter().any(|row| row & marks == *row)
            };
            let ways = |position: &Position, seat| {
                position.legal_moves().into_iter().filter(|&next| completes(position, seat, next)).count()
            };
            let is_true = match code {
                "wins" => after.status().winner() == Some(mover),
                "blocks" => completes(&position, other, square),
                "fork" => ways(&after, mover) > 1 && forces(&position, square, 2),
                "stops-fork" => {
                    let mut squares = position.legal_moves().into_iter();
                    squares.any(|fork| {
                        let forked = position.with(other, fork);
                        let left = position.legal_moves().into_iter().filter(|&next| next != fork);
                        left.filter(|&next| completes(&forked, other, next)).count() > 1
                    }) && is_kept_from_forking(&after)
                }
                "threat" => ways(&after, mover) > ways(&position, mover),
                "quiet" => {
                    !completes(&position, other, square) && ways(&after, mover) == ways(&position, mover)
                }
                _ => false,
            };
            assert!(is_true, "{code}: {square:?} in {position:?}");
            codes.borrow_mut().insert(code);
        }
        Ok(())
    });
    assert_eq!(codes.borrow().len(), 6, "{codes:?}");
}

#[test]
fn every_kind_of_explanation_is_true() {
    let mut codes = BTreeSet::new();
    for seed in 0..1500 {
        // Plain minimax judges the late positions. Quiet wins need a more open board, where the solver stands in for it.
        let (side, left) = [(3, 7), (4, 9), (5, 9), (5, 17)][seed as usize % 4];
        let (mut position, mut rng, mut minimax) =
            (Position::new(side), Rng::new(seed, 0), Minimax::default());
        while position.legal_moves().len() > left {
            position = position.after(medium(&position, &mut rng));
        }
        if position.status().is_over() || (left > 9 && seed > 400) {
            continue;
        }
        let findings = position.search(Task::Analyze, rng.clone()).finish();
        let mut worth = |square| match findings.iter().find(|finding| finding.at == square) {
            Some(finding) if left > 9 => i32::from(finding.margin.unwrap()),
            _ => result(&mut minimax, &position, square),
        };
        let squares = position.legal_moves();
        let better = rng.pick_best(&squares, &mut worth);
        for played in squares {
            let results = [worth(played), worth(better)];
            if results[0] == results[1] {
                continue;
            }
            let mut search = position.search(Task::Explain { played, better }, rng.clone());
            search.finish();
            if let Some(explanation) = search.explanation() {
                let is_true = is_explained(&explanation, &position, [played, better], results);
                assert!(is_true, "{explanation:?}: {played:?} for {better:?} in {position:?}");
                codes.insert(explanation.code);
            }
        }
    }
    assert_eq!(codes.len(), 10, "{codes:?}");
}

/// `results` are those of the square that was played and of the better one.
fn is_explained(
    explanation: &Explanation,
    position: &Position,
    squares: [Move; 2],
    results: [i32; 2],
) -> bool {
    let ([played, better], mover) = (squares, position.mover());
    let [worse_end, good_end] = explanation
        .lines
        .each_ref()
        .map(|moves| moves.iter().fold(*position, |position, &square| position.play(square).unwrap()));
    // The last mover threatens no row, but wins by a run of threats if the other plays elsewhere.
    let has_built_up = |end: &Position| {
        let builder = end.mover().other();
        end.threats(builder) == 0
            && end.legal_moves().into_iter().any(|waiting| can_force(&end.after(waiting), 5))
    };
    let is_lost = |end: &Position| end.search(Task::Settle, Rng::new(0, 0)).finish()[0].margin == Some(-1);
    let open_rows = |square: Move| {
        let has = |row: u32, seat| row & position.marks(seat) != 0;
        let is_dead = |row: u32| has(row, mover) && has(row, mover.other());
        position.rows().iter().filter(|&&row| row >> square.0 & 1 == 1 && !is_dead(row)).count() as u8
    };
    let is_plain = position.why_mistake(played, better) == Some(&explanation.code);
    match explanation.code.as_str() {
        "missed-win" | "missed-block" => is_plain,
        "allowed-fork" | "allowed-threats" => is_plain && worse_end.status().winner() == Some(mover.other()),
        "missed-fork" | "missed-threats" => is_plain && good_end.status().winner() == Some(mover),
        "helpful-block" => {
            position.after(played).threats(mover) != 0 && worse_end.threats(mover) == 0 && is_lost(&worse_end)
        }
        "allowed-build-up" => results[0] == -1 && has_built_up(&worse_end) && is_lost(&worse_end),
        "missed-build-up" => results[1] == 1 && good_end == position.after(better) && has_built_up(&good_end),
        "fewer-rows" => {
            explanation.numbers == Some(squares.map(open_rows)) && open_rows(played) < open_rows(better)
        }
        _ => false,
    }
}
