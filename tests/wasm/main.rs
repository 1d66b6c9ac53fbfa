//! Rendering and storage, in a browser but without the TypeScript shell.
#![cfg(target_arch = "wasm32")]

mod rendering;
mod storage;
mod support;

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
