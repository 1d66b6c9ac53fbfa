//! Turns, settings, undo, hints and the tally.

use pencil_games::game::Seat;
use pencil_games::play::roster::Player;
use pencil_games::play::settings::Setting;
use pencil_games::session::{Effects, Event, Input, Question, Source};

use crate::support::{DOTS, TICTACTOE};
use crate::tab::{Tab, play};

const TWO_PLAYERS: &[(&str, &str)] = &[("opponent", "human")];
pub const X_WINS: &str = "a1 a2 b1 b2 c1";

#[test]
fn a_refused_input_changes_nothing() {
    let mut tab = Tab::new(TICTACTOE, &[]);
    assert_eq!(tab.refusal(Input::Undo), Some("unavailable"));
    assert_eq!(tab.refusal(Input::Review), Some("unavailable"));
    assert_eq!(tab.refusal(play("z9")), Some("illegal-move"));
    assert_eq!(tab.store.get(), None);

    tab.send(play("a1"));
    assert_eq!(tab.refusal(play("b1")), Some("not-your-turn"));
    assert_eq!(tab.refusal(Input::Hint), Some("not-your-turn"));
    tab.finish_jobs();
    assert_eq!(tab.refusal(play("a1")), Some("illegal-move"));
    assert_eq!(tab.moves(), "a1 b2");

    tab.play_to_end();
    assert_eq!(tab.refusal(play("c3")), Some("game-over"));
}

#[test]
fn an_answer_to_an_old_ticket_is_dropped() {
    let interruptions: [fn(&mut Tab) -> Effects; 2] =
        [|tab| tab.send(Input::NewGame), |tab| tab.configure(&[("size", "4")])];
    for interrupt in interruptions {
        let mut tab = Tab::new(TICTACTOE, &[("first", "computer"), ("seed", "1")]);
        let stale = tab.answer().unwrap();
        interrupt(&mut tab);
        tab.send(stale);
        assert_eq!(tab.moves(), "");
        tab.finish_jobs();
        assert_eq!(tab.session.history().moves().len(), 1);
    }
}

#[test]
fn a_seed_repeats_the_match_and_without_one_matches_differ() {
    let two_matches = |pairs: &[(&str, &str)]| {
        let mut tab = Tab::new(DOTS, pairs);
        [(); 2].map(|()| {
            tab.send(Input::NewGame);
            tab.play_to_end();
            tab.moves()
        })
    };
    let ([one, two], [three, four]) = (two_matches(&[("seed", "5")]), two_matches(&[]));
    assert!(one == two && three != four);
}

#[test]
fn undo_returns_to_before_the_last_move_of_a_person() {
    let mut tab = Tab::new(TICTACTOE, &[("first", "computer"), ("position", "a1 c3")]);
    tab.finish_jobs();
    assert_eq!(tab.refusal(Input::Undo), Some("unavailable"));
    tab.play("b1");
    tab.send(Input::Undo);
    assert_eq!(tab.moves(), "a1 c3 b2");

    // Also while the computer is thinking.
    tab.send(play("b1"));
    tab.send(Input::Undo);
    assert_eq!((tab.moves().as_str(), tab.job()), ("a1 c3 b2", None));
}

#[test]
fn a_match_counts_once_and_an_abandoned_one_not_at_all() {
    let mut tab = Tab::new(TICTACTOE, TWO_PLAYERS);
    tab.play("b2");
    tab.send(Input::NewGame);
    tab.play(X_WINS);
    assert_eq!(tab.events.last(), Some(&Event::Over { counted: true }));
    assert!(!tab.session.played().is_assisted());

    tab.send(Input::Undo);
    tab.play("c3 c2");
    assert_eq!(tab.events.last(), Some(&Event::Over { counted: false }));
    assert!(tab.session.played().is_assisted());
    assert_eq!(tab.session.tally(), [1, 0, 0]);
}

#[test]
fn each_mode_has_its_own_tally_and_a_reset_asks_first() {
    let mut tab = Tab::new(TICTACTOE, &[("strategy", "unbeatable")]);
    tab.play_to_end();
    tab.send(Input::Set(Setting::Opponent, "human".into()));
    tab.send(Input::NewGame);
    tab.play(X_WINS);
    for (yes, tally) in [(false, [1, 0, 0]), (true, [0, 0, 0])] {
        tab.send(Input::Ask(Question::ResetTally));
        assert_eq!(tab.session.tally(), [1, 0, 0]);
        tab.send(Input::Reply(yes));
        assert_eq!((tab.session.scorebook().against_computer, tab.session.tally()), ([0, 1, 0], tally));
    }
}

#[test]
fn dots_settings_wait_once_a_person_has_moved_and_a_match_under_way_is_not_dropped_unasked() {
    let mut tab = Tab::new(DOTS, &[("first", "computer")]);
    tab.finish_jobs();
    assert_eq!(tab.send(Input::Ask(Question::NewGame)).events, [Event::Start], "only the computer had moved");
    tab.send(Input::Set(Setting::Size, "4".into()));
    tab.send(Input::Set(Setting::First, "human".into()));
    assert_eq!((tab.session.history().size().columns, tab.session.settings_wait()), (4, false));

    tab.play("a1-b1");
    tab.send(Input::Set(Setting::Size, "5".into()));
    assert_eq!((tab.session.history().size().columns, tab.session.settings_wait()), (4, true));
    tab.send(Input::Ask(Question::NewGame));
    assert_eq!((tab.session.question(), tab.session.history().moves().len()), (Some(Question::NewGame), 2));
    tab.send(Input::Reply(true));
    assert_eq!((tab.session.question(), tab.moves().as_str()), (None, ""));
}

#[test]
fn tic_tac_toe_settings_apply_at_once_until_a_person_has_moved() {
    let mut tab = Tab::new(TICTACTOE, &[]);
    tab.send(Input::Set(Setting::First, "computer".into()));
    tab.finish_jobs();
    tab.send(Input::Set(Setting::Size, "4".into()));
    tab.finish_jobs();
    assert_eq!(
        (tab.session.history().size().columns, tab.session.roster().player(Seat::Second)),
        (4, Player::Human)
    );

    tab.play("a1");
    tab.send(Input::Set(Setting::Size, "5".into()));
    assert!(tab.session.settings_wait());
    tab.send(Input::Ask(Question::NewGame));
    assert_eq!(tab.session.history().size().columns, 5);
}

#[test]
fn alternate_swaps_the_opener_each_match() {
    let mut tab = Tab::new(TICTACTOE, &[("first", "alternate")]);
    for opener in [Player::Human, Player::Computer, Player::Human] {
        tab.send(Input::Set(
            Setting::Strategy,
            if opener == Player::Human { "easy" } else { "medium" }.into(),
        ));
        assert_eq!(tab.session.roster().player(Seat::First), opener);
        tab.send(Input::NewGame);
    }
}

#[test]
fn only_a_game_attribute_that_differs_after_parsing_starts_a_match() {
    let mut tab = Tab::new(DOTS, &[("size", "4"), ("seed", "x")]);
    tab.play("a1-b1");
    let same = tab.configure(&[("size", "4 X 4"), ("delay", "0"), ("seed", "x")]);
    assert_eq!((same.events, tab.session.history().moves().len()), (vec![], 2));
    let changed = tab.configure(&[("size", "5"), ("strategy", "casual")]);
    assert_eq!((changed.events, tab.moves().as_str()), (vec![Event::Start], ""));
}

#[test]
fn in_a_position_first_says_who_moves_next_and_a_new_match_returns_to_it() {
    let mut tab = Tab::new(TICTACTOE, &[("position", "b2")]);
    assert_eq!(tab.session.roster().player(Seat::Second), Player::Human);
    assert_eq!(tab.refusal(Input::Set(Setting::Size, "4".into())), Some("bad-setting"));
    tab.play("a1");
    tab.send(Input::NewGame);
    assert_eq!(tab.moves(), "b2");
}

#[test]
fn a_diagram_takes_moves_only_from_the_page_and_saves_nothing() {
    let mut tab = Tab::new(TICTACTOE, &[("readonly", ""), ("first", "computer")]);
    tab.send(Input::Play("c3".into(), Source::User));
    tab.play(X_WINS);
    assert_eq!((tab.moves().as_str(), tab.store.get()), (X_WINS, None));
}

#[test]
fn a_hint_marks_a_move_until_the_next_one_and_makes_the_match_assisted() {
    let mut tab = Tab::new(TICTACTOE, TWO_PLAYERS);
    tab.play("a1 a2 b1 b2");
    tab.send(Input::Hint);
    tab.finish_jobs();
    assert_eq!(
        tab.session.board().hint().map(|hint| tab.session.history().game().write(hint.at)).unwrap(),
        "c1"
    );
    tab.play("c1");
    assert!(tab.session.board().hint().is_none() && tab.session.played().is_assisted());
}
