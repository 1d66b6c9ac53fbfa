//! Reads an element's attributes. A bad one falls back to its default and leaves an error.

use crate::error::{Code, Error, quote};
use crate::game::Rules;
use crate::notation::{squeeze, too_long};
use crate::settings::{Fault, Setting, Setup, alternatives, choose};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Area {
    Local,
    Session,
    None,
}

#[derive(Clone, Debug, PartialEq, Eq)]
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

/// Any integer that JavaScript can print in full, reduced to its low 32 bits.
pub fn read_seed(text: &str) -> Result<u32, Fault> {
    squeeze(text)
        .parse::<i64>()
        .map(|seed| seed as u32)
        .map_err(|_| "is not a seed: use an integer, such as 42".into())
}

fn read_delay(text: &str) -> Result<u32, Fault> {
    let text = squeeze(text);
    match text.strip_suffix("ms").unwrap_or(&text).parse::<i64>() {
        Ok(delay @ 0..=60_000) => Ok(delay as u32),
        _ => Err("is not a delay: use whole milliseconds from 0 to 60000".into()),
    }
}

fn read_controls(text: &str) -> Result<Option<u8>, Fault> {
    let mut controls = 0;
    for word in text.split(|c: char| c == ',' || c == ';' || c.is_whitespace()).map(squeeze) {
        match word.as_str() {
            "all" | "true" => return Ok(None),
            "" | "none" | "false" => {}
            _ => match choose(&CONTROL_NAMES, &word) {
                Ok(index) => controls |= 1 << index,
                Err(_) => {
                    let names = alternatives(&CONTROL_NAMES);
                    return Err(format!(
                        "names {}, which is no control: use all, none, or any of {names}",
                        quote(&word)
                    ));
                }
            },
        }
    }
    Ok(Some(controls))
}

impl Attributes {
    /// `get` gives an attribute's text, if the element has it.
    pub fn read(rules: &Rules, get: &dyn Fn(&str) -> Option<String>) -> Self {
        let flag = |name| get(name).is_some_and(|text| squeeze(&text) != "false");
        let mut errors = Vec::new();
        // Frameworks leave an empty attribute for a value that is not set.
        let mut read = |name: &str, parse: &mut dyn FnMut(&str) -> Result<(), Fault>| {
            let Some(text) = get(name) else { return };
            let fault =
                too_long(&text).or_else(|| if squeeze(&text).is_empty() { None } else { parse(&text).err() });
            errors.extend(fault.map(|fault| bad_setting(name, &text, &fault)));
        };

        let mut all = Self {
            setup: Setup::default(),
            readonly: flag("readonly"),
            coordinates: flag("coordinates"),
            controls: None,
            storage: Area::Local,
            storage_key: None,
            seed: None,
            delay: 400,
            label: None,
            errors: Vec::new(),
        };
        for setting in Setting::ALL {
            read(setting.name(), &mut |text| all.setup.settings.set(rules, setting, text));
        }
        let size = all.setup.settings.size;
        read("position", &mut |text| rules.read_moves(size, text).map(|moves| all.setup.position = moves));
        read("controls", &mut |text| read_controls(text).map(|controls| all.controls = controls));
        read("storage", &mut |text| {
            all.storage =
                [Area::Local, Area::Session, Area::None][choose(&["local", "session", "none"], text)?];
            Ok(())
        });
        read("seed", &mut |text| read_seed(text).map(|seed| all.seed = Some(seed)));
        read("delay", &mut |text| read_delay(text).map(|delay| all.delay = delay));
        for (name, field) in [("storage-key", &mut all.storage_key), ("label", &mut all.label)] {
            read(name, &mut |text| {
                *field = Some(text.into());
                Ok(())
            });
        }
        Self { errors, ..all }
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
