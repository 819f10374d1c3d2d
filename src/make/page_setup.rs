//! Sets up a press from the page options: the user's fonts and templates, and the local paper.

use std::path::{Path, PathBuf};

use super::error::Error;
use super::host::Host;
use super::{Result, inputs};
use crate::page::{Font, Paper, Typesetter};
use crate::press::{PageOptions, Press};
use crate::templates::Templates;

const LARGEST_FONT_MEGABYTES: u64 = 200;
/// Far more than a folder of templates holds, so that a wrong folder is soon given up.
const MOST_ENTRIES: usize = 10 * Templates::MOST_FILES;

pub fn open_press(options: &PageOptions, host: &dyn Host) -> Result<Press> {
    let fonts = (options.fallback_fonts.iter())
        .map(|path| font(path, host).map_err(|error| error.about("fallback-font")));
    let typesetter = Typesetter::new(fonts.collect::<Result<_>>()?, host.installed_fonts());
    let overrides = match &options.templates {
        Some(folder) => templates_in(folder, host).map_err(|error| error.about("templates"))?,
        None => Vec::new(),
    };
    let templates = Templates::new(&overrides)?;
    Ok(Press::new(
        options,
        local_paper(host),
        typesetter,
        templates,
    )?)
}

/// The paper for a request that names none.
pub fn local_paper(host: &dyn Host) -> Paper {
    let named = host.paper().and_then(|paper| paper.parse().ok());
    named.unwrap_or_else(|| Paper::for_locale(&host.locale()))
}

fn font(path: &Path, host: &dyn Host) -> Result<Font> {
    Font::from_bytes(inputs::bytes(host, path, LARGEST_FONT_MEGABYTES)?).map_err(|cause| {
        let name = inputs::name(path);
        Error::input(format!("cannot use {name} as a font: {cause}")).in_file(&name)
    })
}

/// The names and texts of the Markdown and words files under a folder, in order of name.
fn templates_in(root: &Path, host: &dyn Host) -> Result<Vec<(String, String)>> {
    let (mut files, mut seen) = (Vec::new(), 0);
    let mut folders: Vec<(PathBuf, String)> = vec![(root.to_owned(), String::new())];
    while let Some((folder, prefix)) = folders.pop() {
        let entries = host.list(&folder).map_err(|cause| {
            Error::input(format!(
                "cannot read the folder {} for --templates: {cause}; \
                 `boardpress templates` makes such a folder",
                folder.display()
            ))
        })?;
        for entry in entries {
            seen += 1;
            if seen > MOST_ENTRIES || files.len() >= Templates::MOST_FILES {
                return Err(Error::input(format!(
                    "{} holds too many files (the limit is {}); \
                     give --templates a folder of templates alone",
                    root.display(),
                    Templates::MOST_FILES
                )));
            }
            let (name, path) = (
                prefix.clone() + &entry,
                folder.join(entry.trim_end_matches('/')),
            );
            let lower = name.to_lowercase();
            if entry.starts_with('.') || lower == "jobs/" {
                continue;
            } else if entry.ends_with('/') {
                folders.push((path, name));
            } else if lower.ends_with(".md") || lower.ends_with(".toml") {
                files.push((name, inputs::text(host, &path, 1)?));
            }
        }
    }
    files.sort();
    Ok(files)
}
