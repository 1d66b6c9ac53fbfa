//! An element of the shadow DOM that is built on first use and patched from then on.
//!
//! Replacing elements would lose the focus, and writing values that have not changed can make a screen reader speak.
//! Everything is written as text or attributes, never as markup, and styles go through the CSSOM, which a CSP allows.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, HtmlInputElement};

use crate::protocol::control::{Action, Field};

pub struct Node {
    element: HtmlElement,
    class: &'static str,
    /// The last value of each attribute, style property and, under the empty name, the text.
    written: Vec<(&'static str, Option<String>)>,
    children: Vec<Node>,
}

impl Node {
    /// Appends an element to `parent`.
    #[inline(never)]
    pub fn new(parent: &web_sys::Node, tag: &str, class: &'static str) -> Self {
        let element = parent.owner_document().and_then(|document| document.create_element(tag).ok());
        let element: Element = element.expect("a node has a document, and the tags are valid");
        element.set_class_name(class);
        parent.append_child(&element).ok();
        Self { element: element.unchecked_into(), class, written: Vec::new(), children: Vec::new() }
    }

    /// The child of this class. Children stand in the order in which they were first asked for.
    #[inline(never)]
    pub fn child(&mut self, tag: &str, class: &'static str) -> &mut Self {
        let index = self.children.iter().position(|child| child.class == class);
        self.item(index.unwrap_or(self.children.len()), tag, class)
    }

    /// A child that pages can style, as `::part(class)`.
    #[inline(never)]
    pub fn region(&mut self, tag: &str, class: &'static str) -> &mut Self {
        self.child(tag, class).set("part", class)
    }

    /// A child in a list, which must be filled in order.
    #[inline(never)]
    pub fn item(&mut self, index: usize, tag: &str, class: &'static str) -> &mut Self {
        if index == self.children.len() {
            self.children.push(Self::new(&self.element, tag, class));
        }
        &mut self.children[index]
    }

    /// Removes the children from `count` on.
    #[inline(never)]
    pub fn keep(&mut self, count: usize) -> &mut Self {
        while let Some(child) = (self.children.len() > count).then(|| self.children.pop()).flatten() {
            child.element.remove();
        }
        self
    }

    /// Sets or removes an attribute, a custom property or `grid-area`.
    #[inline(never)]
    pub fn maybe(&mut self, name: &'static str, value: Option<&str>) -> &mut Self {
        match self.written.iter_mut().find(|entry| entry.0 == name) {
            Some(entry) if entry.1.as_deref() != value => entry.1 = value.map(String::from),
            None if value.is_some() => self.written.push((name, value.map(String::from))),
            _ => return self,
        }
        match value {
            _ if name.is_empty() => self.element.set_text_content(value),
            _ if name.starts_with("--") || name == "grid-area" => {
                drop(self.element.style().set_property(name, value.unwrap_or("")))
            }
            Some(value) => drop(self.element.set_attribute(name, value)),
            None => drop(self.element.remove_attribute(name)),
        }
        self
    }

    #[inline(never)]
    pub fn set(&mut self, name: &'static str, value: &str) -> &mut Self {
        self.maybe(name, Some(value))
    }

    #[inline(never)]
    pub fn number(&mut self, name: &'static str, value: usize) -> &mut Self {
        self.set(name, &value.to_string())
    }

    /// An attribute that is `"true"` or absent.
    #[inline(never)]
    pub fn flag(&mut self, name: &'static str, on: bool) -> &mut Self {
        self.maybe(name, on.then_some("true"))
    }

    /// An ARIA state that is `"true"` or `"false"`.
    pub fn toggle(&mut self, name: &'static str, on: bool) -> &mut Self {
        self.set(name, if on { "true" } else { "false" })
    }

    pub fn text(&mut self, text: &str) -> &mut Self {
        self.set("", text)
    }

    /// Text that may wrap, but not in the middle of a line's name, such as `a1-b1`.
    #[inline(never)]
    pub fn sentence(&mut self, text: &str) -> &mut Self {
        let mut kept = String::new();
        for letter in text.chars() {
            let joins_dots = letter == '-' && kept.as_bytes().last().is_some_and(u8::is_ascii_digit);
            kept.push(if joins_dots { '\u{2011}' } else { letter });
        }
        self.text(&kept)
    }

    /// Hides the element, or returns it to be filled in. What is never shown is never built.
    #[inline(never)]
    pub fn when(&mut self, is_shown: bool) -> Option<&mut Self> {
        self.maybe("hidden", (!is_shown).then_some(""));
        is_shown.then_some(self)
    }

    /// Whether any child is on show.
    pub fn shows_a_child(&self) -> bool {
        self.children.iter().any(|child| !child.element.has_attribute("hidden"))
    }

    /// Makes this button send `action`.
    #[inline(never)]
    pub fn acts(&mut self, action: Action) -> &mut Self {
        self.set("type", "button").set("part", "button").set("data-action", action.name())
    }

    /// The child button that sends `action`.
    #[inline(never)]
    pub fn button(&mut self, action: Action) -> &mut Self {
        self.child("button", action.name()).acts(action)
    }

    /// A text input inside this label, which says what it is for.
    pub fn field(&mut self, name: Field, legend: &str) -> &mut Self {
        self.child("span", "legend").text(legend);
        self.region("input", "input").set("type", "text").set("name", name.name()).set("dir", "auto")
    }

    /// The visitor changes an input's live state, so it is written every time.
    pub fn input(&self) -> &HtmlInputElement {
        self.element.unchecked_ref()
    }
}
