//! What the shell does for one element while Rust runs. None of it calls page code, or calls back.

use wasm_bindgen::prelude::*;
use web_sys::Window;

#[wasm_bindgen]
extern "C" {
    pub type Host;

    /// The window whose storage the element uses.
    #[wasm_bindgen(method, getter)]
    pub fn window(this: &Host) -> Window;

    /// See `Store::version_1_key`.
    #[wasm_bindgen(method, js_name = version1Key)]
    pub fn version_1_key(this: &Host) -> Option<String>;

    /// The message with this key, in the element's language.
    #[wasm_bindgen(method)]
    pub fn translate(this: &Host, key: &str, values: &JsValue) -> String;

    /// The first grapheme of a name, as a capital.
    #[wasm_bindgen(method)]
    pub fn initial(this: &Host, name: &str) -> String;
}
