//! The Rust side of one element: a command goes in, and a report comes out once the DOM and the save are up to date.
//!
//! Nothing here calls page code or holds a closure. The shell listens, and dispatches events after Rust has returned.

use wasm_bindgen::prelude::*;
use web_sys::ShadowRoot;

use super::host::Host;
use super::storage::{BrowserStore, to_json};
use super::values::{Thrown, to_js};
use super::view::{Cause, View};
use crate::game::error::{Code, Error};
use crate::play::attributes::Attributes;
use crate::play::games::rules_of;
use crate::play::json::FromJson;
use crate::protocol::command::{Command, ViewCommand};
use crate::protocol::report::{Identity, Report};
use crate::session::{Effects, Session};

/// The parts of a storage key that come from parsing the attributes.
#[wasm_bindgen]
pub fn identify(tag: &str, attributes: &JsValue) -> Result<JsValue, Thrown> {
    let rules = rules_of(tag)?;
    let attributes = Attributes::read(rules, &to_json(attributes));
    Ok(to_js(&Identity {
        saves: attributes.saves(),
        signature: attributes.signature,
        name: attributes.storage_key,
    }))
}

fn unknown_command() -> Error {
    Code::Unavailable.because("the shell sent a command that is not known")
}

fn bad_checkpoint(_: postcard::Error) -> Error {
    Code::Unavailable.because("the board's checkpoint is not valid")
}

#[wasm_bindgen]
pub struct GameInstance {
    host: Host,
    session: Session,
    view: View,
    /// What opening the session led to, until the first command reports it.
    opening: Option<Effects>,
}

#[wasm_bindgen]
impl GameInstance {
    /// `configure` is a `Configure` command. To carry on from an earlier instance of the element, pass the last such
    /// command that the earlier instance was sent, and its last `checkpoint`.
    #[wasm_bindgen(constructor)]
    pub fn new(
        tag: &str,
        root: ShadowRoot,
        host: Host,
        configure: &JsValue,
        checkpoint: Option<Vec<u8>>,
    ) -> Result<Self, Thrown> {
        let rules = rules_of(tag)?;
        let configure = Command::from_json(&to_json(configure)).map_err(|_| unknown_command())?;
        let situation = configure.situation(rules).ok_or_else(unknown_command)?;
        let (session, opening) = match checkpoint {
            Some(checkpoint) => (Session::resume(situation, &checkpoint).map_err(bad_checkpoint)?, None),
            None => {
                let entropy = (js_sys::Math::random() * f64::from(u32::MAX)) as u32;
                let (session, effects) = Session::open(rules, situation, entropy, &BrowserStore(&host));
                (session, Some(effects))
            }
        };
        Ok(Self { host, session, view: View::new(root), opening })
    }

    /// All that a new instance needs to carry on from here.
    pub fn checkpoint(&self) -> Result<Vec<u8>, Thrown> {
        Ok(self.session.checkpoint().map_err(bad_checkpoint)?)
    }

    /// Carries out a `Command` or a `ViewCommand`, and draws in `language`. The first must be `configure`.
    pub fn send(&mut self, command: &JsValue, language: &str) -> Result<JsValue, Thrown> {
        let (json, store) = (to_json(command), BrowserStore(&self.host));
        let cause = Command::from_json(&json)
            .map(Cause::Match)
            .or_else(|_| ViewCommand::from_json(&json).map(Cause::View));
        let cause = cause.map_err(|_| unknown_command())?;
        let effects = self.opening.take().unwrap_or_else(|| match &cause {
            Cause::Match(command) => match command.input(&self.session) {
                Ok(Some(input)) => self.session.handle(input, &store),
                outcome => Effects { refusal: outcome.err(), ..Effects::default() },
            },
            Cause::View(_) => Effects::default(),
        });
        let drawn = self.view.update(&self.session, &self.host, language, &store, &cause, &effects.events);
        Ok(to_js(&Report::new(&self.session, effects, drawn)))
    }
}
