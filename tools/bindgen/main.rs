//! Writes the JavaScript glue and the TypeScript types of a wasm module.
//!
//! Sharing the workspace's lock file keeps this in step with the `wasm-bindgen` crate, and nothing
//! prebuilt is downloaded.

use std::{env, error::Error};

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [input, directory, name] = &env::args().skip(1).collect::<Vec<_>>()[..] else {
        return Err("usage: bindgen MODULE.wasm DIRECTORY NAME".into());
    };
    Bindgen::new()
        .input_path(input)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .generate(directory)?;
    Ok(())
}
