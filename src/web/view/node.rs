//! An element of the shadow DOM that is built on first use and patched from then on.
//!
//! Replacing elements would lose the focus, and writing values that have not changed can make a screen reader speak.
//! Everything is written as text or attributes, never as markup, and styles go through the CSSOM, which a CSP allows.

use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{HtmlElement, HtmlInputElement};

/// A place in an element that holds a value.
#[derive(Clone, Copy, PartialEq)]
enum Slot {
    Attribute(&'static str),
    Style(&'static str),
    Content,
}

const SVG_NAMESPACE: &str = "http://www.w3.org/2000/svg";

pub struct Node {
    /// An SVG element passes for an HTML one, since it has all the methods that are called here.
    element: HtmlElement,
    tag: &'static str,
    class: &'static str,
    /// What was last written to the element, so that the same value is not written again.
    written: Vec<(Slot, String)>,
    children: Vec<Node>,
}

impl Node {
    /// Appends an element to `parent`.
    pub fn new(parent: &web_sys::Node, tag: &'static str, class: &'static str) -> Self {
        let document = parent.owner_document().unwrap_throw();
        let element = match tag {
            "svg" | "circle" | "line" | "rect" => document.create_element_ns(Some(SVG_NAMESPACE), tag),
            _ => document.create_element(tag),
        };
        let element = element.unwrap_throw().unchecked_into();
        let mut node = Self { element, tag, class, written: Vec::new(), children: Vec::new() };
        node.element.set_attribute("class", class).unwrap_throw();
        // By default Safari neither tabs to a control nor focuses it on a click, unless it has a `tabindex`.
        if matches!(tag, "button" | "input") {
            node.maybe("tabindex", Some("0"));
        }
        parent.append_child(&node.element).unwrap_throw();
        node
    }

    pub fn class(&self) -> &'static str {
        self.class
    }

    /// The child of this class. Children stand in the order in which they were first asked for.
    pub fn child(&mut self, tag: &'static str, class: &'static str) -> &mut Self {
        let index =
            self.children.iter().position(|child| child.class == class).unwrap_or(self.children.len());
        self.item(index, tag, class)
    }

    /// A child in a list, which must be filled in order. A change of tag builds the list anew from there on.
    pub fn item(&mut self, index: usize, tag: &'static str, class: &'static str) -> &mut Self {
        if self.children.get(index).is_some_and(|child| child.tag != tag) {
            self.keep(index);
        }
        if index == self.children.len() {
            self.children.push(Self::new(&self.element, tag, class));
        }
        &mut self.children[index]
    }

    /// Removes the children from `count` on.
    pub fn keep(&mut self, count: usize) -> &mut Self {
        for child in self.children.get(count..).unwrap_or_default() {
            child.element.remove();
        }
        self.children.truncate(count);
        self
    }

    /// Notes the value that `slot` is to have, and returns whether that is a change.
    fn remember(&mut self, slot: Slot, value: Option<&str>) -> bool {
        let index = self.written.iter().position(|(known, _)| *known == slot);
        match (index, value) {
            (Some(index), Some(value)) if self.written[index].1 != value => {
                self.written[index].1 = value.into()
            }
            (Some(index), None) => {
                self.written.swap_remove(index);
            }
            (None, Some(value)) => self.written.push((slot, value.into())),
            _ => return false,
        }
        true
    }

    /// Sets or removes an attribute.
    pub fn maybe(&mut self, name: &'static str, value: Option<&str>) -> &mut Self {
        if self.remember(Slot::Attribute(name), value) {
            match value {
                Some(value) => self.element.set_attribute(name, value).unwrap_throw(),
                None => self.element.remove_attribute(name).unwrap_throw(),
            }
        }
        self
    }

    /// Sets a CSS property.
    pub fn style(&mut self, name: &'static str, value: impl ToString) -> &mut Self {
        let value = value.to_string();
        if self.remember(Slot::Style(name), Some(&value)) {
            self.element.style().set_property(name, &value).unwrap_throw();
        }
        self
    }

    pub fn text(&mut self, text: impl AsRef<str>) -> &mut Self {
        if self.remember(Slot::Content, Some(text.as_ref())) {
            self.element.set_text_content(Some(text.as_ref()));
        }
        self
    }

    /// Whether any child is on show.
    pub fn shows_a_child(&self) -> bool {
        self.children.iter().any(|child| !child.element.has_attribute("hidden"))
    }

    /// The visitor changes an input's live state, so it is written every time.
    pub fn input(&self) -> &HtmlInputElement {
        self.element.unchecked_ref()
    }
}
