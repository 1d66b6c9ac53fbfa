//! What the Settings panel holds, which the next match will use.

use serde::{Deserialize, Serialize};

use super::attributes::Attributes;
use super::game_attributes::GameAttributes;
use super::settings::{Setting, Settings};
use super::text::{Names, read_name};
use crate::game::Rules;
use crate::game::error::{Error, Result};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices {
    settings: Settings,
    /// The names that two players have typed.
    names: Names,
    /// [`GameAttributes::implies_ladder`] of the attributes that the settings started from.
    implies_ladder: bool,
}

impl Choices {
    pub fn new(settings: Settings, names: Names, implies_ladder: bool) -> Self {
        Self { settings, names, implies_ladder }
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn names(&self) -> &Names {
        &self.names
    }

    pub fn implies_ladder(&self) -> bool {
        self.implies_ladder
    }

    pub fn replace_settings(&mut self, settings: Settings) {
        self.settings = settings;
    }

    /// Gives up a size or a strategy that the attributes no longer offer, and returns the settings that are left.
    pub fn narrow(&mut self, attributes: &Attributes) -> Settings {
        self.settings = attributes.narrow(self.settings);
        self.settings
    }

    pub fn set(
        &mut self,
        rules: &Rules,
        attributes: &Attributes,
        setting: Setting,
        text: &str,
    ) -> Result<()> {
        let mut settings = self.settings;
        settings
            .set(rules, setting, text)
            .map_err(|cause| Error::bad_setting(setting.name(), text, cause))?;
        let offered = attributes.offer.check(rules, settings, setting);
        offered.map_err(|cause| Error::bad_setting(setting.name(), text, cause))?;
        if attributes.game.fixes_size() && settings.size != self.settings.size {
            return Err(Error::bad_setting("size", text, "does not fit the position"));
        }
        self.settings = settings;
        Ok(())
    }

    pub fn type_name(&mut self, side: usize, text: &str) -> Result<()> {
        self.names[side] = read_name(text).map_err(|cause| Error::bad_setting("names", text, cause))?;
        Ok(())
    }

    pub fn forget_names(&mut self) {
        self.names = Names::default();
    }

    /// Takes the strategy of `game`, if a `level` there has begun or ceased to mean the ladder. Returns whether it has.
    ///
    /// This is the one change of the game attributes that their signature does not show.
    pub fn follow_implied_ladder(&mut self, game: &GameAttributes) -> bool {
        let has_changed = self.implies_ladder != game.implies_ladder;
        if has_changed {
            self.implies_ladder = game.implies_ladder;
            self.settings.strategy = game.settings.strategy;
        }
        has_changed
    }
}
