//! The row of actions and the tally under the board. A hint or a question covers them, so that nothing moves.

use super::node::Node;
use super::scene::Scene;
use crate::play::attributes::Control;
use crate::play::settings::Opponent;
use crate::session::Question;

fn draw_buttons(scene: &Scene, row: &mut Node) {
    let session = scene.session;
    let (is_over, shows) =
        (session.record().status().is_over(), |control| session.attributes().shows(control));
    // Settings that wait need the button that applies them, whatever the controls.
    if let Some(new) = row.button("new").when(shows(Control::New) || session.settings_wait()) {
        new.set("part", if is_over { "button primary" } else { "button" });
        new.text(&scene.say(if is_over { "action.again" } else { "action.new" }));
    }
    if let Some(undo) = row.button("undo").when(shows(Control::Undo)) {
        undo.flag("aria-disabled", session.last_persons_ply().is_none()).text(&scene.say("action.undo"));
    }
    // There is no hint after the end and no review before it, so one button serves for both.
    let reviews = shows(Control::Review) && (is_over || !shows(Control::Hint));
    if let Some(help) = row.child("button", "advice").when(reviews || shows(Control::Hint)) {
        let is_available = if reviews { session.can_review() } else { session.accepts_moves() };
        help.set("type", "button")
            .set("part", "button")
            .set("data-action", if reviews { "open-review" } else { "hint" })
            .flag("aria-disabled", !is_available)
            .text(&scene.say(if reviews { "action.review" } else { "action.hint" }));
    }
}

fn draw_tally(scene: &Scene, tally: &mut Node) {
    let counts = scene.session.tally();
    let [one, two] = match scene.session.opponent() {
        Opponent::Computer => ["tally.wins", "tally.losses"].map(|key| scene.say(key)),
        Opponent::Human => scene.seats().map(|seat| scene.about("name", seat, &[])),
    };
    let list = tally.child("dl", "counts");
    for (index, (name, count)) in
        [(one, counts[0]), (scene.say("tally.draws"), counts[2]), (two, counts[1])].iter().enumerate()
    {
        let entry = list.item(index, "div", "count");
        entry.child("dt", "count-name").text(name);
        entry.child("dd", "count-value").number("", *count as usize);
    }
    tally.button("reset").flag("aria-disabled", counts == [0; 3]).text(&scene.say("action.reset"));
}

fn draw_question(scene: &Scene, node: &mut Node, question: Question) {
    let group = match question {
        Question::NewGame => "ask-new",
        Question::ResetTally => "ask-reset",
    };
    node.set("data-about", group)
        .set("role", "alertdialog")
        .set("aria-labelledby", "question")
        .set("data-escape", "cancel");
    node.child("p", "question-text").set("id", "question").text(&scene.pick(group, "text", &[]));
    let answers = node.child("div", "answers");
    answers.button("cancel").text(&scene.pick(group, "no", &[]));
    answers.button("confirm").set("part", "button primary").text(&scene.pick(group, "yes", &[]));
}

pub fn is_needed(scene: &Scene) -> bool {
    let (session, attributes) = (scene.session, scene.session.attributes());
    let controls = [Control::New, Control::Undo, Control::Hint, Control::Review, Control::Tally];
    !attributes.readonly
        && (session.settings_wait() || controls.iter().any(|&control| attributes.shows(control)))
}

pub fn draw(scene: &Scene, deck: &mut Node) {
    let (session, attributes) = (scene.session, scene.session.attributes());
    let question = session.question();
    let note = if session.awaits_hint() { Some(scene.say("hint.searching")) } else { scene.hint() };
    let note = note.filter(|_| attributes.shows(Control::Hint));

    draw_buttons(scene, deck.region("div", "actions").flag("data-covered", question.is_some()));
    if let Some(tally) = deck.region("div", "tally").when(attributes.shows(Control::Tally)) {
        draw_tally(scene, tally.flag("data-covered", question.is_some() || note.is_some()));
    }
    if let Some(node) = deck.region("p", "hint").when(attributes.shows(Control::Hint)) {
        node.flag("data-covered", question.is_some() || note.is_none())
            .sentence(note.as_deref().unwrap_or(""));
    }
    if let (Some(node), Some(question)) = (deck.region("div", "question").when(question.is_some()), question)
    {
        draw_question(scene, node, question);
    }
}
