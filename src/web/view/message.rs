//! A sentence or two with their buttons: the one shape of hints, questions, notices and notes.

use super::node::Node;

/// The message of this class in `parent`. The class is its part name followed by ` message`.
pub fn slot<'a>(parent: &'a mut Node, class: &'static str) -> &'a mut Node {
    parent.div(class).part(class.strip_suffix(" message").unwrap_or(class))
}

/// Shows a message if it has a text, and then returns the row for its buttons, which may stay empty.
pub fn show(message: &mut Node, text: Option<String>) -> Option<&mut Node> {
    let message = message.when(text.is_some())?;
    message.paragraph("message-text").sentence(text?);
    Some(message.div("answers"))
}
