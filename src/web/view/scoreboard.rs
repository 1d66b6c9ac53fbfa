//! The line above the board: both players, and between them whose turn it is.

use super::node::Node;
use super::scene::Scene;
use super::wording::with;
use crate::game::{Seat, Status};
use crate::play::roster::Player;
use crate::play::settings::strategy_names;

/// How the computer is playing, where it has no name to show.
fn strategy(scene: &Scene, seat: Seat) -> Option<String> {
    let (rules, played) = (scene.session.rules(), scene.session.played());
    let is_shown = scene.roster.player(seat) == Player::Computer && scene.roster.name(seat).is_none();
    let name =
        || scene.pick("strategy", strategy_names(rules)[usize::from(played.terms().settings.strategy)]);
    (is_shown && played.defence().is_none() && !scene.session.sets_exercises() && scene.session.is_judged())
        .then(|| played.terms().level.map_or_else(name, |level| scene.level(level)))
}

fn draw_player(scene: &Scene, node: &mut Node, seat: Seat) {
    scene
        .paint(node.set("part", format!("player {}", scene.side(seat))), Some(seat))
        .flag("data-on-turn", scene.status().turn() == Some(seat));
    node.span("token").exposed().text(scene.mark(seat));
    node.span("name")
        .exposed()
        .any_direction()
        .text(strategy(scene, seat).unwrap_or_else(|| scene.name(seat)));
    if scene.keeps_score() {
        node.span("score").exposed().text(scene.shown.game().score(seat).to_string());
    }
}

pub fn draw(scene: &Scene, scoreboard: &mut Node) {
    let (status, [one, two]) = (scene.status(), scene.roster.seats());
    draw_player(scene, scoreboard.div("player one"), one);
    let seat = match (status, scene.session.attempt()) {
        (_, Some(attempt)) if scene.shows_solved() => Some(attempt.exercise().learner),
        _ if scene.shows_given_up() => None,
        (Status::Turn(seat) | Status::Won(seat), _) => Some(seat),
        (Status::Drawn, _) => None,
    };
    let line = scene.paint(scoreboard.paragraph("status").exposed(), seat);
    line.flag("data-over", status.is_over() || scene.shows_solved() || scene.shows_given_up());
    // A name has an element of its own, so that it can be cut short and leave the rest of the sentence whole.
    let text = scene.status_text(with("name", "\n"));
    let (before, after) = text.split_once('\n').unwrap_or((&text, ""));
    let name = if text.contains('\n') { seat.and_then(|seat| scene.roster.name(seat)) } else { None };
    let sentence = line.span("status-text");
    sentence.span("before").text(before);
    sentence.child("bdi", "who").text(name.unwrap_or_default());
    sentence.span("after").text(after);
    draw_player(scene, scoreboard.div("player two"), two);
}
