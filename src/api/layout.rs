//! How pages are laid out.

use crate::art::Theme;
use crate::documents::pack::{PackOptions, per_page};
use crate::make::{Error, Memory, open_press};
use crate::press::{PageOptions, Press};

/// Paper, theme and type size. A value that cannot be met is reported when pages are made.
#[derive(Debug, Clone, Default)]
#[must_use]
pub struct Layout {
    paper: Option<String>,
    margin: Option<String>,
    theme: Theme,
    large_print: bool,
    title: Option<String>,
    per_page: Option<usize>,
}

impl Layout {
    /// A4, in colour.
    pub fn new() -> Self {
        Self::default()
    }

    /// `a3`, `a4`, `a5`, `letter`, `legal`, `tabloid`, or a size such as `6x9in`.
    pub fn paper(self, paper: &str) -> Self {
        Self {
            paper: Some(paper.to_owned()),
            ..self
        }
    }

    /// The blank edge of each page, with its unit: `13mm`.
    pub fn margin(self, margin: &str) -> Self {
        Self {
            margin: Some(margin.to_owned()),
            ..self
        }
    }

    /// Colour, black and white, or little ink.
    pub fn theme(self, theme: Theme) -> Self {
        Self { theme, ..self }
    }

    /// Sets all text at 16 pt or more.
    pub fn large_print(self, large_print: bool) -> Self {
        Self {
            large_print,
            ..self
        }
    }

    /// A title in place of the usual one, printed exactly as given.
    pub fn title(self, title: &str) -> Self {
        Self {
            title: Some(title.to_owned()),
            ..self
        }
    }

    /// How many puzzles share a sheet: 1, 2, 4, 6 or 9.
    pub fn per_page(self, puzzles: usize) -> Self {
        Self {
            per_page: Some(puzzles),
            ..self
        }
    }

    /// `usual_title` is used unless this layout has its own.
    pub(super) fn press(&self, usual_title: Option<&String>) -> Result<Press, Error> {
        let paper = self.paper.as_deref().map(str::parse).transpose();
        let margin = self.margin.as_deref().map(str::parse).transpose();
        let options = PageOptions {
            paper: paper.map_err(|cause| Error::usage("paper", cause))?,
            margin: margin.map_err(|cause| Error::usage("margin", cause))?,
            theme: self.theme,
            large_print: self.large_print,
            title: self.title.as_ref().or(usual_title).cloned(),
            ..PageOptions::default()
        };
        open_press(&options, &Memory::new())
    }

    pub(super) fn pack_options(&self) -> Result<PackOptions, Error> {
        let checked = self.per_page.map(|count| per_page(&count.to_string()));
        Ok(PackOptions {
            per_page: checked
                .transpose()
                .map_err(|cause| Error::usage("per-page", cause))?,
            ..PackOptions::default()
        })
    }
}
