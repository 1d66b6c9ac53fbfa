//! Settings and names, as a visitor chooses them in the panel or a page does with `configure()`.

use super::state::Session;
use crate::game::error::{Code, Error, Result};
use crate::play::dealer::Dealer;
use crate::play::settings::{Setting, Settings};
use crate::play::text::Names;

impl Session {
    pub(super) fn type_name(&mut self, side: usize, text: &str) -> Result<()> {
        self.state.board.type_name(side, text)?;
        self.state.binding.note_played();
        Ok(())
    }

    /// The settings on show, with these changes.
    fn changed_settings(&self, changes: &[(Setting, String)]) -> Result<Settings> {
        let mut choices = self.board().choices().clone();
        for (setting, text) in changes {
            choices.set(self.rules(), self.attributes(), *setting, text)?;
        }
        Ok(choices.settings())
    }

    pub(super) fn set(&mut self, setting: Setting, text: String) -> Result<()> {
        self.take_settings(self.changed_settings(&[(setting, text)])?);
        Ok(())
    }

    /// Makes all of the changes or none, and starts one match at most.
    pub(super) fn choose(&mut self, changes: &[(Setting, String)], names: Option<Names>) -> Result<()> {
        if self.attributes().readonly || self.attributes().game.is_analysis || self.sets_exercises() {
            let cause = "a diagram, an exercise or an analysis board has no settings: change its attributes";
            return Err(Code::Unavailable.because(cause));
        }
        let settings = self.changed_settings(changes)?;
        let typed = self.board().choices().names().clone();
        let new_names: Vec<_> =
            names.into_iter().flatten().enumerate().filter(|(side, name)| *name != typed[*side]).collect();
        for (side, name) in &new_names {
            if let (Some(name), Some(_)) = (name, &self.attributes().names[*side]) {
                let cause = "is for a player whom the names attribute has named: change that attribute";
                return Err(Error::bad_setting("names", name, cause));
            }
        }
        for (side, name) in new_names {
            self.type_name(side, &name.unwrap_or_default())?;
        }
        self.take_settings(settings);
        Ok(())
    }

    fn take_settings(&mut self, settings: Settings) {
        if settings != self.board().choices().settings() {
            self.state.board.choices_mut().replace_settings(settings);
            self.state.binding.note_played();
            if self.apply_settings_if_unbegun() {
                self.board_replaced();
            }
        }
    }

    /// Returns whether it did. Otherwise the settings wait for the next match.
    pub(super) fn apply_settings_if_unbegun(&mut self) -> bool {
        let is_unbegun = !self.board().has_begun();
        if is_unbegun {
            self.deal(Dealer::deal_again);
        }
        is_unbegun
    }
}
