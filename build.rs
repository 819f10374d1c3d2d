//! Lists `templates/`, so that every file in it is compiled in without being registered.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=templates");
    let mut names = Vec::new();
    list(Path::new("templates"), "", &mut names)?;
    // Only a review of a translation reads its record, and from the folder.
    names.retain(|name| !name.ends_with("/english.toml"));
    names.sort();

    let (translations, english): (Vec<_>, _) =
        (names.into_iter()).partition(|name| name.starts_with("languages/"));
    write_table("templates.rs", english)?;
    write_table("languages.rs", translations)
}

fn write_table(file: &str, names: Vec<String>) -> Result<(), Box<dyn std::error::Error>> {
    let mut table = String::from("&[\n");
    for name in names {
        let path = format!("/templates/{name}");
        writeln!(
            table,
            "({name:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?}))),"
        )?;
    }
    table.push(']');
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo did not set OUT_DIR")?);
    Ok(fs::write(out.join(file), table)?)
}

/// Collects names joined by `/` on every system, as they are the templates' public names.
fn list(folder: &Path, prefix: &str, names: &mut Vec<String>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
        if entry.file_type()?.is_dir() {
            list(&entry.path(), &format!("{name}/"), names)?;
        } else if name.ends_with(".md") || name.ends_with(".toml") {
            names.push(name);
        }
    }
    Ok(())
}
