//! The sizes and strategies that Settings offers, which the attributes `sizes` and `strategies` narrow.

use super::settings::{Setting, SettingError, Settings, strategy_name, strategy_names};
use crate::game::error::quote;
use crate::game::names::{alternatives, choose};
use crate::game::notation::words;
use crate::game::{Rules, Size};

/// Each list is in the page's order. An empty one offers all that the game has.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Offer {
    pub sizes: Vec<Size>,
    /// Indexes of [`strategy_names`].
    pub strategies: Vec<u8>,
}

#[derive(Debug, thiserror::Error)]
#[error("has {}, which {cause}", quote(.item))]
pub struct BadItem {
    item: String,
    cause: SettingError,
}

#[derive(Debug, thiserror::Error)]
#[error("is not among the {attribute} of this element: use {allowed}")]
pub struct NotOffered {
    attribute: &'static str,
    allowed: String,
}

/// Leaves out an item that has come before.
fn read_list<T: PartialEq>(
    items: Vec<String>,
    read: impl Fn(&str) -> Result<T, SettingError>,
) -> Result<Vec<T>, BadItem> {
    let mut list = Vec::new();
    for item in items {
        let value = read(&item).map_err(|cause| BadItem { item, cause })?;
        if !list.contains(&value) {
            list.push(value);
        }
    }
    Ok(list)
}

/// A space ends a size, except round the cross of `4 x 5` or `4 by 5`.
pub fn read_sizes(rules: &Rules, text: &str) -> Result<Vec<Size>, BadItem> {
    const CROSSES: [&str; 4] = ["x", "by", "*", "\u{445}"];
    let mut items: Vec<String> = Vec::new();
    for word in words(text) {
        match items.last_mut() {
            Some(last) if CROSSES.iter().any(|cross| last.ends_with(cross) || word.starts_with(cross)) => {
                last.push_str(&word);
            }
            _ => items.push(word),
        }
    }
    read_list(items, |item| Ok(rules.read_size(item)?))
}

pub fn read_strategies(rules: &Rules, text: &str) -> Result<Vec<u8>, BadItem> {
    let names = strategy_names(rules);
    read_list(words(text), |item| Ok(choose(&names, item.trim_matches(['[', ']', '"', '\'']))? as u8))
}

fn first_allowed<T: Copy + PartialEq>(list: &[T], wanted: T, authored: T) -> T {
    let allowed = [wanted, authored].into_iter().find(|value| list.contains(value));
    allowed.or(list.first().copied()).unwrap_or(wanted)
}

impl Offer {
    /// A size or a strategy that is not offered gives way to the `authored` one, or else to the first that is.
    pub fn narrow(&self, wanted: Settings, authored: Settings) -> Settings {
        Settings {
            size: first_allowed(&self.sizes, wanted.size, authored.size),
            strategy: first_allowed(&self.strategies, wanted.strategy, authored.strategy),
            ..wanted
        }
    }

    pub fn allows(&self, settings: Settings) -> bool {
        self.narrow(settings, settings) == settings
    }

    /// Checks this one setting of `settings`.
    pub fn check(&self, rules: &Rules, settings: Settings, setting: Setting) -> Result<(), NotOffered> {
        let narrowed = self.narrow(settings, settings);
        let (attribute, names): (_, Vec<String>) = match setting {
            Setting::Size if narrowed.size != settings.size => {
                ("sizes", self.sizes.iter().map(|size| size.name()).collect())
            }
            Setting::Strategy if narrowed.strategy != settings.strategy => {
                ("strategies", self.strategies.iter().map(|&at| strategy_name(rules, at).into()).collect())
            }
            _ => return Ok(()),
        };
        let names: Vec<&str> = names.iter().map(String::as_str).collect();
        Err(NotOffered { attribute, allowed: alternatives(&names) })
    }

    /// The sizes to choose from. Without a list, they are the squares and any rectangle that is `in_use`.
    pub fn size_choices(&self, rules: &Rules, in_use: [Size; 2]) -> Vec<Size> {
        if !self.sizes.is_empty() {
            return self.sizes.clone();
        }
        let mut sizes: Vec<Size> = (rules.sides.0..=rules.sides.1).map(Size::square).collect();
        sizes.extend(in_use.into_iter().filter(|size| size.columns != size.rows));
        sizes.dedup();
        sizes
    }

    pub fn strategy_choices(&self, rules: &Rules) -> Vec<&'static str> {
        if self.strategies.is_empty() {
            return strategy_names(rules);
        }
        self.strategies.iter().map(|&index| strategy_name(rules, index)).collect()
    }
}
