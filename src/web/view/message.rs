//! A sentence or two with their buttons: the one shape of hints, questions, notices and notes.

use super::node::Node;

/// The message of this class in `parent`. The class is its part name followed by ` message`.
#[inline(never)]
pub fn slot<'a>(parent: &'a mut Node, class: &'static str) -> &'a mut Node {
    parent.child("div", class).set("part", &class[..class.len() - " message".len()])
}

/// Writes a message's text, and returns the row for its buttons, which may stay empty.
#[inline(never)]
pub fn draw<'a>(message: &'a mut Node, text: &str) -> &'a mut Node {
    message.child("p", "message-text").sentence(text);
    message.child("div", "answers")
}
