//! `boardpress-bindgen MODULE.wasm FOLDER` writes the module with its JavaScript and its types.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments = Vec::from_iter(std::env::args_os().skip(1));
    let [module, folder] = &arguments[..] else {
        return Err("give a .wasm file and a folder to write in".into());
    };
    let mut output = wasm_bindgen_cli_support::Bindgen::new()
        .input_path(module)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    drop_printpdfs_exports(output.wasm_mut());
    Ok(output.emit(folder)?)
}

/// printpdf always exports a JavaScript interface of its own, which keeps all of its code alive.
fn drop_printpdfs_exports(module: &mut walrus::Module) {
    let unwanted = module
        .exports
        .iter()
        .filter(|export| export.name.starts_with("Pdf_"));
    for export in Vec::from_iter(unwanted.map(walrus::Export::id)) {
        module.exports.delete(export);
    }
    walrus::passes::gc::run(module);
}
