//! Which controls a board shows.

use std::str::FromStr;

use crate::game::error::quote;
use crate::game::names::{alternatives, named_enum};
use crate::game::notation::words;

named_enum! {
    pub enum Control {
        Settings = "settings",
        New = "new",
        Undo = "undo",
        Hint = "hint",
        Review = "review",
        Analysis = "analysis",
        Tally = "tally",
        Storage = "storage",
        Help = "help",
        Resign = "resign",
    }
}

impl Control {
    /// Whether it has no use on an analysis board.
    pub fn needs_opponent(self) -> bool {
        matches!(self, Self::Settings | Self::Hint | Self::Tally | Self::Resign)
    }
}

/// The value of the `controls` attribute.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Controls {
    has_all: bool,
    named: Vec<Control>,
}

impl Default for Controls {
    fn default() -> Self {
        Self { has_all: true, named: Vec::new() }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("names {}, which is no control: use all, none, or any of {}", quote(.0), alternatives(Control::NAMES))]
pub struct UnknownControl(String);

impl FromStr for Controls {
    type Err = UnknownControl;

    fn from_str(text: &str) -> Result<Self, UnknownControl> {
        let mut controls = Self { has_all: false, named: Vec::new() };
        for word in words(text) {
            match word.as_str() {
                "all" | "true" => controls.has_all = true,
                "none" | "false" => {}
                _ => controls.named.push(Control::named(&word).ok_or(UnknownControl(word))?),
            }
        }
        Ok(controls)
    }
}

impl Controls {
    /// Whether the attribute names this control itself, and not just through `all`.
    pub fn names(&self, control: Control) -> bool {
        self.named.contains(&control)
    }

    /// `all` leaves out resigning, so that a page has it only by asking.
    pub fn includes(&self, control: Control) -> bool {
        self.names(control) || (self.has_all && control != Control::Resign)
    }
}
