//! The elements and attributes that the view writes, each under a name of its own.

use super::node::Node;
use crate::protocol::control::{Action, Field};

impl Node {
    pub fn div(&mut self, class: &'static str) -> &mut Self {
        self.child("div", class)
    }

    pub fn span(&mut self, class: &'static str) -> &mut Self {
        self.child("span", class)
    }

    pub fn paragraph(&mut self, class: &'static str) -> &mut Self {
        self.child("p", class)
    }

    pub fn set(&mut self, name: &'static str, value: impl AsRef<str>) -> &mut Self {
        self.maybe(name, Some(value.as_ref()))
    }

    pub fn number(&mut self, name: &'static str, value: usize) -> &mut Self {
        self.set(name, value.to_string())
    }

    /// An attribute that is `"true"` or absent.
    pub fn flag(&mut self, name: &'static str, on: bool) -> &mut Self {
        self.maybe(name, on.then_some("true"))
    }

    /// An ARIA state that is `"true"` or `"false"`.
    pub fn toggle(&mut self, name: &'static str, on: bool) -> &mut Self {
        self.set(name, if on { "true" } else { "false" })
    }

    pub fn part(&mut self, names: &str) -> &mut Self {
        self.set("part", names)
    }

    /// Lets pages style it, as `::part(class)`.
    pub fn exposed(&mut self) -> &mut Self {
        self.part(self.class())
    }

    /// Text that may wrap, but not in the middle of a line's name, such as `a1-b1`.
    pub fn sentence(&mut self, text: String) -> &mut Self {
        let mut kept = String::new();
        let mut follows_digit = false;
        for letter in text.chars() {
            kept.push(if letter == '-' && follows_digit { '\u{2011}' } else { letter });
            follows_digit = letter.is_ascii_digit();
        }
        self.text(kept)
    }

    /// Its accessible name.
    pub fn label(&mut self, name: String) -> &mut Self {
        self.set("aria-label", name)
    }

    pub fn group(&mut self, name: String) -> &mut Self {
        self.set("role", "group").label(name)
    }

    /// An image for as long as it has a name.
    pub fn picture(&mut self, name: Option<String>) -> &mut Self {
        self.maybe("role", name.as_ref().and(Some("img"))).maybe("aria-label", name.as_deref())
    }

    /// Hides it from screen readers.
    pub fn unspoken(&mut self) -> &mut Self {
        self.flag("aria-hidden", true)
    }

    pub fn left_to_right(&mut self) -> &mut Self {
        self.set("dir", "ltr")
    }

    /// Lets its text choose the direction.
    pub fn any_direction(&mut self) -> &mut Self {
        self.set("dir", "auto")
    }

    /// Hides the element, or returns it to be filled in. What is never shown is never built.
    pub fn when(&mut self, is_shown: bool) -> Option<&mut Self> {
        self.maybe("hidden", (!is_shown).then_some(""));
        is_shown.then_some(self)
    }

    /// Makes this button send `action`.
    pub fn acts(&mut self, action: Action) -> &mut Self {
        self.set("type", "button").primary(false).set("data-action", action.name())
    }

    /// The child button that sends `action`.
    pub fn button(&mut self, action: Action) -> &mut Self {
        self.child("button", action.name()).acts(action)
    }

    /// Whether this button is the one that is suggested.
    pub fn primary(&mut self, is_primary: bool) -> &mut Self {
        self.part(if is_primary { "button primary" } else { "button" })
    }

    pub fn disabled(&mut self, is_disabled: bool) -> &mut Self {
        self.flag("aria-disabled", is_disabled)
    }

    /// What Escape sends from inside this element.
    pub fn escapes(&mut self, action: Option<Action>) -> &mut Self {
        self.maybe("data-escape", action.map(Action::name))
    }

    /// A text input inside this label, which says what it is for.
    pub fn field(&mut self, name: Field, legend: String) -> &mut Self {
        self.span("legend").text(legend);
        self.child("input", "input").exposed().set("type", "text").set("name", name.name()).any_direction()
    }
}
