//! `manual`: the illustrated rule books.

use crate::documents::{ManualOptions, manual};
use crate::make::output::{Format, Print, Printout};
use crate::make::run::Run;
use crate::make::{Error, Result};
use crate::press::PageOptions;

const EXAMPLES: &str = "Examples:
  boardpress manual
  boardpress manual --booklet --dedication \"For Mia, with love from Grandad\"
  boardpress manual classics --paper a5 -o classics.pdf
  boardpress manual --games roombas,vault,cannon --large-print";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    manual: ManualOptions,

    #[command(flatten)]
    page: PageOptions,
}

impl Print for Args {
    fn print(&self, _: Format, run: &mut Run) -> Result<Printout> {
        let (book, _) = self
            .manual
            .selection()
            .map_err(|cause| Error::usage("games", cause))?;
        if self.manual.sheet.is_some() && self.page.paper.is_some() {
            return Err(Error::usage(
                "paper",
                "a booklet's pages are half of its --sheet; leave out --paper",
            ));
        }
        let document = manual(&run.press(&self.page)?, &self.manual)?;
        let (form, advice) = if self.manual.booklet {
            (
                "booklet",
                self.manual
                    .flip
                    .unwrap_or_default()
                    .advice(document.pages.len() / 2),
            )
        } else {
            (
                "manual",
                "Print two-sided, flipping on the long edge; --booklet makes a form to fold."
                    .into(),
            )
        };
        Ok(Printout {
            notes: vec![advice],
            ..Printout::new(format!("{}-{form}", book.id()), document)
        })
    }
}
