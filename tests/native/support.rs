//! Positions from text, a store in memory, and a session with the shell's part played by the test.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use pencil_games::game::rng::Rng;
use pencil_games::game::{Rules, Status};
use pencil_games::play::attributes::Attributes;
use pencil_games::play::history::History;
use pencil_games::play::json::Json;
use pencil_games::play::snapshot;
use pencil_games::save::{Refused, Store};
use pencil_games::session::{Event, Input, Session, Source, Step};
use pencil_games::{dots, tictactoe};
use serde_json::Value;

pub static DOTS: &Rules = &dots::RULES;
pub static TICTACTOE: &Rules = &tictactoe::RULES;

pub fn record(rules: &'static Rules, size: &str, moves: &str) -> History {
    let size = rules.read_size(size).unwrap();
    History::new(rules, size, &rules.read_moves(size, moves).unwrap())
}

pub fn boxes(record: &History) -> dots::Position {
    record.moves().iter().fold(dots::Position::new(record.size()), |position, &line| position.after(line))
}

pub fn squares(record: &History) -> tictactoe::Position {
    let empty = tictactoe::Position::new(record.size().columns);
    record.moves().iter().fold(empty, |position, &square| position.after(square))
}

/// Random moves until `left` are free or the match is over.
pub fn random_record(rules: &'static Rules, size: &str, left: usize, rng: &mut Rng) -> History {
    let mut record = record(rules, size, "");
    while record.game().legal_moves().len() > left {
        record.play(rng.pick(&record.game().legal_moves())).unwrap();
    }
    record
}

pub fn attributes(rules: &Rules, pairs: &[(&str, &str)]) -> Attributes {
    Attributes::read(rules, &|name| pairs.iter().find(|pair| pair.0 == name).map(|pair| pair.1.into()))
}

#[derive(Default)]
pub struct Memory {
    pub text: RefCell<Option<String>>,
    pub is_blocked: Cell<bool>,
    pub is_full: Cell<bool>,
}

impl Memory {
    pub fn holding(text: &str) -> Rc<Self> {
        Rc::new(Self { text: RefCell::new(Some(text.into())), ..Self::default() })
    }

    pub fn get(&self) -> Option<String> {
        self.text.borrow().clone()
    }
}

fn from_serde(value: Value) -> Json {
    match value {
        Value::Null => Json::Null,
        Value::Bool(flag) => Json::Flag(flag),
        Value::Number(number) => number.as_i64().map_or(Json::Null, Json::Integer),
        Value::String(text) => Json::Text(text),
        Value::Array(items) => Json::List(items.into_iter().map(from_serde).collect()),
        Value::Object(fields) => {
            Json::Object(fields.into_iter().map(|(key, value)| (key, from_serde(value))).collect())
        }
    }
}

pub fn to_serde(json: &Json) -> Value {
    match json {
        Json::Null => Value::Null,
        Json::Flag(flag) => (*flag).into(),
        Json::Integer(integer) => (*integer).into(),
        Json::Text(text) => text.as_str().into(),
        Json::List(items) => items.iter().map(to_serde).collect(),
        Json::Object(fields) => fields.iter().map(|(key, value)| (key.clone(), to_serde(value))).collect(),
    }
}

impl Store for Memory {
    fn read(&self) -> Result<Option<String>, Refused> {
        if self.is_blocked.get() { Err(Refused) } else { Ok(self.get()) }
    }

    fn write(&self, text: Option<&str>) -> Result<(), Refused> {
        if self.is_blocked.get() || (self.is_full.get() && text.is_some()) {
            return Err(Refused);
        }
        self.text.replace(text.map(String::from));
        Ok(())
    }

    fn parse(&self, text: &str) -> Option<Json> {
        serde_json::from_str(text).ok().map(from_serde)
    }

    fn stringify(&self, json: &Json) -> String {
        to_serde(json).to_string()
    }
}

/// One element in one tab.
pub struct Tab {
    pub session: Session,
    pub store: Rc<Memory>,
    pub events: Vec<Event>,
}

impl Tab {
    pub fn new(rules: &'static Rules, pairs: &[(&str, &str)]) -> Self {
        Self::open(rules, pairs, &Rc::default())
    }

    pub fn open(rules: &'static Rules, pairs: &[(&str, &str)], store: &Rc<Memory>) -> Self {
        let (session, step) = Session::open(rules, attributes(rules, pairs), 7, &**store);
        Self { session, store: store.clone(), events: step.events }
    }

    pub fn send(&mut self, input: Input) -> Step {
        let step = self.session.handle(input, &*self.store);
        self.events.extend(step.events.iter().cloned());
        step
    }

    /// The code that an input is refused with.
    pub fn refusal(&mut self, input: Input) -> Option<&'static str> {
        self.send(input).refusal.map(|error| error.code.name())
    }

    /// The answer to the session's job, if it has one.
    pub fn answer(&self) -> Option<Input> {
        let (ticket, job) = self.session.job()?;
        let asked = self.session.record().at(job.ply);
        let findings = asked.game().search(job.task, Rng::new(job.seed, job.ply)).finish();
        Some(Input::Answer(
            ticket,
            Json::list(findings.len(), &|index| snapshot::finding(asked.game(), findings[index])),
        ))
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
        let game = self.session.record().game();
        self.play(&game.write(game.legal_moves()[0]));
    }

    pub fn play_to_end(&mut self) -> Status {
        self.finish_jobs();
        while !self.session.record().status().is_over() {
            self.play_first_free();
        }
        self.session.record().status()
    }

    pub fn moves(&self) -> String {
        self.session.record().write()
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

/// Damages text as a bad disk, a careless paste or another program might.
pub fn mutate(text: &str, rng: &mut Rng) -> String {
    const PIECES: [&str; 24] = [
        "",
        "-",
        " ",
        ",",
        "\n",
        "0",
        "9",
        "255",
        "256",
        "-1",
        "1.5",
        "4294967296",
        "99999999999999999999999",
        "a1",
        "z9",
        "x",
        "×",
        "\u{ff41}",
        "🙂",
        "\"",
        "null",
        "true",
        "[]",
        "{}",
    ];
    let mut characters: Vec<char> = text.chars().collect();
    for _ in 0..=rng.below(3) {
        let from = rng.below(characters.len() + 1);
        let to = (from + rng.below(4)).min(characters.len());
        characters.splice(from..to, rng.pick(&PIECES).chars());
    }
    characters.into_iter().collect()
}
