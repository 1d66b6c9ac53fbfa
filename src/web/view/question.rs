//! A request for confirmation.

use super::message;
use super::node::Node;
use super::scene::Scene;
use super::wording::with;
use crate::protocol::control::Action;
use crate::session::Question;

/// Draws the session's question in `parent`, if `is_here`.
pub fn draw(scene: &Scene, parent: &mut Node, is_here: bool) {
    let node = message::slot(parent, "question message");
    let (Some(question), true) = (scene.session.question(), is_here) else {
        node.when(false);
        return;
    };
    let group = match question {
        Question::NewGame => "ask-new",
        Question::ResetTally => "ask-reset",
        Question::Resign => "ask-resign",
        Question::DeleteSave => "ask-delete",
    };
    let text = match (question, scene.roster.sole_person(), scene.session.current().status().turn()) {
        (Question::Resign, None, Some(seat)) => scene.fill("ask-resign.for", with("name", scene.name(seat))),
        _ => {
            let against = (question == Question::ResetTally).then(|| scene.roster.opponent().name());
            scene.add(scene.pick(group, "text"), group, against)
        }
    };
    // Not an `alertdialog`, which is modal: the board and the rest of the page stay in reach.
    node.set("role", "dialog").label(text.clone()).escapes(Some(Action::Cancel));
    if let Some(answers) = message::show(node, Some(text)) {
        answers.button(Action::Cancel).text(scene.pick(group, "no"));
        answers.button(Action::Confirm).primary(true).text(scene.pick(group, "yes"));
    }
}
