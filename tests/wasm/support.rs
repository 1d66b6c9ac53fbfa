use js_sys::{Function, JSON, Reflect};
use pencil_games::web::element::Board;
use wasm_bindgen::prelude::*;
use web_sys::{Element, ShadowRoot, ShadowRootInit, ShadowRootMode};

/// A board in a shadow root of its own. Its messages are their keys, followed by their values.
pub struct Mounted {
    pub board: Board,
    pub root: ShadowRoot,
}

impl Mounted {
    /// `attributes` is JSON.
    pub fn new(tag: &str, key: &str, attributes: &str) -> Self {
        let document = web_sys::window().unwrap().document().unwrap();
        let element = document.create_element("div").unwrap();
        let root = element.attach_shadow(&ShadowRootInit::new(ShadowRootMode::Open)).unwrap();
        let source = "return { window, storageKey: () => key, language: () => 'en',
            translate: (name, values) => [name, ...Object.values(values)].join(' ') }";
        let host = Function::new_with_args("key", source).call1(&JsValue::NULL, &key.into()).unwrap();
        let attributes = JSON::parse(attributes).unwrap();
        let mut board =
            Board::new(tag, root.clone(), host.unchecked_into(), &attributes, &JsValue::UNDEFINED).unwrap();
        board.send("configure", &attributes);
        Self { board, root }
    }

    /// Sends a command, and returns one field of the report as JSON.
    pub fn send(&mut self, command: &str, value: &str, field: &str) -> String {
        let report = self.board.send(command, &value.into());
        JSON::stringify(&Reflect::get(&report, &field.into()).unwrap()).unwrap().into()
    }

    pub fn play(&mut self, moves: &str) {
        for text in moves.split(' ') {
            assert_eq!(self.send("play", text, "refusal"), "null");
        }
    }

    pub fn find(&self, selector: &str) -> Element {
        self.root.query_selector(selector).unwrap().expect(selector)
    }

    pub fn count(&self, selector: &str) -> u32 {
        self.root.query_selector_all(selector).unwrap().length()
    }
}
