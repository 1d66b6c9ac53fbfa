//! The one-line form of a setup, and what is refused.

use pencil_games::game::rng::Rng;
use pencil_games::game::{Seat, Status};
use proptest::prelude::*;

use super::{random_setup, try_setup};
use crate::seeded::seeded;
use crate::support::{DOTS, TICTACTOE, mutate};

const BOX: &str = "a1-b1 a1-a2 b1-b2 a2-b2";

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn the_items_may_come_in_any_order_and_any_spelling(seed: u32) {
        let rng = &mut Rng::new(seed, 0);
        let start = random_setup(rng);
        let line = start.write_setup().unwrap();
        let mut items: Vec<&str> = line.split(' ').collect();
        rng.shuffle(&mut items);
        let text = items.join(rng.pick(&[" ", ", ", "\r\n> ", ";"])).replace('=', rng.pick(&["=", " = ", "＝"]));
        let read = try_setup(start.rules(), &start.size().name(), &text.to_uppercase());
        prop_assert!(read == Ok(start), "{}", text);
    }

    #[test]
    fn damaged_text_never_panics_and_is_never_the_empty_board(seed: u32, noise in "[ +|.xo12a=\n*_-]{1,40}|\\PC{1,20}") {
        let rng = &mut Rng::new(seed, 0);
        let start = random_setup(rng);
        let damaged = mutate(&start.write_setup().unwrap(), rng);
        prop_assert!(try_setup(start.rules(), &start.size().name(), &damaged).ok().is_none_or(|read| !read.setup().is_empty()));
        for rules in [DOTS, TICTACTOE] {
            let _ = try_setup(rules, "", &noise);
        }
    }
}

#[test]
fn the_lines_of_a_setup_belong_to_nobody_and_its_boxes_count() {
    let start = try_setup(DOTS, "2", &format!("{BOX} a1=second c2-c3")).unwrap();
    assert_eq!(start.write_setup().unwrap(), format!("{BOX} c2-c3 a1=second turn=first"));
    let (game, line) = (start.game(), start.game().read("c2-c3").unwrap());
    assert_eq!((game.owner(line), game.is_free(line), game.legal_moves().len()), (None, false, 7));
    assert_eq!((game.score(Seat::First), game.score(Seat::Second)), (0, 1));
    assert!(start.followed_by("c2-c3").err().unwrap().to_string().contains("is already drawn"));

    let played = start.followed_by("b1-c1 c1-c2 b2-c2").unwrap();
    assert_eq!(
        (played.movers(), played.game().score(Seat::First)),
        (&[Seat::First, Seat::Second, Seat::First][..], 1)
    );
    assert!(played.at(0) == start);
}

#[test]
fn the_side_with_fewer_marks_moves_unless_the_setup_says() {
    for (text, status) in [
        ("a1=x", Status::Turn(Seat::Second)),
        ("a1=o", Status::Turn(Seat::First)),
        ("a1=x b2=o", Status::Turn(Seat::First)),
        ("a1=x b1=x", Status::Turn(Seat::Second)),
        ("a1=x turn=x", Status::Turn(Seat::First)),
        ("turn=o", Status::Turn(Seat::Second)),
        ("a1=o b1=o c1=o turn=o", Status::Won(Seat::Second)),
        ("a1=x b1=x c1=x a2=x a3=x", Status::Won(Seat::First)),
    ] {
        assert_eq!(try_setup(TICTACTOE, "3", text).unwrap().status(), status, "{text}");
    }
    assert_eq!(try_setup(DOTS, "3", "turn=first").unwrap().write_setup(), None);
}

#[test]
fn each_refusal_names_its_cause() {
    for (rules, text, cause) in [
        (DOTS, BOX, "box a1 is closed but has no owner"),
        (DOTS, "a1-b1 b2=first", "box b2 has an owner but is open"),
        (DOTS, "a1-b1 b1-a1", "gives a1-b1 twice"),
        (DOTS, "turn=first a1-b1 turn=second", "gives turn twice"),
        (DOTS, "a1-b1=first", "has \"a1-b1=first\", which does not fit"),
        (DOTS, "d1=first", "has \"d1=first\", which does not fit"),
        (DOTS, "a1-c1", "does not join neighbours"),
        (DOTS, "a1-b1 turn=human", "has \"turn=human\", which names no side: use first or second"),
        (DOTS, "a1-b1 turn", "\"turn\" is not a line"),
        (DOTS, "hello", "is not a position"),
        (DOTS, "---", "is not a position"),
        (TICTACTOE, "a1=x b1=x c1=x a2=o b2=o c2=o", "two winning rows, one for X and one for O"),
        (TICTACTOE, "a1=x b1=x c1=x a3=x b3=x c3=x", "two winning rows, which no one move could make"),
        (TICTACTOE, "a1=x a1=o", "gives a1 twice"),
        (TICTACTOE, "a1 b2", "has \"a1\", which does not fit this board: use items such as \"a1=x"),
        (TICTACTOE, "a1=y", "use x or o"),
        (TICTACTOE, &"a1=x ".repeat(1000), "is too long"),
    ] {
        let message = try_setup(rules, "3", text).err().unwrap_or_default();
        assert!(message.contains(cause), "{text}: {message}");
    }
}

#[test]
fn a_position_that_is_no_list_of_moves_points_to_setup() {
    for text in [
        "\n+-----+     +\n|\n+     +     +\n\n+     +     +",
        "+--+  +\n|\n+  +  +\n+  +  +\nb2-b3",
        "+-+ +",
        ".........",
        "XO.\n.X.\n..O",
        "XO./.X./..O",
        "a1=x b2=o",
        "turn=second",
        "1.",
        "—",
    ] {
        for rules in [DOTS, TICTACTOE] {
            let message = rules.read_moves(rules.read_size("3").unwrap(), text).unwrap_err().to_string();
            assert!(message.contains("use setup"), "{text}: {message}");
        }
    }
    let table = "+---+----+\n| 1 | b2 |\n+---+----+\n| 2 | a1 |\n+---+----+";
    let read = |text| TICTACTOE.read_moves(TICTACTOE.read_size("3").unwrap(), text).unwrap().len();
    assert_eq!([read("[]"), read(table)], [0, 2]);
}
