//! Reads an element's attributes. A bad one falls back to its default and leaves an error.

use super::controls::{Control, Controls};
use super::json::Json;
use super::record;
use super::settings::{First, Opponent, Setting, bad_setting, choose, read_seed};
use super::setup::{Activity, Seed, Setup};
use super::text::{Names, read_names};
use crate::game::error::{Code, Error, Fault};
use crate::game::goal::{Difficulty, Goal};
use crate::game::names::named_enum;
use crate::game::notation::{number, squeeze, too_long};
use crate::game::text::Text;
use crate::game::{Rules, Seat};

named_enum! {
    #[derive(Default)]
    pub enum Area {
        #[default]
        Local = "local",
        Session = "session",
        None = "none",
    }
}

named_enum! {
    /// In the order in which they are read: `position` needs `size`, `puzzle` needs `seed` and wins over `position` and
    /// `goal`, and `record` wins over them all.
    #[derive(PartialOrd, Ord)]
    pub enum Attribute {
        Readonly = "readonly",
        Coordinates = "coordinates",
        Controls = "controls",
        Delay = "delay",
        Label = "label",
        Names = "names",
        Seat = "seat",
        Marks = "marks",
        // From here on, they can decide which save is the board's.
        Seed = "seed",
        Storage = "storage",
        StorageKey = "storage-key",
        // One for each `Setting`, in its order.
        Size = "size",
        Opponent = "opponent",
        Strategy = "strategy",
        First = "first",
        Level = "level",
        Position = "position",
        Goal = "goal",
        Puzzle = "puzzle",
        Record = "record",
    }
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Attributes {
    pub setup: Setup,
    /// That of the setup.
    pub signature: Text,
    pub readonly: bool,
    pub coordinates: bool,
    controls: Controls,
    pub storage: Area,
    pub storage_key: Option<Text>,
    pub seed: Seed,
    pub delay: u32,
    pub label: Option<Text>,
    pub names: Names,
    /// The one seat of two players' that is played on this device.
    pub seat: Option<Seat>,
    /// Unread, because the board on show may be of another size than `size` gives.
    pub marks: Text,
    pub errors: Vec<Error>,
    /// How many of the errors are in attributes that can decide which save is the board's.
    pub faults: usize,
}

fn read_delay(text: &str) -> Result<u32, Fault> {
    match number(text.as_bytes().strip_suffix(b"ms").unwrap_or(text.as_bytes())) {
        Some(delay @ ..=60_000) => Ok(delay as u32),
        _ => Err("is not a delay: use whole milliseconds from 0 to 60000".into()),
    }
}

/// The error for a record that cannot be opened.
pub fn bad_record(text: &str, fault: Fault) -> Error {
    let mut error = bad_setting("record", text, fault);
    error.code = Code::BadRecord;
    error
}

impl Attributes {
    /// `given` has the text of each attribute that the element has.
    pub fn read(rules: &'static Rules, given: &Json) -> Self {
        let mut attributes = Self { delay: 400, ..Self::default() };
        for &attribute in Attribute::ALL {
            let Some(text) = given.text(attribute.name()) else { continue };
            if let Some(fault) = too_long(text).or_else(|| attributes.set(rules, attribute, text).err()) {
                attributes.faults += usize::from(attribute >= Attribute::Seed);
                attributes.errors.push(match attribute {
                    Attribute::Record => bad_record(text, fault),
                    _ => bad_setting(attribute.name(), text, fault),
                });
            }
        }
        attributes.signature = attributes.setup.signature(rules);
        attributes
    }

    fn set(&mut self, rules: &'static Rules, attribute: Attribute, text: &str) -> Result<(), Fault> {
        let (plain, setup) = (squeeze(text), &mut self.setup);
        match attribute {
            Attribute::Readonly => self.readonly = plain != "false",
            Attribute::Coordinates => self.coordinates = plain != "false",
            // Frameworks leave an empty attribute for a value that is not set.
            _ if plain.is_empty() => {}
            Attribute::Controls => self.controls = Controls::read(text)?,
            Attribute::Delay => self.delay = read_delay(&plain)?,
            Attribute::Label => self.label = Some(text.into()),
            Attribute::Names => self.names = read_names(text)?,
            Attribute::Seat => self.seat = Some(Seat::BOTH[choose(&["first", "second"], text)?]),
            Attribute::Marks => self.marks = text.into(),
            Attribute::Seed if plain == "daily" => self.seed = Seed::Daily,
            Attribute::Seed => {
                self.seed = Seed::Fixed(read_seed(text).map_err(|fault| fault + ", or daily")?)
            }
            Attribute::Storage => self.storage = Area::ALL[choose(Area::NAMES, text)?],
            Attribute::StorageKey => self.storage_key = Some(text.into()),
            Attribute::Size
            | Attribute::Opponent
            | Attribute::Strategy
            | Attribute::First
            | Attribute::Level => {
                let setting = Setting::ALL[attribute as usize - Attribute::Size as usize];
                setup.settings.set(rules, setting, text)?;
            }
            Attribute::Position => setup.position = rules.read_moves(setup.settings.size, text)?,
            Attribute::Goal => {
                setup.activity = Activity::Goal(Goal::ALL[choose(Goal::NAMES, text)?]);
                setup.settings.opponent = Opponent::Computer;
                // The goal is one side's, so the sides cannot swap.
                if setup.settings.first == First::Alternate {
                    setup.settings.first = First::Human;
                }
            }
            Attribute::Puzzle => {
                setup.activity =
                    Activity::Puzzles(Difficulty::ALL[choose(Difficulty::NAMES, text)?], self.seed);
                (setup.settings.opponent, setup.settings.first) = (Opponent::Computer, First::Human);
                setup.position.truncate(0);
            }
            Attribute::Record => {
                let played = record::read(rules, text)?;
                let first = if played.computer_opens { First::Computer } else { First::Human };
                (setup.settings, setup.settings.first) = (played.settings, first);
                setup.position = played.history.first_moves(played.start);
                setup.activity = Activity::Record(record::write(&played, &played.roster()));
            }
        }
        Ok(())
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
