//! What the two boards share: a button for each move, one tab stop, coordinates, and what an author, a
//! hint or a review points at.

use super::artist::{Artist, place, shape};
use super::node::Node;
use super::scene::Scene;
use super::wording::with;
use crate::game::search::{Finding, Outcome};
use crate::game::{Move, Point};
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

fn badge(scene: &Scene, finding: Finding, outcome: &str) -> String {
    match finding.margin {
        Some(margin @ ..0) if scene.keeps_score() => format!("−{}", margin.unsigned_abs()),
        Some(0) if scene.keeps_score() => "0".into(),
        Some(margin) if scene.keeps_score() => format!("+{margin}"),
        _ => scene.pick("badge", outcome),
    }
}

/// The move to point out: a review's better move, or else a hint.
fn suggestion(scene: &Scene) -> Option<Move> {
    let session = scene.session;
    match session.progress().review_ply {
        // The results are for the next move, and the better move would be taken for one of them.
        Some(_) if session.review().shows_results || !scene.is_reviewing() => None,
        Some(ply) => session.review().assess(session.history(), ply.checked_sub(1)?).improvement(),
        None => Some(session.progress().hint?.at),
    }
}

/// How a mark is spoken.
fn describe(scene: &Scene, mark: &Mark) -> String {
    scene.fill(
        if mark.label.is_empty() { "move.marked" } else { "move.labelled" },
        with("text", mark.label.as_str()),
    )
}

/// A mark on a move is in that button's name. One on a box has no button, so it speaks for itself.
fn draw_marks(scene: &Scene, layer: &mut Node, marks: &[Mark]) {
    layer.keep(marks.len());
    for (index, mark) in marks.iter().enumerate() {
        let (Point { x, y }, shape) = (mark.centre, shape(mark.centre));
        let name = (scene.keeps_score() && shape == "cell").then(|| {
            let name = scene.fill("box", with("box", Point { x: x / 2, y: y / 2 }.name()));
            scene.append(name, describe(scene, mark))
        });
        place(layer.item(index, "span", "marker"), mark.centre)
            .part(if mark.label.is_empty() { "highlight" } else { "label" })
            .set("data-shape", shape)
            .flag("aria-hidden", name.is_none())
            .text(&mark.label)
            .picture(name);
    }
}

fn draw_moves(scene: &Scene, moves: &mut Node, marks: &[Mark]) {
    let (game, artist, suggestion) = (scene.shown.game(), artist(scene), suggestion(scene));
    let results = scene.session.results().unwrap_or_default();
    for at in (0..game.move_count()).map(Move) {
        let (owner, centre) = (game.owner(at), game.centre(at));
        let (is_newest, is_suggested) = (scene.shown.moves().last() == Some(&at), suggestion == Some(at));

        let button = place(moves.item(at.0.into(), "button", artist.part()), centre)
            .set("type", "button")
            .exposed()
            .set("data-move", game.write(at))
            .set("tabindex", if at.0 == scene.screen.cursor { "0" } else { "-1" });
        scene
            .paint(button, owner)
            .flag("data-newest", is_newest)
            .flag("data-suggested", is_suggested)
            .disabled(owner.is_some() || !scene.session.accepts_moves());

        let mut name = artist.draw_move(scene, button, at);
        if is_newest {
            name = scene.append(name, scene.say("move.newest"));
        }
        if is_suggested {
            name = scene
                .append(name, scene.say(if scene.is_stepping() { "move.better" } else { "move.hinted" }));
        }
        for mark in marks {
            if mark.centre == centre {
                name = scene.append(name, describe(scene, mark));
            }
        }
        if let Some(&finding) = results.iter().find(|finding| finding.at == at) {
            let outcome = finding.outcome.map_or("unknown", Outcome::name);
            let badge = badge(scene, finding, outcome);
            button.span("result").exposed().unspoken().set("data-outcome", outcome).text(badge.clone());
            // The name holds what is on show, for those who speak it, and spells out a number or a sign.
            name = scene.append(name, badge);
            if scene.keeps_score() || finding.outcome.is_none() {
                name = scene.append(name, scene.result(finding));
            }
        } else {
            button.keep(1);
        }
        button.label(name);
    }
}

fn draw_coordinates(scene: &Scene, layer: &mut Node) {
    let (size, first) = (scene.shown.size(), artist(scene).first_coordinate());
    let (columns, rows) = (size.columns + 1 - first, size.rows + 1 - first);
    for index in 0..columns + rows {
        let (class, at, name) = match index.checked_sub(columns) {
            None => ("column", Point { x: 2 * index + first, y: 0 }, b'a' + index),
            Some(row) => ("row", Point { x: 0, y: 2 * row + first }, b'1' + row),
        };
        place(layer.item(index.into(), "span", class), at)
            .part("coordinate")
            .text(char::from(name).to_string());
    }
}

/// `is_named` is whether some text on show names a place. Coordinates then show in what room the board has.
pub fn draw(scene: &Scene, board: &mut Node, is_named: bool) {
    let (size, has_coordinates) = (scene.shown.size(), scene.session.attributes().coordinates);
    board
        .group(scene.fill("board", with("columns", size.columns).with("rows", size.rows)))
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
        draw_coordinates(scene, layer);
    } else {
        layer.keep(0);
    }
}
