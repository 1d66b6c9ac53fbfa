//! What is said under the board about the save, and about how a match has ended.

use super::message;
use super::node::Node;
use super::scene::Scene;
use crate::play::controls::Control;
use crate::play::matches::Counted;
use crate::protocol::control::Action;
use crate::save::trouble::Trouble;

pub fn notice(scene: &Scene) -> Option<String> {
    let (trouble, retries) = (scene.session.trouble()?, scene.session.failed_retries());
    let name = match trouble {
        Trouble::Failed if retries > 0 => "failed-again",
        Trouble::Damaged | Trouble::TooLong => "unreadable",
        _ => trouble.name(),
    };
    Some(scene.pick("notice", name, &[("count", &retries.to_string())]))
}

pub fn draw_notice(scene: &Scene, messages: &mut Node) {
    let Some(answers) = message::show(messages, "notice message", notice(scene)) else { return };
    let trouble = scene.session.trouble();
    let can_retry = matches!(trouble, Some(Trouble::Failed | Trouble::Cleared | Trouble::Conflict));
    scene.offer(answers, Action::Retry, "notice.retry", can_retry);
    scene.offer(answers, Action::Discard, "notice.discard", trouble.is_some_and(Trouble::is_unreadable));
    message::slot(messages, "notice message").flag("data-quiet", trouble == Some(Trouble::Impossible));
}

/// Who resigned, why the tally has not moved, and where the ladder goes next, as far as any of them applies.
pub fn ending(scene: &Scene) -> Option<String> {
    let (session, played) = (scene.session, scene.session.current());
    if !played.status().is_over() || session.exercise().is_some() {
        return None;
    }
    let mut text = played.resigned.map(|seat| scene.about("resigned", seat, &[])).unwrap_or_default();
    if played.counted == Counted::Earlier && session.attributes().shows(Control::Tally) {
        scene.add(&mut text, "tally", "counts-once");
    }
    if let Some(level) = session.next_level() {
        let way = if Some(level) > played.level { "up" } else { "down" };
        scene.join(&mut text, scene.pick("level", way, &[("number", &usize::from(level).to_string())]));
    }
    Some(text).filter(|text| !text.is_empty())
}
