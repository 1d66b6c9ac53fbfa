//! Moves and sizes, however they are numbered, quoted and separated.

use pencil_games::game::Rules;
use pencil_games::game::notation::{read_move, write_moves};
use proptest::prelude::*;
use proptest::sample::select;

use crate::seeded::{position, seeded};
use crate::support::{DOTS, TICTACTOE};

fn read(rules: &Rules, text: &str) -> Result<String, String> {
    let size = rules.read_size("3").unwrap();
    rules
        .read_moves(size, text)
        .map(|moves| write_moves(&*(rules.start)(size), &moves))
        .map_err(|cause| cause.to_string())
}

/// Whether the game is dots and boxes, and some moves of it.
fn games() -> impl Strategy<Value = (bool, String)> {
    prop_oneof![
        (Just(true), (0..24_usize).prop_flat_map(|left| position(DOTS, "3", left))),
        (Just(false), (0..9_usize).prop_flat_map(|left| position(TICTACTOE, "3", left))),
    ]
}

/// `#` stands for the move's number.
const LABELS: &[&str] =
    &["", "#.", "#. ", "#)", "(#) ", "#: ", "#\t", "# ", "[#] ", "#．", "- ", "* ", "• ", "・", "\u{f0b7}\t"];
const QUOTES: &[&str] =
    &["_", "\"_\"", "'_'", "“_”", "„_“", "‘_’", "« _ »", "「_」", "`_`", "**_**", "\u{2066}_\u{2069}"];
const JOINTS: &[&str] = &["-", "", " ", " – ", "--", "→", "->", "/", "\u{ad}-"];
const SEPARATORS: &[&str] = &[" ", ", ", ";", "\r\n", "\t", " | ", " → ", " => ", ". ", "、", "\u{a0}"];
const ENDINGS: &[&str] = &["", ".", "。", "\n", "…"];

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn a_decorated_list_reads_as_the_plain_one(
        (is_dots, plain) in games(),
        (label, quotes, joint) in (select(LABELS), select(QUOTES), select(JOINTS)),
        (separator, ending, is_upper) in (select(SEPARATORS), select(ENDINGS), any::<bool>()),
    ) {
        let rules = if is_dots { DOTS } else { TICTACTOE };
        let decorate = |(index, text): (usize, &str)| {
            label.replace('#', &(index + 1).to_string()) + &quotes.replace('_', &text.replace('-', joint))
        };
        let text = plain.split(' ').enumerate().map(decorate).collect::<Vec<_>>().join(separator) + ending;
        let text = if is_upper { text.to_uppercase() } else { text };
        prop_assert_eq!(read(rules, &text), Ok(plain), "{}", text);
    }

    #[test]
    fn what_is_read_has_exactly_the_letters_that_were_written(text in r"([a-c][1-3]|[a-d0-4 ,.:?→а-]){0,8}") {
        for rules in [DOTS, TICTACTOE] {
            let letters = |text: &str| {
                let mut letters: Vec<char> = text.chars().filter(|one| one.is_alphabetic()).collect();
                letters.sort_unstable();
                letters
            };
            if let Ok(moves) = read(rules, &text) {
                prop_assert_eq!(letters(&moves), letters(&text));
            }
        }
    }

    #[test]
    fn no_text_panics_and_each_refusal_says_what_would_work(text in any::<String>()) {
        for rules in [DOTS, TICTACTOE] {
            for fault in [read(rules, &text).err(), rules.read_size(&text).err().map(|cause| cause.to_string())].into_iter().flatten() {
                prop_assert!(fault.contains(": use ") || fault.contains("such as a1-b1"), "{}", fault);
            }
        }
    }
}

#[test]
fn invisible_characters_other_digits_and_rounds_are_read() {
    for text in [
        "a\u{2066}1 b\u{ad}2 c3\u{fe0f}",
        "a١ b۲ c３",
        "1. a1 b2 2. c3",
        "a1b2c3",
        "a1-b2-c3",
        "1. a1 2. b2 3. c3 4.",
    ] {
        assert_eq!(read(TICTACTOE, text).as_deref(), Ok("a1 b2 c3"), "{text}");
    }
}

#[test]
fn a_single_move_may_be_quoted() {
    for (rules, text, plain) in
        [(TICTACTOE, "“B2”.", "b2"), (DOTS, "`b1 → a1`", "a1-b1"), (DOTS, "(a1, b1)", "a1-b1")]
    {
        let game = (rules.start)(rules.read_size("3").unwrap());
        assert_eq!(game.write(read_move(&*game, text).unwrap()), plain);
    }
}

#[test]
fn what_is_ambiguous_is_refused_with_its_cause() {
    for (rules, text, fault) in [
        (TICTACTOE, "b2 \u{430}1", "2: \"\u{430}1\" is not a square, as U+0430 in it is not a plain letter"),
        (DOTS, "\u{430}1-b1", "1: \"\u{430}1-b1\" is not a line, as U+0430 in it"),
        (TICTACTOE, "🙂", "1: \"🙂\" is not a square, as U+1F642 in it"),
        (TICTACTOE, "1, 5, 9.", "1: \"1\" is not a square: use"),
        (TICTACTOE, "b2 5 c3", "2: \"5\" is not a square"),
        (TICTACTOE, "1a 2b", "1: \"1a\" is not a square"),
        (DOTS, "a1-b1-c1-c2", "1: \"a1-b1-c1-c2\" is not a line"),
        (DOTS, "a1 → b1 → c1 → c2", "1: \"a1 → b1 → c1 → c2\" is not a line"),
        (DOTS, "a1 a2-b2 c2", "1: \"a1\" is not a line"),
        (DOTS, "1. a1 2. b1", "1: \"a1\" is not a line"),
    ] {
        let message = read(rules, text).unwrap_err();
        assert!(message.starts_with(&format!("fails at move {fault}")), "{message}");
    }
}

#[test]
fn a_size_is_one_or_two_numbers() {
    for text in ["4 by 5", "4*5", "4 5", "“4x5”", "4\u{445}5", "\u{2066}4\u{ad}x5", "٤×٥"] {
        assert_eq!(DOTS.read_size(text).unwrap().name(), "4x5", "{text}");
    }
    for text in ["4.5", "4,5", "4-5", "-4", "4x", "4x5x6", "4 4 4", "4px", ""] {
        assert!(DOTS.read_size(text).unwrap_err().to_string().starts_with("is not a size: use"), "{text}");
    }
}
