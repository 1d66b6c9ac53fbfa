//! The panel of a review or an analysis board: the steps, what is said of the move on show, and what to do next.

use super::node::Node;
use super::scene::Scene;
use super::{review_actions, statement, timeline, values};
use crate::protocol::control::Action;

fn draw_step(scene: &Scene, steps: &mut Node, action: Action, is_at_end: bool) {
    let name = scene.pick("review", action.name());
    steps.button(action).label(name).flag("data-repeats", true).disabled(is_at_end);
}

fn draw_steps(scene: &Scene, steps: &mut Node) {
    let (ply, total) = (scene.shown.moves().len(), scene.session.history().moves().len());
    draw_step(scene, steps.left_to_right(), Action::FirstMove, ply == 0);
    draw_step(scene, steps, Action::PreviousMove, ply == 0);
    steps.span("position").any_direction().text(scene.place_in_match());
    draw_step(scene, steps, Action::NextMove, ply == total);
    draw_step(scene, steps, Action::LastMove, ply == total);
}

/// Whatever changes its height stands below the controls that change it, so that they stay under the finger.
pub fn draw(scene: &Scene, panel: &mut Node) {
    panel.group(scene.say(if scene.session.is_analysing() { "analysis.title" } else { "action.review" }));
    panel.escapes(scene.can_close_review().then_some(Action::CloseReview));
    draw_steps(scene, panel.div("steps"));
    if let Some(node) = panel.div("timeline").exposed().when(scene.judges()) {
        timeline::draw(scene, node);
    }
    if let Some(node) = panel.div("statement").when(scene.judges()) {
        statement::draw(scene, node);
    }
    review_actions::draw(scene, panel);
    values::draw_key(scene, panel.div("values"), true);
}
