//! The board of tic-tac-toe.

use super::artist::{Artist, MoveLook};
use super::drawing::MIDDLE;
use super::node::Node;
use super::scene::Scene;
use crate::game::{Game, Seat};
use crate::picture::geometry::{CELL, GLYPH_SIZE, Spot, cross, nought, strike, tile};
use crate::tictactoe::Position;
use crate::tictactoe::rules::{bit, ends, list};

const GLYPH_MIDDLE: Spot = Spot { x: GLYPH_SIZE / 2, y: GLYPH_SIZE / 2 };

impl Artist for Position {
    fn part(&self) -> &'static str {
        "square"
    }

    fn draw_move(&self, scene: &Scene, button: &mut Node, look: MoveLook) -> String {
        let MoveLook { at: square, owner, .. } = look;
        let wins = self.winning_squares() & bit(square) != 0;
        // A free square holds the mover's shape, unseen until it is hovered.
        let seat = look.foreseen.map(|foreseen| foreseen.mover).or(owner).unwrap_or(self.mover());
        let (letter, shapes) = match seat {
            Seat::First => ("x", cross(GLYPH_MIDDLE)),
            Seat::Second => ("o", nought(GLYPH_MIDDLE)),
        };
        let parts = format!("{} {letter}{}", look.parts(scene, "mark"), if wins { " winning" } else { "" });
        let face = button.flag("data-winning", wins).span("face");
        face.maybe("data-number", look.foreseen.map(|foreseen| foreseen.number.to_string()).as_deref());
        face.span("mark").part(&parts).svg("glyph").shapes_across(GLYPH_SIZE, &shapes);
        if look.is_newest || look.is_suggested {
            face.svg("ring")
                .maybe("part", look.is_newest.then_some("ring"))
                .shapes_across(CELL, &[tile(MIDDLE)]);
        } else {
            face.keep(1);
        }

        let is_played = scene.index_of(square).is_some_and(|index| !scene.session.is_tried(index));
        let name = match owner {
            // The message with a name says who played the square, and the others say whose it is.
            Some(seat) if scene.roster.name(seat).is_some() && !is_played => {
                scene.pick_with("square", "player", scene.with_move(square).with("mark", scene.mark(seat)))
            }
            Some(seat) => scene.about("square", seat, scene.with_move(square)),
            None => scene.fill("square.free", scene.with_move(square)),
        };
        if wins { scene.append(name, scene.say("square.winning")) } else { name }
    }

    fn draw_rest(&self, _: &Scene, surface: &mut Node) {
        let (layer, side) = (surface.div("strikes"), CELL * i32::from(self.side()));
        for (index, row) in self.winning_rows().enumerate() {
            let [from, to] = ends(row).map(|square| self.centre(square).into());
            layer
                .item(index, "svg", "strike")
                .exposed()
                .unspoken()
                .shapes_across(side, &[strike(from, to); 2]);
        }
        layer.keep(self.winning_rows().count());
    }

    fn summary(&self, scene: &Scene) -> Option<String> {
        let squares = self.winning_squares();
        (squares != 0).then(|| scene.fill("row", scene.with_moves(&list(squares))))
    }
}
