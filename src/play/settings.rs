//! The choices that shape a match, which both the author and the player can make.

use crate::game::notation::squeeze;
use crate::game::{Move, Rules, Size};

/// What is wrong with a value, as the end of a sentence that starts with it.
pub type Fault = String;

/// Finds `text` among `names`.
pub fn choose(names: &[&str], text: &str) -> Result<usize, Fault> {
    let text = squeeze(text);
    names
        .iter()
        .position(|&name| name == text)
        .ok_or_else(|| format!("is not known: use {}", alternatives(names)))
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum First {
    Human,
    Computer,
    Alternate,
}

impl First {
    pub const NAMES: [&str; 3] = ["human", "computer", "alternate"];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Computer,
    Human,
}

impl Opponent {
    pub const BOTH: [Self; 2] = [Self::Computer, Self::Human];
    pub const NAMES: [&str; 2] = ["computer", "human"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

/// One field of [`Settings`]. Attributes, the settings panel and saves all read and write them by these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Size,
    Opponent,
    Strategy,
    First,
}

impl Setting {
    pub const ALL: [Self; 4] = [Self::Size, Self::Opponent, Self::Strategy, Self::First];

    pub fn name(self) -> &'static str {
        ["size", "opponent", "strategy", "first"][self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|setting| setting.name() == name)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub size: Size,
    pub opponent: Opponent,
    /// An index of `Rules::strategies`.
    pub strategy: u8,
    pub first: First,
}

impl Default for Settings {
    fn default() -> Self {
        Self { size: Size::square(3), opponent: Opponent::Computer, strategy: 1, first: First::Human }
    }
}

impl Settings {
    pub fn set(&mut self, rules: &Rules, setting: Setting, text: &str) -> Result<(), Fault> {
        match setting {
            Setting::Size => self.size = rules.read_size(text)?,
            Setting::Opponent => self.opponent = Opponent::BOTH[choose(&Opponent::NAMES, text)?],
            Setting::Strategy => self.strategy = choose(rules.strategies, text)? as u8,
            Setting::First => {
                self.first = [First::Human, First::Computer, First::Alternate][choose(&First::NAMES, text)?]
            }
        }
        Ok(())
    }

    pub fn get(&self, rules: &Rules, setting: Setting) -> String {
        match setting {
            Setting::Size => return self.size.name(),
            Setting::Opponent => self.opponent.name(),
            Setting::Strategy => rules.strategies[usize::from(self.strategy)],
            Setting::First => First::NAMES[self.first as usize],
        }
        .into()
    }
}

/// The game attributes: what the author asked every match to start from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    pub settings: Settings,
    /// Legal moves on a board of `settings.size`.
    pub position: Vec<Move>,
}

impl Setup {
    pub fn write_position(&self, rules: &Rules) -> String {
        crate::game::notation::write_moves(&*(rules.start)(self.settings.size), &self.position)
    }

    /// The same text for any two spellings of the same attributes. It is part of storage keys, so it must not change.
    pub fn signature(&self, rules: &Rules) -> String {
        let mut signature = String::new();
        for setting in Setting::ALL {
            signature += &self.settings.get(rules, setting);
            signature.push(',');
        }
        signature + &self.write_position(rules)
    }
}
