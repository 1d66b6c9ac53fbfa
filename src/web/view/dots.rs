//! The board of dots and boxes.

use super::artist::{Artist, parts, place, shape};
use super::node::Node;
use super::scene::Scene;
use crate::dots::chains::chains;
use crate::dots::grid::{BoxId, Grid};
use crate::dots::{Position, RULES};
use crate::game::{Move, Point};
use crate::play::history::History;

pub fn artist(shown: &History) -> Option<Box<dyn Artist>> {
    let replay =
        || shown.moves().iter().fold(Position::new(shown.size()), |position, &line| position.after(line));
    (shown.rules().tag == RULES.tag).then(|| Box::new(replay()) as _)
}

fn middle(grid: Grid, id: BoxId) -> Point {
    let corner = grid.corner(id);
    Point { x: 2 * corner.x + 1, y: 2 * corner.y + 1 }
}

/// A band through the boxes of each chain and loop, with its length on the first.
fn draw_chains(scene: &Scene, position: &Position, layer: &mut Node) {
    let (grid, mut count) = (position.grid(), 0);
    for chain in chains(position) {
        let (kind, length) = (if chain.is_loop { "loop" } else { "chain" }, chain.boxes.len());
        for (index, &id) in chain.boxes.iter().enumerate() {
            // The band from each box leads back to the one before it, which for a loop's first is its last.
            let (here, last) = (middle(grid, id), middle(grid, chain.boxes[(index + length - 1) % length]));
            let between = Point { x: (here.x + last.x) / 2, y: (here.y + last.y) / 2 };
            for at in [(index > 0 || chain.is_loop).then_some(between), (index == 0).then_some(here)]
                .into_iter()
                .flatten()
            {
                let text = (at == here).then(|| length.to_string());
                let values =
                    [("count", text.as_deref().unwrap_or_default()), ("box", &grid.corner(id).name())];
                place(layer.item(count, "span", "link"), at)
                    .set("part", kind)
                    .set("data-shape", shape(at))
                    .maybe("role", text.as_ref().and(Some("img")))
                    .maybe("aria-label", text.as_ref().map(|_| scene.fill(kind, &values)).as_deref())
                    .maybe("", text.as_deref());
                count += 1;
            }
        }
    }
    layer.keep(count);
}

impl Artist for Position {
    fn part(&self) -> &'static str {
        "line"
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
            place(boxes.item(id.0.into(), "span", "box"), middle(grid, id))
                .set("part", &format!("box {}", side.unwrap_or("free")))
                .maybe("data-side", side)
                .maybe("role", owner.and(Some("img")))
                .maybe("aria-label", name.as_deref())
                .maybe("", owner.map(|seat| scene.mark(seat)));
        }

        if let Some(layer) =
            board.child("div", "chains-layer").when(scene.screen.shows_chains && scene.is_reviewing())
        {
            draw_chains(scene, self, layer);
        }

        let (dots, across) = (board.child("div", "dots"), grid.size().columns + 1);
        for index in 0..across * (grid.size().rows + 1) {
            let dot = dots.item(index.into(), "span", "dot").set("part", "dot");
            place(dot, Point { x: index % across * 2, y: index / across * 2 });
        }
    }

    fn summary(&self, scene: &Scene) -> Option<String> {
        let [one, two] = scene.roster.seats();
        let [score_one, score_two] = [one, two].map(|seat| usize::from(self.score(seat)).to_string());
        let [one, two] = [one, two].map(|seat| scene.name(seat));
        Some(scene.fill(
            "score",
            &[("one", &one), ("scoreOne", &score_one), ("two", &two), ("scoreTwo", &score_two)],
        ))
    }
}
