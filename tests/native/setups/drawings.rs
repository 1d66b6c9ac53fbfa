//! Boards drawn in text, in every style, and as mail programs pass them on.

use pencil_games::dots::grid::Grid;
use pencil_games::game::rng::Rng;
use pencil_games::game::setup::Setup;
use pencil_games::game::{Point, Rules, Seat};
use pencil_games::import::{self, Known};
use pencil_games::play::history::History;
use proptest::prelude::*;

use super::{random_boxes, random_squares, try_setup};
use crate::seeded::seeded;
use crate::support::{DOTS, TICTACTOE, mutate};

fn draw_boxes(start: &History, rng: &mut Rng) -> String {
    let (grid, setup, size) = (Grid::new(start.size()), start.setup(), start.size());
    let (dot, across, down) =
        (rng.pick(&['+', '*', '.', 'o', '•', '┼']), rng.pick(&['-', '_', '─']), rng.pick(&['|', '│']));
    let (width, height, owners) = (1 + rng.below(6), 1 + rng.below(3), rng.pick(&[['1', '2'], ['A', 'B']]));
    let mut text = String::new();
    for y in 0..=2 * size.rows {
        for line in 0..if y % 2 == 0 { 1 } else { height } {
            for x in 0..=2 * size.columns {
                let is_drawn = || setup.lines >> grid.line_at(Point { x, y }).0 & 1 != 0;
                let owner = || setup.owner(y / 2 * size.columns + x / 2).filter(|_| line == height / 2);
                match (x % 2, y % 2) {
                    (0, 0) => text.push(dot),
                    (0, _) => text.push(if is_drawn() { down } else { ' ' }),
                    (_, 0) => text.extend(vec![if is_drawn() { across } else { ' ' }; width]),
                    _ => text += &format!("{:^width$}", owner().map_or(' ', |seat| owners[seat as usize])),
                }
            }
            text.push('\n');
        }
    }
    let caption = rng.pick(&["turn=#", "Player # to move", "(#'s turn)"]);
    text + &caption.replace('#', &owners[setup.turn as usize].to_string())
}

fn draw_squares(start: &History, rng: &mut Rng) -> String {
    // The free square, what is between squares, what is round a row, and the line between rows.
    let (free, between, edge, rule) = rng.pick(&[
        (".", "", "", ""),
        ("-", " ", "", ""),
        ("_", "|", "", ""),
        (" ", " | ", "", "---------\n"),
        ("-", " | ", "", "--+---+--\n"),
        (" ", "|", "|", "+-+-+-+\n"),
        (" ", " │ ", " │ ", "├───┼───┤\n"),
        ("⬜", "", "", ""),
    ]);
    let (setup, side, marks) =
        (start.setup(), start.size().columns, rng.pick(&[["X", "O"], ["x", "o"], ["❌", "⭕"]]));
    let row = |y| {
        let squares: Vec<_> =
            (0..side).map(|x| setup.owner(y * side + x).map_or(free, |seat| marks[seat as usize])).collect();
        format!("{edge}{}{edge}\n", squares.join(between))
    };
    (0..side).map(row).collect::<Vec<_>>().join(rule) + ["X", "O"][setup.turn as usize] + " to play"
}

fn passed_on(text: &str, rng: &mut Rng) -> String {
    let (margin, ending) =
        (rng.pick(&["", "    ", "\t", "> ", "> >   "]), rng.pick(&["\n", "\r\n", "\r", "\n\n"]));
    let is_trimmed = rng.below(2) == 0;
    let line = |line: &str| format!("{margin}{}", if is_trimmed { line.trim_end() } else { line });
    let text = text.lines().map(line).collect::<Vec<_>>().join(ending);
    match rng.below(5) {
        0 => text.trim().into(),
        1 => format!("\u{feff}{text}"),
        2 => format!("```text\n{text}\n```\n"),
        3 => text.replace(' ', "\u{a0}"),
        _ => text,
    }
}

fn random_drawing(rng: &mut Rng) -> (History, String) {
    if rng.below(2) == 0 {
        let start = random_boxes(rng.pick(&["2", "3", "3x2", "2x5", "7"]), 1 + rng.below(11), rng);
        (start.clone(), draw_boxes(&start, rng))
    } else {
        let start = random_squares(rng.pick(&["3", "4", "5"]), 2 + rng.below(7), rng);
        (start.clone(), draw_squares(&start, rng))
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_drawing_is_read_as_the_board_that_it_shows(seed: u32) {
        let rng = &mut Rng::new(seed, 0);
        let (start, text) = random_drawing(rng);
        let text = passed_on(&text, rng);
        let shown = |read: &History| (read.rules().tag, read.size(), read.write_setup());
        prop_assert_eq!(try_setup(start.rules(), "", &text).map(|read| shown(&read)), Ok(shown(&start)), "{}", text);
        let mail = format!("Hi Bo,\n\nOn Monday, Ada wrote:\n{text}\n\nWhat do you think?\n-- \nCy");
        prop_assert_eq!(import::read(&mail, Known::default()).map(|read| shown(&read.history)), Ok(shown(&start)), "{}", mail);
        prop_assert!(start.rules().read_moves(start.size(), &text).is_err());
    }

    #[test]
    fn no_damage_to_a_drawing_makes_a_reader_panic(seed: u32) {
        let rng = &mut Rng::new(seed, 0);
        let text = mutate(&random_drawing(rng).1, rng);
        if let Ok(read) = import::read(&text, Known::default()) {
            prop_assert!(import::read(&read.record, Known::default()).unwrap().history == read.history);
        }
    }
}

fn line(rules: &'static Rules, text: &str) -> String {
    try_setup(rules, "", text).map_or_else(|fault| fault, |read| read.write_setup().unwrap_or_default())
}

#[test]
fn labels_captions_and_other_styles_are_read() {
    let one_box = "a1-b1 a1-a2 b1-b2 a2-b2 a1=second turn=second";
    for text in [
        "  a   b   c\n1 +---+   +\n  | 2 |\n2 +---+   +\n\n3 +   +   +\nsecond to move",
        "+---+   +\n| J |\n+---+   +      J to play\n\n+   +   +\nJ=second",
        "+---+   +\n| M |\n+---+   +\n+   +   +\nJ = first, turn = M",
        "To move: B\n┌───┐   ┐\n│ B │\n├───┤   ┤\n└   ┴   ┘",
        "+ - +   +\n | 2|\n+ - +   +\n+   +   +\nturn=2",
    ] {
        assert_eq!(line(DOTS, text), one_box, "{text}");
    }
    for text in [
        "XO./.X./..O",
        "XO..X...O",
        "X0.\n.X.\n..0",
        "[X][O][ ]\n[ ][X][ ]\n[ ][ ][O]",
        "X | O | 3\n4 | X | 6\n7 | 8 | O",
        "_X_|_O_|___\n___|_X_|___\n   |   | O",
        "   |   |\n X | O |\n___|___|___\n   |   |\n   | X |\n___|___|___\n   |   |\n   |   | O\n   |   |",
        "|X|O| |\n|-|-|-|\n| |X| |\n|-|-|-|\n| | |O|",
        "  a b c\n1 X O .\n2 . X .\n3 . . O",
        "3 | X | O |   |\n2 |   | X |   |\n1 |   |   | O |\n    a   b   c",
        "| X | O | . |\n|---|---|---|\n| . | X | . |\n| . | . | O |",
    ] {
        assert_eq!(line(TICTACTOE, text), "a1=x b1=o b2=x c3=o turn=x", "{text}");
    }
    assert_eq!(
        try_setup(DOTS, "", ". . . .\n. . . .\n. . . .").map(|read| (read.size().name(), read.setup())),
        Ok(("3x2".into(), Setup::default()))
    );
    assert_eq!(try_setup(TICTACTOE, "", "XO./.X./..O turn=o").unwrap().setup().turn, Seat::Second);
}

#[test]
fn what_is_unclear_is_refused_with_its_cause() {
    for (rules, text, cause) in [
        (DOTS, "+-+ +\n|J|\n+-+ +\n+ + +", "does not say which side \"J\" is"),
        (DOTS, "+-+-+\n|1|A|\n+-+-+\n+ + +", "does not say which side \"A\" is"),
        (DOTS, "+-+ +\n| |\n+-+ +\n+ + +", "box a1 is closed but has no owner"),
        (DOTS, "+-+ +\n|1\n+-+ +\n+ + +", "box a1 has an owner but is open"),
        (DOTS, "+---+ +\n| |\n+ + +\n+ + +", "the \"|\" on line 2 does not line up"),
        (DOTS, "+--+  +\n+  +\n+  +  +", "line 1 has 3 dots and line 2 has 2 dots"),
        (DOTS, "+--+  +\n+  +  +", "draws a 2x1 board, which is too small"),
        (DOTS, &"+ + + + + + + + +\n".repeat(3), "draws a 8x2 board, which is too large"),
        (DOTS, "+ + +\n+ + +\n+ + +\n|", "has \"|\" on line 4"),
        (DOTS, "+ + +\n+ + +\n+ + +\n+-+ # +", "on line 4"),
        (DOTS, "+ + +\n+ + +\n+ + +\nthen a1-b1", "has \"then a1-b1\" on line 4"),
        (DOTS, "+ + +\n+ + +\n+ + +\nWhite to move", "has \"white to move\", which names no side"),
        (TICTACTOE, "XO\n X\n  O", "do not make a square board"),
        (TICTACTOE, "XO.\n.Y.\n..O", "has \"y\" on line 2"),
        (TICTACTOE, "1 0 2\n0 0 0\n0 0 0", "a square holds \"0\""),
        (TICTACTOE, "XXX\nOOO\n...", "two winning rows"),
        (TICTACTOE, "XO\nOX", "is too small"),
    ] {
        let message = line(rules, text);
        assert!(message.contains(cause), "{text}: {message}");
    }
    let message = try_setup(DOTS, "3", "+-+ +\n+ + +\n+ + +").err().unwrap();
    assert!(message.starts_with("draws a 2x2 board, but the size is 3x3"), "{message}");
}
