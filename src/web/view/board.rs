//! What the two boards share: a button for each move, one tab stop, coordinates, and what an author, a
//! hint or a review points at.

use super::artist::{Artist, place, shape};
use super::node::Node;
use super::scene::Scene;
use crate::game::search::{Finding, Outcome};
use crate::game::{Move, Point};
use crate::play::history::History;
use crate::play::marks::Mark;

pub fn artist(shown: &History) -> Box<dyn Artist> {
    let artists = [
        #[cfg(feature = "dots")]
        super::dots::artist,
        #[cfg(feature = "tictactoe")]
        super::tictactoe::artist,
    ];
    artists.iter().find_map(|artist| artist(shown)).expect("every game has an artist")
}

fn badge(scene: &Scene, finding: Finding) -> String {
    match finding.margin.filter(|_| scene.session.rules().keeps_score) {
        Some(margin) => format!(
            "{}{}",
            ["−", "", "+"][(margin.signum() + 1) as usize],
            usize::from(margin.unsigned_abs())
        ),
        None => scene.pick("badge", finding.outcome.map_or("unknown", Outcome::name), &[]),
    }
}

/// The move to point out, and the key of the message that says why.
fn suggestion(scene: &Scene) -> Option<(Move, &'static str)> {
    let session = scene.session;
    match session.progress().review_ply {
        // The results are for the next move, and the better move would be taken for one of them.
        Some(_) if session.review().shows_results => None,
        Some(ply) => {
            let assessment = session.review().assess(session.history(), ply.checked_sub(1)?);
            Some((assessment.improvement().filter(|_| scene.is_reviewing())?, "move.better"))
        }
        None => Some((session.progress().hint?.at, "move.hinted")),
    }
}

/// How a mark is spoken.
fn describe(scene: &Scene, mark: &Mark) -> String {
    scene.fill(if mark.label.is_empty() { "move.marked" } else { "move.labelled" }, &[("text", &mark.label)])
}

/// A mark on a move is in that button's name. One on a box has no button, so it speaks for itself.
fn draw_marks(scene: &Scene, layer: &mut Node, marks: &[Mark]) {
    layer.keep(marks.len());
    for (index, mark) in marks.iter().enumerate() {
        let (Point { x, y }, shape) = (mark.centre, shape(mark.centre));
        let name = (shape == "cell" && scene.session.rules().keeps_score).then(|| {
            let mut name = scene.fill("box", &[("box", &Point { x: x / 2, y: y / 2 }.name())]);
            scene.append(&mut name, describe(scene, mark));
            name
        });
        place(layer.item(index, "span", "marker"), mark.centre)
            .set("part", if mark.label.is_empty() { "highlight" } else { "label" })
            .set("data-shape", shape)
            .maybe("role", name.as_ref().and(Some("img")))
            .maybe("aria-label", name.as_deref())
            .flag("aria-hidden", name.is_none())
            .text(&mark.label);
    }
}

fn draw_moves(scene: &Scene, artist: &dyn Artist, moves: &mut Node, marks: &[Mark]) {
    let (game, suggestion) = (scene.shown.game(), suggestion(scene));
    let results = scene.session.results().unwrap_or_default();
    for at in (0..game.move_count()).map(Move) {
        let owner = game.owner(at);
        let is_newest = scene.shown.moves().last() == Some(&at);
        let suggested = suggestion.filter(|suggestion| suggestion.0 == at).map(|suggestion| suggestion.1);
        let result = results.iter().copied().find(|finding| finding.at == at);

        let button = moves.item(at.0.into(), "button", artist.part());
        place(button, game.centre(at))
            .set("type", "button")
            .set("part", artist.part())
            .set("data-move", &game.write(at))
            .set("tabindex", if at.0 == scene.screen.cursor { "0" } else { "-1" })
            .maybe("data-side", owner.map(|seat| scene.side(seat)))
            .flag("data-newest", is_newest)
            .flag("data-suggested", suggested.is_some())
            .flag("aria-disabled", owner.is_some() || !scene.session.accepts_moves());

        let mut name = artist.draw_move(scene, button, at);
        for key in [is_newest.then_some("move.newest"), suggested].into_iter().flatten() {
            scene.append(&mut name, scene.say(key));
        }
        for mark in marks.iter().filter(|mark| mark.centre == game.centre(at)) {
            scene.append(&mut name, describe(scene, mark));
        }
        match result {
            Some(finding) => {
                let (outcome, badge) =
                    (finding.outcome.map_or("unknown", Outcome::name), badge(scene, finding));
                let node = button.region("span", "result").set("aria-hidden", "true");
                node.set("data-outcome", outcome).text(&badge);
                // The name holds what is on show, for those who speak it, and spells out a number or a sign.
                scene.append(&mut name, badge);
                if scene.session.rules().keeps_score || finding.outcome.is_none() {
                    scene.append(&mut name, scene.result(finding));
                }
            }
            None => drop(button.keep(1)),
        }
        button.set("aria-label", &name);
    }
}

fn draw_coordinates(scene: &Scene, artist: &dyn Artist, layer: &mut Node) {
    let (size, first) = (scene.shown.size(), artist.first_coordinate());
    let mut count = 0;
    for (class, length, origin) in [("column", size.columns, b'a'), ("row", size.rows, b'1')] {
        for index in 0..=length - first {
            let along = 2 * index + first;
            let at = if class == "column" { Point { x: along, y: 0 } } else { Point { x: 0, y: along } };
            let label = place(layer.item(count, "span", class), at).set("part", "coordinate");
            label.text(char::from(origin + index).encode_utf8(&mut [0; 4]));
            count += 1;
        }
    }
}

/// `is_named` is whether some text on show names a place. Coordinates then show in what room the board has.
pub fn draw(scene: &Scene, artist: &dyn Artist, board: &mut Node, is_named: bool) {
    let (size, has_coordinates) = (scene.shown.size(), scene.session.attributes().coordinates);
    let (columns, rows) = (usize::from(size.columns).to_string(), usize::from(size.rows).to_string());
    board
        .set("role", "group")
        .set("aria-label", &scene.fill("board", &[("columns", &columns), ("rows", &rows)]))
        .set("dir", "ltr")
        .set("--columns", &columns)
        .set("--rows", &rows)
        .flag("data-coordinates", has_coordinates)
        .maybe("data-turn", scene.status().turn().map(|seat| scene.side(seat)));

    let surface = board.child("div", "surface");
    let marks = scene.session.marks().unwrap_or_default();
    draw_moves(scene, artist, surface.child("div", "moves"), &marks);
    artist.draw_rest(scene, surface);
    draw_marks(scene, surface.child("div", "markers"), &marks);
    let layer = surface.child("div", "coordinates").set("aria-hidden", "true");
    if has_coordinates || is_named {
        draw_coordinates(scene, artist, layer);
    } else {
        layer.keep(0);
    }
}
