//! Rules, searches and saved play, tested without a browser.
#![cfg(not(target_arch = "wasm32"))]

mod expert;
mod reference;
