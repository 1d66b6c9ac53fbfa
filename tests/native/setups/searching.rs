//! Every search from a setup, against references that know only the board and whose turn it is.

use pencil_games::dots;
use pencil_games::dots::expert::fresh_prover;
use pencil_games::game::rng::Rng;
use pencil_games::game::search::{Finding, Outcome, Task};
use pencil_games::game::share::Share;
use pencil_games::game::{Move, Seat, Size};
use pencil_games::play::history::History;
use proptest::prelude::*;

use super::{random_boxes, random_squares, try_setup};
use crate::reference::Reference;
use crate::seeded::seeded;
use crate::support::{DOTS, random_record, record};

/// Checks each task against the margin that each move is worth. `perfect` is the strategy that never errs.
fn check_searches(start: &History, perfect: u8, worth: impl Fn(Move) -> i32, rng: &Rng) {
    let (game, setup) = (start.game(), start.write_setup());
    let best = game.legal_moves().into_iter().map(&worth).max().unwrap();
    let findings = |task| game.search(task, rng.clone()).finish();

    let analysis: Vec<_> = findings(Task::Analyze).iter().map(|found| (found.at, found.margin)).collect();
    let expected: Vec<_> = game.legal_moves().into_iter().map(|at| (at, Some(worth(at) as i8))).collect();
    assert_eq!(analysis, expected, "{setup:?}");
    for task in [Task::Hint, Task::Settle, Task::Defend, Task::Choose(perfect)] {
        let found = findings(task)[0];
        assert_eq!(worth(found.at).signum(), best.signum(), "{task:?} in {setup:?}");
        assert!(
            found.outcome.is_none_or(|outcome| outcome == Outcome::of_margin(best)),
            "{task:?} in {setup:?}"
        );
    }
    let improved = findings(Task::Improve { played: None, known: Outcome::Loss, share: Share::WHOLE })[0];
    assert_eq!(improved.outcome, Some(Outcome::of_margin(best)), "{setup:?}");
    assert_eq!(i32::from(findings(Task::Measure)[0].margin.unwrap()), best, "{setup:?}");
    let weaker = (0..perfect).map(Task::Choose).chain((1..=start.rules().levels).map(Task::Ladder));
    for task in weaker {
        assert!(game.is_free(findings(task)[0].at), "{task:?} in {setup:?}");
    }
}

/// 1, 0 or -1 for the side that marks `square`. `marks` has that side's first.
fn square_worth(side: u8, [own, other]: [u64; 2], square: u8) -> i32 {
    let (own, width) = (own | 1 << square, i32::from(side));
    let has = |x: i32, y: i32| {
        (0..width).contains(&x) && (0..width).contains(&y) && own >> (y * width + x) & 1 != 0
    };
    let starts_row = |start: i32| {
        let is_row = |(dx, dy)| {
            (0..width.min(4)).all(|step| has(start % width + dx * step, start / width + dy * step))
        };
        [(1, 0), (0, 1), (1, 1), (-1, 1)].into_iter().any(is_row)
    };
    if (0..width * width).any(starts_row) {
        return 1;
    }
    let free = (0..side * side).filter(|next| (own | other) >> next & 1 == 0);
    -free.map(|next| square_worth(side, [other, own], next)).max().unwrap_or(0)
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_search_of_dots_and_boxes_is_right_with_any_owners_and_either_turn(seed: u32) {
        let rng = &mut Rng::new(seed, 0);
        let start = random_boxes(rng.pick(&["2", "3x2", "3", "4", "5"]), 1 + rng.below(12), rng);
        let position = dots::Position::from_setup(start.size(), &start.setup());
        let reference = Reference::solve(&position);
        check_searches(&start, 3, |line| reference.margin_after(&position, line), rng);
    }

    #[test]
    fn every_search_of_tic_tac_toe_is_right_with_any_marks_and_either_turn(seed: u32) {
        let rng = &mut Rng::new(seed, 0);
        let start = random_squares(rng.pick(&["3", "4", "5"]), 1 + rng.below(7), rng);
        let (setup, side) = (start.setup(), start.size().columns);
        let marks = [setup.turn, setup.turn.other()].map(|seat| setup.owned[seat as usize]);
        check_searches(&start, 2, |square| square_worth(side, marks, square.0), rng);
    }
}

/// Only the book proves anything this early.
#[test]
fn the_book_answers_a_setup_whichever_seat_is_to_move() {
    for lines in ["", "a1-b1", "c3-d3"] {
        let hint = |start: &History| start.game().search(Task::Hint, Rng::new(1, 0)).finish();
        let played = hint(&record(DOTS, "4", lines));
        assert!(played[0].outcome.is_some(), "{lines}");
        for turn in Seat::BOTH {
            let start = try_setup(DOTS, "4", &format!("{lines} turn={}", DOTS.setups.name(turn))).unwrap();
            assert_eq!((start.size(), hint(&start)), (Size::square(4), played.clone()));
        }
    }
}

/// The book's proofs and the networks' chances, which are all that a brief analysis of an opening has.
#[test]
fn an_opening_has_the_same_values_as_a_setup_with_either_turn_as_when_it_is_played() {
    let mut kinds = [0, 0];
    for (size, left) in [("4", 40), ("4", 39), ("4", 37), ("4", 34), ("5", 46)] {
        let played = random_record(DOTS, size, left, &mut Rng::new(4, 0));
        assert!(played.game().taken_boxes().is_empty());
        let values = |start: &History| -> Vec<Finding> {
            drop(fresh_prover());
            let estimate = |at| start.game().search(Task::Estimate(at), Rng::new(0, 0)).finish()[0];
            start.game().legal_moves().into_iter().map(estimate).collect()
        };
        let expected = values(&played);
        for turn in Seat::BOTH {
            let text = format!("{} turn={}", played.write(), DOTS.setups.name(turn));
            assert_eq!(values(&try_setup(DOTS, size, &text).unwrap()), expected, "{text}");
        }
        kinds[0] += expected.iter().filter(|finding| finding.outcome.is_some()).count();
        kinds[1] += expected.iter().filter(|finding| finding.chance.is_some()).count();
    }
    assert!(kinds[0] > 40 && kinds[1] > 20, "{kinds:?}");
}
