//! The board of tic-tac-toe.

use super::artist::{Artist, parts, place};
use super::node::Node;
use super::scene::Scene;
use crate::game::{Game, Move};
use crate::play::history::History;
use crate::tictactoe::rules::{Squares, bit, list};
use crate::tictactoe::{Position, RULES};

pub fn artist(shown: &History) -> Option<Box<dyn Artist>> {
    let replay = || {
        shown
            .moves()
            .iter()
            .fold(Position::new(shown.size().columns), |position, &square| position.after(square))
    };
    (shown.rules().tag == RULES.tag).then(|| Box::new(replay()) as _)
}

fn winning_squares(position: &Position) -> Squares {
    position.winning_rows().fold(0, |all, row| all | row)
}

impl Artist for Position {
    fn part(&self) -> &'static str {
        "square"
    }

    fn first_coordinate(&self) -> u8 {
        1
    }

    fn draw_move(&self, scene: &Scene, button: &mut Node, square: Move) -> String {
        let (owner, wins) = (self.owner(square), winning_squares(self) & bit(square) != 0);
        // A free square holds the mover's shape, unseen until it is hovered.
        let shape = ["x", "o"][owner.unwrap_or(self.mover()) as usize];
        let parts = format!("{} {shape}{}", parts(scene, "mark", square), if wins { " winning" } else { "" });
        button.flag("data-winning", wins).child("span", "mark").set("part", &parts).set("data-shape", shape);

        let values = [("move", &*scene.write(square))];
        let mut name = match owner {
            Some(seat) => scene.about("square", seat, &values),
            None => scene.fill("square.free", &values),
        };
        if wins {
            scene.append(&mut name, scene.say("square.winning"));
        }
        name
    }

    fn draw_rest(&self, _: &Scene, board: &mut Node) {
        let strikes = board.child("div", "strikes").keep(self.winning_rows().count());
        for (index, row) in self.winning_rows().enumerate() {
            let [from, to] =
                [row.trailing_zeros(), row.ilog2()].map(|square| self.centre(Move(square as u8)));
            let direction = match (from.y == to.y, from.x.cmp(&to.x)) {
                (true, _) => "across",
                (_, std::cmp::Ordering::Equal) => "down",
                (_, std::cmp::Ordering::Less) => "down-right",
                _ => "down-left",
            };
            place(strikes.item(index, "span", "strike"), from)
                .set("part", "strike")
                .set("data-direction", direction)
                .number("--steps", row.count_ones() as usize - 1);
        }
    }

    fn summary(&self, scene: &Scene) -> Option<String> {
        let squares = scene.moves(&list(winning_squares(self)));
        (!squares.is_empty()).then(|| scene.fill("row", &[("moves", &squares)]))
    }
}
