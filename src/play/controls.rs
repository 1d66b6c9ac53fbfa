//! Which controls a board shows.

use super::settings::{Fault, alternatives};
use crate::game::error::quote;
use crate::game::names::named_enum;
use crate::game::notation::fold;

named_enum! {
    pub enum Control {
        Settings = "settings",
        New = "new",
        Undo = "undo",
        Hint = "hint",
        Review = "review",
        Tally = "tally",
        Storage = "storage",
        Help = "help",
        Resign = "resign",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Controls {
    has_all: bool,
    /// A bit for each [`Control`] that the attribute names.
    named: u16,
}

impl Default for Controls {
    fn default() -> Self {
        Self { has_all: true, named: 0 }
    }
}

impl Controls {
    pub fn read(text: &str) -> Result<Self, Fault> {
        let (mut controls, mut word) = (Self { has_all: false, named: 0 }, String::new());
        for character in text.chars().map(fold).chain([' ']) {
            if !matches!(character, ' ' | '\n' | ',' | ';') {
                word.push(character);
                continue;
            }
            match (word.as_str(), Control::named(&word)) {
                (_, Some(control)) => controls.named |= 1 << control as u16,
                ("all" | "true", _) => controls.has_all = true,
                ("" | "none" | "false", _) => {}
                _ => {
                    let (word, known) = (quote(&word), alternatives(Control::NAMES));
                    return Err(format!(
                        "names {word}, which is no control: use all, none, or any of {known}"
                    ));
                }
            }
            word.clear();
        }
        Ok(controls)
    }

    pub fn names(self, control: Control) -> bool {
        self.named >> control as u16 & 1 == 1
    }

    /// `all` leaves out resigning, so that a page has it only by asking.
    pub fn includes(self, control: Control) -> bool {
        self.names(control) || (self.has_all && control != Control::Resign)
    }
}
