//! The flags that every printing command shares.

use std::path::PathBuf;

use clap::ValueHint;

use super::suggesting::Suggesting;
use crate::art::Theme;
use crate::page::{Color, Length, Paper};
use crate::templates::built_in_codes;

/// How pages look, whatever is on them.
#[derive(Debug, Clone, Default, clap::Args)]
#[command(next_help_heading = "Page")]
pub struct PageOptions {
    /// a3, a4, a5, letter, half-letter, legal, tabloid, or a size such as 6x9in
    /// [default: letter where your region uses it, a4 elsewhere]
    #[arg(long, value_name = "PAPER", value_parser = Suggesting::paper(), hide_possible_values = true)]
    pub paper: Option<Paper>,

    /// Keep all ink this far from the paper's edge, such as 13mm or 0.5in (at least 6.35mm)
    #[arg(long, value_name = "LENGTH")]
    pub margin: Option<Length>,

    /// Colours: mono suits a photocopier, and low-ink spares a home printer
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    pub theme: Theme,

    /// Set all text at 16 points or more
    #[arg(long)]
    pub large_print: bool,

    /// The language to print in: en, es, fr, de, or one that --templates adds [default: en]
    #[arg(long, value_name = "LANGUAGE", hide_possible_values = true)]
    #[arg(value_parser = Suggesting::text(built_in_codes()))]
    pub lang: Option<String>,

    /// Your own title, printed exactly as typed
    #[arg(long, value_name = "TEXT")]
    pub title: Option<String>,

    /// Your own colour for headings, arrows and panels, such as '#1b5e8c'
    #[arg(long, value_name = "COLOUR")]
    pub accent: Option<Color>,

    /// Your own font for titles and headings: a .ttf or .otf file
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub heading_font: Option<PathBuf>,

    /// Your own font for all other text; repeat it for the bold and italic files
    #[arg(long = "body-font", value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub body_fonts: Vec<PathBuf>,

    /// A PNG, JPEG or SVG picture to print beside each title and on covers
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub logo: Option<PathBuf>,

    /// A font for characters that the bundled fonts lack; repeat for several
    #[arg(long = "fallback-font", value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub fallback_fonts: Vec<PathBuf>,

    /// A folder of templates to use in place of the built-in ones (see `boardpress templates`)
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub templates: Option<PathBuf>,
}
