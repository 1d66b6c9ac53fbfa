//! The choices that shape a match, which both the author and the player can make.

use crate::game::error::{Code, Error, quote};
use crate::game::names::{find, named_enum};
use crate::game::notation::{number, squeeze};
use crate::game::{Rules, Size};

/// What is wrong with a value, as the end of a sentence that starts with it.
pub type Fault = String;

/// The error for a value that an attribute or an option cannot take.
pub fn bad_setting(name: &str, value: &str, fault: &str) -> Error {
    Code::BadSetting.because(format!("{name}={} {fault}", quote(value)))
}

/// Finds `text` among `names`.
pub fn choose(names: &[&str], text: &str) -> Result<usize, Fault> {
    find(names, &squeeze(text)).ok_or_else(|| format!("is not known: use {}", alternatives(names)))
}

/// `a, b or c`.
pub fn alternatives(names: &[&str]) -> String {
    let mut list = String::new();
    for (index, name) in names.iter().enumerate() {
        list += match index {
            0 => "",
            _ if index + 1 == names.len() => " or ",
            _ => ", ",
        };
        list += name;
    }
    list
}

/// Any integer, reduced to its low 32 bits.
pub fn read_seed(text: &str) -> Result<u32, Fault> {
    let text = squeeze(text);
    let (is_negative, digits) = match text.as_bytes() {
        [sign @ (b'-' | b'+'), digits @ ..] => (*sign == b'-', digits),
        digits => (false, digits),
    };
    let seed = number(digits).ok_or("is not a seed: use an integer, such as 42")? as u32;
    Ok(if is_negative { seed.wrapping_neg() } else { seed })
}

/// The strategies of a game, then the ladder if it has one.
pub fn strategy_names(rules: &Rules) -> Vec<&'static str> {
    let mut names = rules.strategies.to_vec();
    if rules.levels > 0 {
        names.push("ladder");
    }
    names
}

/// `None` for `auto`.
pub fn read_level(rules: &Rules, text: &str) -> Result<Option<u8>, Fault> {
    let text = squeeze(text);
    match number(text.as_bytes()) {
        _ if text == "auto" => Ok(None),
        _ if rules.levels == 0 => Err("is not for this game, which has no ladder: use strategy".into()),
        Some(level @ 1..) if level <= rules.levels.into() => Ok(Some(level as u8)),
        _ => Err(format!("is not a level: use 1 to {}, or auto", usize::from(rules.levels))),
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    pub fn set(&mut self, rules: &Rules, setting: Setting, text: &str) -> Result<(), Fault> {
        match setting {
            Setting::Size => self.size = rules.read_size(text)?,
            Setting::Opponent => self.opponent = Opponent::ALL[choose(Opponent::NAMES, text)?],
            Setting::Strategy => self.strategy = choose(&strategy_names(rules), text)? as u8,
            Setting::First => self.first = First::ALL[choose(First::NAMES, text)?],
            Setting::Level => self.level = read_level(rules, text)?,
        }
        Ok(())
    }

    pub fn get(&self, rules: &Rules, setting: Setting) -> String {
        match (setting, self.level) {
            (Setting::Size, _) => return self.size.name(),
            (Setting::Opponent, _) => self.opponent.name(),
            (Setting::Strategy, _) => strategy_names(rules)[usize::from(self.strategy)],
            (Setting::First, _) => self.first.name(),
            (Setting::Level, Some(level)) => return usize::from(level).to_string(),
            (Setting::Level, None) => "auto",
        }
        .into()
    }

    pub fn is_ladder(&self, rules: &Rules) -> bool {
        self.opponent == Opponent::Computer && usize::from(self.strategy) == rules.strategies.len()
    }
}
