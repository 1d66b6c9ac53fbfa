//! What every build of the module has: its allocator, its panic hook, and the games that it was built with.

use wasm_bindgen::prelude::*;

use crate::game::Rules;
use crate::game::error::{Error, Result};
use crate::game::names::choose;

/// The standard library's allocator would add 3 kB to every script.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen(js_name = reportPanics)]
pub fn report_panics() {
    console_error_panic_hook::set_once();
}

pub fn rules_of(tag: &str) -> Result<&'static Rules> {
    let games = [
        #[cfg(feature = "dots")]
        &crate::dots::RULES,
        #[cfg(feature = "tictactoe")]
        &crate::tictactoe::RULES,
    ];
    let index =
        choose(&games.map(|rules| rules.tag), tag).map_err(|cause| Error::bad_setting("game", tag, cause))?;
    Ok(games[index])
}
