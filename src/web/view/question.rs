//! A request for confirmation.

use super::message;
use super::node::Node;
use super::scene::Scene;
use crate::protocol::control::Action;
use crate::session::Question;

/// Draws the session's question in `parent`, if `is_here`.
pub fn draw(scene: &Scene, parent: &mut Node, is_here: bool) {
    let question = scene.session.question().filter(|_| is_here);
    let (Some(node), Some(question)) =
        (message::slot(parent, "question message").when(question.is_some()), question)
    else {
        return;
    };
    let group = match question {
        Question::NewGame => "ask-new",
        Question::ResetTally => "ask-reset",
        Question::Resign => "ask-resign",
        Question::DeleteSave => "ask-delete",
    };
    let mut text = scene.pick(group, "text", &[]);
    match (question, scene.roster.sole_person(), scene.session.current().status().turn()) {
        (Question::ResetTally, ..) => scene.add(&mut text, group, scene.roster.opponent().name()),
        (Question::Resign, None, Some(seat)) => {
            text = scene.fill("ask-resign.for", &[("name", &scene.name(seat))])
        }
        _ => {}
    }
    node.set("role", "alertdialog").set("aria-label", &text).set("data-escape", Action::Cancel.name());
    let answers = message::draw(node, &text);
    answers.button(Action::Cancel).text(&scene.pick(group, "no", &[]));
    answers.button(Action::Confirm).set("part", "button primary").text(&scene.pick(group, "yes", &[]));
}
