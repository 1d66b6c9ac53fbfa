//! Records, lists and KSquares files, as people paste them. The files here were written for these tests.

use pencil_games::game::Rules;
use pencil_games::game::rng::Rng;
use pencil_games::import::{Known, read};
use proptest::prelude::*;

use crate::record::SAMPLE;
use crate::seeded::seeded;
use crate::support::{DOTS, TICTACTOE, mutate, random_record};

/// The game, the size, the setup and the moves; or the refusal.
fn outcome(text: &str, game: Option<&'static Rules>, size: &str) -> String {
    match read(text, Known { game, size: DOTS.read_size(size).ok() }) {
        Ok(found) => {
            let history = found.history;
            assert!(read(&found.record, Known::default()).unwrap().history == history);
            let setup = history.write_setup().unwrap_or_default();
            format!("{} {} [{setup}] {}", history.rules().tag, history.size().name(), history.write())
        }
        Err(cause) => cause.to_string(),
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_ksquares_file_is_its_moves_in_order(seed: u32) {
        let rng = &mut Rng::new(seed, 0);
        let history = random_record(DOTS, rng.pick(&["2", "3x2", "2x6", "7"]), rng.below(12), rng);
        let mut lines = vec!["# From a1 on, B to move".into(), history.size().name().replace('x', rng.pick(&[",", " , "]))];
        for &at in history.moves() {
            let centre = history.game().centre(at);
            let mut ends = [(centre.x / 2, centre.y / 2), (centre.x.div_ceil(2), centre.y.div_ceil(2))];
            rng.shuffle(&mut ends);
            lines.push(format!("{:?} - {:?}", ends[0], ends[1]));
        }
        let text = rng.pick(&["", "\u{feff}"]).to_string() + &lines.join(rng.pick(&["\n", "\r\n", "\r", "\n\n> ", "\n\t"]));
        let other = Known { game: Some(TICTACTOE), size: TICTACTOE.read_size("4").ok() };
        prop_assert!(read(&text, other).is_ok_and(|found| found.history == history), "{}", text);
        let _ = read(&mutate(&text, rng), Known::default());
    }

    #[test]
    fn no_text_makes_the_reader_panic(text in "(\\PC|[a-h][1-9]|[ \n,:=x()|+.-]|turn|[0-9]|dots and boxes){0,16}") {
        let _ = read(&text, Known::default());
    }
}

#[test]
fn a_list_says_its_game_where_it_can_and_its_size_where_it_must() {
    let whole = "a1-b1 b1-c1 a1-a2 b1-b2 c1-c2 a2-b2 b2-c2 a2-a3 b2-b3 c2-c3 a3-b3 b3-c3";
    for (text, game, size, expected) in [
        ("1. B2 a1\n2. c3", None, "", "tic-tac-toe 3x3 [] b2 a1 c3"),
        ("a1-b1, b2–b3", None, "", "dots-and-boxes 3x3 [] a1-b1 b2-b3"),
        ("a1-b1 b2-b3", Some(TICTACTOE), "4", "dots-and-boxes 3x3 [] a1-b1 b2-b3"),
        ("a1b1 b1b2", None, "", "dots-and-boxes 3x3 [] a1-b1 b1-b2"),
        ("a1 b1", Some(DOTS), "5", "dots-and-boxes 5x5 [] a1-b1"),
        ("a1 b1", None, "4", "tic-tac-toe 4x4 [] a1 b1"),
        ("4x5 a1-b1", Some(DOTS), "2", "dots-and-boxes 4x5 [] a1-b1"),
        ("5 × 5\na1-b1", None, "", "dots-and-boxes 5x5 [] a1-b1"),
        ("Dots and boxes, 4x4: a1 b1", None, "", "dots-and-boxes 4x4 [] a1-b1"),
        (
            "Hi,\nhere is our 5x5 game.\n\n> Moves: a1-b1\n> e5-e6\n\nAda",
            None,
            "",
            "dots-and-boxes 5x5 [] a1-b1 e5-e6",
        ),
        (whole, None, "", &format!("dots-and-boxes 2x2 [] {whole}")),
        ("a1 e5", None, "", "tic-tac-toe 5x5 [] a1 e5"),
        ("b1=X a1=X", Some(DOTS), "", "tic-tac-toe 3x3 [a1=x b1=x turn=o] "),
        ("a1-b1 turn=second", None, "2", "dots-and-boxes 2x2 [a1-b1 turn=second] "),
        ("turn=second", Some(DOTS), "4", "dots-and-boxes 4x4 [turn=second] "),
        ("(0,0)-(1,0) (1,0)-(1,1)", None, "2", "dots-and-boxes 2x2 [] a1-b1 b1-b2"),
        ("3,2 (0, 0) - (1, 0) (1, 0) - (1, 1)", None, "", "dots-and-boxes 3x2 [] a1-b1 b1-b2"),
        (". . .\n. . .\n. . .", Some(DOTS), "", "dots-and-boxes 2x2 [] "),
        (
            "+-+-+-+\n|X| | |\n| |O| |\n| | | |\n+-+-+-+",
            Some(DOTS),
            "",
            "tic-tac-toe 3x3 [a1=x b2=o turn=x] ",
        ),
        (&format!("{}\n{SAMPLE}", "A long mail. ".repeat(1000)), Some(DOTS), "", "tic-tac-toe 3x3 [] b2 a1"),
    ] {
        assert_eq!(outcome(text, game, size), expected, "{text}");
    }
}

#[test]
fn each_refusal_names_its_cause() {
    for (text, cause) in [
        (" \r\n", "is empty"),
        ("Dear Bo,\nsee you at six.", "holds no match or position"),
        ("-----", "holds no match or position"),
        (&"a".repeat(65537), "is too large: use at most 64 kB"),
        (&SAMPLE[..70], "is cut off"),
        (&SAMPLE.replace("a1", "a2"), "has been altered"),
        ("a1-b1 e5-e6", "needs a board of at least 4x5"),
        ("a1-b1 b1-c1 a1-c1", "fails at move 3: \"a1-c1\" does not join neighbours"),
        ("a1-b1\nbanana", "fails at move 2"),
        ("a1 b2 a1", "fails at move 3: a1 is already taken"),
        ("9x9 a1-b1", "is for a 9x9 board, which is too large"),
        ("2,1\n(0, 0) - (1, 0)", "is for a 2x1 board, which is too small: use 2 to 7"),
        ("10,10", "is for a 10x10 board, which is too large"),
        ("(0, 0) - (1, 0)", "does not start with its size"),
        ("2,2\n\n(0, 0) - (0, 3)", "on line 3, which is off the board: use dots from (0, 0) to (2, 2)"),
        ("2,2\n(0, 0) - (1, 1)", "on line 2, which does not join neighbouring dots"),
        ("2,2\n(0, 0) - (1, 0)\n(1, 0) - (0, 0)", "on line 3, which is already drawn"),
        ("2,2\n(0, 0) - (1, 0)\n(1, 0) - (", "on line 3, which is not a move"),
        (". . .\n. . .\n. . .", "could be a board of either game"),
        (&("+-+-+-+\n| | | |\n".repeat(3) + "+-+-+-+"), "box a1 is closed but has no owner"),
        ("*--*--*\n|X |O |\n*--*--*\n\n*  *  *", "does not say which side \"X\" is"),
        ("XO.\n.X.\n..O\nO am Zug", "on line 4"),
    ] {
        let message = outcome(text, None, "");
        assert!(message.contains(cause), "{text}: {message}");
    }
}
