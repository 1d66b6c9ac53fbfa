//! The board of dots and boxes.

use super::artist::{Artist, MoveLook};
use super::foresight::Foresight;
use super::node::Node;
use super::scene::Scene;
use super::wording::with;
use crate::dots::Position;
use crate::dots::chains::{Chain, chains, long_chains};
use crate::dots::grid::{BoxId, Grid};
use crate::game::Point;
use crate::picture::geometry::{CELL, LINE_WIDTH, Place, Shape, Spot, cell_centre, dots, pip};
use crate::play::games::AnyPosition;

fn middle(grid: Grid, id: BoxId) -> Point {
    cell_centre(grid.corner(id))
}

/// Draws the ink of a line that is drawn or suggested. The style sheet draws a free line, and turns a vertical one.
fn draw_stroke(scene: &Scene, face: &mut Node, look: MoveLook) {
    let has_ink = !look.is_free || look.is_suggested;
    let stroke = face.span("stroke").part(&look.parts(scene, "stroke")).flag("data-inked", has_ink);
    if !has_ink {
        stroke.keep(0);
        return;
    }
    // The view box is as tall as the line is thick. The line is long enough to fill the element however thin a page
    // makes it, and the element cuts it at the dots.
    let line = Shape::Line { from: Spot::ORIGIN.moved(-5 * CELL, 0), to: Spot::ORIGIN.moved(5 * CELL, 0) };
    let has_pip = look.owner.is_some_and(|seat| scene.roster.side(seat) == 1);
    stroke
        .svg("ink")
        .set("viewBox", format!("{0} {0} {LINE_WIDTH} {LINE_WIDTH}", -LINE_WIDTH / 2))
        .shapes(&if has_pip { vec![line, pip(Spot::ORIGIN)] } else { vec![line] });
    if look.is_newest {
        stroke.span("ring").exposed().svg("ink").flood();
    } else {
        stroke.keep(1);
    }
}

fn draw_boxes(scene: &Scene, position: &Position, layer: &mut Node) {
    let grid = position.grid();
    for id in grid.boxes() {
        let owner = position.box_owner(id);
        let node = layer.item(id.0.into(), "span", "box").place(middle(grid, id));
        scene
            .paint(node, owner)
            .part(&format!("box {}", owner.map_or("free", |seat| scene.side(seat))))
            .flag("data-inked", owner.is_some())
            .picture(owner.map(|seat| scene.about("box", seat, with("box", grid.corner(id).name()))));
        if let Some(seat) = owner {
            node.svg("ink").flood();
            node.span("letter").text(scene.mark(seat));
        } else {
            node.keep(0);
        }
    }
}

/// A band through the boxes of each chain and loop, with its length on the first.
fn draw_chains(scene: &Scene, grid: Grid, chains: &[Chain], layer: &mut Node) {
    let mut count = 0;
    for chain in chains {
        let (kind, length) = (if chain.is_loop { "loop" } else { "chain" }, chain.boxes.len());
        for (index, &id) in chain.boxes.iter().enumerate() {
            // The band from each box leads back to the one before it, which for a loop's first is its last.
            let (here, last) = (middle(grid, id), middle(grid, chain.boxes[(index + length - 1) % length]));
            let between = Point { x: (here.x + last.x) / 2, y: (here.y + last.y) / 2 };
            let mut link = |at: Point| {
                let values = || with("count", length).with("box", grid.corner(id).name());
                layer
                    .item(count, "span", "link")
                    .place(at)
                    .part(kind)
                    .set("data-shape", Place::at(at).name())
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

/// Those that the reason for a mistake counts, or with **Chains** all that the position has.
fn chains_on_show(scene: &Scene, position: &Position) -> Vec<Chain> {
    match Foresight::on_show(scene).as_ref().map(|foresight| foresight.end.position()) {
        Some(AnyPosition::Dots(end)) => long_chains(end),
        _ if scene.screen.shows_chains && scene.session.is_in_review() => chains(position),
        _ => Vec::new(),
    }
}

impl Artist for Position {
    fn part(&self) -> &'static str {
        "line"
    }

    fn draw_move(&self, scene: &Scene, button: &mut Node, look: MoveLook) -> String {
        let (grid, line) = (self.grid(), look.at);
        let Point { x, y } = grid.centre(line);
        // A line on the edge also takes the taps in the margin beside it, and in the corner if it ends in one.
        let edge = match x {
            1 => "left",
            _ if x == 2 * grid.size().columns - 1 => "right",
            _ => "middle",
        };
        button
            .flag("data-vertical", y % 2 == 1)
            .flag("data-far", x == 2 * grid.size().columns || y == 2 * grid.size().rows)
            .maybe("data-edge", (grid.beside(line).count() == 1).then_some(edge));
        draw_stroke(scene, button.span("face"), look);

        if let Some(index) = scene.index_of(line) {
            return scene.about_move("line", index, scene.with_move(line));
        }
        if !look.is_free {
            return scene.fill("line.drawn", scene.with_move(line));
        }
        let mut name = scene.fill("line.free", scene.with_move(line));
        for id in grid.beside(line) {
            let sides = with("box", grid.corner(id).name()).with("count", self.sides_drawn(id) as usize);
            name = scene.append(name, scene.fill("sides", sides));
        }
        name
    }

    fn draw_rest(&self, scene: &Scene, surface: &mut Node) {
        draw_boxes(scene, self, surface.div("boxes"));
        draw_chains(scene, self.grid(), &chains_on_show(scene, self), surface.div("chains-layer"));
        let layer = surface.div("dots");
        for (index, dot) in dots(self.grid().size()).enumerate() {
            layer.item(index, "span", "dot").exposed().place(dot).flag("data-inked", true).svg("ink").flood();
        }
    }

    fn summary(&self, scene: &Scene) -> Option<String> {
        let [one, two] = scene.roster.seats();
        let values = with("one", scene.name(one)).with("scoreOne", self.score(one));
        Some(scene.fill("score", values.with("two", scene.name(two)).with("scoreTwo", self.score(two))))
    }
}
