//! The rules of dots and boxes, and the opponents that can be beaten.

use std::cell::Cell;
use std::collections::BTreeSet;

use pencil_games::dots::Position;
use pencil_games::dots::grid::each;
use pencil_games::dots::strategies::{calm, casual, crafty};
use pencil_games::game::rng::Rng;
use pencil_games::game::{Move, Seat, Status};
use proptest::prelude::{Strategy as _, prop_assert_eq, prop_assume};

use crate::seeded::{check, position};
use crate::support::{DOTS, boxes, record};

type Strategy = fn(&Position, &mut Rng) -> Move;

/// Every line that a strategy plays, over many seeds.
fn choices(strategy: Strategy, position: &Position) -> BTreeSet<Move> {
    (0..300).map(|seed| strategy(position, &mut Rng::new(seed, 0))).collect()
}

fn named(size: &str, lines: &str) -> BTreeSet<Move> {
    lines.split(' ').map(|line| record(DOTS, size, line).moves()[0]).collect()
}

/// The mover's final margin after each continuation, with no pruning and no table.
fn unpruned(position: &Position, line: Move) -> i32 {
    let after = position.play(line).unwrap();
    let best = each(after.undrawn()).map(|next| unpruned(&after, next)).max().unwrap_or(after.lead());
    if after.mover() == position.mover() { best } else { -best }
}

fn best_by(position: &Position, value: impl Fn(Move) -> i32) -> BTreeSet<Move> {
    let values: Vec<(Move, i32)> = each(position.undrawn()).map(|line| (line, value(line))).collect();
    let best = values.iter().map(|pair| pair.1).max().unwrap();
    values.into_iter().filter(|pair| pair.1 == best).map(|pair| pair.0).collect()
}

#[test]
fn a_shared_line_claims_both_boxes_and_keeps_the_turn() {
    let mut record = record(DOTS, "2", "a1-b1 b1-c1 a2-b2 b2-c2 a1-a2 c1-c2");
    let line = record.game().read("b1-b2").unwrap();
    assert_eq!(record.game().captures(line), ["a1", "b1"]);
    record.play(line).unwrap();
    assert_eq!((record.game().score(Seat::First), record.status()), (2, Status::Turn(Seat::First)));
}

#[test]
fn level_scores_draw() {
    let record = record(DOTS, "2", "a1-b1 b1-c1 a2-b2 b2-c2 a1-a2 c1-c2 a3-b3 b1-b2 b3-c3 a2-a3 c2-c3 b2-b3");
    assert_eq!(record.status(), Status::Drawn);
}

#[test]
fn a_drawn_line_or_one_off_the_board_is_refused() {
    let position = boxes(&record(DOTS, "2", "a1-b1"));
    assert_eq!(
        position.play(Move(0)).unwrap_err().message,
        "a1-b1 is already drawn: use a free line, such as b1-c1"
    );
    assert_eq!(position.play(Move(200)).unwrap_err().code.name(), "illegal-move");
}

#[test]
fn casual_takes_any_box_on_offer_and_otherwise_any_line() {
    let offer = boxes(&record(DOTS, "3", "a1-b1 a2-b2 a1-a2 c4-d4 d3-d4 c3-d3"));
    assert_eq!(choices(casual, &offer), named("3", "b1-b2 c3-c4"));
    let quiet = boxes(&record(DOTS, "2", "a1-b1 a2-b2"));
    assert_eq!(choices(casual, &quiet), each(quiet.undrawn()).collect());
}

#[test]
fn calm_takes_two_boxes_before_one() {
    let position = boxes(&record(DOTS, "3", "a1-b1 b1-c1 a2-b2 b2-c2 a1-a2 c1-c2 c4-d4 d3-d4 c3-d3"));
    assert_eq!(choices(calm, &position), named("3", "b1-b2"));
}

#[test]
fn calm_otherwise_leaves_the_fewest_three_sided_boxes() {
    check(100, (12..22_usize).prop_flat_map(|left| position(DOTS, "3", left)), |moves| {
        let position = boxes(&record(DOTS, "3", &moves));
        prop_assume!(position.capture().is_none());
        let left =
            |line| position.grid().boxes().filter(|&id| position.after(line).sides_drawn(id) == 3).count();
        prop_assert_eq!(choices(calm, &position), best_by(&position, |line| -(left(line) as i32)));
        Ok(())
    });
}

#[test]
fn crafty_equals_an_unpruned_search() {
    // Eleven lines have forty million orders, so the longest endings are few.
    for (left, cases, sizes) in [(1, 2, 3), (4, 14, 3), (7, 14, 3), (9, 2, 3), (10, 1, 1), (11, 1, 1)] {
        for size in &["3", "4x2", "7"][..sizes] {
            check(cases, position(DOTS, size, left), |moves| {
                let position = boxes(&record(DOTS, size, &moves));
                prop_assert_eq!(
                    choices(crafty, &position),
                    best_by(&position, |line| unpruned(&position, line))
                );
                Ok(())
            });
        }
    }
}

/// Two boxes of the top row's chain are left, and the bottom row is a chain of four.
const DECLINE: &str =
    "a1-b1 b1-c1 c1-d1 d1-e1 a2-b2 b2-c2 c2-d2 d2-e2 a3-b3 b3-c3 c3-d3 d3-e3 a1-a2 b1-b2 c1-c2";

#[test]
fn crafty_declines_boxes_where_that_is_best() {
    let position = boxes(&record(DOTS, "4x2", DECLINE));
    assert_eq!(choices(calm, &position), named("4x2", "d1-d2"));
    assert_eq!(choices(crafty, &position), named("4x2", "e1-e2"));
    assert_eq!(best_by(&position, |line| unpruned(&position, line)), named("4x2", "e1-e2"));
}

#[test]
fn crafty_plays_as_calm_at_twelve_lines_and_not_at_eleven() {
    let differing = |left| {
        let count = Cell::new(0);
        check(40, position(DOTS, "3", left), |moves| {
            let position = boxes(&record(DOTS, "3", &moves));
            let differs = crafty(&position, &mut Rng::new(1, 0)) != calm(&position, &mut Rng::new(1, 0));
            count.set(count.get() + u32::from(differs));
            Ok(())
        });
        count.get()
    };
    assert_eq!(differing(12), 0);
    assert!(differing(11) > 0);
}

fn reason(size: &str, moves: &str, line: &str) -> &'static str {
    let record = record(DOTS, size, moves);
    record.game().reason(record.game().read(line).unwrap())
}

#[test]
fn each_reason_is_given_where_it_is_true_and_not_elsewhere() {
    assert_eq!(reason("4x2", DECLINE, "d1-d2"), "takes-box");
    assert_eq!(reason("4x2", DECLINE, "e1-e2"), "declines-two");
    // It leaves the two boxes too, but opens the other chain as well.
    assert_eq!(reason("4x2", DECLINE, "a2-a3"), "sacrifice");
    // With nothing left to open there is no control to keep.
    assert_eq!(reason("4x2", &format!("{DECLINE} d1-d2 e1-e2 a2-a3 b2-b3 c2-c3"), "e2-e3"), "sacrifice");

    assert_eq!(reason("2", "a1-b1 a2-b2", "c1-c2"), "safe");
    assert_eq!(reason("2", "a1-b1 a2-b2", "a1-a2"), "sacrifice");
    // A line is not safe while a box stays on offer.
    assert_eq!(reason("2", "a1-b1 a2-b2 a1-a2", "c2-c3"), "sacrifice");

    let one_and_three = "a2-b2 b1-b2 b1-c1 c2-c3 b3-c3 a3-b3";
    assert_eq!(reason("2", one_and_three, "a1-b1"), "gives-least");
    assert_eq!(reason("2", one_and_three, "c1-c2"), "sacrifice");

    let opened_loop = "a1-b1 b1-c1 a1-a2 a2-a3 a3-b3 b3-c3 c1-c2 c2-c3 b1-b2";
    let long_chain = "d1-d2 e1-e2 e2-e3 c3-d3 d3-e3";
    assert_eq!(reason("4x2", &format!("{long_chain} {opened_loop}"), "b2-b3"), "declines-four");
    // A chain of two can be cut in the middle, so it gives nobody control.
    assert_eq!(reason("3x2", &format!("d1-d2 d2-d3 {opened_loop}"), "b2-b3"), "sacrifice");
}
