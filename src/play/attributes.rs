//! Reads an element's attributes. A bad one falls back to its default and leaves an error.

use crate::game::Rules;
use crate::game::error::{Code, Error, quote};
use crate::game::notation::{fold, number, squeeze, too_long};
use crate::play::settings::{Fault, Setting, Setup, alternatives, choose};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Settings,
    New,
    Undo,
    Hint,
    Review,
    Tally,
    Storage,
    Help,
}

const CONTROL_NAMES: [&str; 8] = ["settings", "new", "undo", "hint", "review", "tally", "storage", "help"];

const AREA_NAMES: [&str; 3] = ["local", "session", "none"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Area {
    #[default]
    Local,
    Session,
    None,
}

/// `size` comes before `position`, which is replayed on a board of that size.
const NAMES: &[&str] = &[
    "size",
    "opponent",
    "strategy",
    "first",
    "position",
    "readonly",
    "coordinates",
    "controls",
    "storage",
    "storage-key",
    "seed",
    "delay",
    "label",
];

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Attributes {
    pub setup: Setup,
    pub readonly: bool,
    pub coordinates: bool,
    /// A bit for each [`Control`] that the attribute names; `None` when it names none in particular.
    controls: Option<u8>,
    pub storage: Area,
    pub storage_key: Option<String>,
    pub seed: Option<u32>,
    pub delay: u32,
    pub label: Option<String>,
    pub errors: Vec<Error>,
}

/// The error for a value that an attribute or an option cannot take.
pub fn bad_setting(name: &str, value: &str, fault: &str) -> Error {
    Code::BadSetting.because(format!("{name}={} {fault}", quote(value)))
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

fn read_delay(text: &str) -> Result<u32, Fault> {
    match number(text.as_bytes().strip_suffix(b"ms").unwrap_or(text.as_bytes())) {
        Some(delay @ ..=60_000) => Ok(delay as u32),
        _ => Err("is not a delay: use whole milliseconds from 0 to 60000".into()),
    }
}

fn read_controls(text: &str) -> Result<Option<u8>, Fault> {
    let (mut controls, mut word) = (0, String::new());
    for character in text.chars().map(fold).chain([' ']) {
        if !matches!(character, ' ' | '\n' | ',' | ';') {
            word.push(character);
            continue;
        }
        match word.as_str() {
            "all" | "true" => return Ok(None),
            "" | "none" | "false" => {}
            name => {
                controls |= 1
                    << choose(&CONTROL_NAMES, name).map_err(|_| {
                        format!(
                            "names {}, which is no control: use all, none, or any of {}",
                            quote(name),
                            alternatives(&CONTROL_NAMES)
                        )
                    })?;
            }
        }
        word.clear();
    }
    Ok(Some(controls))
}

impl Attributes {
    /// `get` gives an attribute's text, if the element has it.
    pub fn read(rules: &Rules, get: &dyn Fn(&str) -> Option<String>) -> Self {
        let mut attributes = Self { delay: 400, ..Self::default() };
        for &name in NAMES {
            let Some(text) = get(name) else { continue };
            if let Err(fault) = too_long(&text).map_or_else(|| attributes.set(rules, name, &text), Err) {
                attributes.errors.push(bad_setting(name, &text, &fault));
            }
        }
        attributes
    }

    fn set(&mut self, rules: &Rules, name: &str, text: &str) -> Result<(), Fault> {
        let plain = squeeze(text);
        match name {
            "readonly" => self.readonly = plain != "false",
            "coordinates" => self.coordinates = plain != "false",
            // Frameworks leave an empty attribute for a value that is not set.
            _ if plain.is_empty() => {}
            "position" => self.setup.position = rules.read_moves(self.setup.settings.size, text)?,
            "controls" => self.controls = read_controls(text)?,
            "storage" => self.storage = [Area::Local, Area::Session, Area::None][choose(&AREA_NAMES, text)?],
            "storage-key" => self.storage_key = Some(text.into()),
            "seed" => self.seed = Some(read_seed(text)?),
            "delay" => self.delay = read_delay(&plain)?,
            "label" => self.label = Some(text.into()),
            _ => {
                if let Some(setting) = Setting::named(name) {
                    self.setup.settings.set(rules, setting, text)?;
                }
            }
        }
        Ok(())
    }

    pub fn shows(&self, control: Control) -> bool {
        let is_named = self.controls.map(|controls| controls >> control as u8 & 1 == 1);
        if self.readonly {
            control == Control::Review && is_named == Some(true)
        } else {
            is_named != Some(false)
        }
    }

    pub fn saves(&self) -> bool {
        !self.readonly && self.storage != Area::None
    }
}
