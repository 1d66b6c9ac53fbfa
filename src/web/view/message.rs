//! A sentence or two with their buttons: the one shape of hints, questions, notices and notes.

use super::node::Node;

/// The message of this class in `parent`. The class is its part name followed by ` message`.
#[inline(never)]
pub fn slot<'a>(parent: &'a mut Node, class: &'static str) -> &'a mut Node {
    parent.child("div", class).set("part", class.get(..class.len() - " message".len()).unwrap_or(class))
}

/// Writes a message's text, and returns the row for its buttons, which may stay empty.
#[inline(never)]
pub fn draw<'a>(message: &'a mut Node, text: &str) -> &'a mut Node {
    message.child("p", "message-text").sentence(text);
    message.child("div", "answers")
}

/// Shows the message of this class if it has a text, and then returns the row for its buttons.
#[inline(never)]
pub fn show<'a>(parent: &'a mut Node, class: &'static str, text: Option<String>) -> Option<&'a mut Node> {
    Some(draw(slot(parent, class).when(text.is_some())?, &text?))
}
