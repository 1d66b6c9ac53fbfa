//! The choices that shape a match, which both the author and the player can make.

use std::borrow::Cow;

use crate::game::error::{Code, Error, Fault, quote};
use crate::game::names::{find, named_enum};
use crate::game::notation::{number, squeeze};
use crate::game::text::Text;
use crate::game::{Rules, Size};

/// The error for a value that an attribute or an option cannot take.
pub fn bad_setting(name: &str, value: &str, fault: Fault) -> Error {
    Code::BadSetting.because(Text::from(name) + '=' + quote(value) + ' ' + fault)
}

/// Finds `text` among `names`. It is inlined for the same reason as [`find`].
#[inline(always)]
pub fn choose(names: &[&str], text: &str) -> Result<usize, Fault> {
    let index = find_squeezed(names, text);
    if index < names.len() { Ok(index) } else { Err(not_known(names)) }
}

#[inline(never)]
fn find_squeezed(names: &[&str], text: &str) -> usize {
    find(names, &squeeze(text)).unwrap_or(usize::MAX)
}

#[inline(never)]
fn not_known(names: &[&str]) -> Fault {
    Fault::from("is not known: use ") + alternatives(names)
}

/// `a, b or c`.
pub fn alternatives(names: &[&str]) -> Text {
    let mut list = Text::default();
    for (index, &name) in names.iter().enumerate() {
        let joint = match index {
            0 => "",
            _ if index + 1 == names.len() => " or ",
            _ => ", ",
        };
        list = list + joint + name;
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

const LADDER: &str = "ladder";

/// The strategies of a game, then the ladder if it has one.
#[inline(always)]
pub fn strategy_names(rules: &Rules) -> Cow<'static, [&'static str]> {
    let mut names = Cow::from(rules.strategies);
    if rules.levels > 0 {
        names.to_mut().push(LADDER);
    }
    names
}

/// The name at this index of [`strategy_names`].
pub fn strategy_name(rules: &Rules, index: u8) -> &'static str {
    rules.strategies.get(usize::from(index)).unwrap_or(&LADDER)
}

/// `None` for `auto`.
pub fn read_level(rules: &Rules, text: &str) -> Result<Option<u8>, Fault> {
    let text = squeeze(text);
    match number(text.as_bytes()) {
        _ if text == "auto" => Ok(None),
        _ if rules.levels == 0 => Err("is not for this game, which has no ladder: use strategy".into()),
        Some(level @ 1..) if level <= rules.levels.into() => Ok(Some(level as u8)),
        _ => Err(Fault::from("is not a level: use 1 to ") + usize::from(rules.levels) + ", or auto"),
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

    pub fn get(&self, rules: &Rules, setting: Setting) -> Text {
        match (setting, self.level) {
            (Setting::Size, _) => return self.size.name(),
            (Setting::Opponent, _) => self.opponent.name(),
            (Setting::Strategy, _) => strategy_name(rules, self.strategy),
            (Setting::First, _) => self.first.name(),
            (Setting::Level, Some(level)) => return usize::from(level).into(),
            (Setting::Level, None) => "auto",
        }
        .into()
    }

    #[inline(always)]
    pub fn is_ladder(&self, rules: &Rules) -> bool {
        rules.levels > 0
            && self.opponent == Opponent::Computer
            && usize::from(self.strategy) == rules.strategies.len()
    }
}
