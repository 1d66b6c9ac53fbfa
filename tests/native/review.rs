//! Review verdicts, against the exhaustive references.

use pencil_games::game::Move;
use pencil_games::game::rng::Rng;
use pencil_games::game::search::{Finding, Outcome};
use pencil_games::play::history::History;
use pencil_games::session::review::{Review, Verdict};
use pencil_games::session::{Event, Input};

use crate::reference::Reference;
use crate::support::{DOTS, TICTACTOE, Tab, boxes, random_record, record, squares};
use crate::tictactoe::Minimax;

/// Checks each verdict against `margin`, which values a move in a position. Returns how many were mistakes.
fn check(played: &History, mut margin: impl FnMut(&History, Move) -> i32) -> usize {
    let (size, moves) = (played.size().name(), played.write());
    let mut tab = Tab::new(played.rules(), &[("size", &size), ("position", &moves), ("readonly", "")]);
    assert_eq!(tab.session.job(), None);
    tab.send(Input::Review);
    tab.finish_jobs();

    let is_mistake = |&index: &usize| {
        let position = played.at(index);
        let mut outcome = |at| Outcome::of_margin(margin(&position, at));
        let before = position.game().legal_moves().into_iter().map(&mut outcome).max();
        let verdict = tab.session.review().verdict(played, index);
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

#[test]
fn dots_verdicts_are_those_of_the_reference() {
    let mut rng = Rng::new(6, 0);
    for (size, count) in [("2", 100), ("3x2", 100), ("3", 20)] {
        let reference = Reference::solve(&boxes(&record(DOTS, size, "")));
        let margin = |position: &History, line| reference.margin_after(&boxes(position), line);
        // A diagram can be reviewed unfinished.
        let mistakes =
            (0..count).map(|round| check(&random_record(DOTS, size, round % 2 * 5, &mut rng), margin));
        assert!(mistakes.sum::<usize>() > count / 2);
    }
}

#[test]
fn tic_tac_toe_verdicts_are_those_of_plain_minimax() {
    let (mut rng, mut minimax) = (Rng::new(7, 0), Minimax::default());
    let mut margin = |position: &History, square| -minimax.score(&squares(position).after(square));
    let mistakes = (0..200).map(|_| check(&random_record(TICTACTOE, "3", 0, &mut rng), &mut margin));
    assert!(mistakes.sum::<usize>() > 100);
}

#[test]
fn an_unproven_move_is_no_mistake_and_the_review_gives_up_on_the_opening() {
    let played = record(TICTACTOE, "3", "b2 b1 a1 c3 c1 a3 b3 a2 c2");
    let mut review = Review::new(&played);
    review.settle(&played, Finding::exact(Move(5), 0));
    for _ in 0..2 {
        assert!(review.next_ply().is_some());
        review.settle(&played, Finding::unproven(Move(5)));
    }
    assert_eq!((review.next_ply(), review.progress()), (None, (10, 10)));
    assert_eq!(
        review.verdict(&played, 7),
        Verdict { before: None, after: Some(Outcome::Draw), better: None }
    );
    assert_eq!(review.verdict(&played, 1), Verdict { before: None, after: None, better: None });
}

#[test]
fn a_review_stops_searching_when_left_and_can_be_played_on_from() {
    let mut tab = Tab::new(TICTACTOE, &[("opponent", "human"), ("position", "a1")]);
    tab.play("a2 b1 b2 c1");
    tab.send(Input::ShowPly(Some(0)));
    assert!(tab.session.job().is_some());
    assert_eq!(tab.session.ply_to_play_on(), None, "the authored position cannot be taken back");
    tab.send(Input::ShowPly(None));
    assert_eq!(tab.session.job(), None);

    tab.send(Input::ShowPly(Some(3)));
    tab.send(Input::ToggleResults);
    tab.finish_jobs();
    assert_eq!(tab.session.results().unwrap().len(), 6);
    let step = tab.send(Input::PlayOn);
    assert_eq!(
        (tab.moves().as_str(), step.events),
        ("a1 a2 b1", vec![Event::Undo { moves: vec![Move(4), Move(2)] }])
    );
    assert_eq!((tab.session.progress().review_ply, tab.session.tally()), (None, [1, 0, 0]));
}
