//! The board of tic-tac-toe.

use super::artist::{Artist, parts, place};
use super::node::Node;
use super::scene::Scene;
use crate::game::{Game, Move, Seat};
use crate::tictactoe::Position;
use crate::tictactoe::rules::{Squares, bit, list};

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
        let shape = if owner.unwrap_or(self.mover()) == Seat::First { "x" } else { "o" };
        let parts = format!("{} {shape}{}", parts(scene, "mark", square), if wins { " winning" } else { "" });
        button.flag("data-winning", wins).span("mark").set("part", parts).set("data-shape", shape);

        let name = match owner {
            Some(seat) => scene.about("square", seat, scene.with_move(square)),
            None => scene.fill("square.free", scene.with_move(square)),
        };
        if wins { scene.append(name, scene.say("square.winning")) } else { name }
    }

    fn draw_rest(&self, _: &Scene, board: &mut Node) {
        let (strikes, mut count) = (board.div("strikes"), 0);
        for row in self.winning_rows() {
            let (from, to) = (row.trailing_zeros(), u32::BITS - 1 - row.leading_zeros());
            let (from, to) = (self.centre(Move(from as u8)), self.centre(Move(to as u8)));
            let direction = match (from.y == to.y, from.x.cmp(&to.x)) {
                (true, _) => "across",
                (_, std::cmp::Ordering::Equal) => "down",
                (_, std::cmp::Ordering::Less) => "down-right",
                _ => "down-left",
            };
            place(strikes.item(count, "span", "strike"), from)
                .exposed()
                .set("data-direction", direction)
                .style("--steps", row.count_ones() - 1);
            count += 1;
        }
        strikes.keep(count);
    }

    fn summary(&self, scene: &Scene) -> Option<String> {
        let squares = winning_squares(self);
        (squares != 0).then(|| scene.fill("row", scene.with_moves(&list(squares))))
    }
}
