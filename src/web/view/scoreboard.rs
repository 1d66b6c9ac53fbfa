//! The line above the board: both players, and between them whose turn it is.

use super::node::Node;
use super::scene::Scene;
use crate::game::{Seat, Status};
use crate::play::roster::Player;
use crate::play::settings::strategy_names;

/// How the computer is playing, where it has no name to show.
fn strategy(scene: &Scene, seat: Seat) -> Option<String> {
    let played = scene.session.current();
    let is_shown = scene.roster.player(seat) == Player::Computer && scene.roster.name(seat).is_none();
    let name = strategy_names(scene.session.rules())[usize::from(played.settings.strategy)];
    (is_shown && played.exercise().is_none() && !scene.sets_exercises())
        .then(|| played.level.map_or_else(|| scene.pick("strategy", name, &[]), |level| scene.level(level)))
}

fn draw_player(scene: &Scene, node: &mut Node, seat: Seat) {
    let side = scene.side(seat);
    node.set("part", &format!("player {side}"))
        .set("data-side", side)
        .flag("data-on-turn", scene.status().turn() == Some(seat));
    node.region("span", "token").text(scene.mark(seat));
    node.region("span", "name")
        .set("dir", "auto")
        .text(&strategy(scene, seat).unwrap_or_else(|| scene.name(seat)));
    if scene.session.rules().keeps_score {
        node.region("span", "score").number("", scene.shown.game().score(seat).into());
    }
}

pub fn draw(scene: &Scene, scoreboard: &mut Node) {
    let (status, [one, two]) = (scene.status(), scene.roster.seats());
    draw_player(scene, scoreboard.child("div", "player one"), one);
    let seat = match (status, scene.session.exercise()) {
        (_, Some(exercise)) if scene.shows_solved() => Some(exercise.learner),
        (Status::Turn(seat) | Status::Won(seat), _) => Some(seat),
        (Status::Drawn, _) => None,
    };
    let line = scoreboard.region("p", "status").maybe("data-side", seat.map(|seat| scene.side(seat)));
    line.flag("data-over", status.is_over() || scene.shows_solved());
    // A name has an element of its own, so that it can be cut short and leave the rest of the sentence whole.
    let text = scene.status_text(&[("name", "\n")]);
    let (before, after) = text.split_once('\n').unwrap_or((&text, ""));
    let name = seat.and_then(|seat| scene.roster.name(seat)).filter(|_| before.len() < text.len());
    let sentence = line.child("span", "status-text");
    sentence.child("span", "before").text(before);
    sentence.child("bdi", "who").text(name.unwrap_or_default());
    sentence.child("span", "after").text(after);
    draw_player(scene, scoreboard.child("div", "player two"), two);
}
