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
    let asks_who = question == Question::Resign && scene.roster.sole_person().is_none();
    let against = (question == Question::ResetTally).then(|| scene.roster.opponent().name());
    let text = scene.add(scene.pick(group, if asks_who { "who" } else { "text" }), group, against);
    // Not an `alertdialog`, which is modal: the board and the rest of the page stay in reach.
    node.set("role", "dialog").label(text.clone()).escapes(Some(Action::Cancel));
    let Some(answers) = message::show(node, Some(text)) else { return };
    answers.button(Action::Cancel).text(scene.pick(group, "no"));
    if let Some(confirm) = answers.button(Action::Confirm).when(!asks_who) {
        confirm.primary(true).text(scene.pick(group, "yes"));
    }
    for (class, seat) in ["resigns-one", "resigns-two"].into_iter().zip(scene.roster.seats()) {
        let Some(button) = answers.child("button", class).when(asks_who) else { continue };
        button.acts(Action::ResignAs).set("value", scene.roster.player(seat).name()).primary(true);
        button.label(scene.fill("ask-resign.for", with("name", scene.name(seat)))).text(scene.name(seat));
    }
}
