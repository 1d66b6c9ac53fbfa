//! `pencil-games-bindgen MODULE FOLDER` writes `glue.js` and `glue_bg.wasm`, which keeps its functions' names.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

/// js-sys leaves these in the function table, where no optimiser can tell that they are never called. The crate has no
/// closure that JavaScript calls, and no future that JavaScript drives.
const UNREACHABLE: [&str; 2] = ["wasm_bindgen::convert::closures::", "js_sys::futures::"];

fn empty_unreachable_functions(module: &mut walrus::Module) {
    for function in module.funcs.iter_mut() {
        let name = function.name.as_deref().unwrap_or_default();
        if let walrus::FunctionKind::Local(local) = &mut function.kind
            && UNREACHABLE.iter().any(|prefix| name.starts_with(prefix))
        {
            let mut body = local.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().collect();
    let [_, module, folder] = arguments.as_slice() else { return Err("give a module and a folder".into()) };
    let mut output = Bindgen::new()
        .input_path(module)
        .out_name("glue")
        .no_modules(true)?
        .typescript(false)
        .omit_default_module_path(true)
        .generate_output()?;
    empty_unreachable_functions(output.wasm_mut());
    output.emit(folder)?;
    Ok(())
}
