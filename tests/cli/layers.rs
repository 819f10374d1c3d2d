//! Imports run one way.

use std::fs;
use std::path::{Path, PathBuf};

/// Each module, and the others that it may use.
const LAYERS: [(&str, &str); 15] = [
    ("rules", ""),
    ("games", "rules"),
    ("solve", "rules games"),
    ("puzzles", "rules games solve"),
    ("classroom", ""),
    ("page", ""),
    ("export", "page"),
    ("art", "rules page"),
    ("templates", ""),
    ("press", "rules puzzles classroom page art templates"),
    (
        "prose",
        "rules games solve puzzles page art templates press",
    ),
    (
        "present",
        "rules games solve puzzles page art templates press prose",
    ),
    (
        "documents",
        "rules games solve puzzles classroom page art templates press prose present",
    ),
    (
        "api",
        "rules games puzzles page export art templates press documents",
    ),
    (
        "cli",
        "rules games solve puzzles classroom page export art templates press documents",
    ),
];

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let entries = folder
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path());
    entries
        .flat_map(|path| {
            if path.is_dir() {
                files_under(&path)
            } else {
                vec![path]
            }
        })
        .collect()
}

#[test]
fn each_module_uses_only_those_below_it() {
    for (layer, allowed) in LAYERS {
        let files = files_under(
            &Path::new(env!("CARGO_MANIFEST_DIR"))
                .join("src")
                .join(layer),
        );
        for file in files
            .iter()
            .filter(|file| !file.to_string_lossy().ends_with("tests.rs"))
        {
            let source = fs::read_to_string(file).unwrap();
            let product = source.split("mod tests {").next().unwrap();
            for (other, _) in LAYERS {
                let may = other == layer || allowed.split(' ').any(|name| name == other);
                assert!(
                    may || !product.contains(&format!("crate::{other}")),
                    "{} uses {other}",
                    file.display()
                );
            }
        }
    }
}
