//! Looking at a match never destroys it.

use pencil_games::session::{Event, Input};
use serde_json::Value;

use crate::players::{ada_and_bo, makers};
use crate::session::X_WINS;
use crate::support::DOTS;
use crate::tab::Tab;

#[test]
fn a_side_line_keeps_the_match_through_a_reload_and_counts_for_nothing() {
    for (leave, step) in [(Input::RetryMistake, 2), (Input::PlayOn, 1)] {
        let mut tab = ada_and_bo(&[]);
        let record = tab.session.record();
        tab.send(Input::ShowPly(Some(step)));
        tab.finish_jobs();
        assert_eq!(tab.refusal(leave), None);
        tab.play_to_end();
        assert!(tab.events.contains(&Event::Over { counted: false }));

        let mut tab = tab.reloaded();
        assert_eq!((tab.state("original"), tab.session.tally()), (record.as_str().into(), [1, 0, 0]));
        tab.send(Input::BackToMatch);
        assert_eq!((tab.session.record(), tab.state("step")), (record, step.into()));
        assert_eq!(
            (tab.state("original"), tab.refusal(Input::BackToMatch)),
            (Value::Null, Some("unavailable"))
        );
    }
}

#[test]
fn a_side_line_of_a_side_line_leads_back_to_the_match_until_a_new_one_starts() {
    let mut tab = ada_and_bo(&[]);
    for _ in 0..2 {
        tab.send(Input::ShowPly(Some(1)));
        tab.send(Input::PlayOn);
        tab.play_to_end();
    }
    let mut other = tab.reloaded();
    other.send(Input::BackToMatch);
    assert_eq!(other.moves(), X_WINS);

    tab.send(Input::ShowPly(Some(1)));
    tab.send(Input::PlayOn);
    tab.send(Input::NewGame);
    assert_eq!(tab.state("original"), Value::Null);
}

#[test]
fn the_reply_to_a_retried_move_is_the_computers_and_no_persons() {
    let mut tab = ada_and_bo(&[]);
    tab.send(Input::ShowPly(Some(2)));
    tab.finish_jobs();
    tab.send(Input::RetryMistake);
    tab.play("b2");
    assert_eq!(makers(&tab), "ppc");
    assert_eq!(tab.state("names")["first"], Value::Null);
}

#[test]
fn a_side_line_does_not_move_the_ladder() {
    let mut tab = Tab::new(DOTS, &[("size", "2"), ("strategy", "ladder")]);
    tab.play("a1-b1");
    tab.send(Input::Resign(None));
    let scores = tab.session.scorebook().clone();
    tab.send(Input::ShowPly(Some(0)));
    tab.send(Input::PlayOn);
    tab.send(Input::Resign(None));
    assert_eq!(tab.session.scorebook(), &scores);
}

#[test]
fn a_review_goes_to_the_deciding_move_when_that_is_found_unless_the_visitor_has_stepped() {
    for (step, expected) in [(None, 2), (Some(4), 4)] {
        let mut tab = ada_and_bo(&[]);
        tab.send(Input::OpenReview);
        assert_eq!(tab.state("step"), 5);
        if step.is_some() {
            tab.send(Input::ShowPly(step));
        }
        tab.finish_jobs();
        assert_eq!(tab.state("step"), expected);
    }
}
