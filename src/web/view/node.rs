//! An element of the shadow DOM that is built on first use and patched from then on.
//!
//! Replacing elements would lose the focus, and writing values that have not changed can make a screen reader speak.
//! Everything is written as text or attributes, never as markup, and styles go through the CSSOM, which a CSP allows.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, HtmlInputElement};

use crate::game::names::is_same;
use crate::game::text::Text;

pub struct Node {
    element: HtmlElement,
    class: &'static str,
    /// The last value of each attribute, style property and, under the empty name, the text.
    written: Vec<(&'static str, Option<Text>)>,
    children: Vec<Node>,
}

impl Node {
    /// Appends an element to `parent`.
    #[inline(never)]
    pub fn new(parent: &web_sys::Node, tag: &str, class: &'static str) -> Self {
        let element = parent.owner_document().and_then(|document| document.create_element(tag).ok());
        let element: Element = element.expect("the tag is valid");
        element.set_class_name(class);
        parent.append_child(&element).ok();
        Self { element: element.unchecked_into(), class, written: Vec::new(), children: Vec::new() }
    }

    pub fn class(&self) -> &'static str {
        self.class
    }

    /// The child of this class. Children stand in the order in which they were first asked for.
    #[inline(never)]
    pub fn child(&mut self, tag: &str, class: &'static str) -> &mut Self {
        let index = self.children.iter().take_while(|child| !is_same(child.class, class)).count();
        self.item(index, tag, class)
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
        for child in self.children.get(count..).unwrap_or_default() {
            child.element.remove();
        }
        self.children.truncate(count);
        self
    }

    /// Sets or removes an attribute, a custom property or `grid-area`.
    #[inline(never)]
    pub fn maybe(&mut self, name: &'static str, value: Option<&str>) -> &mut Self {
        match self.written.iter_mut().find(|entry| is_same(entry.0, name)) {
            Some(entry) if entry.1.as_deref() != value => entry.1 = value.map(Text::from),
            None if value.is_some() => self.written.push((name, value.map(Text::from))),
            _ => return self,
        }
        match value {
            _ if name.is_empty() => self.element.set_text_content(value),
            _ if name.starts_with("--") || is_same(name, "grid-area") => {
                drop(self.element.style().set_property(name, value.unwrap_or("")))
            }
            Some(value) => drop(self.element.set_attribute(name, value)),
            None => drop(self.element.remove_attribute(name)),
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
