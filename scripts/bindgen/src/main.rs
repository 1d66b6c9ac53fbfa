//! `pencil-games-bindgen MODULE FOLDER` writes `glue.js` and `glue_bg.wasm`, which keeps its functions' names.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().collect();
    let [_, module, folder] = arguments.as_slice() else { return Err("give a module and a folder".into()) };
    Bindgen::new()
        .input_path(module)
        .out_name("glue")
        .no_modules(true)?
        .typescript(false)
        .omit_default_module_path(true)
        .generate(folder)?;
    Ok(())
}
