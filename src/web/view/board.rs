//! What the two boards share: a button for each move, one tab stop, coordinates, and what an author, a
//! hint or a review points at.

use super::artist::{Artist, MoveLook};
use super::foresight::Foresight;
use super::node::Node;
use super::scene::Scene;
use super::values::Badges;
use super::wording::with;
use crate::game::{Move, Point};
use crate::picture::geometry::{self, Coordinate, HIGHLIGHT_WIDTH, Layout, Place, Spot, highlight};
use crate::play::games::AnyPosition;
use crate::play::marks::Mark;

pub fn artist<'a>(scene: &'a Scene) -> &'a dyn Artist {
    match scene.shown.position() {
        #[cfg(feature = "dots")]
        AnyPosition::Dots(position) => position,
        #[cfg(feature = "tictactoe")]
        AnyPosition::TicTacToe(position) => position,
    }
}

/// The move to point out: the answer to an exercise that was given up, a review's better move, or a hint.
fn suggestion(scene: &Scene) -> Option<Move> {
    let session = scene.session;
    if let Some((_, answer)) = session.answer_to_show()
        && session.ply_showing_answer() == Some(scene.shown.moves().len())
    {
        return Some(answer);
    }
    let hint = session.board().hint().filter(|_| !scene.is_stepping());
    session.better_move_on_show().or(hint.map(|hint| hint.at))
}

/// How a mark is spoken.
fn describe(scene: &Scene, mark: &Mark) -> String {
    scene.fill(
        if mark.label.is_empty() { "move.marked" } else { "move.labelled" },
        with("text", mark.label.as_str()),
    )
}

/// A ring, not a fill: it shows what is under it, and it prints.
fn draw_highlight(marker: &mut Node, place: Place) {
    let (width, height) = place.highlight_size();
    let (width, height) = (width + HIGHLIGHT_WIDTH, height + HIGHLIGHT_WIDTH);
    // A track of the board's grid is half a cell.
    marker.style("width", format!("{}%", 2 * width)).style("height", format!("{}%", 2 * height));
    marker
        .svg("ink")
        .set("viewBox", format!("0 0 {width} {height}"))
        .set("stroke-width", HIGHLIGHT_WIDTH.to_string())
        .shapes(&[highlight(place, Spot { x: width / 2, y: height / 2 })]);
}

/// A mark on a move is in that button's name. One on a box has no button, so it speaks for itself.
fn draw_marks(scene: &Scene, layer: &mut Node, marks: &[Mark]) {
    layer.keep(marks.len());
    for (index, mark) in marks.iter().enumerate() {
        let Point { x, y } = mark.centre;
        let place = Place::at(mark.centre);
        let name = (scene.keeps_score() && place == Place::Cell).then(|| {
            let name = scene.fill("box", with("box", Point { x: x / 2, y: y / 2 }.name()));
            scene.append(name, describe(scene, mark))
        });
        // The two kinds have different tags, so that neither is patched into the other.
        let marker = if mark.label.is_empty() {
            let marker = layer.item(index, "div", "marker").part("highlight");
            draw_highlight(marker, place);
            marker
        } else {
            layer.item(index, "span", "marker").part("label").text(&mark.label)
        };
        marker.place(mark.centre).flag("aria-hidden", name.is_none()).picture(name);
    }
}

fn draw_moves(scene: &Scene, moves: &mut Node, marks: &[Mark]) {
    let (game, artist, suggestion) = (scene.shown.game(), artist(scene), suggestion(scene));
    let (badges, foresight) = (Badges::on_show(scene), Foresight::on_show(scene));
    for at in (0..game.move_count()).map(Move) {
        let (centre, owner, is_free) = (game.centre(at), game.owner(at), game.is_free(at));
        let is_newest = scene.shown.moves().last() == Some(&at);
        let is_suggested = suggestion == Some(at);
        let foreseen = foresight.as_ref().and_then(|foresight| foresight.of(at));

        let button = moves
            .item(at.0.into(), "button", artist.part())
            .place(centre)
            .set("type", "button")
            .exposed()
            .set("data-move", game.write(at))
            .set("tabindex", if at.0 == scene.screen.cursor { "0" } else { "-1" });
        scene
            .paint(button, owner)
            .flag("data-taken", !is_free)
            .flag("data-newest", is_newest)
            .flag("data-suggested", is_suggested)
            .maybe("data-foreseen", foreseen.map(|foreseen| scene.side(foreseen.mover)))
            .flag("data-undone", foresight.as_ref().is_some_and(|foresight| foresight.undone == Some(at)))
            .disabled(!is_free || !scene.session.accepts_moves());

        let mut name = artist.draw_move(
            scene,
            button,
            MoveLook { at, is_free, owner, is_newest, is_suggested, foreseen },
        );
        if is_newest {
            name = scene.append(name, scene.say("move.newest"));
        }
        if is_suggested {
            let is_better = scene.is_stepping() || scene.session.better_move_on_show().is_some();
            name = scene.append(name, scene.say(if is_better { "move.better" } else { "move.hinted" }));
        }
        for mark in marks {
            if mark.centre == centre {
                name = scene.append(name, describe(scene, mark));
            }
        }
        if let Some(value) = badges.draw(scene, button, at) {
            name = scene.append(name, value);
        } else {
            button.keep(1);
        }
        button.label(name);
    }
}

fn draw_coordinates(layer: &mut Node, layout: Layout) {
    for (index, Coordinate { at, is_column, name }) in layout.coordinates().enumerate() {
        let class = if is_column { "column" } else { "row" };
        layer.item(index, "span", class).place(at).part("coordinate").text(name.to_string());
    }
}

/// Hands the geometry to the style sheets: the margins as shares of the board's longer side, and the rest in its units.
fn set_proportions(board: &mut Node, layout: Layout) {
    let share = |margin: i32| format!("calc({margin}/{})", layout.span());
    board
        .style("--lead", share(layout.lead))
        .style("--trail", share(layout.trail))
        .style("--line-units", geometry::LINE_WIDTH)
        .style("--dot-units", 2 * geometry::DOT_RADIUS)
        .style("--letter-units", geometry::LETTER_SIZE)
        .style("--mark-units", geometry::MARK_WIDTH)
        .style("--glyph-units", geometry::GLYPH_SIZE)
        .style("--gap-units", geometry::TILE_GAP);
}

/// `is_named` is whether some text on show names a place. Coordinates then show in what room the board has.
pub fn draw(scene: &Scene, board: &mut Node, is_named: bool) {
    let (size, has_coordinates) = (scene.shown.size(), scene.session.attributes().coordinates);
    let layout = Layout::new(size, scene.keeps_score(), has_coordinates);
    set_proportions(board, layout);
    board
        // NVDA hands the arrow keys to a button only inside a toolbar. Unlike in an `application`, its own cursor can
        // still read the claimed boxes.
        .set("role", "toolbar")
        .label(scene.fill("board", with("columns", size.columns).with("rows", size.rows)))
        .left_to_right()
        .style("--columns", size.columns)
        .style("--rows", size.rows)
        .flag("data-coordinates", has_coordinates)
        .maybe("data-turn", scene.status().turn().map(|seat| scene.side(seat)));

    let surface = board.div("surface");
    let marks = scene.session.marks().unwrap_or_default();
    draw_moves(scene, surface.div("moves"), &marks);
    artist(scene).draw_rest(scene, surface);
    draw_marks(scene, surface.div("markers"), &marks);
    let layer = surface.div("coordinates").unspoken();
    if has_coordinates || is_named {
        draw_coordinates(layer, layout);
    } else {
        layer.keep(0);
    }
}
