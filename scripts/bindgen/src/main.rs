//! Writes the JavaScript bindings of a wasm build: `bindgen WASM FOLDER [--reset]`.

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [wasm, folder, flags @ ..] = &arguments[..] else {
        return Err("usage: bindgen WASM FOLDER [--reset]".into());
    };
    Ok(Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .reset_state_function(flags == ["--reset"])
        .out_name("sudoku27")
        .generate(folder)?)
}
