//! What every build of the module has: its allocator and its panic hook.

use wasm_bindgen::prelude::*;

/// The standard library's allocator would add 3 kB to every script.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen(js_name = reportPanics)]
pub fn report_panics() {
    console_error_panic_hook::set_once();
}
