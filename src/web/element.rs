//! The Rust side of one element: a command goes in, and a report comes out once the DOM and the save are up to date.
//!
//! Nothing here calls page code or holds a closure. The shell listens, and dispatches events after Rust has returned.

use wasm_bindgen::prelude::*;
use web_sys::{ShadowRoot, Window};

use super::report::report;
use super::rules_of;
use super::storage::{BrowserStore, to_json};
use super::values::{field, text, to_js};
use super::view::View;
use crate::game::Rules;
use crate::game::error::Result;
use crate::game::notation::number;
use crate::play::attributes::Attributes;
use crate::play::json::Json;
use crate::play::settings::Setting;
use crate::session::{Input, Question, Session, Source, Step};

#[wasm_bindgen]
extern "C" {
    /// What the shell does for one element.
    pub type Host;

    /// It is asked for only when needed, so that a board that saves nothing takes no number among identical ones.
    #[wasm_bindgen(method, js_name = storageKey)]
    pub fn storage_key(this: &Host) -> String;

    /// The window whose storage the element uses.
    #[wasm_bindgen(method, getter)]
    pub fn window(this: &Host) -> Window;

    /// The message with this key, in the element's language.
    #[wasm_bindgen(method)]
    pub fn translate(this: &Host, key: &str, values: &JsValue) -> String;

    /// The language that the messages are in.
    #[wasm_bindgen(method)]
    pub fn language(this: &Host) -> String;
}

fn read_attributes(rules: &Rules, attributes: &JsValue) -> Attributes {
    Attributes::read(rules, &|name| text(&field(attributes, name)))
}

/// The parts of a storage key that come from parsing the attributes.
#[wasm_bindgen]
pub fn identify(tag: &str, attributes: &JsValue) -> Result<JsValue> {
    let rules = rules_of(tag)?;
    let attributes = read_attributes(rules, attributes);
    Ok(to_js(
        &Json::object()
            .with("signature", attributes.setup.signature(rules))
            .with("key", attributes.storage_key),
    ))
}

#[wasm_bindgen]
pub struct Board {
    host: Host,
    session: Session,
    view: View,
    /// What opening the session led to, until the first command reports it.
    opening: Option<Step>,
}

#[wasm_bindgen]
impl Board {
    /// `memo` is from the last report of this element's previous board, if it has had one.
    #[wasm_bindgen(constructor)]
    pub fn new(
        tag: &str,
        root: ShadowRoot,
        host: Host,
        attributes: &JsValue,
        memo: &JsValue,
    ) -> Result<Self> {
        let rules = rules_of(tag)?;
        let entropy = (js_sys::Math::random() * f64::from(u32::MAX)) as u32;
        let resumed = Session::resume(rules, read_attributes(rules, attributes), entropy, &to_json(memo));
        let (session, opening) = match resumed {
            Some(session) => (session, None),
            None => {
                let attributes = read_attributes(rules, attributes);
                let store = BrowserStore { area: attributes.storage, host: &host };
                let (session, step) = Session::open(rules, attributes, entropy, &store);
                (session, Some(step))
            }
        };
        Ok(Self { host, session, view: View::new(root), opening })
    }

    /// Carries out a command: a method's name, or a control's `data-action`. The first must be `configure`.
    pub fn send(&mut self, command: &str, value: &JsValue) -> JsValue {
        let input = self.input(command, value);
        let area = match &input {
            Some(Input::Configure(attributes)) => attributes.storage,
            _ => self.session.attributes().storage,
        };
        let store = BrowserStore { area, host: &self.host };
        let step = self
            .opening
            .take()
            .or_else(|| input.map(|input| self.session.handle(input, &store)))
            .unwrap_or_default();
        let focus =
            self.view.update(&self.session, &store, command, &text(value).unwrap_or_default(), &step.events);
        to_js(&report(&self.session, &step, focus))
    }

    /// `None` for a command that concerns the view alone.
    fn input(&self, command: &str, value: &JsValue) -> Option<Input> {
        let string = text(value).unwrap_or_default();
        let ply = self.session.shown().moves().len();
        if let Some(setting) = Setting::named(command) {
            return Some(Input::Set(setting, string));
        }
        Some(match command {
            "configure" => Input::Configure(read_attributes(self.session.rules(), value)),
            "refresh" => Input::Refresh,
            "answer" => {
                Input::Answer(field(value, "ticket").as_f64()? as u32, to_json(&field(value, "findings")))
            }
            "play" => Input::Play(string, Source::Api),
            "undo" => Input::Undo,
            "hint" => Input::Hint,
            "review" => Input::Review,
            "newGame" => Input::NewGame,
            "resetTally" => Input::ResetTally,
            "clearSaved" => Input::ClearSaved,
            "move" => Input::Play(string, Source::User),
            "new" => Input::Ask(Question::NewGame),
            "reset" => Input::Ask(Question::ResetTally),
            "confirm" => Input::Reply(true),
            "cancel" => Input::Reply(false),
            "retry" => Input::RetrySave,
            "discard" => Input::DiscardSave,
            "open-review" | "last-move" => Input::ShowPly(Some(usize::MAX)),
            "first-move" => Input::ShowPly(Some(0)),
            "previous-move" => Input::ShowPly(Some(ply.saturating_sub(1))),
            "next-move" => Input::ShowPly(Some(ply + 1)),
            "show-move" => Input::ShowPly(Some(number(string.as_bytes())? as usize)),
            "close-review" => Input::ShowPly(None),
            "results" => Input::ToggleResults,
            "play-on" => Input::PlayOn,
            _ => return None,
        })
    }
}
