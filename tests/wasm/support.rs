use js_sys::{Function, JSON, Reflect};
use pencil_games::web::element::GameInstance;
use wasm_bindgen::prelude::*;
use web_sys::{Element, ShadowRoot, ShadowRootInit, ShadowRootMode};

/// A board in a shadow root of its own. Its messages are their keys, followed by their values.
pub struct Mounted {
    pub instance: GameInstance,
    pub root: ShadowRoot,
}

impl Mounted {
    /// `attributes` is JSON.
    pub fn new(tag: &str, key: &str, attributes: &str) -> Self {
        let document = web_sys::window().unwrap().document().unwrap();
        let element = document.create_element("div").unwrap();
        let root = element.attach_shadow(&ShadowRootInit::new(ShadowRootMode::Open)).unwrap();
        let source = "return { window, version1Key: () => null, initial: (name) => name[0],
            translate: (name, values) => [name, ...Object.values(values)].join(' ') }";
        let host = Function::new_no_args(source).call0(&JsValue::NULL).unwrap();
        let place = format!(r#""key": "{key}", "page": "/", "today": 20260101"#);
        let configure =
            JSON::parse(&format!(r#"{{ "type": "configure", "attributes": {attributes}, {place} }}"#))
                .unwrap();
        let mut instance =
            GameInstance::new(tag, root.clone(), host.unchecked_into(), &configure, None).unwrap();
        instance.send(&configure, "en").unwrap();
        Self { instance, root }
    }

    /// Sends a command, and returns one field of the report. Both are JSON.
    pub fn send(&mut self, command: &str, field: &str) -> String {
        let report = self.instance.send(&JSON::parse(command).unwrap(), "en").unwrap();
        JSON::stringify(&Reflect::get(&report, &field.into()).unwrap()).unwrap().into()
    }

    /// Returns where the focus goes.
    pub fn press(&mut self, action: &str) -> String {
        self.send(&format!(r#"{{ "type": "press", "action": "{action}", "value": "" }}"#), "focus")
    }

    pub fn play(&mut self, moves: &str) {
        for text in moves.split(' ') {
            assert_eq!(self.send(&format!(r#"{{ "type": "play", "move": "{text}" }}"#), "refusal"), "null");
        }
    }

    pub fn find(&self, selector: &str) -> Element {
        self.root.query_selector(selector).unwrap().expect(selector)
    }

    pub fn count(&self, selector: &str) -> u32 {
        self.root.query_selector_all(selector).unwrap().length()
    }
}
