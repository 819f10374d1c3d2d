//! Sets up a press from the page options: the user's fonts, pictures and templates, and the local paper.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::error::Error;
use super::host::Host;
use super::pictures::{PictureReader, picture};
use super::{Result, inputs};
use crate::documents::paperback::PaperbackOptions;
use crate::page::{Font, OwnFonts, Paper, Typesetter};
use crate::press::{OwnPictures, PageOptions, Press};
use crate::prose::Prose;
use crate::templates::{Templates, plain_markers};

const LARGEST_FONT_MEGABYTES: u64 = 200;
/// Far more than a folder of templates holds, so that a wrong folder is soon given up.
const MOST_ENTRIES: usize = 10 * Templates::MOST_FILES;

pub fn open_press(options: &PageOptions, host: &dyn Host) -> Result<Press> {
    let typesetter = typesetter(options, host)?;
    let logo = options.logo.as_ref().map(|path| picture(path, host));
    let logo = logo.transpose().map_err(|error| error.about("logo"))?;
    let (mut overrides, mut linked) = (Vec::new(), HashMap::new());
    if let Some(folder) = &options.templates {
        overrides = templates_in(folder, host).map_err(|error| error.about("templates"))?;
        let mut reader = PictureReader::new(host, Some(folder));
        for (name, text) in &overrides {
            linked.insert(
                name.to_lowercase(),
                reader.linked(name, &folder.join(name), text),
            );
        }
    }
    let templates = Templates::new(&overrides)?;
    let mut press = Press::new(options, local_paper(host), typesetter, templates)?;
    press.pictures = Arc::new(OwnPictures::new(logo, linked));
    Ok(press)
}

/// Reads the files of `--front` and `--back` into a book's options.
pub fn read_own_pages(book: &mut PaperbackOptions, host: &dyn Host) -> Result<()> {
    let read = |paths: &[PathBuf], option| -> Result<Vec<Prose>> {
        (paths.iter().map(|path| own_page(path, option, host))).collect()
    };
    book.own_pages.front = read(&book.front, "front")?;
    book.own_pages.back = read(&book.back, "back")?;
    Ok(())
}

/// A Markdown file of the user's own, with its pictures. `option` is the flag that named it.
fn own_page(path: &Path, option: &str, host: &dyn Host) -> Result<Prose> {
    let name = inputs::name(path);
    let text = inputs::text(host, path, 1).map_err(|error| error.about(option))?;
    let markdown: String = text.split_inclusive('\n').map(plain_markers).collect();
    let pictures = PictureReader::new(host, None).linked(&name, path, &markdown);
    Prose::of_markdown(&name, &markdown, &pictures).map_err(|fault| {
        let error = Error::input(&fault.problem).about(option);
        match fault.place.line {
            Some(line) => error.at(&name, line),
            None => Error::input(format!("{name}: {error}"))
                .about(option)
                .in_file(&name),
        }
    })
}

fn typesetter(options: &PageOptions, host: &dyn Host) -> Result<Typesetter> {
    let fonts = |paths: &[PathBuf], option: &str| -> Result<Vec<Font>> {
        let read = |path: &PathBuf| font(path, host).map_err(|error| error.about(option));
        paths.iter().map(read).collect()
    };
    let heading = fonts(options.heading_font.as_slice(), "heading-font")?.pop();
    let own = OwnFonts::new(heading, &fonts(&options.body_fonts, "body-font")?);
    let fallbacks = fonts(&options.fallback_fonts, "fallback-font")?;
    Ok(Typesetter::new(fallbacks, host.installed_fonts()).with_own_fonts(own))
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
pub fn templates_in(root: &Path, host: &dyn Host) -> Result<Vec<(String, String)>> {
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
