//! Writes shapes and text as SVG 1.1 with presentation attributes only, which word processors and converters can read.
//!
//! Nothing has an `id`, so any number of pictures can stand inline in one page.

use super::geometry::{Shape, Spot};
use super::theme::Colour;

/// Text that stays text in an element or an attribute. A character that XML forbids becomes U+FFFD.
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        match character {
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '"' => escaped.push_str("&quot;"),
            '\t' | '\n' | '\r' => escaped.push(' '),
            ..' ' | '\u{fffe}' | '\u{ffff}' => escaped.push(char::REPLACEMENT_CHARACTER),
            _ => escaped.push(character),
        }
    }
    escaped
}

/// What is drawn later lies on top.
#[derive(Default)]
pub struct Canvas {
    markup: String,
}

impl Canvas {
    fn group(&mut self, paint: &str, shapes: impl IntoIterator<Item = Shape>) {
        let mut elements = String::new();
        for shape in shapes {
            elements += &format!("<{}", shape.tag());
            for (name, value) in shape.attributes() {
                elements += &format!(r#" {name}="{value}""#);
            }
            elements += "/>";
        }
        if !elements.is_empty() {
            self.markup += &format!("<g {paint}>{elements}</g>\n");
        }
    }

    pub fn fill(&mut self, colour: Colour, shapes: impl IntoIterator<Item = Shape>) {
        self.group(&format!(r#"fill="{colour}""#), shapes);
    }

    pub fn stroke(&mut self, colour: Colour, width: i32, shapes: impl IntoIterator<Item = Shape>) {
        self.group(
            &format!(r#"fill="none" stroke="{colour}" stroke-width="{width}" stroke-linecap="round""#),
            shapes,
        );
    }

    /// Lines of square specks, each of this `width`, that are `gap` apart.
    pub fn dotted(&mut self, colour: Colour, width: i32, gap: i32, shapes: impl IntoIterator<Item = Shape>) {
        self.group(
            &format!(r#"stroke="{colour}" stroke-width="{width}" stroke-dasharray="{width} {gap}""#),
            shapes,
        );
    }

    /// Many programs ignore `dominant-baseline`, so the baseline is put half a capital's height under `centre`.
    pub fn text(&mut self, colour: Colour, size: i32, centre: Spot, text: &str) {
        let (Spot { x, y }, text) = (centre.moved(0, size * 35 / 100), escape(text));
        self.markup += &format!(r#"<text x="{x}" y="{y}" font-size="{size}" fill="{colour}">{text}</text>"#);
        self.markup.push('\n');
    }

    pub fn into_markup(self) -> String {
        self.markup
    }
}
