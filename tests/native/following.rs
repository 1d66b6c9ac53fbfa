//! Which match a board shows as its element changes, and that no change loses one.

use std::rc::Rc;

use pencil_games::session::{Event, Input};

use crate::memory::Memory;
use crate::saving::TICTACTOE_V1;
use crate::session::X_WINS;
use crate::support::TICTACTOE;
use crate::tab::Tab;

fn pair(more: &[(&str, &str)], store: &Rc<Memory>) -> Tab {
    Tab::open(TICTACTOE, &[&[("opponent", "human")], more].concat(), store)
}

#[test]
fn whatever_arrives_late_finds_its_save_again() {
    for id in ["game", ""] {
        for late in [
            ("position", "b2"),
            ("id", "late"),
            ("path", "/late"),
            ("storage-key", "late"),
            ("storage", "session"),
        ] {
            let store = Rc::default();
            let [mut first, mut second] = [(); 2].map(|()| pair(&[("id", id)], &store));
            first.configure(&[late]);
            first.play("a1");
            assert_eq!(second.configure(&[late]).events, [Event::Start]);
            assert_eq!(
                [second.moves(), first.reloaded().moves()],
                [first.moves(), first.moves()],
                "{late:?}"
            );
        }
    }
}

#[test]
fn a_new_storage_key_opens_that_keys_save() {
    let mut tab = pair(&[("storage-key", "one")], &Rc::default());
    tab.play(X_WINS);
    tab.configure(&[("storage-key", "two")]);
    assert_eq!((tab.moves().as_str(), tab.session.tally()), ("", [0; 3]));
    tab.play("c3");
    tab.configure(&[("storage-key", "one")]);
    assert_eq!((tab.moves().as_str(), tab.session.tally()), (X_WINS, [1, 0, 0]));
    tab.configure(&[("storage-key", "two")]);
    assert_eq!(tab.moves(), "c3");
}

#[test]
fn a_board_in_play_keeps_its_key_and_starts_again_on_a_change_even_when_that_is_undone() {
    for id in ["game", ""] {
        let mut tab = pair(&[("id", id)], &Rc::default());
        tab.play(X_WINS);
        tab.configure(&[("path", "/away")]);
        tab.configure(&[("path", "/")]);
        assert_eq!(tab.moves(), X_WINS);
        for size in ["4", "3"] {
            assert_eq!(tab.configure(&[("size", size)]).events, [Event::Start]);
            let reloaded = tab.reloaded();
            assert_eq!(
                (tab.moves() + &reloaded.moves(), reloaded.session.tally()),
                (String::new(), [1, 0, 0])
            );
        }
    }
}

#[test]
fn a_router_that_reuses_a_board_for_another_page_opens_that_pages_match() {
    let mut tab = pair(&[("id", ""), ("position", "a1")], &Rc::default());
    tab.play("b1");
    tab.configure(&[("path", "/two"), ("position", "c3")]);
    tab.play("a2");
    tab.configure(&[("path", "/"), ("position", "a1")]);
    assert_eq!(tab.moves(), "a1 b1");
}

#[test]
fn a_diagram_or_a_bad_value_touches_no_save_and_the_match_comes_back() {
    let detours: [&[_]; 4] = [
        &[("readonly", ""), ("position", "a1 a2 b1 b2")],
        &[("readonly", "")],
        &[("size", "9")],
        &[("position", "z9")],
    ];
    for storage in ["local", "none"] {
        for detour in detours {
            let own = [("size", "4"), ("position", "a1"), ("readonly", "false"), ("storage", storage)];
            let mut tab = pair(&own, &Rc::default());
            tab.play("b2 c3");
            let before = tab.store.get();
            tab.configure(detour);
            if detour[0].0 == "readonly" {
                tab.play_to_end();
            }
            tab.resume();
            tab.configure(&own);
            assert_eq!(
                (tab.moves().as_str(), tab.session.tally(), tab.store.get()),
                ("a1 b2 c3", [0; 3], before)
            );
        }
    }
}

#[test]
fn a_bad_storage_does_not_save_what_was_played_with_storage_off() {
    let mut tab = pair(&[], &Rc::default());
    tab.play("a1");
    tab.configure(&[("storage", "none")]);
    tab.play("b2");
    let before = tab.store.get();
    tab.configure(&[("storage", "nnoe")]);
    tab.configure(&[("storage", "none")]);
    assert_eq!((tab.moves().as_str(), tab.store.get()), ("a1 b2", before));
}

#[test]
fn a_board_that_follows_its_element_to_a_copy_of_its_match_keeps_it() {
    let mut tab = pair(&[], &Rc::default());
    tab.play("a1");
    tab.configure(&[("storage", "session")]);
    let mut reloaded = tab.reloaded();
    assert_eq!(
        (reloaded.configure(&[("storage", "local")]).events, reloaded.moves().as_str()),
        (vec![], "a1")
    );
}

#[test]
fn a_restart_replaces_no_match_that_the_board_has_not_shown_until_someone_plays() {
    let store = Rc::default();
    let mut large = pair(&[("size", "4")], &store);
    large.play("d4");
    let mut tab = pair(&[], &store);
    tab.play("a1");
    for size in ["4", "3", "4"] {
        tab.configure(&[("size", size)]);
        assert_eq!([tab.moves(), large.reloaded().moves()], ["", "d4"]);
    }
}

#[test]
fn a_match_played_under_a_bad_value_is_saved_beside_the_other() {
    let mut tab = pair(&[("size", "4")], &Rc::default());
    tab.play("d4");
    tab.configure(&[("size", "9")]);
    tab.play("a1");
    assert_eq!(tab.reloaded().moves(), "a1");
    tab.configure(&[("size", "4")]);
    assert_eq!([tab.moves(), tab.reloaded().moves()], ["d4", "d4"]);
}

#[test]
fn a_win_while_storage_is_off_or_elsewhere_is_kept_with_no_notice() {
    for area in ["none", "session"] {
        let mut tab = pair(&[], &Rc::default());
        tab.play("a1");
        tab.configure(&[("storage", area)]);
        tab.play("a2 b1 b2 c1");
        tab.configure(&[("storage", "local")]);
        let reloaded = tab.reloaded();
        assert_eq!(
            (reloaded.moves().as_str(), reloaded.session.tally(), tab.errors()),
            (X_WINS, [1, 0, 0], vec![])
        );
    }
}

#[test]
fn boards_with_one_key_and_different_attributes_keep_both_matches_and_one_tally() {
    let store = Rc::default();
    let (mut small, mut large) = (pair(&[], &store), pair(&[("size", "4")], &store));
    large.play("d4");
    small.play(X_WINS);
    large.play("a1");
    let [small, large] = [small.reloaded(), large.reloaded()];
    assert_eq!([small.moves(), large.moves()], [X_WINS, "d4 a1"]);
    assert_eq!([small.session.tally(), large.session.tally()], [[1, 0, 0]; 2]);
}

#[test]
fn a_save_that_version_1_left_under_the_first_key_is_found_until_it_is_deleted() {
    for late in [
        &[("position", "b2")][..],
        &[("position", "b2"), ("id", "late")],
        &[("position", "b2"), ("storage-key", "late")],
    ] {
        let store = Rc::new(Memory::default());
        store.put("/?3x3,computer,medium,human,", TICTACTOE_V1);
        let open = || {
            let mut tab = Tab::open(TICTACTOE, &[("id", "")], &store);
            tab.configure(late);
            tab
        };
        let mut tab = open();
        assert_eq!((tab.moves().as_str(), tab.session.tally()), ("b2 a1 a3 b1 c1", [0, 1, 0]));
        tab.send(Input::Undo);
        assert_eq!((open().moves().as_str(), open().session.tally()), ("b2 a1 a3", [0, 1, 0]));
        tab.send(Input::ClearSaved);
        assert_eq!(open().moves(), "b2");
    }
}
