//! Names, seats, resigning, marks and the ladder's `auto`.

use pencil_games::game::{Point, Seat};
use pencil_games::play::text::read_names;
use pencil_games::session::{Event, Input, Source};

use crate::support::{DOTS, TICTACTOE};
use crate::tab::Tab;

#[test]
fn names_are_read_as_people_type_them() {
    let family = "👨‍👩‍👧‍👦".repeat(20);
    for (text, names) in [
        ("Ada,Bo", ["Ada", "Bo"]),
        ("  Ada \u{a0} L ,\tBo\n,", ["Ada L", "Bo"]),
        (", Bo", ["", "Bo"]),
        ("太郎、花子", ["太郎", "花子"]),
        ("ليلى، عمر", ["ليلى", "عمر"]),
        (r#"["Ada","B, o"]"#, ["Ada", "B, o"]),
        (r#""The ""Fox""", Bo "B" B"#, [r#"The "Fox""#, r#"Bo "B" B"#]),
        ("\u{202e}Ada", ["Ada", ""]),
        (&family, [&family, ""]),
    ] {
        assert_eq!(read_names(text).unwrap().map(Option::unwrap_or_default), names, "{text}");
    }
    assert!(read_names(&"漢".repeat(40)).is_ok() && read_names(&"漢".repeat(41)).is_err());
}

#[test]
fn the_pages_names_win_and_typed_ones_are_saved_for_two_players_only() {
    let names =
        |tab: &Tab| Seat::BOTH.map(|seat| tab.session.roster().name(seat).unwrap_or_default().to_owned());
    let mut tab = Tab::new(TICTACTOE, &[("opponent", "human"), ("names", "Ada")]);
    tab.play("a1");
    tab.send(Input::Name(0, "Eve".into()));
    tab.send(Input::Name(1, " Bo ".into()));
    assert_eq!(names(&tab.reloaded()), ["Ada", "Bo"]);
    assert_eq!((tab.configure(&[("names", "")]).events, tab.moves().as_str()), (vec![], "a1"));
    assert_eq!(names(&tab), ["Eve", "Bo"]);
    tab.configure(&[("opponent", "computer")]);
    assert_eq!(names(&tab), ["", ""]);
}

#[test]
fn a_seat_takes_input_on_its_own_turn_and_undoes_its_own_move() {
    let mut tab = Tab::new(TICTACTOE, &[("opponent", "human"), ("seat", "second")]);
    assert_eq!(tab.refusal(Input::Play("a1".into(), Source::User)), Some("not-your-turn"));
    tab.play("a1");
    assert_eq!(tab.refusal(Input::Undo), Some("unavailable"));
    assert_eq!(tab.refusal(Input::Play("b2".into(), Source::User)), None);
    tab.play("c3");
    tab.send(Input::Undo);
    assert_eq!((tab.configure(&[("seat", "first")]).events, tab.moves().as_str()), (vec![], "a1"));
    assert!(!tab.session.accepts_moves());
}

#[test]
fn resigning_is_a_loss_for_the_human_the_seat_or_the_player_on_turn() {
    let pair = ("opponent", "human");
    for (pairs, player, loser, tally) in [
        (&[("first", "computer")][..], None, Seat::Second, [0, 1, 0]),
        (&[], Some("Computer"), Seat::Second, [1, 0, 0]),
        (&[pair, ("seat", "second")], None, Seat::Second, [1, 0, 0]),
        (&[pair], None, Seat::First, [0, 1, 0]),
    ] {
        let mut tab = Tab::new(DOTS, pairs);
        assert_eq!(tab.refusal(Input::Resign(Some("nobody".into()))), Some("bad-setting"));
        assert_eq!(tab.send(Input::Resign(player.map(Into::into))).events, [Event::Over { counted: true }]);
        assert_eq!((tab.refusal(Input::Resign(None)), tab.job()), (Some("game-over"), None));
        let reloaded = tab.reloaded();
        assert_eq!((reloaded.session.played().resigned(), reloaded.session.tally()), (Some(loser), tally));
        assert!(reloaded.session.can_review());
    }
}

#[test]
fn undo_takes_back_a_resignation_which_has_counted() {
    let mut tab = Tab::new(TICTACTOE, &[("opponent", "human")]);
    tab.play("a1 a2 b1 b2");
    tab.send(Input::Resign(None));
    tab.send(Input::Undo);
    tab.play("c1");
    assert_eq!((tab.events.last(), tab.session.tally()), (Some(&Event::Over { counted: false }), [0, 1, 0]));
}

#[test]
fn marks_are_read_as_people_type_them_and_a_bad_one_is_named() {
    let read = |marks| Tab::new(DOTS, &[("marks", marks)]).session.marks();
    for text in ["a1-a2 b1=Ab c1-d1=1", "A2 – A1, b1 = Ab;\nd1c1=1"] {
        let marks: Vec<_> = read(text).unwrap().into_iter().map(|mark| (mark.centre, mark.label)).collect();
        assert_eq!(
            marks,
            [(0, 1, ""), (3, 1, "Ab"), (5, 0, "1")].map(|(x, y, label)| (Point { x, y }, label.into()))
        );
    }
    for (text, cause) in
        [("a1 d4", "\"d4\", which is not on this board"), ("a1=four", "\"four\", which is too long")]
    {
        assert!(read(text).unwrap_err().message.contains(cause));
        assert_eq!(Tab::new(DOTS, &[("marks", text)]).errors(), ["bad-setting"]);
    }
}

#[test]
fn auto_goes_up_after_an_unassisted_win_and_down_after_a_loss_and_is_saved() {
    let mut tab = Tab::new(DOTS, &[("strategy", "ladder")]);
    let mut levels = Vec::new();
    for (loser, is_assisted) in [
        ("computer", false),
        ("computer", true),
        ("human", true),
        ("human", false),
        ("human", false),
        ("human", false),
    ] {
        levels.extend(tab.session.played().terms().level);
        if is_assisted {
            tab.play("a1-b1");
            tab.send(Input::Undo);
        }
        tab.send(Input::Resign(Some(loser.into())));
        tab = tab.reloaded();
        tab.send(Input::NewGame);
    }
    assert_eq!((levels, tab.session.played().terms().level), (vec![3, 4, 4, 3, 2, 1], Some(1)));

    tab.configure(&[("level", "7")]);
    tab.send(Input::Resign(Some("computer".into())));
    assert_eq!(
        (tab.session.played().terms().level, tab.session.scorebook().level, tab.session.next_level()),
        (Some(7), 1, None)
    );
}
