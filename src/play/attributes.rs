//! Reads an element's attributes. A bad one falls back to its default and leaves an error.

use std::fmt::Display;
use std::str::FromStr;

use super::controls::{Control, Controls};
use super::json::Json;
use super::record;
use super::settings::{First, Opponent, Setting};
use super::setup::{Activity, Seed, Setup};
use super::text::{Names, read_names};
use crate::game::error::{Code, Error};
use crate::game::names::{choose, named_enum};
use crate::game::notation::{check_length, number, squeeze};
use crate::game::{Rules, Seat};

const DEFAULT_DELAY: u32 = 400;
const LONGEST_DELAY: u32 = 60_000;

named_enum! {
    #[derive(Default)]
    pub enum Area {
        #[default]
        Local = "local",
        Session = "session",
        None = "none",
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Attributes {
    pub setup: Setup,
    /// The [signature](Setup::signature) of `setup`.
    pub signature: String,
    pub readonly: bool,
    pub coordinates: bool,
    controls: Controls,
    pub storage: Area,
    pub storage_key: Option<String>,
    pub seed: Seed,
    pub delay: u32,
    pub label: Option<String>,
    pub names: Names,
    /// The one seat of two players' that is played on this device.
    pub seat: Option<Seat>,
    /// Unread, because the board on show may be of another size than `size` gives.
    pub marks: String,
    pub errors: Vec<Error>,
    /// How many of the errors are in attributes that can decide which save is the board's.
    pub key_errors: usize,
}

#[derive(Debug, thiserror::Error)]
#[error("is not a delay: use whole milliseconds from 0 to {LONGEST_DELAY}")]
struct BadDelay;

fn read_delay(text: &str) -> Result<u32, BadDelay> {
    let text = squeeze(text);
    let delay = number(text.strip_suffix("ms").unwrap_or(&text)).and_then(|delay| delay.try_into().ok());
    delay.filter(|&delay| delay <= LONGEST_DELAY).ok_or(BadDelay)
}

/// The text of an element's attributes, and the errors found in it so far.
struct Given<'a> {
    texts: &'a Json,
    errors: Vec<Error>,
}

impl<'a> Given<'a> {
    fn refuse(&mut self, name: &str, text: &str, cause: &dyn Display) {
        let code = if name == "record" { Code::BadRecord } else { Code::BadSetting };
        self.errors.push(Error { code, ..Error::bad_setting(name, text, cause) });
    }

    fn raw(&mut self, name: &str) -> Option<&'a str> {
        let text = self.texts.text(name).ok()?;
        check_length(text).inspect_err(|cause| self.refuse(name, text, cause)).ok().map(|()| text)
    }

    fn flag(&mut self, name: &str) -> bool {
        self.raw(name).is_some_and(|text| squeeze(text) != "false")
    }

    /// A blank attribute counts as absent, because frameworks leave one for a value that is not set.
    fn text(&mut self, name: &str) -> Option<&'a str> {
        self.raw(name).filter(|text| !squeeze(text).is_empty())
    }

    /// `None` if the attribute is absent, or bad.
    fn read<T, E: Display>(&mut self, name: &str, read: impl FnOnce(&str) -> Result<T, E>) -> Option<T> {
        let text = self.text(name)?;
        read(text).inspect_err(|cause| self.refuse(name, text, cause)).ok()
    }

    fn parse<T: FromStr<Err: Display>>(&mut self, name: &str) -> Option<T> {
        self.read(name, T::from_str)
    }
}

/// `position` needs `size`, `puzzle` wins over `position` and `goal`, and `record` wins over them all.
fn read_setup(rules: &'static Rules, given: &mut Given, seed: Seed) -> Setup {
    let mut setup = Setup::default();
    for &setting in Setting::ALL {
        given.read(setting.name(), |text| setup.settings.set(rules, setting, text));
    }
    setup.position =
        given.read("position", |text| rules.read_moves(setup.settings.size, text)).unwrap_or_default();
    if let Some(goal) = given.parse("goal") {
        setup.activity = Activity::Goal(goal);
        setup.settings.opponent = Opponent::Computer;
        // The goal is one side's, so the sides cannot swap.
        if setup.settings.first == First::Alternate {
            setup.settings.first = First::Human;
        }
    }
    if let Some(difficulty) = given.parse("puzzle") {
        setup.activity = Activity::Puzzles(difficulty, seed);
        setup.settings.opponent = Opponent::Computer;
        setup.settings.first = First::Human;
        setup.position.clear();
    }
    if let Some(played) = given.read("record", |text| record::read(rules, text)) {
        setup.settings = played.settings;
        setup.settings.first = if played.computer_opens { First::Computer } else { First::Human };
        setup.position = played.history.moves()[..played.start].to_vec();
        setup.activity = Activity::Record(record::write(&played, &played.roster()));
    }
    setup
}

impl Attributes {
    /// `texts` has the text of each attribute that the element has.
    pub fn read(rules: &'static Rules, texts: &Json) -> Self {
        // These attributes can decide which save is the board's.
        let mut given = Given { texts, errors: Vec::new() };
        let seed = given.parse("seed").unwrap_or_default();
        let storage = given.parse("storage").unwrap_or_default();
        let storage_key = given.text("storage-key").map(String::from);
        let setup = read_setup(rules, &mut given, seed);
        let key_errors = given.errors.len();

        Self {
            signature: setup.signature(rules),
            setup,
            seed,
            storage,
            storage_key,
            readonly: given.flag("readonly"),
            coordinates: given.flag("coordinates"),
            controls: given.parse("controls").unwrap_or_default(),
            delay: given.read("delay", read_delay).unwrap_or(DEFAULT_DELAY),
            label: given.text("label").map(String::from),
            names: given.read("names", read_names).unwrap_or_default(),
            seat: given
                .read("seat", |text| choose(&["first", "second"], text))
                .map(|index| Seat::BOTH[index]),
            marks: given.text("marks").unwrap_or_default().into(),
            errors: given.errors,
            key_errors,
        }
    }

    pub fn shows(&self, control: Control) -> bool {
        if self.readonly {
            control == Control::Review && self.controls.names(control)
        } else {
            self.controls.includes(control)
        }
    }

    pub fn saves(&self) -> bool {
        !self.readonly && self.storage != Area::None
    }
}
