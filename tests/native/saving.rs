//! Saves: their format, damage to them, storage that fails, and tabs that share a key.

use std::rc::Rc;

use pencil_games::game::rng::Rng;
use pencil_games::play::settings::Setting;
use pencil_games::save::{Trouble, format};
use pencil_games::session::{Event, Input, Session};
use serde_json::{Value, json};

use crate::session::X_WINS;
use crate::support::{DOTS, Memory, TICTACTOE, Tab, attributes, mutate, play, to_serde};

const TWO_PLAYERS: &[(&str, &str)] = &[("opponent", "human")];
const DOTS_V1: &str = include_str!("../fixtures/saves/v1-dots-and-boxes.json");
const TICTACTOE_V1: &str = include_str!("../fixtures/saves/v1-tic-tac-toe.json");

fn saved(tab: &Tab) -> Value {
    to_serde(&format::write(tab.session.progress()))
}

fn two_tabs() -> (Tab, Tab) {
    let store = Rc::default();
    (Tab::open(TICTACTOE, TWO_PLAYERS, &store), Tab::open(TICTACTOE, TWO_PLAYERS, &store))
}

#[test]
fn saves_of_version_1_open_whole() {
    for (rules, pairs, text) in
        [(DOTS, &[("size", "2")], DOTS_V1), (TICTACTOE, &[("position", "b2")], TICTACTOE_V1)]
    {
        let tab = Tab::open(rules, pairs, &Memory::holding(text));
        assert_eq!(tab.events, [Event::Ready { restored: true }]);
        assert_eq!(saved(&tab), text.parse::<Value>().unwrap());
    }
}

fn random_input(tab: &Tab, rng: &mut Rng) -> Input {
    let (rules, game) = (tab.session.rules(), tab.session.record().game());
    match rng.below(30) {
        0 => Input::NewGame,
        1 => Input::Undo,
        2 if game.legal_moves().len() < 10 => Input::Hint,
        3 => Input::Set(Setting::Size, rng.pick(&["2", "3", "4", "3x2"]).into()),
        4 => Input::Set(Setting::First, rng.pick(&["human", "computer", "alternate"]).into()),
        5 => Input::Set(Setting::Opponent, rng.pick(&["human", "computer"]).into()),
        6 => Input::Set(Setting::Strategy, rng.pick(&rules.strategies[..3]).into()),
        _ if game.status().is_over() => Input::ShowPly(Some(rng.below(9))),
        _ => tab.answer().unwrap_or_else(|| play(&game.write(rng.pick(&game.legal_moves())))),
    }
}

#[test]
fn any_match_survives_a_reload_and_a_suspension_at_any_point() {
    for seed in 0..60 {
        let (rules, position) = [(DOTS, ""), (DOTS, "a1-b1"), (TICTACTOE, ""), (TICTACTOE, "a1")][seed % 4];
        let pairs = [("position", position)];
        let (mut tab, mut rng) = (Tab::new(rules, &pairs), Rng::new(seed as u32, 0));
        tab.play_first_free();
        for _ in 0..150 {
            let input = random_input(&tab, &mut rng);
            tab.send(input);
            let reloaded = Tab::open(rules, &pairs, &tab.store);
            assert_eq!(reloaded.events, [Event::Ready { restored: true }]);
            assert_eq!((saved(&reloaded), reloaded.moves()), (saved(&tab), tab.moves()));
            assert_eq!(reloaded.session.is_computers_turn(), tab.session.is_computers_turn());

            let resumed =
                Session::resume(rules, attributes(rules, &pairs), 1, &tab.session.suspend()).unwrap();
            assert_eq!(resumed.suspend(), tab.session.suspend());
        }
    }
}

#[test]
fn a_damaged_save_is_left_untouched_or_opens_as_a_playable_match() {
    let (mut rng, mut opened) = (Rng::new(8, 0), 0);
    for round in 0..20_000 {
        let (rules, pair, text) =
            [(DOTS, ("size", "2"), DOTS_V1), (TICTACTOE, ("position", "b2"), TICTACTOE_V1)][round % 2];
        let text = if round < 1000 {
            text[..(round / 2).min(text.trim().len() - 1)].into()
        } else {
            mutate(text, &mut rng)
        };
        let mut tab = Tab::open(rules, &[pair], &Memory::holding(&text));
        let is_unreadable = tab.session.trouble().is_some_and(Trouble::is_unreadable);
        tab.send(Input::Undo);
        assert!(tab.play_to_end().is_over());
        if is_unreadable {
            assert_eq!((tab.store.get(), tab.errors()), (Some(text), vec!["save-unreadable"]));
        } else {
            assert!(round >= 1000, "a save that is cut off must not open");
            opened += 1;
        }
    }
    assert!(opened > 20, "{opened}");
}

#[test]
fn each_kind_of_bad_save_is_named_kept_and_can_be_discarded() {
    let edited = |pointer: &str, value: Value| {
        let mut save: Value = TICTACTOE_V1.parse().unwrap();
        *save.pointer_mut(pointer).unwrap() = value;
        save.to_string()
    };
    for (text, trouble) in [
        (String::new(), Trouble::Damaged),
        ("[]".into(), Trouble::Damaged),
        (DOTS_V1.into(), Trouble::Damaged),
        (edited("/version", json!(2)), Trouble::Newer),
        (edited("/match/moves", json!("b2 b2")), Trouble::Damaged),
        (edited("/match/moves", json!("a1")), Trouble::Damaged),
        (edited("/settings/size", json!("4x4")), Trouble::Damaged),
        (edited("/tallies/human/first", json!(-1)), Trouble::Damaged),
        (TICTACTOE_V1.to_owned() + &" ".repeat(format::LONGEST_SAVE), Trouble::TooLong),
    ] {
        let mut tab = Tab::open(TICTACTOE, &[("position", "b2")], &Memory::holding(&text));
        tab.play("a1");
        tab.send(Input::RetrySave);
        assert_eq!((tab.session.trouble(), tab.store.get()), (Some(trouble), Some(text)));
        tab.send(Input::DiscardSave);
        assert_eq!(tab.session.trouble(), None);
        assert_eq!(Tab::open(TICTACTOE, &[("position", "b2")], &tab.store).moves(), tab.moves());
    }
}

#[test]
fn nothing_is_written_until_a_person_moves_or_changes_a_setting() {
    let mut tab = Tab::new(TICTACTOE, &[("first", "computer")]);
    tab.finish_jobs();
    for input in
        [Input::Hint, Input::NewGame, Input::ResetTally, Input::Configure(attributes(TICTACTOE, &[]))]
    {
        tab.send(input);
        tab.finish_jobs();
    }
    assert_eq!(tab.store.get(), None);
    tab.send(Input::Set(Setting::Size, "4".into()));
    assert_eq!(Tab::open(TICTACTOE, &[], &tab.store).session.record().size().columns, 4);
}

#[test]
fn changed_game_attributes_start_a_match_and_keep_the_tally() {
    let (mut tab, _) = two_tabs();
    tab.play(X_WINS);
    let reopened = Tab::open(TICTACTOE, &[("opponent", "human"), ("size", "4")], &tab.store);
    assert_eq!(reopened.events, [Event::Ready { restored: false }, Event::Start]);
    assert_eq!((reopened.moves().as_str(), reopened.session.tally()), ("", [1, 0, 0]));
}

#[test]
fn a_full_store_refuses_no_move_and_is_reported_once() {
    let (mut tab, _) = two_tabs();
    tab.play("a1");
    tab.store.is_full.set(true);
    tab.play("a2 b1");
    assert_eq!(tab.errors(), ["storage-failed"]);
    tab.store.is_full.set(false);
    assert_eq!(tab.send(Input::RetrySave).events, [Event::SaveRecovered]);
    assert_eq!(Tab::open(TICTACTOE, TWO_PLAYERS, &tab.store).moves(), "a1 a2 b1");
}

#[test]
fn a_save_that_could_not_be_seen_is_replaced_only_when_asked_and_its_results_are_kept() {
    let (mut earlier, _) = two_tabs();
    earlier.play(X_WINS);
    let (store, text) = (earlier.store.clone(), earlier.store.get());
    store.is_blocked.set(true);
    let mut tab = Tab::open(TICTACTOE, TWO_PLAYERS, &store);
    tab.play("a1 a2 b1 b2 c3");
    store.is_blocked.set(false);
    tab.play("c2");
    assert_eq!((tab.session.trouble(), store.get()), (Some(Trouble::Conflict), text));

    tab.send(Input::RetrySave);
    let reloaded = Tab::open(TICTACTOE, TWO_PLAYERS, &store);
    assert_eq!((reloaded.moves(), reloaded.session.tally()), (tab.moves(), [1, 1, 0]));
}

#[test]
fn a_cleared_save_returns_with_the_next_move_of_a_person() {
    let (mut tab, mut other) = two_tabs();
    tab.play("a1");
    other.send(Input::ClearSaved);
    tab.send(Input::Refresh);
    assert_eq!(
        (tab.session.trouble(), other.session.trouble(), tab.store.get()),
        (Some(Trouble::Cleared), None, None)
    );
    tab.play("a2");
    assert_eq!(Tab::open(TICTACTOE, TWO_PLAYERS, &tab.store).moves(), "a1 a2");
    tab.play("b1");
    assert_eq!((tab.session.trouble(), tab.errors()), (None, vec!["storage-failed"]));
}

#[test]
fn a_tab_that_only_saw_a_bad_save_follows_the_one_that_discards_it() {
    let (mut one, mut two) = two_tabs();
    one.play("a1");
    two.send(Input::Refresh);
    one.store.text.replace(Some("{".into()));
    two.send(Input::Refresh);
    one.play("b2");
    one.send(Input::DiscardSave);
    two.send(Input::Refresh);
    assert_eq!((two.moves().as_str(), two.session.trouble()), ("a1 b2", None));
}

#[test]
fn tabs_follow_each_other_in_silence_and_their_results_add_up() {
    let (mut one, mut two) = two_tabs();
    one.play(X_WINS);
    assert_eq!(two.send(Input::Refresh).events, []);
    assert_eq!((two.moves().as_str(), two.session.tally()), (X_WINS, [1, 0, 0]));

    // Neither hears of the other's writes here, but each looks before it moves.
    two.send(Input::NewGame);
    for (index, square) in X_WINS.split(' ').enumerate() {
        [&mut one, &mut two][index % 2].play(square);
    }
    assert_eq!(one.session.tally(), [2, 0, 0]);
}

#[test]
fn a_following_tab_leaves_the_reply_to_the_other_and_never_repeats_it() {
    let store = Rc::default();
    let (mut one, mut two) = (Tab::open(TICTACTOE, &[], &store), Tab::open(TICTACTOE, &[], &store));
    one.send(play("a1"));
    two.send(Input::Refresh);
    assert!(one.session.job().unwrap().1.grace == 0 && two.session.job().unwrap().1.grace > 0);
    let late = two.answer().unwrap();
    one.finish_jobs();
    assert_eq!((two.send(late).events, two.moves().as_str()), (vec![], "a1 b2"));
}
