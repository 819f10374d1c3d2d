//! Sets up a press from the page flags: the user's fonts and templates, and the local paper.

use std::path::Path;

use miette::{IntoDiagnostic, WrapErr, ensure};

use super::failure::layout_failure;
use super::inputs::Inputs;
use crate::page::{Font, Paper, Typesetter};
use crate::press::{PageOptions, Press};
use crate::templates::Templates;

const LARGEST_FONT_MEGABYTES: u64 = 200;
/// Far more than a folder of templates holds, so that a wrong folder is soon given up.
const MOST_ENTRIES: usize = 10 * Templates::MOST_FILES;

pub fn open(options: &PageOptions, inputs: &Inputs) -> miette::Result<Press> {
    let fonts = options.fallback_fonts.iter().map(|path| {
        Font::from_bytes(inputs.bytes(path, LARGEST_FONT_MEGABYTES)?)
            .into_diagnostic()
            .wrap_err_with(|| format!("cannot use {} as a font", path.display()))
    });
    let typesetter = Typesetter::new(fonts.collect::<miette::Result<_>>()?);
    let overrides = match &options.templates {
        Some(folder) => templates_in(folder, inputs)?,
        None => Vec::new(),
    };
    let templates = Templates::new(&overrides).into_diagnostic()?;
    let paper = Paper::for_locale(&sys_locale::get_locale().unwrap_or_default());
    Press::new(options, paper, typesetter, templates).map_err(layout_failure)
}

/// The names and texts of the Markdown and words files under a folder, in order of name.
fn templates_in(root: &Path, inputs: &Inputs) -> miette::Result<Vec<(String, String)>> {
    let (mut files, mut seen) = (Vec::new(), 0);
    let mut folders = vec![(root.to_owned(), String::new())];
    while let Some((folder, prefix)) = folders.pop() {
        let unreadable = || {
            format!(
                "cannot read the folder {} for --templates",
                folder.display()
            )
        };
        for entry in folder
            .read_dir()
            .into_diagnostic()
            .wrap_err_with(unreadable)?
        {
            let entry = entry.into_diagnostic().wrap_err_with(unreadable)?;
            let own_name = entry.file_name().to_string_lossy().into_owned();
            let name = format!("{prefix}{own_name}");
            let lower = name.to_lowercase();
            seen += 1;
            ensure!(
                seen <= MOST_ENTRIES && files.len() < Templates::MOST_FILES,
                "{} holds too many files (the limit is {}); give --templates a folder of templates alone",
                root.display(),
                Templates::MOST_FILES
            );
            if own_name.starts_with('.') || lower == "jobs" {
                continue;
            } else if entry.path().is_dir() {
                folders.push((entry.path(), format!("{name}/")));
            } else if lower.ends_with(".md") || lower.ends_with(".toml") {
                files.push((name, inputs.text(&entry.path(), 1)?));
            }
        }
    }
    files.sort();
    Ok(files)
}
