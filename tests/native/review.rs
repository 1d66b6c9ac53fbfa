//! Review verdicts, against the exhaustive references.

use std::cell::{Cell, RefCell};

use pencil_games::game::rng::Rng;
use pencil_games::game::search::{Finding, Outcome, Task};
use pencil_games::game::{Move, Rules, Seat, Status};
use pencil_games::play::history::History;
use pencil_games::play::review::proofs::{Assessment, Proofs};
use pencil_games::play::review::questions::Question;
use pencil_games::play::review::summary::Summary;
use pencil_games::session::{Event, Input};
use proptest::prelude::*;
use proptest::sample::select;

use crate::reference::Reference;
use crate::seeded::{self, position};
use crate::support::{DOTS, TICTACTOE, boxes, record, squares};
use crate::tab::Tab;
use crate::tictactoe::Minimax;

/// Checks each verdict against `margin`, which values a move in a position. Returns how many were mistakes.
fn check(played: &History, mut margin: impl FnMut(&History, Move) -> i32) -> usize {
    let (size, moves) = (played.size().name(), played.write());
    let mut tab = Tab::new(played.rules(), &[("size", &size), ("position", &moves), ("readonly", "")]);
    assert_eq!(tab.job(), None);
    tab.send(Input::Review);
    tab.finish_jobs();

    let is_mistake = |&index: &usize| {
        let position = played.at(index);
        let mut outcome = |at| Outcome::of_margin(margin(&position, at));
        let before = position.game().legal_moves().into_iter().map(&mut outcome).max();
        let verdict = tab.session.assess(index);
        assert_eq!(
            (verdict.before, verdict.after),
            (before, Some(outcome(played.moves()[index]))),
            "{moves}"
        );
        assert_eq!(verdict.better.map(outcome), before.filter(|_| verdict.after < before), "{moves}");
        verdict.better.is_some()
    };
    (0..played.moves().len()).filter(is_mistake).count()
}

/// Checks the reviews of `cases` matches, some unfinished, as a diagram's may be. Returns how many mistakes they had.
fn check_matches(
    rules: &'static Rules,
    size: &str,
    cases: u32,
    margin: impl Fn(&History, Move) -> i32,
) -> usize {
    let mistakes = Cell::new(0);
    seeded::check(cases, prop_oneof![position(rules, size, 0), position(rules, size, 4)], |moves| {
        mistakes.set(mistakes.get() + check(&record(rules, size, &moves), &margin));
        Ok(())
    });
    mistakes.get()
}

#[test]
fn dots_verdicts_are_those_of_the_reference() {
    for (size, cases) in [("2", 100), ("3x2", 100), ("3", 20)] {
        let reference = Reference::solve(&boxes(&record(DOTS, size, "")));
        let margin = |position: &History, line| reference.margin_after(&boxes(position), line);
        assert!(check_matches(DOTS, size, cases, margin) > cases as usize / 2);
    }
}

#[test]
fn tic_tac_toe_verdicts_are_those_of_plain_minimax() {
    let minimax = RefCell::new(Minimax::default());
    let margin = |position: &History, square| -minimax.borrow_mut().score(&squares(position).after(square));
    assert!(check_matches(TICTACTOE, "3", 200, margin) > 100);
}

/// Answers the proofs of a review's first pass with `found`, and its estimates with nothing.
fn first_pass(played: &History, found: impl Fn(usize) -> Finding) -> Proofs {
    let mut review = Proofs::new(played);
    while !review.has_settled() {
        let Question { task, ply, .. } = review.questions(0)[0];
        review.take(
            task,
            ply,
            if let Task::Estimate(at) = task { Finding::unproven(at) } else { found(ply) },
        );
    }
    review
}

const DRAWN: &str = "b2 b1 a1 c3 c1 a3 b3 a2 c2";

#[test]
fn an_unproven_move_is_no_mistake_and_the_first_pass_gives_up_on_the_opening() {
    let played = record(TICTACTOE, "3", DRAWN);
    let review =
        first_pass(
            &played,
            |ply| if ply == 8 { Finding::exact(Move(5), 0) } else { Finding::unproven(Move(5)) },
        );
    assert_eq!((review.progress(), review.summary(0, None)), ((10, 10), Summary::Settled { number: 8 }));
    let unproven = Assessment::default();
    assert_eq!(review.assess(7), Assessment { after: Some(Outcome::Draw), ..unproven });
    assert_eq!(review.assess(1), unproven);
}

#[test]
fn a_review_says_between_which_moves_the_match_turned_and_keeps_proving_until_it_knows_the_move() {
    let played = record(TICTACTOE, "3", DRAWN);
    // Won for X up to position 4, a draw from position 6, and at first unproven in between.
    let found = |ply: usize| match ply {
        5 => Finding::unproven(Move(0)),
        6.. => Finding::exact(Move(0), 0),
        _ => Finding::exact(Move(0), if ply.is_multiple_of(2) { 1 } else { -1 }),
    };
    let mut review = first_pass(&played, found);
    assert_eq!((review.summary(0, None), review.key_ply(0)), (Summary::Between { from: 5, to: 6 }, None));
    let [Question { task, ply: 5, time: 60_000.. }] = review.questions(0)[..] else {
        panic!("no long search")
    };

    review.take(task, 5, Finding::exact(Move(0), 0));
    assert_eq!((review.summary(0, None), review.key_ply(0)), (Summary::Turned { number: 5 }, Some(5)));
    assert_eq!(review.questions(0), []);
}

#[test]
fn the_summary_the_key_move_and_the_cost_of_each_move_are_true_by_the_reference() {
    let kinds = RefCell::new(std::collections::HashSet::new());
    for (size, strategy) in [("2", "expert"), ("2", "calm"), ("3x2", "expert"), ("3x2", "calm")] {
        let reference = Reference::solve(&boxes(&record(DOTS, size, "")));
        seeded::check(40, (select(&["human", "computer"][..]), any::<u32>()), |(first, seed)| {
            let mut rng = Rng::new(seed, 1);
            let mut tab = Tab::new(
                DOTS,
                &[("size", size), ("strategy", strategy), ("first", first), ("seed", &seed.to_string())],
            );
            tab.finish_jobs();
            while let [_, ..] = tab.session.history().game().legal_moves()[..] {
                let game = tab.session.history().game();
                tab.play(&game.write(rng.pick(&game.legal_moves())));
            }
            tab.send(Input::OpenReview);
            tab.finish_jobs();

            let (played, mut results) = (tab.session.history(), Vec::new());
            for (index, &line) in played.moves().iter().enumerate() {
                let position = played.at(index);
                let margin = |line| reference.margin_after(&boxes(&position), line);
                let best = position.game().legal_moves().into_iter().map(margin).max().unwrap();
                let cost = tab.session.assess(index).cost;
                assert_eq!(
                    cost.map_or((0, best), |(boxes, better)| (2 * i32::from(boxes), margin(better))),
                    (best - margin(line), best)
                );
                results.push(Status::of_outcome(Outcome::of_margin(best), played.movers()[index]));
            }
            results.push(played.status());
            let turns: Vec<usize> =
                (1..results.len()).filter(|&number| results[number - 1] != results[number]).collect();
            let expected = match (&turns[..], played.status().winner().map(Seat::other)) {
                ([], Some(loser)) => Summary::Lost { loser },
                ([], None) => Summary::Level,
                (&[chance, .., number], Some(loser)) if results[0] == played.status() => {
                    Summary::Chance { loser, chance, number }
                }
                (&[.., number], _) => Summary::Turned { number },
            };
            assert_eq!(tab.session.summary(), expected, "{}", played.write());
            assert!(turns.last().is_none_or(|&number| tab.session.shown_ply() == number));
            kinds.borrow_mut().insert(std::mem::discriminant(&expected));
            Ok(())
        });
    }
    assert!(kinds.borrow().len() >= 3);
}

#[test]
fn a_page_steps_through_a_diagram_that_has_no_controls_and_nothing_is_searched() {
    let mut tab = Tab::new(TICTACTOE, &[("readonly", ""), ("position", DRAWN)]);
    assert_eq!(tab.send(Input::ShowPly(Some(2))).events, [Event::Step { ply: Some(2) }]);
    assert_eq!((tab.send(Input::ShowPly(Some(2))).events, tab.job()), (vec![], None));
    assert_eq!((tab.refusal(Input::ShowPly(Some(10))), tab.session.shown_ply()), (Some("bad-setting"), 2));
    assert_eq!(tab.send(Input::ShowPly(None)).events, [Event::Step { ply: None }]);
}

#[test]
fn a_review_stops_searching_when_left_and_can_be_played_on_from() {
    let mut tab = Tab::new(TICTACTOE, &[("opponent", "human"), ("position", "a1")]);
    tab.play("a2 b1 b2 c1");
    tab.send(Input::ShowPly(Some(0)));
    assert!(tab.job().is_some());
    assert_eq!(tab.session.ply_to_play_on(), None, "the authored position cannot be taken back");
    tab.send(Input::ShowPly(None));
    assert_eq!(tab.job(), None);

    tab.send(Input::ShowPly(Some(3)));
    tab.send(Input::ToggleValues);
    tab.finish_jobs();
    assert_eq!(tab.session.values().unwrap().len(), 6);
    let step = tab.send(Input::PlayOn);
    assert_eq!(
        (tab.moves().as_str(), step.events),
        ("a1 a2 b1", vec![Event::Undo { moves: vec![Move(4), Move(2)] }, Event::Step { ply: None }])
    );
    assert_eq!((tab.session.review().step(), tab.session.tally()), (None, [1, 0, 0]));
}
