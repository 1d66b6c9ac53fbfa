//! Who played a match, who made each move, and whose tally a result goes into.

use pencil_games::game::Seat;
use pencil_games::play::matches::Maker;
use pencil_games::play::settings::Setting;
use pencil_games::session::Input;
use serde_json::json;

use crate::session::X_WINS;
use crate::support::{DOTS, TICTACTOE};
use crate::tab::Tab;

pub fn type_names(tab: &mut Tab, names: [&str; 2]) {
    for (side, name) in names.into_iter().enumerate() {
        tab.send(Input::Name(side, name.into()));
    }
}

/// Ada has just beaten Bo.
pub fn ada_and_bo(more: &[(&str, &str)]) -> Tab {
    let mut tab = Tab::new(TICTACTOE, &[&[("opponent", "human")], more].concat());
    type_names(&mut tab, ["Ada", "Bo"]);
    tab.play(X_WINS);
    tab
}

pub fn makers(tab: &Tab) -> String {
    tab.session.played().makers().iter().map(|maker| maker.name()).collect()
}

#[test]
fn two_people_take_turns_to_open_and_keep_their_own_wins() {
    let mut by_settings = ada_and_bo(&[]);
    by_settings.send(Input::Set(Setting::First, "alternate".into()));
    for mut tab in [ada_and_bo(&[("first", "alternate")]), by_settings] {
        tab.send(Input::NewGame);
        let mut tab = tab.reloaded();
        assert_eq!((tab.state("players"), tab.state("turn")), (json!(["second", "first"]), json!("second")));
        tab.play(X_WINS);
        assert_eq!(tab.state("names"), json!({ "first": "Ada", "second": "Bo" }));
        assert_eq!((tab.state("winner"), tab.session.tally()), (json!("second"), [1, 1, 0]));

        let mut reader = Tab::new(TICTACTOE, &[]);
        reader.send(Input::Load(tab.session.record()));
        assert_eq!(reader.session.roster().name(Seat::First), Some("Bo"));

        tab.send(Input::NewGame);
        assert_eq!(tab.state("turn"), "first");
    }
}

#[test]
fn a_tally_follows_the_people_and_not_the_fields_that_hold_their_names() {
    let mut tab = ada_and_bo(&[]);
    for (names, tally) in [(["Bo", "Ada"], [0, 1, 0]), (["Cy", "Di"], [0, 0, 0]), (["ada", "Bo"], [1, 0, 0])]
    {
        type_names(&mut tab, names);
        tab.send(Input::NewGame);
        assert_eq!(tab.reloaded().session.tally(), tally, "{names:?}");
    }
}

#[test]
fn a_finished_match_keeps_the_names_that_it_ended_with() {
    let mut tab = ada_and_bo(&[]);
    let record = tab.session.record();
    tab.send(Input::Name(0, "Cy".into()));
    tab.configure(&[("names", "Di, Ed")]);
    for tab in [&tab, &tab.reloaded()] {
        assert_eq!(tab.state("names"), json!({ "first": "Ada", "second": "Bo" }));
        assert_eq!((tab.session.record(), tab.session.tally()), (record.clone(), [1, 0, 0]));
    }
}

#[test]
fn a_move_that_the_computer_makes_for_a_person_is_the_computers() {
    let mut tab = Tab::new(TICTACTOE, &[("position", "a1 b1 b2 c3"), ("goal", "win")]);
    tab.finish_jobs();
    tab.play("c1");
    tab.send(Input::Refute);
    tab.finish_jobs();
    assert_eq!(makers(&tab.reloaded()), "sssspcccc");

    let mut tab = Tab::new(
        DOTS,
        &[
            ("size", "2"),
            ("position", "a1-b1 b1-c1 a1-a2 c1-c2 a2-a3 c2-c3 a3-b3 b3-c3 b1-b2"),
            ("goal", "win"),
        ],
    );
    tab.finish_jobs();
    tab.play("a2-b2");
    assert_eq!(tab.session.played().makers()[9..], [Maker::Person, Maker::Computer, Maker::Computer]);
}

#[test]
fn the_moves_of_a_starting_position_are_not_judged() {
    let mut tab = Tab::new(TICTACTOE, &[("position", "a1 b1 c1 a2"), ("goal", "draw")]);
    tab.finish_jobs();
    tab.send(Input::GiveUp);
    tab.send(Input::ShowPly(Some(3)));
    tab.finish_jobs();
    assert_eq!((tab.session.assess(2), tab.session.mistake_to_retry()), (Default::default(), None));
}

#[test]
fn the_record_of_an_exercise_names_the_defence_and_opens() {
    let mut tab = Tab::new(DOTS, &[("puzzle", "easy")]);
    tab.finish_jobs();
    let record = tab.session.record();
    assert!(record.contains("strategy defence,"), "{record}");
    let mut reader = Tab::new(DOTS, &[]);
    assert_eq!(reader.refusal(Input::Load(record.clone())), None);
    assert_eq!(reader.reloaded().session.record(), record);
}

#[test]
fn an_attribute_that_can_have_no_effect_gets_one_warning() {
    for (pairs, start) in [
        (&[("seat", "first")][..], "seat=\"first\" has no effect against the computer"),
        (&[("strategy", "calm"), ("level", "4")], "level=\"4\" has no effect with this strategy"),
        (&[("goal", "draw"), ("strategy", "calm")], "strategy=\"calm\" has no effect with goal"),
        (&[("puzzle", "easy"), ("position", "a1-b1")], "position=\"a1-b1\" has no effect with puzzle"),
    ] {
        let mut tab = Tab::new(DOTS, &[]);
        let warnings = tab.configure(pairs).warnings;
        assert!(warnings.len() == 1 && warnings[0].starts_with(start), "{warnings:?}");
        assert!(tab.configure(&[("label", "Mine")]).warnings.is_empty());
    }
}

#[test]
fn a_level_without_a_strategy_means_the_ladder_under_the_key_that_it_always_had() {
    let tab = Tab::new(DOTS, &[("level", "7")]);
    assert_eq!((tab.state("strategy"), tab.state("level")), (json!("ladder"), json!(7)));
    assert_eq!(tab.session.attributes().signature, "3x3,computer,calm,human,,level=7");
}
