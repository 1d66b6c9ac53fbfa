//! A review's searches, answered in any order and cut short at random, as on workers of unknown speed.

use pencil_games::game::rng::Rng;
use pencil_games::game::search::{Finding, Outcome, Task};
use pencil_games::game::{Seat, Status};
use pencil_games::play::history::History;
use pencil_games::play::review::proofs::Proofs;
use pencil_games::play::review::questions::Question;
use pencil_games::play::review::summary::Summary;
use pencil_games::session::{Effects, Input, Purpose};

use crate::reference::Reference;
use crate::setups::random_boxes;
use crate::support::{DOTS, boxes, record};
use crate::tab::Tab;

fn search(position: &History, task: Task, most_steps: usize) -> Finding {
    let mut search = position.game().search(task, Rng::new(0, 0));
    (0..most_steps).any(|_| search.step());
    search.findings()[0]
}

/// Answers any one of the open questions at a time, in as many steps as `steps` allows it.
fn review(played: &History, rng: &mut Rng, mut steps: impl FnMut(Question, &mut Rng) -> usize) -> Proofs {
    let mut proofs = Proofs::new(played);
    while let questions @ [_, ..] = &proofs.questions(0)[..] {
        let question @ Question { task, ply, .. } = rng.pick(questions);
        proofs.take(task, ply, search(&played.at(ply), task, steps(question, rng)));
    }
    assert!(proofs.has_settled() && proofs.has_measured());
    proofs
}

fn played_out(mut played: History, levels: [u8; 2], seed: u32) -> History {
    while let Status::Turn(seat) = played.status() {
        let rng = Rng::new(seed, played.moves().len());
        played.play(played.game().search(Task::Ladder(levels[seat as usize]), rng).finish()[0].at).unwrap();
    }
    played
}

#[test]
fn nothing_is_false_in_the_review_of_a_setup_whichever_searches_run_out_of_time() {
    let (mut mistakes, mut costs, mut unproven) = (0, 0, 0);
    for seed in 0..300 {
        let rng = &mut Rng::new(seed, 0);
        let played = played_out(random_boxes(rng.pick(&["3", "3x2", "4"]), 14, rng), [2, 4], seed);
        let reference = Reference::solve(&boxes(&played.at(0)));
        let proofs = review(&played, rng, |_, rng| if rng.below(5) == 0 { 0 } else { usize::MAX });
        for (index, &line) in played.moves().iter().enumerate() {
            let (position, assessment) = (boxes(&played.at(index)), proofs.assess(index));
            let (best, margin) =
                (reference.margin(&position), |line| reference.margin_after(&position, line));
            let for_first = if position.mover() == Seat::First { best } else { -best };
            assert!(proofs.lead(index).is_none_or(|lead| i32::from(lead) == for_first), "{seed}");
            assert!(assessment.before.is_none_or(|before| before == Outcome::of_margin(best)), "{seed}");
            assert!(assessment.after.is_none_or(|after| after == Outcome::of_margin(margin(line))), "{seed}");
            if let Some(better) = assessment.better {
                assert_eq!(margin(better).signum(), best.signum(), "{seed}");
                mistakes += 1;
            }
            if let Some((boxes, better)) = assessment.cost {
                assert_eq!((2 * i32::from(boxes), margin(better)), (best - margin(line), best), "{seed}");
                costs += 1;
            }
            unproven += usize::from(assessment.before.is_none());
        }
    }
    assert!(mistakes > 20 && costs > 20 && unproven > 20, "{mistakes}, {costs}, {unproven}");
}

#[test]
fn shares_in_any_order_prove_what_one_search_does_and_the_rest_is_estimated() {
    let (mut compared, mut chances) = (0, 0);
    for seed in 0..3 {
        let (played, mut shared) = (played_out(record(DOTS, "5", ""), [5, 6], seed), Vec::new());
        let proofs = review(&played, &mut Rng::new(seed, 0), |Question { task, ply, .. }, _| {
            shared.extend(matches!(task, Task::Improve { share, .. } if share.count() > 1).then_some(ply));
            400
        });
        shared.dedup();
        for ply in shared {
            let Some(before) = proofs.assess(ply).before else { continue };
            assert_eq!(
                search(&played.at(ply), Task::Settle, usize::MAX).outcome,
                Some(before),
                "{seed}, {ply}"
            );
            compared += 1;
        }
        assert_eq!((proofs.assess(0).chance, proofs.lean(1)), (None, None), "the networks know no opening");
        for index in 0..played.moves().len() {
            let assessment = proofs.assess(index);
            assert!(assessment.after.is_none() || assessment.chance.is_none());
            assert_eq!(proofs.lean(index + 1).is_some(), assessment.chance.is_some());
            chances += usize::from(assessment.chance.is_some());
        }
    }
    assert!(compared >= 2 && chances >= 6, "{compared}, {chances}");
}

#[test]
fn the_deciding_move_is_named_before_the_first_pass_ends_and_review_waits_for_the_reasons() {
    let moves = played_out(record(DOTS, "3", ""), [1, 4], 3).write();
    let mut tab = Tab::new(DOTS, &[("position", &moves), ("readonly", ""), ("controls", "review")]);
    tab.send(Input::OpenReview);
    while tab.session.summary() == Summary::Pending {
        tab.send(tab.answer().unwrap());
    }
    let index = tab.session.shown_ply() - 1;
    assert_eq!(tab.session.summary(), Summary::Turned { number: index + 1 });
    assert!(!tab.session.review().proofs().has_settled() && tab.session.is_explaining(index));
    assert_eq!(tab.job().unwrap().purpose, Purpose::ExplainMistake);

    tab.send(Input::Review);
    while tab.report(Effects::default())["review"].is_null() {
        tab.send(tab.answer().unwrap());
    }
    let report = tab.report(Effects::default());
    assert_eq!(report["review"][index]["reason"], tab.session.explanation(index).unwrap().code);
    for entry in report["review"].as_array().unwrap() {
        assert_eq!(entry["better"].is_null(), entry["reason"].is_null(), "{entry}");
    }
}
