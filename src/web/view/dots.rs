//! The board of dots and boxes.

use super::artist::{Artist, parts, place, shape};
use super::node::Node;
use super::scene::Scene;
use super::wording::with;
use crate::dots::Position;
use crate::dots::chains::chains;
use crate::dots::grid::{BoxId, Grid};
use crate::game::{Move, Point};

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
            let mut link = |at: Point| {
                let values = || with("count", length).with("box", grid.corner(id).name());
                place(layer.item(count, "span", "link"), at)
                    .part(kind)
                    .set("data-shape", shape(at))
                    .picture((at == here).then(|| scene.fill(kind, values())))
                    .text(if at == here { length.to_string() } else { String::new() });
                count += 1;
            };
            if index > 0 || chain.is_loop {
                link(between);
            }
            if index == 0 {
                link(here);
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
        button.span("stroke").set("part", parts(scene, "stroke", line));

        if let Some(seat) = self.line_owner(line) {
            return scene.about("line", seat, scene.with_move(line));
        }
        let mut name = scene.fill("line.free", scene.with_move(line));
        for id in grid.beside(line) {
            let sides = with("box", grid.corner(id).name()).with("count", self.sides_drawn(id) as usize);
            name = scene.append(name, scene.fill("sides", sides));
        }
        name
    }

    fn draw_rest(&self, scene: &Scene, board: &mut Node) {
        let grid = self.grid();
        let boxes = board.div("boxes");
        for id in grid.boxes() {
            let (corner, owner) = (grid.corner(id), self.box_owner(id));
            let node = place(boxes.item(id.0.into(), "span", "box"), middle(grid, id))
                .set("part", format!("box {}", owner.map_or("free", |seat| scene.side(seat))));
            scene
                .paint(node, owner)
                .picture(owner.map(|seat| scene.about("box", seat, with("box", corner.name()))))
                .text(owner.map(|seat| scene.mark(seat)).unwrap_or_default());
        }

        if let Some(layer) = board.div("chains-layer").when(scene.screen.shows_chains && scene.is_reviewing())
        {
            draw_chains(scene, self, layer);
        }

        let (dots, across) = (board.div("dots"), grid.size().columns + 1);
        for index in 0..across * (grid.size().rows + 1) {
            let dot = dots.item(index.into(), "span", "dot").exposed();
            place(dot, Point { x: index % across * 2, y: index / across * 2 });
        }
    }

    fn summary(&self, scene: &Scene) -> Option<String> {
        let [one, two] = scene.roster.seats();
        let values = with("one", scene.name(one)).with("scoreOne", self.score(one));
        Some(scene.fill("score", values.with("two", scene.name(two)).with("scoreTwo", self.score(two))))
    }
}
