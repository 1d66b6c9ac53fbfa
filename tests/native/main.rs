//! Rules, searches and saved play, tested without a browser.
#![cfg(not(target_arch = "wasm32"))]
