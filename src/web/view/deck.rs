//! The deck under the board: the row of actions, the messages and the tally.

use super::node::Node;
use super::scene::Scene;
use super::{goal, message, notes, question, values};
use crate::game::Seat;
use crate::play::controls::Control;
use crate::play::settings::Opponent;
use crate::protocol::control::Action;

fn new_match_label(scene: &Scene) -> String {
    if scene.session.attributes().game.is_analysis {
        return scene.say("goal.restart");
    }
    goal::next_label(scene)
        .unwrap_or_else(|| scene.say(if scene.is_over() { "action.again" } else { "action.new" }))
}

fn draw_buttons(scene: &Scene, row: &mut Node) {
    let (session, is_over) = (scene.session, scene.is_over());
    // Settings that wait need the button that applies them, even if `controls` leaves it out.
    if let Some(new) = row.button(Action::New).when(scene.shows(Control::New) || scene.shows_pending()) {
        let is_suggested = (is_over && session.missed_ply().is_none()) || session.has_next_puzzle();
        new.primary(is_suggested).text(new_match_label(scene));
    }
    if let Some(undo) = scene.offer(row, Action::Undo, "action.undo", scene.shows(Control::Undo)) {
        undo.flag("data-repeats", true).disabled(session.ply_to_undo().is_none());
    }
    // There is no hint after the end and no review before it, so one button serves for both.
    let reviews = scene.shows(Control::Review) && (is_over || !scene.shows(Control::Hint));
    if let Some(help) = row.child("button", "advice").when(reviews || scene.shows(Control::Hint)) {
        let is_available = if reviews { session.can_review() } else { session.accepts_moves() };
        help.acts(if reviews { Action::OpenReview } else { Action::Hint })
            .disabled(!is_available)
            .text(scene.say(if reviews { "action.review" } else { "action.hint" }));
    }
    if let Some(resign) = scene.offer(row, Action::Resign, "action.resign", scene.shows(Control::Resign)) {
        resign.disabled(is_over);
    }
}

/// A count goes by the name of `seat` if there is one, and else by the message `key`.
fn draw_count(scene: &Scene, entry: &mut Node, count: u32, key: &str, seat: Option<Seat>) {
    let name = seat.map_or_else(|| scene.say(key), |seat| scene.player_name(seat));
    entry.child("dt", "count-name").any_direction().text(name);
    entry.child("dd", "count-value").text(count.to_string());
}

fn draw_tally(scene: &Scene, tally: &mut Node) {
    let ([wins, losses, draws], [one, two]) = (scene.session.tally(), scene.roster.seats());
    let is_named = scene.roster.opponent() == Opponent::Human
        || scene.roster.name(one).is_some()
        || scene.roster.name(two).is_some();
    let list = tally.child("dl", "counts");
    draw_count(scene, list.item(0, "div", "count"), wins, "tally.wins", is_named.then_some(one));
    draw_count(scene, list.item(1, "div", "count"), draws, "tally.draws", None);
    draw_count(scene, list.item(2, "div", "count"), losses, "tally.losses", is_named.then_some(two));
    tally
        .button(Action::Reset)
        .disabled(wins == 0 && losses == 0 && draws == 0)
        .text(scene.say("action.reset"));
}

/// The note that settings wait, with a button of its own, because the deck's may be far away or under a review.
pub fn draw_pending(scene: &Scene, note: &mut Node) {
    let text = scene.shows_pending().then(|| scene.say("pending"));
    // It floats, and would lie over a question.
    note.flag("data-covered", scene.session.question().is_some());
    let Some(answers) = message::show(note, text) else { return };
    // Two buttons on show never share a name.
    let label = if scene.is_reviewing() { new_match_label(scene) } else { scene.say("action.apply") };
    answers.child("button", "apply").acts(Action::New).primary(true).text(label);
}

/// The text of the hint on show.
pub fn hint(scene: &Scene) -> Option<String> {
    if scene.session.board().awaits_hint() { Some(scene.say("hint.searching")) } else { scene.hint() }
}

fn draw_messages(scene: &Scene, messages: &mut Node, hint: Option<String>, lacks_new: bool) {
    notes::draw_side_line(scene, messages);
    goal::draw(scene, messages, lacks_new);
    values::draw_key(scene, messages.div("values"), !scene.is_reviewing());
    if let Some(answers) = message::show(message::slot(messages, "hint message"), hint) {
        answers.button(Action::DismissHint).label(scene.say("hint.dismiss"));
    }
    message::show(
        message::slot(messages, "note message"),
        if scene.is_reviewing() { None } else { notes::ending(scene) },
    );
    notes::draw_notice(scene, messages);
}

pub fn has_actions(scene: &Scene) -> bool {
    let controls =
        [Control::New, Control::Undo, Control::Hint, Control::Review, Control::Tally, Control::Resign];
    !scene.session.attributes().readonly
        && (scene.shows_pending() || controls.iter().any(|&control| scene.shows(control)))
}

/// A review takes the place of the actions and the tally, but not of the messages.
pub fn draw(scene: &Scene, deck: &mut Node, hint: Option<String>) {
    let asks = scene.session.question().is_some() && !scene.screen.asks_in_panel(scene.session);
    let has_actions = !scene.is_reviewing() && has_actions(scene);
    // Room is kept for what may be said, so that nothing moves when it is.
    deck.flag("data-roomy", has_actions && (scene.shows(Control::Hint) || scene.shows(Control::Tally)));

    if let Some(row) = deck.div("actions").exposed().when(has_actions) {
        draw_buttons(scene, row.flag("data-covered", asks));
    }
    let messages = deck.div("messages").flag("data-covered", asks);
    draw_messages(scene, messages, hint, !(has_actions && scene.shows(Control::New)));
    let is_quiet = !asks && !messages.shows_a_child();
    question::draw(scene, deck, asks);
    if let Some(tally) = deck
        .div("tally")
        .exposed()
        .when(has_actions && scene.shows(Control::Tally) && !scene.session.sets_exercises())
    {
        draw_tally(scene, tally.flag("data-spread", is_quiet));
    }
}
