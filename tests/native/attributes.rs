//! Attributes and notation, as people type and paste them.

use std::cell::Cell;

use pencil_games::game::Rules;
use pencil_games::game::rng::Rng;
use pencil_games::play::attributes::Area;
use pencil_games::play::controls::Control;
use pencil_games::play::game_attributes::Seed;
use pencil_games::play::history::History;
use proptest::prelude::*;
use proptest::sample::select;

use crate::seeded::check;
use crate::support::{DOTS, TICTACTOE, attributes, mutate, random_record, record};

fn error(rules: &'static Rules, name: &str, value: &str) -> String {
    let mut read = attributes(rules, &[(name, value)]);
    let errors = std::mem::take(&mut read.errors);
    read.key_errors = 0;
    assert_eq!(read, attributes(rules, &[]), "{name}={value} must fall back to the default");
    assert_eq!(errors.len(), 1);
    errors[0].message.to_string()
}

#[test]
fn a_list_of_lines_is_read_however_it_is_typed() {
    for text in [
        "A1-B1 B2-B3",
        "b1-a1 b3-b2",
        "a1b1 b2b3",
        "a1 b1 b2 b3",
        " a1 - b1 ,b2 -b3; ",
        "a 1- b 1 b2--b3",
        "a1–b1\r\nb2—b3\n",
        "\u{feff}a1\u{2011}b1\u{a0}b2\u{2212}b3\t",
        "ａ１－ｂ１、ｂ２－ｂ３",
        "1. a1-b1 2. b2-b3",
        r#"["a1-b1","b2-b3"]"#,
    ] {
        assert_eq!(record(DOTS, "3", text).write(), "a1-b1 b2-b3", "{text}");
    }
    for text in ["B2 A1", "b 2, a 1", "b2;a1", "1) b2\n2) a1"] {
        assert_eq!(record(TICTACTOE, "3", text).write(), "b2 a1", "{text}");
    }
}

#[test]
fn a_size_is_read_however_it_is_typed() {
    for text in ["4x5", "4X5", "4 × 5", " 04x5 ", "４ｘ５"] {
        assert_eq!(DOTS.read_size(text).unwrap().name(), "4x5");
    }
    assert_eq!(TICTACTOE.read_size("4x4"), TICTACTOE.read_size("4"));
}

#[test]
fn a_bad_value_falls_back_and_says_what_would_work() {
    for (rules, name, value, fault) in [
        (DOTS, "size", "9", "is too large: use 2 to 7, or columns by rows such as 4x5"),
        (DOTS, "size", "258", "is too large: use 2 to 7, or columns by rows such as 4x5"),
        (DOTS, "size", "1x3", "is too small: use 2 to 7, or columns by rows such as 4x5"),
        (TICTACTOE, "size", "3x4", "is not square: use 3 to 5"),
        (TICTACTOE, "size", "big", "is not a size: use 3 to 5"),
        (TICTACTOE, "strategy", "calm", "is not known: use easy, medium or unbeatable"),
        (DOTS, "first", "me", "is not known: use human, computer or alternate"),
        (DOTS, "opponent", "bot", "is not known: use computer or human"),
        (DOTS, "storage", "cloud", "is not known: use local, session or none"),
        (DOTS, "seed", "1.5", "is not a seed: use an integer, such as 42, or daily"),
        (DOTS, "level", "11", "is not a level: use 1 to 10, or auto"),
        (TICTACTOE, "level", "2", "is not for this game, which has no ladder: use strategy"),
        (DOTS, "seat", "third", "is not known: use first or second"),
        (DOTS, "goal", "lose", "is not known: use win or draw"),
        (DOTS, "puzzle", "evil", "is not known: use easy, medium or hard"),
        (DOTS, "names", "A, B, C", "has more than two names: put a name that holds a comma in \"quotes\""),
        (DOTS, "delay", "-1", "is not a delay: use whole milliseconds from 0 to 60000"),
        (DOTS, "delay", "60001", "is not a delay: use whole milliseconds from 0 to 60000"),
    ] {
        assert_eq!(error(rules, name, value), format!("{name}=\"{value}\" {fault}"));
    }
    assert!(
        error(DOTS, "controls", "undo redo")
            .contains("names \"redo\", which is no control: use all, none, or any of")
    );
}

#[test]
fn a_bad_position_names_the_move_and_its_place() {
    for (rules, position, fault) in [
        (DOTS, "a1-b1 a1-c1", "2: \"a1-c1\" does not join neighbours"),
        (DOTS, "a1-b1 c1 c2-c3", "2: \"c1\" is not a line"),
        (DOTS, "a1, b1", "1: \"a1\" is not a line"),
        (DOTS, "d4-e4", "1: \"d4-e4\" is off the board"),
        (DOTS, "a0-a1", "1: \"a0-a1\" is off the board"),
        (DOTS, "a1-b1 b1-c1 b1-a1", "3: a1-b1 is already drawn"),
        (TICTACTOE, "b2 a257", "2: \"a257\" is off the board: use a1 to c3"),
        (TICTACTOE, "b2 centre", "2: \"centre\" is not a square"),
        (TICTACTOE, "b2 🙂", "2: \"🙂\" is not a square"),
        (DOTS, "a1-b1 ? b1-c1", "2: \"?\" is not a line"),
        (TICTACTOE, "b1 2 a1", "2: \"2\" is not a square"),
        (TICTACTOE, "a1 a2 b1 b2 c1 c2", "6: \"c2\" comes after the end of the match"),
    ] {
        let message = error(rules, "position", position);
        assert!(message.contains(&format!("fails at move {fault}")), "{message}");
    }
}

#[test]
fn an_overlong_attribute_is_refused_with_the_limit() {
    for name in ["position", "label", "storage-key", "size", "controls"] {
        let message = error(DOTS, name, &"é".repeat(4097));
        assert!(message.ends_with("…\" is too long: use at most 4096 characters") && message.len() < 200);
    }
    assert!(attributes(DOTS, &[("label", &"é".repeat(4096))]).errors.is_empty());
}

#[test]
fn flags_numbers_and_empty_values_are_read_as_frameworks_write_them() {
    for (text, is_on) in
        [("", true), ("true", true), ("readonly", true), ("false", false), (" FALSE ", false)]
    {
        assert_eq!(attributes(DOTS, &[("readonly", text)]).readonly, is_on);
    }
    assert_eq!(attributes(DOTS, &[("size", ""), ("seed", " "), ("controls", "")]), attributes(DOTS, &[]));
    let read = attributes(DOTS, &[("seed", "-1"), ("delay", "250 ms"), ("storage", "Session")]);
    assert_eq!((read.seed, read.delay, read.storage), (Seed::Fixed(u32::MAX), 250, Area::Session));
}

#[test]
fn a_diagram_shows_no_control_but_a_review_that_is_named() {
    let shown = |pairs: &[(&str, &str)]| {
        [Control::Undo, Control::Review].map(|control| attributes(DOTS, pairs).shows(control))
    };
    assert_eq!(shown(&[]), [true, true]);
    assert_eq!(shown(&[("controls", "none")]), [false, false]);
    assert_eq!(shown(&[("controls", "Undo, hint")]), [true, false]);
    assert_eq!(shown(&[("readonly", "")]), [false, false]);
    assert_eq!(shown(&[("readonly", ""), ("controls", "undo review")]), [false, true]);
}

#[test]
fn damaged_notation_is_refused_or_read_as_legal_moves() {
    let accepted = Cell::new(0);
    let boards = select(&[(true, "2"), (true, "7x6"), (false, "3"), (false, "5")][..]);
    check(30_000, (boards, any::<u32>()), |((is_dots, size), seed)| {
        let (rules, rng) = (if is_dots { DOTS } else { TICTACTOE }, &mut Rng::new(seed, 0));
        let text = mutate(&random_record(rules, size, 2, rng).write(), rng);
        let read = attributes(rules, &[("size", size), ("position", &text), ("seed", &mutate("-12", rng))]);
        let replayed = History::new(rules, read.game.settings.size, &read.game.position);
        let read_again = record(rules, size, &replayed.write());
        prop_assert_eq!(read_again.moves(), &*read.game.position, "{}", text);
        accepted.set(accepted.get() + usize::from(!read.game.position.is_empty()));

        let size = attributes(rules, &[("size", &mutate(size, rng))]).game.settings.size;
        prop_assert_eq!(rules.read_size(&size.name()), Ok(size));
        Ok(())
    });
    assert!((100..15_000).contains(&accepted.get()), "{accepted:?}");
}
