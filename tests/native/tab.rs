//! One element in one tab, with the shell's part played by the test.

use std::collections::BTreeMap;
use std::rc::Rc;

use pencil_games::game::notation::write_moves;
use pencil_games::game::rng::Rng;
use pencil_games::game::{Rules, Status};
use pencil_games::play::attributes::Attributes;
use pencil_games::play::json::Object;
use pencil_games::save::match_format::write_finding;
use pencil_games::session::{Effects, Event, Input, Session, Situation, Source};

use crate::memory::{Memory, to_serde};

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
            None => format!("{}?{}", self.attributes["path"], attributes.setup.signature(self.rules)),
        }
    }

    fn situation(&self, first_key: &str) -> Situation {
        let (attributes, key, today) = (self.read(), self.key(), self.attributes["today"].parse().unwrap());
        Situation { attributes, key, former_key: Some(first_key.into()), page: self.page(), today }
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
        let (session, effects) =
            Session::open(element.rules, element.situation(&first_key), 7 + entropy, &**store);
        Self { session, element, store: store.clone(), events: effects.events, first_key }
    }

    /// Another tab with the element as it is now.
    pub fn reloaded(&self) -> Self {
        Self::mount(self.element.clone(), &self.store)
    }

    /// Goes on from a checkpoint, as after a removal or a trap.
    pub fn resume(&mut self) {
        let (checkpoint, entropy) =
            (self.session.checkpoint(), self.store.tabs.replace(self.store.tabs.get() + 1));
        let situation = self.element.situation(&self.first_key);
        self.session = Session::resume(self.element.rules, situation, 7 + entropy, &checkpoint).unwrap();
        assert_eq!(to_serde(&self.session.checkpoint()), to_serde(&checkpoint));
        self.configure(&[]);
    }

    /// Sets attributes together.
    pub fn configure(&mut self, pairs: &[(&str, &str)]) -> Effects {
        self.element.set(pairs);
        self.send(Input::Configure(self.element.situation(&self.first_key).into()))
    }

    pub fn send(&mut self, input: Input) -> Effects {
        let effects = self.session.handle(input, &*self.store);
        self.events.extend(effects.events.iter().cloned());
        effects
    }

    /// The code that an input is refused with.
    pub fn refusal(&mut self, input: Input) -> Option<&'static str> {
        self.send(input).refusal.map(|error| error.code.name())
    }

    /// The answer to the session's job, if it has one.
    pub fn answer(&self) -> Option<Input> {
        let (ticket, job) = self.session.job()?;
        let asked = self.session.history().at(job.ply);
        let mut search = asked.game().search(job.task, Rng::new(job.seed, job.ply));
        let mut found: Vec<Object> =
            search.finish().into_iter().map(|finding| write_finding(asked.game(), finding)).collect();
        found.extend(search.puzzle().map(|puzzle| {
            let position = write_moves(asked.game(), &puzzle.position);
            Object::new()
                .with("position", position)
                .with("goal", puzzle.goal.name())
                .with("idea", puzzle.idea)
        }));
        Some(Input::Answer(ticket, found.into_iter().collect()))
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
        while !self.session.current().status().is_over() {
            self.play_first_free();
        }
        self.session.history().status()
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
