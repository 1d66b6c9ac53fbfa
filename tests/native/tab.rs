//! One element in one tab, with the shell's part played by the test.

use std::collections::BTreeMap;
use std::rc::Rc;

use pencil_games::game::rng::Rng;
use pencil_games::game::{Rules, Status};
use pencil_games::play::attributes::Attributes;
use pencil_games::play::json::Object;
use pencil_games::play::settings::Setting;
use pencil_games::protocol::answer::write_answer;
use pencil_games::protocol::report::{Drawn, Report};
use pencil_games::save::situation::Situation;
use pencil_games::session::{Effects, Event, Input, Job, Session, Source};

use crate::memory::{Memory, View};

/// An element's attributes. `id`, and the `path` and `today` of its page, are among them.
#[derive(Clone)]
pub struct Element {
    pub rules: &'static Rules,
    pub attributes: BTreeMap<String, String>,
}

impl Element {
    pub fn new(rules: &'static Rules, pairs: &[(&str, &str)]) -> Self {
        let mut element = Self { rules, attributes: BTreeMap::new() };
        element.set(&[("id", "game"), ("path", "/"), ("today", "20260101")]);
        element.set(pairs);
        element
    }

    pub fn set(&mut self, pairs: &[(&str, &str)]) {
        self.attributes.extend(pairs.iter().map(|&(name, value)| (name.into(), value.into())));
    }

    pub fn read(&self) -> Attributes {
        Attributes::read(
            self.rules,
            &self.attributes.iter().fold(Object::new(), |json, (name, text)| json.with(name, &**text)).into(),
        )
    }

    pub fn page(&self) -> String {
        format!("{}#{}", self.attributes["path"], self.attributes["id"])
    }

    /// By the rule in `docs/saving.md`.
    pub fn key(&self) -> String {
        let attributes = self.read();
        match attributes.storage_key {
            Some(name) => name,
            None if !self.attributes["id"].is_empty() => self.page(),
            None => format!("{}?{}", self.attributes["path"], attributes.game.signature(self.rules)),
        }
    }

    fn situation(&self) -> Situation {
        let (attributes, key, today) = (self.read(), self.key(), self.attributes["today"].parse().unwrap());
        Situation { attributes, key, page: self.page(), today }
    }
}

pub struct Tab {
    pub session: Session,
    pub element: Element,
    pub store: Rc<Memory>,
    pub events: Vec<Event>,
    first_key: String,
}

impl Tab {
    pub fn new(rules: &'static Rules, pairs: &[(&str, &str)]) -> Self {
        Self::open(rules, pairs, &Rc::default())
    }

    pub fn open(rules: &'static Rules, pairs: &[(&str, &str)], store: &Rc<Memory>) -> Self {
        Self::mount(Element::new(rules, pairs), store)
    }

    fn mount(element: Element, store: &Rc<Memory>) -> Self {
        let (first_key, entropy) = (element.key(), store.tabs.replace(store.tabs.get() + 1));
        let (session, effects) = Session::open(
            element.rules,
            element.situation(),
            7 + entropy,
            &View { memory: store, first_key: &first_key },
        );
        Self { session, element, store: store.clone(), events: effects.events, first_key }
    }

    /// Another tab with the element as it is now.
    pub fn reloaded(&self) -> Self {
        Self::mount(self.element.clone(), &self.store)
    }

    /// Goes on from a checkpoint, as after a removal or a trap.
    pub fn resume(&mut self) {
        self.session =
            Session::resume(self.element.situation(), &self.session.checkpoint().unwrap()).unwrap();
    }

    /// Sets attributes together.
    pub fn configure(&mut self, pairs: &[(&str, &str)]) -> Effects {
        self.element.set(pairs);
        self.send(Input::Configure(self.element.situation().into()))
    }

    pub fn send(&mut self, input: Input) -> Effects {
        let effects = self.session.handle(input, &View { memory: &self.store, first_key: &self.first_key });
        self.events.extend(effects.events.iter().cloned());
        effects
    }

    /// The code that an input is refused with.
    pub fn refusal(&mut self, input: Input) -> Option<&'static str> {
        self.send(input).refusal.map(|error| error.code.name())
    }

    /// The most needed search.
    pub fn job(&self) -> Option<&Job> {
        self.session.jobs().first().map(|(_, job)| job)
    }

    /// The answer to the session's job, if it has one.
    pub fn answer(&self) -> Option<Input> {
        let (ticket, job) = self.session.jobs().first()?;
        let asked = self.session.position_of(job);
        let mut search = asked.game().search(job.task, Rng::new(job.seed, job.ply));
        search.finish();
        Some(Input::Answer(*ticket, write_answer(asked.game(), job.task, &*search)))
    }

    pub fn finish_jobs(&mut self) {
        while let Some(answer) = self.answer() {
            self.send(answer);
        }
    }

    /// Plays each move, and lets the computer reply.
    pub fn play(&mut self, moves: &str) {
        for text in moves.split(' ') {
            assert_eq!(self.refusal(play(text)), None, "{text}");
            self.finish_jobs();
        }
    }

    pub fn play_first_free(&mut self) {
        let game = self.session.history().game();
        self.play(&game.write(game.legal_moves()[0]));
    }

    pub fn play_to_end(&mut self) -> Status {
        self.finish_jobs();
        while !self.session.played().status().is_over() {
            self.play_first_free();
        }
        self.session.history().status()
    }

    /// All that the shell would be told after these effects.
    pub fn report(&self, effects: Effects) -> serde_json::Value {
        serde_json::to_value(Report::new(&self.session, effects, Drawn::default())).unwrap()
    }

    /// A field of the element's `state`.
    pub fn state(&self, field: &str) -> serde_json::Value {
        let report = self.report(Effects::default());
        report["matchState"].get(field).unwrap_or(&report["elementState"][field]).clone()
    }

    /// Any input that a visitor or a page might give next, or the answer to a search.
    pub fn random_input(&self, rng: &mut Rng) -> Input {
        let (rules, game) = (self.session.rules(), self.session.history().game());
        let strategies = [&rules.strategies[..3], &["ladder"]].concat();
        match rng.below(48) {
            0 => Input::NewGame,
            1 => Input::Undo,
            2 if game.legal_moves().len() < 10 => Input::Hint,
            3 => Input::Set(Setting::Size, rng.pick(&["2", "3", "3x2"]).into()),
            4 => Input::Set(Setting::First, rng.pick(&["human", "computer", "alternate"]).into()),
            5 => Input::Set(Setting::Opponent, rng.pick(&["human", "computer"]).into()),
            6 => Input::Set(Setting::Strategy, rng.pick(&strategies).into()),
            7 => Input::Name(rng.below(2), rng.pick(&["", "Ada", "<b>"]).into()),
            8 => Input::Resign(None),
            9 => Input::Load(self.session.record()),
            10 => Input::TryAgain,
            11 => Input::GiveUp,
            12 => Input::PlayAnswer,
            13 => Input::Refute,
            14 => Input::BackToMatch,
            15 | 16 => Input::PlayOn,
            17 | 18 => Input::RetryMistake,
            19 => Input::PlayLine(rng.below(3)),
            20 if self.session.can_try() => {
                Input::Play(game.write(rng.pick(&self.session.shown().game().legal_moves())), Source::User)
            }
            21..32 if self.session.can_review() => Input::ShowPly(Some(rng.below(9))),
            _ => self.answer().unwrap_or_else(|| match &game.legal_moves()[..] {
                [] => Input::OpenReview,
                legal => play(&game.write(rng.pick(legal))),
            }),
        }
    }

    pub fn moves(&self) -> String {
        self.session.history().write()
    }

    /// The codes of the errors so far.
    pub fn errors(&self) -> Vec<&'static str> {
        self.events
            .iter()
            .filter_map(|event| if let Event::Error(error) = event { Some(error.code.name()) } else { None })
            .collect()
    }
}

pub fn play(text: &str) -> Input {
    Input::Play(text.into(), Source::Api)
}
