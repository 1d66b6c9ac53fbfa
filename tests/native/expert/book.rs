//! The 4×4 book. `npm run book:prove` proves all of it; these check that it is whole, and prove a sample.

use super::positions::{Style, seeded};
use super::{EXPERT, find, outcome_after, start};
use pencil_games::dots::Position;
use pencil_games::dots::book::{self, HORIZON, SIZE, Walk};
use pencil_games::dots::grid::{Lines, each};
use pencil_games::dots::strategies::calm;
use pencil_games::game::rng::Rng;
use pencil_games::game::search::{Outcome, Task};
use pencil_games::game::{Game, Seat};
use std::collections::{BTreeSet, HashSet};

fn whole_book(seat: Seat) -> Walk {
    let (mut walk, mut decoder) = book::open(seat);
    while walk.advance(HORIZON + 1, &mut decoder) {}
    walk
}

fn is_early(position: &Position) -> bool {
    position.undrawn().count_ones() > HORIZON
}

#[test]
fn the_book_is_at_most_35_kb() {
    let first = include_bytes!("../../../src/dots/book/first.bin");
    let second = include_bytes!("../../../src/dots/book/second.bin");
    assert!(first.len() + second.len() <= 35_000);
}

#[test]
fn every_line_of_an_opponent_has_a_reply_and_no_win_slips() {
    fn visit(
        position: Position,
        seat: Seat,
        floor: Outcome,
        book: &Walk,
        seen: &mut HashSet<(Lines, i32, bool)>,
    ) {
        if !is_early(&position) {
            return;
        }
        let (mut lines, mut floor) = (position.undrawn(), floor);
        if position.mover() == seat {
            let replies = book.replies(&position).unwrap_or_else(|| panic!("no reply: {position:?}"));
            assert!(replies.outcome >= floor, "{position:?}");
            (lines, floor) = (replies.lines, replies.outcome);
        }
        if seen.insert((position.drawn(), position.lead(), position.mover() == seat)) {
            each(lines).for_each(|line| visit(position.after(line), seat, floor, book, seen));
        }
    }
    for seat in Seat::BOTH {
        visit(Position::new(SIZE), seat, Outcome::Draw, &whole_book(seat), &mut HashSet::new());
    }
}

/// Only the last reply of each opening is cheap to prove, but it depends on every bit decoded before it.
#[test]
fn a_sample_of_last_replies_keep_the_result() {
    let (mut rng, mut outcomes) = (Rng::new(5, 0), BTreeSet::new());
    for seat in [Seat::First, Seat::Second, Seat::Second].repeat(4) {
        let (mut position, mut last) = (Position::new(SIZE), None);
        while is_early(&position) {
            let mut line = rng.pick(&position.legal_moves());
            if position.mover() == seat {
                let reply = find(&position, EXPERT, rng.next_u64() as u32);
                (line, last) = (reply.at, Some((position, reply)));
            }
            position = position.after(line);
        }
        let (position, reply) = last.unwrap();
        assert_eq!(Some(outcome_after(&position, reply.at)), reply.outcome, "{position:?}");
        if reply.outcome == Some(Outcome::Draw) && seat == Seat::Second {
            // A search would only quote the book, so this goes to the solver itself.
            assert_eq!(super::parts::solve_outcome(&position), Outcome::Draw, "{position:?}");
        }
        outcomes.insert(reply.outcome);
    }
    assert_eq!(outcomes, [Some(Outcome::Draw), Some(Outcome::Win)].into());
}

#[test]
fn expert_never_loses_a_match_with_a_new_seed_at_every_move() {
    let mut rng = Rng::new(6, 0);
    for seat in Seat::BOTH.repeat(2) {
        let (mut position, mut floor) = (Position::new(SIZE), Outcome::Draw);
        while position.undrawn() != 0 {
            let mut line = calm(&position, &mut rng);
            if position.mover() == seat {
                let choice = find(&position, EXPERT, rng.next_u64() as u32);
                assert!(choice.outcome.is_none_or(|outcome| outcome >= floor), "{position:?}");
                (line, floor) = (choice.at, choice.outcome.unwrap_or(floor));
            }
            position = position.after(line);
        }
        assert_ne!(position.status().winner(), Some(seat.other()));
        assert!(floor == Outcome::Draw || position.status().winner() == Some(seat));
    }
}

#[test]
fn the_first_move_varies_with_the_seed() {
    let moves: BTreeSet<_> = (0..40).map(|seed| find(&Position::new(SIZE), EXPERT, seed).at).collect();
    assert!(moves.len() >= 4, "{moves:?}");
}

#[test]
fn off_the_book_nothing_is_claimed_without_a_search() {
    let (book, mut rng) = (whole_book(Seat::First), Rng::new(7, 0));
    let positions = std::iter::repeat_with(|| seeded(SIZE, 36, Style::Careful, &mut rng));
    for position in positions.filter(|position| book.replies(position).is_none()).take(3) {
        let mut search = start(&position, Task::Hint, 0);
        (0..50).for_each(|_| assert!(!search.step()));
        let hint = search.findings()[0];
        assert!(hint.outcome.is_none() && position.is_safe(hint.at), "{hint:?}");
    }
}

#[test]
fn analysis_starts_from_what_the_book_knows() {
    let empty = Position::new(SIZE);
    let mut search = start(&empty, Task::Analyze, 0);
    (0..20).any(|_| search.step());
    let seconds_book = whole_book(Seat::Second);
    let due = |line| Some(seconds_book.replies(&empty.after(line)).unwrap().outcome.reversed());
    assert!(search.findings().iter().map(|finding| finding.outcome).eq(each(empty.undrawn()).map(due)));
}
