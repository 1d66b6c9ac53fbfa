//! Which controls a board shows.

use super::settings::alternatives;
use crate::game::error::{Fault, quote};
use crate::game::names::{find, named_enum};
use crate::game::notation::fold;
use crate::game::text::Text;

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
        let (mut controls, mut word) = (Self { has_all: false, named: 0 }, Text::default());
        for character in (Text::from(text) + ' ').chars().map(fold) {
            if !matches!(character, ' ' | '\n' | ',' | ';') {
                word.push(character);
                continue;
            }
            let word = word.take();
            if let Some(control) = find(Control::NAMES, &word) {
                controls.named |= 1 << control;
            } else if find(&["all", "true"], &word).is_some() {
                controls.has_all = true;
            } else if find(&["", "none", "false"], &word).is_none() {
                let fault =
                    Fault::from("names ") + quote(&word) + ", which is no control: use all, none, or any of ";
                return Err(fault + alternatives(Control::NAMES));
            }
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
