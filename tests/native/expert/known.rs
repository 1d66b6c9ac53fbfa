//! Values that other solvers found.

use super::positions::{after, size};
use super::{EXPERT, find, start};
use pencil_games::dots::{Position, RULES};
use pencil_games::game::Game;
use pencil_games::game::search::{Finding, Outcome, Task};
use serde_json::Value;

fn rows() -> impl Iterator<Item = (Position, Value)> {
    include_str!("../../fixtures/solved-positions.jsonl").lines().map(|text| {
        let row: Value = serde_json::from_str(text).unwrap();
        let size = RULES.read_size(row["size"].as_str().unwrap()).unwrap();
        (after(size, &RULES.read_moves(size, row["position"].as_str().unwrap()).unwrap()), row)
    })
}

#[test]
fn the_empty_boards_have_their_known_margins() {
    for (columns, rows, margin) in
        [(2, 2, 2), (3, 2, -2), (4, 2, 2), (5, 2, -2), (3, 3, -3), (4, 3, 0), (4, 4, 0)]
    {
        let hint = find(&Position::new(size(columns, rows)), Task::Hint, 0);
        assert_eq!(hint, Finding::exact(hint.at, margin), "{columns}x{rows}");
    }
}

#[test]
fn every_solved_move_has_its_margin_and_expert_keeps_the_result() {
    let mut count = 0;
    for (position, row) in rows().filter(|(_, row)| row["margins"].is_object()) {
        let margin = |line| row["margins"][&*position.write(line)].as_i64().unwrap() as i8;
        let lines = position.legal_moves();
        let expected: Vec<Finding> = lines.iter().map(|&line| Finding::exact(line, margin(line))).collect();
        assert_eq!(start(&position, Task::Analyze, 0).finish(), expected, "{row}");

        let best = lines.iter().map(|&line| margin(line)).max().unwrap();
        assert_eq!(margin(find(&position, EXPERT, count).at).signum(), best.signum(), "{row}");
        count += 1;
    }
    assert_eq!(count, 200);
}

#[test]
fn the_hardest_solved_positions_have_their_outcomes() {
    let mut count = 0;
    for (position, row) in rows().filter(|(_, row)| row["margins"].is_null()) {
        let expected = Outcome::named(row["outcome"].as_str().unwrap()).unwrap();
        assert_eq!(find(&position, Task::Settle, 0).outcome, Some(expected), "{row}");
        count += 1;
    }
    assert_eq!(count, 80);
}
