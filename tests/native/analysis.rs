//! The analysis board, moves tried in a review, and the `setup` attribute.

use pencil_games::game::Status;
use pencil_games::game::rng::Rng;
use pencil_games::game::search::{Finding, Task};
use pencil_games::session::{Event, Input, Source};
use serde_json::{Value, json};

use crate::players::ada_and_bo;
use crate::session::X_WINS;
use crate::support::{DOTS, TICTACTOE};
use crate::tab::{Tab, play};

const BOOK_POSITION: &str = "a1-b1 a2-b2 a1-a2 b1-b2 a1=second c2-c3 turn=first";

fn click(text: &str) -> Input {
    Input::Play(text.into(), Source::User)
}

fn winning_moves(tab: &Tab) -> Vec<Value> {
    let values = tab.state("values");
    let wins = values.as_array().unwrap().iter().filter(|value| value["outcome"] == "win");
    wins.map(|value| value["move"].clone()).collect()
}

#[test]
fn an_analysis_board_values_every_move_for_both_sides_and_tallies_nothing() {
    let mut tab = Tab::new(TICTACTOE, &[("analysis", ""), ("position", "a1 b1")]);
    assert_eq!(
        tab.state("values")[0],
        json!({"move": "c1", "outcome": null, "margin": null, "chance": null})
    );
    tab.events.clear();
    tab.finish_jobs();
    assert_eq!(
        (winning_moves(&tab), &tab.events),
        (["a2", "b2", "a3"].map(Value::from).into(), &vec![Event::Values])
    );

    tab.play("b2 c1 c3");
    assert_eq!((tab.moves().as_str(), tab.state("values")), ("a1 b1 b2 c1 c3", Value::Null));
    assert!(tab.events.contains(&Event::Over { counted: false }));
    assert_eq!((tab.session.tally(), tab.state("assisted")), ([0; 3], true.into()));
}

#[test]
fn a_position_that_was_searched_has_its_values_at_once() {
    let mut tab = Tab::new(TICTACTOE, &[("analysis", ""), ("position", "a1 b1")]);
    tab.finish_jobs();
    let values = tab.state("values");
    tab.play("b2");
    assert!(tab.send(Input::ShowPly(Some(2))).events.contains(&Event::Values));
    assert_eq!((tab.state("values"), tab.job()), (values, None));
}

#[test]
fn a_move_after_a_step_back_keeps_the_moves_that_it_leaves() {
    let mut tab = Tab::new(TICTACTOE, &[("analysis", ""), ("position", "a1 b1 b2")]);
    tab.send(Input::ShowPly(Some(1)));
    tab.send(play("b1"));
    assert_eq!((tab.state("step"), tab.state("original")), (2.into(), Value::Null));
    assert_eq!((tab.refusal(play("a1")), tab.state("original")), (Some("illegal-move"), Value::Null));

    tab.send(play("c3"));
    let mut tab = tab.reloaded();
    assert_eq!((tab.moves().as_str(), tab.session.is_analysing()), ("a1 b1 c3", true));
    tab.send(Input::BackToMatch);
    assert_eq!(tab.moves(), "a1 b1 b2");
}

#[test]
fn every_move_of_the_best_line_keeps_the_best_margin() {
    for position in ["", "a1-b1", "b1-b2 a2-b2 c2-c3"] {
        let mut tab = Tab::new(DOTS, &[("analysis", ""), ("size", "2"), ("position", position)]);
        tab.finish_jobs();
        let (mut history, line) = (tab.session.shown(), tab.session.best_line().to_vec());
        for &at in &line {
            let findings = history.game().search(Task::Analyze, Rng::new(0, 0)).finish();
            let margin = |finding: &Finding| finding.margin.unwrap();
            assert_eq!(findings.iter().find(|it| it.at == at).map(margin), findings.iter().map(margin).max());
            history.play(at).unwrap();
        }
        assert!(history.status().is_over());
        tab.send(Input::PlayLine(line.len()));
        assert!(*tab.session.history() == history);
    }
}

#[test]
fn a_click_in_a_review_tries_the_move_unless_the_controls_leave_that_out() {
    let mut tab = ada_and_bo(&[]);
    let record = tab.session.record();
    assert_eq!(tab.refusal(click("c3")), Some("not-your-turn"));
    tab.send(Input::ShowPly(Some(1)));
    assert_eq!(tab.refusal(play("b2")), Some("game-over"));
    tab.send(click("b2"));
    tab.finish_jobs();
    assert_eq!((tab.moves().as_str(), tab.state("original")), ("a1 b2", record.into()));
    assert_eq!(tab.session.values().unwrap().len(), 7);
    tab.send(Input::BackToMatch);
    assert_eq!(
        (tab.moves().as_str(), tab.state("step"), tab.state("values")),
        (X_WINS, 1.into(), Value::Null)
    );

    tab.configure(&[("controls", "review")]);
    assert_eq!(tab.refusal(click("b2")), Some("not-your-turn"));
}

#[test]
fn the_computer_does_not_answer_a_tried_move_and_is_not_credited_with_one() {
    let mut tab = Tab::new(TICTACTOE, &[]);
    tab.play_to_end();
    tab.send(Input::ShowPly(Some(0)));
    for square in ["a1", "a2", "b1", "b2", "c1"] {
        tab.send(click(square));
        tab.finish_jobs();
    }
    assert_eq!(tab.moves(), X_WINS);
    assert!(tab.session.record().contains("first vs second, moves"), "{}", tab.session.record());
}

#[test]
fn all_moves_stays_on_while_moves_are_played_but_never_helps_in_a_match() {
    let mut diagram = Tab::new(TICTACTOE, &[("readonly", ""), ("controls", "review"), ("position", "a1")]);
    diagram.send(Input::ToggleValues);
    diagram.play("b1");
    assert_eq!(winning_moves(&diagram).len(), 3);

    let mut tab = ada_and_bo(&[]);
    tab.send(Input::ShowPly(Some(2)));
    tab.send(Input::ToggleValues);
    tab.finish_jobs();
    tab.send(Input::RetryMistake);
    assert_eq!(tab.state("values"), Value::Null);
    tab.send(Input::BackToMatch);
    tab.send(Input::PlayOn);
    tab.play("b1");
    assert_eq!(tab.session.values().unwrap().len(), 6);
    tab.send(Input::BackToMatch);
    tab.send(Input::Undo);
    assert_eq!((tab.state("values"), tab.refusal(Input::ToggleValues)), (Value::Null, Some("unavailable")));
}

#[test]
fn a_match_from_a_setup_keeps_it_in_the_save_the_record_and_the_next_match() {
    let mut tab = Tab::new(DOTS, &[("size", "2"), ("setup", BOOK_POSITION), ("position", "b1-c1")]);
    let setup = tab.state("setup");
    assert_eq!((tab.state("moves"), tab.state("turn")), (json!(["b1-c1"]), "human".into()));
    assert_eq!(tab.state("owners")["a1"], "human");
    tab.play_first_free();
    let record = tab.session.record();
    assert!(record.starts_with("pencil-games record 2"));
    assert_eq!(tab.reloaded().session.record(), record);

    let mut opened = Tab::new(DOTS, &[("record", &record)]);
    for tab in [&mut tab, &mut opened] {
        tab.send(Input::NewGame);
        assert_eq!((tab.state("setup"), tab.moves().as_str()), (setup.clone(), "b1-c1"));
    }
}

#[test]
fn a_drawing_gives_the_size_and_can_be_an_exercise() {
    let mut tab = Tab::new(TICTACTOE, &[("setup", "XXX.\nOO..\nO...\n...."), ("goal", "win")]);
    tab.finish_jobs();
    tab.play("d1");
    assert_eq!((tab.state("verdict"), tab.errors()), ("solved".into(), vec![]));
}

#[test]
fn a_bad_setup_is_refused_and_a_finished_one_is_only_shown() {
    let tab = Tab::new(DOTS, &[("setup", "a1-b1 a1=first")]);
    assert_eq!((tab.errors(), tab.state("setup")), (vec!["bad-setting"], Value::Null));

    let mut tab = Tab::new(TICTACTOE, &[("setup", "a1=x b1=x c1=x a2=o b2=o")]);
    assert!(matches!(tab.session.played().status(), Status::Won(_)));
    assert_eq!(tab.refusal(Input::OpenReview), None);
    tab.finish_jobs();
    assert_eq!(tab.session.tally(), [0; 3]);
}
