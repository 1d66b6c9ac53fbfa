//! The arrow keys.

use std::collections::BTreeSet;

use pencil_games::game::Move;
use pencil_games::game::navigation::step;

use crate::support::{DOTS, TICTACTOE, record};

#[test]
fn arrows_alone_lead_from_every_line_to_every_other() {
    let dots =
        (2..=7).flat_map(|columns| (2..=7).map(move |rows| record(DOTS, &format!("{columns}x{rows}"), "")));
    for board in dots.chain(["3", "4", "5"].map(|size| record(TICTACTOE, size, ""))) {
        let game = board.game();
        for start in (0..game.move_count()).map(Move) {
            let (mut reached, mut frontier) = (BTreeSet::from([start]), vec![start]);
            while let Some(from) = frontier.pop() {
                let next = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]
                    .map(|key| step(game, from, key, false));
                frontier.extend(next.into_iter().filter(|&at| reached.insert(at)));
            }
            assert_eq!(reached.len(), usize::from(game.move_count()));
        }
    }
}

#[test]
fn an_arrow_keeps_to_its_row_or_column_until_the_edge() {
    let board = record(DOTS, "3", "");
    let game = board.game();
    for (from, key, turns, to) in [
        ("a1-b1", "ArrowRight", false, "b1-c1"),
        ("a1-b1", "ArrowDown", false, "a2-b2"),
        ("a1-b1", "ArrowLeft", false, "a1-a2"),
        ("a1-b1", "ArrowUp", false, "a1-b1"),
        ("b2-c2", "Home", false, "a1-b1"),
        ("b2-c2", "End", false, "c4-d4"),
        ("b2-c2", "ArrowRight", true, "c2-c3"),
        ("c2-c3", "ArrowLeft", true, "b2-c2"),
    ] {
        assert_eq!(game.write(step(game, game.read(from).unwrap(), key, turns)), to, "{key} from {from}");
    }
}
