//! Reads an element's attributes. A bad one falls back to its default and leaves an error.

use std::fmt::Display;
use std::str::FromStr;

use super::controls::{Control, Controls};
use super::game_attributes::{Activity, GameAttributes, Seed};
use super::ignored;
use super::json::Json;
use super::offer::{Offer, read_sizes, read_strategies};
use super::record;
use super::roster::Roster;
use super::settings::{First, Opponent, Setting, Settings};
use super::text::{Names, read_names};
use crate::game::Rules;
use crate::game::error::{Code, Error};
use crate::game::names::{choose, named_enum};
use crate::game::notation::{check_length, number, squeeze};
use crate::game::puzzle::Ideas;
use crate::game::setup::Setup;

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
    pub game: GameAttributes,
    /// The [signature](GameAttributes::signature) of `game`.
    pub signature: String,
    pub readonly: bool,
    pub coordinates: bool,
    controls: Controls,
    pub offer: Offer,
    pub storage: Area,
    pub storage_key: Option<String>,
    pub seed: Seed,
    pub delay: u32,
    pub label: Option<String>,
    pub names: Names,
    /// The side of the one of two people who plays on this device, from the attribute `seat`.
    pub own_side: Option<usize>,
    /// Unread, because the board on show may be of another size than `size` gives.
    pub marks: String,
    pub errors: Vec<Error>,
    /// How many of the errors are in attributes that can decide which save is the board's.
    pub key_errors: usize,
    /// One for each attribute that can have no effect.
    pub warnings: Vec<String>,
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
    /// The names of the attributes that those errors are in.
    refused: Vec<String>,
}

impl<'a> Given<'a> {
    /// The text of an attribute that has been read without an error, unless it is absent or blank.
    fn accepted(&self, name: &str) -> Option<&'a str> {
        let is_refused = self.refused.iter().any(|refused| refused == name);
        self.texts.text(name).ok().filter(|text| !is_refused && !squeeze(text).is_empty())
    }

    fn refuse(&mut self, name: &str, text: &str, cause: &dyn Display) {
        let code = if name == "record" { Code::BadRecord } else { Code::BadSetting };
        self.errors.push(Error { code, ..Error::bad_setting(name, text, cause) });
        self.refused.push(name.into());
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

/// The board before any move. A drawing has a size of its own, which a `size` attribute must agree with.
fn read_start(rules: &'static Rules, given: &mut Given, game: &mut GameAttributes, has_size: bool) {
    let size = has_size.then_some(game.settings.size);
    if let Some((size, setup)) = given.read("setup", |text| rules.read_setup(size, text)) {
        (game.settings.size, game.setup) = (size, setup);
    }
    let start = game.start(rules);
    if let Some(position) = given.read("position", |text| start.followed_by(text)) {
        game.position = position.moves().to_vec();
    }
}

fn read_exercise(rules: &Rules, given: &mut Given, game: &mut GameAttributes, seed: Seed) {
    if let Some(goal) = given.parse("goal") {
        game.activity = Activity::Goal(goal);
        game.settings.opponent = Opponent::Computer;
        // The goal is one side's, so the sides cannot swap.
        if game.settings.first == First::Alternate {
            game.settings.first = First::Human;
        }
    }
    if let Some(difficulty) = given.parse("puzzle") {
        let ideas = given.read("idea", |text| Ideas::read(rules, game.settings.size, difficulty, text));
        game.activity = Activity::Puzzles(difficulty, ideas.unwrap_or(Ideas::ANY), seed);
        game.settings.opponent = Opponent::Computer;
        game.settings.first = First::Human;
        game.setup = Setup::default();
        game.position.clear();
    }
}

/// `puzzle` wins over `setup`, `position` and `goal`, `analysis` over `goal` and `puzzle`, and `record` over all but
/// `analysis`.
fn read_game(rules: &'static Rules, given: &mut Given, seed: Seed) -> GameAttributes {
    let mut game = GameAttributes::default();
    let mut is_given = |setting: Setting| {
        given.read(setting.name(), |text| game.settings.set(rules, setting, text)).is_some()
    };
    let chosen: Vec<Setting> = Setting::ALL.iter().copied().filter(|&setting| is_given(setting)).collect();
    read_start(rules, given, &mut game, chosen.contains(&Setting::Size));
    game.is_analysis = given.flag("analysis");
    if game.is_analysis {
        game.settings = Settings::for_analysis(game.settings.size);
    } else {
        read_exercise(rules, given, &mut game, seed);
    }
    if let Some(played) = given.read("record", |text| record::read(rules, text)) {
        let computer_opens = played.computer() == Some(played.opener());
        game.settings = played.terms().settings;
        game.settings.first = if computer_opens { First::Computer } else { First::Human };
        game.setup = played.history().setup();
        game.position = played.history().moves()[..played.start()].to_vec();
        let roster = Roster::of_record(&played, played.names().clone());
        game.activity = Activity::Record(record::write(&played, &roster));
    }
    let has_only_level = chosen.contains(&Setting::Level) && !chosen.contains(&Setting::Strategy);
    if has_only_level && rules.levels > 0 && game.activity == Activity::Matches && !game.is_analysis {
        game.implies_ladder = true;
        game.settings.strategy = rules.strategies.len() as u8;
    }
    game
}

/// An exercise and an analysis board have no settings, and a position has its own size.
fn read_offer(rules: &Rules, given: &mut Given, game: &GameAttributes) -> Offer {
    let sizes = given.read("sizes", |text| read_sizes(rules, text));
    let strategies = given.read("strategies", |text| read_strategies(rules, text));
    Offer {
        sizes: sizes.filter(|_| game.has_settings() && !game.fixes_size()).unwrap_or_default(),
        strategies: strategies.filter(|_| game.has_settings()).unwrap_or_default(),
    }
}

impl Attributes {
    /// `texts` has the text of each attribute that the element has.
    pub fn read(rules: &'static Rules, texts: &Json) -> Self {
        // These attributes can decide which save is the board's.
        let mut given = Given { texts, errors: Vec::new(), refused: Vec::new() };
        let seed = given.parse("seed").unwrap_or_default();
        let storage = given.parse("storage").unwrap_or_default();
        let storage_key = given.text("storage-key").map(String::from);
        let game = read_game(rules, &mut given, seed);
        let key_errors = given.errors.len();

        let controls: Controls = given.parse("controls").unwrap_or_default();
        let own_side = given.read("seat", |text| choose(&["first", "second"], text));
        let offer = read_offer(rules, &mut given, &game);
        let has_settings = controls.includes(Control::Settings);
        Self {
            signature: game.signature(rules),
            warnings: ignored::warnings(rules, |name| given.accepted(name), &game, &offer, has_settings),
            game,
            seed,
            storage,
            storage_key,
            readonly: given.flag("readonly"),
            coordinates: given.flag("coordinates"),
            controls,
            offer,
            delay: given.read("delay", read_delay).unwrap_or(DEFAULT_DELAY),
            label: given.text("label").map(String::from),
            names: given.read("names", read_names).unwrap_or_default(),
            own_side,
            marks: given.text("marks").unwrap_or_default().into(),
            errors: given.errors,
            key_errors,
        }
    }

    pub fn shows(&self, control: Control) -> bool {
        if self.readonly {
            matches!(control, Control::Review | Control::Analysis) && self.controls.names(control)
        } else {
            self.controls.includes(control) && !(self.game.is_analysis && control.needs_opponent())
        }
    }

    /// The settings as far as `sizes` and `strategies` allow them.
    pub fn narrow(&self, settings: Settings) -> Settings {
        self.offer.narrow(settings, self.game.settings)
    }

    pub fn saves(&self) -> bool {
        !self.readonly && self.storage != Area::None
    }
}
