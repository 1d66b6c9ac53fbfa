//! The board of dots and boxes.

use super::board::{Artist, parts, place};
use super::node::Node;
use super::scene::Scene;
use crate::dots::{Position, RULES};
use crate::game::{Move, Point, Seat};
use crate::play::history::History;
use crate::play::tally::Player;

pub fn artist(shown: &History) -> Option<Box<dyn Artist>> {
    let replay =
        || shown.moves().iter().fold(Position::new(shown.size()), |position, &line| position.after(line));
    (shown.rules().tag == RULES.tag).then(|| Box::new(replay()) as _)
}

impl Artist for Position {
    fn part(&self) -> &'static str {
        "line"
    }

    fn keeps_score(&self) -> bool {
        true
    }

    fn marked_as(&self, _: Seat, player: Player) -> Player {
        player
    }

    fn first_coordinate(&self) -> u8 {
        0
    }

    fn draw_move(&self, scene: &Scene, button: &mut Node, line: Move) -> String {
        let grid = self.grid();
        let Point { x, y } = grid.centre(line);
        // A line on the edge also takes the taps in the margin beside it, and in the corner if it ends in one.
        let edge = match x {
            1 => "left",
            _ if x == 2 * grid.size().columns - 1 => "right",
            _ => "middle",
        };
        button
            .flag("data-vertical", y % 2 == 1)
            .maybe("data-edge", (grid.beside(line).count() == 1).then_some(edge));
        button.child("span", "stroke").set("part", &parts(scene, "stroke", line));

        let name = scene.write(line);
        if let Some(seat) = self.line_owner(line) {
            return scene.about("line", seat, &[("move", &name)]);
        }
        let mut name = scene.fill("line.free", &[("move", &name)]);
        for id in grid.beside(line) {
            let sides = (self.sides_drawn(id) as usize).to_string();
            scene.append(
                &mut name,
                scene.fill("sides", &[("box", &grid.corner(id).name()), ("count", &sides)]),
            );
        }
        name
    }

    fn draw_rest(&self, scene: &Scene, board: &mut Node) {
        let grid = self.grid();
        let boxes = board.child("div", "boxes");
        for id in grid.boxes() {
            let (corner, owner) = (grid.corner(id), self.box_owner(id));
            let name = owner.map(|seat| scene.about("box", seat, &[("box", &corner.name())]));
            let side = owner.map(|seat| scene.side(seat));
            place(boxes.item(id.0.into(), "span", "box"), Point { x: 2 * corner.x + 1, y: 2 * corner.y + 1 })
                .set("part", &format!("box {}", side.unwrap_or("free")))
                .maybe("data-side", side)
                .maybe("role", owner.and(Some("img")))
                .maybe("aria-label", name.as_deref())
                .maybe("", owner.map(|seat| scene.mark(seat)).as_deref());
        }

        let (dots, across) = (board.child("div", "dots"), grid.size().columns + 1);
        for index in 0..across * (grid.size().rows + 1) {
            let dot = dots.item(index.into(), "span", "dot").set("part", "dot");
            place(dot, Point { x: index % across * 2, y: index / across * 2 });
        }
    }

    fn summary(&self, scene: &Scene) -> Option<String> {
        let [one, two] = scene.seats();
        let [score_one, score_two] = [one, two].map(|seat| usize::from(self.score(seat)).to_string());
        let [one, two] = [one, two].map(|seat| scene.about("name", seat, &[]));
        Some(scene.fill(
            "score",
            &[("one", &one), ("scoreOne", &score_one), ("two", &two), ("scoreTwo", &score_two)],
        ))
    }
}
