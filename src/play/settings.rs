//! The choices that shape a match, which both the author and the player can make.

use serde::{Deserialize, Serialize};

use crate::game::names::{UnknownName, choose, named_enum};
use crate::game::notation::{SizeError, number, squeeze};
use crate::game::{Rules, Size};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SettingError {
    #[error(transparent)]
    Size(#[from] SizeError),
    #[error(transparent)]
    Name(#[from] UnknownName),
    #[error("is not for this game, which has no ladder: use strategy")]
    NoLadder,
    #[error("is not a level: use 1 to {levels}, or auto")]
    NotALevel { levels: u8 },
}

pub const LADDER: &str = "ladder";

/// The strategies of a game, then the ladder if it has one.
pub fn strategy_names(rules: &Rules) -> Vec<&'static str> {
    let mut names = rules.strategies.to_vec();
    if rules.levels > 0 {
        names.push(LADDER);
    }
    names
}

/// The name at this index of [`strategy_names`].
pub fn strategy_name(rules: &Rules, index: u8) -> &'static str {
    rules.strategies.get(usize::from(index)).unwrap_or(&LADDER)
}

/// `None` for `auto`.
pub fn read_level(rules: &Rules, text: &str) -> Result<Option<u8>, SettingError> {
    let text = squeeze(text);
    match number(&text) {
        _ if text == "auto" => Ok(None),
        _ if rules.levels == 0 => Err(SettingError::NoLadder),
        Some(level @ 1..) if level <= rules.levels.into() => Ok(Some(level as u8)),
        _ => Err(SettingError::NotALevel { levels: rules.levels }),
    }
}

named_enum! {
    pub enum First {
        Human = "human",
        Computer = "computer",
        Alternate = "alternate",
    }
}

named_enum! {
    pub enum Opponent {
        Computer = "computer",
        Human = "human",
    }
}

named_enum! {
    /// One field of [`Settings`]. Attributes, the settings panel and saves all read and write them by these names.
    pub enum Setting {
        Size = "size",
        Opponent = "opponent",
        Strategy = "strategy",
        First = "first",
        Level = "level",
    }
}

/// ```
/// use pencil_games::dots::RULES;
/// use pencil_games::play::settings::{Setting, Settings};
///
/// let mut settings = Settings::default();
/// settings.set(&RULES, Setting::Size, "4 × 5").unwrap();
/// assert_eq!(settings.get(&RULES, Setting::Size), "4x5");
/// assert!(settings.set(&RULES, Setting::Level, "11").is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub size: Size,
    pub opponent: Opponent,
    /// An index of [`strategy_names`].
    pub strategy: u8,
    pub first: First,
    /// The ladder's level, or `None` to follow the player's results.
    pub level: Option<u8>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            size: Size::square(3),
            opponent: Opponent::Computer,
            strategy: 1,
            first: First::Human,
            level: None,
        }
    }
}

impl Settings {
    /// Two sides, and no computer.
    pub fn for_analysis(size: Size) -> Self {
        Self { size, opponent: Opponent::Human, ..Self::default() }
    }

    pub fn set(&mut self, rules: &Rules, setting: Setting, text: &str) -> Result<(), SettingError> {
        match setting {
            Setting::Size => self.size = rules.read_size(text)?,
            Setting::Opponent => self.opponent = text.parse()?,
            Setting::Strategy => self.strategy = choose(&strategy_names(rules), text)? as u8,
            Setting::First => self.first = text.parse()?,
            Setting::Level => self.level = read_level(rules, text)?,
        }
        Ok(())
    }

    pub fn get(&self, rules: &Rules, setting: Setting) -> String {
        match setting {
            Setting::Size => self.size.name(),
            Setting::Opponent => self.opponent.name().into(),
            Setting::Strategy => strategy_name(rules, self.strategy).into(),
            Setting::First => self.first.name().into(),
            Setting::Level => self.level.map_or("auto".into(), |level| level.to_string()),
        }
    }

    /// Whether the computer opens the first match with these settings.
    pub fn computer_opens(&self) -> bool {
        self.opponent == Opponent::Computer && self.first == First::Computer
    }

    pub fn is_ladder(&self, rules: &Rules) -> bool {
        rules.levels > 0
            && self.opponent == Opponent::Computer
            && usize::from(self.strategy) == rules.strategies.len()
    }
}
