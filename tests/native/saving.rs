//! Saves: their format, damage to them, storage that fails, and tabs that share a key.

use std::rc::Rc;

use pencil_games::game::rng::Rng;
use pencil_games::play::settings::Setting;
use pencil_games::save::format;
use pencil_games::save::tally_format::write_tally;
use pencil_games::save::trouble::Trouble;
use pencil_games::session::{Event, Input, Question};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::memory::{KEY, Memory, View, to_serde};
use crate::seeded::seeded;
use crate::session::X_WINS;
use crate::support::{DOTS, TICTACTOE, mutate};
use crate::tab::{Tab, play};

const TWO_PLAYERS: &[(&str, &str)] = &[("opponent", "human")];
const DOTS_V1: &str = include_str!("../fixtures/saves/v1-dots-and-boxes.json");
pub const TICTACTOE_V1: &str = include_str!("../fixtures/saves/v1-tic-tac-toe.json");
const DOTS_V2: &str = include_str!("../fixtures/saves/v2-dots-and-boxes.json");
const TICTACTOE_V2: &str = include_str!("../fixtures/saves/v2-tic-tac-toe.json");
const DOTS_V3: &str = include_str!("../fixtures/saves/v3-dots-and-boxes.json");
const TICTACTOE_V3: &str = include_str!("../fixtures/saves/v3-tic-tac-toe.json");

/// What the tab would save, if it were alone under its key.
fn saved(tab: &Tab) -> Value {
    let store = View { memory: &tab.store, first_key: KEY };
    format::write(&store, 0, tab.session.board(), Vec::new(), tab.session.scorebook()).parse().unwrap()
}

fn two_tabs() -> (Tab, Tab) {
    let store = Rc::default();
    (Tab::open(TICTACTOE, TWO_PLAYERS, &store), Tab::open(TICTACTOE, TWO_PLAYERS, &store))
}

/// Asserts that the tab holds everything in `old`, which is one board of a save of version 1 or 2.
fn assert_holds(tab: &Tab, old: &Value, tallies: &Value) {
    assert_eq!(tab.events, [Event::Ready { restored: true }]);
    let new = saved(tab);
    for (field, value) in old["match"].as_object().unwrap() {
        match (field.as_str(), value) {
            ("counted", &Value::Bool(is_counted)) => {
                assert_eq!(new["match"][field], if is_counted { "yes" } else { "no" })
            }
            ("computerOpens", _) => assert_eq!(&new["match"]["swapped"], value),
            ("start", _) => assert_eq!(tab.session.played().start(), *value),
            ("exercise", Value::Object(fields)) => fields
                .iter()
                .for_each(|(name, value)| assert_eq!(&new["match"][field][name], value, "{name}")),
            // A match without names of its own showed the typed ones.
            ("names", _) if *value == json!([null, null]) => {}
            _ => assert_eq!(&new["match"][field], value, "{field}"),
        }
    }
    for (field, value) in old["settings"].as_object().unwrap() {
        assert_eq!(&new["settings"][field], value, "{field}");
    }
    assert_eq!([&new["hint"], &new["review"]], [&old["hint"], &old["review"]]);
    assert_eq!(&new["names"], old.get("names").unwrap_or(&json!([null, null])));
    let opponent = tab.session.roster().opponent();
    assert_eq!(to_serde(&write_tally(tab.session.tally(), opponent).into()), tallies[opponent.name()]);
    assert_eq!(new["tallies"]["computer"], tallies["computer"]);
}

#[test]
fn saves_of_versions_1_and_2_open_whole() {
    let ladder = (true, &[("size", "2"), ("strategy", "ladder")][..], DOTS_V2);
    for (is_dots, pairs, text) in SAVES[..4].iter().copied().chain([ladder]) {
        let tab = Tab::open(if is_dots { DOTS } else { TICTACTOE }, pairs, &Memory::holding(text));
        let old: Value = text.parse().unwrap();
        let is_own = |board: &&Value| board["attributes"] == tab.session.attributes().signature;
        let board = old["others"].as_array().into_iter().flatten().find(is_own).unwrap_or(&old);
        assert_holds(&tab, board, &old["tallies"]);
        if old["version"] == 2 {
            assert_eq!([&saved(&tab)["level"], &saved(&tab)["applied"]], [&old["level"], &old["applied"]]);
        }
        assert_eq!(tab.store.get().unwrap(), text, "opening a save does not rewrite it");
    }
}

#[test]
fn an_older_save_keeps_its_other_matches_when_it_is_rewritten() {
    let store = Memory::holding(DOTS_V2);
    let pair = [("size", "2"), ("opponent", "human")];
    let before = saved(&Tab::open(DOTS, &pair, &store));
    Tab::open(DOTS, &[("size", "2"), ("strategy", "ladder")], &store).send(Input::NewGame);
    assert_eq!(store.get().unwrap().parse::<Value>().unwrap()["version"], 3);
    assert_eq!(saved(&Tab::open(DOTS, &pair, &store)), before);
}

#[test]
fn an_older_save_gets_the_makers_of_its_moves_from_who_sat_where() {
    let tab = Tab::open(TICTACTOE, &[("position", "b2")], &Memory::holding(TICTACTOE_V1));
    assert_eq!((tab.moves().as_str(), &saved(&tab)["match"]["makers"]), ("b2 a1 a3 b1 c1", &json!("spcpc")));
}

type Pairs = &'static [(&'static str, &'static str)];

/// Whether the game is dots and boxes, the attributes, and the save.
const SAVES: [(bool, Pairs, &str); 6] = [
    (true, &[("size", "2")], DOTS_V1),
    (false, &[("position", "b2")], TICTACTOE_V1),
    (true, &[("size", "2"), ("opponent", "human")], DOTS_V2),
    (false, &[("puzzle", "medium"), ("seed", "1")], TICTACTOE_V2),
    (true, &[("size", "2"), ("opponent", "human"), ("setup", "a1-b1 a2-b2 a1-a2 b1-b2 a1=second")], DOTS_V3),
    (false, &[("position", "a1 b1 b2 c3"), ("goal", "win")], TICTACTOE_V3),
];

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_match_survives_a_reload_and_a_checkpoint_at_any_point(seed: u32, kind in 0..6_usize) {
        let (rules, pair) = [
            (DOTS, ("position", "")),
            (DOTS, ("position", "a1-b1")),
            (TICTACTOE, ("position", "")),
            (TICTACTOE, ("position", "a1")),
            (TICTACTOE, ("goal", "draw")),
            (TICTACTOE, ("puzzle", "easy")),
        ][kind];
        let (mut tab, mut rng) = (Tab::new(rules, &[pair]), Rng::new(seed, 0));
        tab.finish_jobs();
        tab.play_first_free();
        for _ in 0..150 {
            let input = tab.random_input(&mut rng);
            tab.send(input);
            let reloaded = tab.reloaded();
            let mut told = reloaded.events.iter().filter(|&event| *event != Event::Values);
            let is_restored = told.next() == Some(&Event::Ready { restored: true }) && told.next().is_none();
            prop_assert!(is_restored || tab.session.awaits_puzzle());
            prop_assert_eq!((saved(&reloaded), reloaded.session.record()), (saved(&tab), tab.session.record()));
            prop_assert_eq!(reloaded.session.is_computers_turn(), tab.session.is_computers_turn());
            if rng.below(5) == 0 {
                tab.resume();
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(12_000))]

    #[test]
    fn a_damaged_save_is_left_untouched_or_opens_as_a_playable_match(seed: u32, kind in 0..SAVES.len(), is_cut: bool) {
        let ((is_dots, pairs, whole), mut rng) = (SAVES[kind], Rng::new(seed, 0));
        let cut = whole.chars().take(rng.below(whole.trim().chars().count())).collect();
        let text: String = if is_cut { cut } else { mutate(whole, &mut rng) };
        let mut tab = Tab::open(if is_dots { DOTS } else { TICTACTOE }, pairs, &Memory::holding(&text));
        let is_unreadable = tab.session.trouble().is_some_and(Trouble::is_unreadable);
        prop_assert!(is_unreadable || !is_cut, "a save that is cut off must not open");
        tab.send(Input::Undo);
        tab.play_to_end();
        if is_unreadable {
            prop_assert_eq!((tab.store.get(), tab.errors()), (Some(text), vec!["save-unreadable"]));
        }
    }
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
        (edited("/version", json!(4)), Trouble::Newer),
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
    for input in [Input::Hint, Input::NewGame, Input::ResetTally] {
        tab.send(input);
        tab.finish_jobs();
    }
    tab.configure(&[("first", "human")]);
    assert_eq!(tab.store.get(), None);
    tab.send(Input::Set(Setting::Size, "4".into()));
    assert_eq!(Tab::open(TICTACTOE, &[], &tab.store).session.history().size().columns, 4);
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
    one.store.put(KEY, "{");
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
    assert!(one.job().unwrap().grace == 0 && two.job().unwrap().grace > 0);
    let late = two.answer().unwrap();
    one.finish_jobs();
    assert_eq!((two.send(late).events, two.moves().as_str()), (vec![], "a1 b2"));
}

#[test]
fn a_win_that_two_tabs_play_while_storage_is_full_counts_once() {
    let mut one = Tab::new(TICTACTOE, &[("position", "a1 c3 b1")]);
    one.send(play("c2"));
    let mut two = one.reloaded();
    one.store.is_full.set(true);
    one.finish_jobs();
    two.finish_jobs();
    one.store.is_full.set(false);
    one.send(Input::RetrySave);
    two.send(Input::RetrySave);
    one.send(Input::Refresh);
    for tab in [&one, &two, &one.reloaded()] {
        assert_eq!(
            (tab.moves().as_str(), tab.session.tally(), tab.session.trouble()),
            ("a1 c3 b1 c2 c1", [0, 1, 0], None)
        );
    }
}

#[test]
fn each_failed_retry_is_counted_for_the_player_to_see() {
    let (mut tab, _) = two_tabs();
    tab.store.is_full.set(true);
    tab.play("a1");
    for count in [1, 2] {
        tab.send(Input::RetrySave);
        assert_eq!(tab.session.sync().failed_retries(), count);
    }
    tab.store.is_full.set(false);
    tab.play("a2");
    assert_eq!(tab.session.sync().failed_retries(), 0);
}

#[test]
fn the_player_is_asked_before_a_delete_and_no_score_comes_back() {
    let (mut tab, _) = two_tabs();
    tab.play(X_WINS);
    tab.send(Input::Ask(Question::DeleteSave));
    assert!(tab.store.get().is_some());
    tab.send(Input::Reply(true));
    assert_eq!((tab.store.get(), tab.session.tally()), (None, [0; 3]));
    tab.send(Input::NewGame);
    tab.play("a1");
    assert_eq!(tab.reloaded().session.tally(), [0; 3]);
}

#[test]
fn no_number_in_a_save_can_make_a_board_panic() {
    fn numbers(value: &Value, path: String) -> Vec<String> {
        match value {
            Value::Number(_) | Value::Null => vec![path],
            Value::Object(fields) => {
                fields.iter().flat_map(|(key, value)| numbers(value, format!("{path}/{key}"))).collect()
            }
            _ => Vec::new(),
        }
    }
    for (is_dots, pairs, text) in SAVES {
        let whole: Value = text.parse().unwrap();
        for path in numbers(&whole, String::new()) {
            for value in [json!(-128), json!(0), json!(1), json!(5), json!(255), json!("awaited")] {
                let mut save = whole.clone();
                *save.pointer_mut(&path).unwrap() = value;
                let mut tab = Tab::open(
                    if is_dots { DOTS } else { TICTACTOE },
                    pairs,
                    &Memory::holding(&save.to_string()),
                );
                for input in [
                    Input::Restart,
                    Input::Undo,
                    Input::Set(Setting::First, "computer".into()),
                    Input::NewGame,
                ] {
                    tab.send(input);
                    assert!(
                        tab.play_to_end().is_over() || tab.session.played().resigned().is_some(),
                        "{path}"
                    );
                }
            }
        }
    }
}
